//! Defining ids: each is well formed, not reserved, and unique in its namespace.

use super::Resolver;
use super::references::as_thing;
use crate::diagnostic::Diagnostic;
use crate::lang::Language;
use crate::load::index::{Declaration, Sort, Symbol};
use crate::model::{Direction, Format, Id, Purpose, Tag, TagId, Thing, Traits};
use crate::pack::{self, Kind};
use crate::source::{Span, Spanned, Str};
use crate::words::fold;
use crate::yaml::lines::is_id_character;

/// Why `id` cannot name something of this sort, if it cannot.
pub fn id_fault(sort: Sort, id: &str, span: Span, format: Option<Format>) -> Option<Diagnostic> {
    if let Some(odd) = id.chars().find(|&letter| !is_id_character(letter)) {
        let mended = mended(id);
        let (what, help) = match odd {
            '“' | '”' | '‘' | '’' | '„' if id.starts_with(odd) => {
                ("curly quotes".into(), format!("they are not YAML quotes, and an id needs none: write `{mended}`"))
            }
            ' ' => ("a space".into(), format!("write `{mended}`; the words that players see go in `name`")),
            _ => (format!("`{odd}`"), "an id is letters, digits, `_` and `-`".into()),
        };
        return Some(Diagnostic::error("invalid-id", span, format!("the id `{id}` has {what} in it")).help(help));
    }
    if id.len() > "northwest".len() || !matches!(sort, Sort::Room | Sort::Item | Sort::Door) {
        return None;
    }
    let word = &*fold(id);
    let meaning = if Direction::from_name(word).is_some() {
        "is a direction"
    } else if Language::english().grammar.is_filler(word) {
        "is skipped in commands"
    } else if word == "it" {
        "means the thing last named"
    } else if format == Some(Format::Two) && word == "here" && sort == Sort::Room {
        "means the player's room"
    } else if format == Some(Format::Two) && word == "other" && sort != Sort::Room {
        "means the thing that `with` matched"
    } else {
        return None;
    };
    let message = format!("`{id}` cannot be the id of {}, because the word {meaning}", sort.with_article());
    let help = format!("choose another, such as `{id}_{}`", sort.noun());
    Some(Diagnostic::error("reserved-id", span, message).help(help))
}

fn mended(id: &str) -> String {
    id.split(|letter| !is_id_character(letter)).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("_")
}

impl Resolver<'_> {
    pub(super) fn declare_all(&mut self) {
        for manifest in self.entries(|entries| &entries.manifest) {
            for (id, counter) in &manifest.value.counters.0 {
                let entry = Span { end: counter.span.end.max(id.span.end), ..id.span };
                self.declare(Sort::Counter, id, entry, None, Traits::ALL);
            }
        }
        let rooms = self.entries(|entries| &entries.rooms);
        self.names.rooms.reserve(rooms.clone().count());
        for room in rooms {
            self.declare(Sort::Room, &room.value.id.0, room.span, Some(&room.value.name.0), Traits::ALL);
        }
        let items = self.entries(|entries| &entries.items);
        self.names.things.reserve(items.clone().count());
        for item in items {
            let traits = if item.damaged { Traits::ALL } else { traits(&item.value) };
            let name = item.value.name.as_ref().map(|name| &*name.0);
            self.declare(Sort::Item, &item.value.id.0, item.span, name, traits);
            self.declare_tags(Sort::Item, &item.value.tags);
            self.declare_topics(item.value.person.as_ref().map_or(&[], |person| &person.topics));
        }
        for door in self.entries(|entries| &entries.doors) {
            let name = door.value.name.as_ref().map(|name| &*name.0);
            self.declare(Sort::Door, &door.value.id.0, door.span, name, Traits { openable: true, ..Traits::default() });
            self.declare_tags(Sort::Door, &door.value.tags);
        }
        for event in self.entries(|entries| &entries.events) {
            self.declare(Sort::Event, &event.value.id.0, event.span, None, Traits::ALL);
        }
        for quest in self.entries(|entries| &entries.quests) {
            self.declare(Sort::Quest, &quest.value.id.0, quest.span, Some(&quest.value.title.0), Traits::ALL);
        }
        for ending in self.entries(|entries| &entries.endings) {
            let title = ending.value.title.as_ref().map(|title| &*title.0);
            self.declare(Sort::Ending, &ending.value.id.0, ending.span, title, Traits::ALL);
        }
        for timer in self.entries(|entries| &entries.timers) {
            self.declare(Sort::Timer, &timer.value.id.0, timer.span, None, Traits::ALL);
        }
        self.declare_lost();
        self.make_timer_vars();
    }

    /// Those of the item or door that was declared last.
    fn declare_tags(&mut self, sort: Sort, tags: &[pack::TagRef]) {
        let thing = as_thing(Some(Symbol { sort, position: self.index.declarations[sort as usize].len() as u32 - 1 }));
        for pack::TagRef(id) in tags.iter().filter(|tag| !tag.0.is_empty()) {
            let tag = TagId::from_index(self.mention(Sort::Tag, id));
            if tag == self.world.tags.next_id() {
                self.world.tags.push(Tag { id: id.value.clone(), things: Vec::new(), span: id.span });
            }
            let things = &mut self.world.tags[tag].things;
            things.extend((things.last() != Some(&thing)).then_some(thing));
        }
    }

    fn declare_topics(&mut self, topics: &[Spanned<pack::Topic>]) {
        for topic in topics {
            self.declare(Sort::Topic, &topic.id.0, topic.span, None, Traits::ALL);
            let discussed = self.make_flag(Purpose::Discussed, &topic.id.0, topic.id.0.span);
            self.discussed.push(discussed);
            self.declare_topics(&topic.topics);
        }
    }

    /// The ids found in files that did not parse. Last, so that they shift no entry's position.
    fn declare_lost(&mut self) {
        for file in self.files {
            let Some(sort) = file.kind().and_then(sort_in) else { continue };
            for id in &file.lost.ids {
                if self.look_up(sort, id).is_none() {
                    self.add(sort, declaration(id, id.span, None, Traits::ALL));
                }
            }
        }
    }

    pub(super) fn declare(&mut self, sort: Sort, id: &Spanned<Str>, entry: Span, title: Option<&Str>, traits: Traits) {
        let taken = self.add(sort, declaration(id, entry, title, traits));
        if id.is_empty() {
            return;
        }
        if let Some(fault) = id_fault(sort, id, id.span, self.format) {
            self.errors.push(fault);
            self.excused.insert((sort, mended(id).into()));
        }
        let Some(symbol) = taken else { return };
        self.excused.insert((sort, id.value.clone()));
        let first = &self.index[symbol];
        // An entry that takes its id from an anchor has no id of its own to underline.
        let span = if entry.contains(id.span) { id.span } else { entry };
        let (id, noun) = (&id.value, symbol.sort.noun());
        let (message, help) = if first.id != *id {
            let message = format!("`{id}` differs from the {noun} `{}` only in case", first.id);
            (message, "players type ids in any case, so choose another")
        } else if symbol.sort != sort {
            let message = format!("`{id}` is already the id of {}", symbol.sort.with_article());
            let sharers = if sort == Sort::Timer {
                "timers and counters share their ids, so choose another"
            } else {
                "items and doors share their ids, so choose another"
            };
            (message, sharers)
        } else {
            (format!("there are two {noun}s with the id `{id}`"), "give one of them another id")
        };
        let error = Diagnostic::error("duplicate-id", span, message).label("defined again here").help(help);
        self.errors.push(error.related(first.span, "first defined here"));
    }

    /// Returns whatever has the id already, though the declaration is kept.
    fn add(&mut self, sort: Sort, declaration: Declaration) -> Option<Symbol> {
        let list = &mut self.index.declarations[sort as usize];
        let position = list.len();
        let id = &list.push_mut(declaration).id;
        let names = &mut self.names;
        let is_free = match sort {
            Sort::Room => names.rooms.claim(id, Id::from_index(position)),
            Sort::Item => names.things.claim(id, Thing::Item(Id::from_index(position))),
            Sort::Door => names.things.claim(id, Thing::Door(Id::from_index(position))),
            Sort::Event => names.events.claim(id, Id::from_index(position)),
            Sort::Quest => names.quests.claim(id, Id::from_index(position)),
            Sort::Ending => names.endings.claim(id, Id::from_index(position)),
            Sort::Flag => names.flags.claim(id, Id::from_index(position)),
            Sort::Counter => names.counters.claim(id, Id::from_index(position)),
            Sort::Timer => names.counters.get(id).is_none() && self.timer_names.claim(id, Id::from_index(position)),
            Sort::Topic => self.topic_names.claim(id, position),
            Sort::Tag => names.tags.claim(id, Id::from_index(position)),
        };
        if is_free { None } else { self.look_up(sort, &self.index.declarations[sort as usize][position].id) }
    }
}

fn declaration(id: &Spanned<Str>, entry: Span, title: Option<&Str>, traits: Traits) -> Declaration {
    Declaration { id: id.value.clone(), span: id.span, entry, title: title.cloned().unwrap_or_default(), traits }
}

/// What the ids in a file of this kind name.
pub(super) fn sort_in(kind: Kind) -> Option<Sort> {
    match kind {
        Kind::World => Some(Sort::Counter),
        Kind::Rooms => Some(Sort::Room),
        Kind::Items => Some(Sort::Item),
        Kind::Doors => Some(Sort::Door),
        Kind::Events => Some(Sort::Event),
        Kind::Quests => Some(Sort::Quest),
        Kind::Endings => Some(Sort::Ending),
        Kind::Timers => Some(Sort::Timer),
        Kind::Combinations => None,
    }
}

pub(super) fn traits(item: &pack::Item) -> Traits {
    let is_fixed = item.scenery == Some(true) || item.rooms.is_some() || item.person.is_some();
    Traits {
        portable: item.portable != Some(false) && !is_fixed,
        wearable: item.wearable == Some(true),
        enterable: item.enterable == Some(true) || item.vehicle.is_some(),
        container: item.container.is_some(),
        openable: item.container.as_ref().is_some_and(|container| container.is_openable()),
        switchable: item.switchable == Some(true),
    }
}
