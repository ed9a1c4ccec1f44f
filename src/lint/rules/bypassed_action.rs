//! `bypassed-action`.

use rustc_hash::FxHashSet;

use crate::diagnostic::{Diagnostic, Safety};
use crate::lint::{Check, Context, Group, Rule};
use crate::model::{Action, ActionId, Change, DoorId, Owner, Place, Thing};
use crate::play::Verb;
use crate::source::Span;

pub const RULE: Rule = Rule {
    name: "bypassed-action",
    group: Group::Puzzles,
    summary: "An action guards one command, and another does the same without it.",
    explanation: "\
An action only hears the verbs that it names, and several commands can do one thing:

- `open` unlocks with a key by itself, without `unlock`.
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
    verb: Option<&'static str>,
}

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let (world, lexicon) = (context.world, context.lexicon());
    let mut named = FxHashSet::default();
    let mut guards = Vec::new();
    for (id, action) in world.actions.iter().filter(|(_, action)| action.words.is_empty()) {
        for (index, key) in lexicon.pattern(id).verbs.iter().enumerate() {
            let Some(verb) = Verb::spelled(key) else { continue };
            if key == verb.name() && (action.with.is_empty() || verb == Verb::Put) {
                named.insert((action.owner, verb.name()));
            }
            if is_guard(context, action, verb) {
                guards.push((id, index, verb));
            }
        }
    }
    let has_container = world.items.values().any(|item| item.container.is_some());
    let mut reported = FxHashSet::default();
    let findings = guards.into_iter().filter_map(|(id, index, verb)| {
        let owner = world.actions[id].owner;
        let hears = |verb: Verb| named.contains(&(owner, verb.name())) || named.contains(&(Owner::World, verb.name()));
        let lacks = |verb: Verb| !named.contains(&(owner, verb.name()));
        let bypass = match (owner, verb) {
            (Owner::Thing(thing), _) => around_thing(context, id, thing, verb, lacks, has_container)?,
            (_, Verb::Walk(_)) if hears(verb) || hears(Verb::Go) => return None,
            (Owner::Room(room), Verb::Walk(direction)) if world.rooms[room].exit(direction).is_none() => return None,
            (_, Verb::Walk(_)) => by_name(verb, verb.name().into()),
            _ => return None,
        };
        reported.insert((owner, bypass.command.clone())).then(|| finding(context, id, index, bypass))
    });
    findings.collect()
}

/// Whether the action refuses the built-in or adds effects to it, and is not just another way to do the same.
fn is_guard(context: &Context<'_>, action: &Action, verb: Verb) -> bool {
    let thing = if let Owner::Thing(thing) = action.owner { Some(thing) } else { None };
    let item = thing.and_then(Thing::item);
    let does_it = action.effects.iter().any(|effect| match (verb, effect.change) {
        (Verb::Unlock | Verb::Open, Change::Unlock(it) | Change::Open(it)) => Some(it) == thing,
        (Verb::Close, Change::Close(it) | Change::Lock(it)) => Some(it) == thing,
        (Verb::Take | Verb::Drop, Change::Move(it, _) | Change::Drop(it)) => Some(it) == item,
        (Verb::Switch(_), Change::Switch(it, _)) => Some(it) == item,
        _ => false,
    });
    let key = thing.and_then(|thing| context.world.key_of(thing)).map(Thing::Item);
    let hears_usual_way = action.with.is_empty() || action.with.iter().any(|with| Some(with.value) == key);
    let matters = if action.continues || does_it { action.effects.len() > usize::from(does_it) } else { true };
    let refuses = action.fail_text.is_some() || (!action.continues && action.effects.is_empty());
    // To drop a thing is an act in itself, whose effects need not follow from putting it away.
    hears_usual_way && (refuses || (matters && verb != Verb::Drop))
}

fn around_thing(
    context: &Context<'_>,
    action: ActionId,
    thing: Thing,
    verb: Verb,
    lacks: impl Fn(Verb) -> bool,
    has_container: bool,
) -> Option<Bypass> {
    let world = context.world;
    let (id, item) = (world.thing_id(thing), thing.item().map(|item| &world.items[item]));
    let by_verb = |other: Verb, deed| {
        let help = format!("add `{0}` to `verbs`, or give `{0}` an action of its own", other.name());
        let verb = world.actions[action].with.is_empty().then(|| other.name());
        Bypass { command: format!("{} {id}", other.name()), deed, help, verb }
    };
    let applies = match verb {
        Verb::Take => item.is_some_and(|item| item.portable),
        Verb::Drop => item.is_some_and(|item| item.droppable && (item.portable || item.start == Place::Inventory)),
        Verb::Open | Verb::Close => world.latch(thing).is_some(),
        Verb::Unlock => world.key_of(thing).is_some(),
        Verb::Switch(_) => item.is_some_and(|item| item.switchable),
        _ => false,
    };
    match (verb, thing) {
        _ if !applies => None,
        (Verb::Unlock, _) => lacks(Verb::Open).then(|| by_verb(Verb::Open, "unlocks it with its key")),
        _ if lacks(verb) => Some(by_name(verb, format!("{} {id}", verb.name()))),
        (Verb::Switch(_), _) => lacks(Verb::Use).then(|| by_verb(Verb::Use, "works the switch")),
        (Verb::Open, Thing::Door(door)) => by_walking(context, door),
        (Verb::Drop, _) if has_container && lacks(Verb::Put) => Some(Bypass {
            command: format!("put {id}"),
            deed: "into a container lets go of it",
            help: "use `droppable: false`, or add an action for `put` whose `with` lists the containers".into(),
            verb: None,
        }),
        _ => None,
    }
}

/// For a guard that names only a synonym of `verb`.
fn by_name(verb: Verb, command: String) -> Bypass {
    let help = format!("a synonym covers only that spelling; add `{}`, which covers them all", verb.name());
    Bypass { command, deed: "does the same", help, verb: Some(verb.name()) }
}

/// A walk through an `auto_open` door by an exit that has no script of its own.
fn by_walking(context: &Context<'_>, id: DoorId) -> Option<Bypass> {
    let (world, door) = (context.world, &context.world.doors[id]);
    let rooms = door.rooms.iter().take_while(|_| door.auto_open).map(|&room| &world.rooms[room]);
    let unwatched =
        rooms.filter(|room| room.actions.iter().all(|&action| !context.lexicon().pattern(action).hears_walks));
    let mut exits = unwatched.flat_map(|room| &room.exits).filter(|exit| exit.door == Some(id)).peekable();
    let direction = exits.peek()?.direction;
    exits.all(|exit| exit.requires.is_empty() && exit.effects.is_empty()).then(|| Bypass {
        command: format!("go {direction}"),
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
    let finding = Diagnostic::warning(RULE.name, guarded.span, message).help(help);
    match verb.filter(|_| context.sources.text(action.span).starts_with('[') && action.span.contains(guarded.span)) {
        Some(verb) => {
            let after = Span { start: guarded.span.end, ..guarded.span };
            finding.fix(Safety::Unsafe, format!("Add `{verb}` to `verbs`"), after, format!(", {verb}"))
        }
        None => finding,
    }
}
