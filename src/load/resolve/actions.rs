//! Compiling actions.

use super::Resolver;
use super::made::setting;
use super::resolver::Scope;
use crate::diagnostic::Diagnostic;
use crate::model::{Action, ActionId, Atom, Condition, Origin, Owner, Purpose, Selector, Var};
use crate::pack::{self, NonEmpty, Phrase};
use crate::source::Spanned;

impl Resolver<'_> {
    /// `owner_id` names the owner in the ids of the flags that are made for its actions.
    pub(super) fn actions(&mut self, owner: Owner, owner_id: &str, actions: &[Spanned<pack::Action>]) -> Vec<ActionId> {
        actions.iter().map(|action| self.action(owner, owner_id, action)).collect()
    }

    fn action(&mut self, owner: Owner, owner_id: &str, action: &pack::Action) -> ActionId {
        self.check_keys(owner, action);
        let phrases = |list: &Spanned<NonEmpty<Phrase>>| Vec::from_iter(list.0.iter().map(|phrase| phrase.0.clone()));
        let with: Vec<_> = action.with.iter().flat_map(|with| &with.0).map(|it| self.selector(it)).collect();
        let target: Box<[_]> = action.target.iter().flat_map(|it| it.0.iter()).map(|it| self.selector(it)).collect();
        let selectors = |list: &[Spanned<Selector>]| list.iter().map(|it| it.value).collect();
        let it = if let Owner::Thing(thing) = owner { vec![Selector::Thing(thing)] } else { selectors(&target) };
        self.scope = Scope { it, other: selectors(&with) };
        let mut resolved = Action {
            owner,
            verbs: phrases(&action.verbs),
            words: action.words.as_ref().map(phrases).unwrap_or_default(),
            with,
            target,
            origin: Origin::Action,
            requires: self.conditions(&action.requires),
            effects: self.effects(&action.effects),
            response: self.optional_text(&action.response),
            fail_text: self.optional_text(&action.fail_text),
            continues: action.r#continue == Some(true),
            is_free: action.free.is_some_and(|free| *free),
            span: action.verbs.span,
        };
        self.scope = Scope::default();
        let subject = || {
            let first = resolved.verbs.first().into_iter().chain(resolved.words.first()).map(|it| it.as_str());
            Vec::from_iter([owner_id].into_iter().chain(first)).join(":")
        };
        resolved.effects = self.scoring(resolved.effects, action.points.as_ref(), subject);
        if let Some(once) = action.once.filter(|once| **once) {
            let done = self.make_flag(Purpose::Done, &subject(), once.span);
            resolved.requires.push((!Condition::from(Atom::bit(Var::Flag(done)))).written_at(once.span));
            resolved.effects.push(setting(done, true, once.span));
        }
        self.world.actions.push(resolved)
    }

    fn check_keys(&mut self, owner: Owner, action: &pack::Action) {
        let conflict = |span, message: &str, help| Diagnostic::error("conflicting-keys", span, message).help(help);
        let (with, target) = (action.with.as_ref().map(|it| it.span), action.target.as_ref().map(|it| it.0.span));
        match (with, target, matches!(owner, Owner::Thing(_))) {
            (Some(with), None, false) => {
                let message = "`with` belongs only on the action of an item or a door, or on one that has a `target`";
                let help = "move the action to the thing that it acts on, or give it a `target`";
                self.errors.push(conflict(with, message, help));
            }
            (_, Some(target), true) => {
                let message = "`target` belongs only on the action of a room or of the world";
                self.errors.push(conflict(target, message, "a thing is the target of its own actions, so remove it"));
            }
            _ => self.at_most_one(("words", action.words.as_ref().map(|words| words.span)), ("with", with)),
        }
        let changes = [
            ("effects", !action.effects.is_empty()),
            ("continue", action.r#continue == Some(true)),
            ("once", action.once.is_some_and(|once| *once)),
            ("points", action.points.is_some()),
        ];
        if let Some(free) = action.free.filter(|free| **free)
            && let Some((key, _)) = changes.iter().find(|(_, is_given)| *is_given)
        {
            let help = "what takes no turn cannot change the game; remove one of the two";
            self.errors.push(conflict(free.span, &format!("a `free` action cannot have `{key}`"), help));
        }
    }
}
