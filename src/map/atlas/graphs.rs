//! The writer's map for other tools to draw: Graphviz and Mermaid.

use super::links::{Link, door_phrases};
use super::sheet::{Sheet, Space};
use super::{Atlas, Trait};
use crate::map::label::{clip, floor_name, wrap};
use crate::map::layout::compass_step;
use crate::map::syntax;
use crate::model::{Direction, LatchState, RoomId};

/// Rooms are pinned to their cells, so that Graphviz only has to route the edges.
pub fn dot(atlas: &Atlas<'_>) -> String {
    /// Graphviz takes minutes to route edges around more rooms than this.
    const MOST_ROOMS_TO_AVOID: usize = 200;
    let world = atlas.world;
    let space = |room| Space { height: 30 + 14 * room_label(atlas, room).len() as i32, gaps: [[96; 2], [72; 2]] };
    let sheet = Sheet::new(atlas, space);
    let id = |room: RoomId| syntax::dot(&[&world.rooms[room].id]);
    let mut dot = format!(
        "digraph map {{\n  graph [layout=neato, inputscale=72, splines={}, outputorder=edgesfirst, pad=0.3, \
         labelloc=t, fontname=Helvetica, fontsize=24, label={}]\n  \
         node [shape=box, style=\"rounded,filled\", fillcolor=\"#fffdf7\", fontname=Helvetica, fontsize=12, \
         width=1.7, height=0.6]\n  edge [fontname=Helvetica, fontsize=10, color=\"#57534a\"]\n",
        world.rooms.len() <= MOST_ROOMS_TO_AVOID,
        syntax::dot(&[clip(&atlas.title(), 80)]),
    );
    for (floor, frame) in atlas.floors.iter().zip(&sheet.floors) {
        let (name, x, y) = (floor_name(floor.level), frame.x + 100, -frame.y - 16);
        dot += &format!("  \"{name}\" [shape=plain, style=\"\", fontsize=18, pos=\"{x},{y}!\"]\n");
        for &room in &floor.rooms {
            let (x, y) = sheet.rooms[room].port((0, 0));
            let label = syntax::dot(&room_label(atlas, room));
            let looks: String = atlas.traits[room].iter().copied().map(dot_looks).collect();
            dot += &format!("  {} [label={label}, pos=\"{x},{}!\"{looks}]\n", id(room), -y);
        }
    }
    for &link in &atlas.links {
        dot += &format!("  {} -> {} [{}]\n", id(link.from), id(link.exit.to), dot_edge(atlas, link).join(", "));
    }
    for travel in &atlas.shortcuts {
        let (label, looks) = match travel.from {
            Some(_) => (travel.label.clone(), "color=\"#8146c280\", fontcolor=\"#8146c2\""),
            None => (format!("{}, from anywhere", travel.label), "color=\"#8146c2\""),
        };
        let (from, label) = (id(travel.from.unwrap_or(travel.to)), syntax::dot(&wrap(&label, 18, 3)));
        dot += &format!("  {from} -> {} [label={label}, style=dashed, {looks}]\n", id(travel.to));
    }
    dot + "}\n"
}

/// Mermaid places the rooms itself, so every link is labelled with its directions.
pub fn mermaid(atlas: &Atlas<'_>) -> String {
    let id = |room| format!("r{}", atlas.numbers[room]);
    let mut chart = String::from("flowchart TB\n");
    for (index, floor) in atlas.floors.iter().enumerate() {
        chart += &format!("  subgraph floor{index} [\"{}\"]\n", floor_name(floor.level));
        for &room in &floor.rooms {
            chart += &format!("    {}[{}]\n", id(room), syntax::mermaid(&room_label(atlas, room)));
        }
        chart += "  end\n";
    }
    for &link in &atlas.links {
        // Mermaid draws a link's first room above its second.
        let link = match link.back {
            Some(back) if atlas.numbers[link.exit.to] < atlas.numbers[link.from] => {
                Link { from: link.exit.to, exit: back, back: Some(link.exit) }
            }
            _ => link,
        };
        let mut label = vec![link.exit.direction.to_string()];
        let bent = link.back.filter(|back| back.direction != link.exit.direction.opposite());
        label.extend(bent.map(|back| format!("back {}", back.direction)));
        label.extend(obstacle_lines(atlas, link));
        let line = match (link.is_gated(), link.back.is_some()) {
            (false, true) => "---",
            (false, false) => "-->",
            (true, true) => "-.-",
            (true, false) => "-.->",
        };
        chart += &format!("  {} {line}|{}| {}\n", id(link.from), syntax::mermaid(&label), id(link.exit.to));
    }
    for travel in &atlas.shortcuts {
        let from = travel.from.map_or_else(|| "anywhere([anywhere])".into(), id);
        chart += &format!("  {from} ==>|{}| {}\n", syntax::mermaid(&wrap(&travel.label, 24, 3)), id(travel.to));
    }
    for it in Trait::ALL {
        let rooms: Vec<_> = atlas.world.rooms.ids().filter(|&room| atlas.traits[room].contains(&it)).map(id).collect();
        if !rooms.is_empty() {
            chart += &format!("  classDef {0} {1}\n  class {2} {0}\n", it.class(), mermaid_looks(it), rooms.join(","));
        }
    }
    chart
}

fn room_label(atlas: &Atlas<'_>, room: RoomId) -> Vec<String> {
    let mut lines = wrap(&atlas.name(room), 18, 3);
    lines.extend(atlas.traits[room].iter().map(|it| format!("({})", it.words())));
    let doors = atlas.world.rooms[room].standing_doors.iter().map(|&door| door_phrases(atlas.world, door).join(", "));
    lines.extend(doors.flat_map(|door| wrap(&format!("with {door}"), 18, 3)));
    lines
}

fn obstacle_lines(atlas: &Atlas<'_>, link: Link<'_>) -> Vec<String> {
    link.obstacles(atlas.world).iter().flat_map(|phrase| wrap(phrase, 18, 3)).collect()
}

fn dot_edge(atlas: &Atlas<'_>, link: Link<'_>) -> Vec<String> {
    let mut attributes = vec![format!("dir={}", if link.back.is_some() { "none" } else { "forward" })];
    let (here, there) = (atlas.cells[link.from], atlas.cells[link.exit.to]);
    for ((_, exit), end) in link.ends().zip(["tail", "head"]) {
        attributes.push(match exit.direction.abbreviation().filter(|_| exit.direction < Direction::Up) {
            Some(port) => format!("{end}port={port}"),
            None => format!("{end}label={}, labeldistance=1.8", exit.direction),
        });
    }
    let label = obstacle_lines(atlas, link);
    if !label.is_empty() {
        attributes.push(format!("label={}", syntax::dot(&label)));
    }
    if link.is_gated() {
        attributes.push(format!("style={}", if link.is_hidden() { "dotted" } else { "dashed" }));
    }
    let is_near = here.floor == there.floor && here.distance(there) <= 1;
    let is_straight = compass_step(link.exit.direction).is_some_and(|step| here.sees(there, step, |_| true));
    if let Some(door) = link.door() {
        let colour = if atlas.world.doors[door].latch.start == LatchState::Locked { "#c0392b" } else { "#a8741a" };
        attributes.push(format!("color=\"{colour}\", fontcolor=\"{colour}\", penwidth=2"));
    } else if !is_near && !is_straight {
        attributes.push("color=\"#2f6db566\"".into());
    }
    attributes
}

fn dot_looks(of: Trait) -> &'static str {
    match of {
        Trait::Start => ", color=\"#1d8a4a\", penwidth=3",
        Trait::Dark => ", fillcolor=\"#394056\", fontcolor=white",
        Trait::SometimesDark => ", fillcolor=\"#c9cedb\"",
        Trait::Unreachable => ", color=\"#d0312d\", penwidth=3, style=\"rounded,filled,dashed\"",
    }
}

fn mermaid_looks(of: Trait) -> &'static str {
    match of {
        Trait::Start => "stroke:#1d8a4a,stroke-width:4px",
        Trait::Dark => "fill:#394056,color:#fff",
        Trait::SometimesDark => "fill:#c9cedb,color:#000",
        Trait::Unreachable => "stroke:#d0312d,stroke-width:3px,stroke-dasharray:6 4",
    }
}
