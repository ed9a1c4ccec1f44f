//! Finding a person's topic among the words that were typed.

use super::{Aimed, Parsed, Parser};
use crate::model::{Binding, Origin, Thing, TopicId, VerbId};
use crate::play::phrase::{Word, text_of};
use crate::rules::Move;

impl Parser<'_> {
    /// Of the topics' words that are in `rest`, the longest whose topic is available, or else the longest.
    pub(super) fn topic_among(self, target: Thing, verb: VerbId, rest: &[Word]) -> Option<TopicId> {
        let (world, verbs) = (self.world(), self.verbs());
        let topics = world.items[target.item()?].person.as_ref()?.topics.iter();
        let (typed, view) =
            (format!(" {} ", text_of(rest)), self.scope.view.with(Binding { it: Some(target), other: None }));
        let heard = topics.filter(|&&id| verbs.actions[id].verbs.contains(&verb));
        let words = heard.flat_map(|&id| verbs.actions[id].topics.iter().map(move |&words| (id, words)));
        let found = words.filter(|&(_, words)| typed.contains(&format!(" {} ", verbs.topics[words])));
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
