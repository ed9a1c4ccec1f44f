//! A record of what a command did, and of the conditions that stood in its way.

use crate::engine::{Builtin, Happening, Refusal, View};
use crate::model::{Condition, RoomId, Test};
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Traced {
    pub happening: Happening,
    /// Where the player was just after it.
    pub room: RoomId,
    /// The conditions that failed.
    pub unmet: Vec<Span>,
}

impl Traced {
    pub fn new(view: View<'_>, happening: Happening) -> Self {
        let world = view.world;
        let requires: &[Condition] = match happening {
            Happening::ActionSkipped(action) => &world.actions[action].requires,
            Happening::Refused(_, Refusal::RecipeRequires(recipe)) => &world.recipes[recipe].requires,
            Happening::Refused(Builtin::Go(direction), Refusal::ExitRequires | Refusal::NoExit) => {
                world.rooms[view.room].exit(direction).map_or(&[], |exit| &exit.requires)
            }
            _ => &[],
        };
        Self { happening, room: view.room, unmet: unmet(view, requires) }
    }
}

fn unmet(view: View<'_>, conditions: &[Condition]) -> Vec<Span> {
    let blame = |condition: &Condition| match &condition.test {
        Test::All(parts) => unmet(view, parts),
        _ => vec![condition.span],
    };
    conditions.iter().filter(|condition| !view.holds(condition)).flat_map(blame).collect()
}
