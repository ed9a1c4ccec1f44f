//! Messages for keys that are unknown, missing or too many.

use super::{Site, first_line};
use crate::diagnostic::{Diagnostic, Safety};
use crate::model::Direction;
use crate::pack::{Kind, SECOND_SPELLING, help_for_key, intended_key};
use crate::schema::Shape;
use crate::words::quoted_list;
use crate::yaml::Node;

impl<'a> Site<'a> {
    pub(super) fn unknown_keys(&self) -> impl Iterator<Item = (Node<'a>, Node<'a>)> {
        self.node.pairs().filter(|(key, _)| self.shape.property(key.text()).is_none() && key.text() != "<<")
    }

    fn intended(&self, key: Node<'_>) -> Option<(&'static str, Safety)> {
        let (intended, safety) = intended_key(key.text(), &self.shape.keys())?;
        // Renaming would make a duplicate.
        let is_taken = self.node.get(intended).is_some();
        (!is_taken || safety == Safety::Safe).then_some((intended, if is_taken { Safety::Unsafe } else { safety }))
    }

    pub(super) fn unknown_key(&self, (key, value): (Node<'_>, Node<'_>)) -> Diagnostic {
        let name = key.text();
        let is_exits = self.shape.keys() == Direction::NAMES;
        let message = match self.shape.definition {
            Some("Condition") => format!("`{name}` is not a condition"),
            Some("Effect") => format!("`{name}` is not an effect"),
            _ if is_exits => format!("`{name}` is not a direction"),
            _ => format!("unknown key `{name}` in {}", self.subject()),
        };
        let error = Diagnostic::error("unknown-key", key.span(), message);
        if value.source().is_empty() && key.before().trim_end().ends_with(',') && !key.after().starts_with(':') {
            return error.help("inside `{ }` a comma ends unquoted text, so put the text before this in quotes");
        }
        if self.is_prose_with_a_colon() {
            let message = match self.node.source().contains(':') {
                true => "a colon in unquoted text makes a key of these words",
                false => "unquoted text cannot start with `{`",
            };
            return Diagnostic::error("unknown-key", key.span(), message).help("put the whole text in quotes");
        }
        if name.starts_with(char::is_whitespace) {
            return error.help("this line is indented with a non-breaking space; use plain spaces");
        }
        let type_name =
            self.shape.definition.or((self.key.is_none() && self.kind == Kind::World).then_some("Manifest"));
        let is_misspelt = self.intended(key).is_some_and(|(_, safety)| safety == Safety::Safe);
        if let Some(help) = help_for_key(type_name.unwrap_or_default(), name).filter(|_| !is_misspelt) {
            return error.help(help);
        } else if let Some(help) = self.help_for_counter(&format!("{name} {}", value.text())) {
            return error.help(help);
        }
        let has_one_key = matches!(self.shape.definition, Some("Condition" | "Effect"));
        let holds_it = |inner: &&str| self.shape.property(inner).is_some_and(|inner| inner.keys().contains(&name));
        match (self.intended(key), self.shape.keys().into_iter().find(holds_it)) {
            (Some((intended, safety)), home) if safety == Safety::Safe || home.is_none() => {
                error.did_you_mean(intended, safety)
            }
            (_, Some(home)) if !is_exits && !has_one_key => {
                error.help(format!("`{name}` belongs under `{home}:`, indented"))
            }
            _ if is_exits && self.shape.property("north").is_some_and(|exit| exit.property(name).is_some()) => {
                error.help(format!("`{name}` belongs to one exit, as in `north: {{to: …, {name}: …}}`"))
            }
            _ => error.help(format!("use {}", quoted_list(self.shape.keys(), "or"))),
        }
    }

    pub(super) fn missing_keys(&self) -> Option<Diagnostic> {
        let misspelt: Vec<_> = self.unknown_keys().filter_map(|(key, _)| Some(self.intended(key)?.0)).collect();
        let mut missing = self.shape.required();
        missing.retain(|key| self.node.get(key).is_none() && !misspelt.contains(key));
        if missing.is_empty() || self.node.get("<<").is_some() || self.is_prose_with_a_colon() {
            return None;
        }
        let span = self.key.filter(|_| !self.is_item).map_or_else(|| first_line(self.node), Node::span);
        let message = format!("{} has no {}", self.subject(), quoted_list(&missing, "or"));
        let error = Diagnostic::error("missing-key", span, message);
        let advice = |key: &&str| {
            let description = self.shape.property(key).and_then(Shape::description).unwrap_or_default();
            format!("add `{key}`. {description}")
        };
        Some(error.help(missing.iter().map(advice).collect::<Vec<_>>().join(" ")))
    }

    pub(super) fn several_keys(&self) -> Option<Diagnostic> {
        let mut known = self.node.pairs().map(|(key, _)| key).filter(|key| self.shape.property(key.text()).is_some());
        let (first, second) = (known.next()?, known.next()?);
        let name = second.text();
        let message = format!("{} has one key, but this has `{}` and `{name}`", self.expected(), first.text());
        let help = match self.is_item {
            true => format!("make `{name}` an entry of its own: put `- ` in front of it, or give it its own `{{ }}`"),
            false => "to group several conditions, list them under `all:` or `any:`".into(),
        };
        let error = Diagnostic::error("conflicting-keys", second.span(), message);
        Some(error.related(first.span(), "the first key").help(help))
    }

    pub(super) fn both_spellings(&self) -> Option<Diagnostic> {
        let [first, second] = [SECOND_SPELLING.0, SECOND_SPELLING.1]
            .map(|name| self.node.pair(name).filter(|(_, value)| !value.is_null()));
        let (first, second) = (first?.0, second?.0);
        let message = format!("`{}` and `{}` are two spellings of one key", first.text(), second.text());
        let error = Diagnostic::error("conflicting-keys", second.span(), message);
        Some(error.related(first.span(), "also given here").help("keep one of the two"))
    }

    fn is_prose_with_a_colon(&self) -> bool {
        let is_prose = |(key, _): (Node<'_>, _)| intended_key(key.text(), &self.shape.keys()).is_none();
        self.shape.definition == Some("TextPart") && self.node.pairs().len() == 1 && self.node.pairs().all(is_prose)
    }
}
