//! The ways to move that are not exits: every `goto` effect, and where it can be set off.

use rustc_hash::FxHashSet;

use super::label::{flatten, selector_name, thing_name};
use crate::model::{Action, Duty, Owner, RoomId, Selector, World, destinations, writes};
use crate::rules::library::USE;
use crate::rules::{Site, triggers};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Travel {
    /// `None` if nothing ties it to a room.
    pub from: Option<RoomId>,
    pub to: RoomId,
    /// What the player types, or the event or quest that carries them.
    pub label: String,
}

/// Once each: actions, then recipes, exits, timers, events, quests and `on_enter`.
pub fn travels(world: &World) -> Vec<Travel> {
    let sites = (world.actions.ids().map(Site::Action).chain(world.recipes.ids().map(Site::Recipe)))
        .chain(world.exits().map(|(room, exit)| Site::Exit(room, exit.way())))
        .chain(triggers(world).map(|trigger| trigger.site));
    let mut found = Vec::new();
    for (site, to) in
        sites.flat_map(|site| destinations(&writes(site.effects(world)), None).into_iter().map(move |to| (site, to)))
    {
        let (origins, label) = (site.origins(world, to), command(world, site));
        found.extend(origins.is_empty().then(|| Travel { from: None, to, label: label.clone() }));
        let elsewhere = origins.into_iter().filter(|&from| from != to);
        found.extend(elsewhere.map(|from| Travel { from: Some(from), to, label: label.clone() }));
    }
    for (id, on_enter) in world.rooms.iter().filter_map(|(id, room)| Some((id, room.on_enter.as_ref()?))) {
        let elsewhere = destinations(&writes(&on_enter.effects), None).into_iter();
        found.extend(elsewhere.map(|to| Travel { from: Some(id), to, label: "on entering".into() }));
    }
    let mut seen = FxHashSet::default();
    found.retain(|travel| seen.insert(travel.clone()));
    found
}

/// What the player types to run `site`, or the event or quest that it is.
pub fn command(world: &World, site: Site) -> String {
    match site {
        Site::Action(action) => action_command(world, &world.actions[action]),
        Site::Recipe(id) => {
            let (a, b) = (world.recipes[id].a.value, world.recipes[id].b.value);
            world.line_on_two(world.grammar().verb_name(USE.id), [b, a], |thing| thing_name(world, thing))
        }
        Site::Exit(_, way) => world.grammar().walk(way.direction),
        Site::Event(event) => format!("event {}", world.events[event].id),
        Site::Quest(quest) => format!("quest {}", world.quests[quest].id),
        Site::Routine(id) if let Duty::Expire(timer) = world.routines[id].duty => {
            format!("timer {} expires", world.counters[world.timers[timer].counter].id)
        }
        _ => String::new(),
    }
}

/// One way to type an action, such as "pull lever".
fn action_command(world: &World, action: &Action) -> String {
    let mut words: Vec<String> = action.verbs.iter().take(1).map(|verb| flatten(&verb.value)).collect();
    let owner = if let Owner::Thing(thing) = action.owner { Some(Selector::Thing(thing)) } else { None };
    let (target, other) = (owner.or(action.target.first().map(|it| it.value)), action.with.first().map(|it| it.value));
    if let (Some(Selector::Thing(thing)), Some(Selector::Thing(other))) = (target, other) {
        return world.line_on_two(&words[0], [thing, other], |thing| thing_name(world, thing));
    }
    words.extend(target.map(|target| selector_name(world, target)));
    words.extend(other.map(|other| format!("({})", selector_name(world, other))));
    if let Some(rest) = action.words.first() {
        let rest = flatten(&rest.value);
        words.push(if target.is_some() { format!("({rest})") } else { rest });
    }
    words.join(" ")
}
