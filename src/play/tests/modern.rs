//! Turns a random pack of format 1 into one of format 2, with a few of the newer features woven into its rules.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::source::fixture;

#[derive(Clone, Copy, PartialEq)]
enum Feature {
    Clothing,
    Seats,
    Vehicles,
    Limits,
    Timers,
    Followers,
    Patrols,
    Topics,
    Tags,
    Targets,
    Score,
    Arrivals,
    ExitLists,
    Backdrops,
    Depth,
    Branches,
    Emptying,
}
use Feature::*;

const FEATURES: [Feature; 17] = [
    Clothing, Seats, Vehicles, Limits, Timers, Followers, Patrols, Topics, Tags, Targets, Score, Arrivals, ExitLists,
    Backdrops, Depth, Branches, Emptying,
];

/// Each feature multiplies the states, so a pack that is to be searched takes `most` of 3 or so.
pub fn modernised(pack: &str, seed: u64, most: usize) -> String {
    let mut rng = Rng::with_seed(seed ^ 0x5EED_F00D_5EED_F00D);
    let read = |(path, text): (std::path::PathBuf, String)| {
        (path.file_stem().unwrap().to_string_lossy().into_owned(), serde_yaml::from_str::<Value>(&text).unwrap())
    };
    let files = BTreeMap::from_iter(fixture::split(pack).into_iter().map(read));
    let count = rng.usize(1..=most);
    let mut features = rng.choose_multiple(FEATURES, count);
    features.sort_by_key(|&it| it as usize);
    let mut pack = Pack { rng, files, conditions: Vec::new(), effects: Vec::new() };
    pack.file("world")["format"] = 2.into();
    pack.allow_locking();
    features.into_iter().for_each(|feature| pack.add(feature));
    pack.weave();
    let lines = |content: &Value| match content.as_array() {
        Some(entries) => String::from_iter(entries.iter().map(|entry| format!("- {entry}\n"))),
        None => format!("{content}\n"),
    };
    pack.files.iter().map(|(name, content)| format!("# {name}.yaml\n{}", lines(content))).collect()
}

struct Pack {
    rng: Rng,
    files: BTreeMap<String, Value>,
    /// What the features offer, to be woven in.
    conditions: Vec<Value>,
    effects: Vec<Value>,
}

impl Pack {
    fn add(&mut self, feature: Feature) {
        let (room, item, holder) = (self.id("rooms"), self.id("items"), self.container());
        match feature {
            Clothing => self.add_clothing(item),
            Seats | Vehicles => self.add_seat(feature == Vehicles),
            Limits => self.add_limits(),
            Timers => self.add_timer(),
            Followers | Patrols | Topics => self.add_person(feature),
            Tags => self.add_tags(),
            Targets => self.add_targets(),
            Score => self.add_points(),
            Arrivals => self.entry("rooms")["on_enter"] = json!({"effects": self.some_effects(), "response": "In."}),
            ExitLists => (0..2).for_each(|_| self.add_exit_list()),
            Backdrops => {
                let action = json!({"verbs": ["push"], "effects": self.some_effects(), "response": "Done."});
                let mut rooms = vec![room.clone(), self.id("rooms")];
                rooms.dedup();
                push(self.file("items"), json!({"id": "sky", "rooms": rooms, "actions": [action]}));
                self.entry("rooms")["scenery"] = json!([{"name": "dust", "description": [{"cycle": ["A.", "B."]}]}]);
                self.conditions.extend([json!({"here": "sky"}), json!({"at": {"item": "sky", "room": room}})]);
                let (gone, moved) = (json!({"remove": "sky"}), json!({"move": {"item": "sky", "room": "here"}}));
                self.effects.extend(self.rng.choice([gone, moved]));
            }
            Depth => {
                self.conditions.extend([room, "here".into()].map(|it| json!({"within": {"item": item, "room": it}})));
                self.conditions.extend(holder.map(|it| json!({"within": {"item": item, "container": it}})));
                self.conditions
                    .extend([json!({"lit": self.rng.bool()}), json!({"at": {"item": item, "room": "here"}})]);
                self.effects.push(json!({"move": {"item": item, "room": "here"}}));
            }
            Branches => {
                for _ in 0..2 {
                    let (when, then, otherwise) = (self.condition(), self.some_effects(), self.some_effects());
                    let otherwise = self.rng.bool().then_some(otherwise);
                    self.effects.push(json!({"if": {"when": [when], "then": then, "else": otherwise}}));
                }
            }
            Emptying => {
                let mut places = vec![json!("player"), json!("player"), json!({"room": room}), json!({"room": "here"})];
                places.extend(holder.map(|it| json!({"container": it})));
                let from = self.pick(&places);
                places.push("nowhere".into());
                let to = self.pick(&places);
                self.effects.push(json!({"empty": {"from": from, "to": to}}));
            }
        }
    }

    fn allow_locking(&mut self) {
        let relockable = self.rng.bool();
        for entry in self.files.values_mut().filter_map(Value::as_array_mut).flatten() {
            let latch = if entry.get("container").is_some() { &mut entry["container"] } else { entry };
            if latch.get("key").is_some() {
                latch["relockable"] = relockable.into();
            }
        }
    }

    fn add_clothing(&mut self, item: Value) {
        let entry = self.named("items", &item);
        (entry["wearable"], entry["portable"]) = (true.into(), true.into());
        let (is_worn, world) = (self.rng.bool(), self.file("world"));
        let position = world["inventory"].as_array().and_then(|carried| carried.iter().position(|it| *it == item));
        if let Some(position) = position.filter(|_| is_worn) {
            world["player"]["wears"] = json!([world["inventory"].as_array_mut().unwrap().remove(position)]);
        }
        self.conditions.extend([json!({"wearing": item}), json!({"wearing": item})]);
        self.effects.extend(self.rng.choice([json!({"wear": item}), json!({"take_off": item})]));
    }

    fn add_seat(&mut self, is_vehicle: bool) {
        let (mut rooms, is_new) = (vec![self.id("rooms"), self.id("rooms"), self.id("rooms")], self.chance(0.6));
        let name = if is_vehicle { "boat" } else { "chair" };
        let id = if is_new { name.into() } else { self.id("items") };
        if is_new {
            let seat =
                json!({"id": id, "portable": self.chance(0.3), "container": self.chance(0.2).then(|| json!({}))});
            push(self.file("items"), without_nulls(seat));
            push(&mut self.named("rooms", &rooms[0])["items"], id.clone());
        }
        rooms.sort_by_key(Value::to_string);
        rooms.dedup();
        let (key, value) = if is_vehicle { ("vehicle", json!({"rooms": rooms})) } else { ("enterable", true.into()) };
        self.named("items", &id)[key] = value;
        let is_moored = json!({"at": {"item": id, "room": self.id("rooms")}});
        self.conditions.extend([json!({"inside": id}), json!({"inside": id}), is_moored]);
        let effects = [json!({"goto": self.id("rooms")}), json!({"move": {"item": id, "room": self.id("rooms")}})];
        self.effects.extend(self.rng.choice(effects).filter(|_| self.rng.bool()));
    }

    fn add_limits(&mut self) {
        let (items, weight) = (self.rng.usize(1..=2), self.rng.usize(1..=4));
        let limits = [json!({"items": items}), json!({"weight": weight}), json!({"items": items, "weight": weight})];
        self.file("world")["player"]["carry"] = self.pick(&limits);
        for item in self.files.get_mut("items").and_then(Value::as_array_mut).into_iter().flatten() {
            item["weight"] = self.rng.choice([0, 1, 1, 1, 2, 3]).into();
            if item.get("container").is_some() && self.rng.bool() {
                item["container"]["capacity"] = self.rng.usize(1..=3).into();
            }
        }
        let both = [self.id("items"), self.id("items")].map(|item| json!({"has": item}));
        self.conditions.push(json!({"all": both}));
    }

    fn add_timer(&mut self) {
        let effects = match self.rng.usize(..5) {
            0 => json!([{"start": "fuse"}]),
            1 => json!([{"end": self.id("endings")}]),
            2 => json!([]),
            _ => self.some_effects(),
        };
        let (turns, running, during) = (self.rng.usize(1..=4), self.chance(0.4), self.maybe_conditions(0.3));
        let timer = json!({"id": "fuse", "turns": turns, "running": running, "while": during, "effects": effects});
        push(self.file("timers"), timer);
        let light = json!({"verbs": ["kindle"], "effects": [{"start": "fuse"}], "response": "{fuse} left."});
        if !running || self.rng.bool() {
            push(&mut self.entry("rooms")["actions"], light);
        }
        if self.chance(0.35) {
            push(&mut self.file("world")["proof"]["budgets"], "fuse".into());
        }
        if self.chance(0.3) {
            self.file("world")["proof"]["grace"] = self.rng.usize(1..=3).into();
        }
        let is_short = json!({"counter": {"name": "fuse", "equals": 1}});
        self.conditions.extend([json!({"running": "fuse"}), json!({"expired": "fuse"}), is_short]);
        let effects =
            [json!({"start": "fuse"}), json!({"stop": "fuse"}), json!({"counter": {"name": "fuse", "add": 1}})];
        self.effects.extend(self.rng.choice(effects));
    }

    fn add_person(&mut self, feature: Feature) {
        let (home, mut person) = (self.id("rooms"), json!({}));
        let id = ["pal", "sentry", "sage"][feature as usize - Followers as usize];
        if feature == Followers || self.chance(0.15) {
            person["follows_when"] = self.maybe_conditions(0.85);
        }
        if feature == Patrols || self.chance(0.15) {
            let mut rooms = vec![home.clone()];
            rooms.extend((0..self.rng.usize(1..=2)).map(|_| self.id("rooms")));
            person["route"] = json!({"rooms": rooms, "while": self.maybe_conditions(0.4)});
        }
        if feature == Topics {
            let (mut first, reply) = (self.topic("news"), self.topic("why"));
            first["topics"] = json!(Vec::from_iter(self.rng.bool().then_some(reply)));
            self.conditions.extend(first["topics"].get(0).map(|_| json!({"discussed": "why"})));
            self.conditions.push(json!({"discussed": "news"}));
            person["topics"] = json!([first, self.topic("oil")]);
        }
        push(self.file("items"), json!({"id": id, "person": person}));
        push(&mut self.named("rooms", &home)["items"], id.into());
        let is_there = json!({"at": {"item": id, "room": self.id("rooms")}});
        self.conditions.extend([json!({"here": id}), is_there]);
        let effects = [json!({"remove": id}), json!({"move": {"item": id, "room": self.id("rooms")}})];
        self.effects.extend(self.rng.choice(effects).filter(|_| self.rng.f64() < 0.3));
    }

    fn topic(&mut self, id: &str) -> Value {
        let (say, once) = (self.chance(0.7).then_some("Well?"), self.chance(0.4));
        let (requires, effects) = (self.maybe_conditions(0.4), self.rng.bool().then(|| self.some_effects()));
        json!({"id": id, "say": say, "once": once, "requires": requires, "effects": effects, "response": "Aye."})
    }

    fn add_tags(&mut self) {
        (0..2).for_each(|_| self.entry("items")["tags"] = json!(["loot"]));
        let (room, [any, every]) = (self.id("rooms"), ["any", "every"].map(|how| json!({how: "loot"})));
        for pick in [&any, &every] {
            self.conditions.extend([json!({"has": pick}), json!({"at": {"item": pick, "room": room}})]);
        }
        let effects = ["give", "drop", "remove"].map(|verb| json!({verb: every}));
        self.effects.extend(self.rng.choice(effects));
        let fate = self.fate("other");
        let verb = self.pick(&["give", "put", "use", "show"]);
        let action = json!({"verbs": [verb], "with": [any], "effects": fate, "response": "{it} takes {other}."});
        push(&mut self.entry("items")["actions"], action);
    }

    fn add_targets(&mut self) {
        let verb = self.pick(&["take", "drop", "open", "put", "wear", "push", "examine"]);
        let target = if self.rng.bool() { "anything".into() } else { json!([self.id("items"), self.id("items")]) };
        let tests = [json!([]), json!([{"has": "it"}]), json!([{"not": {"has": "it"}}]), json!([{"open": "it"}])];
        let mut action = json!({"verbs": [verb], "target": target, "requires": self.pick(&tests), "response": "{it}!"});
        match self.rng.usize(..6) {
            0 => action["free"] = true.into(),
            1 => (action["with"], action["effects"]) = (json!(["anything"]), self.fate("other")),
            2 => (action["once"], action["effects"]) = (true.into(), self.fate("it")),
            _ => (action["continue"], action["effects"]) = (self.chance(0.4).into(), self.fate("it")),
        }
        let owner = if self.rng.bool() { self.entry("rooms") } else { self.file("world") };
        push(&mut owner["actions"], action);
    }

    /// Effects on `it` or `other`.
    fn fate(&mut self, thing: &str) -> Value {
        let mut fates = vec![json!({"remove": thing}), json!({"give": thing}), json!({"open": thing}), self.effect()];
        fates.push(json!({"move": {"item": thing, "room": self.id("rooms")}}));
        fates.extend(self.container().map(|it| json!({"move": {"item": thing, "container": it}})));
        json!([self.pick(&fates)])
    }

    fn add_points(&mut self) {
        for _ in 0..3 {
            let points = self.rng.usize(1..=2).into();
            let kind = self.pick(&["rooms", "items", "events", "quests", "combinations", "actions", "exits"]);
            let (owner, position) = (self.rng.usize(..), self.rng.usize(..));
            let list = match kind {
                "actions" | "exits" => nth(self.file("rooms"), owner).and_then(|room| room.get_mut(kind)),
                _ => Some(self.file(kind)),
            };
            let may_score = |it: &&mut Value| it.is_object() && it.get("free").is_none();
            if let Some(entry) = list.and_then(|list| nth(list, position)).filter(may_score) {
                entry["points"] = points;
            }
        }
        let bounds = ["at_least", "at_least", "at_most", "equals"].map(|key| json!({key: self.rng.usize(1..=3)}));
        self.conditions.extend(bounds.map(|bound| json!({"score": bound})));
    }

    fn add_exit_list(&mut self) {
        let mut other = json!({"to": self.id("rooms"), "effects": self.chance(0.3).then(|| self.some_effects())});
        if self.chance(0.3) {
            other = json!({"fail_text": "No way."});
        }
        let (requires, is_first, position) = (self.maybe_conditions(1.0), self.rng.bool(), self.rng.usize(..));
        let Some(exit) = nth(&mut self.entry("rooms")["exits"], position).filter(|it| it.is_object()) else { return };
        let mut list = if is_first { [other, exit.take()] } else { [exit.take(), other] };
        if list[0].get("hidden").is_none() {
            list[0]["requires"] = requires;
        }
        *exit = json!(list);
    }

    /// Puts the new conditions and effects among the old, so that winning and losing hang on them.
    fn weave(&mut self) {
        let mut files = std::mem::take(&mut self.files);
        let (conditions, effects) = (0.15 + 0.4 * self.rng.f64(), 0.15 + 0.4 * self.rng.f64());
        files.values_mut().for_each(|file| self.weave_into(file, conditions, effects));
        self.files = files;
    }

    fn weave_into(&mut self, value: &mut Value, conditions: f64, effects: f64) {
        if let Some(list) = value.as_array_mut() {
            list.iter_mut().for_each(|entry| self.weave_into(entry, conditions, effects));
        }
        // A hidden exit may not ask what is present.
        let Some(map) = value.as_object_mut().filter(|map| !map.contains_key("hidden")) else { return };
        if map.contains_key("to") && map.contains_key("door_id") && self.chance(0.4) {
            map.entry("requires").or_insert(json!([]));
        }
        for (key, inner) in map {
            let fresh = match key.as_str() {
                "requires" | "when" | "done_when" | "while" | "follows_when" if self.chance(conditions) => {
                    let condition = self.rng.choice(&self.conditions).cloned();
                    condition.map(|it| if self.chance(0.25) { json!({"not": it}) } else { it })
                }
                "effects" if self.chance(effects) => self.rng.choice(&self.effects).cloned(),
                _ => {
                    self.weave_into(inner, conditions, effects);
                    None
                }
            };
            if let Some((fresh, list)) = fresh.zip(inner.as_array_mut()) {
                list.truncate(list.len().saturating_sub(self.rng.usize(..2)));
                list.insert(self.rng.usize(..=list.len()), fresh);
            }
        }
    }

    fn condition(&mut self) -> Value {
        let mut options =
            vec![json!({"has": self.id("items")}), json!({"in": self.id("rooms")}), json!({"flag": "f0"})];
        options.extend(self.rng.choice(&self.conditions).cloned());
        let condition = self.pick(&options);
        if self.chance(0.3) { json!({"not": condition}) } else { condition }
    }

    fn maybe_conditions(&mut self, probability: f64) -> Value {
        json!(Vec::from_iter(self.chance(probability).then(|| self.condition())))
    }

    fn effect(&mut self) -> Value {
        let (flag, item) = (self.pick(&["set", "set", "clear"]), self.pick(&["give", "give", "drop", "remove"]));
        let mut options = vec![json!({flag: "f0"}), json!({flag: "f0"}), json!({item: self.id("items")})];
        options.extend(self.rng.bool().then(|| json!({"goto": self.id("rooms")})));
        options.extend(self.rng.choice(&self.effects).cloned());
        self.pick(&options)
    }

    fn some_effects(&mut self) -> Value {
        (0..self.rng.usize(1..=2)).map(|_| self.effect()).collect()
    }

    fn file(&mut self, kind: &str) -> &mut Value {
        self.files.entry(kind.into()).or_default()
    }

    fn entry(&mut self, kind: &str) -> &mut Value {
        let id = self.id(kind);
        self.named(kind, &id)
    }

    fn named(&mut self, kind: &str, id: &Value) -> &mut Value {
        self.file(kind).as_array_mut().unwrap().iter_mut().find(|entry| entry["id"] == *id).unwrap()
    }

    /// Of anything but people and scenery, which suit few uses.
    fn id(&mut self, kind: &str) -> Value {
        let entries = self.files[kind].as_array().unwrap().iter();
        let plain = Vec::from_iter(entries.filter(|it| it.get("person").or(it.get("rooms")).is_none()));
        self.rng.choice(plain).unwrap()["id"].clone()
    }

    fn container(&mut self) -> Option<Value> {
        let items = self.files["items"].as_array().unwrap().iter();
        self.rng.choice(Vec::from_iter(items.filter(|it| it.get("container").is_some()))).map(|it| it["id"].clone())
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.rng.usize(..options.len())].clone()
    }

    fn chance(&mut self, probability: f64) -> bool {
        self.rng.f64() < probability
    }
}

/// Of a list or a map, counting round and round.
fn nth(collection: &mut Value, position: usize) -> Option<&mut Value> {
    let entries = match collection {
        Value::Array(list) => Vec::from_iter(list),
        Value::Object(map) => Vec::from_iter(map.values_mut()),
        _ => return None,
    };
    let position = position.checked_rem(entries.len())?;
    entries.into_iter().nth(position)
}

fn without_nulls(mut map: Value) -> Value {
    map.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    map
}

fn push(list: &mut Value, entry: Value) {
    *list = list.as_array().into_iter().flatten().cloned().chain([entry]).collect();
}
