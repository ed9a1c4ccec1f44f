//! Plain breadth-first search over the real step function: the oracle of the tests, and the fallback for whatever
//! cannot be lowered.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::store::{Packer, Store, mark_ancestors};
use crate::engine::State;
use crate::model::{Atom, Compound, Purpose, RoomId, Table, Var, World};
use crate::prove::budget::{Halt, Meter, Search};
use crate::prove::game::{ENOUGH_DEAD_ENDS, Game, Run};
use crate::prove::task::Play;
use crate::rules::scripts::for_each_condition_list;

/// The states that can follow one, numbered from 0 in the order in which they were found, and the moves between them.
pub struct StateGraph<'a> {
    game: &'a Game<'a>,
    start: State,
    /// The variables that rules can read. Other visits and awards only tell states apart that play the same.
    vars: Vec<Var>,
    packer: Packer,
    store: Store,
    /// For each state that was expanded, where its moves lead and whether each is careless.
    edges: Vec<Box<[(u32, bool)]>>,
    pub visited: Table<RoomId, bool>,
    /// Why the graph is not whole, if it is not.
    pub halt: Option<Halt>,
}

impl<'a> StateGraph<'a> {
    /// Stops early at a state that `is_enough`.
    pub fn explore(
        game: &'a Game<'a>,
        play: Play,
        start: &State,
        is_enough: impl Fn(&State) -> bool,
        meter: &Meter<'_>,
    ) -> Self {
        let world = game.world;
        let is_read = records_read(world);
        let vars: Vec<_> = world.vars().filter(|&var| !is_record(world, var) || is_read.contains(&var)).collect();
        let packer = Packer::new(vars.iter().map(|&var| world.range(var).into_inner()));
        let visited = world.rooms.ids().map(|room| start.bit(Var::Visited(room))).collect();
        let (store, start) = (Store::new(packer.words), start.clone());
        let mut graph = Self { game, start, vars, packer, store, edges: Vec::new(), visited, halt: None };
        graph.store.insert(&graph.pack(&graph.start));
        graph.halt = graph.grow(play, is_enough, meter).err();
        graph
    }

    pub fn len(&self) -> usize {
        self.store.len()
    }

    pub fn state(&self, number: usize) -> State {
        let mut state = self.start.clone();
        let values = self.packer.unpack(self.store.row(number));
        self.vars.iter().zip(values).for_each(|(&var, value)| state.set(var, value));
        state
    }

    #[cfg(test)]
    pub fn number_of(&self, state: &State) -> Option<usize> {
        self.store.find(&self.pack(state))
    }

    /// A shortest game to a state that `is_goal`, through none that `is_barred`.
    pub fn shortest(&self, is_goal: impl Fn(&State) -> bool, is_barred: impl Fn(&State) -> bool) -> Option<Run> {
        let (order, parents) = self.spread(Play::Any, is_barred);
        order.into_iter().find(|&number| is_goal(&self.state(number))).map(|goal| self.run_to(goal, &parents))
    }

    /// For each state of a whole graph, whether `play` can win from it.
    pub fn winnable(&self, play: Play) -> Vec<bool> {
        let mut predecessors = vec![Vec::new(); self.len()];
        for (from, edges) in self.edges.iter().enumerate() {
            let allowed = edges.iter().filter(|&&(_, is_careless)| play == Play::Any || !is_careless);
            allowed.for_each(|&(to, _)| predecessors[to as usize].push(from as u32));
        }
        let mut winnable = vec![false; self.len()];
        for won in (0..self.len()).filter(|&number| self.game.is_won(&self.state(number))) {
            mark_ancestors(&mut winnable, &predecessors, won);
        }
        winnable
    }

    /// Shortest games of a whole graph that end with the move into a dead end. With grace, it must be one of any play.
    pub fn dead_ends(&self, play: Play) -> Vec<Run> {
        let winnable = self.winnable(Play::Any);
        let (order, parents) = self.spread(play, |state| self.game.excuses(state));
        let is_first = |&number: &usize| !winnable[number] && (number == 0 || winnable[parents[number]]);
        let lasts = self.lasting();
        let dead = order.into_iter().filter(is_first).filter(|&number| lasts[number]);
        dead.take(8 * ENOUGH_DEAD_ENDS).map(|number| self.run_to(number, &parents)).collect()
    }

    /// For each state of a whole graph, whether the game can go on for longer than the grace.
    pub fn lasting(&self) -> Vec<bool> {
        let mut lasts = Vec::from_iter((0..self.len()).map(|number| self.state(number).ending().is_none()));
        for _ in 0..self.game.world.grace {
            let longer = self.edges.iter().map(|edges| edges.iter().any(|edge| lasts[edge.0 as usize])).collect();
            if std::mem::replace(&mut lasts, longer) == lasts {
                break;
            }
        }
        lasts
    }

    fn grow(&mut self, play: Play, is_enough: impl Fn(&State) -> bool, meter: &Meter<'_>) -> Search<()> {
        let mut edge_bytes = 0;
        while self.edges.len() < self.len() {
            meter.count_state();
            let state = self.state(self.edges.len());
            if is_enough(&state) {
                return Err(Halt::Effort);
            }
            let (mut edges, mut next) = (Vec::new(), state.clone());
            for command in self.game.grounding.moves(&state) {
                meter.spend(20 + self.vars.len())?;
                next.cells_mut().copy_from_slice(state.cells());
                let Some(is_careless) = self.game.step(&mut next, &command) else { continue };
                if (next != state || self.game.world.grace > 0) && (play == Play::Any || !is_careless) {
                    edges.push((self.store.insert(&self.pack(&next)).0 as u32, is_careless));
                    self.visited.ids().for_each(|room| self.visited[room] |= next.bit(Var::Visited(room)));
                }
            }
            // The passes over the finished graph need about as much again.
            edge_bytes += 12 * edges.len() + 80;
            self.edges.push(edges.into());
            meter.hold(self.store.bytes() + edge_bytes)?;
        }
        Ok(())
    }

    fn pack(&self, state: &State) -> Vec<u64> {
        self.packer.pack(self.vars.iter().map(|&var| state.get(var)))
    }

    /// The states that `play` reaches through none that `is_barred`, nearest first, and the state before each.
    fn spread(&self, play: Play, is_barred: impl Fn(&State) -> bool) -> (Vec<usize>, Vec<usize>) {
        let (mut order, mut parents) = (Vec::new(), vec![usize::MAX; self.len()]);
        parents[0] = 0;
        let mut open = VecDeque::from([0]);
        while let Some(number) = open.pop_front() {
            if is_barred(&self.state(number)) {
                continue;
            }
            order.push(number);
            for &(to, is_careless) in self.edges.get(number).into_iter().flatten() {
                if parents[to as usize] == usize::MAX && (play == Play::Any || !is_careless) {
                    parents[to as usize] = number;
                    open.push_back(to as usize);
                }
            }
        }
        (order, parents)
    }

    fn run_to(&self, goal: usize, parents: &[usize]) -> Run {
        let path: Vec<_> =
            std::iter::successors(Some(goal), |&number| (number != 0).then(|| parents[number])).collect();
        let mut run = self.game.run_from(&self.start);
        for &next in path.iter().rev().skip(1) {
            let leading = self.game.grounding.moves(&run.state).into_iter().filter_map(|command| {
                let mut after = run.state.clone();
                let is_careless = self.game.step(&mut after, &command)?;
                (self.pack(&after) == self.store.row(next)).then_some((is_careless, command))
            });
            if let Some((_, command)) = leading.min_by_key(|(is_careless, _)| *is_careless) {
                self.game.play(&mut run, &command);
            }
        }
        run
    }
}

/// Whether only the pack's own conditions read it.
fn is_record(world: &World, var: Var) -> bool {
    matches!(var, Var::Visited(_)) || matches!(var, Var::Flag(flag) if world.flags[flag].purpose == Purpose::Scored)
}

fn records_read(world: &World) -> FxHashSet<Var> {
    let mut read = FxHashSet::default();
    let mut note = |(atom, _), _| match atom {
        Atom::Is(var, _) => _ = read.insert(var),
        Atom::Compound(Compound::Score(_)) => read.extend(world.awards.iter().map(|&(var, _)| var)),
        _ => {}
    };
    for_each_condition_list(world, |list| list.iter().for_each(|condition| condition.for_each_literal(&mut note)));
    read
}
