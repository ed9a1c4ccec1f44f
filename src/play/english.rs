//! Articles and number, guessed from a name as the writer wrote it, and how the game refers to things.

use super::phrase::{first_word, last_word};
use super::scope::Scope;
use crate::model::{Thing, World};
use crate::words::fold;

/// A name that begins with one of these needs no article.
const DETERMINERS: [&str; 9] = ["a", "an", "the", "some", "your", "my", "his", "her", "their"];
const NUMBERS: [&str; 9] = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const IRREGULAR_PLURALS: [&str; 10] =
    ["men", "women", "children", "people", "teeth", "feet", "mice", "geese", "dice", "oxen"];
const SINGULARS_IN_S: [&str; 9] = ["lens", "atlas", "canvas", "gas", "iris", "chaos", "thermos", "axis", "trellis"];
const UNCOUNTABLE: &str = "ash blood bread butter chalk cheese clay coal dirt dust dynamite firewood flour food fuel \
    glue gold grease gunpowder hay honey ice ink jewellery jewelry kindling meat milk money moss mud oil paraffin \
    powder rice salt sand seaweed silver soap soup straw sugar tar tea tinder tobacco twine water wax wine wood wool";

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn indefinite_article(phrase: &str) -> &'static str {
    use unicode_normalization::UnicodeNormalization;
    let word: String = fold(first_word(phrase)).nfd().collect();
    let begins = |starts: &[&str]| starts.iter().any(|start| word.starts_with(start));
    let sounds_like_you =
        begins(&["unic", "unif", "unio", "uniq", "unit", "univ", "use", "usu", "ute", "uk", "eu", "ewe"]);
    let vowel = begins(&["a", "e", "i", "o", "u", "8", "hour", "honest", "hono", "heir"]);
    if vowel && !sounds_like_you && word != "one" && !begins(&["one-"]) { "an" } else { "a" }
}

pub fn is_plural(name: &str) -> bool {
    let head = head_noun(name);
    let ends_like_a_plural =
        head.len() > 2 && head.ends_with('s') && !["ss", "us", "'s"].iter().any(|end| head.ends_with(end));
    !is_proper(name)
        && (IRREGULAR_PLURALS.contains(&head.as_str())
            || (ends_like_a_plural && !SINGULARS_IN_S.contains(&head.as_str())))
}

/// True of "matches" and of "oil".
pub fn takes_some(name: &str) -> bool {
    let head = head_noun(name);
    is_plural(name) || UNCOUNTABLE.split(' ').any(|noun| noun == head)
}

/// "a lamp", "an apple", "some matches", "Captain Reed".
pub fn indefinite(name: &str) -> String {
    let first = fold(first_word(name));
    if is_proper(name) || DETERMINERS.contains(&&*first) || NUMBERS.contains(&&*first) {
        name.into()
    } else if takes_some(name) {
        format!("some {name}")
    } else {
        format!("{} {name}", indefinite_article(name))
    }
}

/// "the lamp", "your coat", "Captain Reed".
pub fn definite(name: &str) -> String {
    match name.split_once(' ') {
        Some(("a" | "an" | "some" | "A" | "An" | "Some", rest)) => format!("the {rest}"),
        _ if is_proper(name) || DETERMINERS.contains(&&*fold(first_word(name))) => name.into(),
        _ => format!("the {name}"),
    }
}

/// "the Old Quay", "The Lookout".
pub fn the_room(name: &str) -> String {
    if first_word(name).eq_ignore_ascii_case("the") { name.into() } else { format!("the {name}") }
}

pub fn name_of(world: &World, thing: Thing) -> &str {
    match thing {
        Thing::Item(item) => world.items[item].name.trim(),
        Thing::Door(door) => world.doors[door].name.trim(),
    }
}

/// "The matches are wet."
pub fn statement(subject: &str, name: &str, predicate: &str) -> String {
    format!("{} {} {predicate}.", capitalised(subject), if is_plural(name) { "are" } else { "is" })
}

/// "Captain Reed" and "Reed's log", but not "Persian rug".
fn is_proper(name: &str) -> bool {
    let is_capital = |word: &str| word.starts_with(char::is_uppercase);
    let first = first_word(name);
    let has_epithet = name.split(' ').nth(1) == Some("the");
    is_capital(first) && (is_capital(last_word(name)) || has_epithet || first.ends_with("'s") || first.ends_with("’s"))
}

/// The `box` of "small box of matches".
fn head_noun(name: &str) -> String {
    let name = fold(name);
    let ends_the_head = |word: &&str| ["of", "in", "on", "with", "from", "for", "to"].contains(word);
    name.split(' ').take_while(|word| !ends_the_head(word)).last().unwrap_or_default().into()
}

impl Scope<'_> {
    /// "the brass lamp", "the wooden door".
    pub fn the(self, thing: Thing) -> String {
        match thing {
            Thing::Item(_) => definite(name_of(self.view.world, thing)),
            Thing::Door(_) => definite(&self.qualified_name(thing)),
        }
    }

    /// "The wooden door is closed."
    pub fn is(self, thing: Thing, predicate: &str) -> String {
        statement(&self.the(thing), name_of(self.view.world, thing), predicate)
    }

    /// The name with the thing's one adjective, unless it has that already.
    pub fn qualified_name(self, thing: Thing) -> String {
        let name = name_of(self.view.world, thing);
        let is_new = |label: &&crate::source::Str| !fold(name).split(' ').any(|word| word == fold(label));
        let takes_adjective = !is_proper(name) && !DETERMINERS.contains(&first_word(name));
        match self.naming(thing).label.as_ref().filter(is_new) {
            Some(label) if takes_adjective => format!("{label} {name}"),
            _ => name.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!((indefinite(name).as_str(), definite(name).as_str()), (a, the));
        }
        assert!(!is_plural("Captain Ellis") && is_plural("false teeth"));
    }
}
