//! Articles and number, guessed from a name as the writer wrote it, and how the game refers to things.

use super::phrase::{first_word, last_word};
use super::scope::Scope;
use crate::model::{Thing, World};
use crate::source::Str;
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

const TITLES: &str = "Aunt Brother Captain Dame Doctor Dr Father King Lady Lord Madam Miss Mother Mr Mrs Ms Professor \
    Queen Saint Sergeant Sir Sister St Uncle";

/// What a thing is called, ready to stand in a sentence.
pub struct Name {
    pub text: String,
    is_proper: bool,
}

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

/// True of "matches" and of "oil".
pub fn takes_some(phrase: &str) -> bool {
    let head = head_noun(phrase);
    looks_plural(&head) || UNCOUNTABLE.split(' ').any(|noun| noun == head)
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
    IRREGULAR_PLURALS.contains(&noun) || (has_plural_ending && !SINGULARS_IN_S.contains(&noun))
}

/// The `box` of "small box of matches".
fn head_noun(name: &str) -> String {
    let name = fold(name);
    let ends_the_head = |word: &&str| ["of", "in", "on", "with", "from", "for", "to"].contains(word);
    name.split(' ').take_while(|word| !ends_the_head(word)).last().unwrap_or_default().into()
}

impl Name {
    /// "Captain Ellis" and "Ellis's log" are proper. So is "Old Tom" if `capitals_count`, but never "Persian rug".
    fn new(text: &str, capitals_count: bool) -> Self {
        let first = first_word(text);
        let has_title = text.contains(' ') && TITLES.split(' ').any(|title| title == first.trim_end_matches('.'));
        let has_epithet = text.split(' ').nth(1) == Some("the");
        let is_marked = has_title || has_epithet || first.ends_with("'s") || first.ends_with("’s");
        Self {
            text: text.into(),
            is_proper: is_capital(first) && (is_marked || (capitals_count && is_capital(last_word(text)))),
        }
    }

    /// "a lamp", "an apple", "some matches", "Captain Ellis".
    pub fn indefinite(&self) -> String {
        let text = &self.text;
        if self.stands_alone() || NUMBERS.contains(&&*fold(first_word(text))) {
            text.clone()
        } else {
            format!("{} {text}", if takes_some(text) { "some" } else { indefinite_article(text) })
        }
    }

    /// "the lamp", "your coat", "Captain Ellis".
    pub fn definite(&self) -> String {
        match self.text.split_once(' ') {
            Some(("a" | "an" | "some" | "A" | "An" | "Some", rest)) => format!("the {rest}"),
            _ if self.stands_alone() => self.text.clone(),
            _ => format!("the {}", self.text),
        }
    }

    /// "The shelves hold", with the verb in the right number.
    pub fn subject(&self, singular: &str, plural: &str) -> String {
        let is_person = self.is_proper && is_capital(last_word(&self.text));
        let verb = if !is_person && looks_plural(&head_noun(&self.text)) { plural } else { singular };
        format!("{} {verb}", capitalised(&self.definite()))
    }

    /// "The matches are wet."
    pub fn is(&self, predicate: &str) -> String {
        format!("{} {predicate}.", self.subject("is", "are"))
    }

    fn stands_alone(&self) -> bool {
        self.is_proper || DETERMINERS.contains(&&*fold(first_word(&self.text)))
    }
}

impl Scope<'_> {
    /// The name as written: "door", whichever it is.
    pub fn bare_name(self, thing: Thing) -> Name {
        let (world, is_item) = (self.view.world, thing.item().is_some());
        Name::new(name_of(world, thing), is_item && !self.lexicon.capitalises_everything(world))
    }

    /// The name with the thing's one adjective, unless it has that already.
    pub fn qualified_name(self, thing: Thing) -> Name {
        let name = self.bare_name(thing);
        let is_new =
            |label: &&Str| !name.stands_alone() && !fold(&name.text).split(' ').any(|word| word == fold(label));
        match self.naming(thing).label.as_ref().filter(is_new) {
            Some(label) => Name { text: format!("{label} {}", name.text), is_proper: false },
            None => name,
        }
    }

    /// "brass lamp", "wooden door".
    pub fn name(self, thing: Thing) -> Name {
        if thing.item().is_some() { self.bare_name(thing) } else { self.qualified_name(thing) }
    }

    pub fn the(self, thing: Thing) -> String {
        self.name(thing).definite()
    }

    pub fn is(self, thing: Thing, predicate: &str) -> String {
        self.name(thing).is(predicate)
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
            let name = Name::new(name, true);
            assert_eq!((name.indefinite().as_str(), name.definite().as_str()), (a, the));
        }
    }

    #[test]
    fn a_capital_marks_a_proper_name_only_where_capitals_are_rare() {
        let says = |name, capitals_count| Name::new(name, capitals_count).is("here");
        assert_eq!(says("Old Giles", true), "Old Giles is here.");
        assert_eq!(says("Iron Keys", false), "The Iron Keys are here.");
        assert_eq!(says("Captain Ellis", false), "Captain Ellis is here.");
        assert_eq!(says("Ellis's teeth", false), "Ellis's teeth are here.");
    }
}
