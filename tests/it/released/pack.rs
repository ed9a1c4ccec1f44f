//! The unit tests' random packs, with the names, texts and rarer keys that those leave out.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Map, Value, json};

use super::{colliding, puzzles};

const ITEMS: &str = "brass key,iron key,old lamp,matches,lamp oil,Captain Ellis,a Golden Fleece,some porridge,\
    your coat,oak table,shelf,red box,blue box,apple,Iron Keys";
const ROOMS: &str = "Hall,Great Hall,The Pier,Yard,Cellar,Tom's Room,North Tower";
const DOORS: &str = "A heavy iron door.,A wooden door with brass hinges.,A mauve gate.,An iron gate.,\
    It leads to Rome.";
/// Synonyms, verbs that are no moves, reserved verbs and idioms, each of which an action treats in its own way.
const VERBS: &str = "grab,pick up,get,shut,x,inspect,look at,turn on,turn off,combine,give,use,put,put on,move,walk,\
    go,z,l,look,i,inventory,map,quests,exits,undo,again,help,enter,leave,climb,light,read,search,look under,ask,talk,\
    up,in";

/// Each file's contents, by its kind.
pub struct Pack(BTreeMap<String, Value>);

impl Pack {
    /// One seed in three gives colliding names and verbs, and the others give puzzles.
    pub fn random(seed: u64) -> Self {
        let collides = seed.is_multiple_of(3);
        let text = if collides { colliding::Random::new(seed).pack() } else { puzzles::random_pack(seed) };
        let files = crate::fixture::split(&text).into_iter();
        let kind = |path: std::path::PathBuf| path.with_extension("").display().to_string();
        let mut pack = Self(files.map(|(path, text)| (kind(path), serde_yaml::from_str(&text).unwrap())).collect());
        // The released build refuses these keys, and play does not read them.
        if let Some(Value::Object(proof)) = pack.0.get_mut("world").and_then(|world| world.get_mut("proof")) {
            proof.retain(|key, _| key != "budgets" && key != "grace");
        }
        let lists = pack.maps().flat_map(|map| ["requires", "when", "done_when"].map(|key| map.get(key)));
        let conditions = lists.filter_map(|list| list?.as_array()).flatten().cloned().collect();
        let mut writer = Writer { rng: Rng::with_seed(!seed), conditions, texts: 0, renames: !collides };
        let rooms: Vec<Value> = pack.entries("rooms").iter().map(|room| json!({"visited": room["id"]})).collect();
        for (kind, file) in &mut pack.0 {
            match file {
                Value::Array(entries) => entries.iter_mut().for_each(|entry| writer.entry(kind, entry, &rooms)),
                Value::Object(_) => writer.entry(kind, file, &rooms),
                _ => {}
            }
        }
        pack
    }

    pub fn world(&self) -> &Value {
        &self.0["world"]
    }

    pub fn entries(&self, kind: &str) -> &[Value] {
        self.0.get(kind).map_or(&[], list)
    }

    pub fn text(&self) -> String {
        let lines = |file: &Value| match file {
            Value::Object(_) => format!("{file}\n"),
            _ => list(file).iter().map(|entry| format!("- {entry}\n")).collect(),
        };
        self.0.iter().map(|(kind, file)| format!("# {kind}.yaml\n{}", lines(file))).collect()
    }

    fn maps(&self) -> impl Iterator<Item = &Map<String, Value>> {
        self.0.values().flat_map(maps)
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Every map in `value`, at any depth.
pub fn maps(value: &Value) -> Vec<&Map<String, Value>> {
    match value {
        Value::Object(map) => [map].into_iter().chain(map.values().flat_map(maps)).collect(),
        _ => list(value).iter().flat_map(maps).collect(),
    }
}

pub fn one_of(rng: &mut Rng, choices: &'static str) -> &'static str {
    rng.choice(Vec::from_iter(choices.split(','))).unwrap()
}

struct Writer {
    rng: Rng,
    /// The pack's own, for conditional text.
    conditions: Vec<Value>,
    texts: usize,
    renames: bool,
}

impl Writer {
    fn entry(&mut self, kind: &str, entry: &mut Value, all_visited: &[Value]) {
        match kind {
            "world" => {
                self.texts(entry, &["intro"]);
                self.maybe(0.3, entry, "author", "A. Writer");
                self.maybe(0.3, entry, "vocabulary", json!(["mauve", "leads"]));
                self.maybe(0.1, entry, "lint", json!({"unused-item": "allow"}));
                let counter = entry["counters"].as_object_mut().unwrap().values_mut().next().unwrap();
                self.maybe(0.3, counter, "min", -2);
            }
            "rooms" => {
                self.texts(entry, &["description"]);
                self.rename(0.9, entry, "name", ROOMS);
                let exits = entry["exits"].as_object_mut().unwrap();
                exits.values_mut().for_each(|exit| self.exit(exit));
                if let Some(exit) = exits.values().next().filter(|_| self.chance(0.2)).cloned() {
                    exits.insert(one_of(&mut self.rng, "southeast,northwest").into(), exit);
                }
            }
            "items" => {
                self.texts(entry, &["description"]);
                if self.chance(0.3) {
                    self.texts(entry, &["appearance"]);
                }
                self.rename(0.7, entry, "name", ITEMS);
                self.maybe(0.2, entry, "aliases", json!(["trinket"]));
                self.maybe(0.2, entry, "adjectives", json!(["dusty", "small"]));
                if entry["portable"] == false {
                    self.maybe(0.4, entry, "scenery", true);
                }
                if let Some(container) = entry.get_mut("container") {
                    self.maybe(0.2, container, "openable", true);
                }
            }
            "doors" => {
                self.rename(0.9, entry, "description", DOORS);
                if self.chance(0.3) {
                    entry["description"] = json!([entry["description"], self.part()]);
                }
                self.rename(0.4, entry, "name", "gate,trapdoor,double doors");
                self.maybe(0.2, entry, "aliases", json!(["portal"]));
                self.maybe(0.2, entry, "adjectives", json!(["narrow"]));
            }
            "combinations" => self.texts(entry, &["response", "fail_text"]),
            "events" => self.texts(entry, if entry["id"] == "tick" { &[] } else { &["response"] }),
            "quests" => {
                entry["title"] = entry["id"].clone();
                self.texts(entry, &["description", "response"]);
            }
            "endings" => {
                self.texts(entry, &["text"]);
                self.maybe(0.5, entry, "title", "At last");
                // Most of these packs would otherwise end within a few moves.
                if let Some(when) = entry["when"].as_array_mut().filter(|_| self.chance(0.8)) {
                    when.extend_from_slice(all_visited);
                }
            }
            _ => unreachable!(),
        }
        entry.as_object_mut().unwrap().retain(|_, value| !value.is_null() || self.chance(0.2));
        for action in entry.get_mut("actions").and_then(Value::as_array_mut).into_iter().flatten() {
            self.action(action);
        }
    }

    fn exit(&mut self, exit: &mut Value) {
        let has_door = exit["door_id"].is_string();
        if !has_door && exit.get("requires").or(exit.get("effects")).is_none() && self.chance(0.5) {
            return *exit = exit["to"].take();
        }
        self.texts(exit, &["response"]);
        if exit.get("requires").is_some() {
            let key = one_of(&mut self.rng, "fail_text,fail_text,failText");
            self.texts(exit, &[key]);
        }
        self.maybe(0.1, exit, "one_way", true);
        self.maybe(0.1, exit, "type", if has_door { "door" } else { "open" });
    }

    fn action(&mut self, action: &mut Value) {
        self.texts(action, if action.get("fail_text").is_some() { &["response", "fail_text"] } else { &["response"] });
        let (verb, verbs) = (one_of(&mut self.rng, VERBS), action["verbs"].as_array_mut().unwrap());
        if self.chance(0.25) && verbs[0] != verb {
            verbs.push(verb.into());
        }
    }

    /// Each is numbered, so that no text passes for another.
    fn texts(&mut self, entry: &mut Value, keys: &[&str]) {
        for &key in keys {
            match self.rng.usize(..8) {
                0..=2 => entry[key] = self.text().into(),
                3 | 4 => entry[key] = json!([self.text(), self.part()]),
                5 => entry[key] = json!([self.part()]),
                _ => {}
            }
        }
    }

    fn text(&mut self) -> String {
        self.texts += 1;
        format!("T{}.", self.texts)
    }

    fn part(&mut self) -> Value {
        json!({"when": Vec::from_iter(self.rng.choice(&self.conditions).cloned()), "text": self.text()})
    }

    fn rename(&mut self, probability: f64, entry: &mut Value, key: &str, names: &'static str) {
        let name = one_of(&mut self.rng, names);
        self.maybe(if self.renames { probability } else { 0.0 }, entry, key, name);
    }

    fn maybe(&mut self, probability: f64, entry: &mut Value, key: &str, value: impl Into<Value>) {
        if self.chance(probability) {
            entry[key] = value.into();
        }
    }

    fn chance(&mut self, probability: f64) -> bool {
        self.rng.f64() < probability
    }
}
