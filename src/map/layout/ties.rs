//! What each exit asks of the layout, seen from both of its rooms.

use super::{Step, compass_step};
use crate::map::travel::travels;
use crate::model::{Direction, Exit, RoomId, Table, World};

#[derive(Clone, Copy)]
pub struct Tie {
    pub to: RoomId,
    pub rank: Rank,
    pub wish: Wish,
}

/// Earlier ranks get the first choice of cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A compass exit with a way back in the opposite direction.
    Firm,
    /// Any other compass exit.
    Loose,
    Inside,
    Stairs,
    /// The far end of a one-way exit, since a room should lie where the way to it points.
    Backward,
    /// Late, so that a secret room leaves no gap that would reveal it.
    Hidden,
    Travel,
}

/// Where the other room should lie.
#[derive(Clone, Copy)]
pub enum Wish {
    Towards(Step),
    Beside,
    Floors(i32),
}

impl Wish {
    fn reversed(self) -> Self {
        match self {
            Self::Towards((x, y)) => Self::Towards((-x, -y)),
            Self::Beside => Self::Beside,
            Self::Floors(up) => Self::Floors(-up),
        }
    }
}

pub fn ties(world: &World) -> Table<RoomId, Vec<Tie>> {
    let mut ties = world.rooms.map(|room| Vec::with_capacity(room.exits.len()));
    for (from, exit) in world.exits().filter(|&(from, exit)| exit.to != from && !is_second_name(world, from, exit)) {
        let back = world.rooms[exit.to].exit(exit.direction.opposite()).filter(|back| back.to == from);
        let wish = if back.is_some() { wish(exit.direction) } else { bent_wish(world, from, exit) };
        let rank = match wish {
            _ if exit.hidden => Rank::Hidden,
            Wish::Towards(_) if back.is_some_and(|back| !back.hidden) => Rank::Firm,
            // The open end of a secret passage must not give the other end away.
            _ if back.is_some_and(|back| back.hidden) => Rank::Hidden,
            Wish::Towards(_) => Rank::Loose,
            Wish::Beside => Rank::Inside,
            Wish::Floors(_) => Rank::Stairs,
        };
        ties[from].push(Tie { to: exit.to, rank, wish });
        if back.is_none() {
            ties[exit.to].push(Tie { to: from, rank: rank.max(Rank::Backward), wish: wish.reversed() });
        }
    }
    for travel in travels(world) {
        if let Some(from) = travel.from {
            ties[from].push(Tie { to: travel.to, rank: Rank::Travel, wish: Wish::Beside });
            ties[travel.to].push(Tie { to: from, rank: Rank::Travel, wish: Wish::Beside });
        }
    }
    ties
}

/// A passage that leaves to the north and is entered from the west turns a corner, to the northeast.
fn bent_wish(world: &World, from: RoomId, exit: &Exit) -> Wish {
    let back = world.rooms[exit.to].exits.iter().find(|back| back.to == from && !back.hidden);
    match (compass_step(exit.direction), back.and_then(|back| compass_step(back.direction))) {
        (Some(out), Some(back)) if out != back => Wish::Towards(((out.0 - back.0).signum(), (out.1 - back.1).signum())),
        _ => wish(exit.direction),
    }
}

fn wish(direction: Direction) -> Wish {
    match direction {
        Direction::Up => Wish::Floors(1),
        Direction::Down => Wish::Floors(-1),
        _ => compass_step(direction).map_or(Wish::Beside, Wish::Towards),
    }
}

/// Whether `exit` is an `in` or `out` between rooms that a more exact direction joins as well.
fn is_second_name(world: &World, from: RoomId, exit: &Exit) -> bool {
    let joins = |a: RoomId, b| {
        world.rooms[a].exits.iter().any(|other| other.to == b && !other.hidden && other.direction < Direction::In)
    };
    exit.direction >= Direction::In && (joins(from, exit.to) || joins(exit.to, from))
}
