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
