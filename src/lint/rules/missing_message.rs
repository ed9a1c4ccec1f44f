//! `missing-message`.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule, causes};
use crate::words::count;

pub const RULE: Rule = Rule {
    name: "missing-message",
    group: Group::Files,
    summary: "The pack's own language lacks some messages, so players get those in English.",
    explanation:
        "\
A language in the folder `language` may be unfinished, or older than this `world`, and the game still plays.

Add each message to one of its `.ftl` files. `world init --language CODE` writes them all, in English, into a new pack.",
    example: "\
# world.yaml
format: 2
language: nl
title: De zouttoren
start: kade
# rooms.yaml
- {id: kade, name: Kade, description: Natte stenen.}
# language/grammar.yaml
directions: [[noord], [noordoost], [oost], [zuidoost], [zuid], [zuidwest], [west], [noordwest], [omhoog], [omlaag],
  [binnen], [buiten]]
# language/story.ftl
room-dark = Het is aardedonker.
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let own = context.world.language.iter().filter(|language| !language.is_english());
    let lacking = own.map(|language| (language, language.untranslated())).filter(|(_, ids)| !ids.is_empty());
    let finding = |(language, ids): (&crate::source::Spanned<_>, Vec<&str>)| {
        let names = causes::some_names(ids.iter().map(|id| format!("`{id}`")));
        RULE.warn(language.span, format!("this language lacks {}: {names}", count(ids.len(), "message")))
            .help("add them to a `.ftl` file in the folder `language`")
    };
    lacking.map(finding).collect()
}
