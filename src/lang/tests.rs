//! Checks the language data against the source that uses it.

use std::collections::BTreeSet;

use super::*;

/// Where each hyphenated literal is an id, and the file in which its arguments are literals.
const TABLES: [(&str, &str); 2] = [("rules/library", "play/describe.rs"), ("map/sketch.rs", "map/sketch.rs")];

/// The arguments of the call that `text` is inside.
fn arguments(text: &str) -> Vec<&str> {
    let (mut depth, mut start, mut found) = (0, 0, Vec::new());
    for (at, letter) in text.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' if depth == 0 => {
                found.push(text[start..at].trim());
                start = at + 1;
                if letter == ')' {
                    break;
                }
            }
            _ => {}
        }
    }
    found
}

fn literals(source: &str) -> impl Iterator<Item = &str> {
    source.split('"').skip(1).step_by(2)
}

/// Checks that every variant of message `id`, and of those that it refers to, has its arguments. Returns their ids.
fn checked(id: &str, given: &[&str]) -> Vec<String> {
    let english = Language::english();
    english.format(id, &Vec::from_iter(given.iter().map(|&name| (name, &"text" as &dyn Argument))));
    let tree = format!("{:?}", english.messages.get_message(id).unwrap().value());
    let names = |kind: &str| Vec::from_iter(tree.split(kind).skip(1).filter_map(|rest| literals(rest).next()));
    names("VariableReference").iter().for_each(|name| assert!(given.contains(name), "`{id}` is not given `${name}`"));
    names("MessageReference").iter().flat_map(|other| checked(other, given)).chain([id.into()]).collect()
}

#[test]
fn the_code_and_the_data_have_the_same_messages_and_arguments() {
    let (english, mut used) = (Language::english(), BTreeSet::new());
    let mut check = |id: &str, given: &[&str]| used.extend(checked(id, given));
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = walkdir::WalkDir::new(&root).into_iter().flatten();
    for path in files.map(|file| file.into_path()).filter(|path| path.extension().is_some_and(|it| it == "rs")) {
        let source = std::fs::read_to_string(&path).unwrap();
        for call in source.split(concat!("say", "!(")).skip(1).filter(|call| !call.starts_with('@')) {
            let call = arguments(call);
            let names: Vec<_> = call[2..].iter().filter_map(|argument| argument.split(' ').next()).collect();
            check(call[1].trim_matches('"'), &names);
        }
        for (_, formatter) in TABLES.iter().filter(|(table, _)| path.ancestors().any(|path| path.ends_with(table))) {
            let formatter = std::fs::read_to_string(root.join(formatter)).unwrap();
            let given: Vec<_> = literals(&formatter).collect();
            let is_verb = |text: &str| source.contains(&format!("Builtin::new(\"{text}\""));
            let is_id = |text: &str| text.contains('-') && text.split('-').all(|it| it.starts_with(char::is_lowercase));
            literals(&source).filter(|text| is_id(text) && !is_verb(text)).for_each(|id| check(id, &given));
            let done = literals(&source).filter(|text| is_verb(text)).map(|verb| format!("{verb}-done"));
            done.filter(|id| english.messages.has_message(id)).for_each(|id| check(&id, &given));
        }
    }
    let lines = ENGLISH.iter().flat_map(|file| file.lines()).filter(|line| line.starts_with(char::is_alphabetic));
    let unused: Vec<_> = lines.filter_map(|line| line.split(' ').next()).filter(|&id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "no code says {unused:?}");
}

/// Fluent reports an unknown function only in the variant that it takes, and never as a selector or an argument.
#[test]
fn every_function_that_a_message_calls_exists() {
    let before_brackets =
        ENGLISH.iter().flat_map(|file| file.split_inclusive('(').filter_map(|it| it.strip_suffix('(')));
    let names = before_brackets
        .filter_map(|text| text.rsplit([' ', '{']).next())
        .filter(|name| name.starts_with(char::is_uppercase));
    for name in names.collect::<BTreeSet<_>>() {
        Language::new("en", GRAMMAR, &[&format!("call = {{ {name}(\"a\", \"b\") }}")]).unwrap().format("call", &[]);
    }
}

#[test]
fn arguments_are_shown_as_they_are() {
    let line = "  { $line } \\u0041 {\n\t*[x] ";
    assert_eq!(say!(Language::english(), "undo-done", line), format!("Undone: {line}"));
    for turn in [0, 1, 1_234_567, u64::MAX] {
        assert_eq!(say!(Language::english(), "menu-progress", room = "Hall", turn), format!("Hall, turn {turn}"));
    }
}

#[test]
fn a_grammar_must_parse_and_have_every_built_in_verb() {
    let is_whole = |it: Language| {
        crate::rules::library::all(crate::model::Format::Two).all(|verb| !it.grammar.verb_name(verb.id).is_empty())
    };
    let load = |text: &str| Language::new("en", text, &[]).map(is_whole);
    assert_eq!(load(GRAMMAR), Ok(true));
    assert_eq!(load(&GRAMMAR.replace("- {id: drop,", "# ")), Ok(false));
    for (right, wrong) in [("[drop]", "[drop"), ("separable:", "seperable:"), ("cancel:", "#")] {
        assert!(load(&GRAMMAR.replace(right, wrong)).is_err(), "{wrong}");
    }
}
