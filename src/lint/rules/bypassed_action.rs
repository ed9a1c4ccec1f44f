//! `bypassed-action`.

use rustc_hash::FxHashSet;

use crate::diagnostic::{Diagnostic, Safety};
use crate::lint::{Check, Context, Group, Rule};
use crate::model::{Action, ActionId, Op, Owner, Thing, Var, VerbId, Write, writes};
use crate::rules::library::{DROP, GO, OPEN, PUT, USE};
use crate::rules::{Call, Command, NO_WORDS, Operands, Pattern, Rest, Site};
use crate::source::Span;

pub const RULE: Rule = Rule {
    name: "bypassed-action",
    group: Group::Puzzles,
    summary: "An action guards one command, and another does the same without it.",
    explanation: "\
An action only hears the verbs that it names, and several commands can do one thing:

- `open` unlocks with a key by itself, without `unlock`. So do `use`, `give`, `combine` and `put` with the key.
- Walking opens an `auto_open` door, without `open`.
- `use` works a switch, without `switch on` or `switch off`.
- `put` lets go of an item, without `drop`.
- A synonym such as `get` or `n` covers only that spelling, while `take` or `north` covers them all.

So the player can avoid the action's refusal, or miss its effects. Add the other verb to `verbs`, or give it an action
of its own.",
    example: "\
# rooms.yaml
- id: hall
  name: Hall
  description: A guard dozes.
  items: [key, chest]
  actions:
    - {verbs: [shout], effects: [{set: guard_gone}]}
# items.yaml
- id: key
- id: chest
  portable: false
  container: {locked: true, key: key}
  actions:
    - verbs: [unlock]
      requires: [{flag: guard_gone}]
      continue: true
      fail_text: The guard would hear.
",
    check: Check::Design(check),
};

/// A command that does what a guarded one does.
struct Bypass {
    command: String,
    /// What it does, after the command in a sentence.
    deed: &'static str,
    help: String,
    /// The verb that the guard lacks, if adding that is the cure.
    verb: Option<String>,
}

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let (world, verbs) = (context.world, &context.lexicon.verbs);
    let (mut reported, mut findings) = (FxHashSet::default(), Vec::new());
    let mut tried = FxHashSet::default();
    for (id, action) in world.actions.iter().filter(|(_, action)| action.words.is_empty() && action.target.is_empty()) {
        for (index, &verb) in verbs.actions[id].verbs.iter().enumerate() {
            let Some(call) = guarded_call(context, action, verb).filter(|&call| tried.insert((action.owner, call)))
            else {
                continue;
            };
            let bypass = match call.things().next() {
                Some(thing) => around_thing(context, action, call, thing),
                None => around_walk(context, action.owner, verb),
            };
            let new = bypass.filter(|bypass| reported.insert((action.owner, bypass.command.clone())));
            findings.extend(new.map(|bypass| finding(context, id, index, bypass)));
        }
    }
    findings
}

/// The built-in that `action` refuses or adds effects to by `verb`, unless it is just another way to do the same.
fn guarded_call(context: &Context<'_>, action: &Action, verb: VerbId) -> Option<Call> {
    let (world, verb) = (context.world, &context.lexicon.dispatch.verbs[verb]);
    let builtin = verb.builtin.filter(|builtin| !builtin.pairs())?;
    let call = match action.owner {
        Owner::Thing(thing) => builtin.on(thing),
        Owner::Room(_) | Owner::World => builtin.call(Operands::Direction(verb.direction?)),
    };
    let usual = if call.direction().is_some() { Vec::new() } else { writes_of(context, call) };
    let is_usual = |write: &Write| {
        usual.iter().any(|it| it == write || (it.var() == write.var() && matches!(it.var(), Some(Var::Place(_)))))
    };
    let does_it = writes(&action.effects).iter().any(is_usual);
    let key = call.things().next().and_then(|thing| world.key_of(thing)).map(Thing::Item);
    let hears_usual_way = action.with.is_empty() || action.named_with().any(|with| Some(with.value) == key);
    let effects = action.effects.chunk_by(|a, b| a.span == b.span).count();
    let matters = !(action.continues || does_it) || effects > usize::from(does_it);
    let refuses = action.fail_text.is_some() || (!action.continues && effects == 0);
    // To drop a thing is an act in itself, whose effects need not follow from putting it away.
    (hears_usual_way && (refuses || (matters && builtin != &DROP))).then_some(call)
}

fn writes_of(context: &Context<'_>, call: Call) -> Vec<Write> {
    let rules = call.rules(context.world, context.world.start);
    rules.iter().filter(|rule| matches!(rule.site, Site::Thing(_))).flat_map(|rule| Op::writes(rule.ops())).collect()
}

/// For a guard on one spelling of a direction.
fn around_walk(context: &Context<'_>, owner: Owner, verb: VerbId) -> Option<Bypass> {
    let (verbs, dispatch) = (&context.lexicon.verbs, &context.lexicon.dispatch);
    let plain = Command::new(verbs.spellings[verb].name, None, NO_WORDS);
    if let Owner::Room(room) = owner {
        context.world.rooms[room].exit(dispatch.verbs[verb].direction?)?;
    }
    let is_unheard = [owner, Owner::World].iter().all(|&owner| dispatch.candidates(owner, plain, 1).is_empty());
    is_unheard.then(|| by_name(verbs.name(verb), verbs.name(verb).to_string()))
}

/// The first command that no action hears, and that makes the last write of `guarded`.
fn around_thing(context: &Context<'_>, action: &Action, guarded: Call, thing: Thing) -> Option<Bypass> {
    let (world, verbs, dispatch) = (context.world, &context.lexicon.verbs, &context.lexicon.dispatch);
    let (aim, id) = (writes_of(context, guarded).pop()?, world.thing_id(thing));
    if let Write::Leave(item) = aim {
        context.reach().changes().is_holdable(item).then_some(())?;
    }
    if dispatch.has_many_commands(thing) {
        return None;
    }
    let mut commands = dispatch.commands_on(world, thing);
    commands.retain(|command| command.topic == NO_WORDS || dispatch.verbs[command.verb].pairs());
    let unheard = commands.into_iter().filter_map(|command| {
        Some((command, dispatch.accept(world.start, command).filter(|made| made.actions.is_empty())?.builtin?))
    });
    let Some((command, call)) = unheard.into_iter().find(|&(_, call)| writes_of(context, call).contains(&aim)) else {
        return if guarded.verb == &DROP { by_putting(context, thing) } else { by_walking(context, thing, aim) };
    };
    let (name, deed) = (
        verbs.name(command.verb),
        if call.verb == &USE && command.second.is_none() { "works the switch" } else { "unlocks it with its key" },
    );
    Some(match call.operands {
        _ if call.verb == guarded.verb && call.verb.takes_two() => Bypass {
            command: format!("{name} {id}"),
            deed: "does the same",
            help: "remove `with`, since the key need not be named".into(),
            verb: None,
        },
        _ if call.verb == guarded.verb => by_name(name, format!("{name} {id}")),
        Operands::Two(first, second) => {
            let (preposition, key) =
                (&verbs.spellings[command.verb].preposition, if first == thing { second } else { first });
            Bypass {
                command: format!("{name} {} {preposition} {}", world.thing_id(first), world.thing_id(second)),
                deed: "unlocks it",
                help: format!(
                    "guard it too, by an action with `verbs: [use, give, combine, put]` and `with: [{}]`",
                    world.thing_id(key)
                ),
                verb: None,
            }
        }
        _ => Bypass {
            command: format!("{name} {id}"),
            deed: if [&USE, &OPEN].contains(&call.verb) { deed } else { "does the same" },
            help: format!("add `{name}` to `verbs`, or give `{name}` an action of its own"),
            verb: action.with.is_empty().then(|| name.to_string()),
        },
    })
}

/// For a guard that names only a synonym of the verb called `name`.
fn by_name(name: &str, command: String) -> Bypass {
    let help = format!("a synonym covers only that spelling; add `{name}`, which covers them all");
    Bypass { command, deed: "does the same", help, verb: Some(name.into()) }
}

fn by_putting(context: &Context<'_>, thing: Thing) -> Option<Bypass> {
    let (world, dispatch) = (context.world, &context.lexicon.dispatch);
    // Without `with`, an action does not hear a command that brings two things together.
    let guards = |it: &Pattern| dispatch.verbs[it.verb].builtin == Some(&PUT) && matches!(it.rest, Rest::With(_));
    let is_guarded = dispatch.all_patterns(Owner::Thing(thing)).any(guards);
    (!is_guarded && world.items.values().any(|item| item.container.is_some())).then(|| Bypass {
        command: format!("put {}", world.thing_id(thing)),
        deed: "into a container lets go of it",
        help: "use `droppable: false`, or add an action for `put` whose `with` lists the containers".into(),
        verb: None,
    })
}

/// A walk through an `auto_open` door by an exit that has no script of its own.
fn by_walking(context: &Context<'_>, thing: Thing, aim: Write) -> Option<Bypass> {
    let (world, dispatch) = (context.world, &context.lexicon.dispatch);
    let Thing::Door(door) = thing else { return None };
    let is_unwatched = |&&room: &&_| !dispatch.patterns(Owner::Room(room)).iter().any(|it| dispatch.is_walk(it));
    let rooms = world.doors[door].rooms.iter().filter(is_unwatched);
    let exits: Vec<_> = rooms
        .flat_map(|&room| world.rooms[room].exits.iter().map(move |it| (room, it)))
        .filter(|(_, it)| it.door == Some(door))
        .collect();
    let &(room, first) = exits.first()?;
    let walks = GO.toward(first.direction).rules(world, room);
    let does_it = walks.iter().any(|walk| walk.writes(|write| write == aim));
    (does_it && exits.iter().all(|(_, exit)| exit.requires.is_empty() && exit.effects.is_empty())).then(|| Bypass {
        command: format!("go {}", first.direction),
        deed: "opens an `auto_open` door",
        help: "remove `auto_open`, or give the exit the same `requires` and `effects`".into(),
        verb: None,
    })
}

fn finding(context: &Context<'_>, id: ActionId, index: usize, bypass: Bypass) -> Diagnostic {
    let action = &context.world.actions[id];
    let guarded = &action.verbs[index];
    let Bypass { command, deed, help, verb } = bypass;
    let message = format!("this action on `{}` can be bypassed: `{command}` {deed} without it", guarded.value);
    let finding = RULE.warn(guarded.span, message).help(help);
    match verb.filter(|_| context.sources.text(action.span).starts_with('[') && action.span.contains(guarded.span)) {
        Some(verb) => {
            let after = Span { start: guarded.span.end, ..guarded.span };
            finding.fix(Safety::Unsafe, format!("Add `{verb}` to `verbs`"), after, format!(", {verb}"))
        }
        None => finding,
    }
}
