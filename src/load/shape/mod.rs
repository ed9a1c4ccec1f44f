//! Every shape error of one entry: found with the schema that editors use, then reworded and placed.

mod keys;
mod site;
mod values;

use std::sync::OnceLock;

use jsonschema::Validator;
use jsonschema::error::ValidationErrorKind as Failed;
use serde_json::{Value as Json, json};

use crate::diagnostic::Diagnostic;
use crate::pack::Kind;
use crate::schema;
use crate::yaml::{Node, Value};
use site::{Site, first_line};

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
            report(&site, failure.kind(), &mut errors);
        }
    }
    let is_reported_elsewhere =
        has_fault || (kind == Kind::World && entry.get("format").and_then(Node::scalar).is_some());
    if errors.is_empty() && !is_reported_elsewhere {
        errors.push(Diagnostic::error("invalid-value", entry.span(), format!("this {} cannot be read", kind.noun())));
    }
    errors
}

fn report(site: &Site<'_>, failed: &Failed, errors: &mut Vec<Diagnostic>) {
    let error = |code, message: String| Diagnostic::error(code, site.span(), message);
    match failed {
        Failed::AdditionalProperties { .. } => errors.extend(site.unknown_keys().map(|key| site.unknown_key(key))),
        Failed::Required { .. } => errors.extend(site.missing_keys()),
        Failed::Type { .. } if site.shape.choices().is_empty() => errors.push(site.wrong_type()),
        Failed::Type { .. } | Failed::Enum { .. } => errors.extend(site.wrong_choice()),
        Failed::MinItems { .. } => errors.push(site.empty_list()),
        Failed::MinProperties { .. } => errors.push(site.wrong_type()),
        Failed::MaxProperties { .. } => errors.extend(site.several_keys()),
        // The resolver knows why a small number will not do.
        Failed::Minimum { .. } if site.node.text().parse::<i32>().is_ok() => {}
        Failed::Minimum { .. } | Failed::Maximum { .. } => {
            let help = format!("numbers go from {} to {}", i32::MIN, i32::MAX);
            errors.push(error("invalid-value", format!("{} is too far from zero", site.subject())).help(help));
        }
        Failed::Not { .. } if !matches!(site.node.value(), Value::Map) => {
            let error = error("wrong-type", format!("{} is no exit", site.subject()));
            errors.push(error.help("each entry of a list of exits is a room's id or a map"));
        }
        Failed::Not { .. } => errors.extend(site.both_spellings()),
        // The resolver knows more about any other malformed id.
        Failed::Pattern { .. } if site.node.text().is_empty() => {
            errors.push(error("invalid-id", "an id cannot be empty".into()).help(site.example()));
        }
        _ => {}
    }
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
