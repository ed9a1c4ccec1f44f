//! The rooms in which the player cannot have been since some moment, when they stood by a door.

use crate::graphs::reachable;
use crate::prove::machine::{Cube, Machine, ROOM, Slot, Value, ValueSet, set_of};

pub struct Way {
    pub from: usize,
    pub to: usize,
    /// Values with which it cannot have been taken since that moment.
    pub bars: Cube,
    /// Items that only the player moves, each with the rooms in which it cannot lie while the way is taken. One that
    /// lies where the player has not been has lain there all along.
    pub gear: Cube,
}

/// In any state of the cube the player has not been in the `unvisited` rooms, if the door is in none that is `doorless`.
pub struct Alibi {
    pub cube: Cube,
    pub unvisited: ValueSet,
    pub doorless: ValueSet,
}

/// It rules rooms out in rounds. In even ones no way leads from them to the player, and in odd ones none leads to them
/// from the door.
pub struct Past<'a> {
    ways: &'a [Way],
    machine: &'a Machine,
    state: &'a [Value],
    /// For each room, the round that ruled it out.
    rounds: Vec<usize>,
}

const NEVER: usize = usize::MAX;

impl<'a> Past<'a> {
    pub fn new(ways: &'a [Way], machine: &'a Machine, state: &'a [Value]) -> Self {
        Self { ways, machine, state, rounds: vec![NEVER; machine.places.size()] }
    }

    /// Why the player has not been in any room of one of the `claims`, if that can be shown.
    pub fn alibi(mut self, door: &[usize], claims: &[Vec<usize>]) -> Option<Alibi> {
        for round in 0.. {
            let is_possible = if round % 2 == 0 { self.rooms_behind() } else { self.rooms_after(door.to_vec(), round) };
            let new =
                Vec::from_iter((0..is_possible.len()).filter(|&room| !is_possible[room] && self.rounds[room] == NEVER));
            new.iter().for_each(|&room| self.rounds[room] = round);
            if let Some(rooms) = claims.iter().find(|rooms| rooms.iter().all(|&room| !is_possible[room])) {
                return self.reason(rooms.clone(), round);
            } else if new.is_empty() && round > 0 {
                break;
            }
        }
        None
    }

    /// Those from which the player can have come. Gear outside them bars a way into them: after the player last took
    /// it, the gear could have been left only inside.
    fn rooms_behind(&self) -> Vec<bool> {
        let (mut is_behind, mut open) = (vec![false; self.rounds.len()], vec![self.state[ROOM] as usize]);
        while !open.is_empty() {
            open.drain(..).for_each(|room| is_behind[room] = true);
            let is_open =
                |way: &&'a Way| self.bar(way, |room| !is_behind[room] || self.rounds[room] != NEVER).is_none();
            open.extend(self.entering(&is_behind).filter(is_open).map(|way| way.from));
        }
        is_behind
    }

    /// Those to which ways lead from `rooms`, but for the ways that gear which was ruled out before `round` bars.
    fn rooms_after(&self, rooms: Vec<usize>, round: usize) -> Vec<bool> {
        let is_open = move |way: &&'a Way| self.bar(way, |room| self.rounds[room] < round).is_none();
        let onward = |room| self.ways.iter().filter(move |way| way.from == room).filter(is_open).map(|way| way.to);
        reachable(self.rounds.len(), rooms, onward)
    }

    fn rooms_before(&self, rooms: Vec<usize>, is_taken: &dyn Fn(&'a Way) -> bool) -> Vec<bool> {
        let before = |room| self.ways.iter().filter(move |way| way.to == room && is_taken(way)).map(|way| way.from);
        reachable(self.rounds.len(), rooms, before)
    }

    /// Why `round` ruled `rooms` out, in as few facts as can be.
    fn reason(&self, mut rooms: Vec<usize>, round: usize) -> Option<Alibi> {
        let (size, is_backward) = (self.rounds.len(), round.is_multiple_of(2));
        let bar = |way: &'a Way| self.bar(way, |room| self.rounds[room] < round + usize::from(is_backward));
        let (is_inside, bars) = loop {
            let is_inside = if is_backward {
                let is_far = self.rooms_after(rooms.clone(), round + 1);
                self.rooms_before(vec![self.state[ROOM] as usize], &|way| !is_far[way.from])
            } else {
                self.rooms_before(rooms.clone(), &|way| bar(way).is_none())
            };
            let (bars, known) = (self.entering(&is_inside).map(bar).collect::<Option<Vec<_>>>()?, rooms.len());
            let gear =
                bars.iter().filter_map(|bar| bar.1).filter(|&room| self.rounds[room] == round && is_inside[room]);
            rooms.extend(gear);
            if rooms.len() == known {
                break (is_inside, bars);
            }
        };
        let unvisited = set_of(size, |it| self.machine.places.is_room(it) && is_inside[it as usize] != is_backward);
        let doorless = set_of(size, |it| !is_backward && is_inside[it as usize]);
        let cube = Vec::from_iter(is_backward.then(|| (ROOM, set_of(size, |it| is_inside[it as usize]))));
        let mut alibi = Alibi { cube, unvisited, doorless };
        for ((slot, set), gear) in bars {
            let set = match gear {
                None => set.clone(),
                Some(room) if is_backward && !is_inside[room] => set & &alibi.unvisited,
                Some(room) => {
                    let earlier = self.reason(vec![room], self.rounds[room])?;
                    alibi.cube.extend(earlier.cube);
                    alibi.doorless.union_with(&earlier.doorless);
                    set & &earlier.unvisited
                }
            };
            alibi.cube.push((*slot, set));
        }
        Some(alibi)
    }

    /// What shows that `way` has not been taken, if anything does. Gear comes with its room, which `is_out`.
    fn bar(&self, way: &'a Way, is_out: impl Fn(usize) -> bool) -> Option<(&'a (Slot, ValueSet), Option<usize>)> {
        let holds = |(slot, set): &&(Slot, ValueSet)| set.contains(self.state[*slot] as usize);
        let gear = way.gear.iter().filter(holds).map(|bar| (bar, Some(self.state[bar.0] as usize)));
        way.bars.iter().filter(holds).map(|bar| (bar, None)).chain(gear).find(|bar| bar.1.is_none_or(&is_out))
    }

    fn entering<'s>(&'s self, is_inside: &'s [bool]) -> impl Iterator<Item = &'a Way> + 's {
        self.ways.iter().filter(|way| is_inside[way.to] && !is_inside[way.from])
    }
}
