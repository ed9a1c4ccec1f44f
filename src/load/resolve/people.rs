//! Resolving people. Their topics become actions.

use super::Resolver;
use super::made::setting;
use super::resolver::Scope;
use crate::load::index::{Sort, Wanted};
use crate::model::*;
use crate::pack;
use crate::source::{Span, Spanned, Str};

/// The topic whose replies are being resolved, and the flag that says that they are offered.
type Parent = (ActionId, FlagId);

impl Resolver<'_> {
    /// Adds the actions for their topics to `actions`.
    pub(super) fn person(
        &mut self,
        id: ItemId,
        span: Span,
        person: &pack::Person,
        actions: &mut Vec<ActionId>,
    ) -> Person {
        let (thing, route) = (Thing::Item(id), person.route.as_ref());
        self.scope = Scope { it: vec![Selector::Thing(thing)], other: Vec::new() };
        let first = self.world.actions.len();
        person.topics.iter().for_each(|topic| self.topic(thing, topic, None));
        let topics: Vec<_> = self.world.actions.ids().skip(first).collect();
        let response = self.optional_text(&person.unknown_topic);
        let unknown = Action { origin: Origin::UnknownTopic, response, ..asking(&self.world, thing, span) };
        actions.extend(topics.iter().copied().chain([self.world.actions.push(unknown)]));
        let resolved = Person {
            follows_when: person.follows_when.as_ref().map(|when| self.conditions(when)),
            route: route.iter().flat_map(|it| &it.rooms.0).map(|room| self.spanned(&room.0, Wanted::Room)).collect(),
            route_while: route.map(|route| self.conditions(&route.r#while)).unwrap_or_default(),
            arrives: self.optional_text(&person.arrives),
            leaves: self.optional_text(&person.leaves),
            topics,
        };
        self.scope = Scope::default();
        resolved
    }

    fn topic(&mut self, person: Thing, written: &pack::Topic, parent: Option<Parent>) {
        let Spanned { value: id, span } = written.id.0.clone();
        let discussed =
            self.look_up(Sort::Topic, &id).map(|it| self.discussed[it.position as usize]).unwrap_or_default();
        let is_set = |flag| Condition::from(Atom::bit(Var::Flag(flag))).written_at(span);
        let mut requires = Vec::from_iter(parent.map(|(_, offered)| is_set(offered)));
        requires.extend(self.conditions(&written.requires));
        requires.extend(written.once.filter(|once| **once).map(|once| (!is_set(discussed)).written_at(once.span)));
        let mut effects = self.effects(&written.effects);
        effects.push(setting(discussed, true, span));
        self.award(written.points.as_ref(), Var::Flag(discussed));
        let offered = (!written.topics.is_empty()).then(|| self.offer_replies(&id, span, &mut effects));

        let topic = Topic { id, say: self.optional_text(&written.say), parent: parent.map(|it| it.0), discussed };
        let own_words = [topic.id.replace("_", " ").replace("-", " "), topic.id.clone(), topic.exact_words()];
        let words =
            written.words.iter().map(|word| word.0.clone()).chain(own_words.map(|value| Spanned { value, span }));
        let action = Action {
            words: words.collect(),
            origin: Origin::Topic(Box::new(topic)),
            requires,
            effects,
            response: self.optional_text(&written.response),
            ..asking(&self.world, person, span)
        };
        let action = self.world.actions.push(action);
        written.topics.iter().for_each(|reply| self.topic(person, reply, offered.map(|offered| (action, offered))));
    }

    /// The flag that holds from these `effects` until the end of the next move.
    fn offer_replies(&mut self, topic: &Str, span: Span, effects: &mut Vec<Effect>) -> FlagId {
        let offered = self.make_flag(Purpose::Offered, topic, span);
        let fresh = self.make_flag(Purpose::Fresh, &format!("topic:{topic}"), span);
        effects.extend([offered, fresh].map(|flag| setting(flag, true, span)));
        let [withdraw, age] = [offered, fresh].map(|flag| setting(flag, false, span));
        let withdraws = Effect { op: Op::If(Atom::bit(Var::Flag(fresh)).into(), Vec::new(), vec![withdraw.op]), span };
        self.world.routines.push(Routine { duty: Duty::Upkeep, when: Vec::new(), effects: vec![withdraws, age], span });
        offered
    }
}

fn asking(world: &World, person: Thing, span: Span) -> Action {
    let verbs = world.grammar().asking.iter().map(|verb| Spanned { value: verb.clone(), span });
    Action { owner: Owner::Thing(person), verbs: verbs.collect(), span, ..Action::default() }
}
