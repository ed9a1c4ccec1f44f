//! Tracing everything that is out of reach to a few causes.

use rustc_hash::FxHashMap;

use super::assumptions::{NONE, Search};
use super::causes::{Cause, Entry, Loss};
use super::facts::Fact;
use super::intervals::Explored;
use super::relaxed::Relaxed;
use crate::model::{ItemId, RoomId, Table, Var};
use crate::relaxation::Node;
use crate::rules::Site;

pub struct Blame {
    pub causes: Vec<Cause>,
    /// As it ended, with every cause assumed away.
    pub reached: Explored,
    pub entries: FxHashMap<RoomId, Entry>,
    /// The first light that is meant to be carried, and cannot be.
    pub lost_light: Option<ItemId>,
    /// An index into `causes`, for each node that is out of reach.
    verdicts: Table<Node, u32>,
}

impl Blame {
    pub fn new(reach: &Relaxed<'_>) -> Self {
        let search = Search::new(reach);
        let (causes, cause_of_wave) = search.causes();
        let entries = search.entries();
        let verdicts = search.waves.map(|&wave| cause_of_wave.get(wave as usize).copied().unwrap_or(NONE));
        let lost_light = reach.world.lights.iter().copied().find(|&light| reach.item(light) == Some(false));
        let mut blame = Self { causes, reached: search.reached, entries, lost_light, verdicts };
        blame.list_consequences(reach);
        blame
    }

    pub fn cause_of(&self, node: Node) -> Option<&Cause> {
        self.causes.get(self.verdicts[node] as usize)
    }

    fn list_consequences(&mut self, reach: &Relaxed<'_>) {
        if self.causes.is_empty() {
            return;
        }
        let (world, network) = (reach.world, &reach.network);
        let rooms = world.rooms.ids().map(|room| (Fact::Visited(room), Loss::Room(room)));
        let items = world.items.ids().filter(|&item| reach.item(item) == Some(false));
        let recipes = network.graph.labels.iter().filter_map(|(node, fact)| match *fact {
            Fact::Rule(Site::Recipe(recipe)) => Some((node, Loss::Recipe(recipe))),
            _ => None,
        });
        let quests = world.quests.ids().map(|quest| (Fact::Is(Var::QuestDone(quest), true), Loss::Quest(quest)));
        let endings = world.endings.ids().map(|ending| (Fact::Ended(ending), Loss::Ending(ending)));
        let with_node = |(fact, loss)| Some((network.find(fact)?, loss));
        let subjects = (rooms.chain(items.map(|item| (Fact::Has(item), Loss::Item(item)))).filter_map(with_node))
            .chain(recipes)
            .chain(quests.chain(endings).filter_map(with_node));
        for (node, loss) in subjects {
            if let Some(cause) = self.causes.get_mut(self.verdicts[node] as usize) {
                cause.losses.push(loss);
            }
        }
        for item in world.items.ids().filter(|&item| !reach.can(Fact::Carried(item))) {
            let verdict = network.find(Fact::Found(item)).map_or(NONE, |node| self.verdicts[node]);
            if let Some(cause) = self.causes.get_mut(verdict as usize) {
                cause.unseen.get_or_insert(item);
            }
        }
        for &condition in &network.uses {
            if let Some(cause) = self.causes.get_mut(self.verdicts[condition.node] as usize) {
                cause.uses.push(condition);
            }
        }
    }
}
