//! The leaves of the format: ids, words, prose and lists that may not be empty.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{DeserializeOwned, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::source::{FileId, Span, Spanned, Str};

/// The schema keyword that says which ids may stand in a place.
pub const REFERS_TO: &str = "x-refers-to";
/// YAML gives `name: 1984` and `id: true` other types, and the format takes them as typed.
pub const SCALAR: [&str; 3] = ["string", "number", "boolean"];
/// Leaves out ASCII's spaces and punctuation, since regex engines disagree on how to say "a letter of any script".
const ID_PATTERN: &str = r"^[^\x00-\x2C\x2E\x2F\x3A-\x40\x5B-\x5E\x60\x7B-\x7F]+$";
const ID_RULE: &str = "An id is letters, digits, _ and -, with no spaces.";

/// The name by which [`Spanned`] asks the decoder for a span.
pub(super) const SPANNED: &str = "$Spanned";

macro_rules! id_types {
    ($($name:ident $(refers to $target:literal)?,)*) => {$(
        /// Empty only in place of a value that has been reported as wrong.
        #[derive(Debug, Deserialize, JsonSchema)]
        #[serde(rename = "Id")]
        #[schemars(inline, description = "", extend("type" = SCALAR, "pattern" = ID_PATTERN))]
        #[schemars(extend("patternErrorMessage" = ID_RULE $(, "x-refers-to" = $target)?))]
        pub struct $name(#[schemars(with = "String")] pub Spanned<Str>);

        impl Reference for $name {
            fn id(&self) -> &Spanned<Str> {
                &self.0
            }
        }
    )*};
}

pub trait Reference {
    fn id(&self) -> &Spanned<Str>;
}

id_types! {
    NewId,
    RoomRef refers to "room",
    ItemRef refers to "item",
    DoorRef refers to "door",
    ThingRef refers to "thing",
    ContainerRef refers to "container",
    LatchRef refers to "openable",
    StateRef refers to "door or container",
    SwitchRef refers to "switchable",
    FlagRef refers to "flag",
    CounterRef refers to "counter",
    QuestRef refers to "quest",
    EndingRef refers to "ending",
    TagRef refers to "tag",
    TimerRef refers to "timer",
    TopicRef refers to "topic",
    WearableRef refers to "wearable",
    EnterableRef refers to "enterable",
}

/// A thing's id, or a tag that stands for many things.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick<R> {
    /// What a scalar is read as.
    Scalar(R),
    Any(Box<TagRef>),
    Every(Box<TagRef>),
}

impl<R: JsonSchema> JsonSchema for Pick<R> {
    fn schema_name() -> Cow<'static, str> {
        format!("Pick{}", R::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let tags = [
            ("any", "Stands for one at least of the things that have this tag.", TagRef::json_schema(generator)),
            ("every", "Stands for all the things that have this tag.", TagRef::json_schema(generator)),
        ];
        scalar_or_one_key(R::json_schema(generator), tags)
    }

    fn inline_schema() -> bool {
        true
    }
}

/// Lets a map with one of two `keys` stand where `scalar` may.
pub(super) fn scalar_or_one_key(mut scalar: Schema, keys: [(&str, &str, Schema); 2]) -> Schema {
    let properties = serde_json::Map::from_iter(keys.map(|(key, description, mut schema)| {
        schema.insert("description".into(), description.into());
        (key.into(), schema.to_value())
    }));
    scalar.insert("type".into(), SCALAR.into_iter().chain(["object"]).collect());
    scalar.insert("properties".into(), properties.into());
    scalar.insert("additionalProperties".into(), false.into());
    ["minProperties", "maxProperties"].into_iter().for_each(|bound| _ = scalar.insert(bound.into(), 1.into()));
    scalar
}

/// A name, a verb or another few words that a player types.
#[derive(Debug, Deserialize, JsonSchema)]
#[schemars(inline, description = "", extend("type" = SCALAR))]
pub struct Phrase(#[schemars(with = "String")] pub Spanned<Str>);

/// Prose with no conditions.
#[derive(Debug, Deserialize, JsonSchema)]
#[schemars(inline, description = "", extend("type" = SCALAR))]
pub struct Prose(#[schemars(with = "String")] pub Spanned<Str>);

#[derive(Debug, Deserialize, JsonSchema)]
#[schemars(inline, extend("minItems" = 1))]
pub struct NonEmpty<T>(pub Vec<T>);

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[schemars(inline, extend("minimum" = i32::MIN, "maximum" = i32::MAX))]
pub struct Number(pub i32);

/// A number that the resolver refuses if it is negative.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[schemars(inline, description = "", extend("minimum" = 0))]
pub struct Amount(pub Spanned<Number>);

/// A map whose keys the writer chooses, in the order written.
#[derive(Debug, JsonSchema)]
#[schemars(inline, description = "", bound = "T: JsonSchema")]
pub struct Named<T>(#[schemars(schema_with = "named_schema::<T>")] pub Vec<(Spanned<Str>, T)>);

impl<T> Default for Named<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Pairs(PhantomData)).map(Self)
    }
}

fn named_schema<T: JsonSchema>(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({"type": "object", "additionalProperties": generator.subschema_for::<T>()})
}

/// Collects a map's pairs.
pub(super) struct Pairs<K, V>(pub PhantomData<(K, V)>);

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for Pairs<K, V> {
    type Value = Vec<(K, V)>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut pairs = std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<Vec<_>, _>>()?;
        // Each room keeps its exits, so spare capacity adds up, and the allocator would shrink a block in name only.
        Ok(pairs.split_off(0))
    }
}

/// In the order in which it is read, for the world that a published page holds.
impl<T: serde::Serialize> serde::Serialize for Spanned<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.span.file.0, self.span.start, self.span.end, &self.value).serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Spanned<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct SpanThenValue<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for SpanThenValue<T> {
            type Value = Spanned<T>;

            fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str("a span and a value")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Self::Value, A::Error> {
                let missing = || A::Error::custom("a span is incomplete");
                let mut number = || parts.next_element::<u32>()?.ok_or_else(missing);
                let span = Span { file: FileId(number()?), start: number()?, end: number()? };
                Ok(Spanned { value: parts.next_element()?.ok_or_else(missing)?, span })
            }
        }

        deserializer.deserialize_tuple_struct(SPANNED, 4, SpanThenValue(PhantomData))
    }
}

impl<T: JsonSchema> JsonSchema for Spanned<T> {
    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn schema_id() -> Cow<'static, str> {
        T::schema_id()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        T::json_schema(generator)
    }

    fn inline_schema() -> bool {
        T::inline_schema()
    }
}
