//! `impossible-condition`.

use crate::diagnostic::Diagnostic;
use crate::lint::causes::{self, Fault};
use crate::lint::{Check, Context, Group, Rule};
use crate::model::Duty;
use crate::reach::Cause;
use crate::rules::Site;

pub const RULE: Rule = Rule {
    name: "impossible-condition",
    group: Group::Puzzles,
    summary: "A condition can never hold.",
    explanation: "\
It contradicts another in its list, asks a counter for a value that it never has, asks the player to carry furniture
or to be in two rooms at once, or waits for something that only its own effects bring about. So the exit never opens,
the action or event never runs, or the text is never shown.

All the conditions of a list have to hold at once; use `any` where one of them is enough.",
    example: "\
# rooms.yaml
- id: quay
  name: Quay
  description: Wet stones.
  exits: {north: yard}
- id: yard
  name: Yard
  description: Cobbles.
  exits: {south: quay}
# events.yaml
- id: rain
  when: [{in: quay}, {in: yard}]
  response: It begins to rain.
",
    check: Check::Causes(Fault::Condition, finding),
};

fn finding(context: &Context<'_>, cause: &Cause) -> Option<Diagnostic> {
    if let Site::Routine(routine) = cause.asker
        && let Duty::Patrol(id) = context.world.routines[routine].duty
        && let item = &context.world.items[id]
        && item.person.as_ref()?.follows_when.as_ref().is_some_and(Vec::is_empty)
    {
        let message = format!("`{}` always follows the player, and so never walks this route", item.id);
        let finding = RULE.warn(cause.asker.span(context.world), message).help("give `follows_when` a condition");
        return Some(causes::with_losses(context.world, finding, cause, None));
    }
    let condition = match cause.asker {
        Site::Action(_) | Site::Event(_) | Site::Routine(_) => causes::culprit(cause),
        _ => causes::culprit(cause).or(cause.uses.first()),
    };
    let name = |site: Site| site.name(context.world);
    let (span, message) = match condition {
        Some(condition) if condition.site == Site::Aside => (condition.span, "this condition can never hold".into()),
        Some(condition) => (condition.span, format!("a condition of {} can never hold", name(condition.site))),
        None => (cause.asker.span(context.world), format!("{} can never run", name(cause.asker))),
    };
    Some(causes::explain(context, cause, RULE.warn(span, message), None))
}
