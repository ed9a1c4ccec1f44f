//! Resolving each kind of entry, and putting the world together.

use super::Resolver;
use super::references::as_thing;
use super::{arrivals, routines};
use crate::diagnostic::Diagnostic;
use crate::load::file::{Entries, Entry};
use crate::load::index::{Declaration, Sort, Wanted};
use crate::model::*;
use crate::pack;
use crate::source::{Span, Spanned};

impl<'a> Resolver<'a> {
    pub(super) fn world(&mut self) -> Option<World> {
        self.placings = self.index.of(Sort::Item).map(|_| None).collect();
        let manifest = self.entries(|entries| &entries.manifest).next().inspect(|manifest| self.manifest(manifest));
        self.world.rooms = self.table(|entries| &entries.rooms, Self::room);
        self.world.items = self.table(|entries| &entries.items, Self::item);
        self.world.doors = self.table(|entries| &entries.doors, Self::door);
        self.world.recipes = self.table(|entries| &entries.combinations, Self::recipe);
        self.world.events = self.table(|entries| &entries.events, Self::event);
        self.world.quests = self.table(|entries| &entries.quests, Self::quest);
        self.world.endings = self.table(|entries| &entries.endings, Self::ending);
        self.world.timers = self.table(|entries| &entries.timers, Self::timer);
        for (room, entry) in self.world.rooms.ids().zip(self.entries(|entries| &entries.rooms)) {
            self.in_damaged_entry = entry.damaged;
            for scenery in &entry.value.scenery {
                let item = self.scenery(room, &entry.value.id.0, scenery);
                self.world.items.push(item);
            }
        }
        self.refuse_cycles();
        if manifest.is_none() || !self.errors.is_empty() || !self.index.unresolved.is_empty() {
            return None;
        }
        let mut world = World { format: self.format?, ..std::mem::take(&mut self.world) };
        self.lay_out(&mut world);
        link_doors(&mut world.rooms, &mut world.doors);
        arrivals::compile(&mut world).map_err(|error| self.errors.push(*error)).ok()?;
        routines::compile(&mut world, &self.timer_vars.map(|timer| timer.fresh));
        self.name_what_was_made(&mut world);
        Some(world)
    }

    /// Says where each item starts, and which flags there are.
    fn lay_out(&mut self, world: &mut World) {
        for (id, placing) in self.placings.iter().filter_map(|(id, placing)| Some((id, (*placing)?))) {
            (world.items[id].start, world.items[id].placed_at) = (placing.value, Some(placing.span));
        }
        self.worn_at_start.iter().for_each(|&item| world.items[item].starts_worn = true);
        world.lights = world.items.iter().filter(|(_, item)| item.light).map(|(id, _)| id).collect();
        world.recipes_by_pair = self.recipes_by_pair.drain().map(|(pair, first)| (pair, first.value)).collect();
        let flag = |(_, it): (_, &Declaration)| Flag {
            id: it.id.clone(),
            purpose: Purpose::Written,
            starts_set: false,
            span: it.span,
        };
        world.flags = self.index.of(Sort::Flag).map(flag).collect();
        self.made_flags.drain(..).for_each(|(id, flag)| world.flags[id] = flag);
        self.set_at_start.iter().for_each(|&flag| world.flags[flag].starts_set = true);
        self.shown.iter().for_each(|&counter| world.counters[counter].is_shown = true);
    }

    /// Lets saves and commands find what has no id in the pack.
    fn name_what_was_made(&mut self, world: &mut World) {
        let mut names = std::mem::take(&mut self.names);
        for (id, flag) in world.flags.iter().filter(|(_, flag)| !flag.is_written()) {
            names.flags.claim(&flag.id, id);
        }
        for (id, counter) in world.counters.iter().filter(|(_, counter)| counter.measure != Measure::Written) {
            names.counters.claim(&counter.id, id);
        }
        for (id, scenery) in world.items.iter().skip(self.placings.len()) {
            names.things.claim(&scenery.id, Thing::Item(id));
        }
        world.names = names;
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

    fn room(&mut self, id: RoomId, entry: &Entry<pack::Room>) -> Room {
        let room = &entry.value;
        self.place(&room.items, Place::Room(id));
        let (dark, dark_when) = (room.dark, room.dark_when.as_ref());
        self.at_most_one(("dark", dark.map(|dark| dark.span)), ("dark_when", dark_when.map(|when| when.span)));
        let always_dark = dark.filter(|dark| dark.value).map(|dark| Spanned { value: Vec::new(), span: dark.span });
        let dark_when = dark_when.map(|when| Spanned { value: self.conditions(&when.0), span: when.span });
        self.forbid_here(dark_when.as_ref().map_or(&[], |when| when), "`dark_when`", true);
        let (exits, barriers) = self.exits(room);
        self.award(room.points.as_deref(), Var::Visited(id));
        let agreement = self.agreement(room.gender, [room.plural, room.proper], room.forms.as_deref());
        Room {
            agreement: (agreement != Default::default()).then(|| Box::new(agreement)),
            id: room.id.0.value.clone(),
            name: room.name.0.clone(),
            description: self.text(&room.description),
            dark: dark_when.or(always_dark),
            exits,
            barriers: barriers.into(),
            on_enter: room.on_enter.as_ref().map(|it| {
                Box::new(OnEnter { effects: self.effects(&it.effects), response: self.optional_text(&it.response) })
            }),
            mapped: room.mapped != Some(false),
            standing_doors: Vec::new(),
            actions: self.actions(Owner::Room(id), &room.id.0, &room.actions),
            span: room.id.0.span,
            entry: entry.span,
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
        let mut resolved = Recipe {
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
        };
        let subject = || format!("{}+{}", first.value, second.value);
        resolved.effects = self.scoring(resolved.effects, recipe.points.as_ref(), subject);
        resolved
    }

    fn event(&mut self, _: EventId, Entry { value: event, .. }: &Entry<pack::Event>) -> Event {
        let (when, effects) = (self.conditions(&event.when), self.effects(&event.effects));
        Event {
            id: event.id.0.value.clone(),
            when,
            repeat: event.repeat == Some(true),
            effects: self.scoring(effects, event.points.as_ref(), || format!("event:{}", event.id.0.value)),
            response: self.optional_text(&event.response),
            span: event.id.0.span,
        }
    }

    fn quest(&mut self, id: QuestId, Entry { value: quest, .. }: &Entry<pack::Quest>) -> Quest {
        self.award(quest.points.as_ref(), Var::QuestDone(id));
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
