//! Asking which thing was meant, and reading the answer.

use super::describe::name_of;
use super::lexicon::grouped;
use super::parse::{MOST_WORDS, Question};
use super::phrase::{tokens, words};
use super::scope::Scope;
use crate::lang::say;
use crate::model::Thing;

impl Scope<'_> {
    /// The question and its numbered options.
    pub fn asking(self, question: &Question) -> String {
        let name = |thing| name_of(self.view.world, thing);
        let namesakes = grouped(question.options.iter().map(|&thing| (name(thing), ())));
        let label = |&thing: &Thing| self.label(thing, namesakes[name(thing)].len() > 1);
        let labels: Vec<String> = question.options.iter().map(label).collect();
        let counts = grouped(labels.iter().map(|label| (label, ())));
        let mut text = question.text.clone();
        for (number, (label, &thing)) in (1_usize..).zip(labels.iter().zip(&question.options)) {
            let carried = counts[label].len() > 1 && thing.item().is_some_and(|item| self.view.has(item));
            text.extend(["\n", &say!(self, "which-option", number, label, carried)]);
        }
        text
    }

    /// The options that `answer` fits: by number, name, adjective or direction.
    pub fn answered(self, question: &Question, answer: &str) -> Vec<Thing> {
        let mut words = words(&tokens(answer));
        if let [word] = &words[..]
            && let Ok(number) = word.text.parse::<usize>()
            && let Some(&thing) = number.checked_sub(1).and_then(|at| question.options.get(at))
        {
            return vec![thing];
        }
        if words.len() > 1 && words.last().is_some_and(|word| word.text == "one") {
            words.pop();
        }
        if words.is_empty() || words.len() > MOST_WORDS {
            return Vec::new();
        }
        let among = Scope { present: &question.options, ..self };
        let described = among.described(&question.options, &words);
        let named = among.mention_at(&words, 0).filter(|mention| mention.words.end == words.len());
        match named {
            Some(mention) if mention.things.len() == 1 || described.is_empty() => mention.things,
            _ if !described.is_empty() => described,
            // A label, typed back whole: `iron door (east)`.
            _ => {
                let is_noun = |word: &str| {
                    question.options.iter().any(|&it| self.naming(it).nouns.iter().any(|noun| noun == word))
                };
                words.retain(|word| !is_noun(&word.text));
                among.described(&question.options, &words)
            }
        }
    }

    fn label(self, thing: Thing, name_is_shared: bool) -> String {
        let world = self.view.world;
        let name = name_of(world, thing);
        if thing.item().is_some() {
            return if !name.contains(' ') || name_is_shared {
                self.qualified(thing, self.name(thing)).text
            } else {
                name.into()
            };
        }
        let directions = self.directions_of(thing).map(|direction| say!(self, "direction-name", direction));
        match (self.name(thing), self.language().series(directions)) {
            (door, Some(directions)) => say!(self, "which-door", door, directions),
            (door, None) if door.text.contains(' ') => door.text,
            _ => world.thing_id(thing).to_string(),
        }
    }
}
