//! Reads a pack as rules of one shape: with these facts, a player can bring about those.

use super::areas::{Areas, action_blockers, exit_blockers};
use crate::engine::{Var, View};
use crate::map::label::flatten;
use crate::map::travel::{action_command, action_rooms, destination, recipe_command, recipe_rooms};
use crate::model::{
    Action, Change, Condition, CounterId, Direction, Effect, EndingId, Exit, FlagId, ItemId, Outcome, Owner, Place,
    QuestId, RoomId, Test, Thing,
};

/// Something that a player has to bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fact {
    Area(usize),
    Item(ItemId),
    Light,
    /// Of something that starts locked.
    Unlocked(Thing),
    /// Of an exit with conditions that leads to no new area.
    Shortcut(RoomId, Direction),
    Placed(ItemId, Place),
    /// Of something that cannot be carried away.
    Gone(ItemId),
    /// The value that it does not start with.
    Flag(FlagId),
    Counter(CounterId),
    Quest(QuestId),
    Ending(EndingId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Need {
    pub fact: Fact,
    /// Whether something else would do instead.
    pub optional: bool,
}

pub struct Rule {
    /// What the player does, unless it goes without saying.
    pub step: Option<String>,
    pub is_recipe: bool,
    pub needs: Vec<Need>,
    pub gives: Vec<Fact>,
}

pub fn rules(start: View<'_>, areas: &Areas) -> Vec<Rule> {
    let mut reader = Reader { start, areas, rules: Vec::new(), needs: Vec::new() };
    reader.things();
    reader.exits();
    reader.scripts();
    reader.placings();
    reader.rules
}

struct Reader<'a> {
    start: View<'a>,
    areas: &'a Areas,
    rules: Vec<Rule>,
    /// Those of the rule being read.
    needs: Vec<Need>,
}

impl Reader<'_> {
    fn things(&mut self) {
        let world = self.start.world;
        let lamps: Vec<_> = world.lights.iter().copied().filter(|&light| self.is_waiting(light)).collect();
        for (id, item) in world.items.iter() {
            self.need_place(item.start);
            self.give(None, vec![Fact::Item(id)]);
            if lamps.binary_search(&id).is_ok() {
                self.need(Fact::Item(id), lamps.len() > 1);
                self.give(None, vec![Fact::Light]);
            }
        }
        for thing in world.things().filter(|&thing| self.start.state.bit(Var::Locked(thing))).collect::<Vec<_>>() {
            if let Some(key) = world.key_of(thing) {
                self.need_thing(thing, false);
                self.need(Fact::Item(key), false);
                self.give(None, vec![Fact::Unlocked(thing)]);
            }
        }
    }

    fn exits(&mut self) {
        let (world, areas) = (self.start.world, self.areas);
        for (from, exit) in world.rooms.iter().flat_map(|(id, room)| room.exits.iter().map(move |exit| (id, exit))) {
            if areas.of[exit.to] > areas.of[from] {
                self.need_passage(from, exit);
                self.need_light(from, exit.to);
                self.give(None, vec![Fact::Area(areas.of[exit.to])]);
            } else {
                self.need_all(&exit.requires);
                let mirrors = |back: &Exit| back.to == from && !back.requires.is_empty();
                let is_first_side = areas.of[exit.to] == areas.of[from] && from < exit.to;
                let is_new = is_first_side || !world.rooms[exit.to].exits.iter().any(mirrors);
                let repeats = |other: &Exit| other.to == exit.to && other.direction < exit.direction;
                let is_news = is_new && !self.needs.is_empty() && !world.rooms[from].exits.iter().any(repeats);
                self.give(None, is_news.then_some(Fact::Shortcut(from, exit.direction)).into_iter().collect());
            }
            if !exit.effects.is_empty() {
                self.need_passage(from, exit);
                let name = flatten(&world.rooms[from].name.value);
                self.script(format!("go {} from {name}", exit.direction), &[from], &exit.effects, None);
            }
        }
    }

    fn scripts(&mut self) {
        let world = self.start.world;
        for recipe in world.recipes.values() {
            self.need_thing(recipe.a.value, false);
            self.need_thing(recipe.b.value, false);
            self.need_all(&recipe.requires);
            let before = self.rules.len();
            let product = recipe.produce.map(|product| Fact::Item(product.value));
            let gone = recipe.consume.iter().map(|item| item.value).filter(|&item| !world.items[item].portable);
            let extra = product.into_iter().chain(gone.map(Fact::Gone));
            self.script(recipe_command(world, recipe), &recipe_rooms(world, recipe), &recipe.effects, extra);
            self.rules[before..].iter_mut().for_each(|rule| rule.is_recipe = true);
        }
        for (id, action) in world.actions.iter().filter(|(_, action)| !action.effects.is_empty()) {
            match action.owner {
                Owner::Thing(thing) => self.need_thing(thing, false),
                Owner::Room(room) => self.need_room(room, false),
                Owner::World => {}
            }
            action.with.iter().for_each(|tool| self.need_thing(tool.value, action.with.len() > 1));
            self.need_all(&action.requires);
            let rooms = action_rooms(world, action);
            self.need_past(action_blockers(self.start.standing_in(*rooms.first().unwrap_or(&world.start)), id));
            let mut command = action_command(world, action);
            if let Owner::Room(room) = action.owner {
                command += &format!(", in {}", flatten(&world.rooms[room].name.value));
            }
            self.script(command, &rooms, &action.effects, None);
        }
        for event in world.events.values() {
            self.need_all(&event.when);
            self.script(format!("event {}", event.id), &[], &event.effects, None);
        }
        for (id, quest) in world.quests.iter() {
            self.need_all(&quest.starts_when);
            self.need_all(&quest.done_when);
            self.give(None, vec![Fact::Quest(id)]);
            self.need(Fact::Quest(id), false);
            self.give(None, quest.effects.iter().flat_map(|effect| self.results(effect, &[])).collect());
        }
        for (id, ending) in world.endings.iter().filter(|(_, ending)| ending.outcome == Outcome::Win) {
            self.need_all(ending.when.as_deref().unwrap_or_default());
            self.give(None, vec![Fact::Ending(id)]);
        }
    }

    /// A player can put a portable item wherever a condition wants it.
    fn placings(&mut self) {
        let needs = self.rules.iter().flat_map(|rule| &rule.needs);
        for fact in needs.map(|need| need.fact).collect::<std::collections::BTreeSet<_>>() {
            if let Fact::Placed(item, place) = fact
                && self.start.world.items[item].portable
            {
                self.need(Fact::Item(item), false);
                self.need_place(place);
                self.give(None, vec![fact]);
            }
        }
    }

    fn script(&mut self, step: String, rooms: &[RoomId], effects: &[Effect], extra: impl IntoIterator<Item = Fact>) {
        let gives: Vec<_> = effects.iter().flat_map(|effect| self.results(effect, rooms)).chain(extra).collect();
        if let (&[from], Some(to), [Fact::Area(_)]) = (rooms, destination(effects), &gives[..]) {
            self.need_light(from, to);
        }
        self.give(Some(step), gives);
    }

    /// What an effect achieves when it runs in one of `rooms`.
    fn results(&self, effect: &Effect, rooms: &[RoomId]) -> Vec<Fact> {
        let world = self.start.world;
        let here = rooms.iter().map(|&room| self.areas.of[room]).min().unwrap_or(0);
        match effect.change {
            Change::Flag(flag, value) if value != world.flags[flag].starts_set => vec![Fact::Flag(flag)],
            Change::Move(item, Place::Nowhere) => vec![Fact::Gone(item)],
            Change::Move(item, place) if self.is_waiting(item) => vec![Fact::Item(item), Fact::Placed(item, place)],
            Change::Move(item, place) => vec![Fact::Gone(item), Fact::Placed(item, place)],
            Change::Drop(item) if self.is_waiting(item) => vec![Fact::Item(item)],
            Change::Goto(room) if self.areas.of[room] > here => vec![Fact::Area(self.areas.of[room])],
            Change::Open(thing) | Change::Unlock(thing) if self.start.state.bit(Var::Locked(thing)) => {
                vec![Fact::Unlocked(thing)]
            }
            Change::AddToCounter(counter, _) | Change::SetCounter(counter, _) => vec![Fact::Counter(counter)],
            Change::End(ending) if world.endings[ending].outcome == Outcome::Win => vec![Fact::Ending(ending)],
            _ => Vec::new(),
        }
    }

    /// Whether an effect that moves `item` may be what brings it into play.
    fn is_waiting(&self, item: ItemId) -> bool {
        let item = &self.start.world.items[item];
        item.portable || item.start == Place::Nowhere
    }

    /// Ends the rule being read.
    fn give(&mut self, step: Option<String>, mut gives: Vec<Fact>) {
        let mut needs = std::mem::take(&mut self.needs);
        needs.sort();
        needs.dedup_by_key(|need| need.fact);
        gives.sort();
        gives.dedup();
        gives.retain(|&fact| fact != Fact::Area(0) && needs.binary_search_by_key(&fact, |need| need.fact).is_err());
        if !gives.is_empty() {
            self.rules.push(Rule { step, is_recipe: false, needs, gives });
        }
    }

    fn need(&mut self, fact: Fact, optional: bool) {
        if fact != Fact::Area(0) {
            self.needs.push(Need { fact, optional });
        }
    }

    fn need_room(&mut self, room: RoomId, optional: bool) {
        self.need(Fact::Area(self.areas.of[room]), optional);
    }

    fn need_place(&mut self, place: Place) {
        match place {
            Place::Room(room) => self.need_room(room, false),
            Place::Container(holder) if self.start.state.bit(Var::Locked(Thing::Item(holder))) => {
                self.need(Fact::Unlocked(Thing::Item(holder)), false);
            }
            Place::Container(holder) => self.need_thing(Thing::Item(holder), false),
            Place::Inventory | Place::Nowhere => {}
        }
    }

    /// Doors and furniture are there as soon as their room is.
    fn need_thing(&mut self, thing: Thing, optional: bool) {
        let world = self.start.world;
        match thing {
            Thing::Door(door) => {
                let first = world.doors[door].rooms.iter().map(|&room| self.areas.of[room]).min();
                self.need(Fact::Area(first.unwrap_or(0)), optional);
            }
            Thing::Item(item) => match world.items[item].start {
                Place::Room(room) if !world.items[item].portable => self.need_room(room, optional),
                _ => self.need(Fact::Item(item), optional),
            },
        }
    }

    fn need_passage(&mut self, from: RoomId, exit: &Exit) {
        self.need_room(from, false);
        self.need_all(&exit.requires);
        self.need_past(exit_blockers(self.start.standing_in(from), exit));
        if let Some(door) = exit.door.map(Thing::Door).filter(|&door| self.start.state.bit(Var::Locked(door))) {
            self.need(Fact::Unlocked(door), false);
        }
    }

    /// Each blocker stops blocking once any of its conditions fails.
    fn need_past(&mut self, blockers: Vec<&Action>) {
        for blocker in blockers {
            blocker.requires.iter().for_each(|condition| self.need_that(condition, false, blocker.requires.len() > 1));
        }
    }

    fn need_light(&mut self, from: RoomId, to: RoomId) {
        let Some(dark) = &self.start.world.rooms[to].dark else { return };
        if !self.start.is_lit(to) && !self.areas.is_past_darkness(from) {
            self.need(Fact::Light, !dark.is_empty());
            dark.iter().for_each(|condition| self.need_that(condition, false, true));
        }
    }

    fn need_all(&mut self, conditions: &[Condition]) {
        conditions.iter().for_each(|condition| self.need_that(condition, true, false));
    }

    /// What it takes to make `condition` come out as `wanted`.
    fn need_that(&mut self, condition: &Condition, wanted: bool, optional: bool) {
        let items = &self.start.world.items;
        match condition.test {
            Test::Not(ref inner) => self.need_that(inner, !wanted, optional),
            Test::Any(ref parts) | Test::All(ref parts) => {
                let one_will_do = matches!(condition.test, Test::Any(_)) == wanted && parts.len() > 1;
                let before = self.needs.len();
                for part in parts {
                    let so_far = self.needs.len();
                    self.need_that(part, wanted, optional || one_will_do);
                    if one_will_do && self.needs.len() == so_far {
                        return self.needs.truncate(before);
                    }
                }
            }
            Test::Has(item) if wanted => self.need(Fact::Item(item), optional),
            Test::Here(thing) if wanted => self.need_thing(thing, optional),
            Test::Here(Thing::Item(item)) if !self.is_waiting(item) => self.need(Fact::Gone(item), optional),
            Test::In(room) | Test::Visited(room) if wanted => self.need_room(room, optional),
            // What is already so at the start is a guard, not a puzzle.
            _ if self.start.holds(condition) == wanted => {}
            Test::Flag(flag) => self.need(Fact::Flag(flag), optional),
            Test::At(item, place) if wanted => self.need(Fact::Placed(item, place), optional),
            Test::At(item, _) if !items[item].portable => self.need(Fact::Gone(item), optional),
            Test::At(item, _) | Test::SwitchedOn(item) => self.need_thing(Thing::Item(item), optional),
            Test::Open(thing) | Test::Locked(thing) if self.start.state.bit(Var::Locked(thing)) => {
                self.need(Fact::Unlocked(thing), optional);
            }
            Test::Open(thing) => self.need_thing(thing, optional),
            Test::Counter { counter, .. } => self.need(Fact::Counter(counter), optional),
            Test::QuestDone(quest) => self.need(Fact::Quest(quest), optional),
            Test::Has(_) | Test::Here(_) | Test::In(_) | Test::Visited(_) | Test::Locked(_) => {}
        }
    }
}
