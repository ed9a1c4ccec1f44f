//! The values that a message can be given, and the functions with which it picks their forms.

use std::borrow::Cow;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentError, FluentResource, FluentValue};

use super::english::{Name, article, capitalised, the_room};
use crate::model::{Direction, LatchState};
use crate::source::Str;

type Value = FluentValue<'static>;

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

pub(super) fn add_functions(bundle: &mut FluentBundle<FluentResource>) -> Result<(), FluentError> {
    for (id, function) in FUNCTIONS {
        bundle.add_function(id, move |given, _| {
            let name = match given.first() {
                Some(FluentValue::Custom(value)) => (**value).as_any().downcast_ref().cloned(),
                Some(FluentValue::String(text)) => Some(Name::plain(text)),
                _ => None,
            };
            name.map_or(Value::Error, |name| function(name, &given[1..]))
        })?;
    }
    bundle.add_function("HAS", |given, _| (!matches!(given, [FluentValue::None])).argument())
}

pub trait Argument {
    fn argument(&self) -> Value;
}

macro_rules! arguments {
    ($($kind:ty: |$it:ident| $value:expr,)*) => {
        $(impl Argument for $kind {
            fn argument(&self) -> Value {
                let $it = self;
                $value
            }
        })*
    };
}

arguments! {
    str: |text| text.to_owned().into(),
    String: |text| text.as_str().argument(),
    Str: |text| text.as_str().argument(),
    bool: |holds| if *holds { "yes" } else { "no" }.into(),
    // Fluent's numbers are floats, which would round a larger one.
    u64: |number| if *number < 1 << f64::MANTISSA_DIGITS { number.into() } else { number.to_string().into() },
    usize: |number| (*number as u64).argument(),
    // Only the key by which `direction-name` selects.
    Direction: |direction| direction.name().into(),
    LatchState: |latch| format!("{latch:?}").to_lowercase().into(),
    Name: |name| Value::Custom(name.duplicate()),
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
