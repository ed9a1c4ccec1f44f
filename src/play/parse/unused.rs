//! The words of a line that made no difference to its move, so that the player can be told.

use super::{Parser, Stop, Unused, readings};
use crate::lang::{VerbKind, say};
use crate::model::{Item, Owner, Place, Thing, Var, writes};
use crate::play::phrase::{Link, Word};
use crate::rules::{Command, Form, Move, NO_WORDS, Pattern, Rest};

impl Parser<'_> {
    /// `rest` is the words besides the verb and the first thing.
    pub(super) fn note_unused(self, command: Command, made: &Move, rest: &[Word]) {
        let Some(unused) = self.unused.filter(|_| !rest.is_empty()) else { return };
        let (grammar, key) = (self.grammar(), self.verbs().key(command.verb));
        let library = grammar.library_verb(key);
        let is_text = library.is_some_and(|verb| verb.kind.is_text());
        if !made.actions.is_empty() && (is_text || self.has_patterns(command, |rest| matches!(rest, Rest::Words(_)))) {
            return;
        }
        let mut rest = rest.to_vec();
        if let Some(verb) = library {
            rest = super::without_prepositions(self.scope, verb, &rest);
        }
        let direction = made.builtin.and_then(|call| call.direction());
        let mention = self.scope.mention_at(&rest, 0);
        let leftover = &rest[mention.as_ref().map_or(0, |mention| mention.words.end)..];
        let is_source = made.builtin.is_some_and(|call| matches!(call.verb.form, Form::FromAnywhere(_)));
        let has_second = made.things.len() > 1 || self.has_patterns(command, |rest| matches!(rest, Rest::With(_)));
        // Where verbs are parted, another particle makes another verb.
        let is_particle = |word: &Word| {
            grammar.particles.contains(&word.text)
                && (!grammar.particles_come_last || grammar.direction(&word.text).is_some())
        };
        let is_person = |thing: &Thing| self.lexicon().naming(self.world(), *thing).is_person;
        let next = self.tokens.iter().find(|token| rest.last().is_some_and(|last| token.span.start >= last.span.end));
        let is_before_preposition = next.is_some_and(|next| grammar.is_preposition(&next.text));
        let objection = match (&mention, leftover) {
            _ if rest.is_empty() => return,
            _ if direction.is_some() => None,
            (None, _) if library.is_some_and(|verb| verb.kind == VerbKind::Loose) => None,
            (Some(second), []) if has_second || second.things.iter().any(|&it| self.concerns(made, it)) => return,
            (Some(_), []) if rest[0].after == Link::Nothing && !is_before_preposition => Some(self.leftover(&rest)),
            // A writer may well say that someone holds a thing that lies in the room.
            (Some(source), []) if is_source && source.things.iter().any(is_person) => None,
            (Some(source), []) if is_source => match self.elsewhere(command, &source.things) {
                None => return,
                objection => objection,
            },
            _ if leftover.iter().all(is_particle) => None,
            (None, [first, ..]) if first.after != Link::Nothing && command.first.is_some() => {
                Some(self.not_seen(&rest))
            }
            _ => Some(self.leftover(leftover)),
        };
        // Another command may be the only way to its actions.
        let is_needed = || self.resolve(Command { topic: NO_WORDS, ..command }) != *made;
        let objection = objection.filter(|_| !is_needed()).and_then(Stop::text);
        let typed = readings(grammar, self.verbs(), self.tokens).into_iter().find(|it| it.verb == command.verb);
        let key = typed.map_or(key, |typed| self.verbs().key(typed.spelled));
        let thing = command.first.map(|thing| grammar.in_command(&self.name(thing), key)).unwrap_or_default();
        let taken_as = direction.map_or_else(|| grammar.line(key, &thing), |direction| grammar.walk(direction));
        unused.replace(Some(Unused { taken_as, objection, words: rest }));
    }

    /// Whether an action of the move tests or changes `thing`, as that of `sprinkle salt` may the ice.
    fn concerns(self, made: &Move, thing: Thing) -> bool {
        made.actions.iter().map(|&id| &self.world().actions[id]).any(|action| {
            let mut is_tested = false;
            for condition in &action.requires {
                condition
                    .for_each_literal(&mut |(atom, _), _| is_tested |= atom.item().map(Thing::Item) == Some(thing));
            }
            is_tested || writes(&action.effects).iter().any(|write| write.var().and_then(Var::thing) == Some(thing))
        })
    }

    /// Whether an action that could hear `command` has a rest of this kind, so that any other is a wrong guess.
    fn has_patterns(self, command: Command, is_of_kind: impl Fn(Rest) -> bool) -> bool {
        let (dispatch, room) = (self.dispatch(), self.scope.view.room);
        let family = |verb| dispatch.verbs[verb].family;
        let fits = |it: &Pattern| family(it.verb) == family(command.verb) && is_of_kind(it.rest);
        match command.first {
            Some(thing) => dispatch.all_patterns(Owner::Thing(thing)).any(fits),
            None => dispatch.patterns_in(room).any(fits),
        }
    }

    /// For `take rope from box`, with the rope on the floor. Things may lie on a fixture that is no container.
    fn elsewhere(self, command: Command, sources: &[Thing]) -> Option<Stop> {
        let (world, state, thing) = (self.world(), self.scope.view.state, command.first?);
        let place = state.place(thing.item()?);
        let may_hold = |source: &Thing| {
            let is_fixture = |item: &Item| item.container.is_none() && !item.portable;
            source
                .item()
                .is_none_or(|it| is_fixture(&world.items[it]) || state.holders(place).any(|holder| holder == it))
        };
        let (second, surface) = (self.name(sources[0]), self.lexicon().is_surface(world, sources[0]));
        let is_elsewhere = place != Place::Inventory && !sources.iter().any(may_hold);
        is_elsewhere.then(|| Stop::Say(say!(self, "absent-from", thing = self.name(thing), second, surface)))
    }
}
