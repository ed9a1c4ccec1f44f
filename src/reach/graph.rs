//! A graph of "all of" and "any of" nodes, and the flood that finds every node which can come true.

use super::Fact;
use super::gauges::Gauges;
use crate::model::{Id, Table, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(u32);

/// The node of everything that is true from the start.
pub const ALWAYS: Node = Node(0);

impl Id for Node {
    fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

pub struct Graph {
    pub facts: Table<Node, Fact>,
    /// How many of its inputs each node needs.
    needs: Table<Node, u32>,
    edges: Vec<(Node, Node)>,
}

impl Graph {
    pub fn with_capacity(nodes: usize) -> Self {
        let (facts, needs) = (Vec::with_capacity(nodes).into(), Vec::with_capacity(nodes).into());
        Self { facts, needs, edges: Vec::with_capacity(2 * nodes) }
    }

    /// A node that any one input makes true.
    pub fn add(&mut self, fact: Fact) -> Node {
        self.needs.push(1);
        self.facts.push(fact)
    }

    /// A node that needs all of `inputs`, of which there is at least one.
    pub fn join(&mut self, fact: Fact, inputs: &[Node]) -> Node {
        self.needs.push(inputs.len() as u32);
        let node = self.facts.push(fact);
        self.edges.extend(inputs.iter().map(|&input| (input, node)));
        node
    }

    pub fn link(&mut self, from: Node, to: Node) {
        if to != ALWAYS {
            self.edges.push((from, to));
        }
    }

    /// For each node, those that wait on it.
    pub fn outputs(&self) -> Neighbours {
        Neighbours::new(self.facts.len(), self.edges.iter().copied())
    }

    /// For each node, those on which it waits, in the order in which they were linked.
    pub fn inputs(&self) -> Neighbours {
        Neighbours::new(self.facts.len(), self.edges.iter().map(|&(from, to)| (to, from)))
    }
}

/// One list of nodes for each node, in two flat vectors.
pub struct Neighbours {
    starts: Vec<u32>,
    nodes: Vec<Node>,
}

impl Neighbours {
    fn new(count: usize, pairs: impl DoubleEndedIterator<Item = (Node, Node)> + Clone) -> Self {
        let mut starts = vec![0_u32; count + 1];
        pairs.clone().for_each(|(node, _)| starts[node.index()] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each list is filled from its end, which leaves its start behind.
        let mut nodes = vec![ALWAYS; total as usize];
        for (node, neighbour) in pairs.rev() {
            starts[node.index()] -= 1;
            nodes[starts[node.index()] as usize] = neighbour;
        }
        Self { starts, nodes }
    }

    pub fn of(&self, node: Node) -> &[Node] {
        &self.nodes[self.starts[node.index()] as usize..self.starts[node.index() + 1] as usize]
    }
}

/// The nodes that have come true so far.
#[derive(Clone)]
pub struct Flood {
    /// How many more inputs each node needs.
    missing: Table<Node, u32>,
    /// The true nodes, each with the input that completed it. Those from `spread` on are the worklist.
    pub order: Vec<(Node, Node)>,
    spread: usize,
    pub gauges: Gauges,
}

impl Flood {
    pub fn new(world: &World, graph: &Graph) -> Self {
        let (gauges, order) = (Gauges::new(world, graph), Vec::with_capacity(graph.facts.len()));
        let mut flood = Self { missing: graph.needs.clone(), order, spread: 0, gauges };
        flood.assume(ALWAYS);
        flood
    }

    pub fn has(&self, node: Node) -> bool {
        self.missing[node] == 0
    }

    /// Makes `node`, which is not yet true, true.
    pub fn assume(&mut self, node: Node) {
        self.missing[node] = 0;
        self.order.push((node, ALWAYS));
    }

    /// Floods breadth-first until nothing more comes true. `notice` sees each input arrive that completes nothing.
    pub fn spread(&mut self, graph: &Graph, outputs: &Neighbours, mut notice: impl FnMut(Node, Node)) {
        let mut passed = Vec::new();
        while let Some(&(node, _)) = self.order.get(self.spread) {
            self.spread += 1;
            passed.clear();
            self.gauges.shift(graph.facts[node], &mut passed);
            for &next in outputs.of(node).iter().chain(&passed) {
                let missing = &mut self.missing[next];
                if *missing == 1 {
                    self.order.push((next, node));
                } else {
                    notice(node, next);
                }
                *missing = missing.saturating_sub(1);
            }
        }
    }
}
