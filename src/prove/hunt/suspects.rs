//! The moves that may do harm.

use crate::model::Var;
use crate::prove::machine::{Gate, Machine, NOWHERE, ROOM, Root, Source, Stages, Test, Value, Write};
use crate::prove::plan::Planner;
use crate::sorting::Sorting;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suspicion {
    /// It cannot be undone, and the win does without it.
    Needless,
    /// It is a walk that has no plain way back.
    OneWay,
    /// It cannot be undone, and may come too soon.
    Early,
}

/// Gates of the planner's relaxation, the likeliest first.
pub fn suspects(planner: &Planner, stages: &Stages, start: &[Value], win: &[usize]) -> Vec<(Suspicion, usize)> {
    let (machine, routes) = (&*planner.machine, &planner.ways.routes);
    let mut is_in_win = vec![false; machine.moves.len()];
    win.iter().for_each(|&made| is_in_win[made] = true);
    let takes_away = |&write: &Write| {
        let is_record = matches!(machine.slots[write.slot()].var, Var::Room | Var::Visited(_) | Var::Fired(_));
        !is_record && stages.advances(machine, write, start)
    };
    let suspicion = |gate: &Gate| {
        let made = if let Source::Move(made) = gate.source { Some(made) } else { None };
        let from = made.and_then(|made| machine.moves[made].room);
        let is_plain = |to: Value| {
            let mut backs = routes.walks[to as usize].iter().filter(|back| Some(back.to) == from);
            let ours = besides_room(machine, gate);
            let is_implied = |back: &Gate| {
                besides_room(machine, back).iter().all(|it| ours.contains(it) && is_lasting(machine, it.0))
            };
            backs.any(|back| is_implied(&planner.relaxed.gates[back.gate]))
        };
        match gate.writes.iter().rfind(|write| write.slot() == ROOM) {
            _ if gate.writes.iter().any(|write| matches!(write, Write::End(_))) => None,
            Some(&Write::Set(_, to)) if !is_plain(to) => Some(Suspicion::OneWay),
            _ if !gate.writes.iter().any(takes_away) => None,
            _ => Some(if made.is_some_and(|made| !is_in_win[made]) { Suspicion::Needless } else { Suspicion::Early }),
        }
    };
    let gates = planner.relaxed.gates.iter().enumerate();
    let mut suspects: Vec<_> = gates.filter_map(|(number, gate)| Some((suspicion(gate)?, number))).collect();
    let is_final = |gate: &Gate| match (gate.source, gate.writes.iter().rfind(|write| write.slot() == ROOM)) {
        (Source::Move(made), Some(&Write::Set(_, to))) => {
            machine.moves[made].room.is_some_and(|from| routes.is_one_way(from, to))
        }
        _ => false,
    };
    suspects.order_by_key(|&(suspicion, gate)| {
        let gate = &planner.relaxed.gates[gate];
        let only_destroys = gate
            .writes
            .iter()
            .all(|&it| matches!(it, Write::Set(slot, NOWHERE) if machine.slots[slot].item().is_some()));
        (!only_destroys && !is_final(gate), suspicion)
    });
    suspects
}

/// The rooms in which `gate` is likeliest to be open in `state`.
pub fn likely_rooms(machine: &Machine, gate: &Gate, tests: &[(Test, bool)], state: &[Value]) -> Vec<Value> {
    if let Source::Move(made) = gate.source
        && let Some(room) = machine.moves[made].room
    {
        return vec![room];
    }
    let named = tests.iter().flat_map(|&(test, positive)| match test {
        Test::Is(ROOM, room) if positive => vec![room],
        Test::Among(ROOM, set) if positive => machine.sets[set].ones().take(8).map(|it| it as Value).collect(),
        Test::Within(slot, Root::Here, _) if positive => Vec::from_iter(machine.room_of(slot, state)),
        _ => Vec::new(),
    });
    [state[ROOM]].into_iter().chain(named).collect()
}

fn besides_room(machine: &Machine, gate: &Gate) -> Vec<(Test, bool)> {
    let tests = gate.conditions.iter().flat_map(|&when| machine.logic.literals(when));
    tests.filter(|(test, _)| test.slot() != ROOM).collect()
}

/// Whether nothing that the player leaves behind, and no timer, can change it.
fn is_lasting(machine: &Machine, test: Test) -> bool {
    let variable = &machine.slots[test.slot()];
    variable.item().is_none() && !variable.is_ticking && !variable.is_counter()
}
