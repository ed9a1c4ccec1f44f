//! Every shape error of one entry: found with the schema that editors use, then reworded and placed.

mod keys;
mod values;

use std::sync::OnceLock;

use jsonschema::error::ValidationErrorKind as Failed;
use jsonschema::paths::LocationSegment;
use jsonschema::{ValidationError, Validator};
use serde_json::{Value as Json, json};

use crate::diagnostic::Diagnostic;
use crate::pack::Kind;
use crate::schema::{self, Shape};
use crate::source::Span;
use crate::yaml::{Node, Value, lines::Line};

/// The errors of an entry that did not decode. There is one at least, unless the tree has a fault of its own.
pub fn check(kind: Kind, entry: Node<'_>) -> Vec<Diagnostic> {
    static VALIDATORS: [OnceLock<Option<Validator>>; Kind::ALL.len()] = [const { OnceLock::new() }; Kind::ALL.len()];
    let validator = VALIDATORS[kind as usize].get_or_init(|| jsonschema::draft7::new(schema::of(kind)).ok());
    let mut has_fault = false;
    let instance = to_json(entry, &mut has_fault);
    let instance = if kind == Kind::World { instance } else { Json::Array(vec![instance]) };
    let mut errors = Vec::new();
    for failure in validator.iter().flat_map(|validator| validator.iter_errors(&instance)) {
        if let Some(site) = Site::of(&failure, kind, entry) {
            site.report(failure.kind(), &mut errors);
        }
    }
    let is_reported_elsewhere =
        has_fault || (kind == Kind::World && entry.get("format").and_then(Node::scalar).is_some());
    if errors.is_empty() && !is_reported_elsewhere {
        errors.push(Diagnostic::error("invalid-value", entry.span(), format!("this {} cannot be read", kind.noun())));
    }
    errors
}

fn to_json(node: Node<'_>, has_fault: &mut bool) -> Json {
    match node.value() {
        Value::Scalar(scalar) if scalar.is_null() => Json::Null,
        Value::Scalar(scalar) => match (scalar.boolean().or(scalar.old_boolean()), scalar.number()) {
            (Some(boolean), _) => boolean.into(),
            (_, Some(number)) if f64::from(number as i32) == number => json!(number as i32),
            (_, Some(number)) => number.into(),
            _ => scalar.text.into(),
        },
        Value::List => node.items().map(|item| to_json(item, has_fault)).collect(),
        Value::Map => {
            *has_fault |= node.get("<<").is_some();
            Json::Object(node.pairs().map(|(key, value)| (key.text().into(), to_json(value, has_fault))).collect())
        }
        Value::Broken => {
            *has_fault = true;
            Json::Null
        }
    }
}

/// The value that an error is about.
struct Site<'a> {
    node: Node<'a>,
    shape: Shape,
    /// The key that holds it or, for an item of a list, that holds the list.
    key: Option<Node<'a>>,
    is_item: bool,
    kind: Kind,
}

impl<'a> Site<'a> {
    fn of(failure: &ValidationError<'_>, kind: Kind, entry: Node<'a>) -> Option<Self> {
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

    fn report(&self, failed: &Failed, errors: &mut Vec<Diagnostic>) {
        let subject = self.subject();
        let error = match failed {
            Failed::AdditionalProperties { .. } => {
                return errors.extend(self.unknown_keys().map(|key| self.unknown_key(key)));
            }
            Failed::Required { .. } => self.missing_keys(),
            Failed::Type { .. } if self.shape.choices().is_empty() => Some(self.wrong_type()),
            Failed::Type { .. } | Failed::Enum { .. } => self.wrong_choice(),
            Failed::MinItems { .. } => Some(self.empty_list()),
            Failed::MinProperties { .. } => Some(self.wrong_type()),
            Failed::MaxProperties { .. } => self.several_keys(),
            Failed::Minimum { .. } | Failed::Maximum { .. } => Some(
                Diagnostic::error("invalid-value", self.span(), format!("{subject} is too far from zero"))
                    .help(format!("numbers go from {} to {}", i32::MIN, i32::MAX)),
            ),
            Failed::Not { .. } => self.both_spellings(),
            // The resolver knows more about any other malformed id.
            Failed::Pattern { .. } if self.node.text().is_empty() => {
                Some(Diagnostic::error("invalid-id", self.span(), "an id cannot be empty").help(self.example()))
            }
            _ => None,
        };
        errors.extend(error);
    }

    /// How a message names the value.
    fn subject(&self) -> String {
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
    fn span(&self) -> Span {
        match self.key {
            Some(key) if self.node.source().is_empty() && !self.is_item => key.span(),
            _ => first_line(self.node),
        }
    }
}

fn first_line(node: Node<'_>) -> Span {
    let span = node.span();
    Span { end: span.start + Line::at(node.source(), 0).text.trim_end().len() as u32, ..span }
}
