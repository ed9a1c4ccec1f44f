//! A pack's `messages`: replies in the writer's own words, with the markup of any other text.

use std::sync::Arc;

use fluent_bundle::{FluentResource, FluentValue};
use rustc_hash::FxHashMap;

use super::arguments::{Bundle, as_name};
use super::grammar::Grammar;
use super::names::capitalised;
use super::outline::WORDS_FOR_KEYS;
use crate::source::Str;
use crate::terms::markup::{self, EMPHASIS, Piece, STRENGTH};

/// Messages that begin so are labels or parts of lists, which have one style throughout.
const UNSTRESSED: [&str; 11] = [
    "save-name-quick",
    "save-name-auto",
    "save-name-imported",
    "menu-",
    "screen-",
    "page-",
    "keys-",
    "legend-",
    "map-",
    "which-",
    "hint-slow",
];

/// A placeholder's name, and what follows it: `thing` and `dative` in `{thing:dative}`.
pub fn split_placeholder(placeholder: &str) -> (&str, &str) {
    placeholder.split_once(':').unwrap_or((placeholder, ""))
}

/// `name`, with a capital if it would begin a sentence after `before`.
pub fn in_sentence(before: &str, name: String) -> String {
    let is_passed =
        |it: char| it.is_whitespace() || [EMPHASIS, STRENGTH, '"', '“', '”', '„', '«', '»', '('].contains(&it);
    let before = before.trim_end_matches(is_passed);
    if before.is_empty() || before.ends_with(['.', '!', '?']) { capitalised(&name) } else { name }
}

/// Each text becomes a message that calls one function, so that no text is ever read as Fluent.
pub(super) fn add(bundle: &mut Bundle, grammar: &Arc<Grammar>, texts: FxHashMap<Str, Str>) {
    let mut source = String::new();
    for (id, text) in &texts {
        let argument = |name: &str| match WORDS_FOR_KEYS.iter().find(|it| it.1 == name) {
            Some((message, _)) => format!(", {message}"),
            None => format!(", ${name}"),
        };
        source +=
            &format!("{id} = {{ REPLACED(\"{id}\"{}) }}\n", String::from_iter(names(text).into_iter().map(argument)));
    }
    bundle.add_resource_overriding(Arc::new(FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial)));
    let grammar = Arc::clone(grammar);
    // Only a second call could fail.
    let _ = bundle.add_function("REPLACED", move |given, _| {
        let id = given.first().and_then(as_name).unwrap_or_default().text;
        texts.get(&*id).map_or(FluentValue::Error, |text| rendered(&grammar, &id, text, &given[1..]).into())
    });
}

/// Once each.
fn names(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for piece in markup::pieces(text).unwrap_or_default() {
        if let Piece::Placeholder(placeholder) = piece {
            names.extend(Some(split_placeholder(placeholder).0).filter(|name| !names.contains(name)));
        }
    }
    names
}

fn rendered(grammar: &Grammar, id: &str, text: &str, values: &[FluentValue<'_>]) -> String {
    let (names, mut rendered) = (names(text), String::new());
    let has_stress = !UNSTRESSED.iter().any(|start| id.starts_with(start));
    // A part of a sentence cannot tell where in it it stands.
    let is_sentence = text.trim_end().trim_end_matches(['*', '"', '”', '“', ')']).ends_with(['.', '!', '?']);
    for piece in markup::pieces(text.trim_end()).unwrap_or_default() {
        match piece {
            Piece::Plain(text) => rendered += &markup::without_marks(text),
            Piece::Emphasis => rendered.extend(has_stress.then_some(EMPHASIS)),
            Piece::Strength => rendered.extend(has_stress.then_some(STRENGTH)),
            Piece::Placeholder(placeholder) => {
                let (name, form) = split_placeholder(placeholder);
                let text = match names.iter().zip(values).find(|(known, _)| **known == name).map(|(_, value)| value) {
                    Some(value @ FluentValue::Custom(_)) => {
                        grammar.declined(&as_name(value).unwrap_or_default(), grammar.form(form).unwrap_or_default())
                    }
                    Some(FluentValue::Number(number)) => number.as_string().into(),
                    value => value.and_then(as_name).unwrap_or_default().text,
                };
                rendered += &if is_sentence { in_sentence(&rendered, text) } else { text };
            }
        }
    }
    rendered
}
