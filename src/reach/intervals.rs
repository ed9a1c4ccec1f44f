//! The interval in which each counter can lie, given the effects that can run.

use super::facts::Fact;
use crate::model::{CounterId, Table, World};
use crate::relaxation::{Exploration, Graph, Node};

/// More than any counter's range: what an effect adds if it can run again and again.
const WITHOUT_END: i64 = 1 << 33;

/// An exploration that also widens the counters' intervals, and makes true the bounds that they pass.
#[derive(Clone)]
pub struct Explored {
    pub nodes: Exploration,
    /// For each counter, its upper end and its lower. The lower is kept as the upper end of the negated value.
    intervals: Table<CounterId, [End; 2]>,
}

#[derive(Clone)]
struct End {
    /// The highest value at which it starts, or to which it is set.
    base: i64,
    added: i64,
    limit: i64,
    /// The values that conditions ask for and that it has not reached, with the nearest last.
    waiting: Vec<(i64, Node)>,
}

impl Explored {
    /// All that can come true without the `banned` nodes.
    pub fn new(world: &World, graph: &Graph<Fact>, banned: impl IntoIterator<Item = Node>) -> Self {
        let mut intervals = world.counters.map(|counter| {
            let end = |base, limit| End { base, added: 0, limit, waiting: Vec::new() };
            let start = i64::from(counter.start);
            [end(start, counter.max.into()), end(-start, -i64::from(counter.min))]
        });
        for (node, fact) in graph.labels.iter().take_while(|_| !world.counters.is_empty()) {
            match *fact {
                Fact::AtLeast(counter, bound) => intervals[counter][0].waiting.push((bound.into(), node)),
                Fact::Below(counter, bound) => intervals[counter][1].waiting.push((1 - i64::from(bound), node)),
                _ => {}
            }
        }
        for counter in intervals.ids() {
            intervals[counter].iter_mut().for_each(|end| end.waiting.sort_unstable_by(|a, b| b.cmp(a)));
        }
        let mut nodes = Exploration::default();
        nodes.restart(graph, banned);
        let mut reached = Self { nodes, intervals };
        reached.spread(graph, |_, _| {});
        reached
    }

    pub fn has(&self, node: Node) -> bool {
        self.nodes.has(node)
    }

    /// Goes on until nothing more comes true. `notice` sees each input arrive that completes nothing.
    pub fn spread(&mut self, graph: &Graph<Fact>, mut notice: impl FnMut(Node, Node)) {
        while let Some(node) = self.nodes.advance(graph, &mut notice) {
            let fact = graph.labels[node];
            let (Fact::Added { counter, amount, .. } | Fact::Set(counter, amount)) = fact else {
                continue;
            };
            for (end, amount) in self.intervals[counter].iter_mut().zip([amount.into(), -i64::from(amount)]) {
                match fact {
                    Fact::Added { .. } if amount <= 0 => {}
                    Fact::Added { once: true, .. } => end.added = (end.added + amount).min(WITHOUT_END),
                    Fact::Added { .. } => end.added = WITHOUT_END,
                    _ => end.base = end.base.max(amount),
                }
                let peak = end.peak();
                while let Some((_, passed)) = end.waiting.pop_if(|&mut (wanted, _)| peak >= wanted) {
                    if !self.nodes.arrive(node, passed) {
                        notice(node, passed);
                    }
                }
            }
        }
    }

    pub fn highest(&self, counter: CounterId) -> i64 {
        self.intervals[counter][0].peak()
    }

    pub fn lowest(&self, counter: CounterId) -> i64 {
        -self.intervals[counter][1].peak()
    }
}

impl End {
    fn peak(&self) -> i64 {
        (self.base + self.added).min(self.limit)
    }
}
