//! Games of many puzzles with any of twelve features that writers use, and one fault to plant for each.
//!
//! Without a fault no player can get stuck: each move either can be undone, or is progress that the win needs, or uses
//! up something that is spare.

// The paths are spelt out so that a test can include this file by its path too.
#[path = "features/draft.rs"]
mod draft;
#[path = "features/places.rs"]
mod places;
#[path = "features/puzzles.rs"]
mod puzzles;
#[path = "features/supplies.rs"]
mod supplies;
#[path = "features/turns.rs"]
mod turns;

use self::draft::Draft;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Treasures,
    Spares,
    Shop,
    Plate,
    Boat,
    Disguise,
    Toll,
    /// An exit with `not: {has: ...}`.
    Squeeze,
    Lamp,
    TimedGate,
    CarryingLimit,
    Patrol,
}

/// Which players a planted fault can leave stuck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Careful,
    Careless,
}

impl Feature {
    pub const ALL: [Self; 12] = [
        Self::Treasures,
        Self::Spares,
        Self::Shop,
        Self::Plate,
        Self::Boat,
        Self::Disguise,
        Self::Toll,
        Self::Squeeze,
        Self::Lamp,
        Self::TimedGate,
        Self::CarryingLimit,
        Self::Patrol,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Treasures => "treasures",
            Self::Spares => "spares",
            Self::Shop => "shop",
            Self::Plate => "plate",
            Self::Boat => "boat",
            Self::Disguise => "disguise",
            Self::Toll => "toll",
            Self::Squeeze => "squeeze",
            Self::Lamp => "lamp",
            Self::TimedGate => "timed-gate",
            Self::CarryingLimit => "carrying-limit",
            Self::Patrol => "patrol",
        }
    }

    /// The dead end that this feature's fault makes in a game with `features`.
    pub fn fault(self, features: &[Self]) -> Fault {
        // Only the disguise's fault takes a plain `drop`, and a carrying limit gives a careful player a reason for one.
        if self == Self::Disguise && !features.contains(&Self::CarryingLimit) {
            Fault::Careless
        } else {
            Fault::Careful
        }
    }

    fn add_to(self, draft: &mut Draft, is_planted: bool) {
        match self {
            Self::Treasures => supplies::treasures(draft, is_planted),
            Self::Spares => supplies::spares(draft, is_planted),
            Self::Shop => supplies::shop(draft, is_planted),
            Self::Plate => places::plate(draft, is_planted),
            Self::Boat => places::boat(draft, is_planted),
            Self::Disguise => places::disguise(draft, is_planted),
            Self::Toll => supplies::toll(draft, is_planted),
            Self::Squeeze => places::squeeze(draft, is_planted),
            Self::Lamp => turns::lamp(draft, is_planted),
            Self::TimedGate => turns::timed_gate(draft, is_planted),
            Self::CarryingLimit => turns::carrying_limit(draft, is_planted),
            Self::Patrol => turns::patrol(draft, is_planted),
        }
    }
}

/// The pack as one text, with a line such as `# rooms.yaml` before each file. It can always be won.
///
/// `planted` must be one of `features`. It changes nothing in the pack but its fault.
pub fn pack(puzzles: usize, features: &[Feature], planted: Option<Feature>, seed: u64) -> String {
    assert!(planted.is_none_or(|feature| features.contains(&feature)), "{planted:?} is not among {features:?}");
    let mut draft = Draft::new(puzzles, seed);
    // A feature comes after some of the puzzles, so that it depends on earlier ones and later ones may depend on it.
    // Treasures come last, to lie all over the map.
    let mut place = |feature| if feature == Feature::Treasures { puzzles } else { draft.rng.usize(..=puzzles) };
    let chosen = Feature::ALL.into_iter().rev().filter(|feature| features.contains(feature));
    let places = Vec::from_iter(chosen.map(|feature| (place(feature), feature)));
    for number in 0..=puzzles {
        for &(_, feature) in places.iter().filter(|(place, _)| *place == number) {
            feature.add_to(&mut draft, planted == Some(feature));
        }
        if number < puzzles {
            puzzles::add(&mut draft, number);
        }
    }
    if features.contains(&Feature::Disguise) && features.contains(&Feature::Treasures) {
        places::keep_uniform_out_of_case(&mut draft);
    }
    if features.contains(&Feature::CarryingLimit) {
        turns::weigh_everything(&mut draft);
    }
    draft.text()
}
