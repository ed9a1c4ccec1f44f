//! `unmatchable-action`.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule};
use crate::model::{ActionId, Owner};
use crate::rules::library::GO;

pub const RULE: Rule = Rule {
    name: "unmatchable-action",
    group: Group::Puzzles,
    summary: "An action listens for a command that never comes to it.",
    explanation: "\
A built-in verb that names a thing goes to that thing, even if the thing is elsewhere, and never to the actions of a
room or of the world. And `again`, `undo`, `help`, `save` and `load` on their own always go to the game itself.

Move the action to the thing that its `words` name, with `in` among its `requires` if it belongs to one room, or choose
another verb. In format 2, the action can stay and have the thing as its `target`.",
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
    let targetless =
        context.world.actions.iter().filter(|(_, it)| !matches!(it.owner, Owner::Thing(_)) && it.target.is_empty());
    targetless.filter_map(|(id, _)| finding(context, id)).collect()
}

fn finding(context: &Context<'_>, id: ActionId) -> Option<Diagnostic> {
    let (world, lexicon) = (context.world, context.lexicon);
    let (action, verbs, phrases) = (&world.actions[id], &lexicon.verbs, &lexicon.verbs.actions[id]);
    let own = phrases.verbs.iter().zip(&action.verbs);
    let mut own = own.map(|(&it, written)| (&lexicon.dispatch.verbs[it], verbs.key(it), written));
    if phrases.topics.is_empty() {
        let (_, key, written) = own.find(|(verb, ..)| verb.is_reserved)?;
        let message = format!("`{key}` never runs this action: the game keeps that command for itself");
        return Some(RULE.warn(written.span, message).help("choose another verb, or give it `words`"));
    }
    let (_, verb, _) = own.find(|(verb, ..)| verb.builtin.is_some_and(|builtin| builtin != &GO))?;
    let mut topics = phrases.topics.iter().map(|&topic| &verbs.topics[topic]).zip(&action.words);
    let (words, written) = topics.find(|(words, _)| lexicon.names_a_thing(world, words))?;
    let message = format!("`{verb} {words}` never runs this action: a built-in verb goes to the thing that it names");
    let help = format!("move the action to the thing that answers to `{words}`, or give it a verb of your own");
    Some(RULE.warn(written.span, message).help(help))
}
