//! Whether there is sure to be a way from one room to another, given facts that only known rooms can make false again.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

use crate::graphs::reachable;
use crate::prove::budget::{Meter, Search};

/// For each room, other rooms, each with some numbered facts.
type Links = Vec<Vec<(usize, Vec<usize>)>>;

pub struct Passages {
    /// The walks that can be relied on, with the facts that each needs.
    pub walks: Links,
    /// Every way of changing rooms, with the facts that hold after it.
    pub entries: Links,
    /// For each room, the facts that can be made false there.
    pub doubts: Vec<Vec<usize>>,
    /// The facts that hold whenever the player is in each room, or `None` for a room that nothing leads to.
    certain: Vec<Option<FixedBitSet>>,
    /// The number of the last search to see each room.
    seen: Vec<usize>,
    searches: usize,
}

impl Passages {
    pub fn new(rooms: usize) -> Self {
        let links = vec![Vec::new(); rooms];
        let (doubts, certain) = (vec![Vec::new(); rooms], vec![None; rooms]);
        Self { walks: links.clone(), entries: links, doubts, certain, seen: vec![0; rooms], searches: 0 }
    }

    /// Works out what is certain in each room, once every entry is added. `first` says which facts hold at the start.
    pub fn find_certainties(&mut self, start: usize, first: &[bool], meter: &Meter<'_>) -> Search<()> {
        meter.hold(self.certain.len() * first.len() / 8)?;
        let mut facts = FixedBitSet::with_capacity(first.len());
        facts.extend((0..first.len()).filter(|&fact| first[fact] && !self.doubts[start].contains(&fact)));
        self.certain[start] = Some(facts);
        let mut open = VecDeque::from([start]);
        while let Some(room) = open.pop_front() {
            for (to, more) in &self.entries[room] {
                meter.spend(first.len() / 64 + 10)?;
                let mut after = self.certain[room].clone().unwrap_or_default();
                after.extend(more.iter().copied());
                self.doubts[*to].iter().for_each(|&fact| after.remove(fact));
                match &mut self.certain[*to] {
                    Some(known) if known.is_subset(&after) => continue,
                    Some(known) => known.intersect_with(&after),
                    unknown => *unknown = Some(after),
                }
                open.push_back(*to);
            }
        }
        Ok(())
    }

    /// Whether `fact` holds whenever the player is in `room`.
    pub fn is_certain(&self, room: usize, fact: usize) -> bool {
        self.certain[room].as_ref().is_none_or(|certain| certain.contains(fact))
    }

    /// Whether walks lead from one room to another, for a player who has been in `room` and has `more` facts besides.
    pub fn lead(&mut self, from: usize, to: usize, room: usize, more: &[usize], meter: &Meter<'_>) -> Search<bool> {
        self.searches += 1;
        self.seen[from] = self.searches;
        let mut open = VecDeque::from([from]);
        while self.seen[to] != self.searches
            && let Some(here) = open.pop_front()
        {
            meter.spend(3)?;
            for (next, needs) in &self.walks[here] {
                let holds = |fact: &usize| self.is_certain(room, *fact) || more.contains(fact);
                if self.seen[*next] != self.searches && needs.iter().all(holds) {
                    self.seen[*next] = self.searches;
                    open.push_back(*next);
                }
            }
        }
        Ok(self.seen[to] == self.searches)
    }

    /// The rooms that any ways of changing rooms lead to from `room`.
    pub fn beyond(&self, room: usize) -> Vec<bool> {
        reachable(self.entries.len(), vec![room], |from| self.entries[from].iter().map(|entry| entry.0))
    }
}
