//! The functions with which a message picks the forms of its arguments. `en/story.ftl` explains them.

use std::sync::Arc;

use fluent_bundle::{FluentError, FluentValue};

use super::arguments::{Argument, Bundle, Value, as_name};
use super::declension::{Article, Form};
use super::grammar::Grammar;
use super::names::{Name, capitalised};

/// Given its first argument, and the others.
type Function = fn(&Grammar, Name, &[FluentValue<'_>]) -> Value;

pub(super) const FUNCTIONS: [(&str, Function); 14] = [
    ("THE", |grammar, name, case| declined(grammar, &name, Article::Definite, case)),
    ("A", |grammar, name, case| declined(grammar, &name, Article::Indefinite, case)),
    ("NO_ARTICLE", |grammar, name, case| declined(grammar, &name, Article::Bare, case)),
    ("PRONOUN", |grammar, name, case| declined(grammar, &name, Article::Pronoun, case)),
    ("NOUN", |grammar, name, case| grammar.noun_in(&name, case_among(grammar, case)).into()),
    ("BARE", |_, name, _| name.unqualified().argument()),
    ("AGREE", |grammar, name, forms| {
        forms.get(usize::from(grammar.is_plural(&name))).map_or(Value::Error, FluentValue::into_owned)
    }),
    ("GENDER", |grammar, name, _| grammar.class(&name).name().into()),
    ("ARTICLE", |grammar, name, _| grammar.article(&name).argument()),
    ("THE_ROOM", |grammar, name, _| grammar.the_room(&name).into()),
    ("CONTRACT", |grammar, first, rest| {
        rest.first().and_then(as_name).map_or(Value::Error, |it| grammar.nouns.contracted(&first.text, &it.text).into())
    }),
    ("INFINITIVE", |grammar, verb, _| grammar.infinitive(&verb.text).into()),
    ("CAP", |_, name, _| capitalised(&name.text).into()),
    ("LOWER", |_, name, _| name.text.to_lowercase().into()),
];

pub(super) const HAS: &str = "HAS";

pub(super) fn add_functions(bundle: &mut Bundle, grammar: &Arc<Grammar>) -> Result<(), FluentError> {
    for (id, function) in FUNCTIONS {
        let grammar = Arc::clone(grammar);
        bundle.add_function(id, move |given, _| {
            given.first().and_then(as_name).map_or(Value::Error, |name| function(&grammar, name, &given[1..]))
        })?;
    }
    bundle.add_function(HAS, |given, _| (!matches!(given, [FluentValue::None])).argument())
}

fn declined(grammar: &Grammar, name: &Name, article: Article, case: &[FluentValue<'_>]) -> Value {
    grammar.declined(name, Form { article, case: case_among(grammar, case) }).into()
}

fn case_among(grammar: &Grammar, given: &[FluentValue<'_>]) -> usize {
    given.first().and_then(as_name).and_then(|case| grammar.nouns.case(&case.text)).unwrap_or(0)
}
