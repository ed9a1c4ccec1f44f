//! What comes of a `goto` besides the move itself: seats are left, vehicles come along, and `on_enter` runs.

use petgraph::algo::toposort;
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashSet;

use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::source::Span;

/// How many operations all `goto`s together may come to. Each holds those of its room's `on_enter`.
const MOST_OPERATIONS: usize = 2_000_000;

type Compiled<T = ()> = Result<T, Box<Diagnostic>>;

pub fn compile(world: &mut World) -> Compiled {
    world.seats = seats(world);
    if world.seats.is_empty() && world.rooms.values().all(|room| room.on_enter.is_none()) {
        return Ok(());
    }
    let seating = |room| {
        let left = world.seats.iter().filter(|&&(seat, _)| !world.items[seat].goes_to(room));
        left.map(|&(seat, _)| Op::set(Var::Occupied(seat), false)).chain(world.driving(room)).collect()
    };
    let mut sequels = Sequels { ops: world.rooms.map(|_| Vec::new()), budget: MOST_OPERATIONS };
    for write in world.scripts().flat_map(|effects| writes(effects)) {
        if let Write::Enter(room, _) = write
            && sequels.ops[room].is_empty()
        {
            sequels.ops[room] = seating(room);
        }
    }
    for room in innermost_first(world)? {
        if let Some(on_enter) = &mut world.rooms[room].on_enter {
            sequels.add_to(&mut on_enter.effects)?;
            sequels.ops[room].extend(on_enter.effects.iter().map(|effect| effect.op.clone()));
        }
    }
    (world.rooms.values_mut().flat_map(|room| &mut room.exits).map(|exit| &mut exit.effects))
        .chain(world.actions.values_mut().map(|action| &mut action.effects))
        .chain(world.recipes.values_mut().map(|recipe| &mut recipe.effects))
        .chain(world.events.values_mut().map(|event| &mut event.effects))
        .chain(world.quests.values_mut().map(|quest| &mut quest.effects))
        .chain(world.routines.values_mut().map(|routine| &mut routine.effects))
        .try_for_each(|effects| sequels.add_to(effects))
}

fn seats(world: &World) -> Vec<(ItemId, Option<RoomId>)> {
    let mut seats: Vec<_> = world.items.iter().filter(|(_, item)| item.enterable).map(|(id, _)| (id, None)).collect();
    let moved = world.scripts().take_while(|_| !seats.is_empty()).flat_map(|effects| writes(effects));
    let moved: FxHashSet<_> = moved.filter_map(|write| write.var()).collect();
    let swept = world.sweeps.values().filter(|sweep| matches!(sweep.what, Deed::Move(_))).flat_map(|it| &it.among);
    let swept: FxHashSet<_> = swept.copied().collect();
    let produced: FxHashSet<_> = world.recipes.values().filter_map(|recipe| Some(recipe.produce?.value)).collect();
    for (id, home) in &mut seats {
        let (item, is_swept) = (&world.items[*id], swept.iter().any(|&it| world.selects(it, Thing::Item(*id))));
        let moves =
            item.portable || item.vehicle.is_some() || moved.contains(&Var::Place(*id)) || produced.contains(id);
        *home = item.start.room().filter(|_| !moves && !is_swept);
    }
    seats
}

/// The rooms, each after those to which its `on_enter` can send the player.
fn innermost_first(world: &World) -> Compiled<Vec<RoomId>> {
    let mut sent_from = DiGraph::<(), ()>::new();
    world.rooms.ids().for_each(|_| _ = sent_from.add_node(()));
    for (id, room) in world.rooms.iter() {
        for write in room.on_enter.iter().flat_map(|on_enter| writes(&on_enter.effects)) {
            if let Write::Enter(to, _) = write {
                sent_from.add_edge(NodeIndex::new(to.index()), NodeIndex::new(id.index()), ());
            }
        }
    }
    let order = toposort(&sent_from, None).map_err(|cycle| {
        let room = &world.rooms[RoomId::from_index(cycle.node_id().index())];
        let message = format!("the `on_enter` of `{}` can send the player back to it, without end", room.id);
        let help = "break the circle by moving one `goto` to an event, or to the `effects` of an exit";
        Diagnostic::error("endless-goto", room.span, message).help(help)
    })?;
    Ok(order.into_iter().map(|node| RoomId::from_index(node.index())).collect())
}

struct Sequels {
    /// What follows a `goto` to each room.
    ops: Table<RoomId, Vec<Op>>,
    budget: usize,
}

impl Sequels {
    fn add_to(&mut self, effects: &mut Vec<Effect>) -> Compiled {
        for Effect { op, span } in std::mem::take(effects) {
            effects.extend(self.with_sequels(vec![op], span)?.into_iter().map(|op| Effect { op, span }));
        }
        Ok(())
    }

    fn with_sequels(&mut self, ops: Vec<Op>, span: Span) -> Compiled<Vec<Op>> {
        let mut longer = Vec::with_capacity(ops.len());
        for op in ops {
            match op {
                Op::If(when, then, otherwise) => {
                    longer.push(Op::If(when, self.with_sequels(then, span)?, self.with_sequels(otherwise, span)?));
                }
                // Only a `goto` marks a room as visited.
                Op::Set(Var::Visited(room), _) => {
                    self.spend(size(&self.ops[room], 0), span)?;
                    longer.extend([op].into_iter().chain(self.ops[room].iter().cloned()));
                }
                _ => longer.push(op),
            }
        }
        Ok(longer)
    }

    fn spend(&mut self, operations: usize, span: Span) -> Compiled {
        self.budget = self.budget.checked_sub(operations).ok_or_else(|| {
            let message = "this `goto` sets off too many effects, by way of `on_enter`";
            Diagnostic::error("limit-exceeded", span, message).help("move some of them to events")
        })?;
        Ok(())
    }
}

/// Deeper operations count for more, so that the limit bounds how deep they nest too.
fn size(ops: &[Op], depth: usize) -> usize {
    let inner = |op: &Op| if let Op::If(_, a, b) = op { size(a, depth + 1) + size(b, depth + 1) } else { 0 };
    ops.iter().map(|op| 1 + depth + inner(op)).sum()
}
