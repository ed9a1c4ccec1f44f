//! Where each item starts: in one place at most, and never inside itself.

use super::Resolver;
use crate::diagnostic::Diagnostic;
use crate::load::index::{Sort, Symbol, Wanted};
use crate::model::{Id, Item, ItemId, Place, Table};
use crate::pack::ItemRef;
use crate::source::Spanned;

/// For each item, where it is placed and the reference that places it.
pub(super) struct Placings(Vec<Option<Spanned<Place>>>);

impl Placings {
    pub fn new(items: usize) -> Self {
        Self(vec![None; items])
    }

    pub fn apply(&self, items: &mut Table<ItemId, Item>) {
        for (id, placing) in items.ids().zip(&self.0) {
            if let Some(placing) = placing {
                items[id].start = placing.value;
                items[id].placed_at = Some(placing.span);
            }
        }
    }

    fn holder(&self, item: usize) -> Option<usize> {
        match self.0[item]?.value {
            Place::Container(holder) => Some(holder.index()),
            _ => None,
        }
    }
}

impl Resolver<'_> {
    pub(super) fn place(&mut self, items: &[ItemRef], place: Place, placings: &mut Placings) {
        for ItemRef(id) in items {
            let Some(symbol) = self.find(id, Wanted::Item) else { continue };
            let slot = &mut placings.0[symbol.position as usize];
            let Some(first) = *slot else {
                *slot = Some(Spanned { value: place, span: id.span });
                continue;
            };
            let error = Diagnostic::error("duplicate-placement", id.span, format!("`{}` is placed twice", id.value));
            let error = match first.span == id.span {
                true => error.label("an alias or `<<` repeats this list"),
                false => error.label("placed again here").related(first.span, "first placed here"),
            };
            self.errors
                .push(error.help("an item exists once; for a second one, define another item with the same `name`"));
        }
    }

    pub(super) fn refuse_cycles(&mut self, placings: &Placings) {
        // For each item, the walk outwards through its holders that first came upon it.
        let mut seen_by = vec![None; placings.0.len()];
        for walk in 0..placings.0.len() {
            let mut at = Some(walk);
            while let Some(item) = at.filter(|&item| seen_by[item].is_none()) {
                seen_by[item] = Some(walk);
                at = placings.holder(item);
            }
            if let Some(item) = at.filter(|&item| seen_by[item] == Some(walk))
                && let Some(placing) = placings.0[item]
            {
                let id = |item: usize| &self.index[Symbol { sort: Sort::Item, position: item as u32 }].id;
                let message = match placings.holder(item).filter(|&holder| holder != item) {
                    Some(holder) => format!("`{}` is inside `{}`, which is inside it", id(item), id(holder)),
                    None => format!("`{}` is inside itself", id(item)),
                };
                let error = Diagnostic::error("container-cycle", placing.span, message);
                self.errors.push(error.help("the outermost container must be in a room, in the inventory, or nowhere"));
            }
        }
    }
}
