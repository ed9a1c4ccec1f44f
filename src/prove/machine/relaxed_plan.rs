//! How an exploration came to a goal, as a list of errands. See Hoffmann and Nebel, "The FF planning system" (2001).

use super::program::{HELD, Machine, ROOM, Test, Write};
use super::relaxed::{Label, Relaxed, Source};
use super::sets::{Slot, Value, ValueSet};
use crate::model::Table;
use crate::prove::logic::Formula;
use crate::relaxation::Node;
use crate::rules::Phase;

/// What having to be reckless adds to the length of a plan.
const RECKLESSNESS: usize = 4;
const SHORT_WAIT: u32 = 12;

#[derive(Default)]
pub struct RelaxedPlan<'a> {
    pub length: usize,
    /// The gates that are needed for more than getting about.
    pub errands: Vec<Errand<'a>>,
    /// The items that getting about takes.
    pub equipment: Vec<Slot>,
}

#[derive(Clone)]
pub struct Errand<'a> {
    /// `None` if it is only to be in one of the rooms.
    pub gate: Option<usize>,
    /// Where it may be done. Empty if anywhere.
    pub rooms: Vec<Value>,
    /// What it is for. It need not be done once that holds.
    pub wish: Wish<'a>,
    /// The items that it needs in hand.
    pub tools: Vec<Slot>,
}

#[derive(Clone, Copy)]
pub enum Wish<'a> {
    Literal(Test, bool),
    Among(Slot, &'a ValueSet),
    /// Only that it is done.
    Done,
}

impl Wish<'_> {
    pub fn is_met(self, machine: &Machine, state: &[Value]) -> bool {
        match self {
            Self::Literal(test, positive) => machine.test(test, state) == positive,
            Self::Among(slot, set) => set.contains(state[slot] as usize),
            Self::Done => false,
        }
    }
}

/// What a condition comes down to.
#[derive(Default)]
struct Needs {
    leaves: Vec<Node>,
    rooms: Vec<Value>,
    /// The items that it finds lying about.
    found: Vec<Slot>,
    tools: Vec<Slot>,
}

impl Relaxed {
    /// How the last exploration, from `state`, came to `goals` and to the gates of `errands`, all of which it reached.
    pub fn plan<'a>(
        &self,
        machine: &Machine,
        state: &[Value],
        goals: &[Node],
        errands: Vec<Errand<'a>>,
    ) -> RelaxedPlan<'a> {
        let (plan, seen, listed) = (RelaxedPlan::default(), self.unmarked(), self.unmarked());
        let mut tracer = Tracer { relaxed: self, machine, state, plan, seen, listed, open: Vec::new() };
        for errand in errands {
            let rooms = errand.rooms.iter().map(|&room| (self.rooms[room as usize][1], None));
            tracer.open.extend(rooms.filter(|room| self.reaches(room.0)));
            match errand.gate {
                Some(gate) => tracer.use_gate(gate, Some((errand.wish, errand.rooms.first().copied())), None),
                None => tracer.plan.errands.push(errand),
            }
        }
        let needs = tracer.needs_of(goals);
        tracer.open.extend(needs.leaves.into_iter().map(|leaf| (leaf, None)));
        while let Some((node, wanted_in)) = tracer.open.pop() {
            if !std::mem::replace(&mut tracer.seen[node], true) {
                tracer.achieve(node, wanted_in);
            }
        }
        tracer.plan
    }

    /// The first way that the last exploration found to give `slot` one of the values of `set`.
    pub fn errand_for<'a>(
        &self,
        machine: &Machine,
        state: &[Value],
        slot: Slot,
        set: &'a ValueSet,
    ) -> Option<Errand<'a>> {
        let rooms = set.ones().map(|it| it as Value).filter(|&it| machine.places.is_room(it));
        // An event may leave an item in a room in which the player cannot stay.
        let time = |room: Value, at_rest: bool| self.explored.time(self.rooms[room as usize][usize::from(at_rest)]);
        let possible = rooms.filter_map(|it| Some((time(it, true).is_none(), time(it, slot == ROOM)?, it)));
        let room = possible.min().map(|it| it.2);
        let errand =
            |gate, room| Errand { gate, rooms: Vec::from_iter(room), wish: Wish::Among(slot, set), tools: Vec::new() };
        if slot == ROOM {
            return room.map(|room| errand(None, Some(room)));
        }
        let way = |&(gate, write): &(usize, Write)| {
            let room = match write {
                Write::Set(_, value) | Write::End(value) => set.contains(value as usize).then_some(None)?,
                Write::Add(_, amount) => {
                    set.ones().any(|it| (it as Value > state[slot]) == (amount > 0)).then_some(None)?
                }
                Write::Leave(_) => Some(room?),
            };
            Some((self.explored.time(self.gates[gate].node)?, gate, room))
        };
        self.writers[slot].iter().filter_map(way).min().map(|(_, gate, room)| errand(Some(gate), room))
    }
}

struct Tracer<'r, 'a> {
    relaxed: &'r Relaxed,
    machine: &'r Machine,
    state: &'r [Value],
    plan: RelaxedPlan<'a>,
    seen: Table<Node, bool>,
    /// The gates that have an errand.
    listed: Table<Node, bool>,
    /// Facts, each with the room in which it is wanted.
    open: Vec<(Node, Option<Value>)>,
}

impl<'a> Tracer<'_, 'a> {
    fn achieve(&mut self, node: Node, wanted_in: Option<Value>) {
        let (relaxed, labels) = (self.relaxed, &self.relaxed.graph.labels);
        let Some(supporter) = relaxed.explored.supporter(node) else {
            self.plan.length += if labels[node] == Label::Reckless { RECKLESSNESS } else { 0 };
            return;
        };
        match labels[node] {
            Label::Stays(room) => {
                let needs = self.needs_of(&[supporter]);
                let way_in = relaxed.explored.supporter(relaxed.rooms[room as usize][0]);
                let threshold =
                    way_in.and_then(|gate| relaxed.move_of(gate)).and_then(|made| self.machine.moves[made].room);
                self.plan.equipment.extend(needs.tools);
                self.open.extend(needs.leaves.into_iter().map(|leaf| (leaf, threshold)));
            }
            Label::Literal(test, positive) => {
                // The relaxation takes one step of a counter to go all the way, but a plan had better count on every one.
                let is_far = match test {
                    Test::AtLeast(slot, bound) if positive => self.state[slot] + 1 < bound,
                    Test::AtLeast(slot, bound) => self.state[slot] > bound,
                    _ => false,
                };
                let is_sum = is_far && matches!(labels[supporter], Label::Gate(_));
                let inputs = if is_sum { relaxed.graph.inputs(node) } else { std::slice::from_ref(&supporter) };
                for &input in inputs.iter().filter(|&&input| relaxed.reaches(input)) {
                    self.write(input, Wish::Literal(test, positive), wanted_in.filter(|_| !positive));
                }
            }
            _ => self.write(supporter, Wish::Done, wanted_in),
        }
    }

    /// Follows a chain of facts back to the gate that made the first. What is given up is kept until `latest`.
    fn write(&mut self, mut node: Node, wish: Wish<'a>, latest: Option<Value>) {
        let (relaxed, mut room) = (self.relaxed, None);
        loop {
            node = match (relaxed.graph.labels[node], relaxed.graph.inputs(node)) {
                (Label::Gate(gate), _) => {
                    let is_walk =
                        matches!(wish, Wish::Literal(Test::Is(ROOM, _), true)) && relaxed.move_of(node).is_some();
                    return self.use_gate(gate, (!is_walk).then_some((wish, room)), latest);
                }
                (Label::All, &[left, there])
                    if let Label::Literal(Test::Is(_, value), _) = relaxed.graph.labels[there] =>
                {
                    room = Some(value);
                    self.open.extend(Some((relaxed.rooms[value as usize][1], None)).filter(|it| relaxed.reaches(it.0)));
                    left
                }
                _ if let Some(supporter) = relaxed.explored.supporter(node) => supporter,
                _ => return,
            }
        }
    }

    fn use_gate(&mut self, gate: usize, purpose: Option<(Wish<'a>, Option<Value>)>, latest: Option<Value>) {
        let (relaxed, node) = (self.relaxed, self.relaxed.gates[gate].node);
        let is_new = !std::mem::replace(&mut self.seen[node], true);
        if !is_new && (purpose.is_none() || self.listed[node]) {
            return;
        }
        let mut needs = self.needs_of(relaxed.graph.inputs(node));
        if purpose.is_some_and(|(wish, _)| self.comes_with_time(gate, wish)) {
            return self.open.extend(needs.leaves.into_iter().map(|leaf| (leaf, latest)));
        }
        let place = purpose.and_then(|it| it.1);
        if needs.rooms.len() + usize::from(place.is_some()) > 1 {
            // The relaxation is in all the rooms at once, but a player has to bring the things together.
            for slot in needs.found {
                let held = relaxed.facts.get(&(Test::Is(slot, HELD), true));
                if let Some(&held) = held.filter(|&&it| relaxed.reaches(it)) {
                    needs.leaves.push(held);
                    needs.tools.push(slot);
                }
            }
        }
        self.plan.length += usize::from(is_new);
        let wanted_in = place.or(needs.rooms.first().copied()).or(latest);
        self.open.extend(needs.leaves.into_iter().map(|leaf| (leaf, wanted_in)));
        let Some((wish, _)) = purpose else { return self.plan.equipment.extend(needs.tools) };
        self.listed[node] = true;
        let rooms = if place.is_some() || needs.rooms.is_empty() { Vec::from_iter(wanted_in) } else { needs.rooms };
        self.plan.errands.push(Errand { gate: Some(gate), rooms, wish, tools: needs.tools });
    }

    /// Whether `gate` is an event that only timers set off, and that a short wait at the right place will do for.
    fn comes_with_time(&self, gate: usize, wish: Wish<'_>) -> bool {
        let (machine, gate) = (self.machine, &self.relaxed.gates[gate]);
        let is_soon = match wish {
            Wish::Literal(Test::AtLeast(slot, bound), _) => self.state[slot].abs_diff(bound) < SHORT_WAIT,
            Wish::Literal(test, _) => machine.slots[test.slot()].is_ticking,
            Wish::Among(..) | Wish::Done => false,
        };
        let is_timer =
            |&when: &Formula| machine.logic.literals(when).iter().all(|it| machine.slots[it.0.slot()].is_ticking);
        is_soon
            && matches!(gate.source, Source::Trigger(it) if machine.triggers[it].phase == Phase::EveryMove)
            && gate.conditions.iter().all(is_timer)
    }

    fn needs_of(&self, nodes: &[Node]) -> Needs {
        let (relaxed, mut needs, mut open) = (self.relaxed, Needs::default(), nodes.to_vec());
        while let Some(node) = open.pop() {
            match relaxed.graph.labels[node] {
                Label::All | Label::Gate(_) => open.extend(relaxed.graph.inputs(node)),
                label @ (Label::Any | Label::Here(_)) => {
                    needs.found.extend(if let Label::Here(slot) = label { Some(slot) } else { None });
                    open.extend(relaxed.explored.supporter(node));
                }
                label => {
                    match label {
                        Label::Stays(room) | Label::Literal(Test::Is(ROOM, room), true)
                            if !needs.rooms.contains(&room) =>
                        {
                            needs.rooms.push(room);
                        }
                        Label::Literal(Test::Is(slot, HELD), true) if self.machine.slots[slot].item().is_some() => {
                            needs.tools.push(slot);
                        }
                        _ => {}
                    }
                    needs.leaves.push(node);
                }
            }
        }
        needs
    }
}
