//! Each trusted reader of a machine against running it. A fault in one seldom changes a verdict, so each is checked alone.

use fastrand::Rng;

use super::{is_thorough, pack_of_any_format, shortcuts};
use crate::load::fixture;
use crate::play::Lexicon;
use crate::prove::budget::{Budget, Meter};
use crate::prove::game::Game;
use crate::prove::machine::{
    Conditions, Machine, Projection, ROOM, Relaxed, STATUS, Stages, Trace, Trail, Value, contains,
};
use crate::prove::pursuit::{Methods, Pursuit};
use crate::prove::task::{Goal, PLAYING, Play, SUCCEEDED};

const WALKS: usize = 12;
const LONGEST_WALK: usize = 12;

/// A random game that goes on throughout, with the state before each move and after the last.
struct Walk {
    trail: Trail,
    states: Vec<Vec<Value>>,
}

#[test]
fn sets_of_values_hold_every_next_state() {
    for_each_machine(|machine, walks, meter| {
        let projection = Projection::whole(machine, Play::Any, &[]);
        for pair in walks.iter().flat_map(|walk| walk.states.windows(2)).filter(|_| machine.suits_sets()) {
            let after = projection.successors(&machine.tables().all.only(&pair[0]), meter).unwrap();
            assert!(after.iter().any(|bounds| pair[1].iter().enumerate().all(|(slot, &it)| bounds.has(slot, it))));
        }
    });
}

#[test]
fn the_relaxation_reaches_every_later_state() {
    for_each_machine(|machine, walks, meter| {
        let mut relaxed = Relaxed::new(machine, Play::Any);
        relaxed.explore(machine, &walks[0].states[0], &[], meter).unwrap();
        let bounds = relaxed.bounds(machine, &walks[0].states[0]);
        for state in walks.iter().flat_map(|walk| &walk.states) {
            assert!(relaxed.reaches(relaxed.rooms[state[ROOM] as usize][1]), "{state:?}");
            assert!(state.iter().enumerate().all(|(slot, &value)| bounds.has(slot, value)), "{state:?}");
        }
    });
}

#[test]
fn no_move_goes_back_a_stage() {
    for_each_machine(|machine, walks, _| {
        let stages = Stages::new(machine, Play::Any);
        for pair in walks.iter().flat_map(|walk| walk.states.windows(2)) {
            let stage = |slot, state: &[Value]| stages.of(machine, slot, state[slot]);
            assert!((0..machine.slots.len()).all(|slot| stage(slot, &pair[1]) <= stage(slot, &pair[0])), "{pair:?}");
        }
    });
}

#[test]
fn a_move_does_as_well_from_every_state_of_its_regressed_cube() {
    for_each_machine(|machine, walks, _| {
        let others = Vec::from_iter(walks.iter().flat_map(|walk| &walk.states));
        let steps = walks.iter().flat_map(|walk| walk.trail.iter().zip(walk.states.windows(2)));
        for (&made, pair) in steps.filter(|_| machine.suits_sets()) {
            for slot in (0..machine.slots.len()).filter(|&slot| slot != STATUS) {
                for protects in [false, true] {
                    let (trace, mut conditions) = (Trace::new(machine, &pair[0], &[made]), Conditions::none(machine));
                    match protects {
                        true if trace.written().any(|written| written == slot) => continue,
                        true => conditions.is_protected[slot] = true,
                        false => conditions.fix(slot, pair[1][slot]),
                    }
                    trace.regress(&mut conditions);
                    let cube = conditions.cube();
                    assert!(contains(&cube, &pair[0]), "{cube:?} lacks {pair:?}");
                    for &other in others.iter().filter(|other| contains(&cube, other)) {
                        let (mut end, wanted) = (other.clone(), if protects { other[slot] } else { pair[1][slot] });
                        assert!(machine.follow(&[made], &mut end), "move {made} from {other:?}");
                        let is_as_good = end[STATUS] == SUCCEEDED || (end[STATUS] == PLAYING && end[slot] == wanted);
                        assert!(is_as_good, "slot {slot} after move {made} from {other:?}, as from {pair:?}");
                    }
                }
            }
        }
    });
}

fn for_each_machine(check: impl Fn(&Machine, &[Walk], &Meter<'_>)) {
    let seeds = 0..if is_thorough() { 3000 } else { 40 };
    for text in shortcuts().chain(seeds.map(pack_of_any_format)) {
        let Some(world) = &fixture(&text).world else { continue };
        let (lexicon, meter, mut dice) = (Lexicon::new(world), Meter::new(Budget::effort(u64::MAX)), Rng::with_seed(0));
        let pursuit = Pursuit::new(&Game::new(world, &lexicon), Goal::Win, &[], Methods::ALL, &meter);
        if let Some(Pursuit { machine, start, .. }) = pursuit.ok().filter(|it| it.start[STATUS] == PLAYING) {
            let walks = Vec::from_iter((0..WALKS).map(|_| walk(&machine, &start, &mut dice)));
            let check = std::panic::AssertUnwindSafe(|| check(&machine, &walks, &meter));
            std::panic::catch_unwind(check).unwrap_or_else(|_| panic!("in this pack:\n{text}"));
        }
    }
}

fn walk(machine: &Machine, start: &[Value], dice: &mut Rng) -> Walk {
    let mut walk = Walk { trail: Vec::new(), states: vec![start.to_vec()] };
    for _ in 0..LONGEST_WALK {
        let mut state = walk.states[walk.trail.len()].clone();
        let allowed = Vec::from_iter((0..machine.moves.len()).filter(|&made| machine.allows(made, &state)));
        if let Some(made) = dice.choice(allowed).filter(|&made| machine.make(made, &mut state))
            && state[STATUS] == PLAYING
        {
            walk.trail.push(made);
            walk.states.push(state);
        }
    }
    walk
}
