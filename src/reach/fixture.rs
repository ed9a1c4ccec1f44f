//! Packs in shorthand, for the tests of reach and of the rules.

/// Spells out `- {room: hall` and `- {door: gate` with the name and the description that the format requires.
pub fn spelled_out(pack: &str) -> String {
    let spell_out = |line: &str| {
        for (kind, has_name) in [("- {room: ", true), ("- {door: ", false)] {
            if let Some((indent, rest)) = line.split_once(kind) {
                let (id, rest) = rest.split_at(rest.find([',', '}']).unwrap());
                let name = if has_name { format!(", name: Room {id}") } else { String::new() };
                return format!("{indent}- {{id: {id}{name}, description: Plain.{rest}\n");
            }
        }
        format!("{line}\n")
    };
    pack.lines().map(spell_out).collect()
}
