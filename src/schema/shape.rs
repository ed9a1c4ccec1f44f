//! Asking a schema what belongs in a place, for error messages and for completion.

use serde_json::Value;

use crate::pack::{Kind, REFERS_TO};

/// One place in a schema.
#[derive(Clone, Copy)]
pub struct Shape {
    root: &'static Value,
    /// The place itself, which may only describe a definition that it points to.
    place: &'static Value,
    rules: &'static Value,
    /// The name of that definition, such as `Condition`.
    pub definition: Option<&'static str>,
}

impl Shape {
    pub fn of_file(kind: Kind) -> Self {
        let root = super::of(kind);
        Self { root, place: root, rules: root, definition: None }
    }

    /// One entry of a content file, or all of `world.yaml`.
    pub fn of_entry(kind: Kind) -> Self {
        let file = Self::of_file(kind);
        file.item().unwrap_or(file)
    }

    pub fn item(self) -> Option<Self> {
        self.rules.get("items").map(|place| self.at(place))
    }

    pub fn property(self, key: &str) -> Option<Self> {
        let any_key = || self.rules.get("additionalProperties").filter(|rules| rules.is_object());
        self.rules["properties"].get(key).or_else(any_key).map(|place| self.at(place))
    }

    /// The keys to offer, in the order of the reference.
    pub fn keys(self) -> Vec<&'static str> {
        let properties = self.rules["properties"].as_object().into_iter().flatten();
        properties.filter(|(_, place)| place.get("doNotSuggest").is_none()).map(|(key, _)| key.as_str()).collect()
    }

    pub fn required(self) -> Vec<&'static str> {
        strings(&self.rules["required"])
    }

    pub fn choices(self) -> Vec<&'static str> {
        strings(&self.rules["enum"])
    }

    /// Whether a value of this JSON type may stand here.
    pub fn allows(self, json_type: &str) -> bool {
        self.rules["type"] == json_type || strings(&self.rules["type"]).contains(&json_type)
    }

    pub fn is_id(self) -> bool {
        self.rules.get("pattern").is_some()
    }

    /// Which ids may stand here.
    pub fn refers_to(self) -> Option<&'static str> {
        self.rules[REFERS_TO].as_str()
    }

    pub fn description(self) -> Option<&'static str> {
        self.place["description"].as_str().or(self.rules["description"].as_str())
    }

    /// Each snippet's label, and its text in the syntax of editors' snippets.
    pub fn snippets(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        super::snippets::of(self.definition.unwrap_or_default())
    }

    fn at(self, place: &'static Value) -> Self {
        let reference = place["$ref"].as_str().or(place["allOf"][0]["$ref"].as_str());
        let definition = reference.and_then(|reference| reference.strip_prefix("#/definitions/"));
        let rules = definition.map_or(place, |name| &self.root["definitions"][name]);
        Self { root: self.root, place, rules, definition }
    }
}

fn strings(list: &'static Value) -> Vec<&'static str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}
