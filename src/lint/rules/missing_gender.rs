//! `missing-gender`.

use crate::diagnostic::Diagnostic;
use crate::lang::Class;
use crate::lint::{Check, Context, Group, Rule};

pub const RULE: Rule = Rule {
    name: "missing-gender",
    group: Group::Names,
    summary: "The game's language needs the gender of a name, and the name does not tell it.",
    explanation: "\
In a language such as German, articles and adjectives agree with a name's gender. One that is not known is taken as
masculine, so the game would say \"der Lampe\".

Give the item, door or scenery a `gender`, or `plural: true`. A room needs none: without one, its name stands in quotes.",
    example: "\
# world.yaml
format: 2
language: de
title: Der Salzturm
start: kai
# rooms.yaml
- id: kai
  name: Kai
  description: Nasse Steine.
  scenery:
    - {name: Laterne, description: Sie ist aus.}
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let (world, grammar) = (context.world, context.world.grammar());
    let finding = |thing| {
        let name = context.lexicon.plain_name(world, thing);
        // A proper name has no article to get wrong.
        (grammar.class(&name) == Class::Other && !name.is_proper).then(|| {
            RULE.warn(world.thing_span(thing), format!("`{}` has no `gender`", name.text))
                .help("add `gender: masculine`, `feminine` or `neuter`, or else `plural: true` or `proper: true`")
        })
    };
    world.things().take_while(|_| grammar.nouns.needs_genders()).filter_map(finding).collect()
}
