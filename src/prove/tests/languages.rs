//! A game has the same moves in every language, so it has the same verdicts.

use rustc_hash::FxHashSet;

use crate::engine::{self, State};
use crate::load::fixture;
use crate::model::World;
use crate::play::{Grounding, Lexicon, modernised};

#[test]
fn a_pack_leads_to_the_same_states_in_german() {
    let mut compared = 0;
    for seed in 0..150 {
        let pack = modernised(&super::random_pack::random_pack(seed), seed, 3);
        let in_german = pack.replace("\"format\":2", "\"format\":2,\"language\":\"de\"");
        let Some((english, german)) = fixture(&pack).world.zip(fixture(&in_german).world) else { continue };
        assert!(!german.language().is_english());
        let lexicons = [&english, &german].map(Lexicon::new);
        let [ours, theirs] = [Grounding::new(&english, &lexicons[0]), Grounding::new(&german, &lexicons[1])];
        let (mut state, mut dice) = (engine::begin(&english, &mut ()), fastrand::Rng::with_seed(seed));
        for _ in 0..12 {
            let next = successors(&english, &ours, &state);
            assert!(
                FxHashSet::from_iter(&next) == FxHashSet::from_iter(&successors(&german, &theirs, &state)),
                "seed {seed}:\n{pack}"
            );
            let Some(chosen) = dice.choice(next) else { break };
            (state, compared) = (chosen, compared + 1);
        }
    }
    assert!(compared > 1000, "only {compared} states were compared");
}

fn successors(world: &World, grounding: &Grounding<'_>, state: &State) -> Vec<State> {
    let after = |made| {
        let mut state = state.clone();
        engine::step(world, &mut state, &made, &mut ()).then_some(state)
    };
    grounding.moves(state).into_iter().filter_map(after).collect()
}
