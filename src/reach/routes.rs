//! Distances and shortest routes, once every gate that can open is open.

use std::collections::VecDeque;

use super::network::Passage;
use super::relaxed::Relaxed;
use crate::model::{RoomId, Table};
use crate::rules::Site;

/// The shortest routes from one room.
pub struct Routes {
    /// How each room is first entered, if only in passing.
    visits: Table<RoomId, Option<Arrival>>,
    /// How the player first comes to stand in each room.
    stays: Table<RoomId, Option<Arrival>>,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub from: RoomId,
    pub to: RoomId,
    pub site: Site,
}

#[derive(Clone, Copy)]
struct Arrival {
    distance: usize,
    /// `None` in the room where the routes start.
    step: Option<Step>,
}

impl Routes {
    pub fn new(reach: &Relaxed<'_>, start: RoomId) -> Self {
        let rooms = &reach.world.rooms;
        let open = || reach.passages().iter().filter(|passage| reach.reached.has(passage.node));
        let mut leaving = rooms.map(|_| Vec::new());
        let (walks, jumps): (Vec<&Passage>, Vec<&Passage>) =
            open().partition(|passage| matches!(passage.site, Site::Exit(..)));
        let mut anywhere = Vec::new();
        for passage in walks.into_iter().chain(jumps) {
            if let Some(from) = passage.from {
                leaving[from].push(passage);
                continue;
            }
            let mut origins = passage.site.origins(reach.world, passage.to);
            // From the start, every room that the analysis grants must have a route.
            anywhere.extend((origins.is_empty() || start == reach.network.start).then_some(passage));
            if origins.is_empty() {
                origins.push(reach.unlocked_in(passage.node).unwrap_or(reach.network.start));
            }
            origins.into_iter().for_each(|from| leaving[from].push(passage));
        }
        let mut routes = Self { visits: rooms.map(|_| None), stays: rooms.map(|_| None) };
        let here = Some(Arrival { distance: 0, step: None });
        (routes.visits[start], routes.stays[start]) = (here, here);
        routes.search(start, &leaving[start], &leaving);
        // A jump that is tied to no room may also be made from here, if the room that unlocks it is behind the player.
        routes.search(start, &anywhere, &leaving);
        routes
    }

    /// The number of steps to `room`.
    pub fn distance(&self, room: RoomId) -> Option<usize> {
        Some(self.visits[room]?.distance)
    }

    pub fn to(&self, room: RoomId) -> Option<Vec<Step>> {
        let last = self.visits[room]?.step;
        let mut steps: Vec<_> = std::iter::successors(last, |step| self.stays[step.from]?.step).collect();
        steps.reverse();
        Some(steps)
    }

    fn search<'p>(&mut self, start: RoomId, first: &[&'p Passage], leaving: &Table<RoomId, Vec<&'p Passage>>) {
        let mut waiting = VecDeque::from([(start, 0, first)]);
        while let Some((from, distance, passages)) = waiting.pop_front() {
            for &&Passage { to, site, stays, .. } in passages {
                let arrival = Arrival { distance: distance + 1, step: Some(Step { from, to, site }) };
                self.visits[to].get_or_insert(arrival);
                if stays && self.stays[to].is_none() {
                    self.stays[to] = Some(arrival);
                    waiting.push_back((to, distance + 1, &leaving[to]));
                }
            }
        }
    }
}
