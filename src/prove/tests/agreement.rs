//! Every verdict of every method against the whole graph of states, on random packs.

use std::collections::BTreeMap;

use super::{is_thorough, pack_of_any_format};
use crate::engine::{State, View};
use crate::load::{Loaded, fixture};
use crate::model::{Format, World};
use crate::prove::budget::{Budget, Meter};
use crate::prove::exhaustive::StateGraph;
use crate::prove::game::{Game, Run};
use crate::prove::pursuit::{Methods, Pursuit};
use crate::prove::task::Goal;
use crate::prove::{Play, Proof, Safety, Solver, prove};

const NOTHING: Methods = Methods {
    compiles: true,
    plans: false,
    hunts: false,
    descent: false,
    persistent_sets: false,
    retracing: false,
    plays_past_wins: false,
    falls_back: false,
};

/// Each with the share of packs, in hundredths, in which it may leave safety unknown.
const METHODS: [(&str, Methods, u64); 6] = [
    ("all", Methods::ALL, 0),
    ("exhaustive search", Methods::EXHAUSTIVE, 0),
    ("all but exhaustive search", Methods { falls_back: false, ..Methods::ALL }, 1),
    ("descent", Methods { plans: true, descent: true, ..NOTHING }, 2),
    ("persistent sets", Methods { persistent_sets: true, retracing: true, ..NOTHING }, 70),
    ("the hunt", Methods { plans: true, hunts: true, ..NOTHING }, 80),
];

/// `PROVE_PACKS` is how many packs to compare, and `PROVE_SEED` the first seed to try.
#[test]
fn every_method_agrees_with_the_exhaustive_search() {
    let setting = |name, default| std::env::var(name).map_or(default, |number| number.parse::<u64>().unwrap());
    let wanted = setting("PROVE_PACKS", if is_thorough() { 3000 } else { 150 });
    let (mut tally, mut compared) = (BTreeMap::<String, u64>::new(), 0);
    for seed in setting("PROVE_SEED", 0).. {
        let text = pack_of_any_format(seed);
        // A few hundred states as a rule, and now and then a few thousand.
        let most_effort = if seed % 64 == 63 { 1_500_000 } else { 100_000 };
        let outcome = std::panic::catch_unwind(|| compare(&fixture(&text), most_effort, seed));
        let outcome = outcome.unwrap_or_else(|_| panic!("with seed {seed}:\n{text}"));
        compared += u64::from(outcome.is_ok());
        if outcome.is_ok() && compared.is_multiple_of(1000) {
            println!("{compared} packs agree, up to seed {seed}");
        }
        for kind in outcome.unwrap_or_else(|reason| vec![format!("skipped: {reason}")]) {
            *tally.entry(kind).or_default() += 1;
        }
        if compared == wanted {
            break;
        }
    }
    println!("{tally:#?}");
    for (name, _, share) in METHODS {
        let gave_up = tally.get(&format!("{name} gave up")).copied().unwrap_or(0);
        assert!(wanted < 100 || gave_up <= (wanted * share).div_ceil(100), "{tally:#?}");
    }
    assert!(wanted < 100 || tally.keys().filter(|kind| kind.starts_with("careful play")).count() == 3, "{tally:#?}");
}

/// The command would settle these with whichever method is first, so here each method has to by itself.
#[test]
fn no_method_takes_a_shortcut() {
    for text in super::shortcuts() {
        println!("{}", text.lines().next().unwrap());
        let kinds = compare(&fixture(&text), u64::MAX, 0).unwrap();
        assert!(!kinds.contains(&"descent gave up".into()), "{kinds:?}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation; run it with --release")]
fn a_tiny_game_on_which_a_descent_never_finishes_is_settled() {
    let kinds = compare(&fixture(include_str!("tangle.txt")), u64::MAX, 0).unwrap();
    assert!(kinds.contains(&"descent gave up".into()), "choose a pack that is still hard for it: {kinds:?}");
}

/// What kind of game it is and which methods gave up, or why it was not compared.
fn compare(loaded: &Loaded, most_effort: u64, seed: u64) -> Result<Vec<String>, String> {
    let world = loaded.world.as_ref().ok_or_else(|| loaded.errors[0].code.to_owned())?;
    let (lexicon, held) = (crate::play::Lexicon::new(world), world.with_budgets_held());
    let [game, assumed] = [world, &held].map(|world| {
        let game = Game::new(world, &lexicon);
        let pursuit = Pursuit::new(&game, Goal::Win, &[], Methods::ALL, &Meter::new(Budget::effort(u64::MAX)));
        pursuit.map_or(game, |pursuit| pursuit.game)
    });
    let real = Oracle::new(&game, most_effort)?;
    // Most random games are over at once or cannot be won, and a few of those are enough.
    if (real.graph.len() < 4 || !real.winnable[0]) && !seed.is_multiple_of(8) {
        return Err("dull".into());
    }
    let with_budgets = (!world.budgets.is_empty()).then(|| Oracle::new(&assumed, most_effort)).transpose()?;
    let safety = with_budgets.as_ref().unwrap_or(&real);
    let is_lost_at_once = !real.winnable[0] && !game.excuses(&game.start);
    let is_dead = |play| is_lost_at_once || (real.winnable[0] && !safety.graph.dead_ends(play).is_empty());
    let truth = [Play::Careful, Play::Any].map(|play| if is_dead(play) { Safety::DeadEnd } else { Safety::Safe });
    let mut kinds = vec![match real.winnable[0] {
        true => format!("careful play {:?}, any play {:?}", truth[0], truth[1]),
        false => "unwinnable".into(),
    }];
    kinds.extend(with_budgets.is_some().then(|| "with budgets".into()));
    kinds.extend((world.grace > 0).then(|| "with grace".into()));
    kinds.extend((world.format == Format::Two).then(|| "in format 2".into()));
    // Any game at all will do for a seed, whether or not it wins.
    let last = real.graph.state(real.graph.len() - 1);
    let seeds = real.graph.shortest(|state| *state == last, |_| false).filter(|_| seed.is_multiple_of(3));
    let seeds = Vec::from_iter(seeds.map(|run| run.moves.into_iter().map(|(_, command)| command).collect()));
    for (name, methods, share) in METHODS {
        let budget = Budget::effort(if share == 0 {
            1 << 33
        } else if share < 10 {
            1 << 26
        } else {
            1 << 20
        });
        let proof = prove(world, &loaded.sources, &seeds, methods, budget);
        assert!(proof.is_settled() || share > 0, "{name} left something unknown");
        for (found, truth) in [proof.careful_play, proof.any_play].into_iter().zip(truth) {
            assert!([Safety::Unknown, truth].contains(&found), "safety by {name}: {found:?}");
        }
        if [proof.careful_play, proof.any_play].contains(&Safety::Unknown) {
            kinds.push(format!("{name} gave up"));
        }
        real.check(world, &proof, name);
        (if proof.winnable == Some(false) { &real } else { safety }).check_dead_ends(&proof, name);
    }
    let solver = Solver::new(world, &lexicon, &seeds);
    for number in (0..real.graph.len()).step_by(real.graph.len() / 6 + 1) {
        let state = real.graph.state(number);
        assert_eq!(solver.can_win(&state, Budget::effort(1 << 33)), Some(real.winnable[number]), "from {state:?}");
    }
    Ok(kinds)
}

struct Oracle<'a> {
    game: &'a Game<'a>,
    graph: StateGraph<'a>,
    winnable: Vec<bool>,
}

impl<'a> Oracle<'a> {
    fn new(game: &'a Game<'a>, most_effort: u64) -> Result<Self, String> {
        let graph =
            StateGraph::explore(game, Play::Any, &game.start, |_| false, &Meter::new(Budget::effort(most_effort)));
        if graph.halt.is_some() {
            return Err("too many states".into());
        }
        let winnable = graph.winnable(Play::Any);
        assert!(graph.winnable(Play::Careful) == winnable, "a careless move can help");
        Ok(Self { game, graph, winnable })
    }

    fn check_dead_ends(&self, proof: &Proof, methods: &str) {
        let lasts = self.graph.lasting();
        for (play, lines) in &proof.dead_ends {
            let run = self.play(lines);
            let number = self.graph.number_of(&run.state).unwrap();
            assert!(
                !self.winnable[number] && !run.is_excused && (lines.is_empty() || lasts[number]),
                "{lines:?} by {methods}"
            );
            assert_eq!(run.is_careful, *play == Play::Careful, "{lines:?} by {methods}");
        }
    }

    fn check(&self, world: &World, proof: &Proof, methods: &str) {
        let (game, graph) = (self.game, &self.graph);
        let agree = |found: Option<bool>, truth: bool, what: &str| {
            assert!(found != Some(!truth), "{what} by {methods}: {found:?}")
        };
        agree(proof.winnable, self.winnable[0], "winnable");
        assert!(proof.walkthrough.iter().all(|lines| game.is_won(&self.play(lines).state)), "walkthrough by {methods}");
        for (index, (need, bypass)) in world.needs.iter().zip(&proof.bypasses).enumerate() {
            let truth = graph.shortest(|state| game.is_won(state), |state| View::new(world, state).holds(need));
            agree(bypass.as_ref().map(Option::is_some), truth.is_some(), "a need");
            assert!(bypass.iter().flatten().all(|lines| game.meets(&self.play(lines), Goal::Bypass(index))));
        }
        let ever = |test: &dyn Fn(&State) -> bool| (0..graph.len()).any(|number| test(&graph.state(number)));
        for (id, room) in world.rooms.iter() {
            agree(proof.reached.rooms[id], graph.visited[id], &room.id);
        }
        for (id, item) in world.items.iter() {
            agree(proof.reached.items[id], ever(&|state| View::new(world, state).has(id)), &item.id);
        }
        for (id, ending) in world.endings.iter() {
            agree(proof.reached.endings[id], ever(&|state| state.ending() == Some(id)), &ending.id);
        }
    }

    fn play(&self, lines: &[String]) -> Run {
        let mut run = self.game.run_from(&self.game.start);
        for line in lines {
            let command = self.game.grounding.parse(&run.state, line).unwrap();
            assert!(self.game.play(&mut run, &command), "`{line}` is no move");
        }
        run
    }
}
