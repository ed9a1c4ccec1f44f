//! Where each item starts: in one place at most, and never inside itself.

use super::Resolver;
use crate::diagnostic::Diagnostic;
use crate::load::index::{Sort, Symbol, Wanted};
use crate::model::{Id, ItemId, Place};
use crate::pack::ItemRef;
use crate::source::{Spanned, Str};

impl Resolver<'_> {
    pub(super) fn place(&mut self, items: &[ItemRef], place: Place) {
        for ItemRef(id) in items {
            if let Some(symbol) = self.find(id, Wanted::Item) {
                self.place_one(ItemId::from_index(symbol.position as usize), id, place);
            }
        }
    }

    /// `id` is the item's, at the place that puts it there.
    pub(super) fn place_one(&mut self, item: ItemId, id: &Spanned<Str>, place: Place) {
        if let Some(first) = self.placings[item] {
            let error = Diagnostic::error("duplicate-placement", id.span, format!("`{}` is placed twice", id.value));
            let error = match first.span == id.span {
                true => error.label("an alias or `<<` repeats this list"),
                false => error.label("placed again here").related(first.span, "first placed here"),
            };
            self.errors
                .push(error.help("an item exists once; for a second one, define another item with the same `name`"));
        }
        self.placings[item].get_or_insert(Spanned { value: place, span: id.span });
    }

    pub(super) fn refuse_cycles(&mut self) {
        let placings = &self.placings;
        let holder = |item: ItemId| placings[item]?.container();
        // For each item, the walk outwards through its holders that first came upon it.
        let mut seen_by = placings.map(|_| None);
        for walk in placings.ids() {
            let mut at = Some(walk);
            while let Some(item) = at.filter(|&item| seen_by[item].is_none()) {
                seen_by[item] = Some(walk);
                at = holder(item);
            }
            if let Some(item) = at.filter(|&item| seen_by[item] == Some(walk))
                && let Some(placing) = placings[item]
            {
                let id = |item: ItemId| &self.index[Symbol { sort: Sort::Item, position: item.index() as u32 }].id;
                let message = match holder(item).filter(|&holder| holder != item) {
                    Some(holder) => format!("`{}` is inside `{}`, which is inside it", id(item), id(holder)),
                    None => format!("`{}` is inside itself", id(item)),
                };
                let error = Diagnostic::error("container-cycle", placing.span, message);
                self.errors.push(error.help("the outermost container must be in a room, in the inventory, or nowhere"));
            }
        }
    }
}
