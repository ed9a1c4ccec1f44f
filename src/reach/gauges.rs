//! How high and how low each counter can get, given the effects that can run.

use super::Fact;
use super::graph::{Graph, Node};
use crate::model::{CounterId, Table, World};

/// More than any counter's range: what an effect adds if it can run again and again.
const WITHOUT_END: i64 = 1 << 33;

/// For each counter, its rise and its fall. The fall is kept as the rise of the negated value.
#[derive(Clone)]
pub struct Gauges(Table<CounterId, [Gauge; 2]>);

#[derive(Clone)]
struct Gauge {
    /// The highest value at which it starts, or to which it is set.
    base: i64,
    added: i64,
    limit: i64,
    /// The bounds that conditions ask for and that it has not passed, with the nearest last.
    waiting: Vec<(i64, Node)>,
}

impl Gauges {
    pub fn new(world: &World, graph: &Graph) -> Self {
        let mut gauges = world.counters.map(|counter| {
            let gauge = |base, limit| Gauge { base, added: 0, limit, waiting: Vec::new() };
            let start = i64::from(counter.start);
            [gauge(start, counter.max.into()), gauge(-start, -i64::from(counter.min))]
        });
        if !gauges.is_empty() {
            for (node, fact) in graph.facts.iter() {
                match *fact {
                    Fact::Above(counter, bound) => gauges[counter][0].waiting.push((bound.into(), node)),
                    Fact::Below(counter, bound) => gauges[counter][1].waiting.push((-i64::from(bound), node)),
                    _ => {}
                }
            }
        }
        for counter in gauges.ids() {
            gauges[counter].iter_mut().for_each(|gauge| gauge.waiting.sort_unstable_by(|a, b| b.cmp(a)));
        }
        Self(gauges)
    }

    /// If `fact` changes a counter, widens its range and adds the bounds that it now passes to `passed`.
    #[inline]
    pub fn shift(&mut self, fact: Fact, passed: &mut Vec<Node>) {
        let (Fact::Added { counter, amount, .. } | Fact::Set(counter, amount)) = fact else { return };
        for (gauge, amount) in self.0[counter].iter_mut().zip([amount.into(), -i64::from(amount)]) {
            match fact {
                Fact::Added { .. } if amount <= 0 => {}
                Fact::Added { once: true, .. } => gauge.added = (gauge.added + amount).min(WITHOUT_END),
                Fact::Added { .. } => gauge.added = WITHOUT_END,
                _ => gauge.base = gauge.base.max(amount),
            }
            let peak = gauge.peak();
            while let Some((_, node)) = gauge.waiting.pop_if(|&mut (bound, _)| peak > bound) {
                passed.push(node);
            }
        }
    }

    pub fn highest(&self, counter: CounterId) -> i64 {
        self.0[counter][0].peak()
    }

    pub fn lowest(&self, counter: CounterId) -> i64 {
        -self.0[counter][1].peak()
    }
}

impl Gauge {
    fn peak(&self) -> i64 {
        (self.base + self.added).min(self.limit)
    }
}
