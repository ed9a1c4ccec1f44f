//! The value that a shape error is about, and how to name and underline it.

use jsonschema::ValidationError;
use jsonschema::paths::LocationSegment;

use crate::pack::Kind;
use crate::schema::Shape;
use crate::source::Span;
use crate::yaml::{Node, Value, lines::Line};

pub struct Site<'a> {
    pub node: Node<'a>,
    pub shape: Shape,
    /// The key that holds it or, for an item of a list, that holds the list.
    pub key: Option<Node<'a>>,
    pub is_item: bool,
    pub kind: Kind,
}

impl<'a> Site<'a> {
    pub fn of(failure: &ValidationError<'_>, kind: Kind, entry: Node<'a>) -> Option<Self> {
        let mut site = Self { node: entry, shape: Shape::of_entry(kind), key: None, is_item: true, kind };
        for segment in failure.instance_path().segments().skip(usize::from(kind != Kind::World)) {
            site = match (site.node.value(), segment) {
                (Value::List, LocationSegment::Index(position)) => {
                    Self { node: site.node.item(position)?, shape: site.shape.item()?, is_item: true, ..site }
                }
                (_, segment) => {
                    let name = match segment {
                        LocationSegment::Index(number) => number.to_string().into(),
                        LocationSegment::Property(name) => name,
                    };
                    let (key, node) = site.node.pair(&name)?;
                    Self { node, shape: site.shape.property(&name)?, key: Some(key), is_item: false, kind }
                }
            };
        }
        (!matches!(site.node.value(), Value::Broken)).then_some(site)
    }

    /// How a message names the value.
    pub fn subject(&self) -> String {
        let id = self.node.get("id").and_then(Node::scalar);
        match (self.key.map(Node::text), id) {
            (None, _) if self.kind == Kind::World => "`world.yaml`".into(),
            (None, Some(id)) => format!("{} `{}`", self.kind.noun(), id.text),
            (None, None) => format!("this {}", self.kind.noun()),
            (Some(_), _) if self.shape.definition == Some("Action") => "this action".into(),
            (Some(key), _) if self.shape.definition == Some("Exit") => format!("the exit `{key}`"),
            (Some(key), _) if self.is_item => format!("this entry of `{key}`"),
            (Some(key), _) => format!("`{key}`"),
        }
    }

    /// The value's first line or, if nothing is written for it, its key.
    pub fn span(&self) -> Span {
        match self.key {
            Some(key) if self.node.source().is_empty() && !self.is_item => key.span(),
            _ => first_line(self.node),
        }
    }
}

pub fn first_line(node: Node<'_>) -> Span {
    let span = node.span();
    Span { end: span.start + Line::at(node.source(), 0).text.trim_end().len() as u32, ..span }
}
