//! Any play, by lemma: if careful play is safe and every careless move can be undone, any play is safe.
//!
//! From any state the player retraces their steps, picking up, unlocking, opening, switching on and pulling levers back
//! as they go. They end as well off as a careful player who made the same other moves, and who can win. This module checks
//! that nothing in the pack can get in the way of that. It says what does, if something might.

mod crossings;
mod flips;
mod ways_back;

use rustc_hash::FxHashSet;

use super::lower::{Model, ROOM, RelaxedModel, Write};
use crate::engine::State;
use crate::model::{self, ActionId, Atom, Carry, Id, ItemId, Place, Table, Thing, Var, World, conjuncts, writes};
use crate::play::Grounding;
use crate::prove::budget::{Meter, Search};
use crate::prove::game::Game;
use crate::prove::logic::{Formula, Node};
use crate::prove::task::{FAILED, Op, Play, Task, Trigger};
use crate::rules::library::{CLOSE, DROP, OPEN, PUT, SWITCH_OFF, TAKE};
use crate::rules::{Call, Site};

/// What keeps the lemma from applying.
#[derive(Clone)]
pub struct Obstacle {
    pub site: Site,
    /// What the site does, as the rest of a sentence.
    pub deed: &'static str,
}

type Check<T = ()> = Result<T, Obstacle>;

/// `model`, of careful play, must have been shown safe, even past a win that the player puts off.
pub fn obstacle(game: &Game<'_>, task: &Task<'_>, model: &Model, meter: &Meter<'_>) -> Search<Option<Obstacle>> {
    let lemma = Lemma::new(task, &game.grounding, model, &game.start);
    let (lagging, legs) = match lemma.check_things().and_then(|()| Ok((lemma.check_triggers()?, lemma.legs()?))) {
        Ok(found) => found,
        Err(obstacle) => return Ok(Some(obstacle)),
    };
    match lemma.crossings(&legs, meter)? {
        Ok(crossings) => {
            let mut relaxed = RelaxedModel::new(model, Play::Careful);
            Ok(lemma.check_crossings(&crossings, &lagging, &mut relaxed, meter)?.err())
        }
        Err(obstacle) => Ok(Some(obstacle)),
    }
}

struct Lemma<'a> {
    world: &'a World,
    task: &'a Task<'a>,
    grounding: &'a Grounding<'a>,
    /// Of careful play.
    model: &'a Model,
    start: &'a State,
    /// The items that something besides `take`, `drop` and `put` asks about.
    is_read: Table<ItemId, bool>,
    /// The items that an effect can send anywhere but to the player's hands or feet.
    is_sent_away: Table<ItemId, bool>,
    /// A variable and true, if anything can raise it; a variable and false, if anything can lower it.
    changes: FxHashSet<(Var, bool)>,
}

impl<'a> Lemma<'a> {
    fn new(task: &'a Task<'a>, grounding: &'a Grounding<'a>, model: &'a Model, start: &'a State) -> Self {
        let world = task.world;
        let (mut is_read, mut is_sent_away) = (world.items.map(|_| false), world.items.map(|_| false));
        let mut locks = world.items.map(|_| Vec::new());
        world.things().for_each(|thing| world.key_of(thing).into_iter().for_each(|key| locks[key].push(thing)));
        let mut changes = FxHashSet::default();
        let is_handling = |call: Option<Call>| call.is_some_and(|call| [&TAKE, &DROP, &PUT].contains(&call.verb));
        let branches =
            task.branches.iter().map(|it| (it.choice, &it.body, it.action.is_none() && is_handling(it.builtin)));
        for (when, body, is_handling) in branches.chain(task.triggers.iter().map(|it| (it.when, &it.body, false))) {
            for (fact, _) in Op::read(body).into_iter().copied().chain([when]).flat_map(|it| task.logic.literals(it)) {
                fact.item().filter(|_| !is_handling).into_iter().for_each(|item| is_read[item] = true);
            }
            // A key that is spent on opening its only lock is not needed again, unless it is read.
            let opens = |lock: &Thing| body.iter().any(|op| matches!(*op, Op::Set(Var::Locked(it), 0) if it == *lock));
            Op::walk(body, &mut |op| match *op {
                Op::Set(Var::Place(item), code) if !is_handling && code != Place::Inventory.code() => {
                    let is_spent = code == Place::Nowhere.code() && matches!(&locks[item][..], [only] if opens(only));
                    is_sent_away[item] |= !is_spent || world.items[item].container.is_some();
                    changes.insert((Var::Place(item), false));
                }
                Op::Consume(ref items) => items.iter().for_each(|&(_, item)| is_sent_away[item] = true),
                Op::Set(var @ Var::Counter(_), _) => changes.extend([(var, true), (var, false)]),
                Op::Set(Var::Place(_), _) => {}
                Op::Set(var, value) | Op::Add(var, value) => _ = changes.insert((var, value > 0)),
                _ => {}
            });
        }
        changes.extend(task.triggers.iter().filter_map(|trigger| Some((trigger.once?, true))));
        for item in world.items.ids() {
            is_read[item] |= !locks[item].is_empty() || world.items[item].container.is_some();
        }
        Self { world, task, grounding, model, start, is_read, is_sent_away, changes }
    }

    /// Whatever can be dropped, shut, locked or switched off can be taken, opened or switched on where that happened.
    fn check_things(&self) -> Check {
        let world = self.world;
        require(world.known_dead_ends.is_empty(), Site::Aside, "in `known_dead_ends` may depend on where things are")?;
        for (id, item) in world.items.iter() {
            let (thing, site) = (Thing::Item(id), Site::Take(id));
            require(!item.portable || world.carry == Carry::default(), site, "may be too much to carry")?;
            require(!item.wearable && !item.enterable, site, "can be worn or entered")?;
            require(item.container.as_ref().is_none_or(|it| it.capacity.is_none()), site, "can be full")?;
            let can_be_let_go = self.task.changes.is_droppable(id) || self.task.changes.items[id].left;
            let can_be_had_again = || !can_be_let_go || (item.portable && self.can_undo(DROP.on(thing)));
            require(!self.is_read[id] || can_be_had_again(), site, "cannot always be picked up again")?;
            let is_lost = self.is_sent_away[id] || self.task.changes.sets(Var::Locked(thing), true);
            require(item.container.is_none() || !is_lost, site, "can be moved or locked with things inside it")?;
            if item.switchable && self.task.careless.rules_out(SWITCH_OFF.on(thing), world.start) {
                let comes_on = self.is_kept(id) && can_be_had_again() && self.can_undo(SWITCH_OFF.on(thing));
                let is_read = || self.atoms_read().any(|atom| atom == Atom::bit(Var::Switch(id)));
                require(comes_on || !is_read(), site, "cannot always be switched on again")?;
            }
            require(!item.light || self.is_harmless_light(id), site, "is a light that can be left behind or go out")?;
        }
        for thing in world.things().filter(|&thing| world.latch(thing).is_some()) {
            let site = Site::Thing(thing);
            require(self.can_undo(CLOSE.on(thing)), site, "cannot always be opened again")?;
            let keeps_key = world.key_of(thing).is_none_or(|key| !self.is_sent_away[key]);
            require(keeps_key, site, "can be locked, and its key lost")?;
        }
        let hiding = world.exits().find(|(_, exit)| exit.hidden && exit.door.is_some());
        hiding.map_or(Ok(()), |(room, exit)| require(false, Site::Exit(room, exit.way()), "can hide its door"))
    }

    /// Retracing sets off nothing that moves the player or loses the game, and what a careful player would have set off
    /// sooner still happens later. Returns the items that those late ones read.
    fn check_triggers(&self) -> Check<Vec<ItemId>> {
        let kept = || self.task.triggers.iter().enumerate().filter(|&(index, _)| self.model.keeps_trigger[index]);
        let on_the_way = self.task.branches.iter().filter(|branch| branch.builtin.is_some()).map(|branch| &branch.body);
        let mut written: FxHashSet<Var> =
            on_the_way.chain(kept().map(|it| &it.1.body)).flat_map(|it| Op::written(it)).collect();
        written.extend(kept().filter(|(_, it)| !loses(it)).filter_map(|(_, trigger)| trigger.once));
        for (_, trigger) in kept() {
            require(!Op::written(&trigger.body).contains(&Var::Room), trigger.site, "moves the player")?;
            require(!loses(trigger) || self.cannot_be_set_off(trigger, &written), trigger.site, "can lose the game")?;
        }
        let (mut late, mut items) = (FxHashSet::default(), Vec::new());
        let mut waiting: Vec<_> = kept().filter(|(_, trigger)| !loses(trigger)).collect();
        loop {
            let reads_late =
                |it: &Trigger| self.task.logic.literals(it.when).iter().any(|it| self.may_lag(it.0, &late));
            let Some(position) = waiting.iter().position(|(_, trigger)| reads_late(trigger)) else { return Ok(items) };
            let (index, trigger) = waiting.swap_remove(position);
            let catches_up = self.model.is_lasting[index] && !Op::any(&trigger.body, |op| matches!(op, Op::End(_)));
            require(catches_up, trigger.site, "can be missed by a player who has put something down")?;
            late.extend(Op::written(&trigger.body).into_iter().chain(trigger.once));
            items.extend(self.task.logic.literals(trigger.when).into_iter().filter_map(|(fact, _)| fact.item()));
        }
    }

    /// Whether `fact` can differ between a player and the careful one who simulates them.
    fn may_lag(&self, fact: Atom, late: &FxHashSet<Var>) -> bool {
        let careless = &self.task.careless;
        match fact {
            Atom::Has(item) | Atom::AtHand(item) | Atom::Present(Thing::Item(item)) => careless.loose[item],
            Atom::Is(Var::Locked(thing), _) if self.world.key_of(thing).is_none() => false,
            Atom::Is(var @ (Var::Open(_) | Var::Locked(_) | Var::Switch(_)), _) => careless.latches.contains(&var),
            Atom::Is(var, _) | Atom::AtLeast(var, _) => late.contains(&var),
            Atom::Lit(_) | Atom::Inside(..) | Atom::Present(Thing::Door(_)) => true,
            Atom::Beside(_) | Atom::InRoom(..) | Atom::Compound(_) => true,
        }
    }

    fn cannot_be_set_off(&self, trigger: &Trigger, written: &FxHashSet<Var>) -> bool {
        let logic = &self.task.logic;
        let is_deadly_room = |&part: &Formula| match *logic.node(part) {
            Node::Atom(Atom::Is(Var::Room, room)) => !part.is_negated() && !self.is_reached(room as usize),
            _ => false,
        };
        let is_still = |&(fact, positive): &(Atom, bool)| match fact {
            Atom::Is(var @ (Var::Flag(_) | Var::QuestDone(_) | Var::QuestStarted(_)), _) | Atom::AtLeast(var, _) => {
                !written.contains(&var) || !self.changes.contains(&(var, positive))
            }
            _ => false,
        };
        logic.conjuncts(&trigger.when).iter().any(is_deadly_room) || logic.literals(trigger.when).iter().all(is_still)
    }

    /// Whether some spelling of the verb that undoes `call` is never refused or replaced by an action.
    fn can_undo(&self, call: Call) -> bool {
        let Some((verb, thing)) = call.verb.undone_by.zip(call.things().next()) else { return false };
        let lets_it_through = |&id: &ActionId| {
            let action = &self.world.actions[id];
            let counts = |write: &_| matches!(write, model::Write::Set(Var::Flag(_), _) | model::Write::Add(..));
            // A lock without a key is never the player's doing.
            let is_for_locks = verb == &OPEN
                && self.world.key_of(thing).is_none()
                && conjuncts(&action.requires).contains(&(Atom::bit(Var::Locked(thing)), true));
            action.fail_text.is_none()
                && (is_for_locks || (action.continues && writes(&action.effects).iter().all(counts)))
        };
        self.grounding
            .ways_to(verb.on(thing))
            .any(|made| made.things.len() == 1 && made.actions.iter().all(lets_it_through))
    }

    /// Whether a player can stand in `room` and live.
    fn is_reached(&self, room: usize) -> bool {
        room == self.start.room().index()
            || self.model.writes[ROOM].binary_search(&Write::Set(ROOM, room as i32)).is_ok()
    }

    /// The atoms of every branch's choice, every trigger's condition and every room's darkness.
    fn atoms_read(&self) -> impl Iterator<Item = Atom> {
        let whens = self.task.branches.iter().map(|it| it.choice).chain(self.task.triggers.iter().map(|it| it.when));
        whens.chain(self.task.darkness.values().copied()).flat_map(|it| self.task.logic.literals(it)).map(|it| it.0)
    }

    /// Whether it can only ever light a dark room from the player's hands, and then for good.
    fn is_harmless_light(&self, id: ItemId) -> bool {
        let (world, item) = (self.world, &self.world.items[id]);
        let stays_put = self.is_kept(id) && !self.task.changes.items[id].left;
        let starts_in_light = match item.start {
            Place::Room(room) => world.rooms[room].dark.is_none(),
            place => !matches!(place, Place::Container(_)),
        };
        world.rooms.values().all(|room| room.dark.is_none())
            || (stays_put
                && starts_in_light
                && (!self.task.changes.is_holdable(id) || (!item.droppable && !item.switchable)))
    }
}

fn loses(trigger: &Trigger) -> bool {
    Op::any(&trigger.body, |op| matches!(op, Op::End(FAILED)))
}

fn require(holds: bool, site: Site, deed: &'static str) -> Check {
    if holds { Ok(()) } else { Err(Obstacle { site, deed }) }
}
