//! Which rule reports each cause of something being out of reach, and the detail that they all give.

use std::fmt::Display;
use std::mem::discriminant;

use super::Context;
use crate::diagnostic::Diagnostic;
use crate::model::{ItemId, Measure, Place, Thing, Var, World};
use crate::reach::{Cause, Clash, Fact, Loss, Use};
use crate::rules::Site;
use crate::words::{count, list};

/// With more places than this, the one that matters is hard to find.
pub const MOST_RELATED: usize = 4;
const MOST_NAMES: usize = 60;

/// Which rule reports a cause. Missing flags, items and doors are looked up by their own rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Room,
    Item,
    OwnKey,
    Light,
    Combination,
    Condition,
    Topic,
    Weight,
    Quest,
    Ending,
}

impl Context<'_> {
    /// The causes that the rule for a fault reports. No other rule reports them, or what follows from them.
    pub fn causes(&self, wanted: Fault) -> impl Iterator<Item = &Cause> {
        self.reach().causes().iter().filter(move |cause| fault(self, cause) == Some(wanted))
    }
}

/// `None` if the cause has a rule of its own, or keeps the player from nothing, such as a locked door that leads nowhere.
pub fn fault(context: &Context<'_>, cause: &Cause) -> Option<Fault> {
    let reach = context.reach();
    let by_loss = cause.losses.first().map(|loss| match loss {
        Loss::Room(_) => Fault::Room,
        Loss::Item(_) => Fault::Item,
        Loss::Recipe(_) => Fault::Combination,
        Loss::Quest(_) => Fault::Quest,
        Loss::Ending(_) => Fault::Ending,
    });
    let by_use = (!cause.uses.is_empty()).then_some(Fault::Condition);
    match (cause.fact, cause.asker) {
        (Fact::Is(Var::Flag(_), true), _) if reach.suppliers(cause.fact).next().is_none() => None,
        (Fact::Is(Var::Flag(flag), false), _) if context.flags().meant_to_clear.contains(&flag) => None,
        (fact, _) if fact.subject().is_some_and(|thing| reach.changes().is_missing(thing)) => None,
        // An `any` that an alias shares between rooms has a branch for each.
        (fact, Site::Aside) if matches!(reach.clash(fact), Some(Clash::WrongRoom(_) | Clash::Elsewhere(..))) => None,
        (Fact::Carried(item) | Fact::Has(item) | Fact::AtHand(item), _) if is_too_heavy(context, item) => {
            Some(Fault::Weight)
        }
        (Fact::CarriedLight | Fact::Lit(_), _) => Some(Fault::Light),
        (Fact::Is(Var::Open(thing), true) | Fact::Is(Var::Locked(thing), false), _)
            if locks_in_own_key(context, thing, cause) =>
        {
            Some(Fault::OwnKey)
        }
        (Fact::In(_), _) if by_loss == Some(Fault::Room) => by_loss,
        (_, Site::Recipe(_)) => Some(Fault::Combination),
        (_, Site::Quest(_) | Site::QuestStart(_)) => Some(Fault::Quest),
        (_, Site::Ending(ending)) if reach.ending(ending) => by_use,
        (_, Site::Ending(_)) => Some(Fault::Ending),
        (_, Site::Exit(..)) if cause.circular || culprit(cause).is_none() => by_loss.or(by_use),
        (_, Site::Action(action)) if context.world.actions[action].topic().is_some() => Some(Fault::Topic),
        (_, Site::Action(_) | Site::Event(_) | Site::Routine(_)) => Some(Fault::Condition),
        (_, Site::Exit(..) | Site::Aside | Site::Sight(_)) => by_use.or(by_loss),
        // A thing whose `take` only ever refuses is furniture, unless something needs it carried.
        (_, Site::Take(item)) => {
            let is_missed = !cause.uses.is_empty() || cause.losses.iter().any(|&loss| loss != Loss::Item(item));
            is_missed.then_some(Fault::Item)
        }
        (_, Site::Thing(_)) => Some(Fault::Item),
        (_, Site::Lid(_)) => cause.unseen.map(|_| Fault::Item).or(by_use).or(by_loss),
    }
}

/// The condition of the part that stopped at `cause`, if it stopped at one of its conditions.
pub fn culprit(cause: &Cause) -> Option<&Use> {
    let own = || cause.uses.iter().filter(|condition| condition.site == cause.asker);
    own().find(|condition| condition.node == cause.node).or_else(|| own().next())
}

/// "`subject`: why", pointing at the condition at fault, with what would supply it and all that is lost by it.
/// A finding that has no help of its own is given advice on that condition.
pub fn explain(context: &Context<'_>, cause: &Cause, mut finding: Diagnostic, subject: Option<Loss>) -> Diagnostic {
    let reach = context.reach();
    finding.message = format!("{}: {}", finding.message, reach.why_cause(cause));
    finding.help.get_or_insert_with(|| advice(context, cause));
    let culprit = culprit(cause).into_iter();
    let same = cause.uses.iter().filter(|condition| condition.node == cause.node);
    for condition in culprit.chain(same).take(MOST_RELATED) {
        if condition.span != finding.span && finding.related.iter().all(|other| other.span != condition.span) {
            finding = finding.related(condition.span, "this can never hold");
        }
    }
    if let Some(Clash::Conditions(earlier)) = reach.clash(cause.fact) {
        finding = finding.related(earlier, "it cannot hold together with this");
    }
    if cause.circular {
        let (own, suppliers) = (finding.span, reach.suppliers(cause.fact).map(|site| site.span(context.world)));
        let others = suppliers.filter(|&span| span != own).take(MOST_RELATED);
        finding = finding.all_related(others, "this would bring it about, but can only run afterwards");
    }
    with_losses(context.world, finding, cause, subject)
}

/// How to mend a cause that lies in a condition.
fn advice(context: &Context<'_>, cause: &Cause) -> String {
    let world = context.world;
    match (cause.fact, context.reach().clash(cause.fact)) {
        _ if cause.circular => {
            "it waits for something that can only happen afterwards: add another way to begin".into()
        }
        (_, Some(Clash::Conditions(..))) => "all the conditions of a list must hold; use `any` if one is enough".into(),
        (_, Some(Clash::Apart(..) | Clash::Elsewhere(..))) => "make the thing portable, or put it in that room".into(),
        (Fact::Ended(ending), _) => format!("give it a `when`, or add the effect `end: {}`", world.endings[ending].id),
        (Fact::Carried(item) | Fact::Has(item), _) => {
            format!("make `{0}` portable or `give` it, or ask for `here: {0}`", world.items[item].id)
        }
        (Fact::AtLeast(it, _) | Fact::Below(it, _), _) if world.counters[it].measure == Measure::Score => {
            format!("the score starts at 0, and all the `points` of the pack come to {}", world.max_score())
        }
        (Fact::AtLeast(counter, _) | Fact::Below(counter, _), _) => {
            let counter = &world.counters[counter];
            let (id, min, max) = (&counter.id, counter.min, counter.max);
            format!("check the effects that change `{id}`, and its range, which is {min} to {max}")
        }
        (Fact::Is(Var::Flag(flag), false), _) => format!("add the effect `clear: {}` somewhere", world.flags[flag].id),
        (_, Some(_)) => "change the condition, or remove it".into(),
        _ => "add an effect that brings it about, or change the condition".into(),
    }
}

/// As [`with_losses`], for the cause that keeps `fact` from coming true, if anything waits for it.
pub fn with_losses_of(context: &Context<'_>, finding: Diagnostic, fact: Fact, subject: Option<Loss>) -> Diagnostic {
    match context.reach().cause_of(fact) {
        Some(cause) => with_losses(context.world, finding, cause, subject),
        None => finding,
    }
}

/// Adds a line for each kind of thing that `cause` puts out of reach, apart from the finding's own `subject`.
pub fn with_losses(world: &World, mut finding: Diagnostic, cause: &Cause, subject: Option<Loss>) -> Diagnostic {
    let losses: Vec<_> = cause.losses.iter().copied().filter(|&loss| Some(loss) != subject).collect();
    for group in losses.chunk_by(|a, b| discriminant(a) == discriminant(b)) {
        let (noun, fate) = match group[0] {
            Loss::Room(_) => ("room", "reached"),
            Loss::Item(_) => ("item", "carried"),
            Loss::Recipe(_) => ("combination", "made"),
            Loss::Quest(_) => ("quest", "completed"),
            Loss::Ending(_) => ("ending", "reached"),
        };
        let is_more = subject.is_some_and(|subject| discriminant(&subject) == discriminant(&group[0]));
        let number = count(group.len(), &if is_more { format!("more {noun}") } else { noun.into() });
        let names = some_names(group.iter().map(|&loss| name(world, loss)));
        finding = finding.note(format!("so {number} cannot be {fate}: {names}"));
    }
    finding
}

/// "a, b and c", cut short with "and 7 more" if there are very many.
pub fn some_names<T: Display>(names: impl ExactSizeIterator<Item = T>) -> String {
    let rest = names.len().checked_sub(MOST_NAMES).filter(|&rest| rest > 0).map(|rest| format!("{rest} more"));
    list(names.take(MOST_NAMES).map(|name| name.to_string()).chain(rest), "and")
}

/// Where a thing starts, as it reads after "in".
pub fn place_name(world: &World, place: Place) -> String {
    match place {
        Place::Room(room) => format!("`{}`", world.rooms[room].id),
        Place::Container(holder) => format!("`{}`", world.items[holder].id),
        Place::Inventory | Place::Nowhere => "the inventory".into(),
    }
}

fn name(world: &World, loss: Loss) -> String {
    match loss {
        Loss::Room(room) => format!("`{}`", world.rooms[room].id),
        Loss::Item(item) => format!("`{}`", world.items[item].id),
        Loss::Recipe(id) => {
            let recipe = &world.recipes[id];
            format!("`{}` with `{}`", world.thing_id(recipe.a.value), world.thing_id(recipe.b.value))
        }
        Loss::Quest(quest) => format!("`{}`", world.quests[quest].id),
        Loss::Ending(ending) => format!("`{}`", world.endings[ending].id),
    }
}

fn is_too_heavy(context: &Context<'_>, item: ItemId) -> bool {
    context.world.items[item].portable && !context.reach().changes().is_holdable(item)
}

fn locks_in_own_key(context: &Context<'_>, thing: Thing, cause: &Cause) -> bool {
    let reach = context.reach();
    let of_key = context.world.key_of(thing).and_then(|key| reach.cause_of(Fact::AtHand(key)));
    cause.circular && reach.stays_locked(thing) && of_key.is_some_and(|other| other.node == cause.node)
}
