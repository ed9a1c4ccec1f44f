//! Whether each way of changing rooms can be retraced, whatever has been dropped, shut or locked since.

use rustc_hash::FxHashMap;

use super::{Check, Lemma, Obstacle};
use crate::engine::View;
use crate::model::{Atom, Darkness, Id, ItemId, Place, RoomId, Thing, Var};
use crate::prove::budget::{Meter, Search};
use crate::prove::commuting::search::Passages;
use crate::prove::logic::{Formula, Node};
use crate::prove::task::{Branch, Op};
use crate::rules::Site;

/// A way of changing rooms from which the map has no way back.
pub struct Crossing<'a> {
    pub branch: &'a Branch,
    /// The rooms on its far side.
    pub beyond: Vec<bool>,
}

/// Something that a walk needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Need {
    Holds(Formula),
    Unlocked(Thing),
    /// A light that cannot be lost.
    Light,
    /// Such a light, or that this darkness has lifted.
    Daylight(Formula),
}

pub(super) struct Leg<'a> {
    branch: &'a Branch,
    from: usize,
    to: usize,
    needs: Vec<Need>,
}

impl<'a> Lemma<'a> {
    /// The ways of changing rooms that cannot be retraced, if all of those leave part of the map for good.
    pub(super) fn crossings(&self, legs: &[Leg<'a>], meter: &Meter<'_>) -> Search<Check<Vec<Crossing<'a>>>> {
        let mut numbers = FxHashMap::from_iter([(Need::Light, 0)]);
        let mut numbered = |needs: &[Need], keep: &dyn Fn(Need) -> bool| -> Vec<usize> {
            let number = |&need: &Need| {
                let next = numbers.len();
                *numbers.entry(need).or_insert(next)
            };
            needs.iter().filter(|&&need| keep(need)).map(number).collect()
        };
        let mut passages = Passages::new(self.world.rooms.len());
        let (mut own_facts, flips) = (Vec::new(), self.flips());
        let can_be_certain = |need| self.is_for_good(need) || self.flips_of(need, &flips).is_some();
        for leg in legs {
            passages.entries[leg.from].push((leg.to, numbered(&leg.needs, &can_be_certain)));
            own_facts.push(numbered(&leg.needs, &|need| can_be_certain(need) || self.is_restored(need)));
            let ends_game = Op::any(&leg.branch.body, |op| matches!(op, Op::End(_)));
            if matches!(leg.branch.site, Site::Exit(..)) && !ends_game {
                passages.walks[leg.from].push((leg.to, numbered(&leg.needs, &|_| true)));
            }
        }
        let mut first = vec![false; numbers.len()];
        for (&need, &number) in &numbers {
            first[number] = can_be_certain(need) && self.holds_at_start(need);
            for flip in self.flips_of(need, &flips).into_iter().flatten() {
                let rooms = flip.room.map_or(0..self.world.rooms.len(), |room| room.index()..room.index() + 1);
                rooms.for_each(|room| passages.doubts[room].push(number));
            }
        }
        passages.find_certainties(self.start.room().index(), &first, meter)?;

        for (id, _) in self.world.rooms.iter().filter(|(_, room)| room.dark.is_some()) {
            let mut lights = [Need::Light, self.light_in(id)].into_iter().filter_map(|light| numbers.get(&light));
            if !lights.any(|&light| passages.is_certain(id.index(), light)) {
                return Ok(Err(Obstacle {
                    site: Site::Sight(id),
                    deed: "can be too dark to find what was dropped there",
                }));
            }
        }
        let mut crossings = Vec::new();
        for (leg, facts) in legs.iter().zip(own_facts) {
            if !passages.lead(leg.to, leg.from, leg.from, &facts, meter)? {
                let beyond = passages.beyond(leg.to);
                if beyond[leg.from] {
                    let site = leg.branch.site;
                    return Ok(Err(Obstacle { site, deed: "has a way back that is not always open" }));
                }
                meter.spend(beyond.len())?;
                crossings.push(Crossing { branch: leg.branch, beyond });
            }
        }
        Ok(Ok(crossings))
    }

    /// Each way of changing rooms that careful play may take and live.
    pub(super) fn legs(&self) -> Check<Vec<Leg<'a>>> {
        let mut legs = Vec::new();
        for branch in &self.task.branches {
            let mut arrivals = Op::written(&branch.body);
            arrivals.retain(|&var| var == Var::Room);
            if arrivals.is_empty() || branch.body.iter().any(|op| matches!(op, Op::End(_))) {
                continue;
            }
            let arrival = |op: &Op| if let &Op::Set(Var::Room, to) = op { Some(to as usize) } else { None };
            let Some(to) = branch.body.iter().find_map(arrival).filter(|_| arrivals.len() == 1) else {
                return Err(Obstacle { site: branch.site, deed: "moves the player in a roundabout way" });
            };
            let mut sources = Vec::from_iter(branch.room.map(Id::index));
            if sources.is_empty() {
                let same_way = self.model.transitions.iter().filter(|transition| transition.destination() == Some(to));
                sources.extend(same_way.filter_map(|transition| transition.room));
            }
            let needs = self.needs_of(branch);
            let sources =
                sources.into_iter().filter(|&from| from != to && self.is_reached(from) && self.is_reached(to));
            legs.extend(sources.map(|from| Leg { branch, from, to, needs: needs.clone() }));
        }
        Ok(legs)
    }

    fn needs_of(&self, branch: &Branch) -> Vec<Need> {
        let logic = &self.task.logic;
        let need = |&part: &Formula| match *logic.node(part) {
            Node::Atom(Atom::Is(Var::Locked(thing), _)) if part.is_negated() => Need::Unlocked(thing),
            _ => Need::Holds(part),
        };
        let mut needs: Vec<_> = logic.conjuncts(&branch.choice).iter().map(need).collect();
        if let Some(exit) = branch.site.exit(self.world) {
            needs.extend(exit.door.map(|door| Need::Unlocked(Thing::Door(door))));
            let is_barred = self.world.darkness == Darkness::Blocks && self.world.rooms[exit.to].dark.is_some();
            needs.extend(is_barred.then(|| self.light_in(exit.to)));
        }
        needs
    }

    fn light_in(&self, room: RoomId) -> Need {
        let is_always_dark = self.world.rooms[room].dark.iter().all(|when| when.is_empty());
        if is_always_dark { Need::Light } else { Need::Daylight(self.task.darkness[room]) }
    }

    /// Whether it stays true under any play, once it is.
    pub(super) fn is_for_good(&self, need: Need) -> bool {
        match need {
            Need::Holds(formula) => self.stays_true(formula),
            Need::Daylight(darkness) => self.stays_true(!darkness),
            Need::Unlocked(thing) => !self.changes.contains(&(Var::Locked(thing), true)),
            Need::Light => true,
        }
    }

    fn stays_true(&self, formula: Formula) -> bool {
        self.task.logic.literals(formula).into_iter().all(|(fact, positive)| match fact {
            Atom::Is(Var::Room | Var::Place(_), _) => false,
            Atom::Is(var, _) | Atom::AtLeast(var, _) => !self.changes.contains(&(var, !positive)),
            Atom::Has(id) => {
                let item = &self.world.items[id];
                let is_loose =
                    item.droppable || self.task.changes.items[id].left || matches!(item.start, Place::Container(_));
                positive && !is_loose && self.is_kept(id)
            }
            _ => false,
        })
    }

    /// Whether it is true again once all that the player did after it was true has been undone.
    pub(super) fn is_restored(&self, need: Need) -> bool {
        match need {
            Need::Unlocked(thing) => !self.task.changes.sets(Var::Locked(thing), true),
            Need::Holds(formula) => match *self.task.logic.node(formula) {
                Node::Atom(Atom::Has(item)) => {
                    !formula.is_negated() && self.is_kept(item) && self.world.items[item].portable
                }
                _ => false,
            },
            Need::Light | Need::Daylight(_) => false,
        }
    }

    pub(super) fn is_kept(&self, item: ItemId) -> bool {
        !self.is_sent_away[item] && !self.changes.contains(&(Var::Place(item), false))
    }

    fn holds_at_start(&self, need: Need) -> bool {
        let view = View::new(self.world, self.start);
        let holds = |formula| self.task.logic.holds(formula, &|atom| view.holds(&atom.into()));
        match need {
            Need::Holds(formula) => holds(formula),
            Need::Daylight(darkness) => holds(!darkness),
            Need::Unlocked(thing) => !self.start.bit(Var::Locked(thing)),
            Need::Light => self.world.lights.iter().any(|&light| self.start.place(light) == Place::Inventory),
        }
    }
}
