//! Conditions and effects on many things at once.
//!
//! Each is spelled out once for all the rules that have it. Those about one room or container could still come to
//! things times rules, so past an allowance they are taken to hold, or to leave their things anywhere.

use super::conditions::Setting;
use super::facts::Fact;
use super::network::{ALWAYS, Network};
use crate::model::{Compound, CounterId, Deed, Measure, Place, Probe, QueryId, Role, Selector, Spot, SweepId, Var};
use crate::relaxation::Node;
use crate::rules::Site;

impl Network<'_> {
    /// The node that says that `asked` can come out as `wanted`.
    pub fn compound(&mut self, asked: Compound, wanted: bool) -> Node {
        match asked {
            Compound::Query(query) => self.query(query, wanted),
            Compound::Score(bound) if let Some(score) = self.score() => {
                self.node(if wanted { Fact::AtLeast(score, bound) } else { Fact::Below(score, bound) })
            }
            Compound::Score(_)
            | Compound::LitHere
            | Compound::HandsFull
            | Compound::TooHeavy(_)
            | Compound::Overfills(..) => ALWAYS,
        }
    }

    /// The node that says that one of the things can be present.
    pub fn one_present(&mut self, selector: Selector) -> Node {
        self.shared.present.get(&selector).copied().unwrap_or_else(|| {
            let each: Vec<_> = self.world.selected(selector).iter().map(|&it| self.node(Fact::Present(it))).collect();
            let node = self.any(&each);
            *self.shared.present.entry(selector).or_insert(node)
        })
    }

    /// Lets `rule` bring about all that a sweep can.
    pub fn sweep(&mut self, rule: Node, id: SweepId) {
        let sweep = &self.world.sweeps[id];
        for &selector in &sweep.among {
            let key = |deed| (selector, deed, sweep.role != Role::Every);
            let is_known = self.shared.deeds.contains_key(&key(Some(sweep.what)));
            let deed = match sweep.what {
                _ if !sweep.what.is_bound() && (is_known || !names_a_place(sweep.what) || self.affords(selector)) => {
                    Some(sweep.what)
                }
                _ if sweep.what.destination().is_some_and(is_particular) => None,
                deed => Some(deed.map_spots(|spot| if is_particular(spot) { Spot::Here } else { spot })),
            };
            let shared = self.shared.deeds.get(&key(deed)).copied().unwrap_or_else(|| self.spell_out(key(deed)));
            self.link(rule, shared);
        }
    }

    fn spell_out(&mut self, key @ (selector, deed, only_present): (Selector, Option<Deed>, bool)) -> Node {
        let (world, shared) = (self.world, self.graph.any(Fact::Any, &[]));
        for &thing in world.selected(selector).iter() {
            let present = if only_present { self.node(Fact::Present(thing)) } else { ALWAYS };
            let node = self.all(&[shared, present]);
            match (deed, thing.item()) {
                (Some(deed), _) => self.supply_ops(node, Site::Aside, &deed.on(thing, world.traits(thing))),
                (None, Some(item)) => {
                    let traits = world.traits(thing);
                    self.supply_ops(node, Site::Aside, &Deed::Move(Spot::Place(Place::Nowhere)).on(thing, traits));
                    [Fact::Strewn(item), Fact::Found(item), Fact::Moved(item)]
                        .into_iter()
                        .for_each(|it| self.supply(node, it));
                }
                (None, None) => {}
            }
        }
        *self.shared.deeds.entry(key).or_insert(shared)
    }

    fn query(&mut self, id: QueryId, wanted: bool) -> Node {
        let query = &self.world.queries[id];
        let each: Vec<_> = query.among.iter().map(|&it| self.probe((it, query.role, query.what, wanted))).collect();
        if needs_all(query.role, wanted) { self.all(&each) } else { self.any(&each) }
    }

    fn probe(&mut self, key @ (selector, role, probe, wanted): (Selector, Role, Probe, bool)) -> Node {
        match (self.shared.probes.get(&key).copied(), probe.spot()) {
            (Some(node), _) => return node,
            (None, Some(Spot::Bound(_))) => return ALWAYS,
            (None, Some(spot)) if is_particular(spot) && !self.affords(selector) => return ALWAYS,
            _ => {}
        }
        let world = self.world;
        let about = |&thing| {
            let condition = probe.about(thing, world.traits(thing));
            self.holds(&[if wanted { condition } else { !condition }], Setting { site: None, room: None })
        };
        let each: Vec<_> = world.selected(selector).iter().map(about).collect();
        let node = if needs_all(role, wanted) { self.all(&each) } else { self.any(&each) };
        *self.shared.probes.entry(key).or_insert(node)
    }

    fn affords(&mut self, selector: Selector) -> bool {
        let things = match selector {
            Selector::Thing(_) => 0,
            Selector::Tag(tag) => self.world.tags[tag].things.len(),
            Selector::Anything => self.world.items.len(),
        };
        self.shared.allowance.checked_sub(things).map(|left| self.shared.allowance = left).is_some()
    }

    fn score(&mut self) -> Option<CounterId> {
        if self.shared.score.is_none() {
            let (counter, _) = self.world.counters.iter().rfind(|(_, counter)| counter.measure == Measure::Score)?;
            for &(var, points) in &self.world.awards {
                let awarded =
                    self.node(if let Var::Visited(room) = var { Fact::Visited(room) } else { Fact::Is(var, true) });
                self.graph.all(Fact::Added { counter, amount: points.cast_signed(), once: true }, &[awarded]);
            }
            self.shared.score = Some(counter);
        }
        self.shared.score
    }
}

fn needs_all(role: Role, wanted: bool) -> bool {
    matches!((role, wanted), (Role::Every, true) | (Role::Any, false))
}

fn is_particular(spot: Spot) -> bool {
    matches!(spot, Spot::Place(Place::Room(_) | Place::Container(_)) | Spot::Bound(_))
}

fn names_a_place(deed: Deed) -> bool {
    deed.destination().is_some_and(is_particular) || matches!(deed, Deed::Empty(from, _) if is_particular(from))
}
