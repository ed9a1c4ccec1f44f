//! The page of play: status line, story, prompt and the line of keys beneath it.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Pen;
use crate::console::{Status, Stress};
use crate::lang::say;
use crate::map::{clip, flatten};
use crate::tui::editor::{Editor, Offer};
use crate::tui::game::Game;
use crate::tui::story::Story;

/// The smallest space that has the side panes.
const WITH_SIDE: (u16, u16) = (68, 13);
const NARROWEST_SIDE: u16 = 34;
/// Longer lines are hard to read.
const WIDEST_STORY: u16 = 92;

impl Pen<'_, '_> {
    pub fn play(&mut self, area: Rect, game: &mut Game<'_>, editor: &Editor) {
        let Some(panes) = &game.panes else { return };
        let banner = if panes.ending.is_some() { (area.height / 4).clamp(3, 5) } else { 0 };
        let (one, rest) = (Constraint::Length(1), Constraint::Fill(1));
        let rows = [one, rest, Constraint::Length(banner), one, Constraint::Length((area.height > 6).into())];
        let [status, body, ending, prompt, keys] = Layout::vertical(rows).areas(area);
        let has_side = body.width >= WITH_SIDE.0 && body.height >= WITH_SIDE.1;
        let side = (body.width / 5 * 2).max(NARROWEST_SIDE).max(body.width.saturating_sub(WIDEST_STORY));
        let [story, side] = Layout::horizontal([rest, Constraint::Length(if has_side { side } else { 0 })]).areas(body);

        let room = game.walking().map_or_else(|| flatten(&panes.status.room), |(room, _)| game.minimap().name(room));
        self.status(status, &room, &panes.status);
        if has_side {
            self.side(side, game.minimap(), panes);
        }
        if let Some((view, menu)) = &panes.ending {
            self.ending(ending, view, panes.status.turn, menu);
        }
        self.story(story.inner(Margin::new(1, 0)), &mut game.story);
        self.prompt(prompt, editor);
        match editor.offer() {
            Some(offer) => self.offer(keys, offer),
            None => self.keys_of_play(keys, game),
        }
    }

    fn status(&mut self, area: Rect, room: &str, status: &Status) {
        let score = (status.max_score > 0)
            .then(|| say!(self, "screen-score", score = status.score, max = status.max_score) + " ");
        let right =
            score.unwrap_or_default() + &say!(self, "screen-status", light = status.light, turn = status.turn) + " ";
        let space = usize::from(area.width).saturating_sub(right.width());
        let left = clip(&format!(" {room}"), space.saturating_sub(1));
        let gap = " ".repeat(space.saturating_sub(left.width()));
        let line = Line::from_iter([Span::styled(left, Style::new().bold()), Span::raw(gap), Span::raw(right)]);
        self.lines(area, vec![line.style(Style::new().reversed())]);
    }

    /// The last row is left for saying that there is more.
    fn story(&mut self, area: Rect, story: &mut Story) {
        let row_if_over = |least: u16| Constraint::Length((area.height > least).into());
        let [_, text, foot] = Layout::vertical([row_if_over(24), Constraint::Fill(1), row_if_over(2)]).areas(area);
        let theme = self.theme;
        let rows = story.view(text.width.into(), text.height.into()).iter();
        let style = |style: Option<_>| style.map_or(theme.accent(), |style| theme.story(style));
        self.lines(
            text,
            rows.map(|row| Line::from_iter(row.runs.iter().map(stressed)).style(style(row.style))).collect(),
        );
        if story.rows_below() > 0 {
            self.lines(foot, vec![Line::styled(say!(self, "screen-more"), theme.notable()).right_aligned()]);
        }
    }

    fn prompt(&mut self, area: Rect, editor: &Editor) {
        const SIGN: &str = " > ";
        let (text, cursor) = editor.window(usize::from(area.width).saturating_sub(SIGN.len()));
        self.lines(area, vec![Line::from_iter([Span::styled(SIGN, self.theme.accent()), Span::raw(text)])]);
        self.frame.set_cursor_position((area.x + (SIGN.len() + cursor) as u16, area.y));
    }

    /// The completions from the first that lets the chosen one be seen.
    fn offer(&mut self, area: Rect, offer: &Offer) {
        let mut room = usize::from(area.width);
        let up_to_chosen = offer.options[..=offer.chosen.unwrap_or(0)].iter().rev();
        let fitting =
            up_to_chosen.map_while(|option| room.checked_sub(option.width() + 2).map(|left| room = left)).count();
        let first = offer.chosen.unwrap_or(0) + 1 - fitting.max(1);
        let spans = offer.options.iter().enumerate().skip(first).take(area.width.into()).map(|(index, option)| {
            let style = if offer.chosen == Some(index) { self.theme.selected() } else { Style::new() };
            Span::styled(format!(" {option} "), style)
        });
        self.lines(area, vec![spans.collect()]);
    }

    fn keys_of_play(&mut self, area: Rect, game: &Game<'_>) {
        let keys = match game.walking() {
            _ if game.is_thinking() => say!(self, "keys-thinking"),
            Some((_, goal)) => say!(self, "keys-walking", room = game.minimap().name(goal)),
            None if game.console.is_asking() => say!(self, "keys-asking"),
            None if game.console.ending().is_some() => say!(self, "keys-ending"),
            None => say!(self, "keys-play"),
        };
        self.keys(area, keys);
    }
}

fn stressed((run, Stress { is_emphatic, is_strong }): &(String, Stress)) -> Span<'_> {
    let style = if *is_emphatic { Style::new().italic() } else { Style::new() };
    Span::styled(run, if *is_strong { style.bold() } else { style })
}
