//! `world map`, in each format.

use crate::support::{Folder, assert_generated, repository};

const FORMATS: [&str; 4] = ["text", "dot", "mermaid", "svg"];

const HARBOUR: &str = "
    # rooms.yaml
    - id: quay
      name: Quay
      description: x
      items: [matches, torch]
      exits: {north: yard, down: {to: cave, requires: [{flag: low_tide}]}}
    - id: yard
      name: Yard
      description: x
      items: [lever]
      exits: {south: quay, east: {to: store, door_id: iron_door}}
    - id: store
      name: Store
      description: x
      items: [gold]
      exits: {west: {to: yard, door_id: iron_door}, southwest: quay}
    - id: cave
      name: Cave
      description: x
      dark: true
      items: [iron_key]
      exits: {up: quay}
      actions: [{verbs: [xyzzy], effects: [{goto: yard}]}]
    - {id: folly, name: Folly, description: x}
    # doors.yaml
    - {id: iron_door, description: An iron door., locked: true, key: iron_key}
    # items.yaml
    - {id: matches}
    - {id: torch}
    - {id: lit_torch, light: true}
    - {id: iron_key}
    - {id: gold}
    - id: lever
      portable: false
      actions:
        - {verbs: [pull], effects: [{set: low_tide}]}
        - {verbs: [polish], effects: [{set: shiny}]}
    # combinations.yaml
    - {a: matches, b: torch, produce: lit_torch, response: x}
    # endings.yaml
    - {id: rich, outcome: win, when: [{has: gold}], text: x}
";

/// What the program prints for these arguments, which must succeed.
fn map(folder: &Folder, arguments: &[&str]) -> String {
    let run = folder.run(&[&["map"], arguments].concat());
    assert_eq!((run.code, run.stderr.as_str()), (0, ""), "{}", run.stdout);
    run.stdout
}

#[track_caller]
fn assert_holds(drawn: &str, parts: &[&str]) {
    for part in parts {
        assert!(drawn.contains(part), "no {part:?} in:\n{drawn}");
    }
}

/// The classes and the middle of the box of the room whose tooltip starts with `name`.
fn room_box(svg: &roxmltree::Document<'_>, name: &str) -> (String, i32, i32) {
    let title = svg.descendants().find(|node| node.has_tag_name("title") && node.text().unwrap().starts_with(name));
    let rect = title.unwrap().next_sibling_element().unwrap();
    let number = |name| rect.attribute(name).unwrap().parse::<i32>().unwrap();
    (rect.attribute("class").unwrap().into(), number("x") + number("width") / 2, number("y") + number("height") / 2)
}

#[test]
fn text_shows_each_floor_and_what_the_grid_cannot() {
    let expected = r#"Test: 5 rooms on 2 floors

Start floor

  [ 1 Yard ]─#─[2 Store]
      │      ↙
  [3 Quay@▼]               [4 Folly!]

    1 Yard
        east → 2 Store (iron door, needs iron key)
    2 Store
        southwest → 3 Quay (one way)
        west → 1 Yard (iron door, needs iron key)
    3 Quay (start)
        down → 5 Cave (if low_tide)
  Also: 4 Folly (unreachable)

1 floor down

  [5 Cave*▲]

    5 Cave (dark)
        up → 3 Quay
        "xyzzy" → 1 Yard

@ start   * dark   ! unreachable   # locked door   ▲ up   ▼ down   ↙ one way
"#;
    assert_eq!(map(&Folder::pack(HARBOUR), &[]), expected);
}

#[test]
fn svg_lies_by_the_compass_and_marks_rooms() {
    let drawn = map(&Folder::pack(HARBOUR), &["--format", "svg"]);
    let svg = roxmltree::Document::parse(&drawn).unwrap();
    let [quay, yard, store, cave, folly] = ["Quay", "Yard", "Store", "Cave", "Folly"].map(|name| room_box(&svg, name));
    assert!(yard.1 == quay.1 && yard.2 < quay.2 && store.2 == yard.2 && store.1 > yard.1);
    assert_eq!([quay.0, cave.0, folly.0], ["room start", "room dark", "room unreachable"]);
    assert_holds(
        &drawn,
        &[">needs iron key<", ">1 floor down<", ">▼ 5 Cave<", ">(if low_tide)<", ">xyzzy → 1 Yard<", ">one way<"],
    );
    assert!(!drawn.contains("href") && !drawn.contains("url("));
}

#[test]
fn dot_and_mermaid_hold_every_kind_of_passage() {
    let folder = Folder::pack(HARBOUR);
    assert_holds(
        &map(&folder, &["--format", "dot"]),
        &[
            r#""yard" -> "store" [dir=none, tailport=e, headport=w, label="iron door\nneeds iron key""#,
            r#""store" -> "quay" [dir=forward, tailport=sw]"#,
            r#""cave" -> "yard" [label="xyzzy""#,
            r#"label="Folly\n(unreachable)""#,
            r#"label="Cave\n(dark)""#,
        ],
    );
    assert_holds(
        &map(&folder, &["--format", "mermaid"]),
        &[
            r#"r1 ---|"east<br>iron door<br>needs iron key"| r2"#,
            r#"r2 -->|"southwest"| r3"#,
            r#"r3 -.-|"down<br>if low_tide"| r5"#,
            r#"r5 ==>|"xyzzy"| r1"#,
            r#"subgraph floor1 ["1 floor down"]"#,
            "class r4 unreachable",
        ],
    );
}

#[test]
fn puzzles_show_what_each_key_recipe_and_flag_opens() {
    let folder = Folder::pack(HARBOUR);
    let expected = "Test: puzzles

  1 matches (in Quay)
      opens 3 lit torch
  2 torch (in Quay)
      opens 3 lit torch
  3 lit torch (use matches on torch)
      after 1 matches, 2 torch
      opens 5 light
  4 low_tide (pull lever)
      opens 6 Cave
  5 light (to see in the dark)
      after 3 lit torch
      opens 6 Cave
  6 reach Cave
      after 4 low_tide, 5 light
      opens 7 iron key
  7 iron key (in Cave)
      after 6 Cave
      opens 8 iron door
  8 iron door (unlocked)
      after 7 iron key
      opens 9 Store
  9 reach Store
      after 8 iron door
      opens 10 gold
 10 gold (in Store)
      after 9 Store
      opens 11 Win: rich
 11 Win: rich
      after 10 gold
";
    assert_eq!(map(&folder, &["--puzzles"]), expected);
    let arrows =
        expected.lines().filter_map(|line| line.trim().strip_prefix("opens ")).flat_map(|list| list.split(", "));
    for (format, arrow) in [("dot", " -> "), ("mermaid", " --> "), ("svg", "<path class=\"tip")] {
        let drawn = map(&folder, &["--puzzles", "--format", format]);
        let in_legend = usize::from(format == "svg");
        assert_eq!(drawn.matches(arrow).count(), arrows.clone().count() + in_legend, "{drawn}");
        assert_holds(&drawn, &["iron key", "lit torch", "low_tide"]);
    }
}

#[test]
fn a_key_behind_its_own_door_is_drawn_as_a_loop() {
    let folder = Folder::pack(&HARBOUR.replace("[iron_key]", "[]").replace("[gold]", "[gold, iron_key]"));
    let drawn = map(&folder, &["--puzzles", "--format", "dot"]);
    let ends = |line: &str| {
        line.trim().split_once(" -> n").map(|(from, to)| (from[1..].parse::<u8>().unwrap(), to.parse().unwrap()))
    };
    assert_eq!(drawn.lines().filter_map(ends).filter(|(from, to)| from > to).count(), 1, "{drawn}");
    roxmltree::Document::parse(&map(&folder, &["--puzzles", "--format", "svg"])).unwrap();
}

#[test]
fn a_single_bare_room_can_be_drawn_in_every_way() {
    let folder = Folder::pack("# rooms.yaml\n- {id: cell, name: Cell, description: x, exits: {north: cell, in: cell}}");
    for format in FORMATS {
        assert_holds(&map(&folder, &["--format", format]), &["Cell"]);
        assert_holds(&map(&folder, &["--format", format, "--puzzles"]), &["Nothing is locked"]);
    }
}

#[test]
fn names_stay_text_in_every_format() {
    // The name in YAML, then as DOT and Mermaid must spell it.
    let names = [
        (r#"'"]; a -> b; //'"#, r#""\"]; a -> b; //"#, "\"#34;#93;#59; a #45;#62; b#59; #47;#47;"),
        (r"'\N &amp; \'", r#""\\N &amp;amp; \\"#, "\"#92;N #38;amp#59; #92;"),
        ("'</text><b>`$$'", "\"</text><b>`$$", "\"#60;#47;text#62;#60;b#62;#96;#36;#36;"),
        (r#""\e[2J\n\uFFFF""#, "\"\\\\u{1b}[2J \u{FFFD}", "\"#92;u#123;1b#125;#91;2J \u{FFFD}"),
    ];
    for (name, dot, mermaid) in names {
        let mut pack = HARBOUR.replace("name: Store", &format!("name: {name}"));
        pack = pack.replace("{id: iron_key}", &format!("{{id: iron_key, name: {name}}}"));
        pack += &format!("    # world.yaml\n    {{format: 1, start: quay, title: {name}}}");
        let folder = Folder::pack(&pack);
        for puzzles in [&[][..], &["--puzzles"]] {
            let drawn = FORMATS.map(|format| map(&folder, &[&["--format", format], puzzles].concat()));
            assert!(drawn.iter().all(|drawn| !drawn.contains(|letter: char| letter.is_control() && letter != '\n')));
            assert_holds(&drawn[1], &[dot]);
            assert_holds(&drawn[2], &[mermaid]);
            let svg = roxmltree::Document::parse(&drawn[3]).unwrap();
            let title = drawn[0].split(": ").next();
            assert!(svg.descendants().any(|node| node.has_tag_name("text") && node.text() == title), "{}", drawn[3]);
        }
    }
}

#[test]
fn no_name_is_a_statement_in_mermaid() {
    let folder = Folder::pack("# rooms.yaml\n- {id: hall, name: direction TB, description: Cold.}");
    assert_holds(&map(&folder, &["--format", "mermaid"]), &["[\"direction#32;TB"]);
}

#[test]
fn out_chooses_the_format_by_its_ending() {
    let folder = Folder::pack(HARBOUR);
    for (file, format) in [("a.SVG", "svg"), ("a.gv", "dot"), ("a.mmd", "mermaid"), ("a.txt", "text")] {
        assert_eq!(map(&folder, &["--out", file]), "");
        assert_eq!(folder.read(file), map(&folder, &["--format", format]));
    }
    map(&folder, &["--out", "a.txt", "--format", "dot"]);
    assert!(folder.read("a.txt").starts_with("digraph"));
}

#[test]
fn a_file_that_cannot_hold_the_map_is_refused() {
    let folder = Folder::pack(HARBOUR);
    let rooms = folder.read("rooms.yaml");
    for (file, fault) in
        [("a.png", "`.png`"), ("rooms.yaml", "part of a pack"), ("no/a.svg", "cannot write `no/a.svg`")]
    {
        let run = folder.run(&["map", "--out", file]);
        assert_eq!(run.code, 2);
        assert_holds(&run.stderr, &[fault]);
    }
    assert_eq!(folder.read("rooms.yaml"), rooms);
}

#[test]
fn a_broken_pack_reports_its_errors_and_writes_nothing() {
    let folder = Folder::pack(&HARBOUR.replace("north: yard", "north: yrad"));
    let run = folder.run(&["map", "--out", "a.svg"]);
    assert_eq!(run.code, 1);
    assert_holds(&run.stdout, &["`yrad`"]);
    assert!(!folder.path().join("a.svg").exists());
}

#[test]
fn a_long_diagonal_is_cut_into_strips_that_fit_the_page() {
    const ROOMS: usize = 2000;
    let room =
        |n: usize| format!("- {{id: r{n}, name: R, description: x, exits: {{southeast: r{}}}}}\n", (n + 1).min(ROOMS));
    let drawn = map(&Folder::pack(&format!("# rooms.yaml\n{}", (1..=ROOMS).map(room).collect::<String>())), &[]);
    assert!(drawn.lines().all(|line| line.chars().count() <= 120));
    assert_eq!(drawn.matches('[').count(), ROOMS);
}

#[test]
fn generated_maps_of_the_showcase_are_current() {
    let (folder, showcase) = (Folder::empty(), repository("worlds/showcase"));
    let rooms = [showcase.to_str().unwrap(), "--format", "svg"];
    assert_generated("docs/images/map.svg", &map(&folder, &rooms));
    assert_generated("docs/images/puzzles.svg", &map(&folder, &[&rooms[..], &["--puzzles"]].concat()));
}
