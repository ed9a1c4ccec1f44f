//! Finding a person's topic among the words that were typed.

use super::{Aimed, Parsed, Parser};
use crate::model::{Binding, Origin, Owner, Thing, TopicId, VerbId};
use crate::play::phrase::{Word, text_of};
use crate::rules::{Move, Rest};

impl Parser<'_> {
    /// Of the topics' words that are in `rest`, the longest whose topic is available, or else the longest.
    pub(super) fn topic_among(self, target: Thing, verb: VerbId, rest: &[Word]) -> Option<TopicId> {
        let (world, verbs) = (self.world(), self.verbs());
        world.items[target.item()?].person.as_ref()?;
        let view = self.scope.view.with(Binding { it: Some(target), other: None });
        let heard = self.dispatch().patterns(Owner::Thing(target)).iter();
        let heard = heard.filter(|it| it.verb == verb && world.actions[it.action].topic().is_some());
        let words =
            heard.filter_map(|it| if let Rest::Words(words) = it.rest { Some((it.action, words)) } else { None });
        let found = words.filter(|&(_, words)| {
            let phrase = &verbs.topics[words];
            let is_it =
                |typed: &[Word]| self.grammar().is_form_of_phrase(typed.iter().map(|it| it.text.as_str()), phrase);
            rest.windows(phrase.split(' ').count()).any(is_it)
        });
        let best = found
            .rev()
            .max_by_key(|&(id, words)| (view.all_hold(&world.actions[id].requires), verbs.topics[words].len()));
        best.map(|(_, words)| words)
    }

    /// `talk to Pim about the hotel` asks her, unless an action has those words for talking.
    pub(super) fn as_asking(self, target: Thing, rest: &[Word], aimed: &Aimed) -> Option<Parsed> {
        let person = &self.world().items[target.item()?];
        let is_asking = person.person.is_some() && !rest.is_empty() && !aimed.worded && aimed.command.second.is_none();
        let line = format!("{} [{}] {}", self.grammar().asking.first()?, person.id, text_of(rest));
        is_asking.then(|| self.reread(&line, self.scope.memory))
    }

    /// Whether only a person's answer to an unknown topic hears it.
    pub(super) fn lacks_topic(self, made: &Move) -> bool {
        matches!(made.actions[..], [only] if matches!(self.world().actions[only].origin, Origin::UnknownTopic))
    }
}
