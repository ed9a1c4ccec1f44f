//! What a built-in verb is made of: rules, each with its checks, its operations and what it tells.
//!
//! A verb gives its rules only when it is asked about some things, so a pack never holds one for each item and room.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::site::Site;
use crate::model::{
    ActionId, Atom, Binding, Condition, Direction, Effect, EndingId, EventId, Format, ItemId, Op, Place, QuestId,
    RecipeId, RoomId, Test, Thing, TimerId, Way, World, Write,
};

pub struct Builtin {
    /// Its name in the language data, which has its spellings and its replies.
    pub id: &'static str,
    pub form: Form,
    /// The verb that takes it back, if it gives something up.
    pub undone_by: Option<&'static Builtin>,
    /// The first format that has it.
    pub since: Format,
    /// Whether it changes nothing and takes no turn.
    pub is_free: bool,
}

/// What a verb acts on, and the function that gives its rules.
#[derive(Clone, Copy)]
pub enum Form {
    Walk(for<'w> fn(&'w World, RoomId, Direction) -> Attempt<'w>),
    Alone(for<'w> fn(&'w World) -> Attempt<'w>),
    /// Takes no turn, unless an action hears it.
    Report(Report),
    One(OnOne),
    /// The player may also say where the thing lies, which makes no difference.
    FromAnywhere(OnOne),
    /// The player may also name a tool, and the wrong one is refused.
    WithTool(for<'w> fn(&'w World, Thing, Option<Thing>) -> Attempt<'w>),
    /// Given two things, it is heard by the actions of both that have `with`.
    Pair {
        alone: Option<OnOne>,
        both: for<'w> fn(&'w World, Thing, Thing) -> Attempt<'w>,
        /// The pairs on which it can take effect, in either order.
        pairs: fn(&World) -> Vec<(Thing, Thing)>,
    },
}

type OnOne = for<'w> fn(&'w World, Thing) -> Attempt<'w>;

/// The first rule whose checks hold is run, and if there is none the last one refuses. An error is the id of a refusal
/// that holds in every state.
pub type Attempt<'w> = Result<Vec<Rule<'w>>, &'static str>;

/// The reply to a verb that has nothing to do.
pub const NOTHING_HAPPENS: &str = "nothing-happens";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Report {
    Look,
    Inventory,
    Map,
    Quests,
    Score,
}

/// A built-in verb with what it acts on. That may be anything: `take door` is a move too, though a refused one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub verb: &'static Builtin,
    pub operands: Operands,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Operands {
    None,
    Direction(Direction),
    One(Thing),
    Two(Thing, Thing),
}

pub struct Rule<'w> {
    pub site: Site,
    /// What takes effect: `use lamp` switches it on, and `use key on door` unlocks that.
    pub does: Call,
    pub checks: Vec<Check<'w>>,
    pub steps: Vec<Step<'w>>,
}

pub struct Check<'w> {
    pub need: Need<'w>,
    /// The id of the reply when it fails.
    pub refusal: &'static str,
}

pub enum Need<'w> {
    /// The conditions of the rule's site.
    Written(&'w [Condition]),
    Own(Condition),
    /// They say which of a verb's rules is meant. Where they fail, the refusal is another rule's.
    Choice(&'w [Condition]),
    /// It only chooses the reply. Where it fails, a later check fails or the rule would change nothing.
    Redundant(Condition),
}

pub enum Step<'w> {
    Run(Op),
    Script(&'w [Effect]),
    Tell(Happening),
    /// Told if the step before it changed anything.
    TellIfChanged(Happening),
}

/// A part of a move. Those that run effects are told after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A candidate's `requires` failed.
    ActionSkipped(ActionId),
    ActionRan(ActionId),
    /// What `it` and `other` stand for in the action that is told of next.
    Matched(Binding),
    /// No candidate could run, and this one is the first with a `fail_text`.
    ActionRefused(ActionId),
    /// No candidate could run or refuse, and the verb is the pack's own.
    NothingHappened,
    /// Its reply is the verb's id and `-done`.
    Did(Call),
    /// As `Did`, for what had to be done on the way to something else.
    DidFirst(Call),
    Refused(Call, Refusal),
    Examined(Thing),
    Greeted(ItemId),
    Reported(Report),
    /// By an exit or by an effect.
    Entered(RoomId),
    Walked {
        from: RoomId,
        way: Way,
    },
    /// A person has moved from this place, by following or along a route.
    Followed(ItemId, Place),
    Patrolled(ItemId, Place),
    /// Every follower has had the chance to arrive. It is told only in a world that has any.
    Gathered,
    Counted(TimerId),
    Expired(TimerId),
    Combined(RecipeId),
    EventFired(EventId),
    QuestStarted(QuestId),
    QuestDone(QuestId),
    Ended(EndingId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The id of the reply.
    pub message: &'static str,
    /// The site whose own conditions failed, or the barrier that was met, if that is the reason.
    pub unmet: Option<Site>,
}

impl Refusal {
    pub const NOTHING_HAPPENS: Self = Self { message: NOTHING_HAPPENS, unmet: None };
}

impl Builtin {
    pub const fn new(id: &'static str, form: Form) -> Self {
        Self { id, form, undone_by: None, since: Format::One, is_free: false }
    }

    pub const fn since(self, since: Format) -> Self {
        Self { since, ..self }
    }

    pub const fn free(self) -> Self {
        Self { is_free: true, ..self }
    }

    pub const fn undone_by(self, verb: &'static Builtin) -> Self {
        Self { undone_by: Some(verb), ..self }
    }

    pub fn call(&'static self, operands: Operands) -> Call {
        Call { verb: self, operands }
    }

    pub fn on(&'static self, thing: Thing) -> Call {
        self.call(Operands::One(thing))
    }

    pub fn toward(&'static self, direction: Direction) -> Call {
        self.call(Operands::Direction(direction))
    }

    pub fn pairs(&self) -> bool {
        matches!(self.form, Form::Pair { .. })
    }

    /// Whether a second thing makes a difference to it.
    pub fn takes_two(&self) -> bool {
        matches!(self.form, Form::Pair { .. } | Form::WithTool(_))
    }

    /// Whether it can act on one thing alone.
    pub fn takes_one(&self) -> bool {
        match self.form {
            Form::One(_) | Form::FromAnywhere(_) | Form::WithTool(_) => true,
            Form::Pair { alone, .. } => alone.is_some(),
            Form::Walk(_) | Form::Alone(_) | Form::Report(_) => false,
        }
    }
}

impl PartialEq for Builtin {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Builtin {}

impl Hash for Builtin {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl std::fmt::Debug for Builtin {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.id)
    }
}

impl Call {
    /// Its rules for a player in `room`, which only a walk asks about.
    pub fn attempt(self, world: &World, room: RoomId) -> Attempt<'_> {
        use Operands::{Direction, One, Two};
        match (self.verb.form, self.operands) {
            (Form::Walk(rules), Direction(direction)) => rules(world, room, direction),
            (Form::Alone(rules), _) => rules(world),
            (Form::Report(report), _) => Rule::new(self).tell(Happening::Reported(report)).into(),
            (Form::One(rules) | Form::FromAnywhere(rules) | Form::Pair { alone: Some(rules), .. }, One(thing)) => {
                rules(world, thing)
            }
            (Form::WithTool(rules), One(thing)) => rules(world, thing, None),
            (Form::WithTool(rules), Two(thing, tool)) => rules(world, thing, Some(tool)),
            (Form::Pair { both, .. }, Two(first, second)) => both(world, first, second),
            _ => Err(NOTHING_HAPPENS),
        }
    }

    /// Those of its rules that can run and change something.
    pub fn rules(self, world: &World, room: RoomId) -> Vec<Rule<'_>> {
        let mut rules = self.attempt(world, room).unwrap_or_default();
        rules.retain(|rule| rule.is_possible() && rule.ops().next().is_some());
        rules
    }

    pub fn things(self) -> impl Iterator<Item = Thing> {
        let (first, second) = match self.operands {
            Operands::None | Operands::Direction(_) => (None, None),
            Operands::One(thing) => (Some(thing), None),
            Operands::Two(first, second) => (Some(first), Some(second)),
        };
        first.into_iter().chain(second)
    }

    pub fn direction(self) -> Option<Direction> {
        if let Operands::Direction(direction) = self.operands { Some(direction) } else { None }
    }

    /// Its first thing, if it is a call of `verb`.
    pub fn of(self, verb: &Builtin) -> Option<Thing> {
        self.things().next().filter(|_| self.verb == verb)
    }
}

impl<'w> Rule<'w> {
    pub fn new(does: Call) -> Self {
        let site = does.things().next().map_or(Site::Aside, Site::Thing);
        Self { site, does, checks: Vec::new(), steps: Vec::new() }
    }

    pub fn need(mut self, need: Need<'w>, refusal: &'static str) -> Self {
        self.checks.push(Check { need, refusal });
        self
    }

    pub fn check(self, condition: impl Into<Condition>, refusal: &'static str) -> Self {
        self.need(Need::Own(condition.into()), refusal)
    }

    /// A check of the pack itself, for one that has to come after a check of the state.
    pub fn given(self, holds: bool, refusal: &'static str) -> Self {
        if holds { self } else { self.check(Test::Any(Vec::new()), refusal) }
    }

    /// A check that only some packs need.
    pub fn check_if(self, applies: bool, condition: impl FnOnce() -> Condition, refusal: &'static str) -> Self {
        if applies { self.check(condition(), refusal) } else { self }
    }

    pub fn run_all(mut self, ops: impl IntoIterator<Item = Op>) -> Self {
        self.steps.extend(ops.into_iter().map(Step::Run));
        self
    }

    pub fn step(mut self, step: Step<'w>) -> Self {
        self.steps.push(step);
        self
    }

    pub fn run(self, op: Op) -> Self {
        self.step(Step::Run(op))
    }

    pub fn tell(self, happening: Happening) -> Self {
        self.step(Step::Tell(happening))
    }

    /// Ends with the verb's own reply.
    pub fn done(self) -> Attempt<'w> {
        let does = self.does;
        self.tell(Happening::Did(does)).into()
    }

    pub fn ops(&self) -> impl Iterator<Item = &Op> {
        self.steps.iter().flat_map(|step| {
            let (own, script) = match step {
                Step::Run(op) => (Some(op), &[][..]),
                Step::Script(effects) => (None, *effects),
                Step::Tell(_) | Step::TellIfChanged(_) => (None, &[][..]),
            };
            own.into_iter().chain(script.iter().map(|effect| &effect.op))
        })
    }

    /// Whether it may make a write that passes `test`.
    pub fn writes(&self, test: impl Fn(Write) -> bool) -> bool {
        let mut found = false;
        self.ops().for_each(|op| op.for_each_write(&mut |write| found |= test(write)));
        found
    }

    /// Whether the verb itself cannot do without an atom that passes `test`.
    pub fn needs(&self, test: impl Fn(Atom) -> bool) -> bool {
        let mut found = false;
        self.own_needs()
            .for_each(|need| need.for_each_conjunct(true, &mut |(atom, holds)| found |= holds && test(atom)));
        found
    }

    /// What the verb itself asks for.
    pub fn own_needs(&self) -> impl Iterator<Item = &Condition> {
        let own = self.checks.iter().filter(|check| matches!(check.need, Need::Own(_)));
        own.flat_map(|check| check.need.conditions())
    }

    /// What picks this one from a list of exits. These are the writer's conditions too.
    pub fn choice_needs(&self) -> &'w [Condition] {
        let choice =
            |check: &Check<'w>| if let Need::Choice(conditions) = check.need { Some(conditions) } else { None };
        self.checks.iter().find_map(choice).unwrap_or_default()
    }

    /// What the writer asks for.
    pub fn written_needs(&self) -> &'w [Condition] {
        let written =
            |check: &Check<'w>| if let Need::Written(conditions) = check.need { Some(conditions) } else { None };
        self.checks.iter().find_map(written).unwrap_or_default()
    }

    fn is_possible(&self) -> bool {
        self.own_needs().all(|need| !matches!(&need.test, Test::Any(ways) if ways.is_empty()))
    }
}

impl<'w> From<Rule<'w>> for Attempt<'w> {
    fn from(rule: Rule<'w>) -> Self {
        Ok(vec![rule])
    }
}

impl Need<'_> {
    pub fn conditions(&self) -> &[Condition] {
        match self {
            Self::Written(conditions) | Self::Choice(conditions) => conditions,
            Self::Own(condition) | Self::Redundant(condition) => std::slice::from_ref(condition),
        }
    }
}
