//! How facts follow from each other: by the built-in verbs, and through light and containers.
//!
//! These relax `rules::derived` with a few nodes for each item. They ignore where the player puts things, since an item
//! is never more present, nor a light more use, than when it is carried.

use super::facts::Fact;
use super::network::{ALWAYS, Network};
use crate::model::{Atom, Id, ItemId, Place, Thing, Var, Write};
use crate::relaxation::Node;
use crate::rules::{Handling, Operands, Site, derived, library};

impl Network<'_> {
    /// Links each fact that the pack's rules ask about to those from which it follows, and those in their turn.
    pub fn define_facts(&mut self) {
        self.placements.sort_unstable();
        self.placements.dedup();
        self.spread_light();
        let mut next = 0;
        while next < self.graph.labels.len() {
            self.define(Node::from_index(next));
            next += 1;
        }
    }

    fn define(&mut self, node: Node) {
        let world = self.world;
        match self.graph.labels[node] {
            Fact::Visited(room) => self.follows(node, Fact::In(room)),
            Fact::Away => {
                let start = self.start;
                world.rooms.ids().filter(|&room| room != start).for_each(|room| self.follows(node, Fact::In(room)));
            }
            Fact::Lit(room) => {
                self.follows(node, Fact::CarriedLight);
                if self.find(Fact::DroppedLight).is_some() {
                    self.follows_from_all(node, [Fact::DroppedLight, Fact::In(room)]);
                }
                if let Some(dark) = world.rooms[room].dark.as_ref().filter(|when| !when.is_empty()) {
                    // A room is also judged from next door, so the player's own is not known.
                    let not_dark = self.fails(dark, None);
                    self.link(not_dark, node);
                }
            }
            Fact::Seen(room) => self.follows_by(node, Site::Sight(room), Fact::In(room), Fact::Lit(room)),
            Fact::Present(Thing::Door(door)) => {
                for &room in &world.doors[door].rooms {
                    if world.rooms[room].standing_doors.binary_search(&door).is_ok() {
                        self.follows(node, Fact::In(room));
                    }
                }
            }
            Fact::Present(Thing::Item(item)) => {
                self.follows(node, Fact::Found(item));
                if self.changes.is_holdable(item) {
                    self.follows(node, Fact::Carried(item));
                }
            }
            Fact::Found(item) => self.define_found(node, item),
            Fact::Carried(item) if let Handling { fetched: true, sole_fetcher, .. } = self.changes.items[item] => {
                self.link_builtins(node, Thing::Item(item), Write::Move(item, Place::Inventory), sole_fetcher);
            }
            fact @ (Fact::Has(item) | Fact::AtHand(item)) => {
                self.follows(node, Fact::Carried(item));
                self.follows_if_strewn(node, item);
                self.for_each_place(item, |this, place| {
                    let Place::Container(holder) = place else { return };
                    let (inside, open) = (Fact::Placed(item, place), Fact::Is(Var::Open(Thing::Item(holder)), true));
                    match fact {
                        Fact::Has(_) => this.follows_from_all(node, [inside, Fact::Has(holder)]),
                        _ => this.follows_from_all(node, [inside, open, Fact::AtHand(holder)]),
                    }
                });
            }
            Fact::Moved(item) if world.items[item].start != Place::Inventory => self.follows(node, Fact::Carried(item)),
            // It may be in the dark, or the player elsewhere. The puzzle chart takes it to be moved.
            Fact::Absent(item) => {
                [ALWAYS, self.node(Fact::Moved(item))].into_iter().for_each(|way| self.link(way, node))
            }
            Fact::At(item, place) => self.define_at(node, item, place),
            Fact::Within(item, place) => self.define_within(node, item, place),
            Fact::Is(var, value) if let Some(thing) = var.thing() => {
                self.link_builtins(node, thing, Write::Set(var, value.into()), None);
            }
            _ => {}
        }
    }

    fn define_found(&mut self, node: Node, item: ItemId) {
        if let Some(dropped) = self.dropped(item) {
            self.link(dropped, node);
        }
        self.world.items[item].rooms.iter().for_each(|&room| self.follows(node, Fact::Seen(room)));
        self.for_each_place(item, |this, place| {
            let in_view = match place {
                Place::Room(room) if this.world.items[item].light => this.node(Fact::In(room)),
                Place::Room(room) => this.node(Fact::Seen(room)),
                Place::Container(holder) => this.looked_into(holder),
                Place::Nowhere | Place::Inventory => return,
            };
            let placed = this.node(Fact::Placed(item, place));
            let found = this.all(&[placed, in_view]);
            this.link(found, node);
        });
    }

    fn looked_into(&mut self, holder: ItemId) -> Node {
        let (present, open) =
            (self.node(Fact::Present(Thing::Item(holder))), self.node(Fact::Is(Var::Open(Thing::Item(holder)), true)));
        self.gate(Site::Lid(holder), present, open)
    }

    fn define_at(&mut self, node: Node, item: ItemId, place: Place) {
        if let Some(placed) = self.find(Fact::Placed(item, place)) {
            self.link(placed, node);
        }
        self.follows_if_strewn(node, item);
        let thing = Thing::Item(item);
        match place {
            Place::Room(room) => {
                let (by_hand, there) = (self.graph.any(Fact::Any, &[]), self.node(Fact::In(room)));
                self.link_builtins(by_hand, thing, Write::Leave(item), None);
                for means in [by_hand].into_iter().chain(self.dropped(item)) {
                    let left = self.all(&[means, there]);
                    self.link(left, node);
                }
            }
            Place::Container(holder) if holder != item => {
                // So that a lid that never opens is blamed as one.
                self.looked_into(holder);
                let put = library::PUT.call(Operands::Two(thing, Thing::Item(holder)));
                let made = self.dispatch.accept(self.world.start, self.dispatch.command_for(put));
                self.link_moves(node, made.into_iter(), Write::Move(item, place));
            }
            Place::Container(_) | Place::Inventory | Place::Nowhere => {}
        }
    }

    fn define_within(&mut self, node: Node, item: ItemId, place: Place) {
        self.follows(node, Fact::At(item, place));
        let (world, changes) = (self.world, &self.changes);
        let containers = || world.items.iter().filter(|(_, item)| item.container.is_some()).map(|(id, _)| id);
        let can_nest = |id| changes.is_holdable(id) || changes.items[id].contained || changes.items[id].brought;
        // The player may put it in some other container, which is there or comes there.
        if place.room().is_some() || *self.shared.has_nesting.get_or_insert_with(|| containers().any(can_nest)) {
            self.follows(node, Fact::Carried(item));
        }
        self.for_each_place(item, |this, inner| {
            if let Place::Container(holder) = inner {
                this.follows_from_all(node, [Fact::Placed(item, inner), Fact::Within(holder, place)]);
            }
        });
    }

    fn follows_if_strewn(&mut self, node: Node, item: ItemId) {
        self.strewn(item).into_iter().for_each(|strewn| self.link(strewn, node));
    }

    fn strewn(&self, item: ItemId) -> Option<Node> {
        (!self.shared.deeds.is_empty()).then(|| self.find(Fact::Strewn(item))).flatten()
    }

    /// Follows each light outwards, through the containers in which the pack may put it, to the rooms that it lights.
    /// Where the player may put it does not matter, since a light that can be carried lights every room.
    fn spread_light(&mut self) {
        let mut waiting = self.world.lights.clone();
        for &light in &waiting {
            let on = match derived::switch_of_light(self.world, light) {
                Some(Atom::Is(switch, _)) => self.node(Fact::Is(switch, true)),
                _ => ALWAYS,
            };
            self.supply(on, Fact::Glows(light));
        }
        while let Some(item) = waiting.pop() {
            let glows = Fact::Glows(item);
            if self.changes.is_holdable(item) {
                let carried_light = self.node(Fact::CarriedLight);
                self.follows_from_all(carried_light, [Fact::Carried(item), glows]);
            }
            if self.strewn(item).is_some() {
                let carried_light = self.node(Fact::CarriedLight);
                self.follows_from_all(carried_light, [Fact::Strewn(item), glows]);
            }
            if self.dropped(item).is_some() {
                let dropped_light = self.node(Fact::DroppedLight);
                self.follows_from_all(dropped_light, [Fact::Dropped(item), glows]);
            }
            self.for_each_place(item, |this, place| {
                let placed = Fact::Placed(item, place);
                match place {
                    Place::Room(room) => {
                        let lit = this.node(Fact::Lit(room));
                        this.follows_from_all(lit, [placed, glows]);
                    }
                    Place::Container(holder) => {
                        if this.find(Fact::Glows(holder)).is_none() {
                            waiting.push(holder);
                        }
                        let outer = this.node(Fact::Glows(holder));
                        this.follows_from_all(outer, [placed, glows, Fact::Is(Var::Open(Thing::Item(holder)), true)]);
                    }
                    Place::Nowhere | Place::Inventory => {}
                }
            });
        }
    }

    fn dropped(&self, item: ItemId) -> Option<Node> {
        self.changes.items[item].brought.then(|| self.find(Fact::Dropped(item))).flatten()
    }

    /// Calls `visit` with where `item` starts, and then with where effects put it.
    fn for_each_place(&mut self, item: ItemId, mut visit: impl FnMut(&mut Self, Place)) {
        visit(self, self.world.items[item].start);
        if self.changes.items[item].brought {
            let mut next = self.placements.partition_point(|&(other, _)| other < item);
            while let Some(&(_, place)) = self.placements.get(next).filter(|&&(other, _)| other == item) {
                visit(self, place);
                next += 1;
            }
        }
    }

    fn follows(&mut self, node: Node, from: Fact) {
        self.follows_from_all(node, [from]);
    }

    fn follows_from_all<const N: usize>(&mut self, node: Node, from: [Fact; N]) {
        let inputs = from.map(|fact| self.node(fact));
        let all = self.all(&inputs);
        self.link(all, node);
    }

    fn follows_by(&mut self, node: Node, site: Site, approach: Fact, obstacle: Fact) {
        let (approach, obstacle) = (self.node(approach), self.node(obstacle));
        let gate = self.gate(site, approach, obstacle);
        self.link(gate, node);
    }
}
