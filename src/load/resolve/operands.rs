//! What a condition or an effect is about: a named thing, a tag, `it` or `other`; and where.

use super::Resolver;
use super::references::as_thing;
use crate::diagnostic::Diagnostic;
use crate::load::index::{Sort, Symbol, Wanted};
use crate::model::{Format, Id, Place, Role, Selector, Spot, TagId, Thing, Traits};
use crate::pack::{self, Pick, Reference};
use crate::source::{Span, Spanned, Str};

pub(super) enum Operand {
    Named(Thing, Traits),
    Many(Role, Vec<Selector>),
}

impl Resolver<'_> {
    pub(super) fn operand(&mut self, pick: &Pick<impl Reference>, wanted: Wanted) -> Operand {
        let (role, tag) = match pick {
            Pick::Scalar(id) => return self.one(id.id(), wanted),
            Pick::Any(tag) => (Role::Any, tag),
            Pick::Every(tag) => (Role::Every, tag),
        };
        Operand::Many(role, Vec::from_iter(self.tag(&tag.0, wanted).map(Selector::Tag)))
    }

    /// An entry of `with` or `target`.
    pub(super) fn selector(&mut self, pick: &Pick<pack::ThingRef>) -> Spanned<Selector> {
        let (value, span) = match pick {
            Pick::Scalar(id) if self.is_keyword(&id.0, "anything", Sort::Item) => (Selector::Anything, id.0.span),
            Pick::Scalar(id) => (Selector::Thing(as_thing(self.find(&id.0, Wanted::Thing))), id.0.span),
            Pick::Any(tag) | Pick::Every(tag) => {
                if matches!(pick, Pick::Every(_)) {
                    let error =
                        Diagnostic::error("invalid-value", tag.0.span, "a command names one thing, not `every`");
                    self.conflict(error.help(format!("write `{{any: {}}}`", tag.0.value)));
                }
                (self.tag(&tag.0, Wanted::Thing).map_or(Selector::Anything, Selector::Tag), tag.0.span)
            }
        };
        Spanned { value, span }
    }

    /// The item of an `at`, a `within` or a `move`, and its place.
    pub(super) fn placement(&mut self, placement: &pack::Placement, key: &str, span: Span) -> (Operand, Spot) {
        let (room, container) = (placement.room.as_ref(), placement.container.as_ref());
        self.exactly_one(key, span, ("room", room.map(|id| id.0.span)), ("container", container.map(|id| id.0.span)));
        let item = self.operand(&placement.item, Wanted::Item);
        let (room, container) = (room.map(|it| self.room_spot(it)), container.map(|it| self.container_spot(it)));
        (item, room.or(container).unwrap_or(Spot::Place(Place::Nowhere)))
    }

    pub(super) fn room_spot(&mut self, pack::RoomRef(id): &pack::RoomRef) -> Spot {
        match self.is_keyword(id, "here", Sort::Room) {
            true => Spot::Here,
            false => Spot::Place(Place::Room(self.index_of(id, Wanted::Room))),
        }
    }

    pub(super) fn container_spot(&mut self, pack::ContainerRef(id): &pack::ContainerRef) -> Spot {
        match self.one(id, Wanted::Container) {
            Operand::Named(holder, _) => Spot::Place(holder.item().map_or(Place::Nowhere, Place::Container)),
            Operand::Many(role, _) => Spot::Bound(role),
        }
    }

    /// All that `it` or `other` can stand for, if `word` is one of them. It reports one that stands for nothing.
    pub(super) fn pronoun(&mut self, word: &str, span: Span, code: &'static str) -> Option<(Role, Vec<Selector>)> {
        let (role, among, help) = match word {
            "it" => (Role::It, &self.scope.it, "it is the thing that an action is on, or that its `target` matched"),
            "other" => (Role::Other, &self.scope.other, "it is the thing that an action's `with` matched"),
            _ => return None,
        };
        let among = among.clone();
        if among.is_empty() {
            let message = format!("`{word}` stands for nothing here");
            self.conflict(Diagnostic::error(code, span, message).help(help));
        }
        Some((role, among))
    }

    fn one(&mut self, id: &Spanned<Str>, wanted: Wanted) -> Operand {
        let is_pronoun = ["it", "other"].iter().any(|word| self.is_keyword(id, word, Sort::Item));
        let symbol = match is_pronoun.then(|| self.pronoun(id, id.span, "unknown-item")).flatten() {
            Some((_, among)) if let [Selector::Thing(only)] = among[..] => self.suited(only, id, wanted),
            Some((role, among)) => return Operand::Many(role, among),
            None => self.find(id, wanted),
        };
        Operand::Named(as_thing(symbol), symbol.map_or(Traits::ALL, |symbol| self.index[symbol].traits))
    }

    /// The one thing that `pronoun` stands for, if it suits its use.
    fn suited(&mut self, thing: Thing, pronoun: &Spanned<Str>, wanted: Wanted) -> Option<Symbol> {
        // A `with` that is at fault has left a placeholder.
        let symbol = Some(symbol_of(thing)).filter(|_| self.errors.is_empty() && self.index.unresolved.is_empty())?;
        if !self.index.fits(symbol, wanted) {
            let subject = format!("`{}`, which is `{}`,", pronoun.value, self.index[symbol].id);
            self.errors.push(self.wrong_kind(&subject, pronoun.span, symbol, wanted));
        }
        Some(symbol)
    }

    /// A thing or a room of the same id wins, so that such an id is one error.
    fn is_keyword(&self, id: &str, keyword: &str, sort: Sort) -> bool {
        id == keyword && self.format != Some(Format::One) && self.look_up(sort, id).is_none()
    }

    fn tag(&mut self, id: &Spanned<Str>, wanted: Wanted) -> Option<TagId> {
        let tag = TagId::from_index(self.find(id, Wanted::Tag)?.position as usize);
        let (index, things) = (&self.index, &self.world.tags[tag].things);
        let misfit = || things.iter().map(|&thing| symbol_of(thing)).find(|&symbol| !index.fits(symbol, wanted));
        if let Some(symbol) = *self.misfits.entry((tag, wanted)).or_insert_with(misfit) {
            let subject = format!("`{}`, which has the tag `{}`,", self.index[symbol].id, id.value);
            self.errors.push(self.wrong_kind(&subject, id.span, symbol, wanted));
        }
        Some(tag)
    }
}

fn symbol_of(thing: Thing) -> Symbol {
    match thing {
        Thing::Item(item) => Symbol { sort: Sort::Item, position: item.index() as u32 },
        Thing::Door(door) => Symbol { sort: Sort::Door, position: door.index() as u32 },
    }
}
