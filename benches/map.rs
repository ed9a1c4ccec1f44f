//! `world map` beside merely loading the pack, and at ten times the size, on a grid and on a maze that fits none.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark prints its table, and fails by panicking")]

mod support;

use std::path::Path;

use support::big_pack::BigPack;
use support::{median, milliseconds, scratch, time, world};

const SIZES: [usize; 2] = [10_000, 100_000];

fn main() {
    let grids = SIZES.map(|size| (size, scratch(&format!("map-grid-{size}"))));
    let mazes = SIZES.map(|size| (size, scratch(&format!("map-maze-{size}"))));
    grids.iter().for_each(|(size, folder)| _ = BigPack::of(*size).write(folder));
    mazes.iter().for_each(|(size, folder)| write_maze(*size, folder));
    println!("| Pack | Run | 10,000 rooms | To loading | 100,000 rooms | Growth |\n|---|---|---|---|---|---|");
    for (name, [(_, small), (_, large)]) in [("grid", grids), ("maze", mazes)] {
        // With no input, `play` loads the pack, describes the first room and ends.
        let loading = median(5, || time(world(&["play"], &small).stdin(std::process::Stdio::null()), 0));
        for run in ["map", "map --format svg", "map --puzzles --format svg"] {
            let arguments: Vec<_> = run.split(' ').collect();
            let [small, large] =
                [(&small, 5), (&large, 1)].map(|(pack, runs)| median(runs, || time(&mut world(&arguments, pack), 0)));
            let (ratio, growth) = (small.div_duration_f64(loading), large.div_duration_f64(small));
            let (small, large) = (milliseconds(small), milliseconds(large));
            println!("| {name} | `world {run}` | {small} | {ratio:.1}x | {large} | {growth:.1}x |");
        }
    }
}

/// Rooms with four one-way exits each, to anywhere.
fn write_maze(size: usize, folder: &Path) {
    let mut random = fastrand::Rng::with_seed(1);
    let room = |number| {
        let exits =
            ["north", "east", "south", "west"].map(|direction| format!("{direction}: r{}", random.usize(..size)));
        format!("- {{id: r{number}, name: Maze, description: All alike., exits: {{{}}}}}\n", exits.join(", "))
    };
    std::fs::write(folder.join("rooms.yaml"), (0..size).map(room).collect::<String>()).unwrap();
    std::fs::write(folder.join("world.yaml"), "{format: 1, title: Maze, start: r0}").unwrap();
}
