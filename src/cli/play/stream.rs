//! Line mode and JSON mode over pipes and files.

use std::io::{self, BufRead, IsTerminal};

use crossbeam_channel::{Receiver, never, select_biased};
use serde_json::json;

use super::shared::Shared;
use super::{Watched, draw, read_again};
use crate::cli::{Failure, output};
use crate::console::{Console, Reply};
use crate::engine::View;
use crate::model::{Measure, Place, Var};
use crate::play::transcript;
use crate::report::json_line;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// The story
    #[default]
    Human,
    /// A line of JSON for the start, and one for each line of input
    Json,
}

/// Plays until the input or the game ends, or nobody reads. Says whether the player quit.
pub fn play(
    console: Shared<'_, '_>,
    opening: &Reply,
    watched: Option<&Watched>,
    format: Format,
) -> Result<bool, Failure> {
    let style = output::style();
    let show = |input: Option<&str>, reply: &Reply, gap: &str| {
        let text = match format {
            Format::Json => json_line(&record(&console.lock(), input, reply)),
            Format::Human => {
                let prompt = input.map(|line| transcript::prompt(line) + "\n").unwrap_or_default();
                format!("{gap}{prompt}{}", draw::reply(reply, style))
            }
        };
        // Without the lock, so that a signal can end the game while its reader is stuck.
        output::print_while_open(&text)
    };
    let (lines, no_edits) = (input_lines(), never());
    let is_typed = io::stdin().is_terminal();
    let edits = watched.map_or(&no_edits, |watched| &watched.watch.edits);
    let mut is_read = show(None, opening, "")?;
    while is_read && console.lock().ending().is_none() {
        let (input, reply) = select_biased! {
            recv(edits) -> _ => match watched {
                Some(watched) => {
                    let edit = read_again(&watched.root);
                    (None, console.lock().reload(edit))
                }
                None => continue,
            },
            recv(lines) -> line => match line {
                Ok(line) => (Some(line.clone()), console.lock().submit(&line)),
                Err(_) => break,
            },
        };
        if is_typed {
            console.lock().checkpoint();
        }
        is_read = show(input.as_deref(), &reply, "\n")?;
        if reply.quit {
            return Ok(true);
        }
    }
    Ok(false)
}

fn record(console: &Console, input: Option<&str>, reply: &Reply) -> serde_json::Value {
    let (world, state) = (console.world(), console.state());
    let inventory: Vec<&str> = state.items_in(Place::Inventory).map(|item| world.items[item].id.as_str()).collect();
    let set = world.flags.iter().filter(|&(id, _)| state.bit(Var::Flag(id)) && world.flags[id].is_written());
    let mut flags: Vec<&str> = set.map(|(_, flag)| flag.id.as_str()).collect();
    flags.sort_unstable();
    let worn = state.items_in(Place::Inventory).filter(|&item| View::new(world, state).wears(item));
    let counters = world.counters.iter().filter(|(_, it)| matches!(it.measure, Measure::Written | Measure::Timer));
    let counters = counters.map(|(id, it)| (it.id.to_string(), state.get(Var::Counter(id)).into()));
    json!({
        "input": input,
        "output": reply.text(),
        "room": world.rooms[state.room()].id,
        "inventory": inventory,
        "flags": flags,
        "counters": counters.collect::<serde_json::Map<_, _>>(),
        "turn": console.status().turn,
        "ending": state.ending().map(|ending| &world.endings[ending].id),
        "score": console.status().score,
        "worn": Vec::from_iter(worn.map(|item| &world.items[item].id)),
        "choices": console.choices(),
    })
}

/// Read on a thread, so that an edit need not wait for the next line.
fn input_lines() -> Receiver<String> {
    let (sender, lines) = crossbeam_channel::bounded(64);
    std::thread::spawn(move || {
        for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
            let line = String::from_utf8_lossy(&line);
            if sender.send(line.trim_start_matches('\u{feff}').trim_end_matches('\r').to_owned()).is_err() {
                break;
            }
        }
    });
    lines
}
