//! Messages for values of the wrong type, or outside their choices.

use super::Site;
use crate::diagnostic::{Diagnostic, Safety};
use crate::pack::{MAKES_A_KIND, help_for_comparison, intended_key};
use crate::schema::Shape;
use crate::words::quoted_list;
use crate::yaml::lines::{Line, is_id_character};
use crate::yaml::{Node, Value};

impl Site<'_> {
    pub(super) fn wrong_type(&self) -> Diagnostic {
        let (subject, expected, span) = (self.subject(), self.expected(), self.span());
        let error = |found: &str| {
            Diagnostic::error("wrong-type", span, format!("{subject} must be {expected}, but it is {found}"))
        };
        let (text, source) = (self.node.text(), self.node.source());
        match self.node.value() {
            Value::Scalar(scalar) if scalar.is_null() => self.no_value(),
            Value::Scalar(_) if let Some(help) = self.help_for_counter(text) => error("text").help(help),
            Value::Scalar(_) if self.shape.allows("boolean") || self.shape.allows("integer") => {
                let error = error(&format!("`{}`", source.lines().next().unwrap_or_default()));
                let unquoted = crate::yaml::Scalar { text, plain: true };
                let is_boolean = unquoted.boolean().or(unquoted.old_boolean()).is_some();
                let fits = if self.shape.allows("boolean") { is_boolean } else { text.parse::<i32>().is_ok() };
                match intended_key(text, &["true", "false"]).filter(|_| self.shape.allows("boolean")) {
                    _ if fits && source.starts_with(['"', '\'']) => {
                        error.help("remove the quotes").rewrite(Safety::Safe, "Remove the quotes", text)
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
                let is_one_id = text.chars().all(is_id_character) && !text.starts_with('-');
                let safety =
                    if is_one_id && self.node.before().ends_with(": ") { Safety::Safe } else { Safety::Unsafe };
                let list = format!("[{source}]");
                error("text").help(format!("write `{list}`")).rewrite(safety, "Make it a list", list)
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

    /// For `money >= 3`, where a condition or an effect belongs, or a list of them.
    pub(super) fn help_for_counter(&self, text: &str) -> Option<String> {
        match self.shape.item().unwrap_or(self.shape).definition? {
            kind @ ("Condition" | "Effect") => help_for_comparison(text, kind == "Effect"),
            _ => None,
        }
    }

    fn no_value(&self) -> Diagnostic {
        let error = Diagnostic::error("wrong-type", self.span(), format!("{} has no value", self.subject()));
        let (source, rest_of_line) = (self.node.source(), Line::at(self.node.after(), 0).text);
        match self.key {
            Some(key) if MAKES_A_KIND.contains(&key.text()) && self.shape.allows("object") => {
                let what =
                    if key.text() == "person" { "someone with nothing to say" } else { "a holder that is always open" };
                let error = error.help(format!("write `{}: {{}}` for {what}, or remove the line", key.text()));
                let mut place = self.node.span();
                if !source.is_empty() {
                    return error.fix(Safety::Unsafe, "Write `{}`", place, "{}");
                }
                place.end += u32::from(rest_of_line.starts_with(':'));
                error.fix(Safety::Unsafe, "Write `{}`", place, ": {}")
            }
            _ if !source.is_empty() => {
                error.help(format!("YAML reads `{source}` as no value; if you mean the word, put it in quotes"))
            }
            _ if rest_of_line.trim_start_matches([':', ' ']).starts_with('#') => {
                error.help("a `#` starts a comment, so text that begins with one needs quotes")
            }
            _ => error.help(format!("it must be {}", self.expected())),
        }
    }

    pub(super) fn wrong_choice(&self) -> Option<Diagnostic> {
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

    pub(super) fn empty_list(&self) -> Diagnostic {
        let help = match self.key.map_or("", Node::text) {
            "dark_when" => "for a room that is always dark, write `dark: true`",
            "when" => "add a condition, or remove `when` so that only an `end` effect reaches this ending",
            "words" | "with" => "add one, or remove the key so that any rest of the command will do",
            "target" => "add a thing, or write `target: anything`",
            "rooms" => "add a room",
            "sequence" | "cycle" => "add the lines to show",
            _ if self.shape.definition == Some("Exit") => "add an exit, or remove the direction",
            "verbs" => "add the verb that the player types",
            _ => "add a condition",
        };
        Diagnostic::error("empty-list", self.span(), format!("{} cannot be empty", self.subject())).help(help)
    }

    pub(super) fn expected(&self) -> &'static str {
        let allows = |json_type| self.shape.allows(json_type);
        match self.shape.definition {
            Some("Condition") => "a condition",
            Some("Effect") => "an effect",
            Some("Exit") => "a room's id, a map, or a list of those",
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

    pub(super) fn example(&self) -> String {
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
}
