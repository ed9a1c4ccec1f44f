//! From a language's files to its grammar and messages, or to what is wrong with them.

use std::ops::Range;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use serde::de::DeserializeOwned;

use super::grammar::{Grammar, VerbWords};
use crate::source::Str;
use crate::words::{first_word, fold};

pub const GRAMMAR: &str = "grammar.yaml";
pub const LIBRARY: &str = "library.yaml";
pub const NOUNS: &str = "nouns.yaml";
/// Fluent's parser calls itself for each bracket.
const DEEPEST_BRACKET: usize = 32;

/// A file's name in the language's folder, and its text.
pub type File<'a> = (&'a str, &'a str);

#[derive(Debug)]
pub struct Fault {
    pub file: String,
    pub at: Range<usize>,
    pub message: String,
    /// The name that was probably meant.
    pub near: Option<String>,
}

impl Fault {
    pub(super) fn new((file, _): File<'_>, at: Range<usize>, message: String) -> Self {
        Self { file: file.into(), at, message, near: None }
    }

    /// At the last place where `word` stands alone, outside comments.
    fn at_word(file: File<'_>, word: &str, message: String) -> Self {
        let is_alone = |&at: &usize| {
            let (before, after) = (&file.1[..at], &file.1[at + word.len()..]);
            let is_comment = before.rsplit('\n').next().is_some_and(|line| line.contains('#'));
            !is_comment && !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
        };
        let at = file.1.rmatch_indices(word).map(|(at, _)| at).find(is_alone).filter(|_| !word.is_empty());
        Self::new(file, at.map_or(0..0, |at| at..at + word.len()), message)
    }
}

/// `english` gives the built-in verbs that the files leave out. It is `None` for English itself.
pub(super) fn grammar(files: &[File<'_>], english: Option<&Grammar>) -> Result<Grammar, Fault> {
    let named = |name| files.iter().copied().find(|file| file.0 == name).unwrap_or((name, ""));
    let mut grammar =
        Grammar { nouns: decoded(named(NOUNS))?, library: decoded(named(LIBRARY))?, ..decoded(named(GRAMMAR))? };
    if let Some(english) = english {
        complete(&mut grammar, english, named(GRAMMAR))?;
        check_words(&grammar, named(GRAMMAR), named(LIBRARY))?;
    }
    index(&mut grammar);
    Ok(grammar)
}

pub(super) fn resource(file: File<'_>) -> Result<Arc<FluentResource>, Vec<Fault>> {
    // Fluent knows no line that ends in a carriage return alone. Every place keeps its offset.
    let text = Vec::from_iter(file.1.split("\r\n").map(|part| part.replace('\r', "\n"))).join("\r\n");
    let (file, mut depth, mut opened_in_line) = ((file.0, &*text), 0_usize, 0);
    for (at, byte) in file.1.bytes().enumerate() {
        match byte {
            b'{' | b'(' => (depth, opened_in_line) = (depth + 1, opened_in_line + 1),
            b'}' | b')' => depth = depth.saturating_sub(1),
            b'\n' => opened_in_line = 0,
            _ => {}
        }
        // Closing brackets inside text and strings would hide the depth, but no line needs this many.
        if depth > DEEPEST_BRACKET || opened_in_line > 2 * DEEPEST_BRACKET {
            return Err(vec![Fault::new(file, at..at + 1, "too many brackets are open here".into())]);
        }
    }
    FluentResource::try_new(file.1.into()).map(Arc::new).map_err(|(_, errors)| {
        let fault = |error: fluent_syntax::parser::ParserError| {
            let at = file.1.floor_char_boundary(error.pos.start);
            let words = error.to_string();
            let words = words.chars().take(1).flat_map(char::to_lowercase).chain(words.chars().skip(1));
            Fault::new(file, at..file.1.ceil_char_boundary(at + 1), String::from_iter(words))
        };
        errors.into_iter().map(fault).collect()
    })
}

fn decoded<T: DeserializeOwned + Default>(file: File<'_>) -> Result<T, Fault> {
    serde_yaml::from_str::<Option<T>>(file.1).map(Option::unwrap_or_default).map_err(|error| {
        let at = file.1.floor_char_boundary(error.location().map_or(0, |place| place.index()));
        let length = file.1[at..].find([':', ',', ']', '}', '\r', '\n']).unwrap_or(0);
        let message = error.to_string();
        let message = message.split(" at line ").next().and_then(|it| it.split(", expected one of").next());
        Fault::new(file, at..at + length, message.unwrap_or_default().into())
    })
}

/// Every language has every built-in verb and direction, so that a game has the same moves in each.
fn complete(grammar: &mut Grammar, english: &Grammar, file: File<'_>) -> Result<(), Fault> {
    let ids = || english.verbs.iter().map(|verb| verb.id.as_str());
    if let Some(id) = grammar.verbs.iter().map(|verb| &verb.id).find(|&id| ids().all(|known| id != known)) {
        let fault = Fault::at_word(file, id, format!("there is no built-in verb `{id}`"));
        return Err(Fault { near: crate::words::nearest(id, ids()).map(String::from), ..fault });
    }
    if grammar.directions.iter().any(Vec::is_empty) {
        return Err(Fault::at_word(file, "directions", "`directions` needs a word for each of the twelve".into()));
    }
    let own = std::mem::take(&mut grammar.verbs);
    let is_free = |word: &Str| grammar.direction(word).is_none() && own.iter().all(|verb| !verb.words.contains(word));
    let completed = |usual: &VerbWords| match own.iter().find(|verb| verb.id == usual.id && !verb.words.is_empty()) {
        Some(VerbWords { words, preposition, separable, .. }) => {
            VerbWords { words: words.clone(), preposition: preposition.clone(), separable: *separable, ..usual.clone() }
        }
        None => {
            let words = usual.words.iter().filter(|word| is_free(word) && !grammar.is_filler(first_word(word)));
            VerbWords { words: words.cloned().collect(), preposition: None, ..usual.clone() }
        }
    };
    grammar.verbs = english.verbs.iter().map(completed).collect();
    if let Some(verb) = grammar.verbs.iter().find(|verb| verb.words.is_empty() && !verb.late) {
        return Err(Fault::at_word(file, "verbs", format!("`verbs` needs a word for `{}`", verb.id)));
    }
    for (own, usual) in [(&mut grammar.door, &english.door), (&mut grammar.other_words, &english.other_words)] {
        if own.is_empty() {
            own.clone_from(usual);
        }
    }
    if grammar.asking.is_empty() {
        grammar.asking.clone_from(&english.asking);
    }
    Ok(())
}

/// A word that nobody could type would make a proof promise a move that no player has.
fn check_words(grammar: &Grammar, file: File<'_>, library: File<'_>) -> Result<(), Fault> {
    let verbs = grammar.verbs.iter().map(|verb| (file, &verb.id, &verb.words));
    let directions = grammar.directions.iter().map(|words| (file, &words[0], words));
    let meanings = verbs.chain(directions).chain(grammar.library.iter().map(|verb| (library, &verb.id, &verb.words)));
    let words = meanings.flat_map(|(file, meaning, words)| words.iter().map(move |word| (file, meaning, word)));
    let mut seen = rustc_hash::FxHashMap::default();
    for (file, meaning, word) in words.filter(|(file, _, word)| file.0 != LIBRARY || !grammar.shifting.contains(*word))
    {
        let is_plain =
            |part: &str| part.chars().all(|it| it.is_alphanumeric() || "-'".contains(it)) && !part.is_empty();
        let is_small =
            |part: &str| grammar.is_skipped(part) || grammar.then.contains(part) || grammar.and.contains(part);
        let is_direction = grammar.direction(word).is_some();
        let fault = if word != "?" && (fold(word) != word.as_str() || !word.split(' ').all(is_plain)) {
            "must be in lower case, with no punctuation"
        } else if is_direction && word.contains(' ') {
            "must be one word, as it is a direction"
        } else if is_small(first_word(word)) || word.split(' ').any(|part| grammar.respellings.contains_key(part)) {
            "is also among the small words, so it could never be typed"
        } else if let Some(other) = seen.insert(word, meaning) {
            &format!("has two meanings, `{other}` and `{meaning}`")
        } else {
            continue;
        };
        return Err(Fault::at_word(file, word, format!("`{word}` {fault}")));
    }
    match grammar.asking.iter().find(|word| grammar.verbs.iter().any(|verb| verb.words.contains(word))) {
        Some(word) => Err(Fault::at_word(file, word, format!("`{word}` has two meanings"))),
        None => Ok(()),
    }
}

fn index(grammar: &mut Grammar) {
    grammar.vocabulary = grammar.adjectives.values().flatten().cloned().collect();
    for (at, verb) in grammar.library.iter().enumerate() {
        for word in &verb.words {
            grammar.library_words.entry(first_word(word).into()).or_default().push((word.clone(), at));
        }
    }
    for (words, contraction) in &grammar.nouns.contractions {
        grammar.respellings.entry(contraction.clone()).or_insert_with(|| words.clone());
    }
    let sets = [
        &grammar.articles,
        &grammar.fillers,
        &grammar.links,
        &grammar.particles,
        &grammar.all,
        &grammar.but,
        &grammar.each,
    ];
    let in_idioms = grammar.idioms.iter().chain(&grammar.addresses).flat_map(|idiom| &idiom.lines);
    let in_verbs = grammar.library.iter().flat_map(|verb| verb.words.iter().chain(&verb.prepositions));
    let in_verbs = in_verbs.chain(grammar.verbs.iter().flat_map(|verb| &verb.words));
    let small =
        sets.into_iter().flatten().chain(grammar.directions.iter().flatten()).chain(in_idioms).chain(in_verbs.clone());
    let small = small.flat_map(|phrase| phrase.split([' ', '|'])).map(|word| (word, Str::from(word)));
    let respelled = grammar.respellings.iter().map(|(word, meant)| (word.as_str(), meant.clone()));
    let plain = respelled
        .chain(small)
        .filter_map(|(word, meant)| Some((Str::from(&*grammar.plain(word)), meant)).filter(|(plain, _)| plain != word));
    for (plain, meant) in Vec::from_iter(plain) {
        grammar.respellings.entry(plain).or_insert(meant);
    }
    if grammar.endings.verb.is_empty() {
        return;
    }
    let verbs = grammar.verbs.iter().flat_map(|it| &it.words).chain(grammar.library.iter().flat_map(|it| &it.words));
    let verbs = Vec::from_iter(verbs.map(|word| first_word(word)).map(|word| (word, grammar.stems_of_verb(word))));
    // A verb's own spelling comes before another's stem.
    let whole = verbs.iter().map(|(word, stems)| (&stems[0], word));
    for (stem, &word) in whole.chain(verbs.iter().flat_map(|(word, stems)| stems.iter().map(move |stem| (stem, word))))
    {
        grammar.verb_stems.entry(stem.clone()).or_insert_with(|| word.into());
    }
}
