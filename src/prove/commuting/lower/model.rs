//! A game as a few plain variables, and transitions over them.

use rustc_hash::FxHashMap;

use super::values::{Values, distinct};
use crate::engine::State;
use crate::model::Var;
use crate::prove::logic::{FALSE, Formula, Logic, Node, TRUE};
use crate::prove::task::{PLAYING, Task, value_of};

/// A variable's position in a model's state.
pub type Slot = usize;

pub const ROOM: Slot = 0;
/// Whether the game goes on, and if not, whether it reached the goal.
pub const STATUS: Slot = 1;

#[derive(Default)]
pub struct Model {
    pub logic: Logic<Comparison>,
    pub vars: Vec<Var>,
    pub values: Values,
    pub transitions: Vec<Transition>,
    /// The transitions of each room.
    pub in_room: Vec<Vec<usize>>,
    /// The transitions that neither read nor write the player's room.
    pub anywhere: Vec<usize>,
    /// What is checked of the first state: whether it is already at the goal, lost or in a known dead end.
    pub opening: Vec<Step>,
    /// For each trigger, whether it happens once and cannot lose the game, on a condition that never turns false again.
    /// The order of the moves that lead up to it then makes no difference.
    pub is_lasting: Vec<bool>,
    /// For each trigger, whether it bears on the goal.
    pub keeps_trigger: Vec<bool>,
    /// For each slot, all that can be written to it.
    pub writes: Vec<Vec<Write>>,
    /// The writes of the transitions that were left out because they are sure to lose.
    pub fatal_writes: Vec<Write>,
    /// The slot that is set once one of `proof.known_dead_ends` has held.
    pub excuse: Option<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Is(Slot, i32),
    AtLeast(Slot, i32),
}

#[derive(Clone, Debug)]
pub struct Transition {
    /// Its position among the branches of the rules.
    pub branch: usize,
    pub room: Option<usize>,
    /// Never reads the player's room.
    pub guard: Formula,
    pub body: Vec<Step>,
    pub is_careless: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Set(Slot, i32),
    Add {
        slot: Slot,
        amount: i32,
        least: i32,
        most: i32,
    },
    /// Sets each slot whose condition holds, judging all of them first.
    Cases(Vec<(Formula, Slot, i32)>),
    If {
        when: Formula,
        then: Vec<Step>,
        otherwise: Vec<Step>,
        trigger: Option<usize>,
    },
    /// Again and again, until a round changes nothing.
    Repeat(Vec<Step>),
    /// Sets the status, unless this move has already done so.
    End(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Write {
    Set(Slot, i32),
    /// True for upward.
    Add(Slot, bool),
}

/// What a write does to a formula.
#[derive(Clone, Copy)]
struct Effect {
    /// The value that the formula is sure to have afterwards.
    value: Option<bool>,
    can_break: bool,
}

impl Model {
    /// A model of the same variables, with other transitions in other rooms.
    pub fn with(&self, logic: Logic<Comparison>, transitions: Vec<Transition>, rooms: usize) -> Self {
        let (vars, values, excuse) = (self.vars.clone(), self.values.clone(), self.excuse);
        let (is_lasting, keeps_trigger) = (self.is_lasting.clone(), self.keeps_trigger.clone());
        Self { logic, vars, values, transitions, is_lasting, keeps_trigger, excuse, ..Self::default() }.indexed(rooms)
    }

    /// Fills in `in_room`, `anywhere` and `writes` from the transitions.
    pub(super) fn indexed(mut self, rooms: usize) -> Self {
        (self.in_room, self.writes) = (vec![Vec::new(); rooms], vec![Vec::new(); self.vars.len()]);
        for (index, transition) in self.transitions.iter().enumerate() {
            transition.room.map_or(&mut self.anywhere, |room| &mut self.in_room[room]).push(index);
            Step::writes(&transition.body).into_iter().for_each(|write| self.writes[write.slot()].push(write));
        }
        self.writes = self.writes.into_iter().map(distinct).collect();
        self
    }

    /// The model's view of a state of the game, after its opening checks.
    pub fn read(&self, task: &Task<'_>, state: &State) -> Vec<i32> {
        let mut values: Vec<_> = self.vars.iter().map(|&var| value_of(task.world, state, var)).collect();
        self.run(&self.opening, &mut values);
        values
    }

    #[inline]
    pub fn holds(&self, formula: Formula, state: &[i32]) -> bool {
        self.logic.holds(formula, &|atom| atom.holds(state[atom.slot()]))
    }

    /// The transitions that belong to `room` or to none, whether or not their guards hold.
    pub fn offered_in(&self, room: usize) -> impl Iterator<Item = usize> {
        self.in_room[room].iter().chain(&self.anywhere).copied()
    }

    pub fn is_enabled(&self, transition: usize, state: &[i32]) -> bool {
        let transition = &self.transitions[transition];
        state[STATUS] == PLAYING
            && transition.room.is_none_or(|room| room == state[ROOM] as usize)
            && self.holds(transition.guard, state)
    }

    /// Makes a transition, first putting the player in its room. Says whether a variable but the room was changed.
    pub fn apply(&self, transition: usize, state: &mut [i32]) -> bool {
        let transition = &self.transitions[transition];
        state[ROOM] = transition.room.map_or(state[ROOM], |room| room as i32);
        self.run(&transition.body, state)
    }

    /// Whether no transition can make `formula` false once it holds.
    pub fn is_stable(&self, formula: Formula) -> bool {
        self.logic.literals(formula).into_iter().all(|(atom, positive)| self.keeps_value(atom, positive))
    }

    /// Whether no transition can change `atom` once it has this value.
    pub fn keeps_value(&self, atom: Comparison, value: bool) -> bool {
        self.writes[atom.slot()].iter().all(|write| !write.can_make(atom, !value))
    }

    /// Whether `write` can make `formula` false where it held.
    pub fn can_break(&self, write: Write, formula: Formula) -> bool {
        self.effect_on(write, formula, &mut FxHashMap::default()).can_break
    }

    /// Whether `formula` is sure to be false after `write`.
    pub fn rules_out(&self, write: Write, formula: Formula) -> bool {
        self.effect_on(write, formula, &mut FxHashMap::default()).value == Some(false)
    }

    pub fn slots_read_by(&self, formulas: impl IntoIterator<Item = Formula>) -> Vec<Slot> {
        distinct(formulas.into_iter().flat_map(|it| self.logic.literals(it)).map(|(atom, _)| atom.slot()))
    }

    fn effect_on(&self, write: Write, formula: Formula, done: &mut FxHashMap<Formula, Effect>) -> Effect {
        let positive = !formula.is_negated();
        let certain = |value: bool| Effect { value: Some(value), can_break: !value };
        match (self.logic.node(formula), write) {
            (Node::Atom(atom), _) if atom.slot() != write.slot() => Effect { value: None, can_break: false },
            (Node::Atom(atom), Write::Set(_, value)) => certain(atom.holds(value) == positive),
            (Node::Atom(atom), Write::Add(..)) => Effect { value: None, can_break: write.can_make(*atom, !positive) },
            _ if let Some(&known) = done.get(&formula) => known,
            (Node::Sum(..), _) => unreachable!("a model has no sums"),
            (Node::And(parts), _) => {
                // A part with this value decides the whole: false for a conjunction, true for a disjunction.
                let deciding = !positive;
                let mut whole = Effect { value: Some(!deciding), can_break: false };
                for part in parts {
                    let part = self.effect_on(write, part.signed(positive), done);
                    if part.value == Some(deciding) {
                        whole = certain(deciding);
                        break;
                    }
                    whole = Effect { value: whole.value.and(part.value), can_break: whole.can_break || part.can_break };
                }
                done.insert(formula, whole);
                whole
            }
        }
    }

    fn run(&self, steps: &[Step], state: &mut [i32]) -> bool {
        let set =
            |state: &mut [i32], slot: Slot, value| std::mem::replace(&mut state[slot], value) != value && slot != ROOM;
        let mut changed = false;
        for step in steps {
            changed |= match *step {
                Step::Set(slot, value) => set(state, slot, value),
                Step::Add { slot, amount, least, most } => {
                    set(state, slot, state[slot].saturating_add(amount).clamp(least, most))
                }
                Step::Cases(ref cases) => {
                    let chosen: Vec<_> = cases.iter().filter(|case| self.holds(case.0, state)).collect();
                    chosen.into_iter().fold(false, |changed, &(_, slot, value)| set(state, slot, value) | changed)
                }
                Step::If { when, ref then, ref otherwise, .. } => {
                    self.run(if self.holds(when, state) { then } else { otherwise }, state)
                }
                Step::Repeat(ref round) => {
                    std::iter::repeat_with(|| self.run(round, state)).take_while(|&it| it).count() > 0
                }
                Step::End(status) => state[STATUS] == PLAYING && set(state, STATUS, status),
            };
        }
        changed
    }
}

impl Transition {
    /// The room in which it is sure to leave the player, if it moves them, and only ever to there.
    pub fn destination(&self) -> Option<usize> {
        let last = self.body.iter().rfind(|&step| Step::can_move_player(std::slice::from_ref(step)));
        if let Some(&Step::Set(_, room)) = last { Some(room as usize) } else { None }
    }

    /// Its room and its destination, if it has both.
    pub fn ends(&self) -> Option<(usize, usize)> {
        self.room.zip(self.destination())
    }

    /// The rooms in which it can leave the player.
    pub fn landings(&self) -> Vec<usize> {
        let entered = Step::writes(&self.body).into_iter().filter_map(|write| match write {
            Write::Set(ROOM, room) => Some(room as usize),
            _ => None,
        });
        entered.chain(self.room.filter(|_| self.destination().is_none())).collect()
    }

    /// Its guard, and the conditions inside it.
    pub fn formulas(&self) -> impl Iterator<Item = Formula> {
        Step::conditions(&self.body).into_iter().map(|(when, _)| when).chain([self.guard])
    }

    pub fn only_moves_player(&self) -> bool {
        matches!(self.body[..], [Step::Set(ROOM, _)])
    }

    /// The status that it is sure to end the game with.
    pub fn certain_end(&self) -> Option<i32> {
        let mut end = None;
        for step in &self.body {
            match *step {
                Step::End(status) => end = end.or(Some(Some(status))),
                Step::Set(STATUS, status) => end = Some(Some(status)),
                _ => Step::walk(std::slice::from_ref(step), &mut |inner| match (inner, end) {
                    (&Step::End(_), None) => end = Some(None),
                    (&Step::Set(STATUS, status), _) if end != Some(Some(status)) => end = Some(None),
                    _ => {}
                }),
            }
        }
        end.flatten()
    }
}

impl Step {
    /// An `If`, or what is left of it where `when` is constant.
    pub fn conditional(when: Formula, then: Vec<Step>, otherwise: Vec<Step>, trigger: Option<usize>) -> Vec<Step> {
        match when {
            TRUE => then,
            FALSE => otherwise,
            _ if then.is_empty() && otherwise.is_empty() => then,
            _ => vec![Step::If { when, then, otherwise, trigger }],
        }
    }

    /// Visits each of `steps`, and those inside them.
    pub fn walk<'a>(steps: &'a [Step], visit: &mut impl FnMut(&'a Step)) {
        for step in steps {
            visit(step);
            match step {
                Step::If { then, otherwise, .. } => [then, otherwise].into_iter().for_each(|it| Step::walk(it, visit)),
                Step::Repeat(round) => Step::walk(round, visit),
                _ => {}
            }
        }
    }

    pub fn writes(steps: &[Step]) -> Vec<Write> {
        let mut writes = Vec::new();
        Step::walk(steps, &mut |step| match *step {
            Step::Set(slot, value) => writes.push(Write::Set(slot, value)),
            Step::Add { slot, amount, .. } => writes.push(Write::Add(slot, amount > 0)),
            Step::Cases(ref cases) => writes.extend(cases.iter().map(|&(_, slot, value)| Write::Set(slot, value))),
            Step::End(status) => writes.push(Write::Set(STATUS, status)),
            Step::If { .. } | Step::Repeat(_) => {}
        });
        writes
    }

    pub fn can_move_player(steps: &[Step]) -> bool {
        Step::writes(steps).iter().any(|write| write.slot() == ROOM)
    }

    /// The conditions inside `steps`, each with the trigger whose it is.
    pub fn conditions(steps: &[Step]) -> Vec<(Formula, Option<usize>)> {
        let mut conditions = Vec::new();
        Step::walk(steps, &mut |step| match step {
            Step::If { when, trigger, .. } => conditions.push((*when, *trigger)),
            Step::Cases(cases) => conditions.extend(cases.iter().map(|case| (case.0, None))),
            _ => {}
        });
        conditions
    }
}

impl Comparison {
    #[inline]
    pub fn slot(self) -> Slot {
        let (Comparison::Is(slot, _) | Comparison::AtLeast(slot, _)) = self;
        slot
    }

    /// What the slot is compared with.
    pub fn value(self) -> i32 {
        let (Comparison::Is(_, value) | Comparison::AtLeast(_, value)) = self;
        value
    }

    #[inline]
    pub fn holds(self, value: i32) -> bool {
        match self {
            Comparison::Is(_, wanted) => value == wanted,
            Comparison::AtLeast(_, bound) => value >= bound,
        }
    }
}

impl Write {
    pub fn slot(self) -> Slot {
        let (Write::Set(slot, _) | Write::Add(slot, _)) = self;
        slot
    }

    /// Whether it can give `atom`, which is about its slot, this value.
    pub fn can_make(self, atom: Comparison, value: bool) -> bool {
        match self {
            Write::Set(_, written) => atom.holds(written) == value,
            Write::Add(_, upward) => upward == value,
        }
    }
}
