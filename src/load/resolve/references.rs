//! Using ids: each reference names something that exists, in its own case, and of the right kind.

use super::Resolver;
use crate::diagnostic::{Diagnostic, Safety};
use crate::load::index::{Sort, Symbol, Unresolved, Wanted};
use crate::model::{CounterId, FlagId, Id, Thing, Traits};
use crate::pack::FlagRef;
use crate::source::{Span, Spanned, Str};

impl Resolver<'_> {
    /// The index of what `id` names, or a placeholder.
    pub(super) fn index_of<I: Id>(&mut self, id: &Spanned<Str>, wanted: Wanted) -> I {
        I::from_index(self.find(id, wanted).map_or(0, |symbol| symbol.position as usize))
    }

    pub(super) fn spanned<I: Id>(&mut self, id: &Spanned<Str>, wanted: Wanted) -> Spanned<I> {
        Spanned { value: self.index_of(id, wanted), span: id.span }
    }

    pub(super) fn counter_named(&mut self, id: &Spanned<Str>) -> CounterId {
        self.find(id, Wanted::Counter).map(|symbol| self.as_counter(symbol)).unwrap_or_default()
    }

    /// The timers' counters come after those of `world.yaml`.
    pub(super) fn as_counter(&self, Symbol { sort, position }: Symbol) -> CounterId {
        let first = if sort == Sort::Timer { self.index.declarations[Sort::Counter as usize].len() } else { 0 };
        CounterId::from_index(first + position as usize)
    }

    /// `None` if the reference is at fault, which is then reported.
    pub(super) fn find(&mut self, id: &Spanned<Str>, wanted: Wanted) -> Option<Symbol> {
        if id.is_empty() {
            return None;
        }
        let Some(symbol) = self.look_up(wanted.sorts()[0], id).filter(|&symbol| self.index[symbol].id == id.value)
        else {
            self.index.unresolved.push(Unresolved { id: id.value.clone(), span: id.span, wanted });
            return None;
        };
        self.index.references.push((id.span, symbol));
        if !self.index.fits(symbol, wanted) {
            self.errors.push(self.wrong_kind(&format!("`{}`", id.value), id.span, symbol, wanted));
            return None;
        }
        Some(symbol)
    }

    pub(super) fn flag(&mut self, FlagRef(id): &FlagRef) -> FlagId {
        FlagId::from_index(self.mention(Sort::Flag, id))
    }

    /// The position of a flag or a tag. They have no declaration, so the first mention makes one.
    pub(super) fn mention(&mut self, sort: Sort, id: &Spanned<Str>) -> usize {
        let symbol = self.look_up(sort, id).unwrap_or_else(|| {
            let position = self.index.declarations[sort as usize].len() as u32;
            self.declare(sort, id, id.span, None, Traits::ALL);
            Symbol { sort, position }
        });
        let first = &self.index[symbol];
        if first.id == id.value {
            self.index.references.push((id.span, symbol));
        } else {
            let message = format!("the {} `{}` differs from `{}` only in case", sort.noun(), id.value, first.id);
            let error = Diagnostic::error("duplicate-id", id.span, message).related(first.span, "first written here");
            self.errors.push(error.did_you_mean(&first.id, Safety::Unsafe));
        }
        symbol.position as usize
    }

    pub(super) fn wrong_kind(&self, subject: &str, span: Span, symbol: Symbol, wanted: Wanted) -> Diagnostic {
        let declaration = &self.index[symbol];
        let (fault, help) = match (wanted, symbol.sort) {
            (_, Sort::Door) => (
                "is a door, and an item is needed here",
                "a door stays where it is; `open`, `locked` and `here` ask about one",
            ),
            (Wanted::Door, _) => ("is an item, and a door is needed here", "doors are defined in `doors.yaml`"),
            (Wanted::Switchable, _) => ("is not switchable", "give it `switchable: true`"),
            (Wanted::Wearable, _) => ("is not wearable", "give it `wearable: true`"),
            (Wanted::Enterable, _) => ("is not enterable", "give it `enterable: true`; for a room, use `in`"),
            (Wanted::Timer, _) => ("is a counter, and a timer is needed here", "timers are defined in `timers.yaml`"),
            (Wanted::Container, _) => ("is not a container", "give it `container: {}`"),
            _ if declaration.traits.container => {
                ("is a holder that is always open", "give its `container` the line `openable: true`")
            }
            _ => ("is neither a door nor a container", "to make it a container, give it `container: {openable: true}`"),
        };
        Diagnostic::error("wrong-kind", span, format!("{subject} {fault}"))
            .related(declaration.span, "defined here")
            .help(help)
    }
}

/// A placeholder for `None`.
pub(super) fn as_thing(symbol: Option<Symbol>) -> Thing {
    match symbol {
        Some(Symbol { sort: Sort::Door, position }) => Thing::Door(Id::from_index(position as usize)),
        _ => Thing::Item(Id::from_index(symbol.map_or(0, |symbol| symbol.position as usize))),
    }
}
