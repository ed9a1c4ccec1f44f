//! A chart as boxes and arrows.

pub struct Chart {
    pub title: String,
    /// Each comes after those that lead to it, as far as loops allow.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

pub struct Node {
    pub kind: Kind,
    pub label: String,
    /// May be empty.
    pub caption: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Item,
    Step,
    Lock,
    State,
    Area,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// Whether something else would do instead.
    pub optional: bool,
}
