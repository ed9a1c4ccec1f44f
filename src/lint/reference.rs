//! The rules as a reference: grouped, and as one Markdown page.

use std::fmt::Write;

use super::{Group, Rule};

const INTRODUCTION: &str = "\
<!-- Generated from src/lint. To refresh it: UPDATE=1 cargo test --test it generated -->

# Rules

Every warning and error has a name, and `world explain NAME` prints its part of this page.

A warning is about content that loads and is probably wrong. `world validate` fails on warnings only with
`--deny-warnings`. One mistake gives one warning: if a missing key seals forty rooms, the rooms, and the items, quests
and endings that depend on them, are listed under the key. Whatever a warning calls unreachable or impossible is so in
every game; [Reach](reach.md) says how that is known.

To silence a warning in one place, put a comment on its line, or alone above its entry:

```yaml
north: pit  # world: ignore[one-way-exit] nobody climbs out
```

To set a rule's level for a whole pack, name it in `world.yaml`:

```yaml
lint:
  duplicate-room-name: allow  # or warn, or deny
```

The examples leave out `world.yaml` where it plays no part. They start in their first room.
";

impl Group {
    const ALL: [Self; 6] = [Self::Map, Self::Puzzles, Self::Names, Self::Files, Self::Proofs, Self::Loading];

    pub fn title(self) -> &'static str {
        match self {
            Self::Map => "Map",
            Self::Puzzles => "Puzzles",
            Self::Names => "Names",
            Self::Files => "Files",
            Self::Proofs => "Proofs",
            Self::Loading => "Loading errors",
        }
    }
}

/// Each group, with its rules.
pub fn groups() -> impl Iterator<Item = (Group, impl Iterator<Item = &'static Rule>)> {
    Group::ALL.into_iter().map(|group| (group, super::all().filter(move |rule| rule.group == group)))
}

/// The name and the text of each file in a rule's example.
pub fn example_files(rule: &Rule) -> Vec<(&'static str, String)> {
    let names_a_file = |name: &&str| !name.contains(' ') && name.contains('.');
    let mut files: Vec<(&str, String)> = Vec::new();
    for line in rule.example.lines() {
        match (line.strip_prefix("# ").filter(names_a_file), files.last_mut()) {
            (Some(name), _) => files.push((name, String::new())),
            (None, Some((_, text))) => _ = writeln!(text, "{line}"),
            (None, None) => {}
        }
    }
    files
}

/// The last paragraph of a rule's page in a terminal.
pub fn how_to_silence(rule: &Rule) -> String {
    let name = rule.name;
    match rule.group {
        Group::Loading => {
            "This is an error. The pack does not load until it is mended, and it cannot be silenced.".into()
        }
        Group::Proofs => "`world prove` reports this.".into(),
        _ => format!(
            "If it is intended, put `# world: ignore[{name}]` on the line, or `{name}: allow` under `lint` in `world.yaml`."
        ),
    }
}

/// The text of docs/rules.md.
pub fn markdown() -> String {
    let mut page = format!("{INTRODUCTION}\n| Group | Rule | Fault |\n|---|---|---|\n");
    for (group, rules) in groups() {
        for Rule { name, summary, .. } in rules {
            let _ = writeln!(page, "| {} | [`{name}`](#{name}) | {} |", group.title(), summary.replace('|', "\\|"));
        }
    }
    for (group, rules) in groups() {
        let _ = writeln!(page, "\n## {}", group.title());
        match group {
            Group::Proofs => page += "\nThese come from `world prove`; see [Proofs](proofs.md).\n",
            Group::Loading => page += "\nThese stop a pack from loading, and cannot be silenced.\n",
            _ => {}
        }
        for rule in rules {
            let _ = writeln!(page, "\n### {}\n\n{}\n\n{}", rule.name, rule.summary, rule.explanation.trim());
            for (name, text) in example_files(rule) {
                let _ = writeln!(page, "\n```yaml\n# {name}\n{text}```");
            }
        }
    }
    page
}
