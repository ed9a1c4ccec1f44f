//! Rendering a writer's text: the parts that hold, the next line of each series, and the markup of format 2.

use super::lexicon::Lexicon;
use super::recall::Recall;
use crate::engine::View;
use crate::lang::{in_sentence, split_placeholder};
use crate::model::markup::{self, EMPHASIS, Piece, STRENGTH, without_marks};
use crate::model::{Format, Text, TextPart, Thing, Var};

/// Names and describes things as they are in one state.
#[derive(Clone, Copy)]
pub struct Describer<'a> {
    pub view: View<'a>,
    pub lexicon: &'a Lexicon,
    pub recall: &'a Recall,
    pub turn: u64,
}

impl<'a> Describer<'a> {
    /// The parts of `text` that hold. Each series in them moves on.
    pub fn render<'t>(self, text: impl Into<Option<&'t Text>>) -> String {
        let parts = text.into().into_iter().flat_map(|text| &text.parts).filter(|part| self.view.all_hold(&part.when));
        let (mut rendered, has_markup) = (String::new(), self.view.world.format != Format::One);
        for written in parts.map(|part| self.line_of(part).trim_end()).filter(|line| !line.is_empty()) {
            let is_attached = has_markup && markup::starts_with_closing_punctuation(written);
            if !rendered.is_empty() && !is_attached {
                rendered.push(' ');
            }
            match has_markup.then(|| markup::pieces(written).ok()).flatten() {
                Some(pieces) => pieces.into_iter().for_each(|piece| self.add(piece, &mut rendered)),
                None => rendered += written,
            }
        }
        rendered
    }

    fn line_of<'t>(self, part: &'t TextPart) -> &'t str
    where
        'a: 't,
    {
        let Some(id) = part.series else { return &part.text };
        let (series, line) = (&self.view.world.series[id], self.recall.next_line(id));
        let next = if series.cycles { (line + 1) % series.lines.len() } else { (line + 1).min(series.lines.len() - 1) };
        self.recall.set_next_line(id, next);
        &series.lines[line]
    }

    fn add(self, piece: Piece<'_>, rendered: &mut String) {
        let (world, binding) = (self.view.world, self.view.binding);
        let name = match piece {
            Piece::Plain(text) => return rendered.push_str(&without_marks(text)),
            Piece::Emphasis => return rendered.push(EMPHASIS),
            Piece::Strength => return rendered.push(STRENGTH),
            Piece::Placeholder(name) => name,
        };
        let counter = world.names.counters.get(name).filter(|&counter| world.counters[counter].id == name);
        let value = match name {
            _ if let Some(counter) = counter => self.view.state.get(Var::Counter(counter)).to_string(),
            "score" => self.view.score().to_string(),
            "max_score" => world.max_score().to_string(),
            "turn" => self.turn.to_string(),
            _ => {
                let (role, form) = split_placeholder(name);
                self.mention(if role == "it" { binding.it } else { binding.other }, form, rendered)
            }
        };
        rendered.push_str(&value);
    }

    /// "the jewelled egg", with a capital if it begins a sentence.
    fn mention(self, thing: Option<Thing>, form: &str, before: &str) -> String {
        let (world, grammar) = (self.view.world, self.view.world.grammar());
        let declined =
            |thing| grammar.declined(&self.lexicon.name(world, thing), grammar.form(form).unwrap_or_default());
        in_sentence(before, thing.map(declined).unwrap_or_default())
    }
}
