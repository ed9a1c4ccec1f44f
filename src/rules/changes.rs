//! What the rules could do to each item, flag and room, whether or not they can ever run.

use rustc_hash::FxHashSet;

use super::rule::{Builtin, Rule};
use super::{library, scripts};
use crate::model::{Atom, Deed, ItemId, Place, Role, RoomId, Spot, Table, Thing, Var, World, Write};

/// An item nested deeper than this is taken to be movable, which only allows for more games.
const DEEPEST: usize = 8;

pub struct Changes<'a> {
    world: &'a World,
    pub items: Table<ItemId, Handling>,
    /// The rules of built-in verbs that move an item otherwise than by taking or dropping it. They count as effects.
    pub displacing: Vec<Rule<'a>>,
    /// Whether the player may be carried through each room without stopping.
    pub passed: Table<RoomId, bool>,
    /// The variables that an effect sets to 0, and those that one sets to anything else.
    set: FxHashSet<(Var, bool)>,
}

#[derive(Clone, Copy, Default)]
pub struct Handling {
    /// A built-in verb takes it from where it lies.
    pub fetched: bool,
    /// The one that does, unless there are several.
    pub sole_fetcher: Option<&'static Builtin>,
    /// A built-in verb drops it from the player's hands.
    pub put_down: bool,
    /// An effect or a recipe moves it into the inventory.
    pub given: bool,
    /// One moves it to anywhere but nowhere.
    pub brought: bool,
    /// One does so even if it is nowhere, as one on `it` or `other` and an `empty` do not.
    pub introduced: bool,
    /// One moves it to the player's room.
    pub left: bool,
    /// One moves it to nowhere.
    pub removed: bool,
    /// One moves it into a container, or it starts in one.
    pub contained: bool,
}

impl<'a> Changes<'a> {
    pub fn new(world: &'a World) -> Self {
        let (mut displacing, mut passed, mut set) = (Vec::new(), world.rooms.map(|_| false), FxHashSet::default());
        let mut items = Table::from_iter(world.items.ids().map(|it| Handling::by_verbs(world, it, &mut displacing)));
        world.exits().filter(|(_, exit)| !exit.effects.is_empty()).for_each(|(_, exit)| passed[exit.to] = true);
        world.rooms.iter().filter(|(_, room)| room.on_enter.is_some()).for_each(|(id, _)| passed[id] = true);
        let mut note = |write, introduces| match write {
            Write::Move(item, place) => items[item].note_move(place, introduces),
            Write::Leave(item) => {
                items[item].note_move(Place::Room(world.start), introduces);
                items[item].left = true;
            }
            Write::Enter(room, _) => passed[room] = true,
            Write::Set(var, value) => _ = set.insert((var, value != 0)),
            Write::Add(..) | Write::Sweep(_) | Write::End(_) => {}
        };
        scripts::for_each_write(world, &displacing, |write| note(write, true));
        // Only the kind of place is noted, so each selector is spelled out a few times however many sweeps have it.
        let mut seen = FxHashSet::default();
        for sweep in world.sweeps.values() {
            let deed = sweep.what.map_spots(|spot| match spot {
                Spot::Place(Place::Room(_)) => Spot::Place(Place::Room(world.start)),
                Spot::Place(Place::Container(_)) | Spot::Bound(_) => Spot::Place(Place::Container(ItemId::default())),
                Spot::Place(Place::Nowhere | Place::Inventory) | Spot::Here => spot,
            });
            let introduces = sweep.role == Role::Every && !matches!(deed, Deed::Empty(..));
            for &selector in sweep.among.iter().filter(|&&selector| seen.insert((selector, deed, introduces))) {
                let ops = Vec::from_iter(world.selected(selector).iter().flat_map(|&it| deed.on(it, world.traits(it))));
                ops.iter().for_each(|op| op.for_each_write(&mut |write| note(write, introduces)));
            }
        }
        Self { world, items, displacing, passed, set }
    }

    /// Whether an effect gives this value to a variable that is true or false.
    pub fn sets(&self, var: Var, value: bool) -> bool {
        self.set.contains(&(var, value))
    }

    /// Whether `thing` is in no room, container or inventory, and nothing puts it in one.
    pub fn is_missing(&self, thing: Thing) -> bool {
        match thing {
            Thing::Item(item) => self.world.items[item].start == Place::Nowhere && !self.items[item].introduced,
            Thing::Door(door) => self.world.doors[door].rooms.is_empty(),
        }
    }

    /// Whether `item` can ever be directly in the inventory.
    pub fn is_holdable(&self, item: ItemId) -> bool {
        self.items[item].fetched || self.items[item].given || self.world.items[item].start == Place::Inventory
    }

    /// Whether the player can carry `item`, and leave it anywhere.
    pub fn is_droppable(&self, item: ItemId) -> bool {
        self.items[item].put_down && self.is_holdable(item)
    }

    /// The only rooms in which `thing` can ever be, in file order, if it never moves.
    pub fn possible_rooms(&self, thing: Thing) -> Option<&'a [RoomId]> {
        let mut item = match thing {
            Thing::Item(item) => item,
            Thing::Door(door) => return Some(&self.world.doors[door].rooms[..]).filter(|rooms| !rooms.is_empty()),
        };
        for _ in 0..DEEPEST {
            match &self.world.items[item].start {
                _ if self.items[item].fetched || self.items[item].brought => break,
                Place::Room(_) if !self.world.items[item].rooms.is_empty() => {
                    return Some(&self.world.items[item].rooms);
                }
                Place::Room(room) => return Some(std::slice::from_ref(room)),
                Place::Container(holder) => item = *holder,
                Place::Nowhere | Place::Inventory => break,
            }
        }
        None
    }

    /// The one room in which `thing` can ever be.
    pub fn home(&self, thing: Thing) -> Option<RoomId> {
        if let &[room] = self.possible_rooms(thing)? { Some(room) } else { None }
    }

    pub fn can_be_in(&self, thing: Thing, room: RoomId) -> bool {
        self.possible_rooms(thing).is_none_or(|rooms| rooms.binary_search(&room).is_ok())
    }

    /// False if both never move, and share no room.
    pub fn can_meet(&self, a: Thing, b: Thing) -> bool {
        let (Some(ours), Some(theirs)) = (self.possible_rooms(a), self.possible_rooms(b)) else { return true };
        let (fewer, other) = if ours.len() <= theirs.len() { (ours, b) } else { (theirs, a) };
        fewer.iter().any(|&room| self.can_be_in(other, room))
    }
}

impl Handling {
    /// Notes taking and dropping. Any other rule that moves the item joins `displacing`.
    fn by_verbs<'a>(world: &'a World, item: ItemId, displacing: &mut Vec<Rule<'a>>) -> Self {
        let mut handling = Self { contained: world.items[item].start.container().is_some(), ..Self::default() };
        let (taking, dropping) = (Write::Move(item, Place::Inventory), Write::Leave(item));
        let rules = |verb: &'static Builtin| verb.on(Thing::Item(item)).rules(world, world.start);
        for (verb, rule) in
            library::on_one_thing(world.format).iter().flat_map(|&it| std::iter::repeat(it).zip(rules(it)))
        {
            let drops = rule.writes(|it| it == dropping) && rule.needs(|it| it == Atom::lies(item, Place::Inventory));
            if rule.writes(|it| it == taking) {
                (handling.sole_fetcher, handling.fetched) = ((!handling.fetched).then_some(verb), true);
            }
            handling.put_down |= drops;
            if rule.writes(|it| it.var() == Some(Var::Place(item)) && it != taking && !(drops && it == dropping)) {
                displacing.push(rule);
            }
        }
        handling
    }

    fn note_move(&mut self, place: Place, introduces: bool) {
        self.introduced |= introduces && place != Place::Nowhere;
        self.given |= place == Place::Inventory;
        self.brought |= place != Place::Nowhere;
        self.removed |= place == Place::Nowhere;
        self.contained |= place.container().is_some();
    }
}
