//! The values that a message can be given.

use std::borrow::Cow;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentResource, FluentValue};

use super::names::Name;
use crate::source::Str;
use crate::terms::{Direction, LatchState};

pub(super) type Bundle = FluentBundle<Arc<FluentResource>>;
pub(super) type Value = FluentValue<'static>;

/// A name, or any text as one.
pub(super) fn as_name(value: &FluentValue<'_>) -> Option<Name> {
    match value {
        FluentValue::Custom(value) => (**value).as_any().downcast_ref().cloned(),
        FluentValue::String(text) => Some(Name::plain(text)),
        _ => None,
    }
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
