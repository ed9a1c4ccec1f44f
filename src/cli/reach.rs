//! `world reach`.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::PathBuf;

use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::{Exit, Failure, output, packs};
use crate::model::{LatchState, Owner, RoomId, World};
use crate::play::Lexicon;
use crate::reach::{Reach, Routes, Step};
use crate::report;
use crate::rules::Site;
use crate::words::{count, list, nearest, one_line};

#[derive(clap::Args)]
#[command(after_help = "\
What is shown as out of reach is certain. What is shown as reachable may still be out of reach, \
because nothing is ever used up or lost here; `world prove` settles that.

Examples:
  world reach my-game                          Each room's distance, and what is out of reach
  world reach my-game --to vault               A shortest route from the start
  world reach my-game --from cave --to vault   A shortest route between two rooms
  world reach my-game --from cave              As if the game began in the cave")]
pub struct Args {
    /// The pack's folder, or any file in it [default: the pack that holds the current folder]
    pack: Option<PathBuf>,
    /// Print a shortest route to this room
    #[arg(long, value_name = "ROOM")]
    to: Option<String>,
    /// Start the route, or without --to the whole search, in this room
    #[arg(long, value_name = "ROOM")]
    from: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    /// For people
    #[default]
    Human,
    /// For programs
    Json,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let is_json = args.format == Format::Json;
    let pack = packs::open(args.pack.as_deref(), if is_json { report::Format::Json } else { report::Format::Human })?;
    let world = &pack.world;
    let room = |id: Option<String>| id.map(|id| find_room(world, &id)).transpose();
    let (from, to) = (room(args.from)?.unwrap_or(world.start), room(args.to)?);
    let lexicon = Lexicon::new(world);
    // A route may pass gates that were opened before the player came to its start.
    let reach = match to {
        Some(_) => Reach::starting_in(world, &lexicon.dispatch, world.start, Some(from)),
        None => Reach::starting_in(world, &lexicon.dispatch, from, None),
    };
    let routes = Routes::new(&reach, from);
    output::print(&match to {
        _ if is_json => report::json_text(&json(&reach, &routes, to)),
        Some(to) => paint(&route(&reach, &routes, from, to)),
        None => paint(&overview(&reach, &routes, from)),
    })?;
    let is_fine = to.map_or_else(|| world.rooms.ids().all(|room| reach.room(room)), |to| routes.distance(to).is_some());
    Ok(if is_fine { Exit::Fine } else { Exit::Fault })
}

fn find_room(world: &World, id: &str) -> Result<RoomId, Failure> {
    world.names.rooms.get(id).ok_or_else(|| {
        let by_name = world.rooms.values().find(|room| room.name.eq_ignore_ascii_case(id)).map(|room| room.id.as_str());
        let help = match by_name.or_else(|| nearest(id, world.rooms.values().map(|room| room.id.as_str()))) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "name a room by its id; `world reach` lists them".into(),
        };
        Failure::with_help(format!("there is no room `{id}`"), help)
    })
}

/// A noun, and each id of that kind in file order, with the reason if it is out of reach.
type Tally<'a> = (&'static str, Vec<(&'a str, Option<String>)>);

fn tallies<'a>(reach: &Reach<'a>) -> [Tally<'a>; 3] {
    let World { rooms, items, endings, .. } = reach.world;
    let rooms = rooms.iter().map(|(id, room)| (&*room.id, (!reach.room(id)).then(|| reach.why_room(id))));
    let items = items.iter().filter_map(|(id, it)| Some((&*it.id, (!reach.item(id)?).then(|| reach.why_item(id)))));
    let endings = endings.iter().map(|(id, it)| (&*it.id, (!reach.ending(id)).then(|| reach.why_ending(id))));
    [("room", rooms.collect()), ("item", items.collect()), ("ending", endings.collect())]
}

fn json(reach: &Reach<'_>, routes: &Routes, to: Option<RoomId>) -> Value {
    let world = reach.world;
    let (mut document, mut reasons) = (json!({"version": 1}), Map::new());
    for (name, verdicts) in tallies(reach) {
        let ids = |is_lost| Value::from_iter(verdicts.iter().filter(|it| it.1.is_some() == is_lost).map(|it| it.0));
        document[format!("{name}s")] = json!({"reachable": ids(false), "unreachable": ids(true)});
        reasons.insert(format!("{name}s"), verdicts.into_iter().filter_map(|(id, why)| Some((id, why?))).collect());
    }
    if let Some(to) = to {
        document["route"] =
            routes.to(to).map(|steps| Value::from_iter(steps.iter().map(|step| command(world, step.site)))).into();
    }
    document["distances"] =
        world.rooms.iter().filter_map(|(id, room)| Some((&*room.id, routes.distance(id)?))).collect();
    document["reasons"] = reasons.into();
    document
}

fn overview(reach: &Reach<'_>, routes: &Routes, from: RoomId) -> String {
    let world = reach.world;
    let mut rings = BTreeMap::<usize, Vec<&str>>::new();
    for (id, room) in world.rooms.iter() {
        routes.distance(id).into_iter().for_each(|distance| rings.entry(distance).or_default().push(&room.id));
    }
    let mut text = format!("Rooms, by steps from `{}`\n", world.rooms[from].id);
    text += &columns(rings.iter().map(|(distance, rooms)| (format!("{distance:>2}"), rooms.join(", "))));
    let mut scores = Vec::new();
    for (name, verdicts) in tallies(reach) {
        let lost: Vec<_> = verdicts.iter().filter_map(|(id, why)| Some((id.to_string(), why.clone()?))).collect();
        scores.push(format!("{} of {}", verdicts.len() - lost.len(), count(verdicts.len(), name)));
        if !lost.is_empty() {
            text += &format!("\nUnreachable {name}s\n{}", columns(lost));
        }
    }
    text + &format!("\nWithin reach: {}.\n", list(scores, "and"))
}

fn route(reach: &Reach<'_>, routes: &Routes, from: RoomId, to: RoomId) -> String {
    let world = reach.world;
    let between = format!("from `{}` to `{}`", world.rooms[from].id, world.rooms[to].id);
    let Some(steps) = routes.to(to) else {
        let reason = if reach.room(to) { "no way leads back there".into() } else { reach.why_room(to) };
        return format!("No route {between}\n") + &columns([(world.rooms[to].id.to_string(), reason)]);
    };
    let row = |&step: &Step| (command(world, step.site), format!("{}{}", world.rooms[step.to].id, remark(reach, step)));
    format!("{} {between}\n", count(steps.len(), "step")) + &columns(steps.iter().map(row))
}

/// What the player types. An event or a quest needs only some move, so that is `wait`.
fn command(world: &World, site: Site) -> String {
    match site {
        Site::Exit(_, way) => way.direction.name().into(),
        Site::Action(id) => {
            let action = &world.actions[id];
            let example = |selector| Some(world.thing_id(*world.selected(selector).first()?).as_str());
            let owner =
                if let Owner::Thing(thing) = action.owner { Some(world.thing_id(thing).as_str()) } else { None };
            let with = action.with.first().and_then(|other| Some(["with", example(other.value)?]));
            let words = (action.verbs.first().map(|verb| verb.as_str()).into_iter())
                .chain(owner.or_else(|| example(action.target.first()?.value)))
                .chain(action.words.first().map(|words| words.as_str()))
                .chain(with.into_iter().flatten());
            words.collect::<Vec<_>>().join(" ")
        }
        Site::Recipe(id) => {
            let recipe = &world.recipes[id];
            format!("use {} on {}", world.thing_id(recipe.a.value), world.thing_id(recipe.b.value))
        }
        _ => "wait".into(),
    }
}

/// What the player has to see to before a step works.
fn remark(reach: &Reach<'_>, step: Step) -> String {
    let world = reach.world;
    let mut remarks = Vec::new();
    if let Some(door) = step.site.exit(world).and_then(|exit| exit.door).map(|door| &world.doors[door]) {
        remarks.push(match door.latch.key {
            Some(key) if door.latch.start == LatchState::Locked => {
                format!("through `{}`, with `{}`", door.id, world.items[*key].id)
            }
            _ => format!("through `{}`", door.id),
        });
    }
    if !matches!(step.site, Site::Exit(..) | Site::Action(_) | Site::Recipe(_)) {
        remarks.push(format!("by {}", step.site.name(world)));
    } else if !step.site.conditions(world).is_empty() {
        remarks.push("once its `requires` hold".into());
    }
    match &world.rooms[step.to].dark {
        Some(when) if when.is_empty() => remarks.push("dark".into()),
        Some(_) => remarks.push("dark at times".into()),
        None => {}
    }
    if remarks.is_empty() { String::new() } else { format!(" ({})", remarks.join("; ")) }
}

/// Two indented columns. On a terminal the second wraps under itself.
fn columns(rows: impl IntoIterator<Item = (String, String)>) -> String {
    const WIDEST_FIRST: usize = 24;
    let safe = |cell: String| one_line(&cell).into_owned();
    let rows: Vec<_> = rows.into_iter().map(|(first, second)| (safe(first), safe(second))).collect();
    let first_width = rows.iter().map(|(first, _)| first.width()).max().unwrap_or(0).min(WIDEST_FIRST);
    let (indent, width) = (" ".repeat(first_width + 4), output::style().width);
    let mut text = String::new();
    for (first, second) in rows {
        let line = format!("  {first}{}  {second}", " ".repeat(first_width.saturating_sub(first.width())));
        let wrapped =
            width.map(|width| textwrap::fill(&line, textwrap::Options::new(width).subsequent_indent(&indent)));
        let _ = writeln!(text, "{}", wrapped.unwrap_or(line));
    }
    text
}

/// Makes the lines that are not indented bold.
fn paint(text: &str) -> String {
    let (style, is_heading) = (output::style(), |line: &str| !line.is_empty() && !line.starts_with(' '));
    text.lines().map(|line| if is_heading(line) { style.bold(line) } else { line.into() } + "\n").collect()
}
