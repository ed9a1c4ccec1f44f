//! The model that persistent sets are searched in, with its zones: the plain one, or one with its levers folded in.

use super::fold::{Folding, fold};
use super::levers::levers;
use super::zones::{Role, Zones};
use super::{Routes, Trail};
use crate::prove::budget::{Halt, Meter, Search, attempt};
use crate::prove::commuting::lower::{Model, ROOM, distinct};

pub struct Terrain {
    pub model: Model,
    pub start: Vec<i32>,
    pub zones: Zones,
    /// If `model` is folded, the plain model and how.
    unfolded: Option<(Model, Folding)>,
}

impl Terrain {
    /// Folds the levers in, unless that leaves more transitions risky.
    pub fn new(mut model: Model, start: Vec<i32>, meter: &Meter<'_>) -> Search<Self> {
        let levers = levers(&model, meter)?;
        let folded = if levers.is_empty() { None } else { attempt(fold(&model, &levers, &start, meter))? };
        let zones = Zones::new(&mut model, &start, &[], meter)?;
        let plain = Self { model, start, zones, unfolded: None };
        let Some((mut model, mut folding)) = folded else { return Ok(plain) };

        let mut start = plain.start.clone();
        start[ROOM] = 0;
        let Some(zones) = attempt(Zones::new(&mut model, &start, &folding.is_stand_in, meter))? else {
            return Ok(plain);
        };
        zones.twins.iter().for_each(|&twin| folding.origins.push(folding.origins[twin]));
        let risks = distinct(zones.with_role(Role::Risky).filter_map(|it| folding.origins[it])).len();
        if risks > plain.zones.with_role(Role::Risky).count() {
            return Ok(plain);
        }
        Ok(Self { model, start, zones, unfolded: Some((plain.model, folding)) })
    }

    pub fn plain_model(&self) -> &Model {
        self.unfolded.as_ref().map_or(&self.model, |(plain, _)| plain)
    }

    /// The transition of the plain model that one of `model` stands for.
    pub fn origin(&self, transition: usize) -> Option<usize> {
        self.unfolded.as_ref().map_or(Some(transition), |(_, folding)| folding.origins[transition])
    }

    pub fn routes(&self) -> Routes {
        Routes::new(&self.model, |it| self.zones.is_quiet[it] && self.origin(it).is_some())
    }

    /// The trail of the plain model that makes `transitions`, and the walks between them.
    pub fn with_walks(&self, transitions: &[usize], routes: &mut Routes, meter: &Meter<'_>) -> Search<Trail> {
        let (mut state, mut trail) = (self.start.clone(), Vec::new());
        let (mut entrance, mut zone) = (state[ROOM] as usize, vec![false; self.model.in_room.len()]);
        for &transition in transitions {
            let room = self.model.transitions[transition].room.unwrap_or(state[ROOM] as usize);
            let mut spot = room;
            if self.unfolded.as_ref().is_some_and(|(_, folding)| folding.is_stand_in[room]) {
                meter.spend(2 * self.zones.mark(&self.model, entrance, &state, &mut zone))?;
                let will_do = |spot: usize| zone[spot] && self.zones.has_walk(spot, room);
                spot = routes.nearest(&self.model, &state, &[], will_do, meter)?.map_or(room, |(_, spot)| spot);
            }
            let route = routes.nearest(&self.model, &state, &[], |it| it == spot, meter)?.unwrap_or_default().0;
            let is_walked = route.into_iter().all(|walk| routes.try_making(&self.model, walk, &mut state, &mut trail));
            let has_arrived = is_walked && state[ROOM] as usize == spot;
            state[ROOM] = room as i32;
            let is_made = has_arrived && routes.try_making(&self.model, transition, &mut state, &mut trail);
            debug_assert!(is_made, "a zone held a room that cannot be walked to");
            if !is_made {
                return Err(Halt::Unable);
            } else if spot != room {
                state[ROOM] = spot as i32;
            } else if self.zones.roles[transition] == Role::Risky {
                entrance = state[ROOM] as usize;
            }
        }
        Ok(trail.into_iter().filter_map(|transition| self.origin(transition)).collect())
    }
}
