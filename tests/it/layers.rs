//! What may depend on what: modules on earlier modules, files on no circle, and the core on few crates.

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use self::imports::Crate;
use crate::support::repository;

/// The dependencies without the `cli` feature. None may need a terminal, a disk or threads.
const CORE_CRATES: &str = "batsat ecow encoding_rs fastrand fixedbitset fluent-bundle fluent-syntax granit-parser \
    hashbrown intl-memoizer jsonschema memchr petgraph postcard rustc-hash schemars serde serde_json serde_yaml strsim \
    textwrap unicode-normalization unicode-segmentation unicode-width uuid";
/// Parts of `std`, and methods of `Path`, that reach outside the program.
const OUTSIDE: &str = "env fs net os process thread stdin stdout stderr Instant SystemTime";
const DISK_METHODS: &str = "canonicalize exists is_dir is_file is_symlink metadata read_dir read_link try_exists";

fn library() -> Crate {
    let root = repository("src");
    let paths = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: PathBuf| (path.strip_prefix(&root).unwrap().into(), std::fs::read_to_string(&path).unwrap());
    Crate::parse(&paths.filter(|path| path.extension() == Some("rs".as_ref())).map(read).collect())
}

/// Each import from a top-level module that `lib.rs` declares later.
fn out_of_order(library: &Crate) -> BTreeSet<String> {
    let rank = |file: &str| library.top_level.iter().position(|(name, _)| name == top_level(file));
    let imports = library.imports().into_iter().filter(|it| it.from != "lib.rs" && rank(it.from) < rank(it.to));
    imports.map(|it| format!("{} imports from `{}`", it.from, top_level(it.to))).collect()
}

fn top_level(file: &str) -> &str {
    file.split(['/', '.']).next().unwrap()
}

/// Each set of files that import each other, as the imports among them.
fn circles(library: &Crate) -> Vec<String> {
    let mut names = BTreeMap::<_, BTreeSet<_>>::new();
    for import in library.imports().into_iter().filter(|it| it.is_used) {
        names.entry((import.from, import.to)).or_default().insert(import.name);
    }
    let mut graph = DiGraph::<&str, ()>::new();
    let files = BTreeSet::from_iter(names.keys().flat_map(|&(from, to)| [from, to]));
    let nodes = BTreeMap::from_iter(files.into_iter().map(|file| (file, graph.add_node(file))));
    graph.extend_with_edges(names.keys().map(|(from, to)| (nodes[from], nodes[to])));
    let describe = |circle: Vec<_>| {
        let inside =
            names.iter().filter(|((from, to), _)| circle.contains(&nodes[from]) && circle.contains(&nodes[to]));
        let lines =
            inside.map(|((from, to), names)| format!("{from} -> {to}: {}\n", Vec::from_iter(names.clone()).join(", ")));
        lines.collect()
    };
    kosaraju_scc(&graph).into_iter().filter(|circle| circle.len() > 1).map(describe).collect()
}

#[test]
fn a_module_imports_only_from_those_before_it() {
    let found = out_of_order(&library());
    assert!(found.is_empty(), "against the order in src/lib.rs: {found:#?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let found = circles(&library());
    assert!(found.is_empty(), "{} circles:\n\n{}", found.len(), found.join("\n"));
}

#[test]
fn only_the_compiler_reads_the_conditions_and_effects_of_the_format() {
    let library = library();
    let is_written = |to: &str, name: &str| to == "pack/script.rs" && ["Condition", "Effect"].contains(&name);
    let imports = library.imports().into_iter().filter(|it| it.is_used && is_written(it.to, &it.name));
    let outside_the_format = imports.map(|it| it.from).filter(|file| top_level(file) != "pack");
    assert_eq!(
        BTreeSet::from_iter(outside_the_format),
        ["load/resolve/conditions.rs", "load/resolve/effects.rs"].into()
    );
}

#[test]
fn the_core_depends_only_on_the_allowed_crates() {
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args(["metadata", "--offline", "--no-deps", "--format-version=1"]).current_dir(repository(""));
    let metadata = crate::support::Run::of(&mut cargo, "").json();
    let all = metadata["packages"][0]["dependencies"].as_array().unwrap();
    let core = all.iter().filter(|it| it["kind"].is_null() && it["optional"] == false);
    let mut names = Vec::from_iter(core.map(|it| it["name"].as_str().unwrap()));
    assert!(names.contains(&"serde"));
    names.retain(|name| !CORE_CRATES.split(' ').any(|allowed| allowed == *name));
    assert!(names.is_empty(), "make {names:?} optional and part of the `cli` feature, or add to `CORE_CRATES`");
}

/// Each use of the disk, the terminal, the clock or threads in a module that is built without the `cli` feature.
fn reaching_outside(library: &Crate) -> BTreeSet<String> {
    let is_core = |file| library.top_level.iter().any(|(name, is_gated)| name == top_level(file) && !is_gated);
    let among = |list: &str, name: &String| list.split(' ').any(|it| it == name);
    let mut found = BTreeSet::new();
    for module in library.modules.values().filter(|module| is_core(&module.file)) {
        let paths = module.paths.iter().filter(|path| path[0] == "std" && path.iter().any(|it| among(OUTSIDE, it)));
        let methods = module.methods.iter().filter(|name| among(DISK_METHODS, name)).cloned();
        found.extend(paths.map(|path| path.join("::")).chain(methods).map(|it| format!("{}: {it}", module.file)));
    }
    found
}

#[test]
fn the_core_uses_no_disk_terminal_clock_or_threads() {
    let found = reaching_outside(&library());
    assert!(found.is_empty(), "{found:#?}");
}

fn example(files: &[(&str, &str)]) -> Crate {
    Crate::parse(&files.iter().map(|&(path, text)| (path.into(), text.into())).collect())
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let with = |second| {
        circles(&example(&[
            ("lib.rs", "mod a;"),
            ("a/mod.rs", "mod one; mod two; pub use one::{One, one}; pub use two::*;"),
            ("a/one.rs", "use super::Two; pub struct One; pub fn one() {} ids!(Id);"),
            ("a/two.rs", &format!("pub struct Two; {second}")),
        ]))
    };
    for (second, name) in [
        ("use crate::a::One as Other;", "One"),
        ("use super::*; fn f(_: One) {}", "One"),
        ("use super::one::{self}; fn f() { one::One::new(); }", "One"),
        ("use super::one::*; fn f(_: Id) {}", "Id"),
        ("fn f() { super::one() }", "one"),
        ("fn f() { vec![(crate::a::One, 1)]; }", "One"),
        ("mod inner { use super::super::One; }", "One"),
        ("pub use super::One; fn f(_: One) {}", "One"),
    ] {
        assert_eq!(with(second), [format!("a/one.rs -> a/two.rs: Two\na/two.rs -> a/one.rs: {name}\n")], "{second}");
    }
    for second in [
        "pub use super::One;",
        "use super::*;",
        "#[cfg(test)] mod tests { use crate::a::One; }",
        "impl Two { #[cfg(test)] fn f(_: super::One) {} }",
    ] {
        assert_eq!(with(second), [""; 0], "{second}");
    }
}

#[test]
fn an_import_from_a_later_module_is_found_and_so_is_the_disk() {
    let library = example(&[
        ("lib.rs", "mod low; mod middle; #[cfg(feature = \"cli\")] mod high;"),
        ("low.rs", "use std::{fs, io}; pub struct Low;"),
        ("middle.rs", "use crate::high::Low; fn f(path: &Path) { path.exists(); }"),
        ("high.rs", "use std::fs; pub use crate::low::Low;"),
    ]);
    assert_eq!(Vec::from_iter(out_of_order(&library)), ["middle.rs imports from `high`"]);
    assert_eq!(Vec::from_iter(reaching_outside(&library)), ["low.rs: std::fs", "middle.rs: exists"]);
}
