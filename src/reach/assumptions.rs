//! Finding causes by carrying the exploration on past its end.
//!
//! The facts at which it stopped are assumed, one at a time, until every node is true. Each assumption answers for what
//! follows from it. An assumed fact that follows from a later one was only a consequence; one that follows from itself
//! is circular, like a key behind its own door; one that follows from none is missing.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::causes::{Cause, Entry};
use super::facts::Fact;
use super::intervals::Explored;
use super::network::ALWAYS;
use super::relaxed::Relaxed;
use crate::model::{CounterId, ItemId, RoomId, Table, Thing, Var};
use crate::relaxation::Node;
use crate::rules::Site;
use crate::sorting::Sorting;

/// In place of the index of an assumption or a cause.
pub const NONE: u32 = u32::MAX;

pub struct Search<'r, 'a> {
    reach: &'r Relaxed<'a>,
    pub reached: Explored,
    /// For each node, the assumption from which it followed.
    pub waves: Table<Node, u32>,
    assumptions: Vec<Assumption>,
    /// Rules to which the player has come and that do not run, by [`urgency`].
    frontier: [VecDeque<Node>; 3],
}

struct Assumption {
    node: Node,
    asker: Site,
    /// The assumption from which this one followed, which may be itself.
    supplied_by: u32,
}

/// Facts that nothing supplies, and that one mistake explains together.
#[derive(PartialEq, Eq, Hash)]
enum Family {
    Missing(Thing),
    Immovable(ItemId),
    Rise(CounterId),
    Fall(CounterId),
}

impl<'r, 'a> Search<'r, 'a> {
    pub fn new(reach: &'r Relaxed<'a>) -> Self {
        let graph = &reach.network.graph;
        let mut search = Self {
            reach,
            reached: reach.reached.clone(),
            waves: graph.labels.map(|_| NONE),
            assumptions: Vec::new(),
            frontier: Default::default(),
        };
        search.run();
        search
    }

    fn run(&mut self) {
        let reach = self.reach;
        let (world, facts) = (reach.world, &reach.network.graph.labels);
        let stuck = || facts.iter().filter(|&(node, _)| !reach.reached.has(node));
        for (node, &fact) in stuck() {
            if let Fact::Rule(site) = fact
                && self.reached.has(self.reach.inputs(node)[0])
            {
                self.frontier[urgency(reach, site)].push_back(node);
            }
        }
        // What is plainly missing comes first, so that it is blamed for all that it can be.
        for (node, &fact) in stuck() {
            let is_missing = match fact {
                Fact::Is(Var::Flag(_), true) => self.reach.inputs(node).is_empty(),
                Fact::Found(item) => reach.changes().is_missing(Thing::Item(item)),
                Fact::Present(door @ Thing::Door(_)) => reach.changes().is_missing(door),
                _ => false,
            };
            if is_missing {
                self.assume(node, Site::Aside);
            }
        }
        let mut rooms: Vec<_> = world.rooms.ids().filter(|&room| !reach.can(Fact::In(room))).collect();
        // A room with an exit to the rest of the map is where the way in was most likely forgotten.
        rooms.order_by_key(|&room| !world.rooms[room].exits.iter().any(|exit| reach.room(exit.to)));
        let node_of = |&room: &RoomId| reach.network.find(Fact::In(room));
        islands(reach, &rooms).iter().filter_map(node_of).for_each(|node| self.assume(node, Site::Aside));
        self.cross_frontier();
        for node in rooms.iter().filter_map(node_of) {
            self.assume(node, Site::Aside);
            self.cross_frontier();
        }
        // What is left of the items is only ever moved into containers that are inside it.
        for item in world.items.ids() {
            let lacks = |fact| reach.network.find(fact).is_none_or(|node| !self.reached.has(node));
            let Some(node) = reach.network.find(Fact::Found(item)).filter(|_| lacks(Fact::Carried(item))) else {
                continue;
            };
            self.assume(node, Site::Aside);
            self.cross_frontier();
        }
        for ending in world.endings.ids() {
            reach
                .network
                .find(Fact::Ended(ending))
                .into_iter()
                .for_each(|node| self.assume(node, Site::Ending(ending)));
        }
        for condition in &reach.network.uses {
            self.clear_way(condition.node, Site::Aside);
        }
    }

    fn cross_frontier(&mut self) {
        while let Some(rule) = self.frontier.iter_mut().find_map(VecDeque::pop_front) {
            if let Fact::Rule(site) = self.reach.fact(rule) {
                self.clear_inputs(rule, site);
            }
        }
    }

    fn clear_inputs(&mut self, node: Node, asker: Site) {
        self.reach.inputs(node).iter().for_each(|&input| self.clear_way(input, asker));
    }

    /// Assumes the facts that `node` lacks. This recurses only as deep as conditions nest.
    fn clear_way(&mut self, node: Node, asker: Site) {
        if self.reached.has(node) {
            return;
        }
        match (self.reach.fact(node), self.reach.inputs(node)) {
            (Fact::All, _) => self.clear_inputs(node, asker),
            (Fact::Any, &[first, ..]) => self.clear_way(first, asker),
            // With no light of its own, a dark room shares its fault with every other.
            (Fact::Lit(_), &[carried_light]) => self.clear_way(carried_light, asker),
            // A room that some way leads to is only assumed once no gate is left to blame.
            (Fact::In(_), _) => {}
            _ => self.assume(node, asker),
        }
    }

    fn assume(&mut self, node: Node, asker: Site) {
        if self.reached.has(node) {
            return;
        }
        let Self { reach, reached, waves, assumptions, frontier } = self;
        let wave = assumptions.len() as u32;
        let is_room = |node| matches!(reach.fact(node), Fact::In(_));
        assumptions.push(Assumption { node, asker, supplied_by: NONE });
        waves[node] = wave;
        let known = reached.nodes.order.len();
        reached.nodes.assume(node);
        reached.spread(&reach.network.graph, |from, to| {
            if let Fact::Rule(site) = reach.fact(to) {
                if reach.inputs(to)[0] == from {
                    frontier[urgency(reach, site)].push_back(to);
                }
            } else if let Some(earlier) = assumptions.get_mut(waves[to] as usize)
                && earlier.node == to
                && earlier.supplied_by == NONE
                // The way back from a room's own neighbours says nothing about how to get there.
                && (!is_room(to) || (to != node && is_room(node)))
            {
                earlier.supplied_by = wave;
            }
        });
        reached.nodes.order[known..].iter().for_each(|&node| waves[node] = wave);
    }

    /// The causes, and for each assumption the index of its own.
    pub fn causes(&self) -> (Vec<Cause>, Vec<u32>) {
        let mut causes = Vec::new();
        let mut verdicts = vec![NONE; self.assumptions.len()];
        let mut families = FxHashMap::default();
        for (wave, &Assumption { node, asker, supplied_by }) in self.assumptions.iter().enumerate() {
            let (fact, circular) = (self.reach.fact(node), supplied_by as usize == wave);
            if circular || supplied_by == NONE {
                let new = causes.len() as u32;
                let family = self.family(fact).filter(|family| !circular || matches!(family, Family::Missing(_)));
                verdicts[wave] = family.map_or(new, |family| *families.entry(family).or_insert(new));
                if verdicts[wave] == new {
                    causes.push(Cause {
                        fact,
                        node,
                        asker,
                        circular,
                        losses: Vec::new(),
                        unseen: None,
                        uses: Vec::new(),
                    });
                }
            }
        }
        for (wave, assumption) in self.assumptions.iter().enumerate().rev() {
            if verdicts[wave] == NONE {
                verdicts[wave] = verdicts[assumption.supplied_by as usize];
            }
        }
        (causes, verdicts)
    }

    fn family(&self, fact: Fact) -> Option<Family> {
        let changes = self.reach.changes();
        match fact {
            _ if fact.subject().is_some_and(|thing| changes.is_missing(thing)) => fact.subject().map(Family::Missing),
            Fact::Carried(item) | Fact::Has(item) | Fact::AtHand(item) if !changes.is_holdable(item) => {
                Some(Family::Immovable(item))
            }
            Fact::AtLeast(counter, _) => Some(Family::Rise(counter)),
            Fact::Below(counter, _) => Some(Family::Fall(counter)),
            _ => None,
        }
    }

    pub fn entries(&self) -> FxHashMap<RoomId, Entry> {
        let mut entries = FxHashMap::<RoomId, Entry>::default();
        for &node in &self.reached.nodes.order[self.reach.reached.nodes.order.len()..] {
            let by = self.reached.nodes.supporter(node).unwrap_or(ALWAYS);
            let (Fact::In(room) | Fact::Visited(room)) = self.reach.fact(node) else { continue };
            let approach = if matches!(self.reach.fact(by), Fact::Rule(_)) { self.reach.inputs(by)[0] } else { by };
            let earlier = match self.reach.fact(approach) {
                Fact::In(from) if approach != ALWAYS && !self.reach.reached.has(approach) => entries.get(&from),
                _ => None,
            };
            let first = earlier.map_or(room, |entry| entry.first);
            entries.entry(room).or_insert(Entry { first, by });
        }
        entries
    }
}

/// Which gates are tried first. The earlier is blamed where several wait on each other, and locks are clearest.
fn urgency(reach: &Relaxed<'_>, site: Site) -> usize {
    let world = reach.world;
    let lock = match site {
        Site::Exit(..) => site.exit(world).and_then(|exit| exit.door).map(Thing::Door),
        Site::Lid(container) => Some(Thing::Item(container)),
        Site::Sight(_) => None,
        _ => return 2,
    };
    usize::from(lock.and_then(|lock| world.key_of(lock)).is_none())
}

/// The first of `rooms` in each part of the map to which no way leads, even with every gate open.
fn islands(reach: &Relaxed<'_>, rooms: &[RoomId]) -> Vec<RoomId> {
    if rooms.is_empty() {
        return Vec::new();
    }
    let start = reach.network.start;
    let mut ways: Vec<_> = reach.passages().iter().map(|way| (way.from.unwrap_or(start), way.to)).collect();
    ways.sort_unstable();
    let mut joined = reach.world.rooms.map(|_| false);
    let mut join_up = |&room: &RoomId| {
        let (is_new, mut waiting) = (!joined[room], vec![room]);
        while let Some(room) = waiting.pop() {
            if !std::mem::replace(&mut joined[room], true) {
                let leaving = &ways[ways.partition_point(|&(from, _)| from < room)..];
                waiting.extend(leaving.iter().take_while(|&&(from, _)| from == room).map(|&(_, to)| to));
            }
        }
        is_new
    };
    join_up(&start);
    rooms.iter().copied().filter(join_up).collect()
}
