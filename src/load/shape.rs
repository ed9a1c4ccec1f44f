//! Every shape error of one entry: found with the schema that editors use, then reworded and placed.

use std::sync::OnceLock;

use jsonschema::error::ValidationErrorKind as Failed;
use jsonschema::paths::LocationSegment;
use jsonschema::{ValidationError, Validator};
use serde_json::{Value as Json, json};

use crate::diagnostic::{Diagnostic, Safety};
use crate::model::Direction;
use crate::pack::{Kind, SECOND_SPELLING, intended_key};
use crate::schema::{self, Shape};
use crate::source::Span;
use crate::words::quoted_list;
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

    fn unknown_keys(&self) -> impl Iterator<Item = (Node<'a>, Node<'a>)> {
        self.node.pairs().filter(|(key, _)| self.shape.property(key.text()).is_none() && key.text() != "<<")
    }

    fn intended(&self, key: Node<'_>) -> Option<(&'static str, Safety)> {
        let (intended, safety) = intended_key(key.text(), &self.shape.keys())?;
        // Renaming would make a duplicate.
        let is_taken = self.node.get(intended).is_some();
        (!is_taken || safety == Safety::Safe).then_some((intended, if is_taken { Safety::Unsafe } else { safety }))
    }

    fn unknown_key(&self, (key, value): (Node<'_>, Node<'_>)) -> Diagnostic {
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
            let error =
                Diagnostic::error("unknown-key", key.span(), "a colon in unquoted text makes a key of these words");
            return error.help("put the whole text in quotes");
        }
        if name.starts_with(char::is_whitespace) {
            return error.help("this line is indented with a non-breaking space; use plain spaces");
        }
        let home = || {
            self.shape
                .keys()
                .into_iter()
                .find(|&inner| self.shape.property(inner).is_some_and(|inner| inner.keys().contains(&name)))
        };
        match (self.intended(key), home()) {
            (Some((intended, safety)), home) if safety == Safety::Safe || home.is_none() => {
                error.did_you_mean(intended, safety)
            }
            (_, Some(home)) if !is_exits && !self.is_one_key_map() => {
                error.help(format!("`{name}` belongs under `{home}:`, indented"))
            }
            _ if is_exits && self.shape.property("north").is_some_and(|exit| exit.property(name).is_some()) => {
                error.help(format!("`{name}` belongs to one exit, as in `north: {{to: …, {name}: …}}`"))
            }
            _ => error.help(format!("use {}", quoted_list(self.shape.keys(), "or"))),
        }
    }

    fn missing_keys(&self) -> Option<Diagnostic> {
        let misspelt: Vec<_> = self.unknown_keys().filter_map(|(key, _)| Some(self.intended(key)?.0)).collect();
        let mut missing = self.shape.required();
        missing.retain(|key| self.node.get(key).is_none() && !misspelt.contains(key));
        if missing.is_empty() || self.node.get("<<").is_some() || self.is_prose_with_a_colon() {
            return None;
        }
        let span = match self.key.filter(|_| !self.is_item) {
            Some(key) => key.span(),
            None => first_line(self.node),
        };
        let error = Diagnostic::error(
            "missing-key",
            span,
            format!("{} has no {}", self.subject(), quoted_list(&missing, "or")),
        );
        let advice = |key: &&str| {
            let description = self.shape.property(key).and_then(Shape::description).unwrap_or_default();
            format!("add `{key}`. {description}")
        };
        Some(error.help(missing.iter().map(advice).collect::<Vec<_>>().join(" ")))
    }

    fn wrong_type(&self) -> Diagnostic {
        let (subject, expected, span) = (self.subject(), self.expected(), self.span());
        let error = |found: &str| {
            Diagnostic::error("wrong-type", span, format!("{subject} must be {expected}, but it is {found}"))
        };
        let (text, source) = (self.node.text(), self.node.source());
        match self.node.value() {
            Value::Scalar(scalar) if scalar.is_null() => self.no_value(),
            Value::Scalar(_) if self.shape.allows("boolean") || self.shape.allows("integer") => {
                let error = error(&format!("`{}`", source.lines().next().unwrap_or_default()));
                let unquoted = crate::yaml::Scalar { text, plain: true };
                let fits = if self.shape.allows("boolean") {
                    unquoted.boolean().or(unquoted.old_boolean()).is_some()
                } else {
                    text.parse::<i32>().is_ok()
                };
                match intended_key(text, &["true", "false"]).filter(|_| self.shape.allows("boolean")) {
                    _ if fits && source.starts_with(['"', '\'']) => {
                        error.help("remove the quotes").fix(Safety::Safe, "Remove the quotes", span, text)
                    }
                    Some((intended, _)) => error.did_you_mean(intended, Safety::Unsafe),
                    None => error,
                }
            }
            Value::Scalar(scalar)
                if self.shape.item().is_some_and(|item| item.allows("string"))
                    && scalar.plain
                    && !source.contains(['\n', '\r']) =>
            {
                let safety = if text.contains([' ', ',', '[', ']', '{', '}']) || !self.node.before().ends_with(": ") {
                    Safety::Unsafe
                } else {
                    Safety::Safe
                };
                error("text").help(format!("write `[{source}]`")).fix(
                    safety,
                    "Make it a list",
                    span,
                    format!("[{source}]"),
                )
            }
            Value::Scalar(_) => error("text").help(self.example()),
            Value::List if self.shape.allows("string") && source.starts_with('[') => {
                error("a list").help("give one value; text that starts with `[` needs quotes")
            }
            Value::List if self.shape.definition == Some("Condition") => {
                error("a list").help("to group several conditions, put them under `all:` or `any:`")
            }
            Value::List if self.shape.allows("object") => {
                error("a list").help(format!("remove the `- ` or the `[ ]`; {}", self.example()))
            }
            Value::List => error("a list"),
            _ if self.node.pairs().len() == 0 => error("empty").help(self.example()),
            _ if self.shape.allows("array") && !self.shape.allows("string") => {
                error("a map").help("put `- ` in front of each entry, or `[ ]` around them")
            }
            _ if self.shape.allows("string") => {
                error("a map").help("text that has `: ` in it, or starts with `{`, needs quotes")
            }
            _ => error("a map"),
        }
    }

    fn no_value(&self) -> Diagnostic {
        let error = Diagnostic::error("wrong-type", self.span(), format!("{} has no value", self.subject()));
        let rest_of_line = Line::at(self.node.after(), 0).text;
        match self.key {
            Some(key) if key.text() == "container" && self.shape.allows("object") => {
                let error = error.help("write `container: {}` for a holder that is always open, or remove the line");
                let mut place = self.node.span();
                if !self.node.source().is_empty() {
                    return error.fix(Safety::Unsafe, "Write `{}`", place, "{}");
                }
                place.end += u32::from(rest_of_line.starts_with(':'));
                error.fix(Safety::Unsafe, "Write `{}`", place, ": {}")
            }
            _ if !self.node.source().is_empty() => error.help(format!(
                "YAML reads `{}` as no value; if you mean the word, put it in quotes",
                self.node.source()
            )),
            _ if rest_of_line.trim_start_matches([':', ' ']).starts_with('#') => {
                error.help("a `#` starts a comment, so text that begins with one needs quotes")
            }
            _ => error.help(format!("it must be {}", self.expected())),
        }
    }

    fn wrong_choice(&self) -> Option<Diagnostic> {
        let choices = self.shape.choices();
        // The only choice among numbers is `format`, which is checked before the schema.
        if choices.is_empty() {
            return None;
        }
        let message = format!("{} must be {}", self.subject(), quoted_list(&choices, "or"));
        let error = Diagnostic::error("invalid-value", self.span(), message);
        Some(match intended_key(self.node.text(), &choices) {
            Some((intended, safety)) => error.did_you_mean(intended, safety),
            None => error,
        })
    }

    fn empty_list(&self) -> Diagnostic {
        let help = match self.key.map_or("", Node::text) {
            "dark_when" => "for a room that is always dark, write `dark: true`",
            "when" => "add a condition, or remove `when` so that only an `end` effect reaches this ending",
            "words" | "with" => "add one, or remove the key so that any rest of the command will do",
            "verbs" => "add the verb that the player types",
            _ => "add a condition",
        };
        Diagnostic::error("empty-list", self.span(), format!("{} cannot be empty", self.subject())).help(help)
    }

    fn several_keys(&self) -> Option<Diagnostic> {
        let mut known = self.node.pairs().map(|(key, _)| key).filter(|key| self.shape.property(key.text()).is_some());
        let (first, second) = (known.next()?, known.next()?);
        let message =
            format!("{} has one key, but this has `{}` and `{}`", self.expected(), first.text(), second.text());
        let help = match self.is_item {
            true => format!(
                "make `{}` an entry of its own: put `- ` in front of it, or give it its own `{{ }}`",
                second.text()
            ),
            false => "to group several conditions, list them under `all:` or `any:`".into(),
        };
        Some(
            Diagnostic::error("conflicting-keys", second.span(), message)
                .related(first.span(), "the first key")
                .help(help),
        )
    }

    fn both_spellings(&self) -> Option<Diagnostic> {
        let [first, second] = [SECOND_SPELLING.0, SECOND_SPELLING.1]
            .map(|name| self.node.pair(name).filter(|(_, value)| !value.is_null()));
        let (first, second) = (first?.0, second?.0);
        let message = format!("`{}` and `{}` are two spellings of one key", first.text(), second.text());
        Some(
            Diagnostic::error("conflicting-keys", second.span(), message)
                .related(first.span(), "also given here")
                .help("keep one of the two"),
        )
    }

    fn is_prose_with_a_colon(&self) -> bool {
        let is_prose = |(key, _): (Node<'_>, _)| intended_key(key.text(), &self.shape.keys()).is_none();
        self.shape.definition == Some("TextPart") && self.node.pairs().len() == 1 && self.node.pairs().all(is_prose)
    }

    fn is_one_key_map(&self) -> bool {
        matches!(self.shape.definition, Some("Condition" | "Effect"))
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

    fn expected(&self) -> &'static str {
        let allows = |json_type| self.shape.allows(json_type);
        match self.shape.definition {
            Some("Condition") => "a condition",
            Some("Effect") => "an effect",
            Some("Exit") => "a room's id or a map",
            Some("TextPart") => "text, or a map of `when` and `text`",
            _ if self.shape.is_id() => "an id",
            _ if allows("string") && allows("array") => "text or a list of parts",
            _ if allows("string") => "text",
            _ if allows("array") => "a list",
            _ if allows("object") => "a map",
            _ if allows("boolean") => "`true` or `false`",
            _ => "a whole number",
        }
    }

    fn example(&self) -> String {
        let word =
            self.node.scalar().map(|scalar| scalar.text).filter(|text| !text.contains([' ', ':', '\n'])).unwrap_or("…");
        let of = |shape: Shape| match (shape.definition, shape.required().first().or(shape.keys().first())) {
            (Some("Condition"), _) => format!("flag: {word}"),
            (Some("Effect"), _) => format!("set: {word}"),
            (_, Some(key)) => format!("{key}: …"),
            _ => "name: …".into(),
        };
        match self.shape.item() {
            _ if self.shape.is_id() => "an id is letters, digits, `_` and `-`".into(),
            _ if self.shape.allows("string") => "write the text after the key".into(),
            Some(item) if item.allows("string") => "write it as `[first, second]`".into(),
            Some(item) => format!("write it as `[{{{}}}]`", of(item)),
            None => format!("write it as `{}`, with a space after the colon", of(self.shape)),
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
