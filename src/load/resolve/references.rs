//! Using ids: each reference names something that exists, in its own case, and of the right kind.

use super::Resolver;
use crate::diagnostic::{Diagnostic, Safety};
use crate::load::index::{Sort, Symbol, Traits, Unresolved, Wanted};
use crate::model::{FlagId, Id, Thing};
use crate::pack::FlagRef;
use crate::source::{Spanned, Str};

impl Resolver<'_> {
    /// The index of what `id` names, or a placeholder.
    pub(super) fn index_of<I: Id>(&mut self, id: &Spanned<Str>, wanted: Wanted) -> I {
        I::from_index(self.find(id, wanted).map_or(0, |symbol| symbol.position as usize))
    }

    pub(super) fn spanned<I: Id>(&mut self, id: &Spanned<Str>, wanted: Wanted) -> Spanned<I> {
        Spanned { value: self.index_of(id, wanted), span: id.span }
    }

    pub(super) fn thing(&mut self, id: &Spanned<Str>, wanted: Wanted) -> Thing {
        as_thing(self.find(id, wanted))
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
            self.errors.push(self.wrong_kind(id, symbol, wanted));
            return None;
        }
        Some(symbol)
    }

    /// Flags have no declaration, so the first mention makes one.
    pub(super) fn flag(&mut self, FlagRef(id): &FlagRef) -> FlagId {
        let symbol = self.look_up(Sort::Flag, id).unwrap_or_else(|| {
            let position = self.index.declarations[Sort::Flag as usize].len() as u32;
            self.declare(Sort::Flag, id, id.span, None, Traits::ALL);
            Symbol { sort: Sort::Flag, position }
        });
        let first = &self.index[symbol];
        if first.id == id.value {
            self.index.references.push((id.span, symbol));
        } else {
            let message = format!("the flag `{}` differs from `{}` only in case", id.value, first.id);
            let error = Diagnostic::error("duplicate-id", id.span, message).related(first.span, "first written here");
            self.errors.push(error.did_you_mean(&first.id, Safety::Unsafe));
        }
        FlagId::from_index(symbol.position as usize)
    }

    fn wrong_kind(&self, id: &Spanned<Str>, symbol: Symbol, wanted: Wanted) -> Diagnostic {
        let declaration = &self.index[symbol];
        let (fault, help) = match (wanted, symbol.sort) {
            (_, Sort::Door) => (
                "is a door, and an item is needed here",
                "a door stays where it is; `open`, `locked` and `here` ask about one",
            ),
            (Wanted::Door, _) => ("is an item, and a door is needed here", "doors are defined in `doors.yaml`"),
            (Wanted::Switchable, _) => ("is not switchable", "give it `switchable: true`"),
            (Wanted::Container, _) => ("is not a container", "give it `container: {}`"),
            _ if declaration.traits.container => {
                ("is a holder that is always open", "give its `container` the line `openable: true`")
            }
            _ => ("is neither a door nor a container", "to make it a container, give it `container: {openable: true}`"),
        };
        Diagnostic::error("wrong-kind", id.span, format!("`{}` {fault}", id.value))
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
