//! A complete search over sets of states at once. It suits small games in which everything bears on everything else:
//! a carrying limit, a lamp that burns down, or a dozen items that may each lie in any room.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::diagram::{ALL, Diagrams, Direction, EMPTY, Relation, Set};
use super::{ENOUGH_DEAD_ENDS, Question, Trail};
use crate::model::Var;
use crate::prove::budget::{Halt, Meter, Search, attempt};
use crate::prove::logic::{Formula, Node};
use crate::prove::lower::{Comparison, Model, ROOM, STATUS, Slot, Step, distinct};
use crate::prove::task::{FAILED, PLAYING, SUCCEEDED};

/// Larger models are beyond this method, and would recurse too deeply.
const MOST_BITS: usize = 700;
/// A counter's arithmetic is spelled out value by value.
const MOST_VALUES: u32 = 5000;

pub fn search(model: &Model, start: &[i32], question: Question, meter: &Meter<'_>) -> Search<Vec<Trail>> {
    let mut game = Encoding::new(model, meter)?;
    let steps = (0..model.transitions.len()).map(|index| game.relation(index)).collect::<Search<Vec<_>>>()?;
    let relations = game.merged(&steps)?;
    let first = start.iter().enumerate().try_fold(ALL, |set, (slot, &value)| game.with(set, slot, value))?;
    let reachable = game.sets.closure(first, ALL, &relations, Direction::Forward)?;
    let won = game.with(reachable, STATUS, SUCCEEDED)?;
    let mut history = History { sets: vec![first], relations: &relations, steps: &steps };
    if question == Question::Success {
        return if won == EMPTY { Ok(Vec::new()) } else { Ok(vec![history.trail_into(won, &mut game)?]) };
    }

    let winnable = game.sets.closure(won, reachable, &relations, Direction::Backward)?;
    let mut open = game.with(reachable, STATUS, PLAYING)?;
    if let Some(slot) = model.excuse {
        open = game.with(open, slot, 0)?;
    }
    let dead = game.sets.without(open, winnable)?;
    if dead == EMPTY {
        return Ok(Vec::new());
    }
    let mut trails = vec![history.trail_into(dead, &mut game)?];
    let mut blamed = Vec::from_iter(trails[0].last().map(|&last| model.transitions[last].branch));
    attempt(steps.iter().enumerate().try_for_each(|(index, step)| {
        let branch = model.transitions[index].branch;
        if trails.len() < ENOUGH_DEAD_ENDS && !blamed.contains(&branch) {
            let before = game.sets.image(dead, step, Direction::Backward)?;
            let brink = game.sets.and(before, winnable)?;
            if brink != EMPTY {
                trails.push([history.trail_into(brink, &mut game)?, vec![index]].concat());
                blamed.push(branch);
            }
        }
        Ok(())
    }))?;
    Ok(trails)
}

/// Ever larger sets of reachable states, each one step on from the last. A closure forgets how it got anywhere.
struct History<'a> {
    sets: Vec<Set>,
    relations: &'a [Relation],
    steps: &'a [Relation],
}

impl History<'_> {
    /// `target` holds a reachable state.
    fn trail_into(&mut self, target: Set, game: &mut Encoding<'_>) -> Search<Trail> {
        let sets = &mut game.sets;
        let mut known = self.sets[self.sets.len() - 1];
        while sets.and(known, target)? == EMPTY {
            let count = self.sets.len();
            for relation in self.relations.iter().rev() {
                let image = sets.image(known, relation, Direction::Forward)?;
                let grown = sets.or(known, image)?;
                self.sets.extend((std::mem::replace(&mut known, grown) != grown).then_some(grown));
            }
            if self.sets.len() == count {
                return Err(Halt::Unable);
            }
        }
        let (mut goal, mut trail) = (target, Vec::new());
        loop {
            let (mut low, mut high) = (0, self.sets.len() - 1);
            while low < high {
                let middle = low.midpoint(high);
                if sets.and(self.sets[middle], goal)? == EMPTY { low = middle + 1 } else { high = middle }
            }
            let Some(earlier) = low.checked_sub(1).map(|earlier| self.sets[earlier]) else { break };
            let candidates = sets.and(self.sets[low], goal)?;
            let state = sets.pick(candidates, game.bits)?;
            let mut steps = self.steps.iter().enumerate();
            goal = EMPTY;
            while goal == EMPTY {
                let (index, step) = steps.next().ok_or(Halt::Unable)?;
                let before = sets.image(state, step, Direction::Backward)?;
                goal = sets.and(before, earlier)?;
                trail.extend((goal != EMPTY).then_some(index));
            }
        }
        trail.reverse();
        Ok(trail)
    }
}

/// The slots that a transition has written so far, each as its bits in terms of the state before.
type Written = BTreeMap<Slot, Vec<Set>>;

struct Encoding<'a> {
    model: &'a Model,
    sets: Diagrams<'a>,
    /// For each slot, its values. A value is held as its position here, with the high bit first.
    domains: Vec<Vec<i32>>,
    first_bits: Vec<u32>,
    bits: u32,
    frames: FxHashMap<Vec<Slot>, u32>,
    /// Formulas over the state before a transition.
    unwritten: FxHashMap<Formula, Set>,
}

impl<'a> Encoding<'a> {
    fn new(model: &'a Model, meter: &'a Meter<'a>) -> Search<Self> {
        let domain = |(slot, &var): (Slot, &Var)| match (var, model.values.bounds(var)) {
            _ if slot == STATUS => Ok(vec![PLAYING, SUCCEEDED, FAILED]),
            (Var::Counter(_), (least, most)) if most.abs_diff(least) > MOST_VALUES => Err(Halt::Unable),
            (Var::Counter(_), (least, most)) => Ok((least..=most).collect()),
            _ => Ok(model.values.of(var).to_vec()),
        };
        let domains = model.vars.iter().enumerate().map(domain).collect::<Search<Vec<_>>>()?;
        if domains.iter().map(|domain| width(domain) as usize).sum::<usize>() > MOST_BITS {
            return Err(Halt::Unable);
        }
        let (mut first_bits, mut bits) = (vec![0; domains.len()], 0);
        for slot in super::ordering::top_down(model) {
            first_bits[slot] = bits;
            bits += width(&domains[slot]);
        }
        let (frames, unwritten) = Default::default();
        Ok(Self { model, sets: Diagrams::new(meter), domains, first_bits, bits, frames, unwritten })
    }

    /// The states of `set` in which `slot` has `value`.
    fn with(&mut self, set: Set, slot: Slot, value: i32) -> Search<Set> {
        let matching = self.atom(Comparison::Is(slot, value), &Written::new())?;
        self.sets.and(set, matching)
    }

    fn relation(&mut self, index: usize) -> Search<Relation> {
        let transition = &self.model.transitions[index];
        let guard = self.formula(transition.guard, &Written::new(), &mut FxHashMap::default())?;
        let mut set = self.with(guard, STATUS, PLAYING)?;
        if let Some(room) = transition.room {
            set = self.with(set, ROOM, room as i32)?;
        }
        let mut slots = Written::new();
        self.run(&transition.body, &mut slots)?;
        let mut written = Vec::new();
        for (&slot, values) in &slots {
            for (bit, &value) in (self.first_bits[slot]..).zip(values) {
                let (set_after, clear_after) =
                    (self.sets.variable(2 * bit + 1, true)?, self.sets.variable(2 * bit + 1, false)?);
                let after = self.sets.choose(value, set_after, clear_after)?;
                set = self.sets.and(set, after)?;
                written.resize(written.len().max(bit as usize + 1), false);
                written[bit as usize] = true;
            }
        }
        let first_written = written.iter().position(|&it| it).map_or(self.bits, |it| it as u32);
        let next_frame = self.frames.len() as u32;
        let frame = *self.frames.entry(slots.into_keys().collect()).or_insert(next_frame);
        Ok(Relation { set, written, first_written, frame })
    }

    /// One relation for the steps that start at the same bit and write the same slots, sorted by that bit.
    fn merged(&mut self, steps: &[Relation]) -> Search<Vec<Relation>> {
        let mut merged = BTreeMap::new();
        for step in steps.iter().filter(|step| step.set != EMPTY) {
            let group = merged.entry((self.sets.top_of(step), step.frame)).or_insert_with(|| step.clone());
            group.set = self.sets.or(group.set, step.set)?;
        }
        let mut merged: Vec<_> = merged.into_values().collect();
        merged.sort_by_key(|relation| self.sets.top_of(relation));
        Ok(merged)
    }

    fn run(&mut self, steps: &[Step], written: &mut Written) -> Search<()> {
        for step in steps {
            match *step {
                Step::Set(slot, value) => _ = written.insert(slot, self.constant(slot, value)),
                Step::End(status) => {
                    let is_first = self.atom(Comparison::Is(STATUS, PLAYING), written)?;
                    self.set_if(is_first, STATUS, status, written)?;
                }
                Step::Add { slot, amount, least, most } => {
                    let (low, high) = self.model.values.bounds(self.model.vars[slot]);
                    let is = |value| self.atom(Comparison::Is(slot, value), written);
                    for (when, value) in (low..=high).map(is).collect::<Search<Vec<_>>>()?.into_iter().zip(low..=high) {
                        self.set_if(when, slot, value.saturating_add(amount).clamp(least, most), written)?;
                    }
                }
                Step::Cases(ref cases) => {
                    let judge = |case: &(Formula, _, _)| self.formula(case.0, written, &mut FxHashMap::default());
                    let conditions: Vec<_> = cases.iter().map(judge).collect::<Search<_>>()?;
                    for (when, &(_, slot, value)) in conditions.into_iter().zip(cases) {
                        self.set_if(when, slot, value, written)?;
                    }
                }
                Step::If { when, ref then, ref otherwise, .. } => {
                    let when = self.formula(when, written, &mut FxHashMap::default())?;
                    let mut if_so = written.clone();
                    self.run(if when == EMPTY { &[] } else { then }, &mut if_so)?;
                    self.run(if when == ALL { &[] } else { otherwise }, written)?;
                    for slot in distinct(if_so.keys().chain(written.keys()).copied()) {
                        let then = self.value(slot, &if_so)?;
                        self.write_if(when, slot, &then, written)?;
                    }
                }
                // Each round that changes anything uses up one of its steps.
                Step::Repeat(ref round) => {
                    for _ in 0..round.len() {
                        let before = written.clone();
                        self.run(round, written)?;
                        if *written == before {
                            break;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn set_if(&mut self, when: Set, slot: Slot, value: i32, written: &mut Written) -> Search<()> {
        self.write_if(when, slot, &self.constant(slot, value), written)
    }

    fn write_if(&mut self, when: Set, slot: Slot, then: &[Set], written: &mut Written) -> Search<()> {
        let bits = then.iter().zip(self.value(slot, written)?).map(|(&new, old)| self.sets.choose(when, new, old));
        written.insert(slot, bits.collect::<Search<_>>()?);
        Ok(())
    }

    /// A value outside the domain is only ever written in states that cannot be reached, so any bits will do for it.
    fn constant(&self, slot: Slot, value: i32) -> Vec<Set> {
        let position = self.domains[slot].binary_search(&value).unwrap_or_default();
        (0..width(&self.domains[slot])).rev().map(|bit| if position >> bit & 1 == 1 { ALL } else { EMPTY }).collect()
    }

    fn value(&mut self, slot: Slot, written: &Written) -> Search<Vec<Set>> {
        let bits = (self.first_bits[slot]..).take(width(&self.domains[slot]) as usize);
        written.get(&slot).cloned().map_or_else(|| bits.map(|bit| self.sets.variable(2 * bit, true)).collect(), Ok)
    }

    fn atom(&mut self, atom: Comparison, written: &Written) -> Search<Set> {
        let (slot, bound) = (atom.slot(), atom.value());
        if self.domains[slot].binary_search(&bound).is_err() {
            return Ok(if atom.holds(self.domains[slot][0]) { ALL } else { EMPTY });
        }
        let mut bits = self.value(slot, written)?.into_iter().zip(self.constant(slot, bound)).rev();
        bits.try_fold(ALL, |rest, (bit, wanted)| match (wanted, atom) {
            (ALL, _) => self.sets.and(bit, rest),
            (_, Comparison::Is(..)) => self.sets.without(rest, bit),
            (_, Comparison::AtLeast(..)) => self.sets.or(bit, rest),
        })
    }

    fn formula(&mut self, formula: Formula, written: &Written, known: &mut FxHashMap<Formula, Set>) -> Search<Set> {
        if let Some(&set) = (if written.is_empty() { &self.unwritten } else { &*known }).get(&formula) {
            return Ok(set);
        }
        let set = match self.model.logic.node(formula) {
            _ if formula.is_negated() => {
                let opposite = self.formula(!formula, written, known)?;
                self.sets.without(ALL, opposite)?
            }
            Node::Atom(atom) => self.atom(*atom, written)?,
            Node::And(parts) => parts.iter().try_fold(ALL, |all, &part| {
                let part = self.formula(part, written, known)?;
                self.sets.and(all, part)
            })?,
        };
        (if written.is_empty() { &mut self.unwritten } else { known }).insert(formula, set);
        Ok(set)
    }
}

fn width(domain: &[i32]) -> u32 {
    usize::BITS - (domain.len() - 1).leading_zeros()
}
