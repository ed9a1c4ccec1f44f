//! Compiling conditions, effects, text and actions. Nothing else matches on the format's conditions and effects.

use super::Resolver;
use crate::diagnostic::Diagnostic;
use crate::load::index::Wanted;
use crate::model::{Action, ActionId, Atom, Condition, Effect, ItemId, Op, Owner, Place, Test, Text, TextPart, Var};
use crate::pack::{self, NonEmpty, Phrase};
use crate::source::{Span, Spanned};

impl Resolver<'_> {
    pub(super) fn conditions(&mut self, conditions: &[Spanned<pack::Condition>]) -> Vec<Condition> {
        conditions.iter().map(|condition| self.condition(condition)).collect()
    }

    fn condition(&mut self, condition: &Spanned<pack::Condition>) -> Condition {
        use pack::Condition as Written;
        let span = condition.span;
        let atom = match &condition.value {
            Written::Flag(flag) => Atom::bit(Var::Flag(self.flag(flag))),
            Written::Has(item) => Atom::Has(self.index_of(&item.0, Wanted::Item)),
            Written::Here(thing) => Atom::Present(self.thing(&thing.0, Wanted::Thing)),
            Written::At(placement) => {
                let (item, place) = self.placement(placement, "at", span);
                Atom::lies(item, place)
            }
            Written::In(room) => Atom::stands_in(self.index_of(&room.0, Wanted::Room)),
            Written::Visited(room) => Atom::bit(Var::Visited(self.index_of(&room.0, Wanted::Room))),
            Written::Open(thing) => Atom::bit(Var::Open(self.thing(&thing.0, Wanted::DoorOrContainer))),
            Written::Locked(thing) => Atom::bit(Var::Locked(self.thing(&thing.0, Wanted::DoorOrContainer))),
            Written::SwitchedOn(item) => Atom::bit(Var::Switch(self.index_of(&item.0, Wanted::Switchable))),
            Written::QuestDone(quest) => Atom::bit(Var::QuestDone(self.index_of(&quest.0, Wanted::Quest))),
            Written::Counter(test) => return self.counter_test(test, span),
            Written::Not(inner) => return Condition { span, ..!self.condition(inner) },
            Written::Any(parts) => return Condition { test: Test::Any(self.conditions(&parts.0)), span },
            Written::All(parts) => return Condition { test: Test::All(self.conditions(parts)), span },
        };
        Condition { test: Test::Atom(atom), span }
    }

    fn counter_test(&mut self, test: &pack::CounterTest, span: Span) -> Condition {
        if test.at_least.is_none() && test.at_most.is_none() {
            let error = Diagnostic::error("missing-key", span, "this `counter` has no `at_least` or `at_most`");
            self.conflict(error.help("give one bound or both; for an exact value, give it as both"));
        }
        let counter = Var::Counter(self.index_of(&test.name.0, Wanted::Counter));
        let reaches = |bound| Condition { test: Test::Atom(Atom::AtLeast(counter, bound)), span };
        let below = test.at_most.and_then(|most| Some(!reaches(most.0.checked_add(1)?)));
        match (test.at_least.map(|least| reaches(least.0)), below) {
            (Some(above), Some(below)) => Condition { test: Test::All(vec![above, below]), span },
            (above, below) => above.or(below).unwrap_or_else(|| reaches(i32::MIN)),
        }
    }

    /// For conditions on which presence itself depends. `place` says where they stand.
    pub(super) fn forbid_here(&mut self, conditions: &[Condition], place: &str) {
        for condition in conditions {
            condition.for_each_literal(&mut |(atom, _), span| {
                if matches!(atom, Atom::Present(_)) {
                    let message = format!("`here` cannot be used in {place}");
                    let help = "what is present depends on this very condition; use `has` or `at` instead";
                    self.errors.push(Diagnostic::error("circular-condition", span, message).help(help));
                }
            });
        }
    }

    pub(super) fn effects(&mut self, effects: &[Spanned<pack::Effect>]) -> Vec<Effect> {
        let mut compiled = Vec::with_capacity(effects.len());
        for effect in effects {
            compiled.extend(self.operations(effect).into_iter().map(|op| Effect { op, span: effect.span }));
        }
        compiled
    }

    fn operations(&mut self, effect: &Spanned<pack::Effect>) -> Vec<Op> {
        use pack::Effect as Written;
        vec![match &effect.value {
            Written::Set(flag) => Op::set(Var::Flag(self.flag(flag)), true),
            Written::Clear(flag) => Op::set(Var::Flag(self.flag(flag)), false),
            Written::Give(item) => Op::put(self.index_of(&item.0, Wanted::Item), Place::Inventory),
            Written::Remove(item) => Op::put(self.index_of(&item.0, Wanted::Item), Place::Nowhere),
            Written::Drop(item) => Op::Leave(self.index_of(&item.0, Wanted::Item)),
            Written::Move(placement) => match self.placement(placement, "move", effect.span) {
                (item, place @ Place::Container(holder)) => {
                    Op::If(!Condition::from(Atom::Inside(holder, item)), vec![Op::put(item, place)], Vec::new())
                }
                (item, place) => Op::put(item, place),
            },
            Written::Goto(room) => return Op::enter(self.index_of(&room.0, Wanted::Room)).into(),
            Written::Open(thing) => return Op::open(self.thing(&thing.0, Wanted::Openable)).into(),
            Written::Close(thing) => Op::set(Var::Open(self.thing(&thing.0, Wanted::Openable)), false),
            Written::Lock(thing) => {
                let thing = self.thing(&thing.0, Wanted::Openable);
                return vec![Op::set(Var::Open(thing), false), Op::set(Var::Locked(thing), true)];
            }
            Written::Unlock(thing) => Op::set(Var::Locked(self.thing(&thing.0, Wanted::Openable)), false),
            Written::SwitchOn(item) => Op::set(Var::Switch(self.index_of(&item.0, Wanted::Switchable)), true),
            Written::SwitchOff(item) => Op::set(Var::Switch(self.index_of(&item.0, Wanted::Switchable)), false),
            Written::Counter(change) => {
                let counter = Var::Counter(self.index_of(&change.name.0, Wanted::Counter));
                let [add, set] = [change.add, change.set].map(|number| number.map(|number| number.span));
                self.exactly_one("counter", effect.span, ("add", add), ("set", set));
                match change.add {
                    Some(amount) => Op::Add(counter, amount.0),
                    None => Op::Set(counter, change.set.map_or(0, |value| value.0)),
                }
            }
            Written::End(ending) => Op::End(self.index_of(&ending.0, Wanted::Ending)),
        }]
    }

    fn placement(&mut self, placement: &pack::Placement, key: &str, span: Span) -> (ItemId, Place) {
        let (room, container) = (placement.room.as_ref(), placement.container.as_ref());
        self.exactly_one(key, span, ("room", room.map(|id| id.0.span)), ("container", container.map(|id| id.0.span)));
        let item = self.index_of(&placement.item.0, Wanted::Item);
        let room = room.map(|room| Place::Room(self.index_of(&room.0, Wanted::Room)));
        let container = container.map(|container| Place::Container(self.index_of(&container.0, Wanted::Container)));
        (item, room.or(container).unwrap_or(Place::Nowhere))
    }

    fn exactly_one(&mut self, owner: &str, span: Span, first: (&str, Option<Span>), second: (&str, Option<Span>)) {
        if first.1.is_none() && second.1.is_none() {
            let message = format!("this `{owner}` has no `{}` or `{}`", first.0, second.0);
            self.conflict(Diagnostic::error("missing-key", span, message).help("give one of the two"));
        }
        self.at_most_one(first, second);
    }

    /// Each is a key, and the place of its value if it is given.
    pub(super) fn at_most_one(&mut self, first: (&str, Option<Span>), second: (&str, Option<Span>)) {
        if let ((first, Some(first_span)), (second, Some(span))) = (first, second) {
            let error =
                Diagnostic::error("conflicting-keys", span, format!("`{first}` and `{second}` cannot both be given"));
            self.errors.push(error.related(first_span, format!("`{first}` is given here")).help("keep one of the two"));
        }
    }

    pub(super) fn text(&mut self, pack::Text(parts): &pack::Text) -> Text {
        let part =
            |part: &pack::TextPart| TextPart { when: self.conditions(&part.when), text: part.text.0.value.clone() };
        Text { parts: parts.iter().map(part).collect(), span: parts.span }
    }

    pub(super) fn optional_text(&mut self, text: &Option<pack::Text>) -> Option<Text> {
        text.as_ref().map(|text| self.text(text))
    }

    pub(super) fn actions(&mut self, owner: Owner, actions: &[Spanned<pack::Action>]) -> Vec<ActionId> {
        actions.iter().map(|action| self.action(owner, action)).collect()
    }

    fn action(&mut self, owner: Owner, action: &Spanned<pack::Action>) -> ActionId {
        let (words, with) = (action.words.as_ref(), action.with.as_ref());
        match with {
            Some(with) if !matches!(owner, Owner::Thing(_)) => {
                let message = "`with` belongs only on the action of an item or a door";
                let help = "move the action to the thing that it acts on, or use `words` with a `here` condition";
                self.errors.push(Diagnostic::error("conflicting-keys", with.span, message).help(help));
            }
            _ => self.at_most_one(("words", words.map(|words| words.span)), ("with", with.map(|with| with.span))),
        }
        let phrases = |list: &Spanned<NonEmpty<Phrase>>| Vec::from_iter(list.0.iter().map(|phrase| phrase.0.clone()));
        let with = with.into_iter().flat_map(|with| &with.0);
        let resolved = Action {
            owner,
            verbs: phrases(&action.verbs),
            words: words.map(phrases).unwrap_or_default(),
            with: with.map(|id| Spanned { value: self.thing(&id.0, Wanted::Thing), span: id.0.span }).collect(),
            requires: self.conditions(&action.requires),
            effects: self.effects(&action.effects),
            response: self.optional_text(&action.response),
            fail_text: self.optional_text(&action.fail_text),
            continues: action.r#continue == Some(true),
            span: action.verbs.span,
        };
        self.actions.push(resolved)
    }
}
