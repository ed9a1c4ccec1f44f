//! The values that a message can be given, and the functions with which it picks their forms.

use std::borrow::Cow;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentError, FluentResource, FluentValue};

use super::english::{Name, article, capitalised, the_room};
use crate::model::Direction;

pub type Value = FluentValue<'static>;

/// Given its first argument, and the others.
type Function = fn(Name, &[FluentValue<'_>]) -> Value;

const FUNCTIONS: [(&str, Function); 8] = [
    ("THE", |name, _| name.definite().into()),
    ("A", |name, _| name.indefinite().into()),
    ("BARE", |name, _| name.bare().argument()),
    ("AGREE", |name, forms| forms.get(usize::from(name.is_plural())).map_or(Value::Error, FluentValue::into_owned)),
    ("ARTICLE", |name, _| article(&name.text).into()),
    ("THE_ROOM", |name, _| the_room(&name.text).into()),
    ("CAP", |name, _| capitalised(&name.text).into()),
    ("LOWER", |name, _| name.text.to_lowercase().into()),
];

pub(super) fn add_functions(bundle: &mut FluentBundle<FluentResource>) -> Vec<FluentError> {
    let has = bundle.add_function("HAS", |given, _| (!matches!(given, [FluentValue::None])).argument());
    let others = FUNCTIONS.map(|(id, function)| {
        bundle.add_function(id, move |given, _| {
            let name = match given.first() {
                Some(FluentValue::Custom(value)) => (**value).as_any().downcast_ref().cloned(),
                Some(FluentValue::String(text)) => Some(Name::plain(text)),
                _ => None,
            };
            name.map_or(Value::Error, |name| function(name, &given[1..]))
        })
    });
    others.into_iter().chain([has]).filter_map(Result::err).collect()
}

pub trait Argument {
    fn argument(&self) -> Value;
}

impl Argument for str {
    fn argument(&self) -> Value {
        self.to_owned().into()
    }
}

impl Argument for String {
    fn argument(&self) -> Value {
        self.clone().into()
    }
}

impl Argument for bool {
    fn argument(&self) -> Value {
        if *self { "yes" } else { "no" }.into()
    }
}

impl Argument for u64 {
    /// Fluent's numbers are floats, which would round a larger one.
    fn argument(&self) -> Value {
        if *self < 1 << f64::MANTISSA_DIGITS { self.into() } else { self.to_string().into() }
    }
}

impl Argument for usize {
    fn argument(&self) -> Value {
        (*self as u64).argument()
    }
}

impl Argument for Direction {
    fn argument(&self) -> Value {
        self.name().into()
    }
}

impl Argument for Name {
    fn argument(&self) -> Value {
        Value::Custom(self.duplicate())
    }
}

impl<T: Argument> Argument for Option<T> {
    fn argument(&self) -> Value {
        self.as_ref().map_or(Value::None, T::argument)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn argument(&self) -> Value {
        T::argument(self)
    }
}

impl FluentType for Name {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }

    fn as_string_threadsafe(&self, _: &intl_memoizer::concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }
}
