//! Compiling conditions. Nothing else matches on the format's.

use super::Resolver;
use super::operands::Operand;
use crate::diagnostic::Diagnostic;
use crate::load::index::Wanted;
use crate::model::{Atom, Compound, Condition, Probe, Query, Role, Selector, Spot, Test, Var};
use crate::pack::{self, Number, Pick, Reference};
use crate::source::{Span, Spanned};

impl Resolver<'_> {
    pub(super) fn conditions(&mut self, conditions: &[Spanned<pack::Condition>]) -> Vec<Condition> {
        conditions.iter().map(|condition| self.condition(condition)).collect()
    }

    fn condition(&mut self, condition: &Spanned<pack::Condition>) -> Condition {
        use pack::Condition as Written;
        let (span, is_set) = (condition.span, |var| Condition::from(Atom::bit(var)));
        let compiled = match &condition.value {
            Written::Flag(flag) => is_set(Var::Flag(self.flag(flag))),
            Written::Has(item) => self.about(item, Wanted::Item, Probe::Has),
            Written::Here(thing) => self.about(thing, Wanted::Thing, Probe::Present),
            Written::At(placement) => {
                let (item, spot) = self.placement(placement, "at", span);
                self.probe(item, Probe::At(spot))
            }
            Written::Within(placement) => {
                let (item, spot) = self.placement(placement, "within", span);
                self.probe(item, Probe::Within(spot))
            }
            Written::In(room) => Atom::stands_in(self.index_of(&room.0, Wanted::Room)).into(),
            Written::Visited(room) => is_set(Var::Visited(self.index_of(&room.0, Wanted::Room))),
            Written::Open(thing) => self.about(thing, Wanted::DoorOrContainer, Probe::Open),
            Written::Locked(thing) => self.about(thing, Wanted::DoorOrContainer, Probe::Locked),
            Written::SwitchedOn(item) => self.about(item, Wanted::Switchable, Probe::On),
            Written::Wearing(item) => self.about(item, Wanted::Wearable, Probe::Worn),
            Written::Inside(item) => self.about(item, Wanted::Enterable, Probe::Occupied),
            Written::QuestDone(quest) => is_set(Var::QuestDone(self.index_of(&quest.0, Wanted::Quest))),
            Written::Lit(true) => Compound::LitHere.into(),
            Written::Lit(false) => !Condition::from(Compound::LitHere),
            Written::Counter(test) => {
                let counter = Var::Counter(self.counter_named(&test.name.0));
                let bounds = self.bounds("counter", span, [test.at_least, test.at_most], test.equals);
                between(bounds, |bound| Atom::AtLeast(counter, bound))
            }
            Written::Score(test) => {
                let bounds = self.bounds("score", span, [test.at_least, test.at_most], test.equals);
                between(bounds, |bound| Atom::Compound(Compound::Score(bound)))
            }
            Written::Running(timer) => is_set(Var::Flag(self.timer_named(timer).running)),
            Written::Expired(timer) => {
                let timer = self.timer_named(timer);
                let has_turns = Condition::from(Atom::AtLeast(Var::Counter(timer.counter), 1));
                Test::All(vec![!has_turns, !is_set(Var::Flag(timer.running))]).into()
            }
            Written::Discussed(topic) => {
                let found = self.find(&topic.0, Wanted::Topic);
                is_set(Var::Flag(found.map(|topic| self.discussed[topic.position as usize]).unwrap_or_default()))
            }
            Written::Not(inner) => return Condition { span, ..!self.condition(inner) },
            Written::Any(parts) => return Condition { test: Test::Any(self.conditions(&parts.0)), span },
            Written::All(parts) => return Condition { test: Test::All(self.conditions(parts)), span },
        };
        compiled.written_at(span)
    }

    fn about(&mut self, pick: &Pick<impl Reference>, wanted: Wanted, probe: Probe) -> Condition {
        let operand = self.operand(pick, wanted);
        self.probe(operand, probe)
    }

    fn probe(&mut self, operand: Operand, what: Probe) -> Condition {
        let (role, among) = match (operand, what.spot()) {
            (Operand::Named(thing, _), Some(Spot::Bound(_))) => (Role::Any, vec![Selector::Thing(thing)]),
            (Operand::Named(thing, traits), _) => return what.about(thing, traits),
            (Operand::Many(role, among), _) => (role, among),
        };
        let entry = self.queries.entry(Query { role, among, what });
        Compound::Query(*entry.or_insert_with_key(|query| self.world.queries.push(query.clone()))).into()
    }

    fn bounds(
        &mut self,
        key: &str,
        span: Span,
        given: [Option<Number>; 2],
        equals: Option<Spanned<Number>>,
    ) -> [Option<i32>; 2] {
        match (given.iter().any(Option::is_some), equals) {
            (false, None) => {
                let error =
                    Diagnostic::error("missing-key", span, format!("this `{key}` has no `at_least` or `at_most`"));
                self.conflict(error.help("give one bound or both; for an exact value, give it as both"));
            }
            (true, Some(equals)) => {
                let error = Diagnostic::error("conflicting-keys", equals.span, "`equals` stands for both bounds");
                self.conflict(error.help("remove `at_least` and `at_most`, or `equals`"));
            }
            _ => {}
        }
        given.map(|bound| Some(bound.or(equals.map(|equals| equals.value))?.0))
    }

    /// For conditions on which presence and light themselves depend. `place` says where they stand.
    pub(super) fn forbid_here(&mut self, conditions: &[Condition], place: &str, forbids_lit: bool) {
        for condition in conditions {
            condition.for_each_literal(&mut |(atom, _), span| {
                let key = match atom {
                    Atom::Present(_) => "here",
                    Atom::Compound(Compound::Query(it)) if self.world.queries[it].what == Probe::Present => "here",
                    Atom::Compound(Compound::LitHere) if forbids_lit => "lit",
                    _ => return,
                };
                let message = format!("`{key}` cannot be used in {place}");
                let help = "what is present depends on this very condition; use `has` or `at` instead";
                self.errors.push(Diagnostic::error("circular-condition", span, message).help(help));
            });
        }
    }
}

fn between([least, most]: [Option<i32>; 2], reaches: impl Fn(i32) -> Atom) -> Condition {
    let reaches = |bound| Condition::from(reaches(bound));
    match (least.map(reaches), most.and_then(|most| Some(!reaches(most.checked_add(1)?)))) {
        (Some(above), Some(below)) => Test::All(vec![above, below]).into(),
        (above, below) => above.or(below).unwrap_or_else(|| reaches(i32::MIN)),
    }
}
