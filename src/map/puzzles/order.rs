//! Puts a chart's nodes in the order of play, and drops the arrows that say nothing new.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fixedbitset::FixedBitSet;

use super::chart::{Edge, Kind, Node};
use crate::graphs::components;
use crate::sorting::Sorting;

/// Finding implied arrows takes a bit for each pair of nodes.
const MOST_NODES_TO_THIN: usize = 4000;

pub fn sorted(nodes: Vec<Node>, mut edges: Vec<Edge>) -> (Vec<Node>, Vec<Edge>) {
    edges.order_by(Ord::cmp);
    edges.dedup_by_key(|edge| (edge.from, edge.to));
    // Breaking into a loop too early would turn round arrows that are no part of it, so those are put right.
    let (rough, loops) =
        (ranks(nodes.len(), &edges), components(nodes.len(), edges.iter().map(|edge| (edge.from, edge.to))));
    let forward = |edge: &Edge| loops[edge.from] != loops[edge.to] || rough[edge.from] < rough[edge.to];
    let ranks = ranks(nodes.len(), &edges.iter().copied().filter(forward).collect::<Vec<_>>());
    let mut nodes: Vec<_> = nodes.into_iter().zip(&ranks).collect();
    nodes.order_by_key(|&(_, rank)| rank);
    let nodes: Vec<_> = nodes.into_iter().map(|(node, _)| node).collect();
    edges.iter_mut().for_each(|edge| (edge.from, edge.to) = (ranks[edge.from], ranks[edge.to]));
    edges.order_by(Ord::cmp);
    if nodes.len() <= MOST_NODES_TO_THIN {
        thin(&nodes, &mut edges);
    }
    (nodes, edges)
}

/// A topological order. In a loop, the node that was first within reach goes first.
fn ranks(count: usize, edges: &[Edge]) -> Vec<usize> {
    let mut waiting_for = vec![0usize; count];
    edges.iter().for_each(|edge| waiting_for[edge.to] += 1);
    let mut ranks = vec![usize::MAX; count];
    let mut ready: BinaryHeap<_> = (0..count).filter(|&node| waiting_for[node] == 0).map(Reverse).collect();
    let (mut touched, mut others) = (std::collections::VecDeque::new(), 0..count);
    let mut next = 0;
    while let Some(node) = ready.pop().map(|first| first.0).or_else(|| touched.pop_front()).or_else(|| others.next()) {
        if ranks[node] == usize::MAX {
            ranks[node] = next;
            next += 1;
            for edge in leaving(edges, node) {
                waiting_for[edge.to] -= 1;
                touched.push_back(edge.to);
                ready.extend((waiting_for[edge.to] == 0).then_some(Reverse(edge.to)));
            }
        }
    }
    ranks
}

/// Drops each arrow from an area to something that a longer chain of arrows from that area also leads to.
fn thin(nodes: &[Node], edges: &mut Vec<Edge>) {
    let mut beyond = vec![FixedBitSet::with_capacity(nodes.len()); nodes.len()];
    let mut kept = Vec::new();
    for node in (0..nodes.len()).rev() {
        let mut reached = FixedBitSet::with_capacity(nodes.len());
        for &edge in leaving(edges, node) {
            if nodes[node].kind != Kind::Area || edge.optional || !reached.contains(edge.to) {
                kept.push(edge);
            }
            if edge.to > node && !edge.optional {
                reached.insert(edge.to);
                reached.union_with(&beyond[edge.to]);
            }
        }
        beyond[node] = reached;
    }
    kept.order_by(Ord::cmp);
    *edges = kept;
}

/// The edges from `node`, among sorted edges.
pub fn leaving(edges: &[Edge], node: usize) -> &[Edge] {
    &edges[edges.partition_point(|edge| edge.from < node)..edges.partition_point(|edge| edge.from <= node)]
}
