//! What a command leaves unsaid: the thing of `get out`, `sit` or `talk`, and the `take` before a `wear`.

use super::{Intent, Named, Parsed, Parser, Reading, Stop};
use crate::engine::View;
use crate::lang::say;
use crate::model::{Direction, Item, ItemId, Place, Thing};
use crate::rules::library::{ENTER, GET_OUT, TAKE, TALK, WEAR};
use crate::rules::{Builtin, Command, Move};

impl Parser<'_> {
    /// `None` if the command is to be read as any other.
    pub(super) fn on_implied(self, builtin: &'static Builtin, reading: &Reading) -> Option<Parsed> {
        let (view, grammar) = (self.scope.view, self.grammar());
        if let [small, rest @ ..] = &reading.rest[..] {
            let has_small_word = builtin == &GET_OUT && grammar.out_of.contains(&small.text);
            return has_small_word.then(|| self.built_in(builtin, &Reading { rest: rest.into(), ..*reading }));
        }
        let on = |thing| {
            self.named.set(Named { last: Some(thing), with_adjectives: false });
            Ok(Intent::Move(self.resolve(Command { first: Some(thing), ..reading.command() })))
        };
        match view.seat() {
            Some(seat) if builtin == &GET_OUT => return Some(on(Thing::Item(seat))),
            _ if !self.resolve(reading.command()).actions.is_empty() => return None,
            _ => {}
        }
        let only = |fits: fn(&Item) -> bool| {
            let mut fitting =
                self.scope.present.iter().filter(|it| it.item().is_some_and(|it| fits(&view.world.items[it])));
            fitting.next().copied().filter(|_| fitting.next().is_none())
        };
        let means_in = self.verbs().spellings[reading.verb].name == reading.verb && view.exit(Direction::In).is_some();
        let verb = self.verbs().key(reading.verb);
        if builtin == &GET_OUT {
            Some(Err(Stop::Say(say!(self, "needs-seat"))))
        } else if builtin == &TALK {
            Some(only(|it| it.person.is_some()).map_or_else(|| Err(Stop::Say(say!(self, "needs-listener", verb))), on))
        } else {
            only(|item| item.enterable).filter(|_| builtin == &ENTER && !means_in).map(on)
        }
    }

    /// What is meant in place of a built-in that no action hears.
    pub(super) fn instead_of(self, made: &Move) -> Option<Parsed> {
        let (world, call) = (self.world(), made.builtin.filter(|_| made.actions.is_empty())?);
        if let Some(door @ Thing::Door(_)) = call.of(&ENTER) {
            return self.walk_through(door);
        }
        // A move that is grounded once for every state is the `wear` itself.
        let item = taken_before_wearing(self.scope.view, made).filter(|_| !self.scope.is_anywhere)?;
        let line = |verb: &Builtin| {
            (
                Thing::Item(item),
                self.grammar().line(self.grammar().verb_name(verb.id), &format!("[{}]", world.items[item].id)),
            )
        };
        Some(Ok(Intent::Each([&TAKE, &WEAR].map(line).into())))
    }
}

/// The item, if `made` is a `wear` that stands for two moves.
pub fn taken_before_wearing(view: View<'_>, made: &Move) -> Option<ItemId> {
    let item = made.builtin?.of(&WEAR)?.item().filter(|_| made.heard_in(view.world, view.room).actions.is_empty())?;
    let source = &view.world.items[item];
    (source.wearable && source.portable && view.state.place(item) != Place::Inventory).then_some(item)
}
