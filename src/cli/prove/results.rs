//! A proof's verdicts, for people and for programs.

use anstyle::AnsiColor;
use serde_json::{Value, json};

use crate::model::{CounterId, World};
use crate::prove::{Play, Proof, Safety, summarised};
use crate::report::Style;
use crate::words::{count, list, one_line};

/// A longer walkthrough is printed only when it is asked for.
const SHORT_WALKTHROUGH: usize = 40;

pub fn json(world: &World, proof: &Proof, diagnostics: Value) -> Value {
    let safety = |safety| match safety {
        Safety::Safe => "safe",
        Safety::DeadEnd => "dead_end",
        Safety::Unknown => "unknown",
    };
    let dead_end = |(play, moves): &(Play, Vec<String>)| json!({"play": if *play == Play::Careful { "careful" } else { "any" }, "moves": lines(moves)});
    let needs = || proof.bypasses.iter().enumerate();
    let bypasses = needs().filter_map(|(need, it)| Some(json!({"need": need, "moves": lines(it.as_ref()?.as_ref()?)})));
    let mut document = json!({
        "version": 1,
        "winnable": proof.winnable.map_or("unknown", |winnable| if winnable { "yes" } else { "no" }),
        "walkthrough": proof.walkthrough.as_deref().map(lines),
        "careful_play": safety(proof.careful_play),
        "any_play": safety(proof.any_play),
        "dead_ends": Value::from_iter(proof.dead_ends.iter().map(dead_end)),
        "bypasses": Value::from_iter(bypasses),
        "unknown_needs": Value::from_iter(needs().filter(|(_, bypass)| bypass.is_none()).map(|(need, _)| need)),
    });
    for (kind, verdicts) in tallies(world, proof) {
        let with = |wanted| Value::from_iter(verdicts.iter().filter(|it| it.1 == wanted).map(|it| it.0));
        document[format!("{kind}s")] =
            json!({"reachable": with(Some(true)), "unreachable": with(Some(false)), "unknown": with(None)});
    }
    let assumed = |&(counter, spare): &(CounterId, _)| json!({"budget": &*world.counters[counter].id, "spare": spare});
    document["assumes"] = Value::from_iter(proof.assumes.iter().map(assumed));
    document["states"] = proof.states.into();
    document["diagnostics"] = diagnostics;
    document
}

pub fn summary(world: &World, proof: &Proof, whole_walkthrough: bool, style: Style) -> String {
    let [good, bad, open] = [AnsiColor::Green, AnsiColor::Red, AnsiColor::Yellow].map(|it| it.on_default().bold());
    let unknown = || style.paint(open, "unknown");
    let safety = |safety, play, promise| match safety {
        Safety::Safe if proof.winnable == Some(false) => {
            format!("{}, but only by `known_dead_ends`", style.paint(open, "safe"))
        }
        Safety::Safe => {
            let known = (!world.known_dead_ends.is_empty()).then(|| "the known dead ends".to_owned());
            let grace = (world.grace > 0).then(|| format!("losses that end within {}", count(world.grace, "move")));
            let excepted = Some(list(known.into_iter().chain(grace), "and")).filter(|it| !it.is_empty());
            let but = excepted.map(|it| format!(", but for {it}")).unwrap_or_default();
            format!("{}{}: {promise}{but}", style.paint(good, "safe"), proviso(world, proof))
        }
        Safety::DeadEnd if proof.winnable == Some(false) => format!("{} from the start", style.paint(bad, "dead end")),
        Safety::DeadEnd => {
            let causes = proof.dead_ends.iter().filter(|it| play == Play::Any || it.0 == play).count();
            format!("{}: {} found", style.paint(bad, "dead end"), count(causes, "cause"))
        }
        Safety::Unknown => unknown(),
    };
    let winnable = match (proof.winnable, &proof.walkthrough) {
        (_, Some(moves)) => format!("{}, in {}", style.paint(good, "yes"), count(moves.len(), "move")),
        (Some(_), None) => style.paint(bad, "no"),
        (None, None) => unknown(),
    };
    let mut rows = vec![
        ("Winnable", winnable),
        ("Careful play", safety(proof.careful_play, Play::Careful, "a careful player cannot get stuck")),
        ("Any play", safety(proof.any_play, Play::Any, "no player can get stuck")),
    ];
    let spare =
        |&(counter, spare): &(CounterId, Option<i64>)| Some(format!("{} of `{}`", spare?, world.counters[counter].id));
    let spares = list(proof.assumes.iter().filter_map(spare), "and");
    rows.extend((!spares.is_empty()).then(|| ("Budgets", format!("the win shown leaves {spares} to spare"))));
    let needs = proof.bypasses.iter().map(|bypass| bypass.as_ref().map(Option::is_none));
    rows.extend((!proof.bypasses.is_empty()).then(|| ("Needs", score(needs, "met by every win"))));
    for (title, (_, verdicts)) in ["Rooms", "Items", "Endings"].into_iter().zip(tallies(world, proof)) {
        rows.extend((!verdicts.is_empty()).then(|| (title, score(verdicts.iter().map(|it| it.1), "reachable"))));
    }

    let bold = |text: &str| style.bold(text) + "\n";
    let mut text = bold(&one_line(world.title.trim()));
    text.extend(rows.into_iter().map(|(title, verdict)| format!("  {title:<12}  {verdict}\n")));
    match proof.walkthrough.as_deref() {
        None | Some([]) => {}
        Some(moves) if whole_walkthrough => {
            text += &format!("\n{}", bold("Walkthrough"));
            text.extend(lines(moves).into_iter().map(|line| format!("  {}\n", one_line(line))));
        }
        Some(moves) if moves.len() <= SHORT_WALKTHROUGH => {
            let options =
                textwrap::Options::new(style.width.unwrap_or(100)).initial_indent("  ").subsequent_indent("  ");
            let moves = textwrap::fill(&one_line(&summarised(moves).join(", ")), options);
            text += &format!("\n{}{moves}\n", bold("Walkthrough"));
        }
        Some(_) => text += "\nTo see the winning moves, add `--walkthrough`.\n",
    }
    text
}

/// " if `oil` lasts", for a pack that has budgets.
fn proviso(world: &World, proof: &Proof) -> String {
    let names = list(proof.assumes.iter().map(|it| format!("`{}`", world.counters[it.0].id)), "and");
    match proof.assumes.len() {
        0 => String::new(),
        1 => format!(" if {names} lasts"),
        _ => format!(" if {names} last"),
    }
}

/// One entry for each line to type, since a command may be followed by the answer to a question.
fn lines(moves: &[String]) -> Vec<&str> {
    moves.iter().flat_map(|lines| lines.lines()).collect()
}

/// "3 of 5 reachable, 1 unknown".
fn score(verdicts: impl Iterator<Item = Option<bool>> + Clone, property: &str) -> String {
    let with = |wanted| verdicts.clone().filter(|&verdict| verdict == wanted).count();
    let unknown = if with(None) > 0 { format!(", {} unknown", with(None)) } else { String::new() };
    format!("{} of {} {property}{unknown}", with(Some(true)), verdicts.clone().count())
}

/// Each id of one kind, and whether it can be reached.
type Tally<'a> = (&'static str, Vec<(&'a str, Option<bool>)>);

fn tallies<'a>(world: &'a World, proof: &Proof) -> [Tally<'a>; 3] {
    let reached = &proof.reached;
    [
        ("room", world.rooms.iter().map(|(id, room)| (&*room.id, reached.rooms[id])).collect()),
        ("item", proof.carriable.iter().map(|&id| (&*world.items[id].id, reached.items[id])).collect()),
        ("ending", world.endings.iter().map(|(id, ending)| (&*ending.id, reached.endings[id])).collect()),
    ]
}
