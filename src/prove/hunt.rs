//! Looking for dead ends by playing badly on purpose. It proves nothing safe, but is quick where a search is not.

use rustc_hash::FxHashSet;

use super::budget::{Halt, Meter, Search, attempt};
use super::game::Run;
use super::logic::TRUE;
use super::lower::{Play, STATUS, Step};
use super::pursuit::{FIRST_EFFORT, Pursuit};
use super::search::ENOUGH_DEAD_ENDS;
use super::search::plan::Planner;
use super::tidy::is_dead;
use crate::engine::{State, View};
use crate::model::{Place, Thing, Var};
use crate::rules::library::{CLOSE, DROP, LOCK, OPEN, PUT, SWITCH_OFF, TAKE};
use crate::rules::{Move, Operands};

/// A move is made again and again, while it changes anything, up to this many times.
const MOST_REPEATS: usize = 5000;
const STROLL: usize = 40;

pub struct Hunt<'a> {
    pursuit: &'a Pursuit<'a>,
    play: Play,
    meter: &'a Meter<'a>,
    /// Each ends in a dead end that `proof.known_dead_ends` does not list.
    found: Vec<Run>,
}

/// Games of `play` that end in dead ends. Finding none is a failure only if effort ran out partway through the
/// walkthrough.
pub fn hunt(
    pursuit: &Pursuit<'_>,
    walkthrough: Option<&Run>,
    play: Play,
    effort: u64,
    meter: &Meter<'_>,
) -> Search<Vec<Run>> {
    let mut hunt = Hunt { pursuit, play, meter, found: Vec::new() };
    let spoiled = walkthrough.map_or(Ok(()), |walkthrough| meter.share(effort, || hunt.spoil(walkthrough)));
    attempt(spoiled)?;
    if hunt.found.is_empty() || play == Play::Careful || pursuit.task.lists_every_move {
        attempt(meter.share(effort, || hunt.rush()))?;
    }
    if let Some(walkthrough) = walkthrough.filter(|_| hunt.found.is_empty() && effort > FIRST_EFFORT) {
        attempt(meter.share(effort / 8, || hunt.stroll(walkthrough, effort)))?;
    }
    if hunt.found.is_empty() && spoiled == Err(Halt::Effort) { Err(Halt::Effort) } else { Ok(hunt.found) }
}

impl Hunt<'_> {
    /// Makes each move that can do harm as early as it can be made.
    fn rush(&mut self) -> Search<()> {
        let (pursuit, meter) = (self.pursuit, self.meter);
        let suspects = suspects(&pursuit.narrow.borrow());
        for transition in suspects {
            let mut planner = pursuit.narrow.borrow_mut();
            let start = planner.model.read(&pursuit.task, &pursuit.game.start);
            let effort = 100_000 + 40 * planner.relaxed.size() as u64;
            let trail = attempt(meter.share(effort, || planner.plan(&start, Some(transition), meter)))?;
            meter.spend(0)?;
            let Some(trail) = trail.flatten() else { continue };
            let run = pursuit.replay(&planner.model, pursuit.game.run_from(&pursuit.game.start), &trail);
            let mut after = run.clone();
            let is_made = pursuit.make(&pursuit.task, &planner.model, &mut after, transition);
            drop(planner);
            if let Some((_, command)) = after.moves.pop().filter(|_| is_made)
                && !self.overdo(run.clone(), &command)?
            {
                self.let_go(&run, &command)?;
            }
        }
        Ok(())
    }

    /// Leaves things behind, or lets time run out, at each point of a winning game.
    fn spoil(&mut self, walkthrough: &Run) -> Search<()> {
        let game = &self.pursuit.game;
        let turns_matter = self.pursuit.task.has_every_move_trigger();
        let (mut run, mut tried) = (game.run_from(&game.start), FxHashSet::default());
        for step @ (room, command) in &walkthrough.moves {
            self.meter.spend(30)?;
            if self.may_cut_off(&run.state, command) && tried.insert(step) {
                self.let_go(&run, command)?;
            }
            game.play(&mut run, command);
            if turns_matter && self.found.is_empty() && *room == run.state.room() {
                game.grounding.idle_move(*room).map_or(Ok(false), |idle| self.overdo(run.clone(), &idle))?;
            }
        }
        Ok(())
    }

    /// Takes random walks from points of a winning game.
    fn stroll(&mut self, walkthrough: &Run, seed: u64) -> Search<()> {
        let (game, mut dice) = (&self.pursuit.game, seed | 1);
        let mut roll = |sides: usize| {
            dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (dice >> 33) as usize % sides.max(1)
        };
        // A small game has only so many random walks in it.
        for _ in 0..game.start.cells().len() * (seed >> 22).max(1) as usize {
            let length = roll(walkthrough.moves.len());
            self.meter.spend(20 * length)?;
            let mut run = game.prefix(walkthrough, length);
            for _ in 0..=roll(STROLL) {
                let mut moves = game.grounding.moves(&run.state);
                self.meter.spend(20 * moves.len() + run.state.cells().len())?;
                if roll(2) == 0 {
                    moves.retain(|command| command.things.is_empty());
                }
                if let Some(next) = moves.get(roll(moves.len())).filter(|it| self.after(&run.state, it).is_some()) {
                    game.play(&mut run, next);
                }
            }
            if self.judge(run)? {
                break;
            }
        }
        Ok(())
    }

    /// Makes `command` for as long as it changes anything. Says whether that found a dead end.
    fn overdo(&mut self, mut run: Run, command: &Move) -> Search<bool> {
        let room = run.state.room();
        for repeats in 0..MOST_REPEATS {
            self.meter.spend(20 + run.state.cells().len() / 4)?;
            let before = run.state.clone();
            if self.after(&before, command).is_none() {
                // The state just before time runs out can still win in the relaxation, so only a search can show that it is dead.
                let is_dead = repeats > 1 && !run.is_excused && is_dead(self.pursuit, &before, self.meter)?;
                self.found.extend(is_dead.then_some(run));
                return Ok(is_dead);
            }
            self.pursuit.game.play(&mut run, command);
            if (repeats + 1).is_power_of_two() && self.judge(run.clone())? {
                return Ok(true);
            } else if run.state.room() != room {
                break;
            }
        }
        Ok(false)
    }

    /// Switches off, shuts, locks and drops all that `command` can do without, and then makes it.
    fn let_go(&mut self, run: &Run, command: &Move) -> Search<()> {
        let game = &self.pursuit.game;
        let Some(usual) = self.after(&run.state, command) else { return Ok(()) };
        let present = View::new(game.world, &run.state).present();
        let offs = present.iter().map(|&thing| SWITCH_OFF.on(thing));
        let locks = present.iter().flat_map(|&thing| [CLOSE.on(thing), LOCK.on(thing)]);
        let drops = run.state.items_in(Place::Inventory).map(|item| DROP.on(Thing::Item(item)));
        let mut spoiled = run.clone();
        for call in offs.chain(locks).chain(drops) {
            let Some(made) = game.grounding.ways_to(call).next() else { continue };
            self.meter.spend(50 + run.state.cells().len() / 4)?;
            let outcome = self.after(&spoiled.state, made).and_then(|state| self.after(&state, command));
            if outcome.is_some_and(|state| state.room() == usual.room()) {
                game.play(&mut spoiled, made);
            }
        }
        if spoiled.moves.len() > run.moves.len() {
            game.play(&mut spoiled, command);
            self.judge(spoiled)?;
        }
        Ok(())
    }

    /// Whether `command` is anything but a plain walk, out of the light, that has a plain way back.
    fn may_cut_off(&self, state: &State, command: &Move) -> bool {
        let (world, from) = (self.pursuit.game.world, state.room());
        let Some(call) = command.builtin.filter(|_| command.actions.is_empty()) else { return true };
        match call.operands {
            Operands::Direction(direction) => world.rooms[from].exit(direction).is_some_and(|exit| {
                let mut backs = world.rooms[exit.to].exits.iter().filter(|back| back.to == from);
                world.rooms[from].dark.is_some()
                    || !exit.effects.is_empty()
                    || !backs.any(|back| back.requires.is_empty() && back.door == exit.door)
                    || (!world.events.is_empty() && !state.bit(Var::Visited(exit.to)))
            }),
            _ if [&TAKE, &OPEN].contains(&call.verb) => !world.events.is_empty(),
            Operands::Two(a, b) if call.verb.pairs() && call.verb != &PUT => {
                world.recipe_for(a, b).is_some_and(|it| !world.recipes[it].effects.is_empty())
            }
            _ => true,
        }
    }

    /// The state after `command`, if it is a move of this kind of play that changes something and does not end the game.
    fn after(&self, state: &State, command: &Move) -> Option<State> {
        let mut next = state.clone();
        let is_careless = self.pursuit.game.step(&mut next, command)?;
        (next != *state && next.ending().is_none() && (self.play == Play::Any || !is_careless)).then_some(next)
    }

    /// Keeps `run` if it is plainly in a dead end, and says whether it is.
    fn judge(&mut self, run: Run) -> Search<bool> {
        let is_new =
            self.found.len() < ENOUGH_DEAD_ENDS && self.found.iter().all(|it| it.moves.last() != run.moves.last());
        let counts =
            is_new && !run.is_excused && run.state.ending().is_none() && (run.is_careful || self.play == Play::Any);
        let is_dead = counts && self.pursuit.is_hopeless(&run.state, self.meter)?;
        self.found.extend(is_dead.then_some(run));
        // In a large game each careless dead end takes long to explain, and they tend to be all alike.
        let is_enough = is_dead && self.play == Play::Any && !self.pursuit.task.lists_every_move;
        if is_enough { Err(Halt::Effort) } else { Ok(is_dead) }
    }
}

/// The transitions that may take something away, those with no way back first.
fn suspects(Planner { model, routes, .. }: &Planner) -> Vec<usize> {
    let quiet = model.transitions.iter().filter(|it| it.only_moves_player() && model.is_stable(it.guard));
    let walks: FxHashSet<_> = quiet.filter_map(|it| Some((it.ends()?, it.guard))).collect();
    let takes_away = |&index: &usize| {
        let transition = &model.transitions[index];
        let can_be_lost = |slot| slot != STATUS && !matches!(model.vars[slot], Var::Visited(_) | Var::Fired(_));
        match transition.ends() {
            _ if transition.certain_end().is_some() => false,
            Some((from, to)) if transition.only_moves_player() => {
                ![transition.guard, TRUE].iter().any(|&guard| walks.contains(&((to, from), guard)))
            }
            _ => Step::writes(&transition.body).iter().any(|write| can_be_lost(write.slot())),
        }
    };
    let mut suspects: Vec<_> = (0..model.transitions.len()).filter(takes_away).collect();
    suspects.sort_by_key(|&it| (!routes.is_one_way(model, it), std::cmp::Reverse(model.transitions[it].body.len())));
    suspects
}
