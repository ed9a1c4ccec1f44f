//! Descriptions of a state: the room, a thing, the inventory, the exits and the quests.

use rustc_hash::FxHashMap;

use super::lexicon::grouped;
use super::naming::{directions_of, written};
use super::prose::Describer;
use super::reply::{Reply, Style};
use crate::engine::View;
use crate::lang::{Argument, Language, Name, say};
use crate::model::markup::without_marks;
use crate::model::{Exit, Format, ItemId, LatchState, Place, Thing, Var, World};
use crate::rules::{Call, Report};
use crate::words::printable;

/// A line of the inventory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Carried {
    pub name: String,
    /// How many containers it is in.
    pub depth: usize,
    pub item: ItemId,
}

/// A quest that has started.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct QuestLine {
    pub title: String,
    pub description: String,
    pub done: bool,
}

/// Past this, indenting would only make the text grow with the square of the depth.
const DEEPEST_INDENT: usize = 8;

/// What the player would call the place.
pub fn place_name(view: View<'_>) -> String {
    let name = view.world.rooms[view.room].name.trim();
    if view.is_lit(view.room) { name.into() } else { say!(view.world, "room-dark-name") }
}

pub fn name_of(world: &World, thing: Thing) -> &str {
    written(world, thing).0.trim()
}

/// What the player can see of their load, each container followed by its contents.
pub fn carried(view: View<'_>) -> Vec<Carried> {
    let line = |(item, depth)| {
        let thing = name_of(view.world, Thing::Item(item));
        let name = say!(view.world, "screen-inventory-thing", thing, note = item_note(view, item));
        Carried { name: printable(&name).into(), depth, item }
    };
    Contents::of(view).below(Place::Inventory).into_iter().map(line).collect()
}

impl<'a> Describer<'a> {
    pub fn quests(self) -> Vec<QuestLine> {
        let started = self.view.world.quests.iter().filter(|&(id, _)| self.view.state.bit(Var::QuestStarted(id)));
        let lines = started.map(|(id, quest)| QuestLine {
            title: printable(quest.title.trim()).into(),
            description: printable(&without_marks(&self.render(quest.description.as_ref()))).into(),
            done: self.view.state.bit(Var::QuestDone(id)),
        });
        lines.collect()
    }

    pub fn language(self) -> &'a Language {
        self.view.world.language()
    }

    pub fn name(self, thing: Thing) -> Name {
        self.lexicon.name(self.view.world, thing)
    }

    fn is_surface(self, thing: Thing) -> bool {
        self.lexicon.is_surface(self.view.world, thing)
    }

    /// Any built-in verb's message. `lang/en/verbs.ftl` explains the arguments.
    pub fn sentence(self, id: &str, call: Call, described: bool) -> String {
        let (thing, second, direction) = (call.things().next(), call.things().nth(1), call.direction());
        let (view, world, item) = (self.view, self.view.world, thing.and_then(Thing::item));
        let name = |thing: Option<Thing>| thing.map(|thing| self.name(thing));
        let state =
            |thing: Option<Thing>| thing.filter(|&it| world.latch(it).is_some()).map(|it| self.view.state.latch(it));
        let door = direction.and_then(|way| view.exit(way)?.door).map(Thing::Door);
        let holder = item.and_then(|item| match view.state.place(item) {
            Place::Container(holder) if view.has(holder) => Some(Thing::Item(holder)),
            _ => None,
        });
        let container = item.filter(|&item| world.items[item].container.is_some());
        let seat = view.seat().map(Thing::Item).or(thing);
        let arguments: [(_, &dyn Argument); _] = [
            ("thing", &name(thing)),
            ("second", &name(second)),
            ("two_things", &(second.is_some() && second != thing)),
            ("state", &state(thing)),
            ("key", &name(thing.and_then(|thing| world.key_of(thing)).map(Thing::Item))),
            ("holder", &name(holder)),
            ("contents", &container.and_then(|item| self.list(&self.contents(item)))),
            ("surface", &second.or(seat).is_some_and(|it| self.is_surface(it))),
            ("seat", &name(seat)),
            ("direction", &direction),
            ("door", &name(door)),
            ("door_state", &state(door)),
            ("doors", &view.doors().len()),
            ("described", &described),
        ];
        self.language().format(id, &arguments)
    }

    pub fn report(self, report: Report) -> Reply {
        match report {
            Report::Look => self.room(),
            Report::Inventory => Reply::of(Style::Listing, self.inventory()),
            Report::Map => Reply::of(Style::Map, crate::map::minimap_text(self.view.world, self.view.state)),
            Report::Quests => Reply::of(Style::Listing, self.quest_list()),
            Report::Score => Reply::of(Style::Story, self.score().unwrap_or_else(|| say!(self, "score-none"))),
        }
    }

    /// `None` in a game that keeps none.
    pub fn score(self) -> Option<String> {
        let max = Some(self.view.world.max_score()).filter(|&max| max > 0)?;
        Some(say!(self, "score-now", score = self.view.score(), max, turns = self.turn))
    }

    pub fn room(self) -> Reply {
        self.room_told(true)
    }

    /// `in_full` says whether with its description.
    pub fn room_told(self, in_full: bool) -> Reply {
        let view = self.view;
        let room = &view.world.rooms[view.room];
        let mut reply = Reply::of(Style::Heading, place_name(view));
        let lit = view.is_lit(view.room);
        let description = in_full.then_some(&room.description);
        reply.say(Style::Story, if lit { self.render(description) } else { say!(self, "room-dark") });

        let contents = Contents::of(view);
        let here = contents.below(Place::Room(view.room));
        let items = &view.world.items;
        let appears = |&(item, depth): &(ItemId, usize)| lit && self.shows_appearance(item, depth);
        let appearances = here.iter().filter(|it| appears(it));
        let appearances = appearances.map(|&(item, _)| self.render(items[item].appearance.as_ref()));
        reply.say(Style::Story, appearances.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n"));

        let listed = |place, depth| -> Vec<ItemId> {
            let is_listed =
                |&item: &ItemId| !items[item].scenery && !appears(&(item, depth)) && view.seat() != Some(item);
            contents.directly_in(place).iter().copied().filter(is_listed).collect()
        };
        let loose = listed(Place::Room(view.room), 0).into_iter().map(|item| self.listed(item));
        let standing =
            view.doors().into_iter().map(Thing::Door).filter(|&door| directions_of(view, door).next().is_none());
        let standing =
            standing.map(|it| say!(self, "listed-door", door = self.name(it), state = self.view.state.latch(it)));
        let seen = self.language().all_of(loose.chain(standing));
        let seated = view
            .seat()
            .map(Thing::Item)
            .map(|it| say!(self, "room-seated", seat = self.name(it), surface = self.is_surface(it)));
        let mut lines =
            Vec::from_iter(seated.into_iter().chain(seen.map(|things| say!(self, "room-things", things, lit))));
        lines.extend(here.iter().filter_map(|&(holder, _)| self.holding(holder, &listed(Place::Container(holder), 1))));
        lines.push(self.exit_line());
        reply.say(Style::Listing, lines.join("\n"));
        reply
    }

    /// `depth` is how many containers the item is in.
    fn shows_appearance(self, id: ItemId, depth: usize) -> bool {
        let (world, item) = (self.view.world, &self.view.world.items[id]);
        let is_at_start = self.view.state.place(id) == item.start;
        let is_in_place = match world.format == Format::One || !item.portable {
            // An `appearance` that was written for a hook would be wrong in a bag.
            true => depth == 0 || is_at_start,
            false => !self.recall.has_moved(id) && (is_at_start || item.start == Place::Nowhere),
        };
        item.appearance.is_some() && is_in_place && self.view.seat() != Some(id)
    }

    /// Each exit on a line, with where it leads if the player has been there.
    pub fn exits(self) -> Reply {
        let line = |exit: &Exit| {
            let known = self.view.state.bit(Var::Visited(exit.to)) && self.view.world.rooms[exit.to].mapped;
            let room = known.then(|| self.view.world.room_name(exit.to));
            let (door, state) = self.door_of(exit);
            say!(self, "exits-line", direction = exit.direction, room, door, state)
        };
        let lines: Vec<String> = self.view.exits().map(line).collect();
        Reply::of(Style::Listing, if lines.is_empty() { self.exit_line() } else { lines.join("\n") })
    }

    pub fn thing(self, thing: Thing) -> String {
        let (view, name) = (self.view, self.name(thing));
        let item = match thing {
            Thing::Item(item) => item,
            Thing::Door(door) => {
                let description = self.render(&view.world.doors[door].description);
                return description
                    + "\n  "
                    + &say!(self, "examine-door", thing = name, state = self.view.state.latch(thing));
            }
        };
        let mut notes = Vec::new();
        if view.world.items[item].switchable {
            notes.push(say!(self, "examine-switch", thing = name, on = view.state.bit(Var::Switch(item))));
        }
        notes.extend(view.wears(item).then(|| say!(self, "examine-worn", thing = name)));
        notes.extend(
            (view.seat() == Some(item))
                .then(|| say!(self, "examine-seat", seat = name, surface = self.is_surface(thing))),
        );
        let contents = self.contents(item);
        if view.world.latch(thing).is_some() {
            let empty =
                view.state.bit(Var::Open(thing)) && view.state.items_in(Place::Container(item)).next().is_none();
            notes.push(say!(self, "examine-container", thing = name, empty, state = self.view.state.latch(thing)));
        }
        notes.extend(self.holding(item, &contents));
        match self.render(view.world.items[item].description.as_ref()) {
            text if !text.is_empty() => [text].into_iter().chain(notes).collect::<Vec<_>>().join("\n  "),
            _ if notes.is_empty() => say!(self, "examine-nothing-special", thing = name),
            _ => notes.join("\n"),
        }
    }

    /// What can be seen directly inside `holder`.
    fn contents(self, holder: ItemId) -> Vec<ItemId> {
        let view = self.view;
        let is_seen = |&item: &ItemId| !view.world.items[item].scenery && view.is_present(Thing::Item(item));
        view.state.items_in(Place::Container(holder)).filter(is_seen).collect()
    }

    /// "a brass lamp (on) and a key", or `None` for no items.
    fn list(self, items: &[ItemId]) -> Option<String> {
        self.language().all_of(items.iter().map(|&item| self.listed(item)))
    }

    fn listed(self, item: ItemId) -> String {
        say!(self, "listed-thing", thing = self.name(Thing::Item(item)), note = item_note(self.view, item))
    }

    fn holding(self, holder: ItemId, items: &[ItemId]) -> Option<String> {
        let holder = Thing::Item(holder);
        let line = |contents| {
            say!(self, "examine-contents", thing = self.name(holder), contents, surface = self.is_surface(holder))
        };
        self.list(items).map(line)
    }

    fn exit_line(self) -> String {
        let listed = |exit: &Exit| {
            let (door, state) = self.door_of(exit);
            say!(self, "listed-exit", direction = exit.direction, door, state)
        };
        say!(self, "room-exits", exits = self.language().series(self.view.exits().map(listed)))
    }

    fn door_of(self, exit: &Exit) -> (Option<Name>, Option<LatchState>) {
        exit.door.map(Thing::Door).map(|door| (self.name(door), self.view.state.latch(door))).unzip()
    }

    fn inventory(self) -> String {
        let line = |it: Carried| format!("\n{}{}", "  ".repeat(it.depth.min(DEEPEST_INDENT) + 1), self.listed(it.item));
        let lines: String = carried(self.view).into_iter().map(line).collect();
        if lines.is_empty() { say!(self, "inventory-empty") } else { say!(self, "inventory-heading") + &lines }
    }

    fn quest_list(self) -> String {
        let line = |QuestLine { title, description, done }| match done {
            true => format!("[x] {title}"),
            false => format!("[ ] {title}\n{}", textwrap::indent(&description, "    ")).trim_end().into(),
        };
        let lines: Vec<String> = self.quests().into_iter().map(line).collect();
        if lines.is_empty() { say!(self, "quests-none") } else { lines.join("\n") }
    }
}

/// The key by which `thing-note` selects.
fn item_note(view: View<'_>, item: ItemId) -> &'static str {
    let thing = Thing::Item(item);
    if view.world.items[item].switchable && view.state.bit(Var::Switch(item)) {
        if view.wears(item) { "worn-on" } else { "on" }
    } else if view.world.latch(thing).is_some() && !view.state.bit(Var::Open(thing)) {
        if view.wears(item) { "worn-closed" } else { "closed" }
    } else if view.wears(item) {
        "worn"
    } else {
        "none"
    }
}

/// The present items, by where they lie.
struct Contents(FxHashMap<Place, Vec<ItemId>>);

impl Contents {
    fn of(view: View<'_>) -> Self {
        let place = |item| {
            if view.world.items[item].rooms.is_empty() { view.state.place(item) } else { Place::Room(view.room) }
        };
        Self(grouped(view.present().into_iter().filter_map(Thing::item).map(|item| (place(item), item))))
    }

    fn directly_in(&self, place: Place) -> &[ItemId] {
        self.0.get(&place).map_or(&[], Vec::as_slice)
    }

    /// Each item with its depth, followed by what it holds.
    fn below(&self, place: Place) -> Vec<(ItemId, usize)> {
        let inside = |place, depth| self.directly_in(place).iter().rev().map(move |&item| (item, depth));
        let (mut items, mut waiting) = (Vec::new(), inside(place, 0).collect::<Vec<_>>());
        while let Some((item, depth)) = waiting.pop() {
            items.push((item, depth));
            waiting.extend(inside(Place::Container(item), depth + 1));
        }
        items
    }
}
