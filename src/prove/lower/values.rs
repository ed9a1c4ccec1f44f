//! The values that each variable may take. A variable with only one is a constant.

use rustc_hash::FxHashMap;

use crate::engine::State;
use crate::model::{Id, Place, RoomId, Thing, Var, World};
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
            Op::walk(body, &mut |op| match *op {
                Op::Set(var, value) => {
                    values.add(var, value);
                    rooms
                        .iter_mut()
                        .filter(|_| var == Var::Room)
                        .for_each(|it| it.push(RoomId::from_index(value as usize)));
                }
                Op::Add(var, amount) => values.add(var, limit(world, var, amount > 0)),
                Op::Leave(item) => match &rooms {
                    Some(rooms) => rooms.iter().for_each(|&it| values.add(Var::Place(item), Place::Room(it).code())),
                    None => left_anywhere[item] = true,
                },
                Op::Consume(ref items) => {
                    items.iter().for_each(|&(_, item)| values.add(Var::Place(item), Place::Nowhere.code()));
                }
                Op::If(..) | Op::End(_) => {}
            });
        }
        for item in world.items.ids().filter(|&item| left_anywhere[item]) {
            world.rooms.ids().for_each(|room| values.add(Var::Place(item), Place::Room(room).code()));
        }
        task.triggers.iter().filter_map(|trigger| trigger.once).for_each(|once| values.add(once, 1));
        values.0.values_mut().for_each(tidy);
        values
    }

    /// Says whether that is a change.
    pub(super) fn replace(&mut self, var: Var, mut values: Vec<i32>) -> bool {
        tidy(&mut values);
        self.0.insert(var, values.clone()) != Some(values)
    }

    pub(super) fn with(mut self, other: &Self) -> Self {
        for (var, values) in &mut self.0 {
            values.extend(other.of(*var));
            tidy(values);
        }
        self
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

    /// Whether a model that was lowered with these values also describes the games that follow `state`.
    pub fn cover(&self, world: &World, state: &State) -> bool {
        self.0.keys().all(|&var| self.allows(var, value_of(world, state, var)))
    }

    fn add(&mut self, var: Var, value: i32) {
        self.0.entry(var).or_default().push(value);
    }
}

pub fn limit(world: &World, counter: Var, upward: bool) -> i32 {
    let range = world.range(counter);
    if upward { *range.end() } else { *range.start() }
}

fn tidy(values: &mut Vec<i32>) {
    values.sort_unstable();
    values.dedup();
}
