//! The delete relaxation: what could come true if nothing that is true were ever lost. What it leaves out never can.
//!
//! Rules become a graph whose nodes wait for all of their inputs or for any one, and one pass finds the nodes that
//! come true. See Bonet and Geffner, "Planning as heuristic search" (2001).

use std::sync::OnceLock;

use crate::model::{Id, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(u32);

impl Node {
    pub const FIRST: Self = Self(0);
}

impl Id for Node {
    fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

/// Each node has a label, which says what it stands for. Nothing may be added once it has been explored.
pub struct Graph<L> {
    pub labels: Table<Node, L>,
    /// How many of its inputs each node needs.
    needs: Table<Node, u32>,
    /// The nodes that need none.
    sources: Vec<Node>,
    edges: Vec<(Node, Node)>,
    inputs: OnceLock<Neighbours>,
    outputs: OnceLock<Neighbours>,
}

impl<L> Default for Graph<L> {
    fn default() -> Self {
        let (labels, needs, sources, edges, inputs, outputs) = Default::default();
        Self { labels, needs, sources, edges, inputs, outputs }
    }
}

impl<L> Graph<L> {
    /// A node that any one input makes true.
    pub fn any(&mut self, label: L, inputs: &[Node]) -> Node {
        self.add(label, inputs, 1)
    }

    pub fn all(&mut self, label: L, inputs: &[Node]) -> Node {
        self.add(label, inputs, inputs.len() as u32)
    }

    /// Gives another input to a node that [`any`](Self::any) made.
    pub fn link(&mut self, from: Node, to: Node) {
        self.edges.push((from, to));
    }

    /// In the order in which they were linked.
    pub fn inputs(&self, node: Node) -> &[Node] {
        let reversed = || self.edges.iter().map(|&(from, to)| (to, from));
        self.inputs.get_or_init(|| Neighbours::new(self.labels.len(), reversed())).of(node)
    }

    pub fn size(&self) -> usize {
        self.labels.len() + self.edges.len()
    }

    fn outputs(&self) -> &Neighbours {
        self.outputs.get_or_init(|| Neighbours::new(self.labels.len(), self.edges.iter().copied()))
    }

    fn add(&mut self, label: L, inputs: &[Node], needs: u32) -> Node {
        let node = self.labels.push(label);
        self.needs.push(needs);
        self.sources.extend((needs == 0).then_some(node));
        self.edges.extend(inputs.iter().map(|&input| (input, node)));
        node
    }
}

/// One list of nodes for each node, in two flat vectors.
struct Neighbours {
    starts: Vec<u32>,
    nodes: Vec<Node>,
}

impl Neighbours {
    fn new(count: usize, pairs: impl DoubleEndedIterator<Item = (Node, Node)> + Clone) -> Self {
        let mut starts = vec![0_u32; count + 1];
        pairs.clone().for_each(|(node, _)| starts[node.index()] += 1);
        (1..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
        // Each list is filled from its end, which leaves its start behind.
        let mut nodes = vec![Node(0); starts[count] as usize];
        for (node, neighbour) in pairs.rev() {
            starts[node.index()] -= 1;
            nodes[starts[node.index()] as usize] = neighbour;
        }
        Self { starts, nodes }
    }

    #[inline]
    fn of(&self, node: Node) -> &[Node] {
        &self.nodes[self.starts[node.index()] as usize..self.starts[node.index() + 1] as usize]
    }
}

/// The nodes of a graph that have come true so far, found breadth first.
#[derive(Clone, Default)]
pub struct Exploration {
    /// How many more inputs each node needs.
    missing: Table<Node, u32>,
    /// For a true node, the input that completed it, or else itself.
    supporters: Table<Node, Node>,
    /// For a true node, its position in `order`.
    times: Table<Node, u32>,
    /// The true nodes. Those from `next` on have yet to tell their outputs.
    pub order: Vec<Node>,
    next: usize,
}

impl Exploration {
    /// Begins again, in a graph where the `banned` nodes never come true.
    pub fn restart<L>(&mut self, graph: &Graph<L>, banned: impl IntoIterator<Item = Node>) {
        if self.supporters.len() != graph.needs.len() {
            (self.supporters, self.times) = (graph.needs.ids().collect(), graph.needs.map(|_| 0));
        }
        self.missing.clone_from(&graph.needs);
        banned.into_iter().for_each(|node| self.missing[node] = u32::MAX);
        self.order.clear();
        self.order.extend(graph.sources.iter().filter(|&&node| self.missing[node] == 0));
        self.next = 0;
    }

    #[inline]
    pub fn has(&self, node: Node) -> bool {
        self.missing[node] == 0
    }

    /// `None` for a node that was assumed, or that needs nothing.
    pub fn supporter(&self, node: Node) -> Option<Node> {
        Some(self.supporters[node]).filter(|&supporter| supporter != node)
    }

    /// How early `node` came true, if it did.
    pub fn time(&self, node: Node) -> Option<u32> {
        self.has(node).then(|| self.times[node])
    }

    /// Becomes as `other` is in which nodes are true, though not in how they came to be.
    pub fn copy_from(&mut self, other: &Self) {
        self.missing.clone_from(&other.missing);
        self.order.clone_from(&other.order);
        self.next = other.next;
    }

    /// Makes `node` true, whatever it waits for.
    #[inline]
    pub fn assume(&mut self, node: Node) {
        if !self.has(node) {
            self.missing[node] = 1;
            self.arrive(node, node);
        }
    }

    /// Counts `from` as one more input of `to`. Says whether that made it true.
    #[inline]
    pub fn arrive(&mut self, from: Node, to: Node) -> bool {
        let missing = self.missing[to];
        self.missing[to] = missing.saturating_sub(1);
        if missing == 1 {
            (self.supporters[to], self.times[to]) = (from, self.order.len() as u32);
            self.order.push(to);
        }
        missing == 1
    }

    /// Tells the outputs of one more true node, and returns it. `notice` sees each input arrive that completes nothing.
    #[inline]
    pub fn advance<L>(&mut self, graph: &Graph<L>, mut notice: impl FnMut(Node, Node)) -> Option<Node> {
        let node = *self.order.get(self.next)?;
        self.next += 1;
        for &output in graph.outputs().of(node) {
            if !self.arrive(node, output) {
                notice(node, output);
            }
        }
        Some(node)
    }
}
