//! `no-winning-ending`.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule};
use crate::model::Outcome;

pub const RULE: Rule = Rule {
    name: "no-winning-ending",
    group: Group::Puzzles,
    summary: "No ending has `outcome: win`.",
    explanation: "\
Nothing that the player does can win the game, and `world prove` has nothing to look for.

Add an ending with `outcome: win`. For a world that is only there to be wandered, put `no-winning-ending: allow` under
`lint` in `world.yaml`.",
    example: "\
# rooms.yaml
- {id: quay, name: Quay, description: Wet stones., actions: [{verbs: [swim], effects: [{end: drowned}]}]}
# endings.yaml
- {id: drowned, outcome: lose, text: The tide takes you.}
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let world = context.world;
    if world.endings.values().any(|ending| ending.outcome == Outcome::Win) {
        return Vec::new();
    }
    let (span, reason) = match world.endings.values().next() {
        Some(ending) => (ending.span, "every ending has `outcome: lose`"),
        None => (world.span, "it has no endings"),
    };
    let finding = RULE.warn(span, format!("the game cannot be won: {reason}"));
    vec![finding.help("add an ending with `outcome: win` to `endings.yaml`")]
}
