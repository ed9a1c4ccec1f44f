//! What each milestone needs, from the goals backwards.
//!
//! Only a first achiever counts as a way to a milestone: one that can be reached without it. See Richter and Westphal,
//! "The LAMA planner" (2010).

use rustc_hash::{FxHashMap, FxHashSet};

use super::areas::Areas;
use super::needs::{Milestone, Needs, Reader, milestone};
use super::setbacks::{barred_items, carriers, undone};
use crate::engine::State;
use crate::model::{ItemId, Outcome, RoomId, Table, Var, Write, writes};
use crate::reach::{Explored, Fact, Passage, Reach};
use crate::relaxation::Node;
use crate::rules::Site;
use crate::sorting::Sorting;

/// Each milestone that leads to a lock, an area, a quest, a win or the result of a recipe, with its needs, in the
/// order in which they come true.
pub fn ways(reach: &Reach<'_>, areas: &Areas) -> Vec<(Milestone, Needs)> {
    let mut finder = Finder::new(reach, areas);
    let world = reach.world;
    let of_areas = areas.areas.iter().skip(1).map(|area| Milestone::Area(area.rooms[0]));
    let mut goals: Vec<_> = of_areas.collect();
    for node in reach.network.graph.labels.ids() {
        let is_made = reach.inputs(node).iter().any(|&input| matches!(reach.fact(input), Fact::Rule(Site::Recipe(_))));
        goals.extend(milestone(reach, node).filter(|&goal| match goal {
            Milestone::Changed(Var::Locked(_)) | Milestone::Quest(_) => true,
            Milestone::Ending(ending) => world.endings[ending].outcome == Outcome::Win,
            Milestone::Item(_) | Milestone::Changed(_) => is_made,
            _ => false,
        }));
    }
    finder.explain_all(goals);
    let shortcuts = finder.shortcuts();
    finder.explain_all(shortcuts);
    finder.add_setbacks();
    let first_node = |milestone| match milestone {
        Milestone::Step(node) => finder.ranks[node],
        _ => finder
            .nodes
            .get(&milestone)
            .into_iter()
            .flatten()
            .map(|&node| finder.ranks[node])
            .min()
            .unwrap_or(usize::MAX),
    };
    finder.found.order_by_key(|&(milestone, _)| (first_node(milestone), milestone));
    finder.found
}

struct Finder<'r, 'a> {
    reach: &'r Reach<'a>,
    areas: &'r Areas,
    /// The nodes of each milestone. Those of a counter include the effects that change it.
    nodes: FxHashMap<Milestone, Vec<Node>>,
    /// For each area, the passages that lead into it from another.
    entrances: Vec<Vec<Passage>>,
    /// When each node came true.
    ranks: Table<Node, usize>,
    found: Vec<(Milestone, Needs)>,
    positions: FxHashMap<Milestone, usize>,
    /// The passages by which an area is first entered.
    ways_in: Vec<Passage>,
}

impl<'r, 'a> Finder<'r, 'a> {
    fn new(reach: &'r Reach<'a>, areas: &'r Areas) -> Self {
        let mut nodes = FxHashMap::<_, Vec<_>>::default();
        for (node, &fact) in reach.network.graph.labels.iter() {
            let own = match (fact, milestone(reach, node)) {
                (Fact::Added { counter, .. } | Fact::Set(counter, _), _) => Milestone::Counter(counter),
                (Fact::Placed(item, place), _) => Milestone::Placed(item, place),
                (_, Some(Milestone::Area(room))) => Milestone::Area(areas.of(room).rooms[0]),
                (_, Some(own)) if !matches!(own, Milestone::Step(_)) => own,
                _ => continue,
            };
            nodes.entry(own).or_default().push(node);
        }
        let mut entrances = vec![Vec::new(); areas.areas.len()];
        for &passage in reach.passages() {
            let area = areas.numbers[passage.to];
            entrances[area].extend(passage.from.is_none_or(|from| areas.numbers[from] != area).then_some(passage));
        }
        let mut ranks = reach.network.graph.labels.map(|_| usize::MAX);
        reach.reached.nodes.order.iter().enumerate().for_each(|(rank, &node)| ranks[node] = rank);
        let (found, positions, ways_in) = Default::default();
        Self { reach, areas, nodes, entrances, ranks, found, positions, ways_in }
    }

    fn explain_all(&mut self, mut pending: Vec<Milestone>) {
        while let Some(next) = pending.pop() {
            if !self.positions.contains_key(&next) {
                let mut needs = self.explain(next).unwrap_or_default();
                needs.retain(|&need| need != next);
                pending.extend(needs.iter());
                self.positions.insert(next, self.found.len());
                self.found.push((next, needs));
            }
        }
    }

    fn explain(&mut self, goal: Milestone) -> Option<Needs> {
        let (reach, areas) = (self.reach, self.areas);
        let own = match goal {
            Milestone::Step(node) => vec![node],
            _ => self.nodes.get(&goal).cloned().unwrap_or_default(),
        };
        let with_fact = |wanted: fn(Fact) -> bool| own.iter().copied().filter(move |&node| wanted(reach.fact(node)));
        let is_repeated = matches!(goal, Milestone::Counter(_) | Milestone::Restored(..));
        let before_all = self.before(if is_repeated { &[] } else { &own });
        // An item is found before it is taken, so only what puts it in place has to do without finding it.
        let carried: Vec<_> = with_fact(|fact| matches!(fact, Fact::Carried(_))).collect();
        let before_carried = (!carried.is_empty()).then(|| self.before(&carried));
        let is_possible = |node: Node| match (reach.fact(node), &before_carried) {
            (Fact::Placed(..) | Fact::Dropped(_), _) | (_, None) => before_all.has(reach, &self.ranks, node),
            (_, Some(before)) => before.has(reach, &self.ranks, node),
        };
        let roots: Vec<_> = match goal {
            Milestone::Area(room) => {
                let area = areas.numbers[room];
                let is_onward =
                    |it: &&Passage| reach.room(room) || it.from.is_none_or(|from| areas.numbers[from] < area);
                let read = |&passage: &Passage| {
                    let has_light = passage.from.is_some_and(|from| areas.of(from).is_past_darkness);
                    let drawn_as = |need| areas.drawn_as(need, has_light);
                    Some((passage, Reader::new(reach, None, &drawn_as, &is_possible).way_in(passage)?))
                };
                let open = self.entrances[area].iter().filter(|it| is_possible(it.node)).filter(is_onward);
                let (passages, ways): (Vec<_>, Vec<_>) = open.filter_map(read).unzip();
                self.ways_in.extend(passages);
                return Needs::one_of(ways);
            }
            Milestone::Restored(var, value) => {
                let restores = |site: Site| writes(site.effects(reach.world)).contains(&Write::Set(var, value.into()));
                let steps = reach
                    .network
                    .graph
                    .labels
                    .iter()
                    .filter(|&(_, &it)| matches!(it, Fact::Rule(site) if restores(site)));
                return Needs::one_of(
                    steps.filter(|it| is_possible(it.0)).map(|(node, _)| Needs::of(Milestone::Step(node))),
                );
            }
            Milestone::Item(item) if reach.changes().is_holdable(item) && !carried.is_empty() => carried.clone(),
            Milestone::Item(_) => with_fact(|fact| matches!(fact, Fact::Present(_) | Fact::Found(_))).collect(),
            Milestone::Gone(_) => with_fact(|fact| matches!(fact, Fact::Moved(_))).collect(),
            Milestone::Counter(_) => with_fact(|fact| matches!(fact, Fact::Added { .. } | Fact::Set(..))).collect(),
            Milestone::Quest(_) => with_fact(|fact| matches!(fact, Fact::Rule(_))).collect(),
            _ => own.clone(),
        };
        let read = |has_light| {
            let drawn_as = |need| areas.drawn_as(need, has_light);
            let mut reader = Reader::new(reach, Some(goal), &drawn_as, &is_possible);
            let ways = roots.iter().filter_map(|&root| reader.inputs(root, 0));
            // A counter may take any number of its steps.
            if matches!(goal, Milestone::Counter(_)) { ways.reduce(Needs::and) } else { Needs::one_of(ways) }
        };
        let needs = read(false)?;
        let is_lit = |need: &Milestone| matches!(*need, Milestone::Area(room) if areas.of(room).is_past_darkness);
        if needs.required.iter().any(is_lit) { read(true) } else { Some(needs) }
    }

    fn before(&self, nodes: &[Node]) -> Before {
        match nodes.iter().map(|&node| self.ranks[node]).min() {
            Some(usize::MAX) => Before::Unreached,
            Some(_) if self.areas.is_exact => Before::Exactly(self.reach.without(nodes.iter().copied())),
            rank => Before::Rank(rank.unwrap_or(usize::MAX)),
        }
    }

    /// The exits with conditions of their own that open no area, once for each pair of rooms.
    fn shortcuts(&mut self) -> Vec<Milestone> {
        let pair = |from: RoomId, to: RoomId| (from.min(to), from.max(to));
        let mut drawn: FxHashSet<_> = self.ways_in.iter().filter_map(|it| Some(pair(it.from?, it.to))).collect();
        let mut shortcuts = Vec::new();
        for passage in self.reach.passages().iter().filter(|it| !it.site.conditions(self.reach.world).is_empty()) {
            let Site::Exit(from, way) = passage.site else { continue };
            let is_possible = |node| self.reach.reached.has(node);
            let is_own =
                |need: &_| !matches!(need, Milestone::Area(_) | Milestone::Light | Milestone::Changed(Var::Locked(_)));
            let drawn_as = |need| Some(need).filter(is_own);
            let needs =
                Reader::new(self.reach, None, &drawn_as, &is_possible).passage(passage.node).unwrap_or_default();
            if !needs.is_empty() && drawn.insert(pair(from, passage.to)) {
                let shortcut = Milestone::Shortcut(from, way.direction);
                shortcuts.extend(needs.iter());
                self.positions.insert(shortcut, self.found.len());
                self.found.push((shortcut, needs));
            }
        }
        shortcuts
    }

    fn add_setbacks(&mut self) {
        let (reach, start) = (self.reach, State::initial(self.reach.world));
        let site_of = |milestone: Milestone| milestone.site(reach);
        let mut barred = FxHashMap::<Milestone, Vec<ItemId>>::default();
        for passage in &self.ways_in {
            let items = barred_items(reach, passage.site);
            let area = Milestone::Area(self.areas.of(passage.to).rooms[0]);
            barred.entry(area).and_modify(|known| known.retain(|item| items.contains(item))).or_insert(items);
        }
        barred.retain(|_, items| !items.is_empty());
        // Those that are added on the way are looked at too.
        for position in 0.. {
            let Some((goal, needs)) = self.found.get(position).cloned() else { break };
            let steps = needs.iter().flat_map(|need| self.found[self.positions[&need]].1.iter().chain([need]));
            let earlier: Vec<_> = steps.filter_map(site_of).collect();
            let written = site_of(goal).filter(|site| !matches!(site, Site::Routine(_)));
            let undone = written.map(|site| undone(reach, &start, site, &earlier)).unwrap_or_default();
            let mut more = Needs {
                required: undone.into_iter().map(|(var, it)| Milestone::Restored(var, it)).collect(),
                ..Needs::default()
            };
            for (area, items) in needs.required.iter().chain([&goal]).filter_map(|area| barred.get_key_value(area)) {
                let is_barred = |need| match need {
                    Milestone::Item(item) | Milestone::Placed(item, _) => items.contains(&item) && *area != goal,
                    _ => false,
                };
                let is_dark =
                    matches!(goal, Milestone::Area(room) if *area == goal && reach.world.rooms[room].dark.is_some());
                let lacks_light = is_dark
                    && reach.world.lights.iter().all(|it| items.contains(it) || !reach.changes().is_holdable(*it));
                let inside = |room| Milestone::Area(self.areas.of(room).rooms[0]) == *area;
                let sent = carriers(reach).filter(|(_, place)| place.room().is_some_and(inside));
                let ways = sent.map(|(holder, place)| Needs::of(Milestone::Placed(holder, place)));
                let is_needed = lacks_light || needs.required.iter().copied().any(is_barred);
                more = more.and(Needs::one_of(ways).filter(|_| is_needed).unwrap_or_default());
            }
            self.explain_all(more.iter().collect());
            more.retain(|need| !self.found[self.positions[need]].1.is_empty());
            self.found[position].1 = needs.and(more);
        }
    }
}

/// What can come true before some nodes do.
enum Before {
    Exactly(Explored),
    /// In a large pack, only what does come true first.
    Rank(usize),
    /// What is out of reach is drawn with all that would lead to it.
    Unreached,
}

impl Before {
    fn has(&self, reach: &Reach<'_>, ranks: &Table<Node, usize>, node: Node) -> bool {
        match self {
            Self::Exactly(reached) => reached.has(node),
            Self::Rank(rank) => ranks[node] < *rank,
            Self::Unreached => !matches!(reach.fact(node), Fact::Clash(_)),
        }
    }
}
