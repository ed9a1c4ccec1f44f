//! Tests of the prover against the exhaustive search, and beyond its reach.

mod agreement;
pub mod random_pack;
mod scale;
