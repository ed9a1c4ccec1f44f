//! What the page shows beside the story. `web/src/engine.ts` has the same types.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::console::{Console, QuestLine};
use crate::lang::say;
use crate::map::{Cell, Layout, Minimap, Way, flatten};
use crate::model::{RoomId, Thing};
use crate::play::{Noticed, Tap, grouped};
use crate::rules::library::GO;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Panes {
    pub room: String,
    pub progress: String,
    pub exits: Vec<Tap>,
    pub around: Vec<Shown>,
    pub carried: Vec<Shown>,
    /// `None` in a game that has none.
    pub quests: Option<Vec<QuestLine>>,
    pub ending: Option<String>,
    pub can_undo: bool,
    /// Whether the last question or menu is still open.
    pub has_choices: bool,
}

#[derive(Debug, Serialize)]
pub struct Shown {
    /// Its [position](crate::model::World::thing_index).
    pub thing: usize,
    pub label: String,
    /// How many containers it is in, if it is carried.
    pub depth: usize,
}

/// The player's map: visited rooms, and the exits that can be seen from them.
#[derive(Serialize)]
pub struct Chart {
    /// It is not among the places if the pack keeps it off the map.
    pub here: RoomId,
    pub places: Vec<Place>,
    pub floors: BTreeMap<i32, String>,
}

#[derive(Serialize)]
pub struct Place {
    pub room: RoomId,
    pub cell: Cell,
    pub name: String,
    /// The command to walk there, unless the dark hides its name or another place has it too.
    pub line: Option<String>,
    pub ways: Vec<Way>,
}

impl Panes {
    pub fn of(console: &Console, noticed: &Noticed) -> Self {
        let (world, session, status) = (console.world(), console.session(), console.status());
        let shown = |thing, label, depth| Shown { thing: world.thing_index(thing), label, depth };
        let exit = |direction| Tap::Command {
            label: say!(console, "direction-name", direction),
            line: world.grammar().walk(direction),
        };
        let (turn, score, max) = (status.turn, status.score, status.max_score);
        Self {
            room: flatten(&status.room),
            progress: match max {
                0 => say!(console, "page-turn", turn),
                _ => say!(console, "page-turn-and-score", turn, score, max),
            },
            exits: session.view().exits().map(|it| exit(it.direction)).collect(),
            around: noticed.around(session).into_iter().map(|(thing, label)| shown(thing, label, 0)).collect(),
            carried: console.inventory().into_iter().map(|it| shown(Thing::Item(it.item), it.name, it.depth)).collect(),
            quests: (!world.quests.is_empty()).then(|| console.quests()),
            ending: console
                .ending()
                .map(|it| if it.won { say!(console, "screen-won") } else { say!(console, "screen-lost") }),
            can_undo: console.can_undo(),
            has_choices: !console.choices().is_empty(),
        }
    }
}

impl Chart {
    pub fn of(console: &Console, layout: &Layout) -> Self {
        let (view, grammar) = (console.session().view(), console.world().grammar());
        let map = Minimap { view, layout };
        let written = |room: RoomId| &view.world.rooms[room].name.value;
        let namesakes = grouped(map.visited().map(|(room, _)| (written(room), ())));
        let place = |(room, cell): (RoomId, _)| {
            let name = map.name(room);
            let is_known = view.standing_in(room).is_lit(room) && namesakes[written(room)].len() == 1;
            let rest = format!("{} {}", grammar.towards, grammar.bare_room(&name));
            let line = is_known.then(|| grammar.line(grammar.verb_name(GO.id), &rest));
            Place { room, cell, name, line, ways: map.ways(room) }
        };
        Self {
            here: view.room,
            places: map.visited().map(place).collect(),
            floors: map.floors().into_iter().map(|floor| (floor, console.language().floor_name(floor))).collect(),
        }
    }
}
