//! The numbered lines that the player can say to a person.

use super::history::Typed;
use super::phrase::without_punctuation;
use super::prose::Describer;
use super::reply::{Reply, Style};
use crate::lang::say;
use crate::model::markup::without_marks;
use crate::model::{ActionId, Binding, ItemId, Thing};
use crate::words::printable;

pub struct Menu {
    person: ItemId,
    /// Each topic, with its line as it was rendered.
    lines: Vec<(ActionId, String)>,
}

impl Menu {
    /// All that can be said to `person` now, the replies first. `None` if they have gone.
    pub fn of_person(describer: Describer<'_>, person: ItemId) -> Option<Self> {
        let mut lines = lines(describer, person, true);
        lines.extend(self::lines(describer, person, false));
        describer.view.is_present(Thing::Item(person)).then_some(Self { person, lines })
    }

    /// The replies that the last move has offered, if it has.
    pub fn of_replies(describer: Describer<'_>) -> Option<Self> {
        let mut people = describer.lexicon.people.iter().filter(|&&it| describer.view.is_present(Thing::Item(it)));
        people.find_map(|&person| {
            Some(Self { person, lines: lines(describer, person, true) }).filter(|it| !it.lines.is_empty())
        })
    }

    pub fn reply(&self, describer: Describer<'_>) -> Reply {
        let thing = describer.name(Thing::Item(self.person));
        if self.lines.is_empty() {
            return Reply::of(Style::Story, say!(describer, "topics-none", thing));
        }
        let lines =
            (1_usize..).zip(&self.lines).map(|(number, (_, line))| say!(describer, "topics-line", number, line));
        Reply::of(
            Style::Question,
            lines.fold(say!(describer, "topics-heading", thing), |text, line| text + "\n" + &line),
        )
    }

    pub fn choices(&self) -> Vec<String> {
        self.lines.iter().map(|(_, line)| plain(line)).collect()
    }

    /// What to say to a number that is not among the lines.
    pub fn complaint(&self, describer: Describer<'_>, answer: &str) -> Option<Reply> {
        let (number, lines) = (number_in(answer)?, self.lines.len());
        let is_wrong = lines > 0 && !(1..=lines).contains(&number);
        is_wrong.then(|| Reply::of(Style::Refusal, say!(describer, "topics-no-such-line", lines)))
    }

    /// The command for `answer`, if it is one of the numbers.
    pub fn pick(&self, describer: Describer<'_>, answer: &str) -> Option<Typed> {
        let (action, line) = self.lines.get(number_in(answer)?.checked_sub(1)?)?;
        let (world, action) = (describer.view.world, &describer.view.world.actions[*action]);
        let exact =
            format!("{} [{}] {}", action.verbs[0].value, world.items[self.person].id, action.topic()?.exact_words());
        Some(Typed { line: plain(line), exact: Some(exact), picks: Vec::new() })
    }
}

/// The same words are numbers where a `usize` has 32 bits, as in a browser.
pub fn number_in(answer: &str) -> Option<usize> {
    without_punctuation(answer.trim()).parse::<u64>().ok().map(|number| number.try_into().unwrap_or(usize::MAX))
}

fn lines(describer: Describer<'_>, person: ItemId, are_replies: bool) -> Vec<(ActionId, String)> {
    let (world, view) =
        (describer.view.world, describer.view.with(Binding { it: Some(Thing::Item(person)), other: None }));
    let line = |&id: &ActionId| {
        let topic = world.actions[id].topic().filter(|topic| topic.parent.is_some() == are_replies)?;
        let say = topic.say.as_ref().filter(|_| view.all_hold(&world.actions[id].requires))?;
        Some((id, Describer { view, ..describer }.render(say))).filter(|(_, line)| !line.is_empty())
    };
    world.items[person].person.iter().flat_map(|person| &person.topics).filter_map(line).collect()
}

fn plain(line: &str) -> String {
    printable(&without_marks(line)).into()
}
