//! Tiny packs from a seed, that between them use every feature of format 1.
//!
//! Each pack has its own taste for each feature. One that used all of them would defeat every reduction, and so test none.

use fastrand::Rng;
use serde_json::{Value, json};

const DIRECTIONS: [(&str, &str); 5] =
    [("north", "south"), ("east", "west"), ("up", "down"), ("in", "out"), ("northeast", "southwest")];

/// The pack as one text, with a line such as `# rooms.yaml` before each file.
pub fn random_pack(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    let wildness = [0.15, 0.3, 0.5, 0.8][rng.usize(..4)];
    let mut likes = std::array::from_fn(|_| rng.f64() < wildness);
    likes[Keepsake as usize] = wildness < 0.4 && rng.f64() < 0.3;
    likes[Levers as usize] |= likes[Keepsake as usize] && rng.f64() < 0.7;
    // These multiply the states, so most packs have one at most.
    let mechanisms = [Clocks, Timers, Countdowns, Followers, Patrols, Tolls, Limits, Footsteps];
    mechanisms.into_iter().for_each(|it| likes[it as usize] = rng.f64() < 0.1);
    let is_busy = mechanisms.into_iter().filter(|&it| likes[it as usize]).count() > 1;
    let most_items = if likes[Keepsake as usize] || is_busy { 2 } else { 4 };
    let (rooms, items, flags) = (rng.usize(2..=4), rng.usize(1..=most_items), rng.usize(1..=3));
    Pack { rng, likes, rooms, items, flags, ..Pack::default() }.write()
}

#[derive(Clone, Copy)]
enum Feature {
    Negation,
    Disjunction,
    Doors,
    Containers,
    Darkness,
    Switches,
    Counters,
    Events,
    Repeats,
    Quests,
    OneWays,
    ExitRules,
    Teleports,
    Takeovers,
    Losing,
    Places,
    Undoing,
    Excuses,
    Words,
    Levers,
    /// The player starts with an item, and can win wherever they hold it. Careful play is then nearly always safe, so
    /// that any play hangs on whether the item can be fetched back.
    Keepsake,
    /// A counter that rises each turn, as a lamp's use or the tide does.
    Clocks,
    /// A gate that stays open for a few turns after each push.
    Timers,
    /// A few turns to live.
    Countdowns,
    Followers,
    Patrols,
    Tolls,
    /// On how much can be carried.
    Limits,
    /// An action that every walk sets off.
    Footsteps,
}
use Feature::*;

#[derive(Default)]
struct Pack {
    rng: Rng,
    likes: [bool; Footsteps as usize + 1],
    rooms: usize,
    items: usize,
    flags: usize,
    doors: usize,
    quests: usize,
    containers: Vec<String>,
    latched: Vec<String>,
    switches: Vec<String>,
    /// How many actions have been given a flag that lets them run once.
    shots: usize,
    /// For each thing that a player can change back and forth, a condition that reads it.
    levers: Vec<Value>,
    /// The events of the mechanisms, in an order on which they depend.
    works: Vec<Value>,
}

impl Pack {
    fn write(&mut self) -> String {
        self.doors = if self.likes[Doors as usize] { self.rng.usize(1..=2) } else { 0 };
        self.quests = if self.likes[Quests as usize] { self.rng.usize(1..=2) } else { 0 };
        self.latched.extend((0..self.doors).map(|door| format!("d{door}")));
        let mut world = json!({"format": 1, "title": "Random", "start": "r0", "counters": {"c": {"max": self.rng.i32(1..=3), "start": self.rng.i32(0..=1)}}});
        let mut items: Vec<_> = (0..self.items).map(|item| self.item_entry(item)).collect();
        let mut rooms: Vec<_> = (0..self.rooms).map(|room| self.room_entry(room)).collect();
        let mut doors: Vec<_> = (0..self.doors).map(|door| self.door_entry(door)).collect();
        self.place_items(&mut world, &mut rooms, &mut items);
        for lever in 0..if self.likes[Levers as usize] { self.rng.usize(1..=2) } else { 0 } {
            self.add_lever(lever, &mut world, &mut rooms, &mut items);
        }
        self.add_mechanisms(&mut world, &mut rooms, &mut items);
        self.join_rooms(&mut rooms);
        if self.likes[Tolls as usize] {
            self.add_toll(&mut world, &mut rooms);
        }
        for _ in 0..self.rng.usize(1..=4) {
            let (owner, is_thing) = match self.rng.usize(..10) {
                0 => (&mut world, false),
                1..=4 => (&mut rooms[self.rng.usize(..self.rooms)], false),
                5 if self.doors > 0 => (&mut doors[self.rng.usize(..self.doors)], true),
                _ => (&mut items[self.rng.usize(..self.items)], true),
            };
            let action = self.action(is_thing);
            push(&mut owner["actions"], action);
        }
        if self.likes[Keepsake as usize] {
            push(
                &mut world["actions"],
                json!({"verbs": ["pray"], "requires": [{"has": "i0"}], "effects": [{"end": "won"}]}),
            );
        }
        world["darkness"] = self.pick(&["blocks", "hides"]).into();
        world["flags"] = json!(Vec::from_iter(self.uses(Undoing, 0.5).then_some("f0")));
        world["proof"] = json!({"needs": Vec::from_iter(self.chance(0.3).then(|| self.condition(1, true)))});
        if self.uses(Excuses, 0.6) {
            world["proof"]["known_dead_ends"] = json!([{"when": self.conditions(1, 2), "reason": "Meant."}]);
        }
        self.add_allowances(&mut world);
        let files = [
            ("rooms", rooms),
            ("items", items),
            ("doors", doors),
            ("combinations", self.recipes()),
            ("events", self.events()),
            ("quests", (0..self.quests).map(|quest| self.quest(quest)).collect()),
            ("endings", self.endings()),
        ];
        let file = |(kind, entries): (&str, Vec<Value>)| {
            format!("# {kind}.yaml\n{}", String::from_iter(entries.iter().map(|it| format!("- {it}\n"))))
        };
        format!("# world.yaml\n{world}\n{}", String::from_iter(files.map(file)))
    }

    fn item_entry(&mut self, index: usize) -> Value {
        let id = format!("i{index}");
        let mut item = json!({"id": id, "portable": self.chance(0.85), "droppable": self.chance(0.8)});
        item["light"] = self.uses(Darkness, 0.4).into();
        if self.uses(Switches, 0.4) {
            (item["switchable"], item["switched_on"]) = (true.into(), self.chance(0.3).into());
            self.switches.push(id.clone());
        }
        if self.uses(Containers, 0.4) {
            item["portable"] = self.chance(0.5).into();
            item["container"] = if self.chance(0.7) { self.latch() } else { json!({}) };
            self.latched.extend(item["container"].get("open").map(|_| id.clone()));
            self.containers.push(id);
        }
        item
    }

    fn latch(&mut self) -> Value {
        let state = self.rng.usize(..3);
        let mut latch = json!({"open": state == 0, "locked": state == 1});
        if self.chance(0.7) {
            latch["key"] = self.item().into();
        }
        latch
    }

    fn door_entry(&mut self, index: usize) -> Value {
        let mut door = self.latch();
        (door["id"], door["description"]) = (format!("d{index}").into(), "A door.".into());
        (door["auto_open"], door["rooms"]) =
            (self.chance(0.4).into(), json!(Vec::from_iter(self.chance(0.15).then(|| self.room()))));
        door
    }

    fn room_entry(&mut self, index: usize) -> Value {
        let mut room = json!({"id": format!("r{index}"), "name": "Room", "description": "A room.", "exits": {}});
        if self.uses(Darkness, if index == 0 { 0.1 } else { 0.5 }) {
            let (key, value) =
                if self.chance(0.7) { ("dark", true.into()) } else { ("dark_when", json!([self.condition(1, false)])) };
            room[key] = value;
        }
        room
    }

    fn place_items(&mut self, world: &mut Value, rooms: &mut [Value], items: &mut [Value]) {
        for index in 0..self.items {
            let holder = (0..index).find(|&it| items[it].get("container").is_some() && self.chance(0.5));
            let list = match (holder, self.rng.usize(..10)) {
                _ if index == 0 && self.likes[Keepsake as usize] => &mut world["inventory"],
                (Some(holder), _) => &mut items[holder]["container"]["items"],
                (_, 0) => continue,
                (_, 1 | 2) => &mut world["inventory"],
                _ => &mut rooms[self.rng.usize(..self.rooms)]["items"],
            };
            push(list, format!("i{index}").into());
        }
    }

    /// A pressure plate, or a pair of actions that work a flag or a door.
    fn add_lever(&mut self, number: usize, world: &mut Value, rooms: &mut [Value], items: &mut [Value]) {
        let flag = if self.chance(0.2) { self.flag() } else { format!("l{number}") };
        let (is_on, ways) = match self.rng.usize(..8) {
            0 => {
                let plate = json!({"at": self.placing()});
                return self.levers.push(plate);
            }
            1 if self.doors > 0 => {
                (json!({"open": "d0"}), [json!({self.pick(&["close", "lock"]): "d0"}), json!({"open": "d0"})])
            }
            _ => (json!({"flag": flag}), [json!({"clear": flag}), json!({"set": flag})]),
        };
        let (mut owner, needs) = (self.rng.usize(..self.rooms + 2), self.chance(0.25).then(|| self.condition(1, true)));
        for (index, effect) in ways.into_iter().enumerate() {
            let mut requires = Vec::from_iter(needs.clone().filter(|_| self.chance(0.8)));
            requires.extend((index == 0).then(|| is_on.clone()));
            let effects = Vec::from_iter([effect].into_iter().chain(self.chance(0.15).then(|| self.effect())));
            if self.chance(0.15) {
                owner = self.rng.usize(..self.rooms + 2);
            }
            let entry = match owner.checked_sub(self.rooms) {
                None => &mut rooms[owner],
                Some(0) => &mut items[0],
                Some(_) => &mut *world,
            };
            let verb = ["heave", "haul"][number];
            push(
                &mut entry["actions"],
                json!({"verbs": [verb], "requires": requires, "effects": effects, "response": "Clunk."}),
            );
        }
        self.levers.push(is_on);
    }

    fn add_mechanisms(&mut self, world: &mut Value, rooms: &mut [Value], items: &mut Vec<Value>) {
        if self.likes[Clocks as usize] {
            self.add_clock(world);
        }
        if self.likes[Timers as usize] {
            self.add_timer(world, rooms);
        }
        if self.likes[Countdowns as usize] {
            self.add_countdown(world);
        }
        if self.likes[Followers as usize] {
            self.add_follower(rooms, items);
        }
        if self.likes[Patrols as usize] {
            self.add_patrol(world, rooms, items);
        }
        if self.likes[Limits as usize] {
            self.add_limit(world, items);
        }
        if self.likes[Footsteps as usize] {
            let (requires, effects) = (self.conditions(0, 1), self.effects(1, 1));
            let action = json!({"verbs": ["go"], "requires": requires, "effects": effects, "continue": true});
            push(&mut world["actions"], action);
            let carried = json!({"has": self.item()});
            self.levers.push(carried);
        }
    }

    fn add_clock(&mut self, world: &mut Value) {
        let (most, when) = (self.rng.i32(2..=4), self.conditions(0, 1));
        world["counters"]["clock"] = json!({"max": most});
        self.each_turn(when, json!([change("clock", "add", 1)]));
        let is_late = at_least("clock", most);
        match self.rng.usize(..4) {
            0 => self.each_turn(json!([is_late]), json!([change("clock", "set", 0)])),
            1 => {
                let effects = self.effects(1, 2);
                self.works.push(json!({"id": "late", "when": [is_late], "effects": effects}));
            }
            2 => self.works.push(json!({"id": "late", "when": [is_late], "effects": [{"end": "lost"}]})),
            _ => {}
        }
        self.levers.push(json!({"not": at_least("clock", self.rng.i32(most - 1..=most))}));
    }

    /// It is set and ticks in one move, so its highest value is never seen between moves.
    fn add_timer(&mut self, world: &mut Value, rooms: &mut [Value]) {
        let (most, is_running) = (self.rng.i32(2..=4), at_least("timer", 1));
        world["counters"]["timer"] = json!({"max": most});
        let (mut effects, mut is_open) = (json!([change("timer", "set", most)]), is_running.clone());
        self.each_turn(json!([is_running]), json!([change("timer", "add", -1)]));
        if self.chance(0.5) {
            is_open = json!({"flag": "gate"});
            push(&mut effects, json!({"set": "gate"}));
            self.each_turn(json!([is_open, {"not": is_running}]), json!([{"clear": "gate"}]));
        }
        let action =
            json!({"verbs": ["wind"], "requires": self.conditions(0, 1), "effects": effects, "response": "Tick."});
        push(&mut rooms[self.rng.usize(..self.rooms.min(2))]["actions"], action);
        self.levers.extend([is_open.clone(), is_open]);
    }

    fn add_countdown(&mut self, world: &mut Value) {
        let most = self.rng.i32(2..=4);
        world["counters"]["air"] = json!({"start": most, "max": most});
        let in_danger = if self.chance(0.6) { json!({"in": self.room()}) } else { self.condition(1, true) };
        self.each_turn(json!([in_danger]), json!([change("air", "add", -1)]));
        if self.chance(0.7) {
            self.each_turn(json!([{"not": in_danger}]), json!([change("air", "set", most)]));
        }
        self.works.push(json!({"id": "drown", "when": [{"not": at_least("air", 1)}], "effects": [{"end": "lost"}]}));
    }

    fn add_follower(&mut self, rooms: &mut [Value], items: &mut Vec<Value>) {
        let call = json!({"verbs": ["call"], "requires": self.conditions(0, 1), "effects": [{"set": "heel"}], "response": "Woof."});
        let stay =
            self.chance(0.4).then(|| json!({"verbs": ["shoo"], "effects": [{"clear": "heel"}], "response": "Woof."}));
        items.push(json!({"id": "dog", "portable": false, "actions": Vec::from_iter([call].into_iter().chain(stay))}));
        push(&mut rooms[self.rng.usize(..self.rooms.min(2))]["items"], "dog".into());
        let mut when = json!([{"flag": "heel"}]);
        if self.chance(0.4) {
            push(&mut when, json!({"not": {"in": self.room()}}));
        }
        self.each_turn(when, json!([{"drop": "dog"}]));
        let has_come = json!({"at": {"item": "dog", "room": self.room()}});
        self.levers.push(has_come);
    }

    fn add_patrol(&mut self, world: &mut Value, rooms: &mut [Value], items: &mut Vec<Value>) {
        let (period, home) = (self.rng.i32(2..=3), self.rng.usize(1..self.rooms));
        let posts = [format!("r{home}"), self.room()].map(|room| json!({"item": "guard", "room": room}));
        world["counters"]["beat"] = json!({"max": period});
        items.push(json!({"id": "guard", "portable": false}));
        push(&mut rooms[home]["items"], "guard".into());
        self.each_turn(json!([]), json!([change("beat", "add", 1)]));
        self.each_turn(json!([at_least("beat", period - 1)]), json!([{"move": posts[1]}]));
        self.each_turn(json!([at_least("beat", period)]), json!([{"move": posts[0]}, change("beat", "set", 0)]));
        let item = self.item();
        let penalties = [json!({"goto": "r0"}), json!({"end": "lost"}), json!({"remove": item}), json!({"drop": item})];
        if let Some(penalty) = penalties.get(self.rng.usize(..6)) {
            self.each_turn(json!([{"here": "guard"}, {"has": item}]), json!([penalty]));
        }
        self.levers.push(json!({"not": {"at": posts[0]}}));
    }

    /// The load is counted afresh each turn, or kept in step by a pair of events for each item.
    fn add_limit(&mut self, world: &mut Value, items: &mut [Value]) {
        let (limit, recounts) = (self.rng.i32(1..=(self.items as i32 - 1).max(1)), self.chance(0.5));
        world["counters"]["load"] = json!({"max": self.items});
        if recounts {
            self.each_turn(json!([]), json!([change("load", "set", 0)]));
        }
        for item in &mut items[..self.items] {
            let (has, flag) = (json!({"has": item["id"]}), format!("held_{}", item["id"].as_str().unwrap()));
            if recounts {
                self.each_turn(json!([has]), json!([change("load", "add", 1)]));
            } else {
                self.each_turn(json!([has, {"not": {"flag": flag}}]), json!([{"set": flag}, change("load", "add", 1)]));
                self.each_turn(
                    json!([{"not": has}, {"flag": flag}]),
                    json!([{"clear": flag}, change("load", "add", -1)]),
                );
            }
            let refusal = json!({"verbs": ["take"], "requires": [at_least("load", limit)], "response": "Too heavy."});
            push(&mut item["actions"], refusal);
        }
    }

    fn add_toll(&mut self, world: &mut Value, rooms: &mut [Value]) {
        world["counters"]["coins"] = json!({"start": self.rng.i32(1..=2), "max": 2});
        for _ in 0..self.rng.usize(1..=2) {
            let exits = rooms[self.rng.usize(..self.rooms)]["exits"].as_object_mut().unwrap();
            if let Some(exit) = self.rng.choice(exits.values_mut()) {
                push(&mut exit["requires"], at_least("coins", 1));
                push(&mut exit["effects"], change("coins", "add", -1));
            }
        }
        if self.chance(0.5) {
            let (requires, effects) = (self.conditions(0, 1), [change("coins", "add", 1)]);
            let action = json!({"verbs": ["beg"], "requires": requires, "effects": effects, "response": "A coin."});
            push(&mut rooms[self.rng.usize(..self.rooms)]["actions"], action);
        }
    }

    /// `proof.budgets` and `proof.grace`, mostly where they can make a difference.
    fn add_allowances(&mut self, world: &mut Value) {
        let odds = [("clock", 0.5), ("air", 0.3), ("timer", 0.2), ("beat", 0.1), ("load", 0.1), ("c", 0.05)];
        for (counter, probability) in odds {
            if world["counters"].get(counter).is_some() && self.chance(probability) {
                push(&mut world["proof"]["budgets"], counter.into());
            }
        }
        if self.chance(if self.likes[Clocks as usize] || self.likes[Countdowns as usize] { 0.5 } else { 0.1 }) {
            world["proof"]["grace"] = self.rng.usize(1..=3).into();
        }
    }

    fn each_turn(&mut self, when: Value, effects: Value) {
        let id = format!("turn{}", self.works.len());
        self.works.push(json!({"id": id, "repeat": true, "when": when, "effects": effects}));
    }

    fn lever_condition(&mut self, probability: f64) -> Option<Value> {
        let is_on = self.rng.choice(&self.levers).cloned().filter(|_| self.chance(probability))?;
        Some(if self.chance(0.25) { json!({"not": is_on}) } else { is_on })
    }

    fn join_rooms(&mut self, rooms: &mut [Value]) {
        for (index, (there, back)) in DIRECTIONS.into_iter().enumerate().take(self.rooms - 1 + self.rng.usize(..=2)) {
            let to = if index + 1 < self.rooms { index + 1 } else { self.rng.usize(..self.rooms) };
            let from = self.rng.usize(..if index + 1 < self.rooms { to } else { self.rooms });
            let door = (self.doors > 0 && self.chance(0.6)).then(|| format!("d{}", self.rng.usize(..self.doors)));
            let out = self.exit(to, door.clone());
            if !self.uses(OneWays, 0.4) {
                let door = door.filter(|_| self.chance(0.9));
                let mut way_back = self.exit(from, door);
                if let Some(requires) = out.get("requires").filter(|_| {
                    way_back.get("hidden").is_none() && self.chance(if self.levers.is_empty() { 0.3 } else { 0.6 })
                }) {
                    way_back["requires"] = requires.clone();
                }
                rooms[to]["exits"][back] = way_back;
            }
            rooms[from]["exits"][there] = out;
        }
    }

    fn exit(&mut self, to: usize, door: Option<String>) -> Value {
        let mut exit = json!({"to": format!("r{to}"), "door_id": door});
        if let Some(lever) = self.lever_condition(0.35) {
            exit["requires"] = json!([lever]);
        } else if self.uses(ExitRules, 0.3) || self.chance(0.15) {
            let is_hidden = self.chance(0.25);
            exit["requires"] = json!([self.condition(1, !is_hidden)]);
            if is_hidden {
                exit["hidden"] = true.into();
            }
        }
        if self.uses(ExitRules, 0.25) {
            exit["effects"] = self.effects(1, 2);
        }
        exit
    }

    fn action(&mut self, is_thing: bool) -> Value {
        let verb = match (self.uses(Takeovers, 0.7), is_thing) {
            (true, true) => self.pick(&[
                "take",
                "drop",
                "put",
                "open",
                "close",
                "shut",
                "lock",
                "unlock",
                "use",
                "give",
                "switch on",
                "switch off",
                "examine",
                "get",
            ]),
            (true, false) => self.pick(&["go", "north", "south", "east", "n", "wait", "look"]),
            (false, _) => self.pick(&["push", "pull", "rub"]),
        };
        let mut action = json!({"verbs": [verb], "requires": self.conditions(0, 2), "effects": self.effects(usize::from(verb == "rub"), 3), "response": "Done."});
        if self.chance(0.4) && self.shots < 3 {
            self.shots += 1;
            push(&mut action["requires"], json!({"not": {"flag": format!("once{}", self.shots)}}));
            push(&mut action["effects"], json!({"set": format!("once{}", self.shots)}));
        }
        if self.chance(0.25) {
            action["fail_text"] = "No.".into();
        }
        action["continue"] = self.uses(Takeovers, 0.4).into();
        if is_thing && self.chance(0.25) {
            action["with"] = json!([self.thing()]);
        } else if self.uses(Words, 0.5) {
            action["words"] = json!([if self.chance(0.5) { self.thing() } else { "hard".into() }]);
        }
        action
    }

    fn recipes(&mut self) -> Vec<Value> {
        let mut recipes: Vec<Value> = Vec::new();
        for _ in 0..self.rng.usize(..=2) {
            let (a, b) = (self.item(), self.thing());
            let is_known = |it: &Value| (it["a"] == a && it["b"] == b) || (it["a"] == b && it["b"] == a);
            if a != b && !recipes.iter().any(is_known) {
                let mut consume = vec![a.clone(), self.item()];
                consume.dedup();
                consume.retain(|_| self.chance(0.5));
                let produce = self.chance(0.6).then(|| self.item());
                let (requires, effects) = (self.conditions(0, 1), self.effects(0, 2));
                recipes.push(json!({"a": a, "b": b, "consume": consume, "produce": produce, "requires": requires, "effects": effects, "response": "Made."}));
            }
        }
        recipes
    }

    fn events(&mut self) -> Vec<Value> {
        let count = if self.likes[Events as usize] { self.rng.usize(1..=3) } else { 0 };
        let event = |id| json!({"id": format!("e{id}"), "when": self.conditions(1, 2), "repeat": self.uses(Repeats, 0.4), "effects": self.effects(1, 2)});
        let mut events: Vec<_> = (0..count).map(event).collect();
        // A pair that keeps a flag and the counter in step with a condition, as a carrying limit does.
        if self.uses(Repeats, 0.4) {
            let (when, flag) = (self.condition(0, true), json!({"flag": self.flag()}));
            let count = |amount| json!({"counter": {"name": "c", "add": amount}});
            let rise = json!({"id": "rise", "repeat": true, "when": [when, {"not": flag}], "effects": [{"set": flag["flag"]}, count(1)]});
            let fall = json!({"id": "fall", "repeat": true, "when": [{"not": when}, flag], "effects": [{"clear": flag["flag"]}, count(-1)]});
            events.extend([rise, fall]);
            self.rng.shuffle(&mut events);
        }
        let at = self.rng.usize(..=events.len());
        events.splice(at..at, self.works.drain(..));
        events
    }

    fn quest(&mut self, id: usize) -> Value {
        json!({"id": format!("q{id}"), "title": "Quest", "starts_when": self.conditions(0, 1), "done_when": self.conditions(1, 2), "effects": self.effects(0, 1)})
    }

    fn endings(&mut self) -> Vec<Value> {
        let mut goal = self.conditions(1, 2);
        if self.chance(0.7) {
            push(&mut goal, json!({"in": format!("r{}", self.rng.usize(1..self.rooms))}));
        }
        let mut endings = vec![
            json!({"id": "won", "outcome": "win", "when": (!self.likes[Keepsake as usize]).then_some(goal), "text": "Won."}),
            json!({"id": "lost", "outcome": "lose", "when": self.uses(Losing, 0.7).then(|| self.conditions(1, 2)), "text": "Lost."}),
            json!({"id": "also", "outcome": "win", "when": self.chance(0.15).then(|| self.conditions(2, 3)), "text": "Won."}),
        ];
        self.rng.shuffle(&mut endings);
        endings
    }

    fn conditions(&mut self, least: usize, most: usize) -> Value {
        (0..self.rng.usize(least..=most)).map(|_| self.condition(2, true)).collect()
    }

    fn condition(&mut self, depth: usize, may_say_here: bool) -> Value {
        if let Some(lever) = self.lever_condition(0.2) {
            return lever;
        } else if depth > 0 && self.uses(Negation, 0.3) {
            return json!({"not": self.condition(depth - 1, may_say_here)});
        } else if depth > 0 && self.uses(Disjunction, 0.25) {
            let key = self.pick(&["any", "any", "all"]);
            return json!({key: [self.condition(depth - 1, may_say_here), self.condition(depth - 1, may_say_here)]});
        }
        loop {
            return match self.rng.usize(..16) {
                0..=2 => json!({"flag": self.flag()}),
                3..=5 => json!({"has": self.item()}),
                6 if may_say_here && self.likes[Places as usize] => json!({"here": self.thing()}),
                7 if self.likes[Places as usize] => json!({"at": self.placing()}),
                8 if self.likes[Places as usize] || self.likes[Events as usize] => json!({"in": self.room()}),
                9 if self.likes[Places as usize] || self.likes[Quests as usize] => json!({"visited": self.room()}),
                10 if let Some(thing) = self.rng.choice(&self.latched).cloned() => {
                    json!({self.pick(&["open", "open", "locked"]): thing})
                }
                11 if let Some(item) = self.rng.choice(&self.switches) => json!({"switched_on": item}),
                12 | 13 if self.likes[Counters as usize] => {
                    json!({"counter": {"name": "c", self.pick(&["at_least", "at_least", "at_most"]): self.rng.i32(0..=2)}})
                }
                14 | 15 if self.quests > 0 => json!({"quest_done": format!("q{}", self.rng.usize(..self.quests))}),
                _ => continue,
            };
        }
    }

    fn effects(&mut self, least: usize, most: usize) -> Value {
        (0..self.rng.usize(least..=most)).map(|_| self.effect()).collect()
    }

    fn effect(&mut self) -> Value {
        let undoes = self.uses(Undoing, 0.5);
        loop {
            return match self.rng.usize(..16) {
                0..=3 => json!({if undoes { "clear" } else { "set" }: self.flag()}),
                4 | 5 => json!({if undoes { "remove" } else { "give" }: self.item()}),
                6 if self.likes[Places as usize] => json!({"drop": self.item()}),
                7 if self.likes[Places as usize] => json!({"move": self.placing()}),
                8 | 9 if self.likes[Teleports as usize] => json!({"goto": self.room()}),
                10 if let Some(thing) = self.rng.choice(&self.latched).cloned() => {
                    json!({self.pick(if undoes { &["close", "lock"] } else { &["open", "unlock"] }): thing})
                }
                11 if let Some(item) = self.rng.choice(&self.switches) => {
                    json!({if undoes { "switch_off" } else { "switch_on" }: item})
                }
                12 | 13 if self.likes[Counters as usize] => {
                    let (key, amount) =
                        self.pick(&[("add", 1), ("add", 1), ("add", 2), ("add", -1), ("set", 0), ("set", 2)]);
                    json!({"counter": {"name": "c", key: amount}})
                }
                14 if self.likes[Losing as usize] => json!({"end": self.pick(&["lost", "lost", "also"])}),
                _ => continue,
            };
        }
    }

    fn placing(&mut self) -> Value {
        match self.rng.choice(&self.containers).cloned().filter(|_| self.chance(0.5)) {
            Some(container) => json!({"item": self.item(), "container": container}),
            None => json!({"item": self.item(), "room": self.room()}),
        }
    }

    fn room(&mut self) -> String {
        format!("r{}", self.rng.usize(..self.rooms))
    }

    fn item(&mut self) -> String {
        format!("i{}", self.rng.usize(..self.items))
    }

    fn thing(&mut self) -> String {
        if self.doors > 0 && self.chance(0.25) { format!("d{}", self.rng.usize(..self.doors)) } else { self.item() }
    }

    fn flag(&mut self) -> String {
        format!("f{}", self.rng.usize(..self.flags))
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.usize(..options.len())]
    }

    fn chance(&mut self, probability: f64) -> bool {
        self.rng.f64() < probability
    }

    fn uses(&mut self, feature: Feature, probability: f64) -> bool {
        self.likes[feature as usize] && self.chance(probability)
    }
}

fn at_least(counter: &str, bound: i32) -> Value {
    json!({"counter": {"name": counter, "at_least": bound}})
}

/// `how` is `add` or `set`.
fn change(counter: &str, how: &str, number: i32) -> Value {
    json!({"counter": {"name": counter, how: number}})
}

fn push(list: &mut Value, entry: Value) {
    *list = list.as_array().into_iter().flatten().cloned().chain([entry]).collect();
}
