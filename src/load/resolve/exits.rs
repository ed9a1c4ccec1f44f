//! Resolving a room's exits: those that lead somewhere, those that only refuse, and lists of both.

use super::Resolver;
use crate::diagnostic::Diagnostic;
use crate::load::index::Wanted;
use crate::model::{Alternative, Barrier, Condition, Direction, Exit, Test, Way};
use crate::pack::{self, ExitType, NonEmpty, Ways};
use crate::source::{Span, Spanned};

/// Each exit of a list is compiled with the `requires` of all before it.
const LONGEST_LIST: usize = 32;

impl Resolver<'_> {
    pub(super) fn exits(&mut self, room: &pack::Room) -> (Vec<Exit>, Vec<Barrier>) {
        let (mut exits, mut barriers) = (Vec::with_capacity(room.exits.0.len()), Vec::new());
        for (key, ways) in &room.exits.0 {
            let (Some(direction), Some(ways)) = (Direction::from_name(key), ways) else { continue };
            let list = match ways {
                Ways::To(to) => {
                    let value = pack::Exit { to: Some(pack::RoomRef(to.0.clone())), ..pack::Exit::default() };
                    &[Spanned { value, span: to.span }]
                }
                Ways::One(exit) => std::slice::from_ref(&**exit),
                Ways::List(list) => self.listed(list),
            };
            let mut earlier_fail = Vec::new();
            for (choice, exit) in (0..).zip(list) {
                let (way, requires) = (Way { direction, choice }, self.conditions(&exit.requires));
                let (span, mut chosen_when) = (if choice == 0 { key.span } else { exit.span }, earlier_fail.clone());
                if usize::from(choice) + 1 < list.len() {
                    chosen_when.extend_from_slice(&requires);
                    earlier_fail.push(!Condition { test: Test::All(requires.clone()), span });
                }
                let Some(to) = &exit.to else {
                    let fail_text = self.refusal(exit, direction, span, usize::from(choice) + 1 == list.len());
                    barriers.extend(fail_text.map(|it| Barrier { way, chosen_when, fail_text: self.text(it), span }));
                    continue;
                };
                let mut resolved = Exit { span, ..self.exit(direction, to, exit, requires) };
                let subject = || format!("{}:{direction}", room.id.0.value);
                resolved.effects = self.scoring(resolved.effects, exit.points.as_deref(), subject);
                resolved.alternative = (list.len() > 1).then(|| Box::new(Alternative { choice, chosen_when }));
                exits.push(resolved);
            }
        }
        exits.sort_unstable_by_key(Exit::way);
        (exits, barriers)
    }

    fn listed<'w>(&mut self, list: &'w Spanned<NonEmpty<Spanned<pack::Exit>>>) -> &'w [Spanned<pack::Exit>] {
        self.needs_format_2(list.span, "a list of exits");
        if let Some(extra) = list.0.get(LONGEST_LIST) {
            let message = format!("a direction can have {LONGEST_LIST} exits at most");
            self.errors.push(Diagnostic::error("limit-exceeded", extra.span, message).help("use `if` and `goto`"));
        }
        let listed = &list.0[..list.0.len().min(LONGEST_LIST)];
        if let Some([first, next]) = listed.array_windows().find(|[first, _]| first.requires.is_empty()) {
            let error = Diagnostic::error("conflicting-keys", next.span, "a walk never gets as far as this exit");
            let error = error.related(first.span, "this one has no `requires`, so it is always the first that holds");
            self.conflict(error.help("give every exit of a list but the last some `requires`"));
        }
        listed
    }

    /// The `fail_text` of an exit that has no `to`.
    fn refusal<'w>(
        &mut self,
        exit: &'w pack::Exit,
        direction: Direction,
        span: Span,
        is_last: bool,
    ) -> Option<&'w pack::Text> {
        let leads_on =
            exit.door_id.is_some() || !exit.effects.is_empty() || exit.response.is_some() || exit.points.is_some();
        if exit.fail_text.is_none() || leads_on || (is_last && !exit.requires.is_empty()) {
            let error = Diagnostic::error("missing-key", span, format!("the exit `{direction}` has no `to`"));
            let help = "add `to` with the room beyond; an exit that only refuses has `fail_text` alone";
            self.errors.push(error.help(help));
        } else {
            self.needs_format_2(span, "an exit with no `to`");
        }
        exit.fail_text.as_deref()
    }

    fn exit(
        &mut self,
        direction: Direction,
        to: &pack::RoomRef,
        exit: &Spanned<pack::Exit>,
        requires: Vec<Condition>,
    ) -> Exit {
        match (exit.r#type, &exit.door_id) {
            (Some(kind), None) if *kind == ExitType::Door => self.conflict(
                Diagnostic::error("missing-key", kind.span, "this exit is of type `door`, and has no `door_id`")
                    .help("add `door_id` with the id of a door, or remove `type`"),
            ),
            (Some(kind), Some(door)) if *kind == ExitType::Open => self.conflict(
                Diagnostic::error("conflicting-keys", door.0.span, "an exit of type `open` cannot have a `door_id`")
                    .related(kind.span, "its type is given here")
                    .help("remove `type`, or `door_id`"),
            ),
            _ => {}
        }
        let hidden = exit.hidden == Some(true);
        if hidden {
            self.forbid_here(&requires, "the `requires` of a hidden exit", false);
        }
        Exit {
            direction,
            alternative: None,
            to: self.index_of(&to.0, Wanted::Room),
            door: exit.door_id.as_ref().map(|door| self.index_of(&door.0, Wanted::Door)),
            requires,
            effects: self.effects(&exit.effects),
            response: exit.response.as_ref().map(|text| Box::new(self.text(text))),
            fail_text: exit.fail_text.as_ref().map(|text| Box::new(self.text(text))),
            hidden,
            one_way: exit.one_way == Some(true),
            span: exit.span,
            entry: exit.span,
        }
    }
}
