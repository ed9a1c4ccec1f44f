//! Flags that are only read or only written, each with the flag that it may misspell.

use rustc_hash::FxHashSet;

use super::mentions::{Access, Mentions};
use crate::diagnostic::{Edit, Fix, Safety};
use crate::model::{FlagId, World};
use crate::source::{Sources, Span};
use crate::words::Suggester;
use crate::yaml::lines::is_id_character;

pub struct Flags {
    pub never_set: Vec<Stray>,
    /// Without those that a flag in `never_set` already accounts for.
    pub never_read: Vec<Stray>,
    /// The flags that a misspelt `clear` was meant for.
    pub meant_to_clear: FxHashSet<FlagId>,
}

#[derive(Clone, Copy)]
pub struct Stray {
    pub flag: FlagId,
    pub near: Option<FlagId>,
}

impl Flags {
    pub fn new(world: &World, mentions: &Mentions) -> Self {
        let has = |flag, access| mentions.of_flag(flag, access).next().is_some();
        let is_read = |&flag: &FlagId| has(flag, Access::Read);
        let is_set = |&flag: &FlagId| world.flags[flag].starts_set || has(flag, Access::Set);
        let (read, unread): (Vec<_>, Vec<_>) =
            world.flags.ids().filter(|&it| world.flags[it].is_written()).partition(is_read);
        let (sound, unset): (Vec<_>, Vec<_>) = read.iter().copied().partition(is_set);

        let mut never_set = strays(world, &unset, &Vec::from_iter(unread.iter().copied().filter(is_set)));
        let paired: FxHashSet<_> = never_set.iter().filter_map(|stray| stray.near).collect();
        let unpaired: Vec<_> = never_set.extract_if(.., |stray| stray.near.is_none()).map(|stray| stray.flag).collect();
        never_set.extend(strays(world, &unpaired, &sound));
        let never_read =
            strays(world, &Vec::from_iter(unread.into_iter().filter(|flag| !paired.contains(flag))), &read);
        let clears = never_read.iter().filter(|stray| has(stray.flag, Access::Clear));
        let meant_to_clear = clears.filter_map(|stray| stray.near).filter(|&near| !has(near, Access::Clear)).collect();
        Self { never_set, never_read, meant_to_clear }
    }
}

/// The span of `id` at the end of a `key: id`, or all of it where the id is written in some other way.
pub fn id_span(sources: &Sources, mention: Span, id: &str) -> Span {
    let text = sources.text(mention).trim_end_matches(['"', '\'', '}', ' ', ',', '\r', '\n']);
    match text.strip_suffix(id) {
        Some(before) => {
            let start = mention.start + before.len() as u32;
            Span { start, end: start + id.len() as u32, ..mention }
        }
        // Under an `if`, an effect has the place of the whole.
        None => {
            let is_whole = |&(at, _): &(usize, _)| {
                text[..at].ends_with(": ") && !text[at + id.len()..].starts_with(is_id_character)
            };
            let mut places = text.match_indices(id).filter(is_whole).map(|(at, _)| mention.start + at as u32);
            let only = places.next().filter(|_| places.next().is_none());
            only.map_or(mention, |start| Span { start, end: start + id.len() as u32, ..mention })
        }
    }
}

/// A fix that changes `from` to `to` in each of `mentions`, if each spells it out.
pub fn respell(sources: &Sources, mentions: impl Iterator<Item = Span>, from: &str, to: &str) -> Option<Fix> {
    let spans = mentions.map(|mention| id_span(sources, mention, from));
    let edits = spans.map(|span| (sources.text(span) == from).then(|| Edit { span, text: to.into() }));
    let edits = edits.collect::<Option<Vec<_>>>().filter(|edits| !edits.is_empty())?;
    Some(Fix { title: format!("Change `{from}` to `{to}`"), safety: Safety::Unsafe, edits })
}

fn strays(world: &World, flags: &[FlagId], candidates: &[FlagId]) -> Vec<Stray> {
    if flags.is_empty() {
        return Vec::new();
    }
    let suggester = Suggester::new(candidates.iter().map(|&flag| world.flags[flag].id.as_str()));
    let near = |flag| world.names.flags.get(suggester.nearest(&world.flags[flag].id)?);
    flags.iter().map(|&flag| Stray { flag, near: near(flag) }).collect()
}
