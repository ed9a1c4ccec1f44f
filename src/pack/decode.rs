//! A serde deserializer over the YAML tree.
//!
//! The strict way accepts just what the schema does, and says no more than that it failed: the schema explains why.
//! The lenient way then reads as much of the entry as it can, so that its id and its references are still checked.

use std::cell::RefCell;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};

use super::keys::{SECOND_SPELLING, intended_key, new_keys};
use super::values::SPANNED;
use crate::source::Span;
use crate::words::composed;
use crate::yaml::{Node, Value};

/// The keys of an item that mean something as `{}`, so that leaving their value out is an error.
pub const MAKES_A_KIND: [&str; 2] = ["container", "person"];
/// The variant as which a scalar is read, where a map with one key may stand too.
const SCALAR: &str = "scalar";

/// Something that was understood, and that a rule may want to warn of.
#[derive(Clone, Copy, Debug)]
pub enum Remark {
    /// `yes`, `no`, `on` or `off`, and what it was taken for.
    OldBoolean(Span, bool),
    /// Unquoted text with a comment after it on the same line.
    TextBeforeComment(Span),
    /// A name or a word between curly quotes.
    CurlyQuoted(Span),
    /// A key that format 1 does not have.
    NewKey(Span),
}

pub fn decode<T: DeserializeOwned>(node: Node<'_>, remarks: &mut Vec<Remark>) -> Option<T> {
    run(node, remarks, false)
}

/// Takes a misspelt key for the one that was meant, and puts an empty value in place of a missing or wrong one.
pub fn decode_leniently<T: DeserializeOwned>(node: Node<'_>, remarks: &mut Vec<Remark>) -> Option<T> {
    run(node, remarks, true)
}

fn run<T: DeserializeOwned>(node: Node<'_>, remarks: &mut Vec<Remark>, lenient: bool) -> Option<T> {
    let run = Run { lenient, remarks: RefCell::default() };
    let decoded = T::deserialize(Decoder { node: Some(node), span: node.span(), run: &run, rule: Rule::None }).ok()?;
    remarks.extend(run.remarks.into_inner());
    Some(decoded)
}

#[derive(Debug)]
struct Mismatch;

impl std::fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("the value does not match the schema")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

type Decoded<T> = Result<T, Mismatch>;

struct Run {
    lenient: bool,
    remarks: RefCell<Vec<Remark>>,
}

/// What the type around a value asks of it.
#[derive(Clone, Copy, PartialEq)]
enum Rule<'a> {
    None,
    NotEmpty,
    /// A scalar stands for a list of one.
    ScalarOrList,
    /// The same, and a list may not be empty.
    ScalarOrSome,
    /// A key, read as this text whatever was written.
    Key(&'a str),
}

#[derive(Clone, Copy)]
struct Decoder<'a> {
    /// `None` for a value that the lenient way makes up.
    node: Option<Node<'a>>,
    span: Span,
    run: &'a Run,
    rule: Rule<'a>,
}

impl<'a> Decoder<'a> {
    fn at(self, node: Node<'a>) -> Self {
        Self { node: Some(node), span: node.span(), run: self.run, rule: Rule::None }
    }

    fn made_up(self) -> Self {
        Self { node: None, rule: Rule::None, ..self }
    }

    fn key(self, name: &'a str) -> Self {
        Self { rule: Rule::Key(name), ..self }
    }

    /// What was found or, leniently, a default.
    fn require<T: Default>(self, found: Option<T>) -> Decoded<T> {
        found.or_else(|| self.run.lenient.then(T::default)).ok_or(Mismatch)
    }

    fn remark(self, remark: Remark) {
        self.run.remarks.borrow_mut().push(remark);
    }

    fn remark_on_text(self, is_phrase: bool) {
        let Some(node) = self.node.filter(|node| node.scalar().is_some_and(|scalar| scalar.plain)) else { return };
        if node.after().starts_with([' ', '\t']) && node.after().trim_start_matches([' ', '\t']).starts_with('#') {
            self.remark(Remark::TextBeforeComment(self.span));
        }
        if is_phrase && node.text().starts_with(['“', '‘', '„']) && node.text().ends_with(['”', '’', '“']) {
            self.remark(Remark::CurlyQuoted(self.span));
        }
    }

    fn remark_if_new(self, new_keys: &[&str], key: Node<'_>) {
        if new_keys.contains(&key.text()) {
            self.remark(Remark::NewKey(key.span()));
        }
    }

    fn lenient_fields(self, map: Option<Node<'a>>, fields: &'static [&'static str]) -> Vec<(Self, Self)> {
        let mut free = fields.to_vec();
        let mut pairs = Vec::new();
        // Keys that are right claim their fields before any guess can.
        for guessing in [false, true] {
            for (key, value) in map.iter().flat_map(|map| map.pairs()).filter(|(_, value)| !value.is_null()) {
                let typed = first_spelling(key.text());
                let field = match fields.contains(&typed) {
                    true => free.iter().copied().find(|&field| field == typed),
                    false => guessing.then(|| intended_key(typed, &free)).flatten().map(|(field, _)| field),
                };
                if let Some(field) = field {
                    free.retain(|&other| other != field);
                    pairs.push((self.at(key).key(field), self.at(value)));
                }
            }
        }
        pairs.extend(free.into_iter().map(|field| (self.key(field), self.made_up())));
        pairs
    }
}

fn first_spelling(key: &str) -> &str {
    if key == SECOND_SPELLING.1 { SECOND_SPELLING.0 } else { key }
}

/// The field that a scalar stands for, where it may be written in place of a map.
fn shorthand_field(structure: &str) -> Option<&'static str> {
    match structure {
        "Exit" => Some("to"),
        "TextPart" => Some("text"),
        _ => None,
    }
}

impl<'de> de::Deserializer<'de> for Decoder<'_> {
    type Error = Mismatch;

    /// Text, since every other type asks for itself by name.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        let text = match self.rule {
            Rule::Key(name) => name,
            _ => self.require(self.node.and_then(Node::scalar).map(|scalar| scalar.text))?,
        };
        visitor.visit_str(&composed(text))
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        let Rule::Key(name) = self.rule else { return Err(Mismatch) };
        visitor.visit_str(name)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        let scalar = self.node.and_then(Node::scalar);
        let old = || scalar?.old_boolean().inspect(|&value| self.remark(Remark::OldBoolean(self.span, value)));
        visitor.visit_bool(self.require(scalar.and_then(|scalar| scalar.boolean()).or_else(old))?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        let number = self.node.and_then(Node::scalar).and_then(|scalar| scalar.number());
        let whole = number.filter(|&number| f64::from(number as i32) == number);
        visitor.visit_i32(self.require(whole.map(|number| number as i32))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        // A bare `container:` or `person:` reaches here as null, and is not "absent".
        match self.node {
            Some(node) if !node.is_null() || self.rule == Rule::NotEmpty => visitor.visit_some(self),
            _ => visitor.visit_none(),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(mut self, name: &'static str, visitor: V) -> Decoded<V::Value> {
        match name {
            "Id" => self.require(self.node.is_some_and(|node| !node.text().is_empty()).then_some(()))?,
            "NonEmpty" => self.rule = Rule::NotEmpty,
            "Text" => self.rule = Rule::ScalarOrList,
            "Targets" => self.rule = Rule::ScalarOrSome,
            "Phrase" | "Prose" => self.remark_on_text(name == "Phrase"),
            _ => {}
        }
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, name: &'static str, _: usize, visitor: V) -> Decoded<V::Value> {
        if name == SPANNED { visitor.visit_seq(SpanThenValue { decoder: self, taken: 0 }) } else { Err(Mismatch) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        if let Some(list) = self.node.filter(|node| matches!(node.value(), Value::List)) {
            let may_be_empty = !matches!(self.rule, Rule::NotEmpty | Rule::ScalarOrSome);
            self.require((may_be_empty || list.items().len() > 0).then_some(()))?;
            return visitor.visit_seq(SeqDeserializer::new(list.items().map(|item| self.at(item))));
        }
        let only = self.node.filter(|node| !node.is_null());
        let takes_scalar = matches!(self.rule, Rule::ScalarOrList | Rule::ScalarOrSome);
        self.require((takes_scalar && only.and_then(Node::scalar).is_some()).then_some(()))?;
        // `items: rope, lamp` is reported as no list, and is no one item either.
        let only = only.filter(|node| takes_scalar || !node.text().contains([' ', ',']));
        visitor.visit_seq(SeqDeserializer::new(only.into_iter().map(|item| self.at(item))))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        self.require(self.node.filter(|node| matches!(node.value(), Value::Map)).map(|_| ()))?;
        let pairs = self.node.into_iter().flat_map(Node::pairs);
        visitor
            .visit_map(MapDeserializer::new(pairs.map(|(key, value)| (self.at(key).key(key.text()), self.at(value)))))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Decoded<V::Value> {
        if let Some(node) = self.node.filter(|node| node.scalar().is_some())
            && let Some(field) = shorthand_field(name)
        {
            return visitor.visit_map(MapDeserializer::new([(self.key(field), self.at(node))].into_iter()));
        }
        let map = self.node.filter(|node| matches!(node.value(), Value::Map));
        let new_keys = new_keys(name);
        map.into_iter().flat_map(Node::pairs).for_each(|(key, _)| self.remark_if_new(new_keys, key));
        if self.run.lenient {
            return visitor.visit_map(MapDeserializer::new(self.lenient_fields(map, fields).into_iter()));
        }
        let map = map.ok_or(Mismatch)?;
        // Derived types refuse unknown keys themselves, but never see those that have no value.
        let is_checked_later = |value: Node<'_>| name != "Exits" && !value.is_null();
        if !map.pairs().all(|(key, value)| is_checked_later(value) || fields.contains(&first_spelling(key.text()))) {
            return Err(Mismatch);
        }
        let pairs = map.pairs().filter_map(|(key, value)| {
            let rule = if name == "Item" && MAKES_A_KIND.contains(&key.text()) { Rule::NotEmpty } else { Rule::None };
            (!value.is_null() || rule == Rule::NotEmpty)
                .then(|| (self.at(key).key(first_spelling(key.text())), Self { rule, ..self.at(value) }))
        });
        visitor.visit_map(MapDeserializer::new(pairs))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Decoded<V::Value> {
        let value = self.node.map(Node::value);
        let written = match name {
            "Pick" | "Whereabouts" if !matches!(value, Some(Value::Map)) => Some((SCALAR, self)),
            "Ways" if matches!(value, Some(Value::List)) => Some(("list", self)),
            "Ways" => Some((if self.node.and_then(Node::scalar).is_some() { "to" } else { "one" }, self)),
            "Condition" | "Effect" | "Pick" | "Whereabouts" => {
                let map = self.node.filter(|map| map.pairs().len() == 1 || self.run.lenient);
                let pair = map.and_then(|map| map.pairs().next()).filter(|(key, _)| key.text() != SCALAR);
                pair.inspect(|&(key, _)| self.remark_if_new(new_keys(name), key));
                pair.map(|(key, value)| (key.text(), self.at(value)))
            }
            _ => self.node.and_then(Node::scalar).map(|scalar| (scalar.text, self)),
        };
        let (variant, value) = match written {
            Some((typed, value)) if variants.contains(&typed) => (typed, value),
            // What a misspelt key holds is not checked, since a wrong guess would blame the wrong kind of id.
            _ if self.run.lenient => (variants[0], self.made_up()),
            _ => return Err(Mismatch),
        };
        visitor.visit_enum(MapAccessDeserializer::new(MapDeserializer::new([(self.key(variant), value)].into_iter())))
    }

    /// What a variant such as `win` holds.
    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit_struct tuple ignored_any
    }
}

impl IntoDeserializer<'_, Mismatch> for Decoder<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

struct SpanThenValue<'a> {
    decoder: Decoder<'a>,
    taken: usize,
}

impl<'de> de::SeqAccess<'de> for SpanThenValue<'_> {
    type Error = Mismatch;

    #[inline]
    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Decoded<Option<S::Value>> {
        let Span { file, start, end } = self.decoder.span;
        self.taken += 1;
        match [file.0, start, end].get(self.taken - 1) {
            Some(number) => seed.deserialize(number.into_deserializer()).map(Some),
            None => seed.deserialize(self.decoder).map(Some),
        }
    }
}
