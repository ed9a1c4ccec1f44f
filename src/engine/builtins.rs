//! The built-in verbs: what each needs, and what it does.

use super::step::Turn;
use super::{Builtin, Happening, Observer, Refusal, Var, View};
use crate::model::{Change, Darkness, Direction, Exit, ItemId, Place, RecipeId, Thing};

/// The exit that a built-in `go` would pass now, or why it would not. Walks and planned routes both ask here.
pub fn passage(view: View<'_>, direction: Direction) -> Result<&Exit, Refusal> {
    let exit = view.exit(direction).ok_or(Refusal::NoExit)?;
    need(view.all_hold(&exit.requires), Refusal::ExitRequires)?;
    if let Some(id) = exit.door
        && let door = Thing::Door(id)
        && !view.state.bit(Var::Open(door))
    {
        need(can_open(view, door), Refusal::Locked(door))?;
        need(view.world.doors[id].auto_open, Refusal::Closed(door))?;
    }
    need(view.world.darkness == Darkness::Hides || view.is_lit(exit.to), Refusal::TooDark)?;
    Ok(exit)
}

fn can_open(view: View<'_>, thing: Thing) -> bool {
    !view.state.bit(Var::Locked(thing)) || view.has_key_to(thing)
}

fn need(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// What to report for a built-in that took effect.
type Attempt = Result<Happening, Refusal>;

impl<O: Observer> Turn<'_, O> {
    pub fn perform(&mut self, builtin: Builtin) {
        let done = |()| Happening::Did(builtin);
        let attempt = match builtin {
            Builtin::Go(direction) => self.go(direction),
            Builtin::Take(thing) => self.take(thing).map(done),
            Builtin::Drop(thing) => self.drop(thing).map(done),
            Builtin::Put(thing, holder) => self.put(thing, holder),
            Builtin::Open(thing) => self.open(thing).map(done),
            Builtin::Close(thing) => self.close(thing).map(done),
            Builtin::Unlock(thing, key) => self.turn_key(thing, key, false).map(done),
            Builtin::Lock(thing, key) => self.turn_key(thing, key, true).map(done),
            Builtin::Switch(thing, on) => self.switch(thing, Some(on)),
            Builtin::Use(thing) => self.switch(thing, None).or(Err(Refusal::NothingHappens)),
            Builtin::Combine(first, second) => self.combine(first, second).unwrap_or(Err(Refusal::NothingHappens)),
            Builtin::Examine(_) | Builtin::Wait | Builtin::Report(_) => Ok(done(())),
        };
        self.report(attempt.unwrap_or_else(|refusal| Happening::Refused(builtin, refusal)));
    }

    fn go(&mut self, direction: Direction) -> Attempt {
        let from = self.state.room();
        passage(self.view(), direction)?;
        let exit = self.world.rooms[from].exit(direction).ok_or(Refusal::NoExit)?;
        if let Some(door) = exit.door
            && !self.state.bit(Var::Open(Thing::Door(door)))
        {
            self.open(Thing::Door(door))?;
            self.report(Happening::OpenedOnTheWay(door));
        }
        self.state.enter(exit.to);
        self.run(&exit.effects);
        Ok(Happening::Walked { from, direction })
    }

    fn take(&mut self, thing: Thing) -> Result<(), Refusal> {
        let item = thing.item().ok_or(Refusal::NotPortable)?;
        need(self.state.place(item) != Place::Inventory, Refusal::AlreadyCarried)?;
        need(self.world.items[item].portable, Refusal::NotPortable)?;
        self.apply(Change::Move(item, Place::Inventory));
        Ok(())
    }

    fn drop(&mut self, thing: Thing) -> Result<(), Refusal> {
        self.apply(Change::Drop(self.droppable(thing)?));
        Ok(())
    }

    fn droppable(&self, thing: Thing) -> Result<ItemId, Refusal> {
        let item =
            thing.item().filter(|&item| self.state.place(item) == Place::Inventory).ok_or(Refusal::NotCarried)?;
        need(self.world.items[item].droppable, Refusal::NotDroppable)?;
        Ok(item)
    }

    fn put(&mut self, thing: Thing, holder: Thing) -> Attempt {
        let Some(container) = holder.item().filter(|&item| self.world.items[item].container.is_some()) else {
            return self.combine(thing, holder).unwrap_or(Err(Refusal::NotAContainer));
        };
        let item = self.droppable(thing)?;
        need(!self.state.is_inside(Place::Container(container), item), Refusal::InsideItself)?;
        need(self.state.bit(Var::Open(holder)), Refusal::Closed(holder))?;
        self.apply(Change::Move(item, Place::Container(container)));
        Ok(Happening::Did(Builtin::Put(thing, holder)))
    }

    fn open(&mut self, thing: Thing) -> Result<(), Refusal> {
        need(self.world.latch(thing).is_some(), Refusal::NotOpenable)?;
        need(!self.state.bit(Var::Open(thing)), Refusal::AlreadyOpen)?;
        need(can_open(self.view(), thing), Refusal::Locked(thing))?;
        if self.state.bit(Var::Locked(thing))
            && let Some(key) = self.world.key_of(thing)
        {
            self.apply(Change::Unlock(thing));
            self.report(Happening::UnlockedWith(thing, key));
        }
        self.apply(Change::Open(thing));
        Ok(())
    }

    fn close(&mut self, thing: Thing) -> Result<(), Refusal> {
        need(self.world.latch(thing).is_some(), Refusal::NotOpenable)?;
        need(self.state.bit(Var::Open(thing)), Refusal::AlreadyClosed)?;
        self.apply(Change::Close(thing));
        Ok(())
    }

    fn turn_key(&mut self, thing: Thing, named: Option<Thing>, lock: bool) -> Result<(), Refusal> {
        need(self.world.latch(thing).is_some(), Refusal::NoKeyhole)?;
        let already = if lock { Refusal::AlreadyLocked } else { Refusal::AlreadyUnlocked };
        need(self.state.bit(Var::Locked(thing)) != lock, already)?;
        let key = self.world.key_of(thing).ok_or(Refusal::NoKeyhole)?;
        need(named.is_none_or(|named| named == Thing::Item(key)), Refusal::WrongKey)?;
        need(self.view().is_at_hand(key), Refusal::KeyNotAtHand)?;
        need(!self.state.bit(Var::Open(thing)), Refusal::StillOpen)?;
        self.state.set_bit(Var::Locked(thing), lock);
        Ok(())
    }

    /// Toggles the switch if no position is asked for.
    fn switch(&mut self, thing: Thing, wanted: Option<bool>) -> Attempt {
        let item = thing.item().filter(|&item| self.world.items[item].switchable).ok_or(Refusal::NotSwitchable)?;
        let on = self.state.bit(Var::Switch(item));
        need(wanted != Some(on), Refusal::AlreadySwitched)?;
        self.apply(Change::Switch(item, !on));
        Ok(Happening::Did(Builtin::Switch(thing, !on)))
    }

    /// `None` if the two have no recipe and neither unlocks the other.
    fn combine(&mut self, first: Thing, second: Thing) -> Option<Attempt> {
        if let Some(recipe) = self.world.recipe_for(first, second) {
            return Some(self.follow(recipe));
        }
        let mut orders = [(first, second), (second, first)].into_iter();
        let (lock, key) = orders.find(|&(lock, key)| self.turn_key(lock, Some(key), false).is_ok())?;
        Some(Ok(Happening::Did(Builtin::Unlock(lock, Some(key)))))
    }

    fn follow(&mut self, id: RecipeId) -> Attempt {
        let recipe = &self.world.recipes[id];
        let view = self.view();
        need(view.all_hold(&recipe.requires), Refusal::RecipeRequires(id))?;
        // Judged before any is consumed: the first to go may be the light, or hold the others.
        let consumed: Vec<_> = recipe.consume.iter().filter(|item| view.is_present(Thing::Item(item.value))).collect();
        for item in consumed {
            self.apply(Change::Move(item.value, Place::Nowhere));
        }
        if let Some(product) = recipe.produce {
            self.apply(Change::Move(product.value, Place::Inventory));
        }
        self.run(&recipe.effects);
        Ok(Happening::Combined(id))
    }
}
