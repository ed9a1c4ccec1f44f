//! A name in a sentence: with its article, and with the endings of its gender, number and case.

use unicode_normalization::UnicodeNormalization;

use super::grammar::Grammar;
use super::inflection::stems;
use super::names::{Name, capitalised, is_capital};
use super::nouns::{Class, NounEnding, Paradigm, Position, Words};
use crate::source::Str;
use crate::words::{first_word, fold};

/// Among `cases_after`, it stands for every word that is not there.
const OTHER_WORDS: &str = "other";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub article: Article,
    /// A position among the language's cases.
    pub case: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Article {
    #[default]
    Definite,
    Indefinite,
    Bare,
    /// In place of the name.
    Pronoun,
}

impl Article {
    pub const ALL: [(&str, Self); 4] = [
        ("definite", Self::Definite),
        ("indefinite", Self::Indefinite),
        ("bare", Self::Bare),
        ("pronoun", Self::Pronoun),
    ];
}

impl Grammar {
    /// The form that the part of a placeholder after its name asks for, as in `dative:indefinite`. The error is a word
    /// that is neither a case nor an article.
    pub fn form<'w>(&self, words: &'w str) -> Result<Form, &'w str> {
        words.split(':').map(str::trim).filter(|word| !word.is_empty()).try_fold(Form::default(), |form, word| {
            match (Article::ALL.iter().find(|(name, _)| *name == word), self.nouns.case(word)) {
                (Some(&(_, article)), _) => Ok(Form { article, ..form }),
                (None, case) => Ok(Form { case: case.ok_or(word)?, ..form }),
            }
        })
    }

    /// Every word that [`form`](Self::form) knows.
    pub fn form_words(&self) -> impl Iterator<Item = &str> {
        self.nouns.cases.iter().map(Str::as_str).chain(Article::ALL.map(|(name, _)| name))
    }

    /// "the lamp", "some matches", "your coat", "Captain Ellis", "einem rostigen Schlüssel".
    pub fn declined(&self, name: &Name, Form { article, case }: Form) -> String {
        let (nouns, class) = (&self.nouns, self.row(name));
        let (first, rest) = name.text.split_once(' ').unwrap_or((&name.text, ""));
        let lead = fold(first);
        // Capitals throughout make it part of a title.
        let is_indefinite =
            !rest.is_empty() && self.is_indefinite(&lead) && [&*lead, &capitalised(&lead)].contains(&first);
        let is_numbered = article == Article::Indefinite && nouns.numbers.contains(&*lead);
        let with = |article: &str, endings: &Paradigm, words: &str| {
            let endings = if article.is_empty() { &nouns.adjective_endings.bare } else { endings };
            self.after_article(article, &self.with_endings(name, words, endings.form(class, case), case))
        };
        let definite = |words| with(nouns.definite.form(class, case), &nouns.adjective_endings.definite, words);
        let indefinite = |words| with(self.indefinite_article(name, case), &nouns.adjective_endings.indefinite, words);
        let bare = |words| with("", &nouns.adjective_endings.bare, words);
        match article {
            Article::Pronoun => nouns.pronouns.form(class, case).into(),
            Article::Definite if is_indefinite => definite(rest),
            Article::Bare if is_indefinite => bare(rest),
            _ if !nouns.declines() && self.is_determiner(&lead) => name.text.clone(),
            _ if is_indefinite => indefinite(rest),
            _ if !rest.is_empty() && nouns.definite.has(&lead) => definite(rest),
            _ if let Some(stem) = self.possessive(&lead).filter(|_| !rest.is_empty()) => {
                let endings = &nouns.adjective_endings;
                let endings = if self.is_plural(name) { &endings.definite } else { &endings.indefinite };
                with(&format!("{stem}{}", nouns.possessive_endings.form(class, case)), endings, rest)
            }
            _ if name.is_proper || is_numbered || self.is_determiner(&lead) => bare(&name.text),
            Article::Bare => bare(&name.text),
            Article::Definite => definite(&name.text),
            Article::Indefinite => indefinite(&name.text),
        }
    }

    /// The form that a name has in a command, after this verb or preposition.
    pub fn form_after(&self, word: &str) -> Form {
        let case = self.nouns.cases_after.get(word).or(self.nouns.cases_after.get(OTHER_WORDS));
        Form { article: Article::Definite, case: case.and_then(|case| self.nouns.case(case)).unwrap_or(0) }
    }

    /// As a player would type it after `word`. Where nothing is declined, that is without its article.
    pub fn in_command(&self, name: &Name, word: &str) -> String {
        if self.nouns.declines() { self.declined(name, self.form_after(word)) } else { name.text.clone() }
    }

    /// "a" for "lamp", "an" for "apple", and "some" for "matches" and "oil".
    pub(super) fn article(&self, name: &Name) -> &str {
        self.as_spoken(self.indefinite_article(name, 0), &name.text)
    }

    /// "the Old Quay", "The Lookout".
    pub(super) fn the_room(&self, name: &Name) -> String {
        let stands_alone = name.is_proper || self.nouns.definite.has(&fold(first_word(&name.text)));
        let article = if stands_alone { "" } else { self.nouns.definite.form(self.row(name), 0) };
        self.after_article(article, &name.text)
    }

    /// The name's noun alone.
    pub(super) fn noun_in(&self, name: &Name, case: usize) -> String {
        let words: Vec<_> = name.text.split(' ').collect();
        self.with_endings(name, words[self.noun_position(&words)], "", case)
    }

    /// `name` with `adjective` in front, unless it has that already or takes none.
    pub fn qualified(&self, name: Name, adjective: &str) -> Name {
        let (text, folded) = (fold(&name.text), fold(adjective));
        let has_it = text.split(' ').any(|word| self.is_form_of_adjective(word, &folded));
        if name.is_proper || has_it || self.is_determiner(first_word(&text)) {
            return name;
        }
        let ending = self.nouns.adjective_endings.bare.form(self.row(&name), 0);
        let is_whole = self.vocabulary.contains(&*folded) || self.direction_adjectives.iter().any(|it| *it == *folded);
        let adjective = match self.adjective_stems.get(&*folded) {
            _ if ending.is_empty() || self.invariable.contains(&*folded) => adjective.into(),
            Some(stem) => format!("{stem}{ending}"),
            None if is_whole => format!("{adjective}{ending}"),
            None => format!("{}{ending}", self.without_ending(adjective).unwrap_or(adjective)),
        };
        match self.nouns.noun {
            Position::First => Name { text: format!("{} {adjective}", name.text), ..name },
            _ => Name { text: format!("{adjective} {}", name.text), start: adjective.len() + 1, ..name },
        }
    }

    fn indefinite_article(&self, name: &Name, case: usize) -> &str {
        let (nouns, class) = (&self.nouns, self.row(name));
        let is_mass = !self.is_plural(name) && nouns.is_among(&nouns.uncountable, &self.noun_of(&name.text));
        nouns.indefinite.form(if is_mass { Class::Uncountable } else { class }, case)
    }

    fn as_spoken<'a>(&'a self, article: &'a str, phrase: &str) -> &'a str {
        let Some(other) = self.nouns.before_vowels.get(article) else { return article };
        // A sound that ends in a space is a whole word.
        let word: String = fold(first_word(phrase)).nfd().chain([' ']).collect();
        let begins = |starts: &Words| starts.iter().any(|start| word.starts_with(start.as_str()));
        if begins(&self.nouns.vowel_sounds) && !begins(&self.nouns.consonant_sounds) { other } else { article }
    }

    fn after_article(&self, article: &str, phrase: &str) -> String {
        let article = self.as_spoken(article, phrase);
        let gap = if article.is_empty() || article.ends_with(['\'', '’']) { "" } else { " " };
        format!("{article}{gap}{phrase}")
    }

    /// `text` is `name` without its article.
    fn with_endings(&self, name: &Name, text: &str, ending: &str, case: usize) -> String {
        let irregular = name.agreement.forms.iter().flat_map(|forms| forms.iter()).find(|&&(at, _)| at == case);
        if !self.nouns.declines() && ending.is_empty() && irregular.is_none() {
            return text.into();
        }
        let mut words: Vec<_> = text.split(' ').collect();
        let mut at = self.noun_position(&words);
        match irregular.map(|(_, form)| Vec::from_iter(form.split(' '))) {
            Some(form) if form.len() == 1 => words[at] = form[0],
            Some(form) => (at, words) = (self.noun_position(&form), form),
            None => {}
        }
        let takes_ending = irregular.is_none() && (!name.is_proper || self.nouns.titles.contains(words[at]));
        // In `leise tickender Wecker`, only the word that ends as the last adjective does is one.
        let own_ending = |word: &str| Some(word[self.without_ending(word)?.len()..].to_owned());
        let agreeing = words[..at].iter().rev().find_map(|word| own_ending(word.trim_end_matches(',')));
        let inflected = |(position, written): (usize, &str)| {
            let word = written.trim_end_matches(',');
            let (folded, comma) = (fold(word), &written[word.len()..]);
            let is_adjective = position < at && !self.vocabulary.contains(&*folded) && own_ending(word) == agreeing;
            match self.without_ending(word).filter(|_| !ending.is_empty()) {
                Some(stem) if position == at && takes_ending && self.is_adjectival(&folded) => {
                    format!("{stem}{ending}")
                }
                _ if position == at && takes_ending => {
                    format!("{word}{}{comma}", self.noun_ending(&folded, self.class(name), case))
                }
                Some(stem) if is_adjective => {
                    let keeps_capital = name.is_proper || !is_capital(word) || position > 0;
                    format!("{}{ending}{comma}", if keeps_capital { stem.into() } else { fold(stem) })
                }
                _ => written.into(),
            }
        };
        Vec::from_iter(words.iter().copied().enumerate().map(inflected)).join(" ")
    }

    fn without_ending<'w>(&'w self, adjective: &'w str) -> Option<&'w str> {
        let word = fold(adjective);
        let is_fixed = self.invariable.contains(&*word) || self.nouns.numbers.contains(&*word) || self.is_filler(&word);
        stems(adjective, &self.endings.adjective).nth(1).filter(|_| !is_fixed)
    }

    fn noun_ending(&self, noun: &str, class: Class, case: usize) -> &str {
        let applies = |rule: &&NounEnding| {
            rule.of.contains(&class)
                && self.nouns.cases.get(case).is_some_and(|case| rule.cases.contains(case))
                && (rule.after.is_empty() || rule.after.iter().any(|end| noun.ends_with(&**end)))
        };
        self.nouns.noun_endings.iter().find(applies).map_or("", |rule| &rule.add)
    }
}
