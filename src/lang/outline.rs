//! What a Fluent message is made of: the arguments, functions and other messages that it uses, and its plainest text.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::arguments::Bundle;
use super::declension::Article;

/// Messages that only turn an argument's key into a word, each with that argument.
pub(super) const WORDS_FOR_KEYS: [(&str, &str); 3] =
    [("direction-name", "direction"), ("direction-short", "direction"), ("state-name", "state")];
/// Messages may refer to each other in a circle, which Fluent reports only when it meets one.
const DEEPEST_REFERENCE: usize = 6;

/// One name in a message. It is a slice of the message's source.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Use<'s> {
    Argument {
        name: &'s str,
        is_shown: bool,
    },
    Function(&'s str),
    /// The case that a function is asked for.
    Case(&'s str),
    Message(&'s str),
    Term(&'s str),
}

/// In every variant, and without following references.
pub(super) fn uses<'s>(pattern: &Pattern<&'s str>) -> Vec<Use<'s>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            add_expression(expression, &mut found);
        }
    }
    found
}

/// The arguments of message `id` and of those that it refers to, once for each use, each with whether it is shown.
pub(super) fn arguments<'b>(bundle: &'b Bundle, id: &str) -> Vec<(&'b str, bool)> {
    let (mut found, mut seen, mut waiting) = (Vec::new(), Vec::new(), vec![id]);
    while let Some(id) = waiting.pop() {
        for used in pattern_of(bundle, id).map(uses).unwrap_or_default() {
            match used {
                Use::Argument { name, is_shown } => found.push((name, is_shown)),
                Use::Message(other) if !seen.contains(&other) => {
                    found.extend(WORDS_FOR_KEYS.iter().filter(|it| it.0 == other).map(|it| (it.1, true)));
                    seen.push(other);
                    waiting.push(other);
                }
                Use::Message(_) | Use::Function(_) | Use::Case(_) | Use::Term(_) => {}
            }
        }
    }
    found
}

/// The default variant of message `id`, as a writer would put it under `messages`.
pub(super) fn as_written(bundle: &Bundle, id: &str) -> String {
    Writer { bundle, depth: 0 }.message(id)
}

pub(super) fn pattern_of<'b>(bundle: &'b Bundle, id: &str) -> Option<&'b Pattern<&'b str>> {
    bundle.get_message(id)?.value()
}

fn add_expression<'s>(expression: &Expression<&'s str>, found: &mut Vec<Use<'s>>) {
    match expression {
        Expression::Inline(inline) => add_inline(inline, true, found),
        Expression::Select { selector, variants } => {
            add_inline(selector, false, found);
            found.extend(variants.iter().flat_map(|variant| uses(&variant.value)));
        }
    }
}

fn add_inline<'s>(inline: &InlineExpression<&'s str>, is_shown: bool, found: &mut Vec<Use<'s>>) {
    match inline {
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        InlineExpression::VariableReference { id } => found.push(Use::Argument { name: id.name, is_shown }),
        InlineExpression::MessageReference { id, .. } => found.push(Use::Message(id.name)),
        InlineExpression::TermReference { id, .. } => found.push(Use::Term(id.name)),
        InlineExpression::Placeable { expression } => add_expression(expression, found),
        InlineExpression::FunctionReference { id, arguments } => {
            found.push(Use::Function(id.name));
            if let [_, InlineExpression::StringLiteral { value }] = arguments.positional[..]
                && (article_of(id.name).is_some() || id.name == "NOUN")
            {
                found.push(Use::Case(value));
            }
            arguments.positional.iter().for_each(|argument| add_inline(argument, is_shown, found));
        }
    }
}

fn article_of(function: &str) -> Option<Article> {
    match function {
        "THE" | "THE_ROOM" => Some(Article::Definite),
        "A" => Some(Article::Indefinite),
        "NO_ARTICLE" => Some(Article::Bare),
        "PRONOUN" => Some(Article::Pronoun),
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Writer<'b> {
    bundle: &'b Bundle,
    depth: usize,
}

impl Writer<'_> {
    fn message(self, id: &str) -> String {
        let pattern = pattern_of(self.bundle, id).filter(|_| self.depth < DEEPEST_REFERENCE);
        pattern.map(|pattern| Self { depth: self.depth + 1, ..self }.pattern(pattern)).unwrap_or_default()
    }

    fn pattern(self, pattern: &Pattern<&str>) -> String {
        let text = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => crate::terms::markup::escaped(value),
            PatternElement::Placeable { expression } => self.expression(expression),
        };
        pattern.elements.iter().map(text).collect()
    }

    fn expression(self, expression: &Expression<&str>) -> String {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { variants, .. } => {
                variants.iter().filter(|variant| variant.default).map(|variant| self.pattern(&variant.value)).collect()
            }
        }
    }

    fn inline(self, inline: &InlineExpression<&str>) -> String {
        match inline {
            InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => (*value).into(),
            InlineExpression::VariableReference { id } => format!("{{{}}}", id.name),
            InlineExpression::MessageReference { id, .. } => match WORDS_FOR_KEYS.iter().find(|it| it.0 == id.name) {
                Some((_, argument)) => format!("{{{argument}}}"),
                None => self.message(id.name),
            },
            InlineExpression::TermReference { id, .. } => id.name.into(),
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::FunctionReference { id, arguments } => {
                let given = Vec::from_iter(arguments.positional.iter().map(|it| self.inline(it)));
                let first = given.first().cloned().unwrap_or_default();
                match (id.name, article_of(id.name), first.strip_suffix('}')) {
                    ("AGREE", ..) => given.get(1).cloned().unwrap_or_default(),
                    ("CONTRACT", ..) => given.join(" "),
                    ("ARTICLE", ..) => "a".into(),
                    (_, Some(article), Some(start)) => {
                        let word = Article::ALL.iter().find(|it| it.1 == article && article != Article::Definite);
                        let words = given[1..].iter().map(String::as_str).chain(word.map(|it| it.0));
                        words.fold(start.to_owned(), |text, word| text + ":" + word) + "}"
                    }
                    _ => first,
                }
            }
        }
    }
}
