//! Every verdict of every method against the whole graph of states, on random packs.

use std::collections::BTreeMap;

use super::random_pack::random_pack;
use crate::engine::{State, View};
use crate::load::{Loaded, fixture};
use crate::model::World;
use crate::prove::budget::{Budget, Meter};
use crate::prove::game::{Game, Run};
use crate::prove::pursuit::{Methods, Pursuit};
use crate::prove::search::exhaustive::StateGraph;
use crate::prove::task::Goal;
use crate::prove::{Play, Proof, Safety, Solver, prove};

const NOTHING: Methods = Methods {
    lowering: true,
    plans: false,
    hunts: false,
    persistent_sets: false,
    diagrams: false,
    retracing: false,
    falls_back: false,
};

/// Each with whether it must settle everything. The others get little effort, since by themselves they can be slow.
const METHODS: [(Methods, bool); 6] = [
    (Methods { falls_back: false, ..Methods::ALL }, true),
    (Methods::EXHAUSTIVE, true),
    (Methods { diagrams: true, ..NOTHING }, true),
    (Methods { persistent_sets: true, ..NOTHING }, false),
    (Methods { persistent_sets: true, retracing: true, ..NOTHING }, false),
    (Methods { plans: true, hunts: true, ..NOTHING }, false),
];

/// How far persistent sets alone got, where they left something unknown.
const GAVE_UP: [&str; 2] = ["persistent sets gave up on careful play", "persistent sets gave up later"];

/// `PROVE_PACKS` is how many packs to compare, and `PROVE_SEED` the first seed to try.
#[test]
fn every_method_agrees_with_the_exhaustive_search() {
    let setting = |name, default| std::env::var(name).map_or(default, |number| number.parse::<u64>().unwrap());
    let wanted = setting("PROVE_PACKS", if cfg!(debug_assertions) { 150 } else { 3000 });
    let (mut tally, mut compared) = (BTreeMap::<String, u64>::new(), 0);
    for seed in setting("PROVE_SEED", 0).. {
        let text = random_pack(seed);
        // A few hundred states as a rule, and now and then a few thousand.
        let most_effort = if seed % 64 == 63 { 1_500_000 } else { 100_000 };
        let outcome = std::panic::catch_unwind(|| compare(&fixture(&text), most_effort, seed));
        let outcome = outcome.unwrap_or_else(|_| panic!("with seed {seed}:\n{text}"));
        compared += u64::from(outcome.is_ok());
        if outcome.is_ok() && compared.is_multiple_of(1000) {
            println!("{compared} packs agree, up to seed {seed}");
        }
        *tally.entry(outcome.unwrap_or_else(|reason| format!("skipped: {reason}"))).or_default() += 1;
        if compared == wanted {
            break;
        }
    }
    println!("{tally:#?}");
    for (kind, most) in GAVE_UP.into_iter().zip([wanted / 6, wanted / 4]) {
        assert!(wanted < 100 || tally.get(kind).is_none_or(|&count| count < most), "{tally:#?}");
    }
    assert!(wanted < 100 || tally.keys().filter(|kind| !kind.starts_with("skipped")).count() >= 4, "{tally:#?}");
}

/// The command would settle these with whichever method is first, so here each method has to by itself.
#[test]
fn no_method_takes_a_shortcut() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/packs/shortcuts");
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        println!("{}", path.display());
        let kind = compare(&fixture(&std::fs::read_to_string(path).unwrap()), u64::MAX, 0).unwrap();
        assert!(!GAVE_UP.contains(&&*kind), "{kind}");
    }
}

/// What kind of game it is, or why it was not compared.
fn compare(loaded: &Loaded, most_effort: u64, seed: u64) -> Result<String, String> {
    let world = loaded.world.as_ref().ok_or_else(|| loaded.errors[0].code.to_owned())?;
    let lexicon = crate::play::Lexicon::new(world);
    let game = Game::new(world, &lexicon);
    let pursuit = Pursuit::new(&game, Goal::Win, Methods::ALL, &Meter::new(Budget::effort(u64::MAX))).ok();
    let game = pursuit.map_or(game, |pursuit| pursuit.game);
    let meter = Meter::new(Budget::effort(most_effort));
    let graph = StateGraph::explore(&game, Play::Any, &game.start, |_| false, &meter);
    if graph.halt.is_some() {
        return Err("too many states".into());
    }
    let oracle = Oracle { game: &game, winnable: graph.winnable(Play::Any), graph: &graph };
    // Most random games are over at once or cannot be won, and a few of those are enough.
    if (graph.len() < 4 || !oracle.winnable[0]) && !seed.is_multiple_of(8) {
        return Err("dull".into());
    }
    assert!(graph.winnable(Play::Careful) == oracle.winnable, "a careless move can help");
    let mut gave_up = None;
    for (methods, is_complete) in METHODS {
        let proof =
            prove(world, &loaded.sources, &[], methods, Budget::effort(if is_complete { 1 << 33 } else { 1 << 17 }));
        assert!(proof.is_settled() || !is_complete, "{methods:?} left something unknown");
        if methods.persistent_sets && !proof.is_settled() {
            gave_up = gave_up.or(Some(GAVE_UP[usize::from(proof.careful_play != Safety::Unknown)]));
        }
        oracle.check(world, &proof, &format!("{methods:?}"));
    }
    let solver = Solver::new(world, &lexicon, &[]);
    for number in (0..graph.len()).step_by(graph.len() / 6 + 1) {
        let state = graph.state(number);
        assert_eq!(solver.can_win(&state, Budget::effort(1 << 33)), Some(oracle.winnable[number]), "from {state:?}");
    }
    Ok(match oracle.winnable[0] {
        _ if let Some(kind) = gave_up => kind.into(),
        true => format!("careful play {:?}, any play {:?}", oracle.safety(Play::Careful), oracle.safety(Play::Any)),
        false => "unwinnable".into(),
    })
}

struct Oracle<'a> {
    game: &'a Game<'a>,
    graph: &'a StateGraph<'a>,
    winnable: Vec<bool>,
}

impl Oracle<'_> {
    fn safety(&self, play: Play) -> Safety {
        let is_lost_at_once = !self.winnable[0] && !self.game.excuses(&self.game.start);
        if is_lost_at_once || !self.graph.dead_ends(play).is_empty() { Safety::DeadEnd } else { Safety::Safe }
    }

    fn check(&self, world: &World, proof: &Proof, methods: &str) {
        let (game, graph) = (self.game, self.graph);
        let agree = |found: Option<bool>, truth: bool, what: &str| {
            assert!(found != Some(!truth), "{what} by {methods}: {found:?}")
        };
        agree(proof.winnable, self.winnable[0], "winnable");
        assert!(proof.walkthrough.iter().all(|lines| game.is_won(&self.play(lines).state)), "walkthrough by {methods}");
        for (play, found) in [(Play::Careful, proof.careful_play), (Play::Any, proof.any_play)] {
            assert!([Safety::Unknown, self.safety(play)].contains(&found), "{play:?} play by {methods}: {found:?}");
        }
        for (play, lines) in &proof.dead_ends {
            let run = self.play(lines);
            let is_dead = !self.winnable[graph.number_of(&run.state).unwrap()] && !run.is_excused;
            assert!(is_dead && (lines.is_empty() || run.state.ending().is_none()), "{lines:?} by {methods}");
            assert_eq!(run.is_careful, *play == Play::Careful, "{lines:?} by {methods}");
        }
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
