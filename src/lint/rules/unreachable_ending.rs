//! `unreachable-ending`.

use std::cell::LazyCell;

use rustc_hash::FxHashSet;

use crate::diagnostic::Diagnostic;
use crate::lint::causes::{self, Fault};
use crate::lint::{Check, Context, Group, Rule, logic};
use crate::model::Write;
use crate::reach::Loss;
use crate::rules::{Site, scripts};

pub const RULE: Rule = Rule {
    name: "unreachable-ending",
    group: Group::Puzzles,
    summary: "No game can finish with an ending.",
    explanation: "\
The ending has no `when` and no `end` effect names it, or its `when` can never hold, or an ending before it always
holds first. Of several endings that hold, the first in the file is the one that the player gets.

Give it a `when` that can hold, or name it in an `end` effect. Put an ending that asks for more before one that asks
for less. An ending that only lacks a room, an item or a flag is listed under the finding for that instead.",
    example: "\
# rooms.yaml
- {id: quay, name: Quay, description: A boat waits.}
# endings.yaml
- id: sail_home
  outcome: win
  text: You sail home.
",
    check: Check::Design(check),
};

/// Each ending is compared with this many at the head of the list, so that thousands of endings stay cheap.
const MOST_COMPARED: usize = 32;

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let findings = context.causes(Fault::Ending).filter_map(|cause| {
        let ((Site::Ending(id), _) | (_, Some(&Loss::Ending(id)))) = (cause.asker, cause.losses.first()) else {
            return None;
        };
        let ending = &context.world.endings[id];
        let finding = RULE.warn(ending.span, format!("ending `{}` can never be reached", ending.id));
        Some(causes::explain(context, cause, finding, Some(Loss::Ending(id))))
    });
    findings.chain(overtaken(context)).collect()
}

fn overtaken(context: &Context<'_>) -> Vec<Diagnostic> {
    let endings = &context.world.endings;
    let conditional = endings.iter().filter_map(|(id, ending)| Some((id, ending, ending.when.as_deref()?)));
    let conditional: Vec<_> = conditional.collect();
    let named = LazyCell::new(|| {
        let mut named = FxHashSet::default();
        scripts::for_each_write(context.world, &[], |it| {
            named.extend(if let Write::End(id) = it { Some(id) } else { None })
        });
        named
    });
    let mut findings = Vec::new();
    for (index, &(id, ending, when)) in conditional.iter().enumerate() {
        let earlier = &conditional[..index.min(MOST_COMPARED)];
        if let Some((_, first, _)) = earlier.iter().find(|(_, _, theirs)| logic::covers(&[theirs], when))
            && !named.contains(&id)
            && context.reach().ending(id)
        {
            let (later, earlier) = (&ending.id, &first.id);
            let message = format!("ending `{later}` can never be reached: `{earlier}` always ends the game first");
            let finding = RULE.warn(ending.span, message).related(first.span, "this holds whenever the later one does");
            let help = format!("the first ending that holds is chosen, so move `{later}` above `{earlier}`");
            findings.push(finding.help(help));
        }
    }
    findings
}
