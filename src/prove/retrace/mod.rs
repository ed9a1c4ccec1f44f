//! Any play, by lemma: if careful play is safe and every careless move can be undone, any play is safe.
//!
//! From any state the player retraces their steps, picking up, unlocking, opening, switching on and pulling levers back
//! as they go. They end as well off as a careful player who made the same other moves, and who can win. This module checks
//! that nothing in the pack can get in the way of that. It says what does, if something might.

mod crossings;
mod flips;
mod ways_back;

use rustc_hash::FxHashSet;

use super::budget::{Meter, Search};
use super::logic::{Formula, Node};
use super::lower::{Model, ROOM, Write};
use super::pursuit::Pursuit;
use super::rules::{FAILED, Fact, Op, Phase, Rules, Watcher, holdable, place_code};
use crate::engine::{Builtin, Var};
use crate::model::{Change, Id, ItemId, Place, RoomId, Table, Test, Thing, World};
use crate::play::Repertoire;
use crate::reach::Site;

/// What keeps the lemma from applying.
pub struct Obstacle {
    pub site: Site,
    /// What the site does, as the rest of a sentence.
    pub deed: &'static str,
}

type Check<T = ()> = Result<T, Obstacle>;

/// `pursuit` must have shown careful play safe, even past a win that the player puts off.
pub fn obstacle(pursuit: &Pursuit<'_>, meter: &Meter<'_>) -> Search<Option<Obstacle>> {
    let planner = &mut *pursuit.narrow.borrow_mut();
    let lemma = Lemma::new(&pursuit.rules, &pursuit.game.repertoire, &planner.model, pursuit.game.start.room());
    let lagging = match lemma.check_things().and_then(|()| lemma.check_watchers()) {
        Ok(lagging) => lagging,
        Err(obstacle) => return Ok(Some(obstacle)),
    };
    let start = &pursuit.game.start;
    match lemma.crossings(start, meter)? {
        Ok(crossings) => Ok(lemma.check_crossings(&crossings, &lagging, &mut planner.future, start, meter)?.err()),
        Err(obstacle) => Ok(Some(obstacle)),
    }
}

struct Lemma<'a> {
    world: &'a World,
    rules: &'a Rules<'a>,
    repertoire: &'a Repertoire<'a>,
    /// Of careful play.
    model: &'a Model,
    first_room: RoomId,
    is_holdable: Table<ItemId, bool>,
    /// The items that something besides `take`, `drop` and `put` asks about.
    is_read: Table<ItemId, bool>,
    /// The items that an effect can send anywhere but to the player's hands or feet.
    is_sent_away: Table<ItemId, bool>,
    /// The items that an effect can leave at the player's feet.
    is_left: Table<ItemId, bool>,
    /// A variable and true, if anything can raise it; a variable and false, if anything can lower it.
    changes: FxHashSet<(Var, bool)>,
    locked_by_effect: FxHashSet<Thing>,
}

impl<'a> Lemma<'a> {
    fn new(rules: &'a Rules<'a>, repertoire: &'a Repertoire<'a>, model: &'a Model, first_room: RoomId) -> Self {
        let world = rules.world;
        let none = world.items.map(|_| false);
        let (mut is_holdable, mut is_read, mut is_sent_away, mut is_left) =
            (none.clone(), none.clone(), none.clone(), none);
        holdable(world).for_each(|item| is_holdable[item] = true);
        let mut locks = world.items.map(|_| Vec::new());
        world.things().for_each(|thing| world.key_of(thing).into_iter().for_each(|key| locks[key].push(thing)));
        let (mut changes, mut locked_by_effect) = (FxHashSet::default(), FxHashSet::default());
        for change in super::rules::changes(world) {
            match change {
                Change::Lock(thing) => _ = locked_by_effect.insert(thing),
                Change::Drop(item) => is_left[item] = true,
                _ => {}
            }
        }
        let is_handling = |builtin| matches!(builtin, Some(Builtin::Take(_) | Builtin::Drop(_) | Builtin::Put(..)));
        let branches =
            rules.branches.iter().map(|it| (it.choice, &it.body, it.action.is_none() && is_handling(it.builtin)));
        for (when, body, is_handling) in branches.chain(rules.watchers.iter().map(|it| (it.when, &it.body, false))) {
            for (fact, _) in Op::read(body).into_iter().chain([when]).flat_map(|it| rules.logic.literals(it)) {
                fact.item().filter(|_| !is_handling).into_iter().for_each(|item| is_read[item] = true);
            }
            // A key that is spent on opening its only lock is not needed again, unless it is read.
            let opens = |lock: &Thing| body.iter().any(|op| matches!(*op, Op::Set(Var::Locked(it), 0) if it == *lock));
            Op::walk(body, &mut |op| match *op {
                Op::Set(Var::Place(item), code) if !is_handling && code != place_code(Place::Inventory) => {
                    let is_spent =
                        code == place_code(Place::Nowhere) && matches!(&locks[item][..], [only] if opens(only));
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
        changes.extend(rules.watchers.iter().filter_map(|watcher| Some((watcher.latch?, true))));
        for item in world.items.ids() {
            is_read[item] |= !locks[item].is_empty() || world.items[item].container.is_some();
        }
        Self {
            world,
            rules,
            repertoire,
            model,
            first_room,
            is_holdable,
            is_read,
            is_sent_away,
            is_left,
            changes,
            locked_by_effect,
        }
    }

    /// Whatever can be dropped, shut, locked or switched off can be taken, opened or switched on where that happened.
    fn check_things(&self) -> Check {
        let world = self.world;
        require(world.known_dead_ends.is_empty(), Site::Aside, "in `known_dead_ends` may depend on where things are")?;
        for (id, item) in world.items.iter() {
            let (thing, site) = (Thing::Item(id), Site::Take(id));
            let can_be_let_go = (self.is_holdable[id] && item.droppable) || self.is_left[id];
            let can_be_retaken = || item.portable && self.always_works(Builtin::Take(thing));
            require(!self.is_read[id] || !can_be_let_go || can_be_retaken(), site, "cannot always be picked up again")?;
            let is_lost = self.is_sent_away[id] || self.locked_by_effect.contains(&thing);
            require(item.container.is_none() || !is_lost, site, "can be moved or locked with things inside it")?;
            if item.switchable && self.rules.careless.rules_out(Builtin::Switch(thing, false), world.start) {
                let stays = !self.is_sent_away[id] && !self.changes.contains(&(Var::Place(id), false));
                let comes_on =
                    stays && (!can_be_let_go || can_be_retaken()) && self.always_works(Builtin::Switch(thing, true));
                require(comes_on || !self.is_switch_read(id), site, "cannot always be switched on again")?;
            }
            require(!item.light || self.is_harmless_light(id), site, "is a light that can be left behind or go out")?;
        }
        for thing in world.things().filter(|&thing| world.latch(thing).is_some()) {
            let site = Site::Lock(thing);
            require(self.always_works(Builtin::Open(thing)), site, "cannot always be opened again")?;
            require(
                world.key_of(thing).is_none_or(|key| !self.is_sent_away[key]),
                site,
                "can be locked, and its key lost",
            )?;
        }
        let mut exits = world.rooms.iter().flat_map(|(id, room)| room.exits.iter().map(move |exit| (id, exit)));
        let hiding = exits.find(|(_, exit)| exit.hidden && exit.door.is_some());
        hiding.map_or(Ok(()), |(room, exit)| require(false, Site::Exit(room, exit.direction), "can hide its door"))
    }

    /// Retracing sets off nothing that moves the player or loses the game, and what a careful player would have set off
    /// sooner still happens later. Returns the items that those late ones read.
    fn check_watchers(&self) -> Check<Vec<ItemId>> {
        let kept = || self.rules.watchers.iter().enumerate().filter(|&(index, _)| self.model.keeps_watcher[index]);
        let on_the_way =
            self.rules.branches.iter().filter(|branch| branch.builtin.is_some()).map(|branch| &branch.body);
        let mut stirred: FxHashSet<Var> =
            on_the_way.chain(kept().map(|it| &it.1.body)).flat_map(|it| Op::written(it)).collect();
        stirred.extend(kept().filter(|(_, it)| !loses(it)).filter_map(|(_, watcher)| watcher.latch));
        for (_, watcher) in kept() {
            require(watcher.phase != Phase::EveryMove, watcher.site, "runs on every move")?;
            require(!Op::written(&watcher.body).contains(&Var::Room), watcher.site, "moves the player")?;
            require(!loses(watcher) || self.cannot_be_set_off(watcher, &stirred), watcher.site, "can lose the game")?;
        }
        let (mut late, mut items) = (FxHashSet::default(), Vec::new());
        let mut waiting: Vec<_> = kept().filter(|(_, watcher)| !loses(watcher)).collect();
        loop {
            let reads_late =
                |it: &Watcher| self.rules.logic.literals(it.when).iter().any(|it| self.may_lag(it.0, &late));
            let Some(position) = waiting.iter().position(|(_, watcher)| reads_late(watcher)) else { return Ok(items) };
            let (index, watcher) = waiting.swap_remove(position);
            let catches_up = self.model.is_lasting[index] && !Op::any(&watcher.body, |op| matches!(op, Op::End(_)));
            require(catches_up, watcher.site, "can be missed by a player who has put something down")?;
            late.extend(Op::written(&watcher.body).into_iter().chain(watcher.latch));
            items.extend(self.rules.logic.literals(watcher.when).into_iter().filter_map(|(fact, _)| fact.item()));
        }
    }

    /// Whether `fact` can differ between a player and their careful shadow.
    fn may_lag(&self, fact: Fact, late: &FxHashSet<Var>) -> bool {
        let is_careless = |builtin| self.rules.careless.rules_out(builtin, self.world.start);
        match fact {
            Fact::Has(item) | Fact::AtHand(item) | Fact::Here(item) => self.rules.careless.is_loose(item),
            Fact::Is(Var::Open(thing), _) => is_careless(Builtin::Close(thing)),
            Fact::Is(Var::Locked(thing), _) => {
                self.world.key_of(thing).is_some() && is_careless(Builtin::Lock(thing, None))
            }
            Fact::Is(Var::Switch(item), _) => is_careless(Builtin::Switch(Thing::Item(item), false)),
            Fact::Is(var, _) | Fact::AtLeast(var, _) => late.contains(&var),
            Fact::Lit(_) | Fact::Inside(..) => true,
        }
    }

    fn cannot_be_set_off(&self, watcher: &Watcher, stirred: &FxHashSet<Var>) -> bool {
        let logic = &self.rules.logic;
        let is_deadly_room = |&part: &Formula| match *logic.node(part) {
            Node::Atom(Fact::Is(Var::Room, room)) => !part.is_negated() && !self.is_reached(room as usize),
            _ => false,
        };
        let is_still = |&(fact, positive): &(Fact, bool)| match fact {
            Fact::Is(var @ (Var::Flag(_) | Var::QuestDone(_) | Var::QuestStarted(_)), _) | Fact::AtLeast(var, _) => {
                !stirred.contains(&var) || !self.changes.contains(&(var, positive))
            }
            _ => false,
        };
        logic.conjuncts(&watcher.when).iter().any(is_deadly_room) || logic.literals(watcher.when).iter().all(is_still)
    }

    /// Whether some spelling of `builtin` is never refused or replaced by an action.
    fn always_works(&self, builtin: Builtin) -> bool {
        let lets_it_through = |&id: &_| {
            let action: &crate::model::Action = &self.world.actions[id];
            let only_counts =
                action.effects.iter().all(|it| matches!(it.change, Change::Flag(..) | Change::AddToCounter(..)));
            // A lock without a key is never the player's doing.
            let is_for_locks = action.requires.iter().any(|it| match (&it.test, builtin) {
                (&Test::Locked(locked), Builtin::Open(thing)) => locked == thing && self.world.key_of(thing).is_none(),
                _ => false,
            });
            action.fail_text.is_none() && (is_for_locks || (action.continues && only_counts))
        };
        builtin.things().flat_map(|thing| self.repertoire.on_thing(thing)).any(|offer| {
            let command = &offer.command;
            command.builtin == Some(builtin)
                && command.things.len() == 1
                && offer.rivals.is_empty()
                && command.actions.iter().all(lets_it_through)
        })
    }

    /// Whether a player can stand in `room` and live.
    fn is_reached(&self, room: usize) -> bool {
        room == self.first_room.index() || self.model.writes[ROOM].binary_search(&Write::Set(ROOM, room as i32)).is_ok()
    }

    fn is_switch_read(&self, item: ItemId) -> bool {
        let whens = self.rules.branches.iter().map(|it| it.choice).chain(self.rules.watchers.iter().map(|it| it.when));
        let mut facts = whens.chain(self.rules.darkness.values().copied()).flat_map(|it| self.rules.logic.literals(it));
        facts.any(|(fact, _)| fact == Fact::Is(Var::Switch(item), 1))
    }

    /// Whether it can only ever light a dark room from the player's hands, and then for good.
    fn is_harmless_light(&self, id: ItemId) -> bool {
        let (world, item) = (self.world, &self.world.items[id]);
        let stays_put = !self.is_sent_away[id] && !self.is_left[id] && !self.changes.contains(&(Var::Place(id), false));
        let starts_in_light = match item.start {
            Place::Room(room) => world.rooms[room].dark.is_none(),
            place => !matches!(place, Place::Container(_)),
        };
        world.rooms.values().all(|room| room.dark.is_none())
            || (stays_put && starts_in_light && (!self.is_holdable[id] || (!item.droppable && !item.switchable)))
    }
}

fn loses(watcher: &Watcher) -> bool {
    Op::any(&watcher.body, |op| matches!(op, Op::End(FAILED)))
}

fn require(holds: bool, site: Site, deed: &'static str) -> Check {
    if holds { Ok(()) } else { Err(Obstacle { site, deed }) }
}
