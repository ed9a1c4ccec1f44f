//! Resolving each kind of entry, and putting the world together.

use rustc_hash::FxHashSet;

use super::Resolver;
use super::references::as_thing;
use crate::diagnostic::Diagnostic;
use crate::load::file::{Entries, Entry};
use crate::load::index::{Declaration, Sort, Wanted};
use crate::model::*;
use crate::pack::{self, ExitType, Phrase};
use crate::source::{Span, Spanned, Str};

impl<'a> Resolver<'a> {
    pub(super) fn world(&mut self) -> Option<World> {
        self.placings = self.index.of(Sort::Item).map(|_| None).collect();
        let settings = self.entries(|entries| &entries.manifest).next().map(|manifest| self.manifest(manifest));
        let mut rooms = self.table(|entries| &entries.rooms, Self::room);
        let mut items = self.table(|entries| &entries.items, Self::item);
        let mut doors = self.table(|entries| &entries.doors, Self::door);
        let recipes = self.table(|entries| &entries.combinations, Self::recipe);
        let events = self.table(|entries| &entries.events, Self::event);
        let quests = self.table(|entries| &entries.quests, Self::quest);
        let endings = self.table(|entries| &entries.endings, Self::ending);
        self.refuse_cycles();
        let (world, set_at_start) = settings?;
        if !self.errors.is_empty() || !self.index.unresolved.is_empty() {
            return None;
        }
        for (id, placing) in items.ids().filter_map(|id| Some((id, self.placings[id]?))) {
            (items[id].start, items[id].placed_at) = (placing.value, Some(placing.span));
        }
        link_doors(&mut rooms, &mut doors);
        let flag = |(_, it): (_, &Declaration)| Flag { id: it.id.clone(), starts_set: false, span: it.span };
        let mut flags: Table<_, _> = self.index.of(Sort::Flag).map(flag).collect();
        set_at_start.into_iter().for_each(|flag| flags[flag].starts_set = true);
        Some(World {
            lights: items.iter().filter(|(_, item)| item.light).map(|(id, _)| id).collect(),
            recipes_by_pair: self.recipes_by_pair.drain().map(|(pair, first)| (pair, first.value)).collect(),
            actions: std::mem::take(&mut self.actions),
            rooms,
            items,
            doors,
            recipes,
            events,
            quests,
            endings,
            flags,
            ..world
        })
    }

    fn table<W: 'a, I: Id, T>(
        &mut self,
        list: fn(&Entries) -> &Vec<Entry<W>>,
        mut resolve: impl FnMut(&mut Self, I, &Entry<W>) -> T,
    ) -> Table<I, T> {
        let mut rows = Vec::with_capacity(self.files.iter().map(|file| list(&file.entries).len()).sum());
        for entry in self.entries(list) {
            self.in_damaged_entry = entry.damaged;
            rows.push(resolve(self, I::from_index(rows.len()), entry));
        }
        rows.into()
    }

    /// A world with no content yet, and the flags that start set.
    fn manifest(&mut self, entry: &Entry<pack::Manifest>) -> (World, Vec<FlagId>) {
        let manifest = &entry.value;
        self.in_damaged_entry = entry.damaged;
        let set_at_start = manifest.flags.iter().map(|flag| self.flag(flag)).collect();
        self.place(&manifest.inventory, Place::Inventory);
        let known_dead_ends = manifest.proof.iter().flat_map(|proof| &proof.known_dead_ends);
        let world = World {
            title: manifest.title.0.value.clone(),
            author: manifest.author.as_ref().map(|author| author.0.value.clone()),
            intro: self.optional_text(&manifest.intro),
            start: self.index_of(&manifest.start.0, Wanted::Room),
            darkness: match manifest.darkness {
                Some(pack::Darkness::Hides) => Darkness::Hides,
                Some(pack::Darkness::Blocks) | None => Darkness::Blocks,
            },
            vocabulary: phrases(&manifest.vocabulary),
            global_actions: self.actions(Owner::World, &manifest.actions),
            known_dead_ends: known_dead_ends.map(|known| KnownDeadEnd { when: self.conditions(&known.when) }).collect(),
            needs: manifest.proof.as_ref().map(|proof| self.conditions(&proof.needs)).unwrap_or_default(),
            budgets: self.budgets(manifest.proof.as_ref().map_or(&[], |proof| &proof.budgets)),
            grace: manifest.proof.as_ref().and_then(|proof| proof.grace).map_or(0, |grace| self.grace(grace)),
            counters: manifest.counters.0.iter().map(|(id, counter)| self.counter(id, counter)).collect(),
            span: manifest.title.0.span,
            ..World::default()
        };
        (world, set_at_start)
    }

    fn budgets(&mut self, listed: &[pack::CounterRef]) -> Vec<CounterId> {
        let mut seen = FxHashSet::default();
        listed.iter().map(|id| self.index_of(&id.0, Wanted::Counter)).filter(|&id| seen.insert(id)).collect()
    }

    fn grace(&mut self, moves: Spanned<pack::Number>) -> usize {
        usize::try_from(moves.0).unwrap_or_else(|_| {
            let error = Diagnostic::error("invalid-value", moves.span, "`grace` cannot be negative");
            self.conflict(error.help("give a number of moves; the default is 0"));
            0
        })
    }

    fn counter(&mut self, id: &Spanned<Str>, counter: &pack::Counter) -> Counter {
        let [start, min] = [counter.start, counter.min].map(|number| number.map_or(0, |number| number.0));
        let max = counter.max.0;
        if min > max {
            let message = format!("the `max` of `{}` is below its `min`, which is {min}", id.value);
            let error = Diagnostic::error("invalid-value", counter.max.span, message);
            self.conflict(error.help("raise `max`, or give a lower `min`"));
        } else if !(min..=max).contains(&start) {
            let message = format!("`{}` starts at {start}, outside its range of {min} to {max}", id.value);
            let error = Diagnostic::error("invalid-value", counter.start.map_or(id.span, |start| start.span), message);
            self.conflict(error.help("give it a `start` within the range; the default is 0"));
        }
        Counter { id: id.value.clone(), start, min, max, span: id.span }
    }

    fn room(&mut self, id: RoomId, entry: &Entry<pack::Room>) -> Room {
        let room = &entry.value;
        self.place(&room.items, Place::Room(id));
        let (dark, dark_when) = (room.dark, room.dark_when.as_ref());
        self.at_most_one(("dark", dark.map(|dark| dark.span)), ("dark_when", dark_when.map(|when| when.span)));
        let always_dark = dark.filter(|dark| dark.value).map(|dark| Spanned { value: Vec::new(), span: dark.span });
        let dark_when = dark_when.map(|when| Spanned { value: self.conditions(&when.0), span: when.span });
        self.forbid_here(dark_when.as_ref().map_or(&[], |when| when), "`dark_when`");
        let mut exits = Vec::with_capacity(room.exits.0.len());
        exits.extend(room.exits.0.iter().filter_map(|(key, exit)| self.exit(key, exit.as_ref()?)));
        exits.sort_unstable_by_key(|exit| exit.direction);
        Room {
            id: room.id.0.value.clone(),
            name: room.name.0.clone(),
            description: self.text(&room.description),
            dark: dark_when.or(always_dark),
            exits,
            standing_doors: Vec::new(),
            actions: self.actions(Owner::Room(id), &room.actions),
            span: room.id.0.span,
            entry: entry.span,
        }
    }

    fn exit(&mut self, key: &Spanned<Str>, exit: &Spanned<pack::Exit>) -> Option<Exit> {
        match (exit.r#type, &exit.door_id) {
            (Some(kind), None) if *kind == ExitType::Door => self.conflict(
                Diagnostic::error("missing-key", kind.span, "this exit is of type `door`, and has no `door_id`")
                    .help("add `door_id` with the id of a door, or remove `type`"),
            ),
            (Some(kind), Some(door)) if *kind == ExitType::Open => self.conflict(
                Diagnostic::error("conflicting-keys", door.0.span, "an exit of type `open` cannot have a `door_id`")
                    .related(kind.span, "its type is given here")
                    .help("remove `type`, or `door_id`"),
            ),
            _ => {}
        }
        let requires = self.conditions(&exit.requires);
        let hidden = exit.hidden == Some(true);
        if hidden {
            self.forbid_here(&requires, "the `requires` of a hidden exit");
        }
        Some(Exit {
            direction: Direction::from_name(key)?,
            to: self.index_of(&exit.to.0, Wanted::Room),
            door: exit.door_id.as_ref().map(|door| self.index_of(&door.0, Wanted::Door)),
            requires,
            effects: self.effects(&exit.effects),
            response: exit.response.as_ref().map(|text| Box::new(self.text(text))),
            fail_text: exit.fail_text.as_ref().map(|text| Box::new(self.text(text))),
            hidden,
            one_way: exit.one_way == Some(true),
            span: key.span,
            entry: exit.span,
        })
    }

    fn item(&mut self, id: ItemId, entry: &Entry<pack::Item>) -> Item {
        let item = &entry.value;
        let spaced_id = || item.id.0.replace("_", " ").replace("-", " ");
        let scenery = item.scenery == Some(true);
        Item {
            id: item.id.0.value.clone(),
            name: item.name.as_ref().map_or_else(spaced_id, |name| name.0.value.clone()),
            description: self.optional_text(&item.description),
            appearance: self.optional_text(&item.appearance),
            aliases: phrases(&item.aliases),
            adjectives: phrases(&item.adjectives),
            portable: item.portable != Some(false) && !scenery,
            scenery,
            droppable: item.droppable != Some(false),
            light: item.light == Some(true),
            switchable: item.switchable == Some(true),
            switched_on: item.switched_on == Some(true),
            container: item.container.as_ref().map(|container| self.container(id, container)),
            actions: self.actions(Owner::Thing(Thing::Item(id)), &item.actions),
            start: Place::Nowhere,
            placed_at: None,
            span: item.id.0.span,
        }
    }

    fn container(&mut self, id: ItemId, container: &pack::Container) -> Container {
        self.place(&container.items, Place::Container(id));
        let is_openable = container.is_openable();
        if let Some(openable) = container.openable.filter(|openable| is_openable && !openable.value) {
            let message = "a container that has `open`, `locked` or `key` is openable";
            let help = "remove `openable: false`; for a holder that is always open, remove the others too";
            self.conflict(Diagnostic::error("conflicting-keys", openable.span, message).help(help));
        }
        Container { latch: is_openable.then(|| self.latch([container.open, container.locked], &container.key)) }
    }

    fn latch(&mut self, open_and_locked: [Option<Spanned<bool>>; 2], key: &Option<pack::ItemRef>) -> Latch {
        let [open, locked] = open_and_locked.map(|given| given.filter(|given| given.value));
        if let (Some(open), Some(locked)) = (open, locked) {
            let error = Diagnostic::error("conflicting-keys", locked.span, "nothing can start both open and locked");
            self.errors.push(error.related(open.span, "it starts open").help("remove `open` or `locked`"));
        }
        let key = key.as_ref().map(|key| self.spanned(&key.0, Wanted::Item));
        Latch { start: LatchState::new(open.is_some(), locked.is_some()), key }
    }

    fn door(&mut self, id: DoorId, entry: &Entry<pack::Door>) -> Door {
        let door = &entry.value;
        Door {
            id: door.id.0.value.clone(),
            name: door.name.as_ref().map_or("door".into(), |name| name.0.value.clone()),
            description: self.text(&door.description),
            aliases: phrases(&door.aliases),
            adjectives: phrases(&door.adjectives),
            latch: self.latch([door.open, door.locked], &door.key),
            auto_open: door.auto_open == Some(true),
            rooms: door.rooms.iter().map(|room| self.index_of(&room.0, Wanted::Room)).collect(),
            actions: self.actions(Owner::Thing(Thing::Door(id)), &door.actions),
            span: door.id.0.span,
        }
    }

    fn recipe(&mut self, id: RecipeId, entry: &Entry<pack::Combination>) -> Recipe {
        let recipe = &entry.value;
        let (first, second) = (&recipe.a.0, &recipe.b.0);
        let found = [first, second].map(|id| self.find(id, Wanted::Thing));
        let [a, b] = found.map(as_thing);
        // From `a` to `b`, or the whole entry if either comes from an anchor.
        let (start, end) = (first.span.start.min(second.span.start), first.span.end.max(second.span.end));
        let pair = Span { start, end, ..entry.span };
        let span = if entry.span.contains(pair) { pair } else { entry.span };
        if found.iter().all(Option::is_some) {
            let earlier = *self.recipes_by_pair.entry((a.min(b), a.max(b))).or_insert(Spanned { value: id, span });
            if a == b {
                let message = format!("`{}` is combined with itself", second.value);
                let help = "`a` and `b` are two different things; for `use` of one thing, give it an action";
                self.errors.push(Diagnostic::error("self-combination", second.span, message).help(help));
            } else if earlier.value != id {
                let message = format!("`{}` and `{}` already have a recipe", first.value, second.value);
                let help = "a pair has one recipe, in either order; for several outcomes, use actions that have `with`";
                let error = Diagnostic::error("duplicate-combination", span, message).label("the second").help(help);
                self.errors.push(error.related(earlier.span, "the first recipe for this pair"));
            }
        }
        Recipe {
            a: Spanned { value: a, span: first.span },
            b: Spanned { value: b, span: second.span },
            requires: self.conditions(&recipe.requires),
            consume: recipe.consume.iter().map(|item| self.spanned(&item.0, Wanted::Item)).collect(),
            produce: recipe.produce.as_ref().map(|item| self.spanned(&item.0, Wanted::Item)),
            effects: self.effects(&recipe.effects),
            response: self.text(&recipe.response),
            fail_text: self.optional_text(&recipe.fail_text),
            span,
            entry: entry.span,
        }
    }

    fn event(&mut self, _: EventId, Entry { value: event, .. }: &Entry<pack::Event>) -> Event {
        Event {
            id: event.id.0.value.clone(),
            when: self.conditions(&event.when),
            repeat: event.repeat == Some(true),
            effects: self.effects(&event.effects),
            response: self.optional_text(&event.response),
            span: event.id.0.span,
        }
    }

    fn quest(&mut self, _: QuestId, Entry { value: quest, .. }: &Entry<pack::Quest>) -> Quest {
        Quest {
            id: quest.id.0.value.clone(),
            title: quest.title.0.value.clone(),
            description: self.optional_text(&quest.description),
            starts_when: self.conditions(&quest.starts_when),
            done_when: self.conditions(&quest.done_when.0),
            effects: self.effects(&quest.effects),
            response: self.optional_text(&quest.response),
            span: quest.id.0.span,
        }
    }

    fn ending(&mut self, _: EndingId, Entry { value: ending, .. }: &Entry<pack::Ending>) -> Ending {
        Ending {
            id: ending.id.0.value.clone(),
            title: ending.title.as_ref().map(|title| title.0.value.clone()),
            outcome: match ending.outcome {
                pack::Outcome::Win => Outcome::Win,
                pack::Outcome::Lose => Outcome::Lose,
            },
            when: ending.when.as_ref().map(|when| self.conditions(&when.0)),
            text: self.text(&ending.text),
            span: ending.id.0.span,
        }
    }
}

fn phrases(phrases: &[Phrase]) -> Vec<Str> {
    phrases.iter().map(|phrase| phrase.0.value.clone()).collect()
}

/// Tells each room of the doors that stand in it, and each door of all its rooms.
fn link_doors(rooms: &mut Table<RoomId, Room>, doors: &mut Table<DoorId, Door>) {
    for (id, door) in doors.iter() {
        for &room in &door.rooms {
            if rooms[room].standing_doors.last() != Some(&id) {
                rooms[room].standing_doors.push(id);
            }
        }
    }
    for (id, room) in rooms.iter() {
        room.exits.iter().filter_map(|exit| exit.door).for_each(|door| doors[door].rooms.push(id));
    }
    for id in doors.ids() {
        doors[id].rooms.sort_unstable();
        doors[id].rooms.dedup();
    }
}
