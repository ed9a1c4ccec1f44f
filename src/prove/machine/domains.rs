//! The values that each variable of a task may take. A variable with only one is a constant.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::engine::State;
use crate::model::{Atom, Id, ItemId, Place, RoomId, Table, Thing, Var, World, Write};
use crate::prove::logic::{Formula, Node};
use crate::prove::task::{FAILED, Op, PLAYING, SUCCEEDED, Task, excused, value_of};

#[derive(Clone, Default)]
pub struct Domains {
    /// Sorted. A counter may also take anything between its first and its last.
    codes: FxHashMap<Var, Vec<i32>>,
    /// The items that can be left in any room.
    pub roaming: Table<ItemId, bool>,
    /// For a counter that never falls, the value past which no rule can tell the difference.
    ceilings: FxHashMap<Var, i32>,
}

impl Domains {
    /// The values in `states`, and all that the task writes.
    pub fn new(task: &Task<'_>, states: &[&State]) -> Self {
        let world = task.world;
        let always_open = world.items.iter().filter(|(_, item)| item.container.is_some());
        let vars = world.vars().chain([excused(world)]).chain(always_open.map(|(id, _)| Var::Open(Thing::Item(id))));
        let starts = |var| (var, Vec::from_iter(states.iter().map(|state| value_of(world, state, var))));
        let mut codes: FxHashMap<_, _> = vars.map(starts).collect();
        let (mut roaming, mut falling) = (world.items.map(|_| false), FxHashSet::default());
        let mut add = |var, code| codes.entry(var).or_default().push(code);
        // There is a `drop` even for what can never be picked up.
        let is_held =
            |item| task.changes.is_holdable(item) || states.iter().any(|it| it.place(item) == Place::Inventory);
        let is_impossible = |&part: &Formula| match *task.logic.node(part) {
            Node::Atom(Atom::Is(Var::Place(item), code)) => {
                !part.is_negated() && code == Place::Inventory.code() && !is_held(item)
            }
            _ => false,
        };
        let possible =
            task.branches.iter().filter(|branch| !task.logic.conjuncts(&branch.allowed).iter().any(is_impossible));
        let bodies = possible.map(|branch| (&branch.body, branch.room));
        for (body, room) in bodies.chain(task.triggers.iter().map(|trigger| (&trigger.body, None))) {
            let mut rooms: Option<Vec<RoomId>> = room.map(|room| vec![room]);
            for write in Op::writes(body) {
                match (write, &mut rooms) {
                    (Write::Set(var, code), _) => add(var, code),
                    (Write::Add(var, amount), _) if amount > 0 => add(var, *world.range(var).end()),
                    (Write::Add(var, _), _) => {
                        falling.insert(var);
                        add(var, *world.range(var).start());
                    }
                    (Write::Enter(room, _), rooms) => {
                        add(Var::Room, room.code());
                        rooms.iter_mut().for_each(|rooms| rooms.push(room));
                    }
                    (Write::Move(item, place), _) => add(Var::Place(item), place.code()),
                    (Write::Leave(item), Some(rooms)) => {
                        rooms.iter().for_each(|&room| add(Var::Place(item), Place::Room(room).code()));
                    }
                    (Write::Leave(item), None) => roaming[item] = true,
                    (Write::Sweep(_) | Write::End(_), _) => {}
                }
            }
        }
        task.triggers.iter().filter_map(|trigger| trigger.once).for_each(|once| add(once, 1));
        [PLAYING, SUCCEEDED, FAILED].into_iter().for_each(|status| add(Var::Ending, status));
        for list in codes.values_mut() {
            list.sort_unstable();
            list.dedup();
        }
        let mut ceilings = FxHashMap::<Var, i32>::default();
        for node in task.logic.nodes() {
            if let Node::Atom(Atom::AtLeast(var, bound)) = *node
                && !falling.contains(&var)
            {
                ceilings.entry(var).and_modify(|it| *it = bound.max(*it)).or_insert(bound);
            }
        }
        Self { codes, roaming, ceilings }
    }

    pub fn of(&self, var: Var) -> &[i32] {
        self.codes.get(&var).map_or(&[0, 1], Vec::as_slice)
    }

    pub fn roams(&self, var: Var) -> bool {
        matches!(var, Var::Place(item) if self.roaming[item])
    }

    /// The least and the most that the machine tells apart.
    pub fn range(&self, var: Var) -> (i32, i32) {
        let codes = self.of(var);
        let (least, most) = (codes[0], codes[codes.len() - 1]);
        (least, self.ceilings.get(&var).map_or(most, |&ceiling| ceiling.clamp(least, most)))
    }

    pub fn allows(&self, var: Var, code: i32) -> bool {
        match (var, self.of(var)) {
            (Var::Counter(_), codes) => (codes[0]..=codes[codes.len() - 1]).contains(&code),
            (_, codes) => {
                codes.binary_search(&code).is_ok() || (self.roams(var) && Place::from_code(code).room().is_some())
            }
        }
    }

    pub fn cover(&self, world: &World, state: &State) -> bool {
        self.codes.keys().all(|&var| self.allows(var, value_of(world, state, var)))
    }

    pub fn containers_of(&self, item: ItemId) -> impl Iterator<Item = ItemId> {
        self.of(Var::Place(item)).iter().filter_map(|&code| Place::from_code(code).container())
    }
}
