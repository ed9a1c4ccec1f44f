//! Tests of the prover against the exhaustive search.

mod agreement;
pub mod random_pack;
