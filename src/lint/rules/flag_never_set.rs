//! `flag-never-set`.

use crate::diagnostic::Diagnostic;
use crate::lint::flags::{self, Stray};
use crate::lint::mentions::Access;
use crate::lint::{Check, Context, Group, Rule, causes};
use crate::model::Var;
use crate::reach::Fact;

pub const RULE: Rule = Rule {
    name: "flag-never-set",
    group: Group::Names,
    summary: "A condition reads a flag that nothing sets.",
    explanation: "\
Flags need no declaration, so a misspelt one is simply another flag, which stays clear for ever.

Correct the spelling, or add a `set` effect, or list it under `flags` in `world.yaml`. If a flag with a near name is set
and never read, the two are reported as one mistake. All that the player misses because of it is listed with it.",
    example: "\
# rooms.yaml
- id: quay
  name: Quay
  description:
    - Wet stones.
    - {when: [{flag: bell_rang}], text: An echo hangs in the air.}
  actions:
    - {verbs: [ring], effects: [{set: bell_rung}], response: Dong.}
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    context.flags().never_set.iter().filter_map(|&stray| finding(context, stray)).collect()
}

fn finding(context: &Context<'_>, Stray { flag, near }: Stray) -> Option<Diagnostic> {
    let (world, sources, mentions) = (context.world, context.sources, context.mentions());
    let id = &world.flags[flag].id;
    let reads = mentions.of_flag(flag, Access::Read);
    let mut spans = reads.clone().map(|read| flags::id_span(sources, read, id));
    let mut finding = RULE.warn(spans.next()?, format!("flag `{id}` is read, but nothing sets it"));
    finding = finding.all_related(spans.take(causes::MOST_RELATED), "it is also read here");
    finding = match near {
        None => finding.help(format!("add the effect `set: {id}` somewhere, or list it under `flags` in `world.yaml`")),
        Some(near) => {
            let other = &world.flags[near];
            let sets = mentions.of_flag(near, Access::Set);
            let set_at = sets.clone().next().map_or(other.span, |set| flags::id_span(sources, set, &other.id));
            let is_read = mentions.of_flag(near, Access::Read).next().is_some();
            finding.fixes.extend(flags::respell(sources, reads, id, &other.id));
            if !is_read {
                finding.fixes.extend(flags::respell(sources, sets, &other.id, id));
            }
            let remark = if is_read { "" } else { ", and never read" };
            finding
                .related(set_at, format!("`{}` is set here{remark}", other.id))
                .help(format!("did you mean `{}`?", other.id))
        }
    };
    Some(causes::with_losses_of(context, finding, Fact::Is(Var::Flag(flag), true), None))
}
