//! Putting a dead end into words: what is to blame, what was lost, what needed it, and a cure.

use super::loss::{Loss, Lost, losses, room_of};
use super::proof::listing;
use crate::diagnostic::Diagnostic;
use crate::engine::{self, Observer, State};
use crate::model::{Atom, Duty, ItemId, Measure, Place, Purpose, Thing, TimerId, Var, World};
use crate::prove::budget::{FIRST_EFFORT, Meter};
use crate::prove::deadness::{is_dead, is_doomed};
use crate::prove::game::{Game, Run};
use crate::prove::machine::Write;
use crate::prove::pursuit::Pursuit;
use crate::prove::task::{FAILED, value_of};
use crate::rules::library::{DROP, TAKE};
use crate::rules::{Call, Happening, Site};
use crate::source::Span;
use crate::words::list;

/// How many lost things are named.
const MOST_NAMED: usize = 3;
/// A loss that takes more moves than this is not one for `proof.grace`.
const LONGEST_LOSS: usize = 30;

pub struct Cause {
    pub site: Site,
    span: Span,
    /// The rest of a sentence about the site: "uses up `matches`".
    pub deed: String,
    pub notes: Vec<String>,
    pub cure: String,
    /// What is ruined comes first, then what is shut off or runs out, then what is left behind or put down.
    pub gravity: usize,
    /// The item that was put down and then left behind, if that is the cause.
    pub dropped: Option<ItemId>,
    /// The line that says that it is meant.
    waiver: String,
    subject: String,
    needs: Vec<(Span, String)>,
}

impl Cause {
    /// Of the dead end that the last move of `run` leads into.
    pub fn of(game: &Game<'_>, pursuit: Option<&Pursuit<'_>>, run: &Run, meter: &Meter<'_>) -> Self {
        let world = game.world;
        let before = game.prefix(run, run.moves.len().saturating_sub(1)).state;
        let mut losses = pursuit.and_then(|it| losses(it, &before, &run.state, meter).ok()).unwrap_or_default();
        // Where nothing is plainly lost, a counter that the move changed is the likely reason.
        let changed =
            world.counters.iter().filter(|(_, it)| it.measure != Measure::Route).map(|(id, _)| Var::Counter(id));
        let changed = changed.filter(|&var| before.get(var) != run.state.get(var));
        let left = |var| match run.state.get(var) > before.get(var) {
            true => world.range(var).end().abs_diff(run.state.get(var)),
            false => world.range(var).start().abs_diff(run.state.get(var)),
        };
        let counter = changed
            .filter(|&var| {
                losses.is_empty() && pursuit.is_none_or(|it| may_matter(it, var, &before, &run.state, meter))
            })
            .min_by_key(|&var| (left(var) > 0, pursuit.map(|it| innocence(it, var)), left(var)));
        // Unless it has far to go or only counts what the move did, and that did something to an item for good.
        let is_for_good = |&item: &ItemId| match run.state.place(item) {
            place if place == before.place(item) => false,
            Place::Nowhere => true,
            Place::Inventory => !world.items[item].droppable,
            Place::Room(_) | Place::Container(_) => false,
        };
        let has_far_to_go = |var| left(var) > 1 && pursuit.is_some_and(|it| innocence(it, var) == 2);
        let mut waited = before.clone();
        game.grounding.idle_move(before.room()).and_then(|idle| game.step(&mut waited, &idle));
        let is_tally = |var| waited.get(var) == before.get(var) && pursuit.is_some_and(|it| ticks(it, var));
        if losses.is_empty() && counter.is_none_or(|var| has_far_to_go(var) || is_tally(var)) {
            let changed = world.items.ids().filter(is_for_good).map(|item| Lost::Changed(Var::Place(item)));
            losses.extend(changed.map(|lost| Loss { lost, needed_by: None, spent: None }));
        }
        let counter = counter.filter(|_| losses.is_empty());
        let watched = losses.first().and_then(|loss| if let Lost::Changed(var) = loss.lost { Some(var) } else { None });
        let watched = watched.or(counter);
        let mut blame =
            Blame { world, before: &before, watched, first: None, culprit: None, builtin: None, expired: None };
        if let Some((_, command)) = run.moves.last() {
            engine::step(world, &mut before.clone(), command, &mut blame);
        }
        let site = blame.culprit.or(blame.first).unwrap_or(Site::Aside);
        let subject = match (site, blame.builtin) {
            (Site::Thing(thing), Some(builtin)) => format!("{} `{}`", doing(builtin), world.thing_id(thing)),
            (Site::Aside, _) => "letting a turn pass".into(),
            _ => site.name(world),
        };
        let scene = Scene { world, site, builtin: blame.builtin, before: &before, after: &run.state };
        let deed = scene.deed(&losses);
        let notes = losses.iter().take(MOST_NAMED).filter_map(|loss| scene.whereabouts(loss.lost)).collect();
        let cure = scene.cure(losses.first().map(|loss| loss.lost).or(counter.map(Lost::Changed)));
        let gravity = match losses.first().map(|loss| loss.lost) {
            Some(Lost::Changed(Var::Place(item))) if run.state.place(item) == Place::Nowhere => 0,
            Some(Lost::Changed(Var::Place(_))) => 4,
            Some(Lost::Changed(_)) => 1,
            None => 2,
            Some(Lost::Stranded(_) | Lost::Room(_)) => 3,
        };
        let is_dropped = |&item: &ItemId| run.moves.iter().any(|it| it.1.builtin == Some(DROP.on(Thing::Item(item))));
        let dropped = losses.first().and_then(|loss| loss.lost.item()).filter(|it| gravity == 3 && is_dropped(it));
        let mut cause = Self {
            site,
            span: match (site, watched) {
                (Site::Aside, Some(Var::Flag(flag))) => world.flags[flag].span,
                _ => site.span(world),
            },
            gravity: if dropped.is_some() { 4 } else { gravity },
            dropped,
            subject,
            deed,
            notes,
            cure,
            waiver: String::new(),
            needs: Vec::new(),
        };
        for loss in losses.iter().take(MOST_NAMED) {
            let Some(user) = loss.needed_by.filter(|&it| it != Site::Aside) else { continue };
            cause.notes.push(format!("{} still needs {}", user.name(world), scene.need(loss.lost)));
            cause.needs.extend((user != site).then(|| (asking(world, user, loss.lost), scene.need(loss.lost))));
        }
        let dawdles = |&var: &Var| pursuit.is_some_and(|it| ticks(it, var)) && before.get(var) != run.state.get(var);
        let changed =
            losses.iter().filter_map(|loss| if let Lost::Changed(var) = loss.lost { Some(var) } else { None });
        let is_counter = |var: &Var| matches!(var, Var::Counter(_));
        let timer =
            losses.iter().filter_map(|loss| loss.spent).chain(changed).chain(counter).filter(is_counter).find(dawdles);
        // An expiry does its harm by its own effects, or by an event that waits for it.
        let expired = blame.expired.filter(|_| matches!(site, Site::Routine(_) | Site::Event(_)));
        let timer = timer.or(expired.map(|it| Var::Counter(world.timers[it].counter)));
        cause.waiver = match (pursuit.and_then(|it| turns_left(it, &run.state, meter)), timer) {
            (Some(turns), _) => format!("if this is a loss under way, add `grace: {turns}` under `proof`"),
            (_, Some(var)) => {
                format!("if it only limits dawdling, add `budgets: [{}]` under `proof`", world.id_of(var))
            }
            _ => "if this is meant, list it under `proof.known_dead_ends`".into(),
        };
        if let Some(var) = counter {
            let (name, from, to) = (scene.name(Lost::Changed(var)), before.get(var), run.state.get(var));
            cause.deed = match site {
                Site::Routine(id) if matches!(world.routines[id].duty, Duty::Count(_)) => {
                    "can run too low to win".into()
                }
                _ => format!("can take {name} too {} to win", if to < from { "low" } else { "high" }),
            };
            cause.notes.push(format!("{name} goes from {from} to {to}, and no win is possible from there"));
        }
        cause
    }

    pub fn diagnostic(self, is_careful: bool, moves: &[String]) -> Diagnostic {
        let (span, stuck) = (self.span, format!("can get stuck: {} {}", self.subject, self.deed));
        let mut found = match is_careful {
            true => Diagnostic::error("dead-end", span, format!("a player {stuck}")),
            false => Diagnostic::warning("careless-dead-end", span, format!("a careless player {stuck}")),
        };
        for (span, need) in self.needs {
            found = found.related(span, format!("this needs {need}"));
        }
        found.notes = self.notes;
        found
            .label("after this, the game cannot be won")
            .note(listing("the way there", moves))
            .help(format!("{}; {}", self.cure, self.waiver))
    }
}

/// In how many moves the game is bound to end, if that is few.
fn turns_left(pursuit: &Pursuit<'_>, state: &State, meter: &Meter<'_>) -> Option<usize> {
    let (world, machine) = (pursuit.game.world, &*pursuit.machine);
    let state = (pursuit.task.lists_every_move && machine.covers(world, state)).then(|| machine.read(world, state))?;
    let is_doomed = |turns| meter.share(FIRST_EFFORT / 4, || is_doomed(machine, &state, turns, meter)) == Ok(true);
    let turns = Vec::from_iter((1..=LONGEST_LOSS).filter(|_| machine.is_timed));
    turns
        .last()
        .filter(|&&most| is_doomed(most))
        .map(|_| turns[turns.partition_point(|&it| !is_doomed(it)).min(turns.len() - 1)])
}

fn ticks(pursuit: &Pursuit<'_>, var: Var) -> bool {
    pursuit.machine.slots.iter().any(|slot| slot.var == var && slot.is_ticking)
}

/// False if the game would be lost even had the move left `counter` alone.
fn may_matter(pursuit: &Pursuit<'_>, counter: Var, before: &State, after: &State, meter: &Meter<'_>) -> bool {
    let (world, machine) = (pursuit.game.world, &*pursuit.machine);
    let Some(slot) = machine.slots.iter().position(|it| it.var == counter) else { return false };
    let mut spared = machine.read(world, after);
    spared[slot] = machine.read(world, before)[slot];
    is_dead(&mut pursuit.planner.borrow_mut(), &spared, FIRST_EFFORT / 16, meter) != Ok(true)
}

/// Least for a counter that can lose the game, and most for any other that ticks.
fn innocence(pursuit: &Pursuit<'_>, counter: Var) -> usize {
    let machine = &*pursuit.machine;
    let ends = machine.triggers.iter().filter(|it| it.step.writes().contains(&Write::End(FAILED)));
    let reads = |when| machine.logic.literals(when).iter().any(|(test, _)| machine.slots[test.slot()].var == counter);
    if ends.map(|it| it.when).any(reads) { 0 } else { 1 + usize::from(ticks(pursuit, counter)) }
}

/// Finds the part of a move that changed the `watched` variable, and the part that the player asked for.
struct Blame<'a> {
    world: &'a World,
    before: &'a State,
    watched: Option<Var>,
    first: Option<Site>,
    culprit: Option<Site>,
    builtin: Option<Call>,
    /// The last timer to run out before the harm was done.
    expired: Option<TimerId>,
}

impl Observer for Blame<'_> {
    fn notice(&mut self, state: &State, happening: Happening) {
        let world = self.world;
        let site = match happening {
            Happening::ActionRan(action) if !world.actions[action].effects.is_empty() => Site::Action(action),
            Happening::Combined(recipe) => Site::Recipe(recipe),
            Happening::Walked { from, way } => Site::Exit(from, way),
            // Every move counts, so that is to blame only for the timer itself.
            Happening::Counted(timer)
                if self.watched == Some(Var::Counter(world.timers[timer].counter))
                    && let Some(site) = routine(world, Duty::Count(timer)) =>
            {
                site
            }
            Happening::Expired(timer) if let Some(site) = routine(world, Duty::Expire(timer)) => {
                if self.culprit.is_none() {
                    self.expired = Some(timer);
                }
                site
            }
            Happening::Patrolled(person, _)
                if self.watched == Some(Var::Place(person))
                    && let Some(site) = routine(world, Duty::Patrol(person)) =>
            {
                site
            }
            Happening::EventFired(event) if !world.events[event].effects.is_empty() => Site::Event(event),
            Happening::QuestDone(quest) => Site::Quest(quest),
            Happening::Did(call) if let Some(thing) = call.things().next() => {
                self.builtin = Some(call);
                Site::Thing(thing)
            }
            _ => return,
        };
        self.first = self.first.or(Some(site));
        let has_changed = |var| value_of(world, state, var) != value_of(world, self.before, var);
        self.culprit = self.culprit.or(self.watched.is_some_and(has_changed).then_some(site));
    }
}

fn routine(world: &World, duty: Duty) -> Option<Site> {
    world.routines.iter().find(|(_, routine)| routine.duty == duty).map(|(id, _)| Site::Routine(id))
}

/// The condition of `site` that asks for what was lost, or else the site itself.
fn asking(world: &World, site: Site, lost: Lost) -> Span {
    let mut span = None;
    for condition in site.conditions(world) {
        condition.for_each_literal(&mut |(atom, _), written| {
            let var = match atom {
                Atom::Is(var @ Var::Flag(_), _) | Atom::AtLeast(var, _) => var,
                _ if let Some(item) = atom.item() => Var::Place(item),
                _ => return,
            };
            let is_it = lost == Lost::Changed(var) || lost.item().map(Var::Place) == Some(var);
            span = span.or(is_it.then_some(written));
        });
    }
    span.unwrap_or_else(|| site.span(world))
}

fn doing(call: Call) -> &'static str {
    match call.verb.id {
        "take" => "taking",
        "drop" => "dropping",
        "put" => "putting away",
        "open" => "opening",
        "close" => "closing",
        "unlock" => "unlocking",
        "lock" => "locking",
        "wear" => "putting on",
        "take-off" => "taking off",
        "enter" => "getting into",
        "get-out" => "getting out of",
        "switch-on" => "switching on",
        "switch-off" => "switching off",
        _ => "using",
    }
}

/// The last move of a game that cannot go on.
struct Scene<'a> {
    world: &'a World,
    site: Site,
    builtin: Option<Call>,
    before: &'a State,
    after: &'a State,
}

impl Scene<'_> {
    fn deed(&self, losses: &[Loss]) -> String {
        let mut names: Vec<_> = losses.iter().take(MOST_NAMED).map(|loss| self.name(loss.lost)).collect();
        names.extend(losses.len().checked_sub(MOST_NAMED).filter(|&more| more > 0).map(|more| format!("{more} more")));
        let all = list(names, "and");
        match losses.first().map(|loss| loss.lost) {
            None => "leaves no way to win".into(),
            Some(Lost::Stranded(_)) if self.before.room() != self.after.room() => format!("can leave {all} behind"),
            Some(Lost::Stranded(_) | Lost::Room(_)) => format!("cuts the player off from {all}"),
            Some(Lost::Changed(Var::Place(item))) if self.after.place(item) == Place::Nowhere => {
                format!("uses up {all}")
            }
            Some(Lost::Changed(Var::Place(_))) if self.builtin.is_some_and(|call| call.verb == &TAKE) => {
                "cannot be undone".into()
            }
            Some(Lost::Changed(Var::Place(item))) if self.site == Site::Thing(Thing::Item(item)) => {
                "can put it out of reach".into()
            }
            Some(Lost::Changed(Var::Place(_))) => format!("puts {all} out of reach"),
            Some(Lost::Changed(var)) if self.has_expired(var) => "can run out too soon".into(),
            Some(lost @ Lost::Changed(var)) => {
                let verb = match (var, self.after.get(var) > self.before.get(var)) {
                    (Var::Counter(_), true) => "raises",
                    (Var::Counter(_), false) => "runs down",
                    (Var::Open(thing), false) if self.after.bit(Var::Locked(thing)) => "locks",
                    (Var::Open(_), rises) => ["closes", "opens"][usize::from(rises)],
                    (Var::Locked(_), rises) => ["unlocks", "locks"][usize::from(rises)],
                    (Var::Switch(_), rises) => ["switches off", "switches on"][usize::from(rises)],
                    (Var::Worn(_), rises) => ["takes off", "puts on"][usize::from(rises)],
                    (Var::Occupied(_), rises) => ["gets the player out of", "puts the player in"][usize::from(rises)],
                    (Var::Flag(flag), rises) => match self.world.flags[flag].purpose {
                        Purpose::Written => ["clears", "sets"][usize::from(rises)],
                        Purpose::Running | Purpose::Fresh => ["stops", "starts"][usize::from(rises)],
                        Purpose::Offered if !rises => "loses the replies to",
                        Purpose::Discussed | Purpose::Offered | Purpose::Done | Purpose::Scored => {
                            return "can happen too soon".into();
                        }
                    },
                    (Var::Visited(_), _) => "enters",
                    _ => return "can happen too soon".into(),
                };
                let spent = losses[0].spent.map(|var| format!(", once `{}` has run out", self.world.label_of(var)));
                match self.builtin.filter(|_| var.thing().map(Site::Thing) == Some(self.site)) {
                    Some(_) => format!("cannot be undone{}", spent.unwrap_or_default()),
                    None => format!("{verb} {} for good{}", self.name(lost), spent.unwrap_or_default()),
                }
            }
        }
    }

    /// Whether the site is the expiry of the timer to which `var` belongs.
    fn has_expired(&self, var: Var) -> bool {
        let Site::Routine(routine) = self.site else { return false };
        let Duty::Expire(timer) = self.world.routines[routine].duty else { return false };
        var == Var::Flag(self.world.timers[timer].running)
    }

    fn name(&self, lost: Lost) -> String {
        let id = self.world.label_of(match lost {
            Lost::Stranded(item) => Var::Place(item),
            Lost::Room(room) => Var::Visited(room),
            Lost::Changed(Var::Room | Var::Ending) => Var::Visited(self.before.room()),
            Lost::Changed(var) => var,
        });
        format!("`{id}`")
    }

    /// What follows "needs".
    fn need(&self, lost: Lost) -> String {
        let name = self.name(lost);
        let Lost::Changed(var) = lost else {
            return if matches!(lost, Lost::Room(_)) { format!("the player in {name}") } else { name };
        };
        let was = |words: [&str; 2]| format!("{name} {}", words[usize::from(self.before.bit(var))]);
        match var {
            Var::Flag(flag) => match self.world.flags[flag].purpose {
                Purpose::Written => was(["cleared", "set"]),
                Purpose::Running => was(["stopped", "running"]),
                Purpose::Offered => format!("a reply to {name}"),
                Purpose::Discussed | Purpose::Done | Purpose::Scored | Purpose::Fresh => {
                    format!("{name} still to come")
                }
            },
            Var::Worn(_) => was(["taken off", "worn"]),
            Var::Occupied(_) => format!("the player {} {name}", if self.before.bit(var) { "in" } else { "out of" }),
            Var::Open(_) => was(["closed", "open"]),
            Var::Locked(_) => was(["unlocked", "locked"]),
            Var::Switch(_) => was(["switched off", "switched on"]),
            Var::Counter(_) if self.after.get(var) < self.before.get(var) => {
                format!("{name} above {}", self.after.get(var))
            }
            Var::Counter(_) => format!("{name} below {}", self.after.get(var)),
            Var::Place(_) => name,
            _ => format!("{name} still to come"),
        }
    }

    fn whereabouts(&self, lost: Lost) -> Option<String> {
        let room = room_of(self.after, lost.item()?)?;
        Some(format!("{} is in `{}`, and cannot be had again", self.name(lost), self.world.rooms[room].id))
    }

    fn cure(&self, lost: Option<Lost>) -> String {
        match (lost, self.site) {
            (Some(Lost::Stranded(item)), _) => self.cure_for_stranded(item),
            (Some(lost @ Lost::Room(_)), _) => {
                format!("require first what has to be done in {}, or add a way back", self.name(lost))
            }
            (_, Site::Thing(Thing::Item(item)))
                if self.builtin.is_some_and(|call| call.verb.undone_by == Some(&TAKE)) =>
            {
                format!("give `{}` `droppable: false`, or a way to get it back", self.world.items[item].id)
            }
            (Some(lost @ Lost::Changed(Var::Place(_))), _) if self.builtin.is_some_and(|call| call.verb == &TAKE) => {
                format!("let the player put {} down again, or take it only once that is safe", self.name(lost))
            }
            (Some(lost @ Lost::Changed(Var::Place(_))), site) => {
                let is_recipe = matches!(site, Site::Recipe(_));
                let keep = if is_recipe { "leave it out of `consume`" } else { "let the player keep it" };
                format!("allow this only once {} has done its other work, {keep}, or provide another", self.name(lost))
            }
            (Some(lost @ Lost::Changed(Var::Counter(_))), _) => {
                format!("give the player a way to restore {} at any time", self.name(lost))
            }
            (Some(lost), _) => {
                format!("allow this only once nothing needs {}, or give the player a way to undo it", self.need(lost))
            }
            (None, _) => "allow this only once it is safe, or give the player a way to undo it".into(),
        }
    }

    fn cure_for_stranded(&self, item: ItemId) -> String {
        let (id, source) = (&self.world.items[item].id, &self.world.items[item]);
        match self.site {
            _ if source.light && source.switchable && !self.after.bit(Var::Switch(item)) => {
                format!("give `{id}` `droppable: false`, or set `darkness: hides` so that it can be found in the dark")
            }
            Site::Exit(..) => format!("require `has: {id}` on this exit, or add a way back"),
            Site::Action(_) | Site::Recipe(_) => format!("add `has: {id}` to its `requires`, or add a way back"),
            Site::Event(_) => format!("add `has: {id}` to its `when`, or add a way back"),
            _ => format!("give the player another way to `{id}`"),
        }
    }
}
