//! Tracing everything that is out of reach to a few causes.

use rustc_hash::FxHashMap;

use super::assumptions::{NONE, Search};
use super::graph::{Flood, Neighbours, Node};
use super::{Fact, Reach, Site, Use};
use crate::model::{EndingId, ItemId, QuestId, RecipeId, RoomId, Table};

pub struct Blame {
    pub causes: Vec<Cause>,
    pub inputs: Neighbours,
    /// As it ended, with every cause assumed away.
    pub flood: Flood,
    pub entries: FxHashMap<RoomId, Entry>,
    /// The first light that is meant to be carried, and cannot be.
    pub lost_light: Option<ItemId>,
    /// An index into `causes`, for each node that is out of reach.
    verdicts: Table<Node, u32>,
}

/// A fact that never comes true, and not because another does not.
pub struct Cause {
    pub fact: Fact,
    pub node: Node,
    /// What first stopped at it. `Aside` if it is missing anyway, or only a text or a branch of `any` wants it.
    pub asker: Site,
    /// It would come true, if only it were true already.
    pub circular: bool,
    /// Rooms, then items, combinations, quests and endings, each in file order.
    pub losses: Vec<Loss>,
    /// An item that it keeps from ever being present, though the item may be carried about in a closed container.
    pub unseen: Option<ItemId>,
    /// The conditions that can never hold because of it.
    pub uses: Vec<Use>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Room(RoomId),
    Item(ItemId),
    Recipe(RecipeId),
    Quest(QuestId),
    Ending(EndingId),
}

/// How the player would come to a room that is out of reach.
#[derive(Clone, Copy)]
pub struct Entry {
    /// The first room on the way that is out of reach.
    pub first: RoomId,
    /// What leads into the room itself: `ALWAYS` if nothing does.
    pub by: Node,
}

impl Blame {
    pub fn new(reach: &Reach<'_>) -> Self {
        let search = Search::new(reach);
        let (causes, cause_of_wave) = search.causes();
        let entries = search.entries();
        let verdicts = search.waves.map(|&wave| cause_of_wave.get(wave as usize).copied().unwrap_or(NONE));
        let lost_light = reach.world.lights.iter().copied().find(|&light| reach.item(light) == Some(false));
        let mut blame = Self { causes, inputs: search.inputs, flood: search.flood, entries, lost_light, verdicts };
        blame.list_consequences(reach);
        blame
    }

    pub fn cause_of(&self, node: Node) -> Option<&Cause> {
        self.causes.get(self.verdicts[node] as usize)
    }

    fn list_consequences(&mut self, reach: &Reach<'_>) {
        if self.causes.is_empty() {
            return;
        }
        let (world, network) = (reach.world, &reach.network);
        let rooms = world.rooms.ids().map(|room| (Fact::Visited(room), Loss::Room(room)));
        let items = world.items.ids().filter(|&item| reach.item(item) == Some(false));
        let recipes = network.graph.facts.iter().filter_map(|(node, fact)| match *fact {
            Fact::Rule(Site::Recipe(recipe)) => Some((node, Loss::Recipe(recipe))),
            _ => None,
        });
        let quests = world.quests.ids().map(|quest| (Fact::QuestDone(quest), Loss::Quest(quest)));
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
