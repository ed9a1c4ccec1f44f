//! `timer-never-started`.

use crate::diagnostic::Diagnostic;
use crate::lint::mentions::Access;
use crate::lint::{Check, Context, Group, Rule, causes};
use crate::model::{Timer, Var};
use crate::reach::Fact;

pub const RULE: Rule = Rule {
    name: "timer-never-started",
    group: Group::Names,
    summary: "A timer does not run from the start, and nothing starts it.",
    explanation: "\
A timer stands still until it is started, whatever its `while` says. So it never counts, warns or expires.

Give it `running: true`, or add a `start` effect. All that the player misses because of it is listed with it.",
    example: "\
# world.yaml
format: 2
title: The Salt Tower
start: quay
# rooms.yaml
- {id: quay, name: Quay, description: Wet stones.}
# timers.yaml
- {id: tide, turns: 12, response: The water is at your ankles.}
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let world = context.world;
    let is_started = |timer: &Timer| {
        world.flags[timer.running].starts_set || context.mentions().of_flag(timer.running, Access::Set).next().is_some()
    };
    let findings = world.timers.values().filter(|timer| !is_started(timer)).map(|timer| {
        let (id, span) = (&world.counters[timer.counter].id, world.counters[timer.counter].span);
        let finding = RULE.warn(span, format!("nothing starts the timer `{id}`"));
        let finding = finding.help(format!("give it `running: true`, or add the effect `start: {id}` somewhere"));
        causes::with_losses_of(context, finding, Fact::Is(Var::Flag(timer.running), true), None)
    });
    findings.collect()
}
