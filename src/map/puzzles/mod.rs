//! The puzzle dependency chart: what each key, recipe and flag opens.

mod areas;
mod layers;
mod order;
mod render;
mod rules;

pub use render::NOTHING;

use rustc_hash::{FxHashMap, FxHashSet};

use super::label::{flatten, thing_name};
use crate::engine::{State, View};
use crate::model::{Place, RoomId, Thing, World};
use crate::words::count;
use areas::Areas;
use rules::{Fact, Rule};

pub struct Chart {
    title: String,
    /// Each comes after those that lead to it, as far as loops allow.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

struct Node {
    kind: Kind,
    label: String,
    /// May be empty.
    caption: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Item,
    Step,
    Lock,
    State,
    Area,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    from: usize,
    to: usize,
    /// Whether something else would do instead.
    optional: bool,
}

impl Chart {
    pub fn new(world: &World) -> Self {
        let start = State::initial(world);
        let areas = Areas::new(world, &start);
        let rules = useful(rules::rules(View::new(world, &start), &areas));
        let mut sources = FxHashMap::<Fact, usize>::default();
        rules.iter().flat_map(|rule| &rule.gives).for_each(|&fact| *sources.entry(fact).or_default() += 1);
        let mut builder = Builder { world, areas: &areas, nodes: Vec::new(), by_fact: FxHashMap::default() };
        let mut edges = Vec::new();
        for rule in &rules {
            let results: Vec<_> = rule.gives.iter().map(|&fact| builder.node(fact)).collect();
            let targets = match (&rule.step, &rule.gives[..]) {
                (None, _) => results,
                // The only way to a fact shares its box.
                (Some(step), [fact]) if sources[fact] == 1 && builder.absorb(results[0], *fact, step) => results,
                (Some(step), _) => {
                    let from = builder.nodes.len();
                    builder.nodes.push(Node { kind: Kind::Step, label: step.clone(), caption: String::new() });
                    edges.extend(results.into_iter().map(|to| Edge { from, to, optional: false }));
                    vec![from]
                }
            };
            for need in &rule.needs {
                let from = builder.node(need.fact);
                edges.extend(targets.iter().map(|&to| Edge { from, to, optional: need.optional }));
            }
        }
        let (nodes, edges) = order::sorted(builder.nodes, edges);
        Self { title: format!("{}: puzzles", flatten(&world.title)), nodes, edges }
    }
}

/// The rules that lead to a lock, an area, a quest or a win, and every recipe, each with the results that matter.
fn useful(mut rules: Vec<Rule>) -> Vec<Rule> {
    let mut givers = FxHashMap::<Fact, Vec<usize>>::default();
    let mut pending = Vec::new();
    for (index, rule) in rules.iter().enumerate() {
        for &fact in &rule.gives {
            givers.entry(fact).or_default().push(index);
            let is_goal = matches!(
                fact,
                Fact::Area(_) | Fact::Unlocked(_) | Fact::Shortcut(..) | Fact::Quest(_) | Fact::Ending(_)
            );
            if is_goal || (rule.is_recipe && !matches!(fact, Fact::Gone(_) | Fact::Placed(..))) {
                pending.push(fact);
            }
        }
    }
    let (mut wanted, mut read) = (FxHashSet::default(), vec![false; rules.len()]);
    while let Some(fact) = pending.pop() {
        if wanted.insert(fact) {
            for &index in givers.get(&fact).into_iter().flatten() {
                if !std::mem::replace(&mut read[index], true) {
                    pending.extend(rules[index].needs.iter().map(|need| need.fact));
                }
            }
        }
    }
    // Several wordings of one action are one step.
    let mut seen = FxHashSet::default();
    rules.retain_mut(|rule| {
        rule.gives.retain(|fact| wanted.contains(fact));
        let says_something = rule.step.is_some() || !rule.needs.is_empty();
        says_something && !rule.gives.is_empty() && seen.insert((rule.needs.clone(), rule.gives.clone()))
    });
    rules
}

struct Builder<'a> {
    world: &'a World,
    areas: &'a Areas,
    nodes: Vec<Node>,
    by_fact: FxHashMap<Fact, usize>,
}

impl Builder<'_> {
    fn node(&mut self, fact: Fact) -> usize {
        if let Some(&node) = self.by_fact.get(&fact) {
            return node;
        }
        let (kind, label, caption) = self.describe(fact);
        self.nodes.push(Node { kind, label, caption });
        self.by_fact.insert(fact, self.nodes.len() - 1);
        self.nodes.len() - 1
    }

    /// Writes `step` into the box of its result, unless that is a thing which also lies somewhere.
    fn absorb(&mut self, node: usize, fact: Fact, step: &str) -> bool {
        let absorbs = !matches!(fact, Fact::Item(item) if self.world.items[item].start != Place::Nowhere);
        let absorbs = absorbs && !matches!(fact, Fact::Area(_));
        if absorbs {
            self.nodes[node].caption = step.into();
        }
        absorbs
    }

    fn describe(&self, fact: Fact) -> (Kind, String, String) {
        let world = self.world;
        let item = |item| thing_name(world, Thing::Item(item));
        let room = |room: RoomId| flatten(&world.rooms[room].name.value);
        let place = |place| match place {
            Place::Room(there) => format!("in {}", room(there)),
            Place::Container(holder) => format!("in {}", item(holder)),
            Place::Inventory => "carried".into(),
            Place::Nowhere => String::new(),
        };
        match fact {
            Fact::Area(area) => {
                let rooms = &self.areas.areas[area].rooms;
                let caption = match rooms[1..] {
                    [] => String::new(),
                    [other] => format!("and {}", room(other)),
                    _ => format!("and {}", count(rooms.len() - 1, "more room")),
                };
                (Kind::Area, room(rooms[0]), caption)
            }
            Fact::Shortcut(from, direction) => (Kind::Area, format!("{direction} from {}", room(from)), "exit".into()),
            Fact::Item(id) => (Kind::Item, item(id), place(world.items[id].start)),
            Fact::Light => (Kind::State, "light".into(), "to see in the dark".into()),
            Fact::Unlocked(thing) => (Kind::Lock, thing_name(world, thing), "unlocked".into()),
            Fact::Placed(id, there) => (Kind::State, format!("{} {}", item(id), place(there)), String::new()),
            Fact::Gone(id) => (Kind::State, format!("{} gone", item(id)), String::new()),
            Fact::Flag(flag) => {
                let flag = &world.flags[flag];
                (Kind::State, format!("{}{}", if flag.starts_set { "not " } else { "" }, flag.id), "flag".into())
            }
            Fact::Counter(counter) => (Kind::State, world.counters[counter].id.to_string(), "counter".into()),
            Fact::Quest(quest) => (Kind::Goal, flatten(&world.quests[quest].title), "quest".into()),
            Fact::Ending(ending) => {
                let ending = &world.endings[ending];
                (Kind::Goal, format!("Win: {}", flatten(ending.title.as_ref().unwrap_or(&ending.id))), String::new())
            }
        }
    }
}
