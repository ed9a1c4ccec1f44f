//! What both the world and its language have to name: directions, genders, the states of a door, and markup.

mod direction;
pub mod markup;

pub use direction::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub enum Gender {
    Masculine,
    Feminine,
    Neuter,
}

/// In lower case, its name is its key in saves and in messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LatchState {
    Open,
    Closed,
    Locked,
}

impl LatchState {
    pub fn new(is_open: bool, is_locked: bool) -> Self {
        let shut = if is_locked { Self::Locked } else { Self::Closed };
        if is_open { Self::Open } else { shut }
    }
}
