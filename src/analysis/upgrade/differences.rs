//! The places where a pack plays differently in format 2, and only its writer can say whether that matters.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::lang::Language;
use crate::load::Loaded;
use crate::model::{Format, Thing, World, markup};
use crate::pack::Kind;
use crate::rules::library;
use crate::source::{Span, Str};
use crate::words::fold;

pub struct Difference {
    /// What has changed, and what to do about it.
    pub advice: &'static str,
    /// In reading order: `path:line`, and what stands there.
    pub places: Vec<(String, String)>,
}

impl Difference {
    fn new(advice: &'static str, pack: &Loaded, places: impl Iterator<Item = (Span, Str)>) -> Self {
        let places = BTreeMap::from_iter(places).into_iter();
        Self { advice, places: places.map(|(span, what)| (pack.sources.place(span), what.into())).collect() }
    }
}

/// `None` if neither of them loads.
pub fn between(before: &Loaded, after: &Loaded) -> Option<Vec<Difference>> {
    let (pack, world) = [after, before].into_iter().find_map(|pack| Some((pack, pack.world.as_ref()?)))?;
    let texts = || before.index.plain_texts.iter();
    let start_of = |text: &str| Str::from(text.split_whitespace().take(5).collect::<Vec<_>>().join(" "));
    let joined = texts().filter(|text| markup::starts_with_closing_punctuation(text));
    let repeated = texts().filter(|text| markup::has_marks(text) && before.is_aliased(text.span));
    let shown = world.items.values().filter(|item| item.portable && item.appearance.is_some());
    let is_no_longer_lockable = |&thing: &Thing| {
        world.latch(thing).is_some_and(|it| it.key.is_some() && (world.format == Format::One || !it.relockable))
    };
    let keyed = world.things().filter(is_no_longer_lockable);
    let timers = after.files.iter().filter(|file| file.kind() == Some(Kind::Timers));
    let mut differences = vec![
        Difference::new(
            "The built-in `lock` needs `relockable: true`. Add it to those that players may lock again:",
            pack,
            keyed.map(|thing| (world.thing_span(thing), world.thing_id(thing).clone())),
        ),
        Difference::new(
            "A portable item's `appearance` shows until it has been moved, and then the item is listed:",
            pack,
            shown.map(|item| (item.span, item.id.clone())),
        ),
        Difference::new(
            "These verbs are built in, with their synonyms. Your actions come first, and the built-in verb answers \
             where none of them fits:",
            pack,
            verbs_now_built_in(world),
        ),
        Difference::new(
            "These verbs are in the library. An action that has one hears its synonyms too, and where no action fits, \
             the verb has its own reply:",
            pack,
            written_verbs(world, |verb| Language::english().grammar.library_position(verb).is_some()),
        ),
        Difference::new(
            "No space goes before a part of a text that starts with closing punctuation:",
            before,
            joined.map(|text| (text.span, start_of(text))),
        ),
        Difference::new(
            "An alias repeats these texts, which now have backslashes. Where it stands for a name or a title, write \
             that out:",
            before,
            repeated.map(|text| (text.span, start_of(text))),
        ),
        Difference::new(
            "These files were left out of the game, and now hold its timers:",
            after,
            timers.map(|file| (Span::new(file.id, 0..0), Str::default())),
        ),
    ];
    differences.retain(|difference| !difference.places.is_empty());
    Some(differences)
}

fn verbs_now_built_in(world: &World) -> impl Iterator<Item = (Span, Str)> {
    let is_new = |id: &str| library::all(Format::Two).any(|verb| verb.id == id && verb.since == Format::Two);
    let verbs = Language::english().grammar.verbs.iter().filter(|verb| is_new(&verb.id));
    let words = FxHashSet::from_iter(verbs.flat_map(|verb| &verb.words).map(Str::as_str));
    written_verbs(world, move |verb| words.contains(verb))
}

fn written_verbs(world: &World, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = (Span, Str)> {
    let written = world.actions.values().filter(|action| action.is_plain()).flat_map(|action| &action.verbs);
    written.filter(move |verb| is_wanted(&fold(verb))).map(|verb| (verb.span, verb.value.clone()))
}
