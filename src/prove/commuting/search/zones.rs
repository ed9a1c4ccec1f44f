//! Taking the walking out of a model.
//!
//! A walk is benign if it does nothing else, its guard can never turn false, and walks of that kind lead back, using
//! only facts that must hold by then. The rooms that benign walks lead to are as good as one: the player's zone.

use rustc_hash::FxHashMap;

use super::Passages;
use crate::graphs::reachable;
use crate::model::Var;
use crate::prove::budget::{Meter, Search};
use crate::prove::commuting::lower::{Comparison, Model, ROOM, STATUS, Step, Transition, Write};
use crate::prove::logic::{FALSE, Formula, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A benign walk.
    Walk,
    /// It leaves the player in the same zone, or ends the game.
    Action,
    /// It may leave the player in another zone.
    Risky,
}

pub struct Zones {
    pub roles: Vec<Role>,
    /// The transitions that only move the player, and whose guards never turn false.
    pub is_quiet: Vec<bool>,
    /// For each transition that was added to the model, the one that it is a case of.
    pub twins: Vec<usize>,
    /// For each room, the guard and the end of each benign walk.
    walks: Vec<Vec<(Formula, usize)>>,
}

impl Zones {
    /// Also adds to `model` the plain walk that a walk with effects becomes once those have happened. A walk
    /// into a stand-in is benign, since the player does not really go there.
    pub fn new(model: &mut Model, start: &[i32], is_stand_in: &[bool], meter: &Meter<'_>) -> Search<Self> {
        let mut twins = Vec::new();
        for index in 0..model.transitions.len() {
            if let Some(twin) = quiet_twin(model, index) {
                model.in_room[twin.room.unwrap_or_default()].push(model.transitions.len());
                model.transitions.push(twin);
                twins.push(index);
            }
        }
        let is_quiet = |it: &Transition| it.only_moves_player() && model.is_stable(it.guard);
        let is_quiet: Vec<bool> = model.transitions.iter().map(is_quiet).collect();
        let (mut facts, mut passages) = (Facts::default(), Passages::new(model.in_room.len()));
        for (transition, _) in model.transitions.iter().zip(&is_quiet).filter(|(_, quiet)| **quiet) {
            let needs = model.logic.conjuncts(&transition.guard).iter().map(|&it| facts.number(model, it)).collect();
            let (from, to) = transition.ends().unwrap_or_default();
            passages.walks[from].push((to, needs));
        }
        for transition in &model.transitions {
            for write in Step::writes(&transition.body) {
                if let (Some(from), Write::Set(ROOM, to)) = (transition.room, write) {
                    passages.entries[from].push((to as usize, facts.after(model, transition)));
                }
            }
        }
        let mut first = vec![false; facts.numbers.len()];
        facts.numbers.iter().for_each(|(&fact, &number)| first[number] = model.holds(fact, start));
        passages.find_certainties(start[ROOM] as usize, &first, meter)?;

        let mut walks = vec![Vec::new(); model.in_room.len()];
        let mut roles = Vec::new();
        for (index, transition) in model.transitions.iter().enumerate() {
            let role = match transition.ends() {
                _ if !Step::can_move_player(&transition.body) || transition.certain_end().is_some() => Role::Action,
                Some((from, to)) => {
                    let after = facts.after(model, transition);
                    match is_stand_in.get(to) == Some(&true) || passages.lead(to, from, from, &after, meter)? {
                        true if is_quiet[index] => {
                            walks[from].push((transition.guard, to));
                            Role::Walk
                        }
                        true if passages.lead(from, to, from, &after, meter)? => Role::Action,
                        _ => Role::Risky,
                    }
                }
                _ => Role::Risky,
            };
            roles.push(role);
        }
        Ok(Self { roles, is_quiet, twins, walks })
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&it| self.roles[it] == role)
    }

    /// The rooms that benign walks lead to from those marked, whatever their guards.
    pub fn ever_joined_to(&self, rooms: &[bool]) -> Vec<bool> {
        let marked = Vec::from_iter((0..rooms.len()).filter(|&it| rooms[it]));
        reachable(rooms.len(), marked, |room| self.walks[room].iter().map(|&(_, to)| to))
    }

    pub fn has_walk(&self, from: usize, to: usize) -> bool {
        self.walks[from].iter().any(|walk| walk.1 == to)
    }

    /// Marks the rooms of the zone that a player has who comes in by `entrance`, and returns how many there are.
    pub fn mark(&self, model: &Model, entrance: usize, state: &[i32], zone: &mut [bool]) -> usize {
        zone.fill(false);
        zone[entrance] = true;
        let (mut open, mut size) = (vec![entrance], 0);
        while let Some(room) = open.pop() {
            size += 1;
            for &(guard, to) in &self.walks[room] {
                if !zone[to] && model.holds(guard, state) {
                    zone[to] = true;
                    open.push(to);
                }
            }
        }
        size
    }
}

/// The case of a walk in which its door is already open, its flags are set and its events have fired.
fn quiet_twin(model: &mut Model, index: usize) -> Option<Transition> {
    let transition = model.transitions[index].clone();
    let to = transition.destination().filter(|_| transition.body.len() > 1)?;
    let mut parts = vec![transition.guard];
    let rounds = transition.body.iter().flat_map(|step| match step {
        Step::Repeat(round) => round,
        step => std::slice::from_ref(step),
    });
    for step in rounds {
        match *step {
            Step::Set(ROOM, _) => {}
            Step::Set(slot, value) if slot != STATUS => parts.push(match model.vars[slot] {
                Var::Counter(_) => return None,
                Var::Place(_) => model.logic.atom(Comparison::Is(slot, value)),
                _ => model.logic.atom(Comparison::Is(slot, 1)).signed(value == 1),
            }),
            // It was not due before the walk, and nothing that it reads has changed.
            Step::If { trigger: Some(trigger), .. } if model.is_lasting[trigger] => {}
            _ => parts.push(own_guard(model, step)?),
        }
    }
    let guard = model.logic.and(parts);
    let guard = model.logic.tighten(guard);
    let body = vec![Step::Set(ROOM, to as i32)];
    (guard != FALSE && model.is_stable(guard)).then_some(Transition { guard, body, ..transition })
}

/// For a step that happens only once, the formula that says that it has.
fn own_guard(model: &Model, step: &Step) -> Option<Formula> {
    let Step::If { when, then, trigger: Some(_), .. } = step else { return None };
    let &Step::Set(slot, 1) = then.first()? else { return None };
    let is_unset =
        |part: &&Formula| part.is_negated() && *model.logic.node(**part) == Node::Atom(Comparison::Is(slot, 1));
    model.logic.conjuncts(when).iter().find(is_unset).map(|&unset| !unset)
}

/// The conjuncts of the guards of the transitions in `is_quiet`, numbered. Each stays true once it is.
#[derive(Default)]
struct Facts {
    numbers: FxHashMap<Formula, usize>,
    /// The facts that are one literal, by its slot.
    literals: FxHashMap<usize, Vec<(Comparison, bool, usize)>>,
}

impl Facts {
    fn number(&mut self, model: &Model, fact: Formula) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(fact).or_insert_with(|| {
            if let Node::Atom(atom) = *model.logic.node(fact) {
                self.literals.entry(atom.slot()).or_default().push((atom, !fact.is_negated(), next));
            }
            next
        })
    }

    /// The facts that are sure to hold after `transition`.
    fn after(&self, model: &Model, transition: &Transition) -> Vec<usize> {
        let stated = model.logic.conjuncts(&transition.guard).iter();
        let mut facts: Vec<_> = stated.filter_map(|it| self.numbers.get(it)).copied().collect();
        for step in &transition.body {
            match *step {
                Step::Set(slot, value) => {
                    let literals = self.literals.get(&slot).into_iter().flatten();
                    facts.extend(literals.filter(|(atom, positive, _)| atom.holds(value) == *positive).map(|it| it.2));
                }
                Step::If { when, .. } if own_guard(model, step) == Some(!when) => {
                    facts.extend(self.numbers.get(&!when))
                }
                _ => {}
            }
        }
        facts
    }
}
