//! A map's pairs, with `<<` merged and repeated keys reported.

use rustc_hash::FxHashMap;

use super::{Node, Value};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// The links of a map that has `<<`, many keys, or keys at fault.
pub fn distinct_pairs<'a>(pairs: impl Iterator<Item = (Node<'a>, Node<'a>)>, errors: &mut Vec<Diagnostic>) -> Vec<u32> {
    let mut first_keys = FxHashMap::<&str, Span>::default();
    let mut links = Vec::new();
    let mut merged = Vec::new();
    // Two entries that have run together repeat all their keys.
    let mut lacks_a_dash = false;
    for (key, value) in pairs {
        match key.value() {
            Value::Scalar(name) if first_keys.contains_key(name.text) && lacks_a_dash => {}
            Value::Scalar(name) if first_keys.contains_key(name.text) => {
                lacks_a_dash = matches!(name.text, "id" | "a" | "verbs");
                let advice = match name.text {
                    _ if lacks_a_dash => "if a new entry starts here, put `- ` in front of it",
                    "<<" => "merge several maps with one key: `<<: [*first, *second]`",
                    _ => "keep one of the two",
                };
                let message = format!("the key `{}` is given twice", name.text);
                let error = Diagnostic::error("duplicate-key", key.span(), message).label("given again here");
                errors.push(error.related(first_keys[name.text], "first given here").help(advice));
            }
            Value::Scalar(name) => {
                first_keys.insert(name.text, key.span());
                match value.value() {
                    _ if !(name.plain && name.text == "<<") => links.extend([key.index, value.index]),
                    Value::List => merged.extend(value.items().map(|source| (key, source))),
                    _ => merged.push((key, value)),
                }
            }
            Value::Broken => {}
            Value::List | Value::Map => errors.push(
                Diagnostic::error("wrong-type", key.span(), "a key must be a word, not a list or a map")
                    .help("text that starts with `[` or `{` needs quotes"),
            ),
        }
    }
    for (merge_key, source) in merged {
        if !matches!(source.value(), Value::Map) {
            if !matches!(source.value(), Value::Broken) {
                let error = Diagnostic::error("wrong-type", merge_key.span(), "`<<` merges a map, or a list of maps");
                errors.push(error.help("name a map with `&name`, and write `<<: *name`"));
            }
            // Marks the map as incomplete, so that the keys which it lacks are not reported too.
            links.extend([merge_key.index, source.index]);
        }
        for (key, value) in source.pairs() {
            if first_keys.insert(key.text(), key.span()).is_none() {
                links.extend([key.index, value.index]);
            }
        }
    }
    links
}
