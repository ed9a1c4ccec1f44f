//! Resolving conditions, effects, text and actions.

use super::Resolver;
use crate::diagnostic::Diagnostic;
use crate::load::index::Wanted;
use crate::model::{Action, ActionId, Change, Condition, Effect, ItemId, Owner, Place, Test, Text, TextPart};
use crate::pack::{self, NonEmpty, Phrase};
use crate::source::{Span, Spanned, Str};

impl Resolver<'_> {
    pub(super) fn conditions(&mut self, conditions: &[Spanned<pack::Condition>]) -> Vec<Condition> {
        conditions.iter().map(|condition| self.condition(condition)).collect()
    }

    fn condition(&mut self, condition: &Spanned<pack::Condition>) -> Condition {
        use pack::Condition as Written;
        let span = condition.span;
        let test = match &condition.value {
            Written::Flag(flag) => Test::Flag(self.flag(flag)),
            Written::Has(item) => Test::Has(self.index_of(&item.0, Wanted::Item)),
            Written::Here(thing) => Test::Here(self.thing(&thing.0, Wanted::Thing)),
            Written::At(placement) => {
                let (item, place) = self.placement(placement, "at", span);
                Test::At(item, place)
            }
            Written::In(room) => Test::In(self.index_of(&room.0, Wanted::Room)),
            Written::Visited(room) => Test::Visited(self.index_of(&room.0, Wanted::Room)),
            Written::Open(thing) => Test::Open(self.thing(&thing.0, Wanted::DoorOrContainer)),
            Written::Locked(thing) => Test::Locked(self.thing(&thing.0, Wanted::DoorOrContainer)),
            Written::SwitchedOn(item) => Test::SwitchedOn(self.index_of(&item.0, Wanted::Switchable)),
            Written::Counter(test) => {
                if test.at_least.is_none() && test.at_most.is_none() {
                    let error = Diagnostic::error("missing-key", span, "this `counter` has no `at_least` or `at_most`");
                    self.conflict(error.help("give one bound or both; for an exact value, give it as both"));
                }
                Test::Counter {
                    counter: self.index_of(&test.name.0, Wanted::Counter),
                    at_least: test.at_least.map_or(i32::MIN, |bound| bound.0),
                    at_most: test.at_most.map_or(i32::MAX, |bound| bound.0),
                }
            }
            Written::QuestDone(quest) => Test::QuestDone(self.index_of(&quest.0, Wanted::Quest)),
            Written::Not(inner) => Test::Not(Box::new(self.condition(inner))),
            Written::Any(parts) => Test::Any(self.conditions(&parts.0)),
            Written::All(parts) => Test::All(self.conditions(parts)),
        };
        Condition { test, span }
    }

    /// For conditions on which presence itself depends. `place` says where they stand.
    pub(super) fn forbid_here(&mut self, conditions: &[Condition], place: &str) {
        for condition in conditions {
            condition.for_each_leaf(&mut |leaf, _| {
                if matches!(leaf.test, Test::Here(_)) {
                    let error =
                        Diagnostic::error("circular-condition", leaf.span, format!("`here` cannot be used in {place}"));
                    self.errors
                        .push(error.help("what is present depends on this very condition; use `has` or `at` instead"));
                }
            });
        }
    }

    pub(super) fn effects(&mut self, effects: &[Spanned<pack::Effect>]) -> Vec<Effect> {
        effects.iter().map(|effect| Effect { change: self.change(effect), span: effect.span }).collect()
    }

    fn change(&mut self, effect: &Spanned<pack::Effect>) -> Change {
        use pack::Effect as Written;
        match &effect.value {
            Written::Set(flag) => Change::Flag(self.flag(flag), true),
            Written::Clear(flag) => Change::Flag(self.flag(flag), false),
            Written::Give(item) => Change::Move(self.index_of(&item.0, Wanted::Item), Place::Inventory),
            Written::Remove(item) => Change::Move(self.index_of(&item.0, Wanted::Item), Place::Nowhere),
            Written::Drop(item) => Change::Drop(self.index_of(&item.0, Wanted::Item)),
            Written::Move(placement) => {
                let (item, place) = self.placement(placement, "move", effect.span);
                Change::Move(item, place)
            }
            Written::Goto(room) => Change::Goto(self.index_of(&room.0, Wanted::Room)),
            Written::Open(thing) => Change::Open(self.thing(&thing.0, Wanted::Openable)),
            Written::Close(thing) => Change::Close(self.thing(&thing.0, Wanted::Openable)),
            Written::Lock(thing) => Change::Lock(self.thing(&thing.0, Wanted::Openable)),
            Written::Unlock(thing) => Change::Unlock(self.thing(&thing.0, Wanted::Openable)),
            Written::SwitchOn(item) => Change::Switch(self.index_of(&item.0, Wanted::Switchable), true),
            Written::SwitchOff(item) => Change::Switch(self.index_of(&item.0, Wanted::Switchable), false),
            Written::Counter(change) => {
                let counter = self.index_of(&change.name.0, Wanted::Counter);
                let [add, set] = [change.add, change.set].map(|number| number.map(|number| number.span));
                self.exactly_one("counter", effect.span, ("add", add), ("set", set));
                match change.add {
                    Some(amount) => Change::AddToCounter(counter, amount.0),
                    None => Change::SetCounter(counter, change.set.map_or(0, |value| value.0)),
                }
            }
            Written::End(ending) => Change::End(self.index_of(&ending.0, Wanted::Ending)),
        }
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
            Some(with) if !matches!(owner, Owner::Thing(_)) => self.errors.push(
                Diagnostic::error(
                    "conflicting-keys",
                    with.span,
                    "`with` belongs only on the action of an item or a door",
                )
                .help("move the action to the thing that it acts on, or use `words` with a `here` condition"),
            ),
            _ => self.at_most_one(("words", words.map(|words| words.span)), ("with", with.map(|with| with.span))),
        }
        let phrases = |list: &Spanned<NonEmpty<Phrase>>| -> Vec<Spanned<Str>> {
            list.0.iter().map(|phrase| phrase.0.clone()).collect()
        };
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
