//! Judging formulas and making writes on sets of values. Every answer errs on the side of more states.

use super::program::{Machine, ROOM, Root, STATUS, Test, Write};
use super::sets::{Bounds, Slot, Value, ValueSet};
use crate::prove::logic::{Formula, Node, is_enough, terms};
use crate::prove::task::PLAYING;
use crate::rules::derived::Lids;

impl Machine {
    /// False only if `formula` holds in no state within `bounds`.
    pub fn can_hold(&self, formula: Formula, bounds: &Bounds) -> bool {
        let positive = !formula.is_negated();
        match *self.logic.node(formula) {
            Node::And(ref parts) if positive => parts.iter().all(|&part| self.can_hold(part, bounds)),
            Node::And(ref parts) => parts.iter().any(|&part| self.can_hold(!part, bounds)),
            Node::Sum(ref parts, least) => is_enough(terms(parts, least, positive), |it| self.can_hold(it, bounds)),
            Node::Atom(Test::Is(slot, value)) if positive => bounds.has(slot, value),
            Node::Atom(test @ Test::Within(slot, root, lids)) if !test.is_plain() => {
                self.can_be_within(slot, root, lids, positive, bounds)
            }
            Node::Atom(test) if positive => bounds.meets(test.slot(), self.mask(formula)),
            Node::Atom(test) => bounds.exceeds(test.slot(), self.mask(formula)),
        }
    }

    /// Removes values with which `formula` cannot hold. Returns false if it cannot hold at all.
    pub fn narrow(&self, formula: Formula, bounds: &mut Bounds) -> bool {
        let positive = !formula.is_negated();
        match *self.logic.node(formula) {
            Node::And(ref parts) if positive => parts.iter().all(|&part| self.narrow(part, bounds)),
            Node::Sum(..) => self.can_hold(formula, bounds),
            Node::And(ref parts) => {
                let mut ways = parts.iter().filter(|&&part| self.can_hold(!part, bounds));
                match (ways.next(), ways.next()) {
                    (Some(&only), None) => self.narrow(!only, bounds),
                    (first, _) => first.is_some(),
                }
            }
            Node::Atom(test @ Test::Within(slot, root, lids)) if !test.is_plain() => {
                self.can_be_within(slot, root, lids, positive, bounds)
                    && self.narrow_within(slot, root, lids, positive, bounds)
            }
            Node::Atom(test) => bounds.keep(test.slot(), self.mask(formula), positive),
        }
    }

    pub(super) fn write_all(&self, write: Write, bounds: &mut Bounds) {
        match write {
            Write::Set(slot, value) => bounds.fix(slot, value),
            Write::Add(slot, amount) => {
                let mut sums = ValueSet::with_capacity(self.slots[slot].size);
                sums.extend(bounds.values(slot).map(|value| self.add(slot, value, amount) as usize));
                bounds.replace(slot, sums.as_slice());
            }
            Write::Leave(slot) => bounds.replace(slot, bounds.get(ROOM).as_slice()),
            Write::End(status) if bounds.has(STATUS, PLAYING) => {
                bounds.remove(STATUS, PLAYING);
                bounds.insert(STATUS, status);
            }
            Write::End(_) => {}
        }
    }

    pub(super) fn mask(&self, formula: Formula) -> &[usize] {
        self.tables().masks[formula.node()].as_slice()
    }

    /// Whether the item of `slot` can be within `root`, or with false, whether it can fail to be.
    fn can_be_within(&self, slot: Slot, root: Root, lids: Lids, wanted: bool, bounds: &Bounds) -> bool {
        let (mut outer, mut next, mut slot) = (Vec::new(), 0, slot);
        let containers = self.tables().containers.as_slice();
        loop {
            let is_root = |place: Value| match root {
                Root::Here if wanted => bounds.has(ROOM, place),
                Root::Here => bounds.has(ROOM, place) && bounds.count(ROOM) == 1,
                _ => self.passes(Test::Within(slot, root, lids), place),
            };
            let is_directly = match root {
                _ if !wanted => bounds.values(slot).any(|it| !is_root(it) && self.places.container(it).is_none()),
                Root::Place(place) => bounds.has(slot, place),
                Root::Here => bounds.meets(slot, bounds.words(ROOM)),
                Root::Bright => bounds.meets(slot, self.places.bright.as_slice()),
            };
            if is_directly {
                return true;
            }
            if bounds.meets(slot, containers) {
                for container in
                    bounds.values(slot).filter(|&it| !is_root(it)).filter_map(|it| self.places.container(it))
                {
                    let can_be = |open: Value| match lids {
                        Lids::None => open == 0,
                        Lids::Open if let Some(lid) = container.lid => bounds.has(lid, open),
                        Lids::Open | Lids::OpenOrNot => open == 1,
                    };
                    if !wanted && can_be(0) {
                        return true;
                    } else if can_be(1) && !outer.contains(&container.place) {
                        outer.push(container.place);
                    }
                }
            }
            let Some(&holder) = outer.get(next) else { return false };
            (slot, next) = (holder, next + 1);
        }
    }

    fn narrow_within(&self, slot: Slot, root: Root, lids: Lids, wanted: bool, bounds: &mut Bounds) -> bool {
        let mut places = match root {
            Root::Here if !wanted && bounds.count(ROOM) > 1 => return true,
            Root::Here => bounds.get(ROOM),
            Root::Bright => self.places.bright.clone(),
            Root::Place(place) => {
                let mut only = ValueSet::with_capacity(self.places.size());
                only.insert(place as usize);
                only
            }
        };
        let containers = &self.tables().containers;
        if wanted && lids != Lids::None && bounds.meets(slot, containers.as_slice()) {
            places.union_with(containers);
        } else if wanted && root == Root::Here {
            bounds.keep(ROOM, bounds.get(slot).as_slice(), true);
        }
        bounds.keep(slot, places.as_slice(), wanted)
    }
}
