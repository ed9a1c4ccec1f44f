//! The routines that follow each move, in their order: people move, timers count, and points are awarded.

use ecow::eco_format;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::*;
use crate::sorting::Sorting;
use crate::source::Span;

/// `fresh` has the flag by which each timer knows that it was started in this move.
pub fn compile(world: &mut World, fresh: &Table<TimerId, FlagId>) {
    if world.format == Format::One {
        return;
    }
    let people = Vec::from_iter(world.items.ids().filter(|&item| world.items[item].person.is_some()));
    let out_of_rooms = places_out_of_rooms(world, &people);
    let is_about = |id: ItemId| {
        let places = [Place::Nowhere].into_iter().chain(out_of_rooms.get(&id).into_iter().flatten().copied());
        places.map(move |place| !Condition::from(Atom::lies(id, place)))
    };
    let mut routines: Vec<_> = people.iter().filter_map(|&id| following(world, id, is_about(id))).collect();
    bring_followers(world, &routines);
    routines.extend(people.iter().filter_map(|&id| patrolling(world, id, is_about(id))));
    forget_late_starts(world, fresh);

    let started: FxHashSet<_> = world.scripts().flat_map(|it| writes(it)).filter_map(|write| write.var()).collect();
    for (timer, &flag) in fresh.iter().filter(|&(_, &flag)| started.contains(&Var::Flag(flag))) {
        let span = world.counters[world.timers[timer].counter].span;
        let effects = vec![Effect { op: Op::set(Var::Flag(flag), false), span }];
        routines.push(Routine { duty: Duty::Upkeep, when: Vec::new(), effects, span });
    }
    routines.extend(world.routines.values().cloned());
    routines.order_by_key(|routine| match routine.duty {
        Duty::Follow(_) | Duty::Patrol(_) => 0,
        Duty::Count(_) | Duty::Expire(_) => 1,
        Duty::Upkeep => 2,
        Duty::Award(_) => 3,
    });
    world.routines = routines.into();
    let max = i32::try_from(world.max_score()).unwrap_or(i32::MAX);
    world.counters.push(counter("score:".into(), Measure::Score, 0, max, world.span));
}

/// Where, besides a room or nowhere, each person can be put.
fn places_out_of_rooms(world: &World, people: &[ItemId]) -> FxHashMap<ItemId, Vec<Place>> {
    let mut places: FxHashMap<_, Vec<_>> = people.iter().map(|&id| (id, vec![world.items[id].start])).collect();
    let produced = world.recipes.values().filter_map(|it| Some(Write::Move(it.produce?.value, Place::Inventory)));
    for write in world.scripts().take_while(|_| !people.is_empty()).flat_map(|it| writes(it)).chain(produced) {
        if let Write::Move(item, place) = write {
            places.get_mut(&item).into_iter().for_each(|places| places.push(place));
        }
    }
    let containers = || world.items.iter().filter(|(_, it)| it.container.is_some()).map(|(id, _)| Place::Container(id));
    for (&id, places) in places.iter_mut().filter(|(id, _)| world.items[**id].moves_by_itself()) {
        for sweep in world.sweeps.values().filter(|it| it.among.iter().any(|&it| world.selects(it, Thing::Item(id)))) {
            match sweep.what {
                Deed::Move(Spot::Place(place)) => places.push(place),
                Deed::Move(Spot::Bound(_)) => places.extend(containers()),
                _ => {}
            }
        }
        places.retain(|place| matches!(place, Place::Inventory | Place::Container(_)));
        places.sort_unstable();
        places.dedup();
    }
    places
}

fn following(world: &World, id: ItemId, is_about: impl Iterator<Item = Condition>) -> Option<Routine> {
    let (span, follows) = (world.items[id].span, world.items[id].person.as_ref()?.follows_when.as_ref()?);
    let when = follows.iter().cloned().chain(is_about.map(|it| it.written_at(span))).collect();
    Some(Routine { duty: Duty::Follow(id), when, effects: vec![Effect { op: Op::Leave(id), span }], span })
}

fn patrolling(world: &mut World, id: ItemId, is_about: impl Iterator<Item = Condition>) -> Option<Routine> {
    let (item, person) = (&world.items[id], world.items[id].person.as_ref()?);
    let span = person.route.first()?.span;
    let rooms: Vec<_> = person.route.iter().map(|room| room.value).collect();
    let is_free = person.follows_when.clone().map(|when| !Condition { test: Test::All(when), span });
    let when =
        person.route_while.iter().cloned().chain(is_free).chain(is_about.map(|it| it.written_at(span))).collect();
    // From elsewhere, the first step is to the first room.
    let start = rooms.iter().position(|&room| item.start == Place::Room(room)).unwrap_or(rooms.len() - 1);
    let step = counter(eco_format!("route:{}", item.id), Measure::Route, start as i32, rooms.len() as i32 - 1, span);
    let ops = next_step(id, Var::Counter(world.counters.push(step)), &rooms, 0..rooms.len());
    Some(Routine {
        duty: Duty::Patrol(id),
        when,
        effects: ops.into_iter().map(|op| Effect { op, span }).collect(),
        span,
    })
}

/// Moves a person on from whichever of `steps` they are at.
fn next_step(id: ItemId, step: Var, rooms: &[RoomId], steps: std::ops::Range<usize>) -> Vec<Op> {
    let middle = steps.start.midpoint(steps.end);
    if steps.len() == 1 {
        let next = steps.end % rooms.len();
        return vec![Op::Set(step, next as i32), Op::put(id, Place::Room(rooms[next]))];
    }
    let [later, earlier] = [middle..steps.end, steps.start..middle].map(|half| next_step(id, step, rooms, half));
    vec![Op::If(Atom::AtLeast(step, middle as i32).into(), later, earlier)]
}

/// The scripts that run after people have moved, with the timer whose expiry each is.
fn late_scripts(world: &mut World) -> impl Iterator<Item = (&mut Vec<Effect>, Option<TimerId>)> {
    let expiries = world.routines.values_mut().filter_map(|routine| match routine.duty {
        Duty::Expire(timer) => Some((&mut routine.effects, Some(timer))),
        _ => None,
    });
    let events = world.events.values_mut().map(|event| &mut event.effects);
    events.chain(world.quests.values_mut().map(|quest| &mut quest.effects)).map(|it| (it, None)).chain(expiries)
}

/// Followers arrive with a player who is moved after them.
fn bring_followers(world: &mut World, followers: &[Routine]) {
    for (effects, _) in late_scripts(world).take_while(|_| !followers.is_empty()) {
        if writes(effects).iter().any(|write| matches!(write, Write::Enter(..))) {
            effects.extend(followers.iter().map(|Routine { when, effects, span, .. }| {
                let when = Condition { test: Test::All(when.clone()), span: *span };
                Effect { op: Op::If(when, effects.iter().map(|it| it.op.clone()).collect(), Vec::new()), span: *span }
            }));
        }
    }
}

/// A timer that is started after it has had its turn to count need not skip one.
fn forget_late_starts(world: &mut World, fresh: &Table<TimerId, FlagId>) {
    let timers: FxHashMap<_, _> = fresh.iter().map(|(timer, &flag)| (Var::Flag(flag), timer)).collect();
    for (effects, expired) in late_scripts(world).take_while(|_| !timers.is_empty()) {
        let has_counted = |var| timers.get(&var).is_some_and(|&timer| expired.is_none_or(|expired| timer <= expired));
        effects.retain_mut(|effect| effect.op.strip(&has_counted));
    }
}

fn counter(id: crate::source::Str, measure: Measure, start: i32, max: i32, span: Span) -> Counter {
    Counter { id, measure, is_shown: false, start, min: 0, max, span }
}
