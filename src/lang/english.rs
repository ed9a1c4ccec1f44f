//! English articles and number, guessed from a name as the writer wrote it.

use std::sync::LazyLock;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::grammar::Words;
use crate::model::World;
use crate::words::{first_word, fold, last_word};

/// The file explains each list.
#[derive(Deserialize)]
struct Nouns {
    determiners: Words,
    numbers: Words,
    prepositions: Words,
    irregular_plurals: Words,
    singulars_in_s: Words,
    uncountable: Words,
    titles: Words,
    surfaces: Words,
    vowel_sounds: Words,
    consonant_sounds: Words,
    place_prepositions: Words,
    vague_places: Words,
}

static NOUNS: LazyLock<Nouns> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("en/nouns.yaml")).expect("en/nouns.yaml is malformed"));

/// What a thing is called. A message picks the form in which it stands in a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    pub text: String,
    /// Where the name as written begins, after any adjective that was added.
    start: usize,
    is_proper: bool,
    /// `None` if it is to be guessed.
    plural: Option<bool>,
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "a" for "lamp", "an" for "apple", and "some" for "matches" and "oil".
pub fn article(phrase: &str) -> &'static str {
    let head = head_noun(phrase);
    if looks_plural(&head) || NOUNS.uncountable.contains(&*head) {
        return "some";
    }
    a_or_an(phrase)
}

fn a_or_an(phrase: &str) -> &'static str {
    let word: String = fold(first_word(phrase)).nfd().collect();
    let begins = |starts: &Words| starts.iter().any(|start| word.starts_with(start.as_str()));
    if begins(&NOUNS.vowel_sounds) && !begins(&NOUNS.consonant_sounds) && word != "one" { "an" } else { "a" }
}

pub fn is_surface(noun: &str) -> bool {
    NOUNS.surfaces.contains(noun)
}

/// "the Old Quay", "The Lookout".
pub fn the_room(name: &str) -> String {
    if first_word(name).eq_ignore_ascii_case("the") { name.into() } else { format!("the {name}") }
}

/// "Old Quay", for "The Old Quay".
pub fn bare_room(name: &str) -> &str {
    name.strip_prefix("The ").unwrap_or(name)
}

/// "Great Hall" and "Hall", for "Great Hall of Mists".
pub fn room_head(name: &str) -> (String, &str) {
    let head: Vec<_> = name.split(' ').take_while(|&word| !NOUNS.place_prepositions.contains(word)).collect();
    (head.join(" "), head.into_iter().rfind(|word| !NOUNS.vague_places.contains(&*fold(word))).unwrap_or(name))
}

/// Whether the writer gives capitals to most things that can be carried, so that a capital marks no proper name.
pub fn capitalises_everything(world: &World) -> bool {
    let portable = world.items.values().filter(|item| item.portable);
    2 * portable.clone().filter(|item| is_capital(&item.name)).count() > portable.count()
}

fn is_capital(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

fn looks_plural(noun: &str) -> bool {
    let has_plural_ending =
        noun.len() > 2 && noun.ends_with('s') && !["ss", "us", "'s"].iter().any(|end| noun.ends_with(end));
    NOUNS.irregular_plurals.contains(noun) || (has_plural_ending && !NOUNS.singulars_in_s.contains(noun))
}

/// The `box` of "small box of matches".
fn head_noun(name: &str) -> String {
    fold(name).split(' ').take_while(|&word| !NOUNS.prepositions.contains(word)).last().unwrap_or_default().into()
}

impl Name {
    /// "Captain Ellis" and "Ellis's log" are proper. So is "Old Tom" if `capitals_count`, but never "Persian rug".
    pub fn new(text: &str, capitals_count: bool) -> Self {
        let first = first_word(text);
        let has_title = text.contains(' ') && NOUNS.titles.contains(first.trim_end_matches('.'));
        let has_epithet = text.split(' ').nth(1) == Some("the");
        let is_marked = has_title || has_epithet || first.ends_with("'s") || first.ends_with("’s");
        let is_proper = is_capital(first) && (is_marked || (capitals_count && is_capital(last_word(text))));
        Self { is_proper, ..Self::plain(text) }
    }

    pub(super) fn plain(text: &str) -> Self {
        Self { text: text.into(), start: 0, is_proper: false, plural: None }
    }

    /// With what the writer says in place of each guess.
    pub fn declared(self, proper: Option<bool>, plural: Option<bool>) -> Self {
        Self { is_proper: proper.unwrap_or(self.is_proper), plural, ..self }
    }

    /// With `adjective` in front, unless it has that already or takes none.
    pub fn qualified(self, adjective: &str) -> Self {
        if self.stands_alone() || fold(&self.text).split(' ').any(|word| word == fold(adjective)) {
            return self;
        }
        Self { text: format!("{adjective} {}", self.text), start: adjective.len() + 1, ..self }
    }

    /// As written: "door", whichever it is.
    pub(super) fn bare(self) -> Self {
        Self { text: self.text[self.start..].into(), start: 0, ..self }
    }

    /// "a lamp", "an apple", "some matches", "Captain Ellis".
    pub(super) fn indefinite(&self) -> String {
        let text = &self.text;
        if self.stands_alone() || NOUNS.numbers.contains(&*fold(first_word(text))) {
            text.clone()
        } else {
            let article = match self.plural {
                Some(true) => "some",
                Some(false) if !NOUNS.uncountable.contains(&*head_noun(text)) => a_or_an(text),
                _ => article(text),
            };
            format!("{article} {text}")
        }
    }

    /// "the lamp", "your coat", "Captain Ellis".
    pub(super) fn definite(&self) -> String {
        match self.text.split_once(' ') {
            Some(("a" | "an" | "some" | "A" | "An" | "Some", rest)) => format!("the {rest}"),
            _ if self.stands_alone() => self.text.clone(),
            _ => format!("the {}", self.text),
        }
    }

    pub(super) fn is_plural(&self) -> bool {
        let is_person = self.is_proper && is_capital(last_word(&self.text));
        self.plural.unwrap_or_else(|| !is_person && looks_plural(&head_noun(&self.text)))
    }

    fn stands_alone(&self) -> bool {
        self.is_proper || NOUNS.determiners.contains(&*fold(first_word(&self.text)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::{Language, say};

    #[test]
    fn names_get_the_articles_that_a_writer_would_give_them() {
        for (name, a, the) in [
            ("lamp", "a lamp", "the lamp"),
            ("old unicorn", "an old unicorn", "the old unicorn"),
            ("unicorn", "a unicorn", "the unicorn"),
            ("unlit torch", "an unlit torch", "the unlit torch"),
            ("hourglass", "an hourglass", "the hourglass"),
            ("épée", "an épée", "the épée"),
            ("matches", "some matches", "the matches"),
            ("box of matches", "a box of matches", "the box of matches"),
            ("compass", "a compass", "the compass"),
            ("lamp oil", "some lamp oil", "the lamp oil"),
            ("three coins", "three coins", "the three coins"),
            ("a slice of cake", "a slice of cake", "the slice of cake"),
            ("your coat", "your coat", "your coat"),
            ("Persian rug", "a Persian rug", "the Persian rug"),
            ("Captain Ellis", "Captain Ellis", "Captain Ellis"),
            ("Ellis's log", "Ellis's log", "Ellis's log"),
        ] {
            let name = Name::new(name, true);
            assert_eq!((name.indefinite().as_str(), name.definite().as_str()), (a, the));
        }
    }

    #[test]
    fn a_capital_marks_a_proper_name_only_where_capitals_are_rare() {
        let says = |name, capitals_count| {
            say!(Language::english(), "thing-is", thing = Name::new(name, capitals_count)) + " here."
        };
        assert_eq!(says("Old Giles", true), "Old Giles is here.");
        assert_eq!(says("Iron Keys", false), "The Iron Keys are here.");
        assert_eq!(says("Captain Ellis", false), "Captain Ellis is here.");
        assert_eq!(says("Ellis's teeth", false), "Ellis's teeth are here.");
    }
}
