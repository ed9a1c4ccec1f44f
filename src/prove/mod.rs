//! Proofs that a game can be won and that no player can get stuck.
