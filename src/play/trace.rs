//! A record of what a command did, and of the conditions that stood in its way.

use crate::engine::View;
use crate::model::{Condition, RoomId, Test};
use crate::rules::{Happening, Refusal};

#[derive(Clone, Debug)]
pub struct Traced {
    pub happening: Happening,
    /// Where the player was just after it.
    pub room: RoomId,
    /// The conditions that failed.
    pub unmet: Vec<Condition>,
}

impl Traced {
    pub fn new(view: View<'_>, happening: Happening) -> Self {
        let requires = match happening {
            Happening::ActionSkipped(action) => &view.world.actions[action].requires,
            Happening::Refused(_, Refusal { unmet: Some(site), .. }) => site.conditions(view.world),
            _ => &[],
        };
        Self { happening, room: view.room, unmet: unmet(view, requires) }
    }
}

fn unmet(view: View<'_>, conditions: &[Condition]) -> Vec<Condition> {
    let blame = |condition: &Condition| match &condition.test {
        Test::All(parts) if !condition.is_one_test() => unmet(view, parts),
        _ => vec![condition.clone()],
    };
    conditions.iter().filter(|condition| !view.holds(condition)).flat_map(blame).collect()
}
