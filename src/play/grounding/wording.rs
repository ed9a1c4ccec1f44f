//! The lines in which a writer or a player would put a move. Any of them may turn out to mean something else.

use super::actions::Grounding;
use crate::lang::fill;
use crate::model::{ActionId, Binding, Origin, Thing};
use crate::play::verbs::Meaning;
use crate::rules::library::{GO, USE};
use crate::rules::{Call, Happening, Move, Operands};
use crate::words::first_word;

/// For a move in which no action runs, the words of this many are tried.
const FEW: usize = 3;

impl Grounding<'_> {
    /// For a move in which `happenings` happen: the best first, with things as `[id]`.
    pub(super) fn natural_lines(&self, made: &Move, happenings: &[Happening]) -> Vec<String> {
        let lines = |happening: &Happening| match *happening {
            Happening::ActionRan(action) => Some(self.action_lines(made, action)),
            Happening::Did(Call { verb, operands: Operands::One(thing) }) => {
                Some(vec![self.on_one(self.world.grammar().verb_name(verb.id), thing, "")])
            }
            Happening::Walked { way, .. } => {
                Some(vec![self.world.grammar().walk(way.direction)]).filter(|_| !self.world.language().is_english())
            }
            Happening::Did(call) => Some(vec![self.line(self.lexicon.dispatch.command_for(call))]),
            Happening::Combined(recipe) => {
                let (recipe, verb) = (&self.world.recipes[recipe], self.world.grammar().verb_name(USE.id));
                Some(vec![self.on_two(verb, [recipe.b.value, recipe.a.value])])
            }
            _ => None,
        };
        let unrun = || made.actions.iter().take(FEW).flat_map(|&action| self.action_lines(made, action)).collect();
        happenings.iter().find_map(lines).unwrap_or_else(unrun)
    }

    /// One for each of the action's verbs, in the writer's order.
    fn action_lines(&self, made: &Move, id: ActionId) -> Vec<String> {
        let (action, verbs) = (&self.world.actions[id], &self.lexicon.verbs);
        let Binding { it: owner, other } = made.binding(self.world, id);
        let wordings = match action.origin {
            Origin::Action => vec![action.words.first().map_or("", |words| words.trim())],
            // Its first words may find another topic.
            Origin::Topic(_) => action.words.iter().map(|words| words.trim()).collect(),
            Origin::UnknownTopic => vec![self.world.grammar().other_words.as_str()],
        };
        let line = |verb: &str, words| match (owner, other) {
            (Some(owner), Some(other)) => self.on_two(verb, [owner, other]),
            (Some(owner), None) => self.on_one(verb, owner, words),
            (None, _) => self.world.grammar().line(verb, words),
        };
        // A walk reads the same whether or not an action hears it.
        let is_plain_walk = |verb| match verbs.spellings[verb].meaning {
            Some(Meaning::Walk(_)) => owner.is_none(),
            meaning => meaning == Some(Meaning::Builtin(&GO)) && made.builtin.is_some(),
        };
        let written = action.verbs.iter().zip(&verbs.actions[id].verbs).filter(|&(_, &verb)| !is_plain_walk(verb));
        // The writer may have given an infinitive, or the English word.
        let spellings = written.flat_map(|(verb, &id)| {
            let own = [verbs.name(id), verbs.key(id)].into_iter().filter(|_| !self.world.language().is_english());
            own.map(|key| key.as_str()).chain([verb.trim()])
        });
        let lines = spellings.flat_map(|verb| wordings.iter().map(|words| line(verb, words)));
        lines.filter(|line| !line.contains(char::is_control)).collect()
    }

    pub(super) fn on_one(&self, verb: &str, thing: Thing, words: &str) -> String {
        let grammar = self.world.grammar();
        let phrasing = match words {
            "" => grammar.phrasings.thing.get(verb),
            // The writer has supplied the small word: `about the tide`.
            _ if grammar.is_preposition(first_word(words)) => None,
            _ => grammar.phrasings.words.get(verb),
        };
        let values = [("{thing}", &*self.exact(thing)), ("{words}", words)];
        grammar.line(verb, &fill(phrasing.map_or("{thing} {words}", |it| it), &values))
    }

    pub(super) fn on_two(&self, verb: &str, pair: [Thing; 2]) -> String {
        self.world.line_on_two(verb, pair, |thing| self.exact(thing))
    }
}
