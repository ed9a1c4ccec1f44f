//! What the built-in verbs say when they work, and when they do not.

use super::describe::whereabouts;
use super::scope::Scope;
use crate::engine::{Builtin, Refusal, Var};
use crate::model::{Place, Thing};
use crate::source::Str;
use crate::words::list;

impl Scope<'_> {
    /// `in_full` names a door with its adjective even where it is the only one.
    pub fn success(self, builtin: Builtin, in_full: bool) -> String {
        let the = |thing| match thing {
            Thing::Door(_) if !in_full && self.view.doors().len() == 1 => self.bare_name(thing).definite(),
            _ => self.the(thing),
        };
        let with_key = |thing| self.view.world.key_of(thing).map(|key| format!(" with {}", the(Thing::Item(key))));
        match builtin {
            Builtin::Take(thing) => format!("You take {}.", the(thing)),
            Builtin::Drop(thing) => format!("You drop {}.", the(thing)),
            Builtin::Put(thing, holder) => format!("You put {} {} {}.", the(thing), self.in_or_on(holder), the(holder)),
            Builtin::Open(thing) => {
                let contents = thing.item().map(|item| self.contents(item)).unwrap_or_default();
                match list(contents.into_iter().map(|item| self.listed(item)), "and") {
                    found if found.is_empty() => format!("You open {}.", the(thing)),
                    found => format!("You open {}. Inside you find {found}.", the(thing)),
                }
            }
            Builtin::Close(thing) => format!("You close {}.", the(thing)),
            Builtin::Unlock(thing, _) => format!("You unlock {}{}.", the(thing), with_key(thing).unwrap_or_default()),
            Builtin::Lock(thing, _) => format!("You lock {}{}.", the(thing), with_key(thing).unwrap_or_default()),
            Builtin::Switch(thing, on) => format!("You switch {} {}.", if on { "on" } else { "off" }, the(thing)),
            Builtin::Wait => "Time passes.".into(),
            // The narrator has more than a sentence for each of these.
            Builtin::Go(_) | Builtin::Use(_) | Builtin::Combine(..) | Builtin::Examine(_) | Builtin::Report(_) => {
                String::new()
            }
        }
    }

    pub fn refusal(self, builtin: Builtin, refusal: Refusal) -> String {
        if let Builtin::Go(way) = builtin {
            return match refusal {
                Refusal::Closed(door) => self.is(door, self.latch_word(door)),
                Refusal::Locked(door) => format!("{} You need a key.", self.bare_name(door).is("locked")),
                Refusal::TooDark => format!("It is too dark {} to go on without a light.", whereabouts(way)),
                Refusal::ExitRequires => format!("You can't go {way} right now."),
                _ => format!("You can't go {way} from here."),
            };
        }
        let mut things = builtin.things();
        let Some(thing) = things.next() else { return "Nothing happens.".into() };
        let (the, other) = (self.the(thing), things.next().unwrap_or(thing));
        match refusal {
            Refusal::NotPortable => format!("You can't take {the}."),
            Refusal::AlreadyCarried => format!("You already have {the}."),
            Refusal::NotCarried => match thing.item().map(|item| self.view.state.place(item)) {
                Some(Place::Container(holder)) if self.view.has(holder) => {
                    format!("You would have to take {the} out of {} first.", self.the(Thing::Item(holder)))
                }
                _ => format!("You aren't carrying {the}."),
            },
            Refusal::NotDroppable => format!("You had better keep {the}."),
            Refusal::NotAContainer => format!("You can't put anything in {}.", self.the(other)),
            Refusal::InsideItself => format!("You can't put {the} inside itself."),
            Refusal::Closed(holder) => self.is(holder, "closed"),
            Refusal::Locked(thing) => format!("{} You need a key.", self.bare_name(thing).is("locked")),
            Refusal::KeyNotAtHand if other != thing => format!("You would have to be holding {}.", self.the(other)),
            Refusal::KeyNotAtHand if matches!(builtin, Builtin::Lock(..)) => format!("You need a key to lock {the}."),
            Refusal::KeyNotAtHand => format!("{} You need a key.", self.bare_name(thing).is("locked")),
            Refusal::NotOpenable if matches!(builtin, Builtin::Open(_)) => format!("You can't open {the}."),
            Refusal::NotOpenable => format!("You can't close {the}."),
            Refusal::AlreadyOpen => self.bare_name(thing).is("already open"),
            Refusal::AlreadyClosed => self.bare_name(thing).is("already closed"),
            Refusal::AlreadyLocked => self.bare_name(thing).is("already locked"),
            Refusal::AlreadyUnlocked => self.bare_name(thing).is("not locked"),
            Refusal::NoKeyhole => format!("You can see no keyhole in {the}."),
            Refusal::WrongKey => format!("{} fit {the}.", self.name(other).subject("doesn't", "don't")),
            Refusal::StillOpen => format!("You would have to close {the} first."),
            Refusal::NotSwitchable => format!("You can't switch {the} on or off."),
            Refusal::AlreadySwitched => {
                let is_on = thing.item().is_some_and(|item| self.view.state.bit(Var::Switch(item)));
                self.is(thing, if is_on { "already on" } else { "already off" })
            }
            Refusal::RecipeRequires(_) | Refusal::NothingHappens => "Nothing happens.".into(),
            Refusal::NoExit | Refusal::ExitRequires | Refusal::TooDark => "You can't go that way.".into(),
        }
    }

    /// The format has no word for it, so the noun decides.
    fn in_or_on(self, holder: Thing) -> &'static str {
        const SURFACES: &str = "altar anvil bed bench chair counter desk dish hook ledge mantel mantelpiece nail \
            pedestal peg plate platform plinth rack scale scales shelf shelves sill slab sledge stand stool table tray \
            windowsill workbench";
        let is_surface = |noun: &Str| SURFACES.split(' ').any(|surface| noun == surface);
        if self.view.world.latch(holder).is_none() && self.naming(holder).nouns.iter().any(is_surface) {
            "on"
        } else {
            "in"
        }
    }
}
