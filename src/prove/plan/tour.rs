//! Seeing as many rooms and picking up as many items as one game can.

use super::errands::Errands;
use super::planner::Planner;
use super::routes::Daring;
use super::walker::Aim;
use crate::prove::budget::{Meter, Search};
use crate::prove::machine::{Errand, Trail, Value, Wish};

impl Planner {
    /// One greedy game from `start`, in the machine of a survey. It takes no way that has no way back unless `is_bold`.
    pub fn tour(
        &mut self,
        start: &[Value],
        (rooms, items): (&[Value], &[usize]),
        is_bold: bool,
        meter: &Meter<'_>,
    ) -> Search<Trail> {
        self.relaxed.explore(&self.machine, start, &[], meter)?;
        let (machine, relaxed) = (&*self.machine, &self.relaxed);
        let goals = Vec::from_iter(items.iter().map(|&item| relaxed.items[item]).filter(|&node| relaxed.reaches(node)));
        let rooms = rooms.iter().filter(|&&room| relaxed.reaches(relaxed.rooms[room as usize][0]));
        let visits = rooms.map(|&room| Errand { gate: None, rooms: vec![room], wish: Wish::Done, tools: Vec::new() });
        let plan = relaxed.plan(machine, start, &goals, visits.collect());
        let mut walker = self.walker(start, Aim::Nothing, meter);
        let daring = match is_bold {
            true if machine.is_timed => Daring::Hopeful,
            true => Daring::Far,
            false => Daring::Near,
        };
        Errands::new(relaxed, &plan, false).run(&mut walker, daring, &|_| false)?;
        Ok(walker.trail)
    }
}
