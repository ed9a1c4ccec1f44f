//! Tests of the prover against the exhaustive search, and beyond its reach.

mod agreement;
mod languages;
mod random_pack;
mod readers;
mod scale;

/// Two in three are in format 2.
pub fn pack_of_any_format(seed: u64) -> String {
    let pack = random_pack::random_pack(seed);
    if (seed / 7).is_multiple_of(3) { pack } else { crate::play::modernised(&pack, seed, 3) }
}

/// `WORLD_THOROUGH` is for a build that is optimised and keeps its assertions.
fn is_thorough() -> bool {
    !cfg!(debug_assertions) || std::env::var_os("WORLD_THOROUGH").is_some()
}

/// The packs that each defeat a shortcut which looks safe.
fn shortcuts() -> impl Iterator<Item = String> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/packs/shortcuts");
    std::fs::read_dir(folder).unwrap().map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap())
}
