//! What the game says to a player: Fluent messages, each a whole sentence with an id.
//!
//! `en/story.ftl` opens with the functions that a message may call.

mod arguments;
mod english;
mod grammar;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

pub use arguments::{Argument, Value};
pub use english::{Name, capitalises_everything, is_surface};
pub use grammar::Grammar;

use crate::model::World;

const ENGLISH: [&str; 4] = [
    include_str!("en/story.ftl"),
    include_str!("en/verbs.ftl"),
    include_str!("en/parser.ftl"),
    include_str!("en/console.ftl"),
];

/// Formats a message, given anything that has a `language()`, a literal id, and arguments as `name = value` or `name`.
///
/// A value is evaluated only if the message uses it.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($speaker:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $speaker.language().format($id, |_wanted| {
            $(if _wanted == stringify!($name) {
                use $crate::lang::Argument as _;
                return Some($crate::lang::say!(@value $name $($value)?).argument());
            })*
            None
        })
    };
}
pub(crate) use say;

pub struct Language {
    pub grammar: Grammar,
    messages: FluentBundle<FluentResource>,
}

/// All that a message refers to, in any of its variants.
#[derive(Default)]
struct References<'a> {
    messages: Vec<&'a str>,
    variables: Vec<&'a str>,
}

impl World {
    /// The language in which this game speaks.
    pub fn language(&self) -> &Arc<Language> {
        Language::english()
    }
}

impl Language {
    pub fn english() -> &'static Arc<Self> {
        static PARSED: LazyLock<Arc<Language>> = LazyLock::new(|| Arc::new(Language::new("en", &ENGLISH)));
        &PARSED
    }

    fn new(locale: &str, files: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(locale.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        let mut errors = arguments::add_functions(&mut bundle);
        for &file in files {
            let resource = FluentResource::try_new(file.into()).unwrap_or_else(|(understood, faults)| {
                errors.extend(faults.into_iter().map(Into::into));
                understood
            });
            errors.extend(bundle.add_resource(resource).err().into_iter().flatten());
        }
        debug_assert!(errors.is_empty(), "{errors:?}");
        Self { grammar: serde_yaml::from_str(include_str!("en/grammar.yaml")).unwrap_or_default(), messages: bundle }
    }

    /// Lets `say!` take a language, as well as what has one.
    pub fn language(&self) -> &Self {
        self
    }

    /// Asks `argument` only for what the message uses. A fault fails tests, and otherwise shows in the text.
    pub fn format(&self, id: &str, argument: impl Fn(&str) -> Option<Value>) -> String {
        let mut arguments = FluentArgs::new();
        for name in self.references(id).variables {
            let value = argument(name);
            debug_assert!(value.is_some(), "`{id}` is not given `${name}`");
            value.into_iter().for_each(|value| arguments.set(name, value));
        }
        let Some(pattern) = self.pattern(id) else { return id.into() };
        let mut errors = Vec::new();
        let text = self.messages.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "`{id}`: {errors:?}");
        text.into()
    }

    /// "a, b and c", or `None` for no items.
    pub fn all_of(&self, items: impl IntoIterator<Item = String>) -> Option<String> {
        self.list(items, |others, last| say!(self, "list-and", others, last))
    }

    /// "a, b or c", or `None` for no items.
    pub fn one_of(&self, items: impl IntoIterator<Item = String>) -> Option<String> {
        self.list(items, |others, last| say!(self, "list-or", others, last))
    }

    /// "a, b, c", or `None` for no items.
    pub fn series(&self, items: impl IntoIterator<Item = String>) -> Option<String> {
        let items: Vec<_> = items.into_iter().collect();
        (!items.is_empty()).then(|| items.join(&say!(self, "list-separator")))
    }

    /// "Start floor", "1 floor up", "2 floors down".
    pub fn floor_name(&self, floor: i32) -> String {
        say!(self, "map-floor", floors = u64::from(floor.unsigned_abs()), above = floor > 0)
    }

    fn list(&self, items: impl IntoIterator<Item = String>, join: impl Fn(&str, &str) -> String) -> Option<String> {
        let mut items: Vec<_> = items.into_iter().collect();
        let last = items.pop()?;
        Some(self.series(items).map(|others| join(&others, &last)).unwrap_or(last))
    }

    fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        let pattern = self.messages.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message `{id}`");
        pattern
    }

    fn references<'a>(&'a self, id: &str) -> References<'a> {
        let (mut found, mut next) = (References::default(), 0);
        self.pattern(id).into_iter().for_each(|pattern| found.in_pattern(pattern));
        while let Some(&id) = found.messages.get(next) {
            self.pattern(id).into_iter().for_each(|pattern| found.in_pattern(pattern));
            next += 1;
        }
        found
    }
}

impl<'a> References<'a> {
    fn in_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.in_expression(expression);
            }
        }
    }

    fn in_expression(&mut self, expression: &Expression<&'a str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        self.in_inline(inline);
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| self.in_pattern(&variant.value));
        }
    }

    fn in_inline(&mut self, inline: &InlineExpression<&'a str>) {
        use InlineExpression::*;
        match inline {
            VariableReference { id } if !self.variables.contains(&id.name) => self.variables.push(id.name),
            MessageReference { id, .. } if !self.messages.contains(&id.name) => self.messages.push(id.name),
            FunctionReference { arguments, .. } => arguments.positional.iter().for_each(|it| self.in_inline(it)),
            Placeable { expression } => self.in_expression(expression),
            _ => {}
        }
    }
}
