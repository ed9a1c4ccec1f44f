//! Compiling effects. Nothing else matches on the format's.

use super::Resolver;
use super::operands::Operand;
use crate::diagnostic::{Diagnostic, Safety};
use crate::load::index::Wanted;
use crate::model::{Condition, Deed, Effect, Op, Place, Role, Selector, Spot, Sweep, Test, Var};
use crate::pack::{self, Pick, Reference, Whereabouts};
use crate::source::{Span, Spanned};
use crate::words::{nearest, quoted_list};

impl Resolver<'_> {
    pub(super) fn effects(&mut self, effects: &[Spanned<pack::Effect>]) -> Vec<Effect> {
        let mut compiled = Vec::with_capacity(effects.len());
        for effect in effects {
            compiled.extend(self.operations(effect).into_iter().map(|op| Effect { op, span: effect.span }));
        }
        compiled
    }

    fn operations(&mut self, effect: &Spanned<pack::Effect>) -> Vec<Op> {
        use pack::Effect as Written;
        let (span, to) = (effect.span, |place| Deed::Move(Spot::Place(place)));
        match &effect.value {
            Written::Set(flag) => vec![Op::set(Var::Flag(self.flag(flag)), true)],
            Written::Clear(flag) => vec![Op::set(Var::Flag(self.flag(flag)), false)],
            Written::Give(item) => self.upon(item, Wanted::Item, to(Place::Inventory), span),
            Written::Remove(item) => self.upon(item, Wanted::Item, to(Place::Nowhere), span),
            Written::Drop(item) => self.upon(item, Wanted::Item, Deed::Move(Spot::Here), span),
            Written::Move(placement) => {
                let (item, spot) = self.placement(placement, "move", span);
                self.deed(item, Deed::Move(spot), span)
            }
            Written::Empty(emptying) => {
                let from = self.whereabouts(&emptying.from, &["player"]);
                let deed = Deed::Empty(from, self.whereabouts(&emptying.to, &["player", "nowhere"]));
                self.deed(Operand::Many(Role::Every, vec![Selector::Anything]), deed, span)
            }
            Written::Goto(room) => Op::enter(self.index_of(&room.0, Wanted::Room)).into(),
            Written::Open(thing) => self.upon(thing, Wanted::Openable, Deed::Open, span),
            Written::Close(thing) => self.upon(thing, Wanted::Openable, Deed::Close, span),
            Written::Lock(thing) => self.upon(thing, Wanted::Openable, Deed::Lock, span),
            Written::Unlock(thing) => self.upon(thing, Wanted::Openable, Deed::Unlock, span),
            Written::SwitchOn(item) => self.upon(item, Wanted::Switchable, Deed::Switch(true), span),
            Written::SwitchOff(item) => self.upon(item, Wanted::Switchable, Deed::Switch(false), span),
            Written::Wear(item) => self.upon(item, Wanted::Wearable, Deed::Wear, span),
            Written::TakeOff(item) => self.upon(item, Wanted::Wearable, Deed::TakeOff, span),
            Written::Counter(change) => {
                let counter = Var::Counter(self.counter_named(&change.name.0));
                let [add, set] = [change.add, change.set].map(|number| number.map(|number| number.span));
                self.exactly_one("counter", span, ("add", add), ("set", set));
                vec![match change.add {
                    Some(amount) => Op::Add(counter, amount.0),
                    None => Op::Set(counter, change.set.map_or(0, |value| value.0)),
                }]
            }
            Written::Start(timer) => {
                let timer = self.timer_named(timer);
                let [running, fresh] = [timer.running, timer.fresh].map(|flag| Op::set(Var::Flag(flag), true));
                vec![Op::Set(Var::Counter(timer.counter), timer.turns), running, fresh]
            }
            Written::Stop(timer) => vec![Op::set(Var::Flag(self.timer_named(timer).running), false)],
            Written::If(branching) => {
                let when = Condition { test: Test::All(self.conditions(&branching.when.0)), span };
                let [then, otherwise] = [&branching.then, &branching.r#else]
                    .map(|side| side.iter().flat_map(|effect| self.operations(effect)).collect());
                vec![Op::If(when, then, otherwise)]
            }
            Written::End(ending) => vec![Op::End(self.index_of(&ending.0, Wanted::Ending))],
        }
    }

    fn upon(&mut self, pick: &Pick<impl Reference>, wanted: Wanted, deed: Deed, span: Span) -> Vec<Op> {
        let operand = self.operand(pick, wanted);
        self.deed(operand, deed, span)
    }

    fn deed(&mut self, operand: Operand, what: Deed, span: Span) -> Vec<Op> {
        let (role, among) = match operand {
            Operand::Named(thing, _) if what.is_bound() => (Role::Every, vec![Selector::Thing(thing)]),
            Operand::Named(thing, traits) => return what.on(thing, traits),
            Operand::Many(role, among) => (role, among),
        };
        if role == Role::Any {
            let error = Diagnostic::error("invalid-value", span, "an effect cannot choose `any` of some things");
            self.conflict(error.help("write `every` for all of them, or `other` for the one that `with` matched"));
        }
        let entry = self.sweeps.entry(Sweep { role, among, what });
        vec![Op::Sweep(*entry.or_insert_with_key(|sweep| self.world.sweeps.push(sweep.clone())))]
    }

    fn whereabouts(&mut self, place: &Whereabouts, words: &[&str]) -> Spot {
        let word = match place {
            Whereabouts::Room(room) => return self.room_spot(room),
            Whereabouts::Container(container) => return self.container_spot(container),
            Whereabouts::Scalar(word) => &word.0,
        };
        if !words.contains(&word.as_str()) {
            let choices = quoted_list(words.iter().chain(&["{room: ROOM}", "{container: ITEM}"]), "or");
            let error = Diagnostic::error("invalid-value", word.span, format!("this must be {choices}"));
            self.conflict(match nearest(word, words.iter().copied()) {
                Some(near) => error.did_you_mean(near, Safety::Unsafe),
                None => error.help(format!("for a room, write `{{room: {}}}`", word.value)),
            });
        }
        Spot::Place(if word.value == "player" { Place::Inventory } else { Place::Nowhere })
    }
}
