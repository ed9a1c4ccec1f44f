//! The words that players type, as `en/grammar.yaml` gives and explains them.

use serde::Deserialize;

use crate::source::Str;

#[derive(Default, Deserialize)]
pub struct Grammar {
    pub verbs: Vec<VerbWords>,
    pub preposition: Str,
    pub directions: [Vec<Str>; 12],
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct VerbWords {
    pub id: Str,
    pub words: Vec<Str>,
    pub preposition: Option<Str>,
    pub separable: bool,
    pub with_more: Option<Str>,
    pub reserved: bool,
}
