//! Checks the language data against the source that uses it.

use std::collections::BTreeSet;

use super::outline;
use super::*;

/// Where each hyphenated literal is an id, and the file in which its arguments are literals.
const TABLES: [(&str, &str); 3] = [
    ("rules/library", "play/describe.rs"),
    ("play/narrate.rs", "play/describe.rs"),
    ("map/sketch.rs", "map/sketch.rs"),
];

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

fn built_in() -> impl Iterator<Item = &'static Language> {
    BUILT_IN.iter().map(|(code, _)| &**Language::built_in(code).unwrap())
}

/// Checks that every variant of message `id` has its arguments, in every language. Returns the English messages used.
fn checked(id: &str, given: &[&str]) -> Vec<String> {
    for language in built_in() {
        language.format(id, &Vec::from_iter(given.iter().map(|&name| (name, &"text" as &dyn Argument))));
        for (name, _) in outline::arguments(language.bundle(), id) {
            assert!(given.contains(&name), "`{id}` is not given `${name}`, in {language:?}");
        }
    }
    let used = outline::uses(outline::pattern_of(Language::english().bundle(), id).unwrap());
    let others =
        used.into_iter().filter_map(|it| if let outline::Use::Message(other) = it { Some(other) } else { None });
    others.flat_map(|other| checked(other, given)).chain([id.into()]).collect()
}

#[test]
fn the_code_and_the_data_have_the_same_messages_and_arguments() {
    let (english, mut used) = (Language::english(), BTreeSet::new());
    let mut check = |id: &str, given: &[&str]| used.extend(checked(id, given));
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = walkdir::WalkDir::new(&root).into_iter().flatten();
    for path in files.map(|file| file.into_path()).filter(|path| path.extension().is_some_and(|it| it == "rs")) {
        let source = std::fs::read_to_string(&path).unwrap();
        let mut said = Vec::new();
        for call in source.split(concat!("say", "!(")).skip(1).filter(|call| !call.starts_with('@')) {
            let call = arguments(call);
            let names: Vec<_> = call[2..].iter().filter_map(|argument| argument.split(' ').next()).collect();
            said.push(call[1].trim_matches('"'));
            check(call[1].trim_matches('"'), &names);
        }
        for (_, formatter) in TABLES.iter().filter(|(table, _)| path.ancestors().any(|path| path.ends_with(table))) {
            let formatter = std::fs::read_to_string(root.join(formatter)).unwrap();
            let given: Vec<_> = literals(&formatter).collect();
            let is_verb = |text: &str| source.contains(&format!("Builtin::new(\"{text}\""));
            let is_id = |text: &str| text.contains('-') && text.split('-').all(|it| it.starts_with(char::is_lowercase));
            literals(&source)
                .filter(|it| is_id(it) && !is_verb(it) && !said.contains(it))
                .for_each(|id| check(id, &given));
            let done = literals(&source).filter(|text| is_verb(text)).map(|verb| format!("{verb}-done"));
            done.filter(|id| english.has(id)).for_each(|id| check(&id, &given));
        }
    }
    for verb in &english.grammar.library {
        let given = |kind| &["thing", "second"][..usize::from(kind != "alone") + usize::from(kind == "second")];
        let replies = catalogue::LIBRARY_REPLIES.map(|kind| (format!("{}-{kind}", verb.id), given(kind)));
        assert!(
            verb.means.is_some() || replies[..2].iter().any(|(id, _)| english.has(id)),
            "`{}` has no reply",
            verb.id
        );
        replies.iter().filter(|(id, _)| english.has(id)).for_each(|(id, given)| check(id, given));
    }
    for idiom in built_in().flat_map(|language| &language.grammar.idioms) {
        if let Sense::Reply(id) = &idiom.means {
            check(id, &[]);
        }
    }
    let page = include_str!("../../web/page.html");
    let slots = page.split("{{").skip(1).filter_map(|rest| rest.split("}}").next());
    slots.filter(|slot| slot.contains('-')).for_each(|id| check(id, &[]));
    let unused: Vec<_> = Language::ids().filter(|&id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "no code says {unused:?}");
}

#[test]
fn no_built_in_language_lacks_a_message_or_a_verb() {
    let english = &Language::english().grammar;
    let kinds = |grammar: &Grammar| Vec::from_iter(grammar.library.iter().map(|it| (it.id.clone(), it.means.clone())));
    for language in built_in().skip(1) {
        assert_eq!(language.untranslated(), [""; 0], "{language:?}");
        assert_eq!(kinds(&language.grammar), kinds(english), "{language:?}");
        let mut verbs = language.grammar.verbs.iter().zip(&english.verbs);
        assert!(verbs.all(|(own, usual)| own.words[0] != usual.words[0]), "{language:?} has an English verb");
    }
    let (name, text) = Language::built_in_files("de")[3];
    let without_one = Language::built_in_files("de").iter().copied().filter(|file| file.0 != name);
    let changed = text.replace("room-dark = ", "# ");
    let files = Vec::from_iter(without_one.chain([(name, &*changed)]));
    assert_eq!(Language::of_files("xx", &files).unwrap().untranslated(), ["room-dark"]);
}

#[test]
fn the_built_in_files_pass_the_checks_that_a_packs_own_must() {
    for (_, files) in BUILT_IN {
        Language::of_files("xx", files).unwrap();
    }
}

#[test]
fn no_two_messages_have_one_id() {
    let mut seen = BTreeSet::new();
    assert_eq!(Vec::from_iter(Language::ids().filter(|&id| !seen.insert(id))), [""; 0]);
}

#[test]
fn english_names_get_the_articles_that_a_writer_would_give_them() {
    let grammar = &Language::english().grammar;
    for (name, a, the) in [
        ("lamp", "a lamp", "the lamp"),
        ("old unicorn", "an old unicorn", "the old unicorn"),
        ("unicorn", "a unicorn", "the unicorn"),
        ("unlit torch", "an unlit torch", "the unlit torch"),
        ("hourglass", "an hourglass", "the hourglass"),
        ("épée", "an épée", "the épée"),
        ("one coin", "a one coin", "the one coin"),
        ("matches", "some matches", "the matches"),
        ("box of matches", "a box of matches", "the box of matches"),
        ("compass", "a compass", "the compass"),
        ("lamp oil", "some lamp oil", "the lamp oil"),
        ("three coins", "three coins", "the three coins"),
        ("a slice of cake", "a slice of cake", "the slice of cake"),
        ("some porridge", "some porridge", "the porridge"),
        ("your coat", "your coat", "your coat"),
        ("Persian rug", "a Persian rug", "the Persian rug"),
        ("Captain Ellis", "Captain Ellis", "Captain Ellis"),
        ("Ellis's log", "Ellis's log", "Ellis's log"),
    ] {
        let name = grammar.name(name, &Agreement::default(), true);
        assert_eq!(["indefinite", ""].map(|form| grammar.declined(&name, grammar.form(form).unwrap())), [a, the]);
    }
}

#[test]
fn a_capital_marks_a_proper_name_only_where_capitals_are_rare() {
    let says = |name, capitals_count| {
        let thing = Language::english().grammar.name(name, &Agreement::default(), capitals_count);
        say!(Language::english(), "thing-is", thing) + " here."
    };
    assert_eq!(says("Old Giles", true), "Old Giles is here.");
    assert_eq!(says("Iron Keys", false), "The Iron Keys are here.");
    assert_eq!(says("Captain Ellis", false), "Captain Ellis is here.");
    assert_eq!(says("Ellis's teeth", false), "Ellis's teeth are here.");
}

#[test]
fn german_names_agree_in_gender_number_and_case() {
    use crate::terms::Gender::{Feminine, Masculine, Neuter};
    let grammar = &Language::built_in("de").unwrap().grammar;
    let of = |gender| Agreement { gender: Some(gender), ..Agreement::default() };
    let (plural, guessed) = (Agreement { plural: Some(true), ..Agreement::default() }, Agreement::default());
    let heart = Agreement { forms: Some(vec![(2, "Herzen".into()), (3, "Herzens".into())].into()), ..of(Neuter) };
    let proper = Agreement { proper: Some(true), ..of(Feminine) };
    for (name, agreement, article, forms) in [
        (
            "rostiger Schlüssel",
            &of(Masculine),
            "definite",
            "der rostige Schlüssel|den rostigen Schlüssel|dem rostigen Schlüssel|des rostigen Schlüssels",
        ),
        (
            "rostiger Schlüssel",
            &guessed,
            "indefinite",
            "ein rostiger Schlüssel|einen rostigen Schlüssel|einem rostigen Schlüssel|eines rostigen Schlüssels",
        ),
        (
            "rostiger Schlüssel",
            &guessed,
            "bare",
            "rostiger Schlüssel|rostigen Schlüssel|rostigem Schlüssel|rostigen Schlüssels",
        ),
        ("rostiger Schlüssel", &guessed, "pronoun", "er|ihn|ihm|seiner"),
        (
            "kleine rosa Lampe",
            &of(Feminine),
            "indefinite",
            "eine kleine rosa Lampe|eine kleine rosa Lampe|einer kleinen rosa Lampe|einer kleinen rosa Lampe",
        ),
        ("Altes Fass", &guessed, "definite", "das alte Fass|das alte Fass|dem alten Fass|des alten Fasses"),
        ("nasse Stiefel", &plural, "indefinite", "nasse Stiefel|nasse Stiefel|nassen Stiefeln|nasser Stiefel"),
        (
            "nasse Stiefel",
            &plural,
            "definite",
            "die nassen Stiefel|die nassen Stiefel|den nassen Stiefeln|der nassen Stiefel",
        ),
        (
            "zwei alte Münzen",
            &plural,
            "definite",
            "die zwei alten Münzen|die zwei alten Münzen|den zwei alten Münzen|der zwei alten Münzen",
        ),
        (
            "alter Fremder",
            &guessed,
            "definite",
            "der alte Fremde|den alten Fremden|dem alten Fremden|des alten Fremden",
        ),
        (
            "Verwunschener Garten",
            &guessed,
            "definite",
            "der verwunschene Garten|den verwunschenen Garten|dem verwunschenen Garten|des verwunschenen Gartens",
        ),
        (
            "roter, leise tickender Wecker",
            &guessed,
            "bare",
            "roter, leise tickender Wecker|roten, leise tickenden Wecker|rotem, leise tickendem Wecker|roten, leise tickenden Weckers",
        ),
        ("Name", &of(Masculine), "definite", "der Name|den Namen|dem Namen|des Namens"),
        ("Löwe", &of(Masculine), "definite", "der Löwe|den Löwen|dem Löwen|des Löwen"),
        ("Eisbär", &of(Masculine), "indefinite", "ein Eisbär|einen Eisbären|einem Eisbären|eines Eisbären"),
        ("Käse", &of(Masculine), "definite", "der Käse|den Käse|dem Käse|des Käses"),
        (
            "goldenes Herz",
            &heart,
            "definite",
            "das goldene Herz|das goldene Herz|dem goldenen Herzen|des goldenen Herzens",
        ),
        (
            "Kiste mit roten Äpfeln",
            &of(Feminine),
            "definite",
            "die Kiste mit roten Äpfeln|die Kiste mit roten Äpfeln|der Kiste mit roten Äpfeln|der Kiste mit roten Äpfeln",
        ),
        (
            "Flasche Wein",
            &of(Feminine),
            "indefinite",
            "eine Flasche Wein|eine Flasche Wein|einer Flasche Wein|einer Flasche Wein",
        ),
        (
            "frisches Lampenöl",
            &guessed,
            "indefinite",
            "frisches Lampenöl|frisches Lampenöl|frischem Lampenöl|frischen Lampenöls",
        ),
        (
            "dein alter Mantel",
            &of(Masculine),
            "definite",
            "dein alter Mantel|deinen alten Mantel|deinem alten Mantel|deines alten Mantels",
        ),
        (
            "der alte Fährmann",
            &guessed,
            "indefinite",
            "der alte Fährmann|den alten Fährmann|dem alten Fährmann|des alten Fährmanns",
        ),
        ("Herr Kranz", &guessed, "definite", "Herr Kranz|Herrn Kranz|Herrn Kranz|Herrn Kranz"),
        ("Marta", &proper, "indefinite", "Marta|Marta|Marta|Marta"),
    ] {
        let name = grammar.name(name, agreement, true);
        let form = |case| grammar.declined(&name, grammar.form(&format!("{article}:{case}")).unwrap());
        assert_eq!(Vec::from_iter(grammar.nouns.cases.iter().map(form)).join("|"), forms);
    }
}

#[test]
fn a_verb_is_named_by_its_infinitive() {
    let grammar = &Language::built_in("de").unwrap().grammar;
    let verbs = ["nimm", "heb auf", "öffne", "schüttel", "kombinier", "setz dich", "schließ auf", "kletter"];
    let infinitives =
        ["nehmen", "aufheben", "öffnen", "schütteln", "kombinieren", "dich setzen", "aufschließen", "klettern"];
    assert_eq!(verbs.map(|verb| grammar.infinitive(verb)), infinitives);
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
fn english_has_a_word_for_every_built_in_verb() {
    let mut verbs = crate::rules::library::all(crate::model::Format::Two);
    assert_eq!(verbs.find(|verb| Language::english().grammar.verb_name(verb.id).is_empty()), None);
}
