//! The values that each variable may take. A variable with only one is a constant.

use rustc_hash::FxHashMap;

use crate::engine::State;
use crate::model::{Id, Place, Thing, Var, World, Write};
use crate::prove::task::{Op, Task, excused, value_of};

/// Each list is sorted. A counter may also take anything between its first and its last.
#[derive(Clone, Default)]
pub struct Values(FxHashMap<Var, Vec<i32>>);

impl Values {
    /// The values in `state`, and all that the kept branches and the triggers write.
    pub(super) fn written(task: &Task<'_>, is_kept: &[bool], state: &State) -> Self {
        let world = task.world;
        let always_open = world.items.iter().filter(|(_, item)| item.container.is_some());
        let vars = world.vars().chain([excused(world)]).chain(always_open.map(|(id, _)| Var::Open(Thing::Item(id))));
        let mut values = Self(vars.map(|var| (var, vec![value_of(world, state, var)])).collect());
        let mut left_anywhere = world.items.map(|_| false);
        let branches = task.branches.iter().zip(is_kept).filter(|(_, kept)| **kept).map(|(it, _)| (&it.body, it.room));
        for (body, room) in branches.chain(task.triggers.iter().map(|trigger| (&trigger.body, None))) {
            let mut rooms = room.map(|room| vec![room]);
            for write in Op::writes(body) {
                match (write, &mut rooms) {
                    (Write::Set(var, value), _) => values.add(var, value),
                    (Write::Add(var, amount), _) => values.add(var, limit(world, var, amount > 0)),
                    (Write::Enter(room, _), rooms) => {
                        values.add(Var::Room, room.code());
                        rooms.iter_mut().for_each(|rooms| rooms.push(room));
                    }
                    (Write::Move(item, place), _) => values.add(Var::Place(item), place.code()),
                    (Write::Leave(item), Some(rooms)) => {
                        rooms.iter().for_each(|&room| values.add(Var::Place(item), Place::Room(room).code()));
                    }
                    (Write::Leave(item), None) => left_anywhere[item] = true,
                    (Write::Sweep(_) | Write::End(_), _) => {}
                }
            }
        }
        for item in world.items.ids().filter(|&item| left_anywhere[item]) {
            world.rooms.ids().for_each(|room| values.add(Var::Place(item), Place::Room(room).code()));
        }
        task.triggers.iter().filter_map(|trigger| trigger.once).for_each(|once| values.add(once, 1));
        Self(values.0.into_iter().map(|(var, all)| (var, distinct(all))).collect())
    }

    /// Says whether that is a change.
    pub(super) fn replace(&mut self, var: Var, values: Vec<i32>) -> bool {
        let values = distinct(values);
        self.0.insert(var, values.clone()) != Some(values)
    }

    pub fn of(&self, var: Var) -> &[i32] {
        self.0.get(&var).map_or(&[0], Vec::as_slice)
    }

    pub fn bounds(&self, var: Var) -> (i32, i32) {
        let values = self.of(var);
        (values[0], values[values.len() - 1])
    }

    pub fn allows(&self, var: Var, value: i32) -> bool {
        match (var, self.bounds(var)) {
            (Var::Counter(_), (least, most)) => (least..=most).contains(&value),
            _ => self.of(var).binary_search(&value).is_ok(),
        }
    }

    fn add(&mut self, var: Var, value: i32) {
        self.0.entry(var).or_default().push(value);
    }
}

pub fn limit(world: &World, counter: Var, upward: bool) -> i32 {
    let range = world.range(counter);
    if upward { *range.end() } else { *range.start() }
}

/// Sorted, and each only once.
pub fn distinct<T: Ord>(all: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut list = Vec::from_iter(all);
    list.sort_unstable();
    list.dedup();
    list
}
