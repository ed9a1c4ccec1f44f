//! Why something is out of reach, in words.

use super::causes::Cause;
use super::facts::{Clash, Fact};
use super::network::ALWAYS;
use super::verdicts::Reach;
use crate::model::{Duty, EndingId, ItemId, Origin, Owner, Place, Purpose, RoomId, Thing, Var, World};
use crate::relaxation::Node;
use crate::rules::Site;

impl Reach<'_> {
    /// What stands between the player and an unreachable room: "behind `iron_door`, whose key…".
    pub fn why_room(&self, room: RoomId) -> String {
        let Some(entry) = self.blame().entries.get(&room) else { return String::new() };
        if entry.first != room {
            return format!("beyond `{}`", self.world.rooms[entry.first].id);
        }
        let Fact::Rule(site) = self.fact(entry.by) else {
            let has_way_in = self.network.find(Fact::In(room)).is_some_and(|node| !self.inputs(node).is_empty());
            return if has_way_in { "only rooms that are out of reach lead there" } else { "nothing leads there" }
                .into();
        };
        let obstacle = self.obstacle(entry.by);
        match (site, self.fact(obstacle)) {
            (
                Site::Exit(..),
                Fact::Is(Var::Open(door @ Thing::Door(id)), true)
                | Fact::Is(Var::Locked(door @ Thing::Door(id)), false),
            ) if site.exit(self.world).is_some_and(|exit| exit.door == Some(id)) => {
                let lock = match self.world.key_of(door) {
                    Some(key) if self.stays_locked(door) => format!("whose key {}", self.whereabouts(key, true)),
                    _ => format!("which {}", self.stays_shut(door)),
                };
                format!("behind `{}`, {lock}", self.world.thing_id(door))
            }
            (_, Fact::Lit(dark)) if dark == room => format!("too dark to enter, and {}", self.why_dark()),
            _ => format!("behind {}, and {}", site.name(self.world), self.why(obstacle)),
        }
    }

    /// Whether `room` is out of reach, and not merely because it lies beyond another that is.
    pub fn is_sealed_entrance(&self, room: RoomId) -> bool {
        self.blame().entries.get(&room).is_some_and(|entry| entry.first == room)
    }

    /// What keeps an item from being carried: "lies in `vault`".
    pub fn why_item(&self, item: ItemId) -> String {
        self.item_state(item, true)
    }

    pub fn why_ending(&self, ending: EndingId) -> String {
        self.network.find(Fact::Ended(ending)).map(|node| self.why(node)).unwrap_or_default()
    }

    /// A cause, as a clause.
    pub fn why_cause(&self, cause: &Cause) -> String {
        self.why(cause.node)
    }

    pub fn clash(&self, fact: Fact) -> Option<Clash> {
        let Fact::Clash(index) = fact else { return None };
        Some(self.network.clashes[index as usize])
    }

    /// The parts of the pack whose effects would make `fact` true.
    pub fn suppliers(&self, fact: Fact) -> impl Iterator<Item = Site> {
        let fact = match fact {
            Fact::Present(Thing::Item(item)) | Fact::Has(item) | Fact::AtHand(item) => Fact::Carried(item),
            fact => fact,
        };
        let inputs = self.network.find(fact).map_or(&[][..], |node| self.inputs(node));
        // An effect under an `if` needs its rule first.
        let outer = |&node: &Node| self.inputs(node).first().copied().filter(|_| self.fact(node) == Fact::All);
        let is_flag = matches!(fact, Fact::Is(Var::Flag(_), _));
        let rule_of =
            move |&input: &Node| std::iter::successors(Some(input), outer).last().filter(|_| is_flag).unwrap_or(input);
        inputs.iter().map(rule_of).filter_map(|input| match self.fact(input) {
            Fact::Rule(Site::Take(_) | Site::Thing(_) | Site::Lid(_) | Site::Sight(_)) => None,
            Fact::Rule(site) => Some(site),
            _ => None,
        })
    }

    /// "`key` lies in `vault`", with what keeps it from being carried or, if `to_carry` is false, from being seen.
    pub fn whereabouts(&self, item: ItemId, to_carry: bool) -> String {
        format!("`{}` {}", self.world.items[item].id, self.item_state(item, to_carry))
    }

    /// Why no light can be brought to a dark room.
    pub fn why_dark(&self) -> String {
        match self.blame().lost_light {
            Some(light) => format!("the light {}", self.whereabouts(light, true)),
            None if self.world.lights.is_empty() => "no item has `light: true`".into(),
            None => "no light that shines can be carried there".into(),
        }
    }

    /// Why a node is out of reach, as a clause.
    fn why(&self, node: Node) -> String {
        let world = self.world;
        let node = self.obstacle(node);
        let nothing = self.nothing(node);
        let (room_id, item_id) = (|room| &world.rooms[room].id, |item| &world.items[item].id);
        match self.fact(node) {
            Fact::In(room) if self.room(room) => format!("the player never stays in `{}`", room_id(room)),
            Fact::In(room) | Fact::Visited(room) => format!("`{}` is out of reach", room_id(room)),
            Fact::Away => "the player never leaves the first room".into(),
            Fact::Lit(room) | Fact::Seen(room) => format!("`{}` is dark, and {}", room_id(room), self.why_dark()),
            Fact::CarriedLight | Fact::DroppedLight | Fact::Glows(_) => self.why_dark(),
            Fact::Present(Thing::Item(item)) | Fact::Found(item) => self.why_not_had(item, false),
            Fact::Present(door) => format!("`{}` is in no room within reach", world.thing_id(door)),
            Fact::Carried(item) | Fact::Has(item) | Fact::AtHand(item) => self.why_not_had(item, true),
            Fact::Is(Var::Open(thing), true) | Fact::Is(Var::Locked(thing), false) => {
                format!("`{}` {}", world.thing_id(thing), self.stays_shut(thing))
            }
            Fact::Is(Var::Open(thing), false) => format!("{nothing} closes `{}`", world.thing_id(thing)),
            Fact::Is(Var::Locked(thing), true) => format!("{nothing} locks `{}`", world.thing_id(thing)),
            Fact::Is(Var::Switch(item), on) if self.can(Fact::Present(Thing::Item(item))) => {
                format!("{nothing} switches `{}` {}", item_id(item), if on { "on" } else { "off" })
            }
            Fact::Is(Var::Switch(item), _) => self.why_not_had(item, false),
            Fact::Is(Var::Worn(item), false) => format!("{nothing} takes `{}` off", item_id(item)),
            Fact::Is(Var::Worn(item), true) if !self.can(Fact::Carried(item)) => self.why_not_had(item, true),
            Fact::Is(Var::Worn(item), true) => {
                format!("`{}` cannot be put on: an action always runs instead", item_id(item))
            }
            Fact::Is(Var::Occupied(item), _) if !self.can(Fact::Present(Thing::Item(item))) => {
                self.why_not_had(item, false)
            }
            Fact::Is(Var::Occupied(item), _) => format!("`{}` never lets the player in", item_id(item)),
            Fact::Is(Var::Flag(flag), value) if !world.flags[flag].is_written() => {
                let (flag, subject) = (&world.flags[flag], world.flags[flag].subject());
                match flag.purpose {
                    Purpose::Running => format!("{nothing} {} `{subject}`", if value { "starts" } else { "stops" }),
                    Purpose::Discussed | Purpose::Offered => format!("the topic `{subject}` is never discussed"),
                    Purpose::Written | Purpose::Done | Purpose::Scored | Purpose::Fresh => "it never runs".into(),
                }
            }
            Fact::Moved(item) | Fact::Absent(item) | Fact::Dropped(item) | Fact::Strewn(item) => {
                format!("`{}` never leaves the place where it starts", item_id(item))
            }
            Fact::At(item, place) | Fact::Within(item, place) | Fact::Placed(item, place) => {
                self.why_not_at(item, place)
            }
            Fact::Is(Var::Flag(flag), true) => format!("{nothing} sets `{}`", world.flags[flag].id),
            Fact::Is(Var::Flag(flag), false) => {
                format!("`{}` starts set, and {nothing} clears it", world.flags[flag].id)
            }
            Fact::AtLeast(counter, bound) => {
                // What is out of reach for some other reason counts, unless that would hide the fault.
                let peaks = [&self.blame().reached, &self.reached].map(|reached| reached.highest(counter));
                let peak = if peaks[0] < bound.into() { peaks[0] } else { peaks[1] };
                format!("`{}` never rises above {peak}", world.label_of(Var::Counter(counter)))
            }
            Fact::Below(counter, bound) => {
                let troughs = [&self.blame().reached, &self.reached].map(|reached| reached.lowest(counter));
                let trough = if troughs[0] >= bound.into() { troughs[0] } else { troughs[1] };
                format!("`{}` never falls below {trough}", world.label_of(Var::Counter(counter)))
            }
            Fact::Is(Var::QuestDone(quest), true) => {
                format!("the quest `{}` is never completed", world.quests[quest].id)
            }
            Fact::Ended(ending) => match self.inputs(node).first().map(|&rule| (rule, self.fact(rule))) {
                Some((rule, Fact::Rule(site))) if site == Site::Ending(ending) => self.why(rule),
                Some((rule, Fact::Rule(site))) => format!("{} never runs: {}", site.name(self.world), self.why(rule)),
                _ => "it has no `when`, and no `end` effect names it".into(),
            },
            Fact::Allowed(action) => format!("{} always runs instead", Site::Action(action).name(self.world)),
            Fact::Clash(index) => self.why_clash(self.network.clashes[index as usize]),
            Fact::Added { .. } | Fact::Set(..) | Fact::Ran(_) | Fact::Is(..) => "it never runs".into(),
            Fact::Rule(_) | Fact::All | Fact::Any => "its conditions never hold".into(),
        }
    }

    fn why_clash(&self, clash: Clash) -> String {
        let world = self.world;
        match clash {
            Clash::Conditions(..) => "two conditions contradict each other".into(),
            Clash::WrongRoom(room) => format!("the player is always in `{}` at that moment", world.rooms[room].id),
            Clash::Elsewhere(thing, room) => {
                format!(
                    "the player is in `{}` at that moment, and `{}` never is",
                    world.rooms[room].id,
                    world.thing_id(thing)
                )
            }
            Clash::Apart(a, b) => {
                format!("`{}` and `{}` are never in the same room", world.thing_id(a), world.thing_id(b))
            }
            Clash::EmptyRange => "`at_least` is above `at_most`".into(),
            Clash::StartIsVisited => format!("the game starts in `{}`", world.rooms[self.network.start].id),
            Clash::NotAlways => "it denies something that is always true".into(),
        }
    }

    /// [`whereabouts`](Self::whereabouts) as a reason on its own, which has to say what is wrong with the place.
    fn why_not_had(&self, item: ItemId, to_carry: bool) -> String {
        let whereabouts = self.whereabouts(item, to_carry);
        let ends_in_a_place = whereabouts.ends_with('`');
        if ends_in_a_place { whereabouts + ", which is out of reach" } else { whereabouts }
    }

    fn why_not_at(&self, item: ItemId, place: Place) -> String {
        let source = &self.world.items[item];
        match place {
            _ if !source.droppable => format!("`{}` cannot be dropped, and no effect puts it there", source.id),
            _ if !self.changes().is_holdable(item) => {
                format!("`{}` {}, and no effect puts it there", source.id, self.why_fixed(item))
            }
            _ if !self.can(Fact::Carried(item)) => self.why_not_had(item, true),
            Place::Room(room) if !self.can(Fact::In(room)) => {
                format!("`{}` is out of reach", self.world.rooms[room].id)
            }
            Place::Room(_) => format!("`{}` cannot be dropped: one of its actions always runs instead", source.id),
            Place::Container(holder)
                if self.can(Fact::Present(Thing::Item(holder)))
                    && self.can(Fact::Is(Var::Open(Thing::Item(holder)), true))
                    && holder != item =>
            {
                format!("`{}` cannot be put there: an action always runs instead", source.id)
            }
            Place::Container(holder) if holder != item => {
                format!("`{}` {}", self.world.items[holder].id, self.stays_shut(Thing::Item(holder)))
            }
            _ => format!("`{}` cannot be inside itself", source.id),
        }
    }

    /// Why `take` always refuses `item`.
    fn why_fixed(&self, item: ItemId) -> &'static str {
        if self.world.items[item].portable { "is too heavy to lift" } else { "is not portable" }
    }

    fn item_state(&self, item: ItemId, to_carry: bool) -> String {
        let (world, changes) = (self.world, self.changes());
        let is_taken = changes.items[item].fetched;
        match world.items[item].start {
            _ if changes.is_missing(Thing::Item(item)) => "is placed nowhere, and nothing gives or produces it".into(),
            _ if to_carry && !changes.is_holdable(item) => format!("{}, and nothing gives it", self.why_fixed(item)),
            _ if self.can(Fact::Found(item)) && is_taken => {
                "cannot be taken: one of its actions always runs instead".into()
            }
            Place::Room(room) if is_taken || !to_carry => {
                let dark = if self.can(Fact::In(room)) { ", which is never lit" } else { "" };
                format!("lies in `{}`{dark}", world.rooms[room].id)
            }
            Place::Container(holder) if is_taken || !to_carry => {
                let inside = format!("is inside `{}`", world.items[holder].id);
                match world.items[holder].start {
                    _ if self.can(Fact::Present(Thing::Item(holder))) => format!("{inside}, which never opens"),
                    Place::Room(room) => format!("{inside} in `{}`", world.rooms[room].id),
                    _ => inside,
                }
            }
            _ => match self.suppliers(Fact::Carried(item)).next() {
                Some(site) => format!("comes from {}, which is out of reach", site.name(self.world)),
                None => "is put in place by an effect that is out of reach".into(),
            },
        }
    }

    pub fn stays_locked(&self, thing: Thing) -> bool {
        !self.can(Fact::Is(Var::Locked(thing), false))
    }

    /// What follows the name of a door or container that never opens.
    fn stays_shut(&self, thing: Thing) -> String {
        let unlocked = self.network.find(Fact::Is(Var::Locked(thing), false)).unwrap_or(ALWAYS);
        match self.world.key_of(thing) {
            None if self.stays_locked(thing) => {
                format!("is locked and has no key, and {} unlocks it", self.nothing(unlocked))
            }
            _ if !self.can(Fact::Present(thing)) => "is out of reach".into(),
            Some(key) if self.stays_locked(thing) => {
                format!("is locked, and its key {}", self.whereabouts(key, true))
            }
            _ => "never opens: one of its actions always runs instead".into(),
        }
    }

    fn nothing(&self, node: Node) -> &'static str {
        if self.inputs(node).is_empty() { "nothing" } else { "nothing within reach" }
    }

    /// The first plain fact that a rule or a list of conditions lacks.
    fn obstacle(&self, mut node: Node) -> Node {
        while matches!(self.fact(node), Fact::Rule(_) | Fact::All | Fact::Any)
            && let Some(&input) = self.inputs(node).iter().find(|&&input| !self.reached.has(input))
        {
            node = input;
        }
        node
    }
}

impl Site {
    /// "the action `pull` of `lever`".
    pub fn name(self, world: &World) -> String {
        match self {
            Self::Exit(room, way) => format!("the exit `{}` of `{}`", way.direction, world.rooms[room].id),
            Self::Action(id) if let Origin::Topic(topic) = &world.actions[id].origin => {
                format!("the topic `{}`", topic.id)
            }
            Self::Routine(id) => match world.routines[id].duty {
                Duty::Follow(person) => format!("the `follows_when` of `{}`", world.items[person].id),
                Duty::Patrol(person) => format!("the route of `{}`", world.items[person].id),
                Duty::Count(timer) | Duty::Expire(timer) => {
                    format!("the timer `{}`", world.counters[world.timers[timer].counter].id)
                }
                Duty::Award(flag) => {
                    format!("the award for `{}`", world.flags[flag].id.rsplit(':').next().unwrap_or_default())
                }
                Duty::Upkeep => "the end of a move".into(),
            },
            Self::Action(id) => {
                let action = &world.actions[id];
                let verb = action.verbs.first().map_or("", |verb| verb.as_str());
                match action.owner {
                    Owner::World => format!("the action `{verb}`"),
                    Owner::Room(room) => format!("the action `{verb}` of `{}`", world.rooms[room].id),
                    Owner::Thing(thing) => format!("the action `{verb}` of `{}`", world.thing_id(thing)),
                }
            }
            Self::Recipe(id) => {
                let [a, b] = [world.recipes[id].a, world.recipes[id].b].map(|thing| world.thing_id(thing.value));
                format!("the combination of `{a}` and `{b}`")
            }
            Self::Event(event) => format!("the event `{}`", world.events[event].id),
            Self::QuestStart(quest) | Self::Quest(quest) => format!("the quest `{}`", world.quests[quest].id),
            Self::Ending(ending) => format!("the ending `{}`", world.endings[ending].id),
            Self::Sight(room) => format!("`{}`", world.rooms[room].id),
            Self::Lid(item) | Self::Take(item) => format!("`{}`", world.items[item].id),
            Self::Thing(thing) => format!("`{}`", world.thing_id(thing)),
            Self::Aside => "a condition".into(),
        }
    }
}
