//! `unreachable-room`.

use crate::diagnostic::Diagnostic;
use crate::lint::causes::{self, Fault};
use crate::lint::{Check, Context, Group, Rule};
use crate::model::{RoomId, Var};
use crate::reach::{Cause, Fact, Loss};
use crate::rules::Site;

pub const RULE: Rule = Rule {
    name: "unreachable-room",
    group: Group::Map,
    summary: "No player can ever enter a room.",
    explanation: "\
Nothing leads to the room, or every way in is shut for good. An exit goes one way only, so the usual cause is an exit
that was written in one room and not in the other.

Add an exit to it from a room that the player can reach, or a `goto` effect. Rooms that lie beyond it are listed with
it and are not reported again. Where the cause is a missing key, flag or light, the rule for that reports it instead.
`world reach` shows the gate at fault for every room.",
    example: "\
# rooms.yaml
- id: quay
  name: Quay
  description: A boathouse stands to the east.
- id: boathouse
  name: Boathouse
  description: The quay is to the west.
  exits: {west: quay}
",
    check: Check::Causes(Fault::Room, finding),
};

fn finding(context: &Context<'_>, cause: &Cause) -> Option<Diagnostic> {
    let (world, reach) = (context.world, context.reach());
    let mut rooms = cause.losses.iter().map_while(|&loss| if let Loss::Room(room) = loss { Some(room) } else { None });
    let id = match cause.fact {
        Fact::In(room) if !reach.room(room) => room,
        _ => rooms.clone().find(|&room| reach.is_sealed_entrance(room)).or(rooms.next())?,
    };
    let room = &world.rooms[id];
    let mut finding = RULE.warn(room.span, format!("room `{}` cannot be reached", room.id));
    if cause.fact == Fact::In(id) {
        finding.message += &format!(": {}", reach.why_room(id));
        return Some(causes::with_losses(world, way_in(context, id, finding), cause, Some(Loss::Room(id))));
    }
    if let Site::Exit(..) = cause.asker {
        finding = finding.related(cause.asker.span(world), "this exit can never be taken");
    }
    let help = match cause.fact {
        _ if cause.circular => "what opens the way lies beyond it: move that to this side, or add another way in",
        Fact::Is(Var::Open(_) | Var::Locked(_), _) => {
            "give it a `key` or an effect that unlocks it, or add another way in"
        }
        _ => "let the player get past this, or add another way in",
    };
    Some(causes::explain(context, cause, finding.help(help), Some(Loss::Room(id))))
}

fn way_in(context: &Context<'_>, id: RoomId, finding: Diagnostic) -> Diagnostic {
    let room = &context.world.rooms[id];
    let Some(exit) = room.exits.iter().find(|exit| context.reach().room(exit.to)) else {
        return finding.help("add an exit to it from a room that the player can reach, or a `goto` effect");
    };
    let (neighbour, back) = (&context.world.rooms[exit.to], exit.direction.opposite());
    let help = match neighbour.exit(back) {
        None => format!("an exit goes one way: add `{back}: {}` to the exits of `{}`", room.id, neighbour.id),
        Some(_) => format!("an exit goes one way: give `{}` an exit to `{}`", neighbour.id, room.id),
    };
    finding.related(exit.span, format!("this leads to `{}`, but nothing leads back", neighbour.id)).help(help)
}
