//! Random lines for a pack, guided by the last frame so that most of them name what is present.

use fastrand::Rng;
use serde_json::Value;

use super::colliding::Random;
use super::pack::{Pack, list, one_of};

// In these patterns X is the thing in question, Y any other, K its key, W a direction and R a room.
const ANY_THING: &str = "take X,drop X,put X in Y,put X on Y,open X,close X,unlock X,lock X,unlock X with Y,\
    lock X with Y,switch on X,turn X off,use X,use X on Y,use X Y,give X to Y,combine X with Y,examine X,x X,\
    inspect X,look at X,look X,take X from Y";
const LYING: &str = "take X,take X,take X,get X,grab X,pick up X,pick X up";
const CARRIED: &str = "drop X,drop X,put X down,put X in Y";
const LATCHED: &str =
    "open X,open X,open X,close X,shut X,unlock X,lock X,unlock X with K,lock X with K,use K on X,take K";
const CONTAINER: &str = "put Y in X,put Y in X,put Y into X,put Y on X,take Y from X,take all from X,put all in X,x X";
const SWITCH: &str = "switch on X,switch off X,turn on X,turn off X,turn X on,use X,light X,extinguish X";
const WALKS: &str = "W,W,W,W,W,W,go W,go W,move W,walk W,open W,go to R,go to R";
const OTHERS: &str = "look,l,look,inventory,i,inv,exits,map,quests,wait,z,again,g,again,undo,undo,undo,take all,\
    take all,drop all,get all,take all but X,drop all but X,put all in X,go to R";
const IDIOMS: &str = "look around,go through X,enter,enter X,exit,leave,climb up,climb down,read X,search X,\
    look under X,look behind X,look in X,look W,open W door,open left door,close right door,x door ahead,open door,\
    close open door,unlock locked door,x wood door,x brass door,x mauve door,x me,take,open,put X,put all,give X,use,\
    unlock,go,go to,go to nowhere,X,,xyzzy,tkae X,take X quickly,take unicorn,use unicorn on X,push X,ask,talk,\
    ask X about Y,TAKE  X!,n,ne,e,se,s,sw,w,nw,u,d,in,out,help,restart,switch X,take X and Y,take me";
const ANSWERS: &str = "1,2,1,2,1,2,3,9,X,W,iron,red,brass,left,open,cancel,,what,look";

pub struct Player<'a> {
    pack: &'a Pack,
    rng: Rng,
    nonsense: Random,
    /// All that the game has said since the player came into `room`.
    said: String,
    room: &'a Value,
    near: Vec<&'a Value>,
}

impl<'a> Player<'a> {
    pub fn new(pack: &'a Pack, seed: u64) -> Self {
        let (rng, nonsense) = (Rng::with_seed(seed ^ 0x5eed), Random::new(seed + 1));
        Self { pack, rng, nonsense, said: String::new(), room: &Value::Null, near: Vec::new() }
    }

    pub fn line(&mut self, frame: &Value) -> String {
        self.observe(frame);
        loop {
            // A hint depends on the prover, and what `load` says on the saves.
            let line = self.choose(frame);
            if !line.contains("hint") && !line.contains("load") {
                return line;
            }
        }
    }

    fn things(&self) -> impl Iterator<Item = &'a Value> + use<'a> {
        self.pack.entries("items").iter().chain(self.pack.entries("doors"))
    }

    fn observe(&mut self, frame: &Value) {
        if self.room["id"] != frame["room"] {
            self.room = self.pack.entries("rooms").iter().find(|room| room["id"] == frame["room"]).unwrap();
            self.said.clear();
        }
        let output = text(&frame["output"]);
        if !output.contains("You don't see") && !output.contains("There is no") {
            self.said += output;
        }
        let exits = self.room["exits"].as_object().unwrap();
        let is_near = |thing: &&Value| {
            let (id, name) = (&thing["id"], thing.get("name").unwrap_or(&thing["id"]));
            let is_unlisted = thing.get("appearance").or(thing.get("scenery")).is_some();
            list(&frame["inventory"]).contains(id)
                || exits.values().any(|exit| exit["door_id"] == *id)
                || list(&thing["rooms"]).contains(&self.room["id"])
                || (is_unlisted && list(&self.room["items"]).contains(id))
                || self.said.contains(&text(name).replace('_', " "))
        };
        self.near = self.things().filter(is_near).collect();
    }

    fn choose(&mut self, frame: &Value) -> String {
        let thing = self.thing();
        let is_asked = text(&frame["output"]).contains("\n2. ") || text(&frame["output"]).ends_with('?');
        let patterns = match self.rng.usize(..100) {
            0..85 if is_asked && self.rng.usize(..5) > 0 => ANSWERS,
            0..20 => WALKS,
            20..40 => return self.action().unwrap_or_else(|| self.choose(frame)),
            40..45 => return self.recipe().unwrap_or_else(|| self.choose(frame)),
            45..80 if self.near.is_empty() => WALKS,
            45..72 => {
                let is_door = self.pack.entries("doors").contains(thing);
                let is_carried = list(&frame["inventory"]).contains(&thing["id"]);
                let fitting = [
                    (!is_door && !is_carried, LYING),
                    (is_carried, CARRIED),
                    (is_door || thing["container"].get("locked").is_some(), LATCHED),
                    (thing.get("container").is_some(), CONTAINER),
                    (thing["switchable"] == true, SWITCH),
                ];
                self.rng.choice(Vec::from_iter(fitting.into_iter().filter(|it| it.0))).unwrap().1
            }
            72..80 => ANY_THING,
            80..90 => OTHERS,
            90..95 => IDIOMS,
            _ if self.pack.world()["start"] == "hall" => return self.nonsense.line(),
            _ => IDIOMS,
        };
        let pattern = one_of(&mut self.rng, patterns);
        self.fill(pattern, thing)
    }

    /// A line meant for an action of the world, the room or a thing.
    fn action(&mut self) -> Option<String> {
        let owners = [self.pack.world(), self.room, self.thing(), self.thing()];
        let actions = owners.into_iter().flat_map(|owner| list(&owner["actions"]).iter().map(move |it| (owner, it)));
        let (owner, action) = self.rng.choice(Vec::from_iter(actions))?;
        let mut verb = text(self.rng.choice(list(&action["verbs"]))?);
        let synonyms = ["take,get,grab,pick up", "close,shut", "examine,x,look at", "north,n,go north", "use,give,put"];
        if let Some(set) = synonyms.iter().find(|set| set.split(',').any(|it| it == verb) && self.rng.usize(..3) == 0) {
            verb = one_of(&mut self.rng, set);
        }
        let is_thing = self.things().any(|thing| thing == owner);
        let rest = match (self.rng.choice(list(&action["with"])), self.rng.choice(list(&action["words"]))) {
            (Some(id), _) => format!("{} {}", one_of(&mut self.rng, "with,on,to,in,"), self.name_of(id)),
            (_, Some(words)) if self.rng.usize(..6) > 0 => text(words).into(),
            _ if ["go", "move", "walk"].contains(&verb) && !is_thing => "W".into(),
            _ => one_of(&mut self.rng, ",,,,,,Y,with Y,hard").into(),
        };
        let pattern = match verb.split_once(' ') {
            _ if !is_thing => format!("{verb} {rest}"),
            Some((first, second)) if self.rng.usize(..4) == 0 => format!("{first} X {second} {rest}"),
            _ if self.rng.usize(..5) == 0 => format!("{verb} {rest} X"),
            _ => format!("{verb} X {rest}"),
        };
        Some(self.fill(pattern.trim(), owner))
    }

    fn recipe(&mut self) -> Option<String> {
        let recipe = self.rng.choice(self.pack.entries("combinations"))?;
        let mut ids = [&recipe["a"], &recipe["b"]];
        if !ids.iter().all(|&id| self.near.iter().any(|thing| thing["id"] == *id)) {
            return None;
        }
        self.rng.shuffle(&mut ids);
        let (verb, link) = one_of(&mut self.rng, "use on,use with,combine with,give to,put in").split_once(' ')?;
        Some(format!("{verb} {} {link} {}", self.name_of(ids[0]), self.name_of(ids[1])))
    }

    fn fill(&mut self, pattern: &str, thing: &Value) -> String {
        let word = |word: &str| match word {
            "X" => self.name(thing),
            "K" if let Some(key) = thing.get("key").or(thing["container"].get("key")) => self.name_of(key),
            "Y" | "K" => {
                let other = self.thing();
                self.name(other)
            }
            "W" => match self.rng.choice(self.room["exits"].as_object().unwrap().keys()) {
                Some(way) if self.rng.usize(..12) > 0 => way.clone(),
                _ => one_of(&mut self.rng, "n,s,e,w,u,d,in,out").into(),
            },
            "R" => {
                let room = self.rng.choice(self.pack.entries("rooms")).unwrap();
                text(&room[one_of(&mut self.rng, "id,name")]).into()
            }
            _ => word.into(),
        };
        Vec::from_iter(pattern.split(' ').map(word)).join(" ")
    }

    fn thing(&mut self) -> &'a Value {
        let near = self.rng.choice(&self.near).copied().filter(|_| self.rng.usize(..20) > 0);
        near.unwrap_or_else(|| self.rng.choice(Vec::from_iter(self.things())).unwrap())
    }

    fn name_of(&mut self, id: &Value) -> String {
        self.name(self.things().find(|thing| thing["id"] == *id).unwrap())
    }

    fn name(&mut self, thing: &Value) -> String {
        let id = text(&thing["id"]);
        let name =
            thing["name"].as_str().unwrap_or(if self.pack.entries("doors").contains(thing) { "door" } else { id });
        let noun = name.rsplit(' ').next().unwrap();
        match self.rng.usize(..20) {
            0..=3 => name.into(),
            4 => format!("the {name}"),
            5..=7 => noun.into(),
            8 => format!("[{id}]"),
            9 => one_of(&mut self.rng, "it,it,them").into(),
            10 | 11 if let Some(alias) = self.rng.choice(list(&thing["aliases"])) => text(alias).into(),
            12 | 13 if let Some(word) = self.rng.choice(list(&thing["adjectives"])) => format!("{} {noun}", text(word)),
            _ => id.into(),
        }
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
