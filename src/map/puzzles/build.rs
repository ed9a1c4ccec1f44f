//! From milestones and their needs to boxes and arrows.

use rustc_hash::{FxHashMap, FxHashSet};

use super::areas::Areas;
use super::chart::{Chart, Edge, Kind, Node};
use super::needs::{Milestone, Needs};
use super::{order, ways};
use crate::map::label::{flatten, thing_name};
use crate::map::travel::command;
use crate::model::{Measure, Owner, Place, RoomId, Thing, Var};
use crate::reach::Reach;
use crate::rules::Site;
use crate::sorting::Sorting;
use crate::words::count;

impl Chart {
    pub fn new(reach: &Reach<'_>) -> Self {
        let areas = Areas::new(reach);
        let mut boxes = ways::ways(reach, &areas);
        open_loops(reach, &mut boxes);
        merge_wordings(reach, &mut boxes);
        let captions = absorb_steps(reach, &mut boxes);
        let needed: FxHashSet<_> = boxes.iter().flat_map(|(_, needs)| needs.iter()).collect();
        boxes.retain(|(it, needs)| needed.contains(it) || !needs.is_empty() || captions.contains_key(it));

        let positions: FxHashMap<_, _> = boxes.iter().map(|&(milestone, _)| milestone).zip(0..).collect();
        let (mut nodes, mut edges) = (Vec::new(), Vec::new());
        for (to, (milestone, needs)) in boxes.iter().enumerate() {
            let (kind, label, caption) = describe(reach, &areas, *milestone);
            let step = captions.get(milestone).map(|&step| describe(reach, &areas, step).1);
            nodes.push(Node { kind, label, caption: step.unwrap_or(caption) });
            edges.extend(needs.iter().map(|it| Edge {
                from: positions[&it],
                to,
                optional: needs.optional.contains(&it),
            }));
        }
        let (nodes, edges) = order::sorted(nodes, edges);
        Self { title: format!("{}: puzzles", flatten(&reach.world.title)), nodes, edges }
    }
}

/// A step that hands over the item on which it is done, or starts its own timer again, does not wait for itself.
fn open_loops(reach: &Reach<'_>, boxes: &mut [(Milestone, Needs)]) {
    let positions: FxHashMap<_, _> = boxes.iter().map(|&(milestone, _)| milestone).zip(0..).collect();
    for position in 0..boxes.len() {
        let result = boxes[position].0;
        let is_loop = |need: &Milestone| {
            matches!(need, Milestone::Step(_)) && boxes[positions[need]].1.iter().any(|it| it == result)
        };
        let steps = Vec::from_iter(boxes[position].1.iter().filter(is_loop));
        match result {
            Milestone::Counter(counter) if reach.world.counters[counter].measure == Measure::Timer => {
                boxes[position].1.retain(|need| !steps.contains(need));
            }
            Milestone::Item(item) if reach.item(item) == Some(true) && !steps.is_empty() => {
                let mut finding = boxes[position].1.clone();
                // Nor does it wait for what it brings about, such as the flag that lets a paying customer take the item.
                let is_later = |need: &Milestone| steps.iter().any(|it| boxes[positions[need]].1.required.contains(it));
                finding.retain(|need| !steps.contains(need) && !is_later(need));
                if finding.optional.len() == 1 {
                    finding.required.append(&mut finding.optional);
                }
                for step in steps {
                    let needs = &mut boxes[positions[&step]].1;
                    needs.retain(|&need| need != result);
                    *needs = std::mem::take(needs).and(finding.clone());
                }
            }
            _ => {}
        }
    }
}

/// Steps that need the same and lead to the same are several wordings of one.
fn merge_wordings(reach: &Reach<'_>, boxes: &mut Vec<(Milestone, Needs)>) {
    let (users, mut first) = (users(boxes), FxHashMap::<(&Needs, _), _>::default());
    let site = |step: Milestone| step.site(reach);
    let mut steps: Vec<_> =
        boxes.iter().filter(|it| matches!(site(it.0), Some(Site::Action(_) | Site::Recipe(_)))).collect();
    steps.order_by_key(|it| (!matches!(site(it.0), Some(Site::Recipe(_))), it.0));
    let same: FxHashMap<_, _> = steps
        .into_iter()
        .map(|(step, needs)| (*step, *first.entry((needs, users.get(step))).or_insert(*step)))
        .collect();
    boxes.retain(|(milestone, _)| same.get(milestone).is_none_or(|first| first == milestone));
    for (_, needs) in boxes {
        let had_choice = needs.optional.len() > 1;
        needs.retain(|need| same.get(need).is_none_or(|first| first == need));
        if had_choice && needs.optional.len() == 1 {
            needs.required.append(&mut needs.optional);
        }
    }
}

/// A step that is the only way to its only result shares that box. Returns the step of each such result.
fn absorb_steps(reach: &Reach<'_>, boxes: &mut Vec<(Milestone, Needs)>) -> FxHashMap<Milestone, Milestone> {
    let users = users(boxes);
    let steps: FxHashMap<_, _> = boxes.iter().filter(|(it, _)| matches!(it, Milestone::Step(_))).cloned().collect();
    let mut absorbed = FxHashMap::default();
    for (result, needs) in boxes.iter_mut() {
        let has_caption = match *result {
            Milestone::Item(item) => reach.world.items[item].start != Place::Nowhere,
            Milestone::Area(_) | Milestone::Step(_) => true,
            _ => false,
        };
        let own: Vec<_> = needs.iter().filter(|need| steps.contains_key(need)).collect();
        if let [step] = own[..]
            && !has_caption
            && users[&step].len() == 1
            && needs.required.remove(&step)
        {
            *needs = std::mem::take(needs).and(steps[&step].clone());
            needs.retain(|need| need != result);
            absorbed.insert(*result, step);
        }
    }
    let gone: FxHashSet<_> = absorbed.values().collect();
    boxes.retain(|(milestone, _)| !gone.contains(milestone));
    absorbed
}

fn users(boxes: &[(Milestone, Needs)]) -> FxHashMap<Milestone, Vec<Milestone>> {
    let mut users = FxHashMap::<_, Vec<_>>::default();
    boxes.iter().for_each(|(user, needs)| needs.iter().for_each(|need| users.entry(need).or_default().push(*user)));
    users
}

/// Its kind, its label and its caption.
fn describe(reach: &Reach<'_>, areas: &Areas, milestone: Milestone) -> (Kind, String, String) {
    let world = reach.world;
    let item = |item| thing_name(world, Thing::Item(item));
    let room = |room: RoomId| flatten(&world.rooms[room].name.value);
    let place = |place| match place {
        Place::Room(there) => format!("in {}", room(there)),
        Place::Container(holder) => format!("in {}", item(holder)),
        Place::Inventory => "carried".into(),
        Place::Nowhere => String::new(),
    };
    let state = |var: Var, value: bool| {
        let [no, yes] = match var {
            Var::Flag(flag) => return world.flags[flag].state(value),
            Var::Worn(_) => ["taken off", "worn"],
            Var::Occupied(_) => ["left", "entered"],
            Var::Open(_) => ["closed", "open"],
            Var::Locked(_) => ["unlocked", "locked"],
            _ => ["off", "on"],
        };
        format!("{} {}", var.thing().map(|it| thing_name(world, it)).unwrap_or_default(), if value { yes } else { no })
    };
    match milestone {
        Milestone::Area(first) => {
            let caption = match areas.of(first).rooms[1..] {
                [] => String::new(),
                [other] => format!("and {}", room(other)),
                ref others => format!("and {}", count(others.len(), "more room")),
            };
            (Kind::Area, room(first), caption)
        }
        Milestone::Shortcut(from, direction) => (Kind::Area, format!("{direction} from {}", room(from)), "exit".into()),
        Milestone::Item(id) => (Kind::Item, item(id), place(world.items[id].start)),
        Milestone::Light => (Kind::State, "light".into(), "to see in the dark".into()),
        Milestone::Placed(id, there) => (Kind::State, format!("{} {}", item(id), place(there)), String::new()),
        Milestone::Gone(id) => (Kind::State, format!("{} gone", item(id)), String::new()),
        Milestone::Changed(Var::Locked(thing)) => (Kind::Lock, thing_name(world, thing), "unlocked".into()),
        Milestone::Changed(var) => {
            let is_flag = matches!(var, Var::Flag(flag) if world.flags[flag].is_written());
            let starts_set = matches!(var, Var::Flag(flag) if world.flags[flag].starts_set)
                || matches!(var, Var::Worn(item) if world.items[item].starts_worn);
            (Kind::State, state(var, !starts_set), if is_flag { "flag".into() } else { String::new() })
        }
        Milestone::Restored(var, value) => (Kind::State, format!("{} again", state(var, value)), String::new()),
        Milestone::Counter(counter) => {
            let caption = match world.counters[counter].measure {
                Measure::Written => "counter",
                Measure::Timer => "timer",
                Measure::Route | Measure::Score => "",
            };
            (Kind::State, world.label_of(Var::Counter(counter)).into(), caption.into())
        }
        Milestone::Quest(quest) => (Kind::Goal, flatten(&world.quests[quest].title), "quest".into()),
        Milestone::Ending(ending) => {
            let ending = &world.endings[ending];
            (Kind::Goal, format!("Win: {}", flatten(ending.title.as_ref().unwrap_or(&ending.id))), String::new())
        }
        Milestone::Step(_) => {
            let site = milestone.site(reach).unwrap_or(Site::Aside);
            let place = match site {
                Site::Action(id) if let Owner::Room(there) = world.actions[id].owner => format!(", in {}", room(there)),
                Site::Exit(from, _) => format!(" from {}", room(from)),
                _ => String::new(),
            };
            (Kind::Step, command(world, site) + &place, String::new())
        }
    }
}
