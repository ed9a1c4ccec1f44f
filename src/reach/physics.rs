//! How facts follow from each other by the built-in verbs, and by the rules for light and containers.

use super::graph::{ALWAYS, Node};
use super::network::Network;
use super::{Fact, Site};
use crate::model::{Id, ItemId, Place, Thing};

impl Network<'_> {
    /// Links each fact that the pack's rules ask about to those from which it follows, and those in their turn.
    pub fn define_facts(&mut self) {
        self.placements.sort_unstable();
        self.placements.dedup();
        self.spread_light();
        let mut next = 0;
        while next < self.graph.facts.len() {
            self.define(Node::from_index(next));
            next += 1;
        }
    }

    fn define(&mut self, node: Node) {
        let world = self.world;
        match self.graph.facts[node] {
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
                    self.graph.link(not_dark, node);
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
                if self.survey.is_collectible(item) {
                    self.follows(node, Fact::Carried(item));
                }
            }
            Fact::Found(item) => self.define_found(node, item),
            Fact::Carried(item) if world.items[item].portable => {
                let (found, allowed) = (self.node(Fact::Found(item)), self.allowed(Thing::Item(item), "take"));
                let taken = self.gate(Site::Take(item), found, allowed);
                self.graph.link(taken, node);
            }
            fact @ (Fact::Has(item) | Fact::AtHand(item)) => {
                self.follows(node, Fact::Carried(item));
                self.for_each_place(item, |this, place| {
                    let Place::Container(holder) = place else { return };
                    let (inside, open) = (Fact::Placed(item, place), Fact::Open(Thing::Item(holder), true));
                    match fact {
                        Fact::Has(_) => this.follows_from_all(node, [inside, Fact::Has(holder)]),
                        _ => this.follows_from_all(node, [inside, open, Fact::AtHand(holder)]),
                    }
                });
            }
            Fact::Moved(item) if world.items[item].start != Place::Inventory => self.follows(node, Fact::Carried(item)),
            Fact::At(item, place) => self.define_at(node, item, place),
            Fact::Switched(item, _) if world.items[item].switchable => {
                self.follows(node, Fact::Present(Thing::Item(item)));
            }
            Fact::Open(thing, true) => {
                let (present, unlocked) = (self.node(Fact::Present(thing)), self.node(Fact::Locked(thing, false)));
                let allowed = self.allowed(thing, "open");
                let opened = self.all(&[present, unlocked, allowed]);
                self.graph.link(opened, node);
            }
            Fact::Open(thing, false) if world.latch(thing).is_some() => self.follows(node, Fact::Present(thing)),
            Fact::Locked(thing, _) => {
                if let Some(key) = world.key_of(thing) {
                    self.follows_by(node, Site::Lock(thing), Fact::Present(thing), Fact::AtHand(key));
                }
            }
            _ => {}
        }
    }

    fn define_found(&mut self, node: Node, item: ItemId) {
        if let Some(dropped) = self.dropped(item) {
            self.graph.link(dropped, node);
        }
        self.for_each_place(item, |this, place| {
            let in_view = match place {
                Place::Room(room) if this.world.items[item].light => this.node(Fact::In(room)),
                Place::Room(room) => this.node(Fact::Seen(room)),
                Place::Container(holder) => this.looked_into(holder),
                Place::Nowhere | Place::Inventory => return,
            };
            let placed = this.node(Fact::Placed(item, place));
            let found = this.all(&[placed, in_view]);
            this.graph.link(found, node);
        });
    }

    fn looked_into(&mut self, holder: ItemId) -> Node {
        let (present, open) =
            (self.node(Fact::Present(Thing::Item(holder))), self.node(Fact::Open(Thing::Item(holder), true)));
        self.gate(Site::Lid(holder), present, open)
    }

    fn define_at(&mut self, node: Node, item: ItemId, place: Place) {
        if let Some(placed) = self.find(Fact::Placed(item, place)) {
            self.graph.link(placed, node);
        }
        let dropped = self.dropped(item);
        let by_hand = self.world.items[item].droppable.then(|| self.node(Fact::Carried(item)));
        let (there, means) = match place {
            Place::Room(room) => (self.node(Fact::In(room)), [by_hand, dropped]),
            Place::Container(holder) if holder != item => (self.looked_into(holder), [by_hand, None]),
            _ => return,
        };
        for means in means.into_iter().flatten() {
            let left = self.all(&[means, there]);
            self.graph.link(left, node);
        }
    }

    /// Follows each light outwards, through the containers in which the pack may put it, to the rooms that it lights.
    /// Where the player may put it does not matter, since a light that can be carried lights every room.
    fn spread_light(&mut self) {
        let mut waiting = self.world.lights.clone();
        for &light in &waiting {
            let on = if self.world.items[light].switchable { self.node(Fact::Switched(light, true)) } else { ALWAYS };
            self.supply(on, Fact::Glows(light));
        }
        while let Some(item) = waiting.pop() {
            let glows = Fact::Glows(item);
            if self.survey.is_collectible(item) {
                let carried_light = self.node(Fact::CarriedLight);
                self.follows_from_all(carried_light, [Fact::Carried(item), glows]);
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
                        this.follows_from_all(outer, [placed, glows, Fact::Open(Thing::Item(holder), true)]);
                    }
                    Place::Nowhere | Place::Inventory => {}
                }
            });
        }
    }

    fn dropped(&self, item: ItemId) -> Option<Node> {
        self.survey.items[item].brought.then(|| self.find(Fact::Dropped(item))).flatten()
    }

    /// Calls `visit` with where `item` starts, and then with where effects put it.
    fn for_each_place(&mut self, item: ItemId, mut visit: impl FnMut(&mut Self, Place)) {
        visit(self, self.world.items[item].start);
        if self.survey.items[item].brought {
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
        self.graph.link(all, node);
    }

    fn follows_by(&mut self, node: Node, site: Site, approach: Fact, obstacle: Fact) {
        let (approach, obstacle) = (self.node(approach), self.node(obstacle));
        let gate = self.gate(site, approach, obstacle);
        self.graph.link(gate, node);
    }
}
