//! Algorithms on plain numbered graphs.

use petgraph::graph::DiGraph;

/// For each node, the number of its strongly connected component.
pub fn components(nodes: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut graph = DiGraph::<(), ()>::from_edges(edges.into_iter().map(|(from, to)| (from as u32, to as u32)));
    (graph.node_count()..nodes).for_each(|_| _ = graph.add_node(()));
    let mut numbers = vec![0; nodes];
    // Kosaraju's algorithm, since petgraph's other one recurses.
    for (number, members) in petgraph::algo::kosaraju_scc(&graph).into_iter().enumerate() {
        members.into_iter().for_each(|member| numbers[member.index()] = number);
    }
    numbers
}

/// For each node, the number of its cluster. Nodes that share one of the `lists` share a cluster.
pub fn clusters(nodes: usize, lists: impl Iterator<Item = impl Iterator<Item = usize>>) -> Vec<usize> {
    let mut edges = Vec::new();
    for list in lists {
        edges.extend(Vec::from_iter(list).windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]));
    }
    components(nodes, edges)
}

/// For each node, whether it is one of `from`, or `next` leads to it from one.
pub fn reachable<N: IntoIterator<Item = usize>>(
    nodes: usize,
    from: Vec<usize>,
    next: impl Fn(usize) -> N,
) -> Vec<bool> {
    let (mut is_reached, mut open) = (vec![false; nodes], from);
    while let Some(node) = open.pop() {
        if !std::mem::replace(&mut is_reached[node], true) {
            open.extend(next(node));
        }
    }
    is_reached
}
