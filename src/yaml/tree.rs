//! The tree, in which an alias is its anchor's own node and `<<` is already merged.

use std::borrow::Cow;
use std::ops::Range;

use super::Scalar;
use crate::source::{FileId, Span};

/// A cheap handle on one node.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree<'a>,
    pub(super) index: u32,
}

pub enum Value<'a> {
    Scalar(Scalar<'a>),
    List,
    Map,
    /// Stands for something that has been reported already, such as an alias with no anchor.
    Broken,
}

impl<'a> Node<'a> {
    pub fn span(self) -> Span {
        let Range { start, end } = self.data().bytes;
        Span { file: self.tree.file, start, end }
    }

    pub fn value(self) -> Value<'a> {
        match &self.data().content {
            Content::Scalar { text, plain } => Value::Scalar(Scalar { text, plain: *plain }),
            Content::List(_) => Value::List,
            Content::Map(_) => Value::Map,
            Content::Broken => Value::Broken,
        }
    }

    /// The scalar, unless it is null.
    pub fn scalar(self) -> Option<Scalar<'a>> {
        match self.value() {
            Value::Scalar(scalar) if !scalar.is_null() => Some(scalar),
            _ => None,
        }
    }

    pub fn is_null(self) -> bool {
        matches!(self.value(), Value::Scalar(scalar) if scalar.is_null())
    }

    /// A scalar's text, and nothing for anything else.
    pub fn text(self) -> &'a str {
        match &self.data().content {
            Content::Scalar { text, .. } => text,
            _ => "",
        }
    }

    /// A list's items. Anything else has none.
    pub fn items(self) -> impl ExactSizeIterator<Item = Node<'a>> + use<'a> {
        let links = if let Content::List(links) = &self.data().content { self.tree.links(links) } else { &[] };
        links.iter().map(move |&index| self.tree.node(index))
    }

    pub fn item(self, position: usize) -> Option<Node<'a>> {
        let Content::List(links) = &self.data().content else { return None };
        self.tree.links(links).get(position).map(|&index| self.tree.node(index))
    }

    /// A map's keys, which are distinct scalars, with their values. Anything else has none.
    pub fn pairs(self) -> impl ExactSizeIterator<Item = (Node<'a>, Node<'a>)> + use<'a> {
        let links = if let Content::Map(links) = &self.data().content { self.tree.links(links) } else { &[] };
        links.chunks_exact(2).map(move |pair| (self.tree.node(pair[0]), self.tree.node(pair[1])))
    }

    pub fn pair(self, key: &str) -> Option<(Node<'a>, Node<'a>)> {
        self.pairs().find(|(name, _)| name.text() == key)
    }

    pub fn get(self, key: &str) -> Option<Node<'a>> {
        self.pair(key).map(|(_, value)| value)
    }

    /// The node as it was written.
    pub fn source(self) -> &'a str {
        &self.tree.text[self.span().range()]
    }

    /// All of the file before the node.
    pub fn before(self) -> &'a str {
        &self.tree.text[..self.span().start as usize]
    }

    /// All of the file after the node.
    pub fn after(self) -> &'a str {
        &self.tree.text[self.span().end as usize..]
    }

    fn data(self) -> &'a Data<'a> {
        &self.tree.nodes[self.index as usize]
    }
}

pub(super) struct Tree<'t> {
    pub file: FileId,
    pub text: &'t str,
    pub nodes: Vec<Data<'t>>,
    /// The children of every collection, each one's side by side.
    pub links: Vec<u32>,
}

pub(super) struct Data<'t> {
    pub content: Content<'t>,
    pub bytes: Range<u32>,
}

pub(super) enum Content<'t> {
    Scalar { text: Cow<'t, str>, plain: bool },
    List(Range<u32>),
    Map(Range<u32>),
    Broken,
}

impl Tree<'_> {
    pub fn node(&self, index: u32) -> Node<'_> {
        Node { tree: self, index }
    }

    pub fn links(&self, range: &Range<u32>) -> &[u32] {
        &self.links[range.start as usize..range.end as usize]
    }
}
