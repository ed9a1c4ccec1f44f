//! The lines in which a writer or a player would put a move. Any of them may turn out to mean something else.

use super::actions::Grounding;
use crate::lang::fill;
use crate::model::{ActionId, Binding, Origin, Thing};
use crate::play::verbs::Meaning;
use crate::rules::library::{GO, USE};
use crate::rules::{Call, Happening, Move, Operands};
use crate::words::first_word;

impl Grounding<'_> {
    /// For a move in which `happenings` happen: the best first, with things as `[id]`.
    pub(super) fn natural_lines(&self, made: &Move, happenings: &[Happening]) -> Vec<String> {
        let lines = |happening: &Happening| match *happening {
            Happening::ActionRan(action) => Some(self.action_lines(made, action)),
            Happening::Did(Call { verb, operands: Operands::One(thing) }) => {
                Some(vec![self.on_one(self.world.grammar().verb_name(verb.id), thing, "")])
            }
            Happening::Did(call) => Some(vec![self.line(self.lexicon.dispatch.command_for(call))]),
            Happening::Combined(recipe) => {
                let (recipe, verb) = (&self.world.recipes[recipe], self.world.grammar().verb_name(USE.id));
                Some(vec![self.on_two(verb, [recipe.b.value, recipe.a.value])])
            }
            _ => None,
        };
        happenings.iter().find_map(lines).unwrap_or_default()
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
            (None, _) => format!("{verb} {words}").trim_end().to_owned(),
        };
        // A walk reads the same whether or not an action hears it.
        let is_plain_walk = |verb| match verbs.spellings[verb].meaning {
            Some(Meaning::Walk(_)) => owner.is_none(),
            meaning => meaning == Some(Meaning::Builtin(&GO)) && made.builtin.is_some(),
        };
        let written = action.verbs.iter().zip(&verbs.actions[id].verbs).filter(|&(_, &verb)| !is_plain_walk(verb));
        let lines = written.flat_map(|(verb, _)| wordings.iter().map(|words| line(verb.trim(), words)));
        lines.filter(|line| !line.contains(char::is_control)).collect()
    }

    fn on_one(&self, verb: &str, thing: Thing, words: &str) -> String {
        let grammar = self.world.grammar();
        let phrasing = match words {
            "" => grammar.phrasings.thing.get(verb),
            // The writer has supplied the small word: `about the tide`.
            _ if grammar.is_preposition(first_word(words)) => None,
            _ => grammar.phrasings.words.get(verb),
        };
        let values = [("{thing}", &*self.exact(thing)), ("{words}", words)];
        format!("{verb} {}", fill(phrasing.map_or("{thing} {words}", |it| it), &values))
    }

    fn on_two(&self, verb: &str, pair: [Thing; 2]) -> String {
        self.world.grammar().on_two(self.world, verb, pair, |thing| self.exact(thing))
    }
}
