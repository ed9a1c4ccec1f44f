//! JSON Schemas (draft-07) for each kind of file, made from the types that decode them.

mod shape;
mod snippets;

use std::sync::OnceLock;

use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use serde_json::{Map, Value, json};

pub use shape::Shape;

use crate::pack::{self, Kind, REFERS_TO, SECOND_SPELLING};

/// The schema of a whole file.
pub fn of(kind: Kind) -> &'static Value {
    static SCHEMAS: [OnceLock<Value>; Kind::ALL.len()] = [const { OnceLock::new() }; Kind::ALL.len()];
    SCHEMAS[kind as usize].get_or_init(|| generate(kind))
}

/// The keys that a file of this kind can have, at any depth.
pub fn all_keys(kind: Kind) -> Vec<&'static str> {
    let (mut keys, mut places) = (Vec::new(), vec![of(kind)]);
    while let Some(place) = places.pop() {
        keys.extend(place["properties"].as_object().into_iter().flatten().map(|(key, _)| key.as_str()));
        places.extend(place.as_object().into_iter().flat_map(Map::values));
    }
    keys
}

/// Whether `text` is the schema of some kind of file, from any release.
pub fn is_schema(text: &str) -> bool {
    let schema: Value = serde_json::from_str(text).unwrap_or_default();
    schema["$schema"].is_string() && schema["title"].as_str().and_then(Kind::of_file).is_some()
}

/// A schema in which each place offers what `ids` gives for it. They are examples, so a newer id is no error.
pub fn with_ids(schema: &Value, mut ids: impl FnMut(&str) -> Vec<String>) -> Value {
    let mut lists = Map::new();
    let mut schema = Schema::try_from(schema.clone()).unwrap_or_default();
    RecursiveTransform(|place: &mut Schema| {
        if let Some(target) = place.get(REFERS_TO).and_then(Value::as_str) {
            let name = format!("{}_ids", target.replace(' ', "_"));
            lists.entry(&name).or_insert_with(|| json!({"examples": ids(target)}));
            place.insert("allOf".into(), json!([{"$ref": format!("#/definitions/{name}")}]));
        }
    })
    .transform(&mut schema);
    let mut schema = schema.to_value();
    lists.into_iter().for_each(|(name, list)| schema["definitions"][name] = list);
    schema
}

fn generate(kind: Kind) -> Value {
    let generator = SchemaSettings::draft07().into_generator();
    let mut schema = match kind {
        Kind::World => generator.into_root_schema_for::<pack::Manifest>(),
        Kind::Rooms => generator.into_root_schema_for::<Vec<pack::Room>>(),
        Kind::Items => generator.into_root_schema_for::<Vec<pack::Item>>(),
        Kind::Doors => generator.into_root_schema_for::<Vec<pack::Door>>(),
        Kind::Combinations => generator.into_root_schema_for::<Vec<pack::Combination>>(),
        Kind::Events => generator.into_root_schema_for::<Vec<pack::Event>>(),
        Kind::Quests => generator.into_root_schema_for::<Vec<pack::Quest>>(),
        Kind::Endings => generator.into_root_schema_for::<Vec<pack::Ending>>(),
        Kind::Timers => generator.into_root_schema_for::<Vec<pack::Timer>>(),
    };
    RecursiveTransform(|schema: &mut Schema| schema.as_object_mut().into_iter().for_each(adapt)).transform(&mut schema);
    let mut schema = schema.to_value();
    schema["title"] = format!("{}.yaml", kind.name()).into();
    if kind != Kind::World {
        schema["description"] = format!("A list of a pack's {}.", kind.name()).into();
        // An empty file is an empty list.
        schema["type"] = json!(["array", "null"]);
    }
    for key in pack::MAKES_A_KIND {
        if let Some(place) = schema.pointer_mut(&format!("/definitions/Item/properties/{key}")) {
            place["type"] = "object".into();
        }
    }
    snippets::add(&mut schema);
    schema
}

/// Turns what schemars derives into what editors handle best and the decoder accepts.
fn adapt(schema: &mut Map<String, Value>) {
    if let Some(Value::Array(variants)) = schema.shift_remove("oneOf") {
        add_one_key_map(schema, &variants);
    }
    // `int32` and the like are no draft-07 formats, and empty defaults say nothing.
    schema.shift_remove("default");
    if schema.get("format").is_some_and(Value::is_string) {
        schema.shift_remove("format");
    }
    if let Some(Value::String(description)) = schema.get_mut("description") {
        *description = description.replace('\n', " ");
    }
    if schema.contains_key("maxProperties") {
        return;
    }
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let Some(Value::Object(properties)) = schema.get_mut("properties") else { return };
    for (_, property) in properties.iter_mut().filter(|(name, _)| !required.contains(&name.as_str().into())) {
        if let Some(only @ Value::String(_)) = property.get_mut("type") {
            *only = json!([only, "null"]);
        }
    }
    let (first, second) = SECOND_SPELLING;
    if let Some(mut property) = properties.get(first).cloned() {
        property["description"] = format!("A second spelling of `{first}`. Give only one of the two.").into();
        property["doNotSuggest"] = true.into();
        properties.insert(second.into(), property);
        schema.insert("dependencies".into(), json!({second: {"not": {"required": [first]}}}));
    }
}

/// An enum as a map with exactly one of several keys. With `oneOf`, editors blame a branch that was never meant.
fn add_one_key_map(schema: &mut Map<String, Value>, variants: &[Value]) {
    let mut properties = Map::new();
    for variant in variants {
        for (key, value) in variant["properties"].as_object().into_iter().flatten() {
            let mut value = if value.get("$ref").is_some() { json!({"allOf": [value]}) } else { value.clone() };
            value["description"] = variant["description"].clone();
            properties.insert(key.clone(), value);
        }
    }
    schema.insert("type".into(), "object".into());
    schema.insert("properties".into(), properties.into());
    schema.insert("additionalProperties".into(), false.into());
    schema.extend(["minProperties", "maxProperties"].map(|bound| (bound.into(), 1.into())));
}
