//! Tests of the prover against the exhaustive search, and beyond its reach.

mod agreement;
pub mod random_pack;
mod readers;
mod scale;

/// The packs that each defeat a shortcut which looks safe.
fn shortcuts() -> impl Iterator<Item = String> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/packs/shortcuts");
    std::fs::read_dir(folder).unwrap().map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap())
}
