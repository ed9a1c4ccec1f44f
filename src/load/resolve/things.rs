//! Resolving items and doors.

use super::Resolver;
use super::declare::traits;
use crate::diagnostic::Diagnostic;
use crate::load::file::Entry;
use crate::load::index::Wanted;
use crate::model::*;
use crate::pack::{self, Phrase};
use crate::source::{Spanned, Str};
use crate::words::fold;
use crate::yaml::lines::is_id_character;

impl Resolver<'_> {
    pub(super) fn item(&mut self, id: ItemId, Entry { value: item, .. }: &Entry<pack::Item>) -> Item {
        let (Spanned { value: name, span }, traits) = (&item.id.0, traits(item));
        let spaced_id = || name.replace("_", " ").replace("-", " ");
        if let Some(points) = &item.points {
            let (duty, span) = (Duty::Award(self.scoring_flag(points, &format!("item:{name}"))), points.0.span);
            let when = vec![Condition::from(Atom::Has(id)).written_at(span)];
            self.world.routines.push(Routine { duty, when, effects: Vec::new(), span });
        }
        let mut resolved = Item {
            id: name.clone(),
            name: item.name.as_ref().map_or_else(spaced_id, |name| name.0.value.clone()),
            description: self.optional_text(&item.description),
            appearance: self.optional_text(&item.appearance),
            aliases: phrases(&item.aliases),
            adjectives: phrases(&item.adjectives),
            agreement: self.agreement(item.gender, [item.plural, item.proper], item.forms.as_deref()),
            portable: traits.portable,
            scenery: item.scenery == Some(true) || item.rooms.is_some(),
            droppable: item.droppable != Some(false),
            light: item.light == Some(true),
            switchable: traits.switchable,
            switched_on: item.switched_on == Some(true),
            wearable: traits.wearable,
            enterable: traits.enterable,
            weight: self.amount("weight", item.weight.as_deref()).unwrap_or(1),
            vehicle: item.vehicle.as_ref().map(|vehicle| self.rooms(&vehicle.rooms.0)),
            rooms: self.backdrop(id, item),
            container: item.container.as_ref().map(|container| self.container(id, container)),
            actions: self.actions(Owner::Thing(Thing::Item(id)), name, &item.actions),
            span: *span,
            ..Item::default()
        };
        resolved.person = item.person.as_ref().map(|it| Box::new(self.person(id, *span, it, &mut resolved.actions)));
        if item.person.is_some() && (traits.enterable || traits.wearable) {
            let error = Diagnostic::error("conflicting-keys", *span, "a person cannot be worn, entered or a vehicle");
            self.conflict(error.help("for a horse that is ridden and talks, leave out `person` and give it actions"));
        }
        resolved
    }

    /// An entry of a room's `scenery`. Its id has a `.` in it, which no writer's has.
    pub(super) fn scenery(&mut self, room: RoomId, room_id: &str, scenery: &pack::Scenery) -> Item {
        let Spanned { value: name, span } = scenery.name.0.clone();
        let words = fold(&name).replace(|letter| !is_id_character(letter), "_");
        Item {
            id: self.unique("", &format!("{room_id}.{words}")),
            name,
            description: self.optional_text(&scenery.description),
            aliases: phrases(&scenery.aliases),
            adjectives: phrases(&scenery.adjectives),
            agreement: self.agreement(scenery.gender, [scenery.plural, scenery.proper], scenery.forms.as_deref()),
            scenery: true,
            droppable: true,
            start: Place::Room(room),
            placed_at: Some(span),
            span,
            ..Item::default()
        }
    }

    /// Sorted, and each only once.
    fn rooms(&mut self, listed: &[pack::RoomRef]) -> Box<[RoomId]> {
        let mut rooms: Vec<_> = listed.iter().map(|room| self.index_of(&room.0, Wanted::Room)).collect();
        rooms.sort_unstable();
        rooms.dedup();
        rooms.into()
    }

    /// The rooms of scenery that stands in several. It is placed in the first.
    fn backdrop(&mut self, id: ItemId, item: &pack::Item) -> Box<[RoomId]> {
        let Some(listed) = &item.rooms else { return Box::default() };
        let kinds = [
            ("a container", item.container.is_some()),
            ("a light", item.light == Some(true)),
            ("enterable", item.enterable == Some(true) || item.vehicle.is_some()),
            ("a person", item.person.is_some()),
        ];
        if let Some((kind, _)) = kinds.iter().find(|(_, is_one)| *is_one) {
            let message = format!("an item that stands in several `rooms` is scenery, and cannot be {kind}");
            let help =
                "list it in one room's `items`; a person can have a `route`, and a `vehicle` has its own `rooms`";
            self.conflict(Diagnostic::error("conflicting-keys", listed.span, message).help(help));
        }
        let (rooms, placing) = (self.rooms(&listed.0), Spanned { value: item.id.0.value.clone(), span: listed.span });
        rooms.first().into_iter().for_each(|&first| self.place_one(id, &placing, Place::Room(first)));
        rooms
    }

    fn container(&mut self, id: ItemId, container: &pack::Container) -> Container {
        self.place(&container.items, Place::Container(id));
        let is_openable = container.is_openable();
        if let Some(openable) = container.openable.filter(|openable| is_openable && !openable.value) {
            let message = "a container that has `open`, `locked` or `key` is openable";
            let help = "remove `openable: false`; for a holder that is always open, remove the others too";
            self.conflict(Diagnostic::error("conflicting-keys", openable.span, message).help(help));
        }
        Container {
            latch: is_openable
                .then(|| self.latch([container.open, container.locked], &container.key, container.relockable)),
            capacity: self.amount("capacity", container.capacity.as_ref()),
        }
    }

    fn latch(
        &mut self,
        open_and_locked: [Option<Spanned<bool>>; 2],
        key: &Option<pack::ItemRef>,
        relockable: Option<bool>,
    ) -> Latch {
        let [open, locked] = open_and_locked.map(|given| given.filter(|given| given.value));
        if let (Some(open), Some(locked)) = (open, locked) {
            let error = Diagnostic::error("conflicting-keys", locked.span, "nothing can start both open and locked");
            self.errors.push(error.related(open.span, "it starts open").help("remove `open` or `locked`"));
        }
        let key = key.as_ref().map(|key| self.spanned(&key.0, Wanted::Item));
        Latch {
            start: LatchState::new(open.is_some(), locked.is_some()),
            key,
            relockable: relockable.unwrap_or(self.format == Some(Format::One)),
        }
    }

    pub(super) fn door(&mut self, id: DoorId, entry: &Entry<pack::Door>) -> Door {
        let door = &entry.value;
        Door {
            id: door.id.0.value.clone(),
            name: door.name.as_ref().map_or(&self.world.grammar().door, |name| &name.0.value).clone(),
            agreement: self.agreement(door.gender, [door.plural, None], door.forms.as_deref()),
            description: self.text(&door.description),
            aliases: phrases(&door.aliases),
            adjectives: phrases(&door.adjectives),
            latch: self.latch([door.open, door.locked], &door.key, door.relockable),
            auto_open: door.auto_open == Some(true),
            rooms: door.rooms.iter().map(|room| self.index_of(&room.0, Wanted::Room)).collect(),
            actions: self.actions(Owner::Thing(Thing::Door(id)), &door.id.0, &door.actions),
            span: door.id.0.span,
        }
    }
}

pub(super) fn phrases(phrases: &[Phrase]) -> Vec<Str> {
    phrases.iter().map(|phrase| phrase.0.value.clone()).collect()
}
