//! `unmatchable-action`.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule};
use crate::model::{ActionId, Owner};
use crate::play::Verb;

pub const RULE: Rule = Rule {
    name: "unmatchable-action",
    group: Group::Puzzles,
    summary: "An action listens for a command that never comes to it.",
    explanation: "\
A built-in verb that names a thing goes to that thing, even if the thing is elsewhere, and never to the actions of a
room or of the world. And `again`, `undo`, `help`, `save` and `load` on their own always go to the game itself.

Move the action to the thing that its `words` name, with `in` among its `requires` if it belongs to one room, or choose
another verb.",
    example: "\
# rooms.yaml
- id: study
  name: Study
  description: A portrait hangs here.
  items: [portrait]
  actions:
    - verbs: [examine]
      words: [portrait]
      response: Its eyes follow you.
# items.yaml
- {id: portrait, scenery: true}
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let targetless = context.world.actions.iter().filter(|(_, action)| !matches!(action.owner, Owner::Thing(_)));
    targetless.filter_map(|(id, _)| finding(context, id)).collect()
}

fn finding(context: &Context<'_>, id: ActionId) -> Option<Diagnostic> {
    let (world, lexicon) = (context.world, context.lexicon());
    let (action, pattern) = (&world.actions[id], lexicon.pattern(id));
    let mut builtins =
        pattern.verbs.iter().zip(&action.verbs).filter_map(|(key, written)| Some((Verb::spelled(key)?, key, written)));
    if pattern.words.is_empty() {
        let (_, key, written) = builtins.find(|&(verb, key, _)| is_reserved(verb) && key == verb.name())?;
        let message = format!("`{key}` never runs this action: the game keeps that command for itself");
        return Some(
            Diagnostic::warning(RULE.name, written.span, message).help("choose another verb, or give it `words`"),
        );
    }
    let (_, verb, _) = builtins.find(|(verb, ..)| !matches!(verb, Verb::Go | Verb::Walk(_) | Verb::Meta(_)))?;
    let (words, written) =
        pattern.words.iter().zip(&action.words).find(|(words, _)| lexicon.names_a_thing(world, words))?;
    let message = format!("`{verb} {words}` never runs this action: a built-in verb goes to the thing that it names");
    let help = format!("move the action to the thing that answers to `{words}`, or give it a verb of your own");
    Some(Diagnostic::warning(RULE.name, written.span, message).help(help))
}

fn is_reserved(verb: Verb) -> bool {
    matches!(verb.name(), "again" | "undo" | "help" | "save" | "load")
}
