//! `world validate`: finding packs, exit codes, output formats, levels, ignore comments and `--fix`.

use std::process::Stdio;

use serde_json::json;

use crate::support::{Folder, repository};

/// A pack with no errors and no warnings.
pub const CLEAN: &str = "\
# rooms.yaml
- id: hall
  name: Hall
  description: Cold.
  items: [torch]
  exits:
    north: yard
- id: yard
  name: Yard
  description: Wet.
  exits:
    south: hall
# items.yaml
- id: torch
# endings.yaml
- id: out
  outcome: win
  when: [{in: yard}, {has: torch}]
  text: Free.
";

fn changed(from: &str, to: &str) -> Folder {
    assert!(CLEAN.contains(from));
    Folder::pack(&CLEAN.replacen(from, to, 1))
}

/// Each finding as `severity code line`.
pub fn findings(folder: &Folder) -> Vec<String> {
    let json = folder.run(&["validate", "--format", "json"]).json();
    let describe = |found: &serde_json::Value| {
        format!("{} {} {}", found["severity"], found["code"], found["line"]).replace('"', "")
    };
    json["diagnostics"].as_array().unwrap().iter().map(describe).collect()
}

#[test]
fn the_packs_in_this_repository_have_no_warnings() {
    let run = Folder::empty().run(&["lint", "--deny-warnings", repository("worlds").to_str().unwrap()]);
    assert_eq!((run.code, &*run.stdout), (0, "No problems found in 3 packs.\n"));
}

#[test]
fn a_person_sees_the_line_the_span_and_the_cure() {
    let run = changed("[torch]", "[troch]").run(&["validate"]);
    let expected = "\
error[unknown-item]: there is no item `troch`
   ╭─[rooms.yaml:4:11]
 3 │   description: Cold.
 4 │   items: [troch]
   ·           ─────
   ╰────
  help: did you mean `torch`?

Found 1 error. To read more, run `world explain unknown-item`.
";
    assert_eq!((run.code, &*run.stdout, &*run.stderr), (1, expected, ""));
}

#[test]
fn a_long_line_is_shown_around_its_fault() {
    let run = changed("[torch]", &format!("[torch, {}é_troch]", " ".repeat(5000))).run(&["validate"]);
    let lines: Vec<_> = run.stdout.lines().collect();
    assert!(lines[1].ends_with("[rooms.yaml:4:5018]") && run.stdout.len() < 1000, "{}", run.stdout);
    let column = |line: &str, mark| line.chars().position(|character| character == mark).unwrap();
    assert_eq!(column(lines[3], 'é'), column(lines[4], '─'));
}

#[test]
fn json_has_the_promised_fields_with_paths_from_the_current_folder() {
    let folder = Folder::empty();
    folder.write_pack("pack", &CLEAN.replace("- id: torch", "- id: torch\n- id: torch"));
    let place =
        |line| json!({"file": "pack/items.yaml", "line": line, "column": 7, "end_line": line, "end_column": 12});
    let with = |mut object: serde_json::Value, more: serde_json::Value| {
        object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        object
    };
    let expected = json!({
        "code": "duplicate-id", "severity": "error", "message": "there are two items with the id `torch`",
        "help": "give one of them another id", "notes": [], "fixes": [],
        "related": [with(place(1), json!({"message": "first defined here"}))],
    });
    let absolute = folder.path().join("pack");
    for path in ["pack", "./pack/", "pack/rooms.yaml", ".", "pack/../pack", absolute.to_str().unwrap()] {
        let run = folder.run(&["validate", "--format", "json", path]);
        assert_eq!(run.json(), json!({"version": 1, "diagnostics": [with(place(2), expected.clone())]}), "{path}");
    }
}

#[test]
fn a_writers_text_stays_text_in_every_format() {
    let folder = Folder::empty();
    folder.write_pack("a,b: 100%", &CLEAN.replace("[torch]", r#"[torch, "\e[2J\n::error::[x](y) {0} 5%\x9b"]"#));
    let output = |format| folder.run(&["validate", "--format", format]).stdout;
    assert_eq!(
        output("short"),
        "a,b: 100%/rooms.yaml:4:18: error[unknown-item]: there is no item `\\u{1b}[2J\\n::error::[x](y) {0} 5%\\u{9b}`\n"
    );
    let github = output("github");
    let start = "::error file=a%2Cb%3A 100%25/rooms.yaml,line=4,endLine=4,col=18,endColumn=53,title=unknown-item::\
                 a,b: 100%25/rooms.yaml:4:18: ";
    assert!(
        github.starts_with(&format!("{start}there is no item `\\u{{1b}}[2J%0A::error::[x](y) {{0}} 5%25\\u{{9b}}`")),
        "{github}"
    );
    let result = &serde_json::from_str::<serde_json::Value>(&output("sarif")).unwrap()["runs"][0]["results"][0];
    assert_eq!(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "a%2Cb%3A%20100%25/rooms.yaml");
    assert!(result["message"]["text"].as_str().unwrap().contains(r"\[x\](y) {{0}}"));
    for format in ["human", "short", "json", "sarif", "github"] {
        let text = output(format);
        assert!(!text.contains(['\u{1b}', '\u{9b}']), "{format}");
        assert_eq!(
            text.lines().filter(|line| line.trim_start().starts_with("::")).count(),
            usize::from(format == "github"),
            "{text}"
        );
    }
}

#[test]
fn exit_codes() {
    let warned = changed("- id: torch", "- id: torch\n  light: no");
    assert_eq!(warned.run(&["validate"]).code, 0);
    assert_eq!(warned.run(&["validate", "--deny-warnings"]).code, 1);
    for (arguments, words) in [
        (&["validate", "missing"][..], "cannot read `missing`"),
        (&["validate"], "no pack here"),
        (&["validate", "--wat"], "--wat"),
    ] {
        let run = Folder::empty().run(arguments);
        assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains(words), "{run:?}");
    }
}

#[test]
fn every_command_reports_a_pack_that_does_not_load() {
    let folder = changed("[torch]", "[troch]");
    for command in [&["play"][..], &["prove"], &["reach"], &["test"], &["map"], &["schema", "--pack", "."]] {
        let run = folder.run(command);
        assert!(run.code == 1 && run.stdout.starts_with("error[unknown-item]"), "{command:?}: {run:?}");
    }
}

#[test]
fn many_packs_in_one_call_and_the_pack_that_holds_the_current_folder() {
    let folder = Folder::empty();
    let broken = CLEAN.replace("[torch]", "[troch]");
    for pack in ["b", "a/deep", "a/deep/inner", ".hidden", "node_modules/x"] {
        folder.write_pack(pack, &broken);
    }
    folder.write("b/rooms/world.yaml", "");
    let files =
        |output: &str| output.lines().map(|line| line.split(':').next().unwrap().to_owned()).collect::<Vec<_>>();
    let run = folder.run(&["validate", "--format", "short", "b", ".", "b/items.yaml"]);
    assert_eq!(files(&run.stdout), ["a/deep/rooms.yaml", "a/deep/inner/rooms.yaml", "b/rooms.yaml"]);
    let inside =
        folder.command(&["validate", "--format", "short"]).current_dir(folder.path().join("b/rooms")).output().unwrap();
    assert_eq!(files(&String::from_utf8_lossy(&inside.stdout)), ["../rooms.yaml"]);
}

#[test]
fn colour_follows_the_environment_and_a_closed_pipe_is_quiet() {
    let folder =
        changed("[torch]", &format!("[{}]", (0..3000).map(|number| format!("x{number},\n    ")).collect::<String>()));
    let has_colour = |variables: &[(&str, &str)]| {
        folder
            .command(&["validate", "--format", "short"])
            .envs(variables.iter().copied())
            .output()
            .unwrap()
            .stdout
            .contains(&0x1b)
    };
    assert!(
        has_colour(&[("CLICOLOR_FORCE", "1")])
            && !has_colour(&[])
            && !has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")])
    );
    let mut child = folder
        .command(&["validate", "--format", "short"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
}

#[test]
fn levels_in_the_manifest() {
    let with_level = |levels: &str| {
        let manifest = format!("# world.yaml\nformat: 1\ntitle: T\nstart: hall\nlint: {{{levels}}}\n");
        findings(&changed("- id: torch\n", &format!("- id: torch\n  light: no\n{manifest}")))
    };
    assert_eq!(with_level("yaml11-boolean: allow"), [""; 0]);
    assert_eq!(with_level("yaml11-boolean: warn"), ["warning yaml11-boolean 2"]);
    assert_eq!(with_level("yaml11-boolean: deny"), ["error yaml11-boolean 2"]);
    assert_eq!(with_level("yaml11-boolean: allow, unknown-item: allow"), ["error unknown-rule 4"]);
}

#[test]
fn ignore_comments() {
    let cases: [(&str, &[&str]); 13] = [
        ("- id: torch\n  light: no  # world: ignore[yaml11-boolean] habit", &[]),
        ("# world: ignore[yaml11-boolean]\n\n# more\n- id: torch\n  light: no\n  scenery: no", &[]),
        (
            "- id: torch\n  #world:ignore[curly-quotes, yaml11-boolean]\n  light: no\n  scenery: no",
            &["warning unused-ignore 2", "warning yaml11-boolean 4"],
        ),
        (
            "- id: torch  # world: ignore[yaml11-boolean]\n  light: no",
            &["warning unused-ignore 1", "warning yaml11-boolean 2"],
        ),
        (
            "- id: torch\n  description: |\n    # world: ignore[yaml11-boolean]\n  light: no",
            &["warning yaml11-boolean 4"],
        ),
        ("- {id: torch, name: 'x # world: ignore[yaml11-boolean]', light: no}", &["warning yaml11-boolean 1"]),
        (
            "- id: torch\n  lihgt: true  # world: ignore[unknown-key]",
            &["error unknown-key 2", "warning unused-ignore 2"],
        ),
        ("- id: torch  # world: ignore[no-such-rule]", &["warning unused-ignore 1"]),
        ("- id: torch  # world: ignore yaml11-boolean", &["warning unused-ignore 1"]),
        ("- id: torch  # world: a cold place", &[]),
        (
            "- id: torch\n  # world: ignore[curly-quotes]\n  # world: ignore[yaml11-boolean]\n  light: no\n  scenery: no",
            &["warning unused-ignore 2", "warning yaml11-boolean 5"],
        ),
        (
            "# world: ignore[yaml11-boolean]\n- id: torch  # world: ignore[yaml11-boolean]\n  light: no",
            &["warning unused-ignore 2"],
        ),
        ("- id: torch  # world: ignore[dead-end] left to the prover", &[]),
    ];
    for (items, expected) in cases {
        assert_eq!(findings(&changed("- id: torch", items)), expected, "{items}");
    }
}

#[test]
fn stray_files_are_named_unless_they_have_a_reason() {
    let folder = Folder::pack(CLEAN);
    for name in ["combination.yaml", "Doors.yaml", "events.yaml.txt", "mkdocs.yml", ".ci.yml", "tests/save.yaml"] {
        folder.write(name, "- x: 1\n");
    }
    folder.write("notes.yaml", "# world: ignore[stray-file]\nideas: many\n");
    let lines = folder.run(&["validate", "--format", "short"]).stdout;
    let meant: Vec<_> = lines.lines().map(|line| line.split('`').nth(3).unwrap()).collect();
    assert_eq!(meant, ["doors.yaml", "combinations.yaml", "events.yaml"]);
}

#[test]
fn fix_applies_only_safe_fixes_and_keeps_everything_else() {
    let before = "\u{FEFF}# The house\r\n- id: hall   # first\r\n  Name: Hall\r\n  description: It says: \"wipe your feet\"\r\n  \
                  items: Torch\r\n  dark: no\r\n  exits: {n: yrad}\r\n\r\n- {id: yard, name: Yard, description: Wet., dark: 'false'}";
    let after = "\u{FEFF}# The house\r\n- id: hall   # first\r\n  name: Hall\r\n  description: 'It says: \"wipe your feet\"'\r\n  \
                 items: [torch]\r\n  dark: false\r\n  exits: {north: yrad}\r\n\r\n- {id: yard, name: Yard, description: Wet., dark: false}";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for (before, after) in [(before.into(), after.into()), (utf16(before), utf16(after))] {
        let folder = Folder::pack(CLEAN);
        folder.write("rooms.yaml", before);
        let run = folder.run(&["validate", "--fix", "--format", "short"]);
        assert_eq!(std::fs::read(folder.path().join("rooms.yaml")).unwrap(), after);
        assert_eq!((run.code, run.stdout.lines().count(), &*run.stderr), (1, 1, "Fixed 7 problems in rooms.yaml\n"));
        assert_eq!(folder.run(&["validate", "--fix"]).stderr, "");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 4);
    }
}

#[test]
fn no_fix_that_could_change_the_meaning_is_safe() {
    let prose = [
        "Empty.  dark: true",
        "Empty shelves dark: no",
        "It says: hello. Dark: no",
        "Empty shelves.  drak: no",
        "Empty shelves. itmes: [torch]",
        "Empty shelves. drak: true",
    ];
    let aliases = [
        "&n Torch\n  items: [*n]",
        "&n “torch”\n  items: [*n]",
        "&n torch\n  items: *n",
        "&n no\n  dark: *n",
        "&n 'true'\n  dark: *n",
        "&n [Torch]\n  items: *n",
    ];
    let values = prose.map(|text| format!("{text}\n  items: [torch]")).into_iter().chain(aliases.map(String::from));
    for value in values {
        let folder = changed("Cold.\n  items: [torch]", &value);
        let before = folder.read("rooms.yaml");
        let json = folder.run(&["validate", "--fix", "--format", "json"]).json();
        assert_eq!((&json["diagnostics"][0]["fixes"][0]["safe"], folder.read("rooms.yaml")), (&json!(false), before));
    }
    let folder = changed("- id: torch", "- &thing {id: torch, light: no, name: &unused A}\n- {<<: *thing, id: rope}");
    assert_eq!(folder.run(&["validate", "--fix"]).stderr, "Fixed 1 problem in items.yaml\n");
}

/// Values that go on in later lines, and whether editors refuse them.
pub const WRAPPED: [(&str, bool); 15] = [
    ("aliases: ['a\n  #b']", true),
    ("name: \"a\n  b\"", true),
    ("name: 'a\n\n   b\nc'", true),
    ("name: \"a\n  # b\"", true),
    ("name: \"a\n  \"", true),
    ("name: \"a\n\n   b\"", false),
    ("aliases: [a,\n  b]", true),
    ("aliases: [\n    a\n]", true),
    ("aliases: [\n    a,\n# b\n  ]", false),
    ("aliases: ['a\n  b']", true),
    ("aliases:\n  - 'a\n  b'", true),
    ("aliases:\n  - 'a\n   b'", false),
    ("aliases:\n    [a,\n   b]", false),
    ("container: {items: [\n  ]}", true),
    ("container:\n    items: [\n    ]", false),
];

#[test]
fn a_value_that_editors_refuse_for_its_indentation_is_a_warning_with_a_fix() {
    for (value, is_refused) in WRAPPED {
        let folder = changed("- id: torch", &format!("- id: torch\n  {value}"));
        let play = || folder.run_with_input(&["play"], "x torch\ntake torch\n").stdout;
        let (found, game) = (findings(&folder), play());
        assert_eq!(
            found.iter().filter(|it| it.starts_with("warning unindented-line")).count(),
            usize::from(is_refused),
            "{value}"
        );
        folder.run(&["validate", "--fix"]);
        assert!(findings(&folder).is_empty() && game.contains("You take") && play() == game, "{value}");
    }
    let swallowed = changed("- id: torch", "- id: torch\n  name: \"torch\n  description: Tall\"");
    assert_eq!(swallowed.run(&["validate", "--fix"]).stderr, "");
    assert_eq!(findings(&swallowed), ["warning unindented-line 2"]);
}

#[cfg(unix)]
#[test]
fn fix_keeps_links_and_permissions_and_leaves_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::pack(CLEAN);
    let (link, real) = (folder.path().join("items.yaml"), folder.path().join(".real"));
    std::fs::remove_file(&link).unwrap();
    folder.write(".real", "- {id: torch, light: no}");
    symlink(&real, &link).unwrap();
    for (mode, code, text) in [(0o440, 2, "no"), (0o640, 0, "false")] {
        std::fs::set_permissions(&real, PermissionsExt::from_mode(mode)).unwrap();
        assert_eq!(folder.run(&["validate", "--fix"]).code, code);
        assert_eq!(folder.read(".real"), format!("- {{id: torch, light: {text}}}"));
        assert!(link.is_symlink() && real.metadata().unwrap().permissions().mode() & 0o777 == mode);
    }
}

#[test]
fn the_examples_of_the_format_reference_make_a_clean_game() {
    let page = std::fs::read_to_string(repository("docs/format.md")).unwrap();
    let blocks = page.split("```yaml\n").filter_map(|rest| rest.split("```").next());
    let folder = Folder::pack(&blocks.skip(1).filter(|block| block.starts_with("# ")).collect::<String>());
    assert_eq!(findings(&folder), [""; 0]);
    assert_eq!(folder.run(&["prove"]).code, 0);
}
