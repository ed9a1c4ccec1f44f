//! `flag-never-read`.

use crate::diagnostic::Diagnostic;
use crate::lint::flags::{self, Stray};
use crate::lint::mentions::Access;
use crate::lint::{Check, Context, Group, Rule, causes};
use crate::model::Var;
use crate::reach::Fact;

pub const RULE: Rule = Rule {
    name: "flag-never-read",
    group: Group::Names,
    summary: "A flag is set or cleared, but no condition reads it.",
    explanation: "\
Changing the flag has no effect on the game. Either it is misspelt, or the condition that should depend on it was
never written.

Correct the spelling, read it with `flag` in a condition, or delete the effect.",
    example: "\
# rooms.yaml
- id: quay
  name: Quay
  description: Wet stones.
  actions:
    - {verbs: [ring], effects: [{set: bell_rung}], response: Dong.}
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    context.flags().never_read.iter().map(|&stray| finding(context, stray)).collect()
}

fn finding(context: &Context<'_>, Stray { flag, near }: Stray) -> Diagnostic {
    let (world, sources, mentions) = (context.world, context.sources, context.mentions());
    let id = &world.flags[flag].id;
    let writes = mentions.of_flag(flag, Access::Set).chain(mentions.of_flag(flag, Access::Clear));
    let span = writes.clone().next().map_or(world.flags[flag].span, |write| flags::id_span(sources, write, id));
    let is_set = world.flags[flag].starts_set || mentions.of_flag(flag, Access::Set).next().is_some();
    let message = format!("flag `{id}` is {}, but nothing reads it", if is_set { "set" } else { "cleared" });
    let mut finding = RULE.warn(span, message);
    let Some(near) = near else {
        return finding.help(format!("use `flag: {id}` in a condition, or remove the flag"));
    };
    let other = &world.flags[near].id;
    finding.fixes.extend(flags::respell(sources, writes, id, other));
    let read = mentions.of_flag(near, Access::Read).next().map(|read| flags::id_span(sources, read, other));
    finding = finding.all_related(read, &format!("`{other}` is read here"));
    if context.flags().meant_to_clear.contains(&near) {
        finding = causes::with_losses_of(context, finding, Fact::Is(Var::Flag(near), false), None);
    }
    finding.help(format!("did you mean `{other}`?"))
}
