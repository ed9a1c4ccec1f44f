//! A task, and the rules' conditions and operations as its formulas.

use std::rc::Rc;

use super::branch::{Branch, FAILED, Goal, Op, SUCCEEDED, Trigger};
use super::careless::Careless;
use crate::engine::{State, View};
use crate::model::{self, Atom, Binding, EndingId, Id, Outcome, RoomId, Table, Thing, Var, World};
use crate::prove::logic::{FALSE, Formula, Logic, TRUE};
use crate::rules::derived::{self, Judge};
use crate::rules::{Changes, Phase};

#[derive(Clone)]
pub struct Task<'a> {
    pub world: &'a World,
    pub changes: Rc<Changes<'a>>,
    pub goal: Goal,
    /// Atoms about items stay whole here, so that it is plain in which direction each is read.
    pub logic: Logic<Atom>,
    pub branches: Vec<Branch>,
    /// In the order in which they are tried after a move.
    pub triggers: Vec<Trigger>,
    /// For each room, when it is dark.
    pub darkness: Table<RoomId, Formula>,
    pub careless: Rc<Careless>,
    /// False if there are so many careless moves that the `put`s among them were left out.
    pub lists_every_move: bool,
    /// For the action that is being lowered.
    pub(super) binding: Binding,
}

/// A variable's value as a task counts it, in a game that goes on and has met no known dead end.
pub fn value_of(world: &World, state: &State, var: Var) -> i32 {
    let is_own = matches!(var, Var::Flag(flag) if flag.index() >= world.flags.len());
    if var == Var::Ending || is_own { 0 } else { state.get(var) }
}

impl Judge for Task<'_> {
    type Truth = Formula;

    fn atom(&mut self, atom: Atom) -> Formula {
        match atom {
            Atom::Present(Thing::Door(door)) => derived::door_is_present(self.world, self, door),
            Atom::Inside(item, holder) if item == holder || self.world.items[holder].container.is_none() => {
                Formula::constant(item == holder)
            }
            Atom::AtLeast(_, i32::MIN) => TRUE,
            Atom::Compound(asked) => derived::compound(self.world, self, asked),
            _ => self.logic.atom(atom),
        }
    }

    fn sum(&mut self, parts: Vec<(Formula, u32)>, least: u64) -> Formula {
        self.logic.sum(parts, least)
    }

    fn binding(&self) -> Binding {
        self.binding
    }

    fn all<T>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        mut judge: impl FnMut(&mut Self, T) -> Formula,
    ) -> Formula {
        let parts: Vec<_> = parts.into_iter().map(|part| judge(self, part)).collect();
        self.logic.and(parts)
    }
}

impl Task<'_> {
    /// Whether a move that ends the game can still be worth making, for the room or the item that it reaches.
    pub fn losing_can_succeed(&self) -> bool {
        matches!(self.goal, Goal::Room(_) | Goal::Item(_) | Goal::Survey)
    }

    pub fn only_loses(&self, branch: &Branch) -> bool {
        let ends = |op: &&Op| Op::any(std::slice::from_ref(op), |op| matches!(op, Op::End(_)));
        !self.losing_can_succeed() && matches!(branch.body.iter().find(ends), Some(&Op::End(FAILED)))
    }

    pub fn has_every_move_trigger(&self) -> bool {
        self.triggers.iter().any(|trigger| trigger.phase == Phase::EveryMove)
    }

    /// Whether no event is due that this task takes never to be due between moves. Only a debugger can make one so.
    pub fn is_quiet(&self, state: &State) -> bool {
        let mut quiet = self.triggers.iter().filter(|trigger| trigger.phase == Phase::FirstRound);
        quiet.all(|trigger| !View::new(self.world, state).all_hold(trigger.site.conditions(self.world)))
    }

    pub(super) fn ops<'o>(&mut self, ops: impl IntoIterator<Item = &'o model::Op>) -> Vec<Op> {
        let mut lowered = Vec::new();
        for op in ops {
            match *op {
                model::Op::Set(var, value) => lowered.push(Op::Set(var, self.world.clamp(var, value))),
                model::Op::Add(var, amount) => lowered.push(Op::Add(var, amount)),
                model::Op::Leave(item) => lowered.push(Op::Leave(item)),
                model::Op::Consume(ref items) => {
                    lowered.push(Op::Consume(items.iter().map(|(when, item)| (self.condition(when), *item)).collect()));
                }
                model::Op::If(ref when, ref then, ref otherwise) => match self.condition(when) {
                    TRUE => lowered.extend(self.ops(then)),
                    FALSE => lowered.extend(self.ops(otherwise)),
                    when => lowered.push(Op::If(when, self.ops(then), self.ops(otherwise))),
                },
                model::Op::Sweep(sweep) => lowered.extend(self.ops(&self.world.ops_of(sweep, self.binding))),
                model::Op::End(ending) => lowered.push(Op::End(self.status_of(ending))),
            }
        }
        lowered
    }

    pub(super) fn status_of(&self, ending: EndingId) -> i32 {
        let succeeds = match self.goal {
            Goal::Win | Goal::ExactWin | Goal::Bypass(_) => self.world.endings[ending].outcome == Outcome::Win,
            Goal::Ending(wanted) => wanted == ending,
            Goal::Room(_) | Goal::Item(_) | Goal::Survey => false,
        };
        if succeeds { SUCCEEDED } else { FAILED }
    }
}
