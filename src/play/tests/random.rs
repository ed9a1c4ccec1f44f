//! Seeded packs and lines, drawn from so few words that names, verbs and `words` keep colliding.

use fastrand::Rng;

const ITEMS: [&str; 7] = ["lamp", "oil", "key", "brass_key", "box", "bag", "off"];
const DOORS: [&str; 2] = ["gate", "iron_door"];
const ROOMS: [&str; 4] = ["hall", "yard", "cellar", "home"];
const WAYS: [&str; 5] = ["north", "south", "east", "up", "in"];
const NAMES: [&str; 8] = ["lamp oil", "key", "red key", "box of oil", "oil in lamp", "red box", "north star", "bag"];
const VERBS: &str = "take,get,pick up,drop,put,put on,open,close,shut,unlock,lock,switch on,turn off,use,give,combine,\
    examine,x,look at,look,l,look under,look in,wait,z,i,inventory,map,go,move,walk,north,n,go north,in,up,pull,pull,\
    pull up,turn,pick,sit on,sit,climb in,climb,take off,take lamp,help,load,hint,g,go to,open sesame";
const WORDS: &str = "hard,off,on,key,red key,lamp,lamp oil,north,n,north hard,home,sesame,in,about oil,under,up hard,\
    it,left door,all,door,open door";
const OTHER_WORDS: &str = "to with on at the a in into from about it all but red brass iron open closed locked left \
    door star down around read enter through 1 2 cancel [lamp] [gate] [] nonsense";

pub struct Random(pub Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    pub fn pack(&mut self) -> String {
        let mut places: Vec<Vec<&str>> = vec![Vec::new(); ROOMS.len() + 3];
        for item in ITEMS {
            // The last two places are inside the containers, which are never put in one.
            let choices = if matches!(item, "box" | "bag") { 2 } else { places.len() };
            let place = if self.chance(2) { self.0.usize(..2) } else { self.0.usize(..choices) };
            places[place].push(item);
        }
        let [carried, hall, yard, cellar, home, in_box, in_bag] = [0, 1, 2, 3, 4, 5, 6].map(|at| places[at].join(", "));
        let mut text = format!(
            "# world.yaml\nformat: 1\ntitle: Random\nstart: hall\ninventory: [{carried}]\ndarkness: {}\n\
             counters: {{ticks: {{max: 50}}}}\nactions: {}\n# rooms.yaml\n",
            self.pick(&["blocks", "hides"]),
            self.actions(false, 2),
        );
        for (room, items) in ROOMS.into_iter().zip([hall, yard, cellar, home]) {
            let exits: Vec<String> = WAYS.iter().filter_map(|way| self.exit(way)).collect();
            let (name, dark) = (self.pick(&["Hall", "North Hard", "Home"]), room != "hall" && self.chance(5));
            let (exits, actions) = (exits.join(", "), self.actions(false, 3));
            text += &format!(
                "- {{id: {room}, name: {name}, description: Here., dark: {dark}, items: [{items}], \
                 exits: {{{exits}}}, actions: {actions}}}\n"
            );
        }
        text += "# items.yaml\n";
        for item in ITEMS {
            let nature = match item {
                "lamp" => "light: true, switchable: true".into(),
                "box" => format!("container: {{items: [{in_box}], locked: {}, key: key}}", self.0.bool()),
                "bag" => format!("container: {{items: [{in_bag}]}}"),
                _ => format!("portable: {}, droppable: {}", !self.chance(5), !self.chance(5)),
            };
            let name = if self.0.bool() { self.pick(&NAMES) } else { item };
            text += &format!("- {{id: {item}, name: {name}, {nature}, actions: {}}}\n", self.actions(true, 3));
        }
        text += "# doors.yaml\n";
        for door in DOORS {
            let (locked, key, auto, actions) =
                (self.chance(3), self.pick(&ITEMS), self.0.bool(), self.actions(true, 3));
            text += &format!(
                "- {{id: {door}, description: A red iron door., locked: {locked}, key: {key}, auto_open: {auto}, \
                 actions: {actions}}}\n"
            );
        }
        text += "# combinations.yaml\n";
        for (a, b) in [("lamp", "oil"), ("key", "bag"), ("off", "gate")] {
            let (requires, effects, product) = (self.conditions(), self.effects(), self.pick(&ITEMS));
            text += &format!(
                "- {{a: {a}, b: {b}, requires: {requires}, consume: [{a}], produce: {product}, effects: {effects}, \
                 response: Made.}}\n"
            );
        }
        text + &format!(
            "# events.yaml\n- {{id: tick, repeat: true, effects: [{{counter: {{name: ticks, add: 1}}}}]}}\n\
             - {{id: once, when: [{{in: yard}}, {{flag: p}}], effects: {}, response: Once.}}\n\
             # endings.yaml\n- {{id: over, outcome: win, when: [{{flag: p}}, {{flag: q}}, {{in: cellar}}], text: Over.}}\n",
            self.effects()
        )
    }

    /// Most often a verb and some things, with other words strewn among them.
    pub fn line(&mut self) -> String {
        let mut words = vec![self.one_of(VERBS, ',')];
        for _ in 0..self.0.usize(..5) {
            words.push(match self.0.usize(..10) {
                0..=3 => self.thing(),
                4 => self.pick(&NAMES),
                5 | 6 => self.one_of(WORDS, ','),
                7 => self.pick(&WAYS),
                _ => self.one_of(OTHER_WORDS, ' '),
            });
        }
        let mut words: Vec<&str> = words.iter().flat_map(|phrase| phrase.split(' ')).collect();
        if self.chance(8) {
            words.insert(self.0.usize(..=words.len()), self.pick(&["the", "on", "in", "to"]));
        }
        words.join(" ")
    }

    pub fn thing(&mut self) -> &'static str {
        if self.chance(4) { self.pick(&DOORS) } else { self.pick(&ITEMS) }
    }

    pub fn room(&mut self) -> &'static str {
        self.pick(&ROOMS)
    }

    pub fn chance(&mut self, one_in: usize) -> bool {
        self.0.usize(..one_in) == 0
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.0.usize(..choices.len())]
    }

    fn one_of(&mut self, choices: &'static str, separator: char) -> &'static str {
        self.pick(&choices.split(separator).collect::<Vec<_>>())
    }

    fn exit(&mut self, way: &str) -> Option<String> {
        let extra = match self.0.usize(..12) {
            0..=3 => return None,
            4 | 5 => format!(", door_id: {}", self.pick(&DOORS)),
            6 => format!(", requires: [{{flag: p}}], hidden: {}", self.0.bool()),
            7 => format!(", effects: {}, response: Passed.", self.effects()),
            _ => String::new(),
        };
        Some(format!("{way}: {{to: {}{extra}}}", self.room()))
    }

    fn actions(&mut self, on_thing: bool, most: usize) -> String {
        // One verb throughout is what makes actions compete.
        let shared = self.one_of(VERBS, ',');
        let count = self.0.usize(..=most);
        let action = |_| {
            let verb = if self.0.bool() { shared } else { self.one_of(VERBS, ',') };
            let rest = match self.0.usize(..3) {
                0 => format!(", words: ['{}']", self.one_of(WORDS, ',')),
                1 if on_thing => format!(", with: [{}]", self.thing()),
                _ => String::new(),
            };
            let refusal = if self.chance(3) { ", fail_text: Refused." } else { "" };
            let (requires, effects, continues) = (self.conditions(), self.effects(), self.0.bool());
            format!(
                "{{verbs: [{verb}]{rest}, requires: {requires}, effects: {effects}, continue: {continues}{refusal}}}"
            )
        };
        format!("[{}]", (0..count).map(action).collect::<Vec<_>>().join(", "))
    }

    fn conditions(&mut self) -> String {
        match self.0.usize(..5) {
            0 => "[{flag: p}]".into(),
            1 => "[{not: {flag: q}}]".into(),
            2 => format!("[{{has: {}}}]", self.pick(&ITEMS)),
            _ => "[]".into(),
        }
    }

    /// Each also moves the counter by an amount of its own, so that no two actions pass for one another.
    fn effects(&mut self) -> String {
        let effect = match self.0.usize(..8) {
            0 => format!("give: {}", self.pick(&ITEMS)),
            1 => format!("remove: {}", self.pick(&ITEMS)),
            2 => format!("goto: {}", self.room()),
            3 => format!("open: {}", self.pick(&DOORS)),
            _ => format!("{}: {}", self.pick(&["set", "clear"]), self.pick(&["p", "q"])),
        };
        format!("[{{{effect}}}, {{counter: {{name: ticks, set: {}}}}}]", self.0.u8(..40))
    }
}
