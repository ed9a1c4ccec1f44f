//! References to ids that do not exist: what was meant, and which of them another error already explains.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Resolver;
use super::declare::sort_in;
use super::keys::UPGRADE;
use crate::diagnostic::{Diagnostic, Safety};
use crate::load::index::{Declaration, Sort, Symbol, Unresolved, Wanted};
use crate::load::{PackFile, intended_file};
use crate::source::{FileId, Span};
use crate::words::{Suggester, fold};
use crate::yaml::{self, lines::is_id_character};

impl Resolver<'_> {
    pub(super) fn report_unresolved(&mut self) {
        if self.index.unresolved.is_empty() {
            return;
        }
        let traces = Traces::of(self.files.iter().map(|file| &**file));
        let mut suggesters = FxHashMap::default();
        let mut strays_reported = FxHashSet::<FileId>::default();
        let mut errors = Vec::new();
        for reference @ Unresolved { id, wanted, .. } in &self.index.unresolved {
            if wanted.sorts().iter().any(|&sort| self.excused.contains(&(sort, id.clone()))) {
                continue;
            }
            if let Some(symbol) = self.look_up(wanted.sorts()[0], id) {
                let Declaration { id, span, .. } = &self.index[symbol];
                let error = unknown(reference).label("ids are written in the case of their definition");
                errors.push(error.related(*span, "defined here").did_you_mean(&yaml::written(id), Safety::Safe));
            } else if let Some(&(span, file)) =
                wanted.sorts().iter().find_map(|&sort| traces.in_strays.get(&(sort, id.as_str())))
            {
                if strays_reported.insert(span.file) {
                    errors.push(defined_in_stray(unknown(reference), span, file));
                }
            } else if !wanted.sorts().iter().any(|&sort| traces.explain(sort, id)) {
                let ids = || self.index.candidates(*wanted).map(|(_, declared)| declared.id.as_str());
                let suggester =
                    suggesters.entry(*wanted).or_insert_with(|| Suggester::new(ids().filter(|id| !id.is_empty())));
                errors.push(self.advise(reference, suggester));
            }
        }
        self.errors.extend(errors);
    }

    fn advise(&self, reference @ Unresolved { id, wanted, .. }: &Unresolved, suggester: &Suggester<'_>) -> Diagnostic {
        let (error, sort) = (unknown(reference), wanted.sorts()[0]);
        let unquoted = id.trim_matches(['“', '”', '‘', '’', '„']);
        if unquoted.len() < id.len() {
            let safety = if self.look_up(sort, unquoted).is_some() { Safety::Safe } else { Safety::Unsafe };
            let help = format!("curly quotes are not YAML quotes, and an id needs none: write `{unquoted}`");
            return error.help(help).rewrite(safety, "Remove the curly quotes", yaml::written(unquoted));
        }
        let other = Sort::ALL.into_iter().find_map(|sort| self.look_up(sort, id));
        match (suggester.nearest(id), other) {
            (Some(near), _) => error.did_you_mean(&yaml::written(near), Safety::Unsafe),
            (None, Some(Symbol { sort: Sort::Tag, .. })) if sort == Sort::Item => {
                error.help(format!("`{id}` is a tag: write `{{any: {id}}}` or `{{every: {id}}}`"))
            }
            (None, Some(other)) => {
                let [found, needed] = [other.sort, sort].map(Sort::with_article);
                let error = error.related(self.index[other].span, "defined here");
                error.help(format!("`{id}` is {found}, and {needed} is needed here"))
            }
            (None, None) if sort == Sort::Counter => {
                error.help(format!("declare it in `world.yaml`: `counters: {{{id}: {{max: 10}}}}`"))
            }
            (None, None) if sort == Sort::Tag => error.help(format!("give some items or doors `tags: [{id}]`")),
            (None, None) if sort == Sort::Topic => error.help(format!("add `- id: {id}` to the `topics` of a person")),
            (None, None) => match self.named_like(*wanted, id) {
                Some(meant) => error.did_you_mean(&yaml::written(meant), Safety::Unsafe),
                None if !id.chars().all(is_id_character) => {
                    error.help("an id is letters, digits, `_` and `-`; divide several with commas")
                }
                None => error.help(format!("define it in `{}s.yaml`, with `- id: {id}`", sort.noun())),
            },
        }
    }

    /// The one thing whose name is `typed`, or whose id has `typed` as a word. Looked for only in packs of human size.
    fn named_like(&self, wanted: Wanted, typed: &str) -> Option<&str> {
        const MOST_COMPARED: usize = 1_000_000;
        let declared: usize = wanted.sorts().iter().map(|&sort| self.index.declarations[sort as usize].len()).sum();
        if declared.saturating_mul(self.index.unresolved.len()) > MOST_COMPARED {
            return None;
        }
        let typed = fold(typed);
        let mut like = self.index.candidates(wanted).map(|(_, declared)| declared).filter(|declared| {
            fold(&declared.title) == typed.replace('_', " ")
                || fold(&declared.id).split(['_', '-']).any(|word| word == typed)
        });
        like.next().filter(|_| like.next().is_none()).map(|declared| declared.id.as_str())
    }
}

fn unknown(Unresolved { id, span, wanted }: &Unresolved) -> Diagnostic {
    let (code, noun) = match wanted {
        Wanted::Room => ("unknown-room", "room"),
        Wanted::Door => ("unknown-door", "door"),
        Wanted::Item | Wanted::Container | Wanted::Switchable | Wanted::Wearable | Wanted::Enterable => {
            ("unknown-item", "item")
        }
        Wanted::Thing | Wanted::Openable | Wanted::DoorOrContainer => ("unknown-item", "item or door"),
        Wanted::Counter | Wanted::Flag => ("unknown-counter", "counter"),
        Wanted::Timer => ("unknown-timer", "timer"),
        Wanted::Topic => ("unknown-topic", "topic"),
        Wanted::Tag => ("unknown-tag", "tag"),
        Wanted::Quest => ("unknown-quest", "quest"),
        Wanted::Ending => ("unknown-ending", "ending"),
    };
    Diagnostic::error(code, *span, format!("there is no {noun} `{id}`"))
}

fn defined_in_stray(error: Diagnostic, definition: Span, file: &PackFile) -> Diagnostic {
    let name = &file.source.name;
    let intended = intended_file(name).map(|(_, intended)| intended).unwrap_or_default();
    let help = if *name == intended { UPGRADE.into() } else { format!("rename `{name}` to `{intended}`") };
    error.related(definition, "defined here, in a file that is not loaded").help(help)
}

/// What the pack would define if its files had no other faults.
#[derive(Default)]
struct Traces<'a> {
    lost_sorts: FxHashSet<Sort>,
    words: FxHashSet<(Sort, &'a str)>,
    in_strays: FxHashMap<(Sort, &'a str), (Span, &'a PackFile)>,
}

impl<'a> Traces<'a> {
    fn of(files: impl Iterator<Item = &'a PackFile>) -> Self {
        let mut traces = Self::default();
        for file in files {
            let kind = file.kind().or_else(|| Some(intended_file(&file.source.name)?.0));
            let Some(sort) = kind.and_then(sort_in) else { continue };
            if file.kind().is_none() {
                traces.in_strays.extend(file.lost.ids.iter().map(|id| ((sort, id.as_str()), (id.span, file))));
            } else if file.lost.everything {
                traces.lost_sorts.insert(sort);
            }
            if matches!(sort, Sort::Item | Sort::Door) && (file.is_unread || file.lost.everything) {
                traces.lost_sorts.extend([Sort::Tag, Sort::Topic]);
            }
            traces.words.extend(file.lost.words.iter().map(|word| (sort, word.as_str())));
        }
        traces
    }

    /// Whether `id` may be that of an entry which could not be read, or which lacks its id.
    fn explain(&self, sort: Sort, id: &str) -> bool {
        let is_traced = |word: &str| self.words.contains(&(sort, word));
        self.lost_sorts.contains(&sort) || (!self.words.is_empty() && fold(id).split(['_', '-']).all(is_traced))
    }
}
