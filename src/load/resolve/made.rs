//! The flags that the loader makes, by which a game remembers what it has done and scored.

use ecow::eco_format;

use super::Resolver;
use crate::load::index::{Declaration, Sort};
use crate::model::{Effect, Flag, FlagId, Id, Op, Purpose, Traits, Var};
use crate::pack::Amount;
use crate::source::{Span, Str};
use crate::words::fold;

impl Resolver<'_> {
    /// Saves know it by `subject`, which should so stay the same when other parts of the pack are edited.
    pub(super) fn make_flag(&mut self, purpose: Purpose, subject: &str, span: Span) -> FlagId {
        let id = self.unique(&format!("{purpose:?}:").to_lowercase(), subject);
        let flags = &mut self.index.declarations[Sort::Flag as usize];
        let flag = FlagId::from_index(flags.len());
        flags.push(Declaration { id: Str::new(), span, entry: span, title: Str::new(), traits: Traits::ALL });
        self.made_flags.push((flag, Flag { id, purpose, starts_set: false, span }));
        flag
    }

    /// `prefix` and `name`, with a number after them if they are not the first alike.
    pub(super) fn unique(&mut self, prefix: &str, name: &str) -> Str {
        let id = eco_format!("{prefix}{name}");
        match self.made_ids.entry(fold(&id).as_ref().into()).and_modify(|count| *count += 1).or_insert(1) {
            1 => id,
            count => eco_format!("{id}#{count}"),
        }
    }

    /// Awards `points` for as long as `var` is set.
    pub(super) fn award(&mut self, points: Option<&Amount>, var: Var) {
        let points = self.amount("points", points).filter(|&points| points > 0);
        self.world.awards.extend(points.map(|points| (var, points)));
    }

    /// The flag that awards `points`.
    pub(super) fn scoring_flag(&mut self, points: &Amount, subject: &str) -> FlagId {
        let flag = self.make_flag(Purpose::Scored, subject, points.0.span);
        self.award(Some(points), Var::Flag(flag));
        flag
    }

    /// `effects`, and then one that awards `points` if there are any.
    pub(super) fn scoring(
        &mut self,
        mut effects: Vec<Effect>,
        points: Option<&Amount>,
        subject: impl FnOnce() -> String,
    ) -> Vec<Effect> {
        effects.extend(points.map(|points| setting(self.scoring_flag(points, &subject()), true, points.0.span)));
        effects
    }
}

pub(super) fn setting(flag: FlagId, value: bool, span: Span) -> Effect {
    Effect { op: Op::set(Var::Flag(flag), value), span }
}
