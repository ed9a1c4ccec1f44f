//! Asking which thing was meant, and reading the answer.

use super::describe::name_of;
use super::lexicon::grouped;
use super::naming::directions_of;
use super::parse::{MOST_WORDS, Question};
use super::phrase::{tokens, words};
use super::prose::Describer;
use super::scope::Scope;
use crate::lang::say;
use crate::model::Thing;
use crate::source::Str;

/// The question and its numbered options.
pub fn asking(describer: Describer<'_>, question: &Question) -> String {
    let lines = (1_usize..)
        .zip(choices(describer, question))
        .map(|(number, line)| say!(describer, "which-option", number, line));
    lines.fold(question.text.clone(), |text, line| text + "\n" + &line)
}

pub fn choices(describer: Describer<'_>, question: &Question) -> Vec<String> {
    let name = |thing| name_of(describer.view.world, thing);
    let namesakes = grouped(question.options.iter().map(|&thing| (name(thing), ())));
    let label = |&thing: &Thing| label(describer, thing, namesakes[name(thing)].len() > 1);
    let labels: Vec<String> = question.options.iter().map(label).collect();
    let counts = grouped(labels.iter().map(|label| (label, ())));
    let choice = |(label, thing): (&String, &Thing)| {
        let carried = counts[label].len() > 1 && thing.item().is_some_and(|item| describer.view.has(item));
        say!(describer, "which-label", label, carried)
    };
    labels.iter().zip(&question.options).map(choice).collect()
}

/// The options that `answer` fits: by number, name, adjective or direction.
pub fn answered(scope: Scope<'_>, question: &Question, answer: &str) -> Vec<Thing> {
    let world = scope.view.world;
    let mut words = words(world.grammar(), &tokens(world.grammar(), answer));
    if let [word] = &words[..]
        && let Ok(number) = word.text.parse::<usize>()
        && let Some(&thing) = number.checked_sub(1).and_then(|at| question.options.get(at))
    {
        return vec![thing];
    }
    if words.len() > 1 && words.last().is_some_and(|word| word.text == world.grammar().one) {
        words.pop();
    }
    if words.is_empty() || words.len() > MOST_WORDS {
        return Vec::new();
    }
    let among = Scope { present: &question.options, ..scope };
    let described = among.described(&question.options, &words);
    let named = among.mention_at(&words, 0).filter(|mention| mention.words.end == words.len());
    match named {
        Some(mention) if mention.things.len() == 1 || described.is_empty() => mention.things,
        _ if !described.is_empty() => described,
        // A label, typed back whole: `iron door (east)`.
        _ => {
            let nouns = || question.options.iter().flat_map(|&it| &scope.lexicon.naming(world, it).nouns);
            words.retain(|word| !nouns().any(|noun| world.grammar().is_form_of_noun(&word.text, noun)));
            let is_typed =
                |it: &Str| matches!(&words[..], [word] if world.grammar().is_form_of_adjective(&word.text, it));
            if let Some((_, &thing)) = world.grammar().ordinals.iter().zip(&question.options).find(|it| is_typed(it.0))
            {
                return vec![thing];
            }
            among.described(&question.options, &words)
        }
    }
}

fn label(describer: Describer<'_>, thing: Thing, name_is_shared: bool) -> String {
    let world = describer.view.world;
    let name = name_of(world, thing);
    if thing.item().is_some() {
        let is_clear = name.contains(' ') && !name_is_shared;
        return if is_clear {
            name.into()
        } else {
            describer.lexicon.qualified(world, thing, describer.name(thing)).text
        };
    }
    let directions = directions_of(describer.view, thing).map(|direction| say!(describer, "direction-name", direction));
    match (describer.name(thing), describer.language().series(directions)) {
        (door, Some(directions)) => say!(describer, "which-door", door, directions),
        (door, None) if door.text.contains(' ') => door.text,
        _ => world.thing_id(thing).to_string(),
    }
}
