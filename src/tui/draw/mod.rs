//! Draws the page that is up, at any size.

mod maps;
mod menus;
mod panes;
mod play;

use std::sync::Arc;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph};

use super::app::{App, Page};
use super::theme::Theme;
use crate::lang::{Language, say};

pub fn draw(frame: &mut Frame<'_>, app: &mut App<'_>, theme: Theme) {
    let mut pen = Pen { frame, theme, language: app.game.console.language().clone() };
    let area = pen.faults(&app.game.faults);
    let can_go_back = app.game.panes.is_some() || matches!(app.page, Page::Saves { .. });
    match &mut app.page {
        Page::MainMenu(menu) | Page::Saves { menu, .. } => {
            pen.title_page(area, app.game.console.world(), menu, app.complaint.as_deref(), can_go_back);
        }
        Page::Story => pen.play(area, &mut app.game, &app.editor),
        Page::Map { floor, pan } => pen.whole_map(area, app.game.minimap(), *floor, pan),
    }
}

struct Pen<'a, 'b> {
    frame: &'a mut Frame<'b>,
    theme: Theme,
    language: Arc<Language>,
}

impl Pen<'_, '_> {
    fn language(&self) -> &Language {
        &self.language
    }

    /// Diagnostics need the whole width, and stay until they are mended. Returns the space that is left.
    fn faults(&mut self, faults: &[String]) -> Rect {
        let whole = self.frame.area();
        if faults.is_empty() {
            return whole;
        }
        let width = usize::from(whole.width.saturating_sub(2)).max(8);
        let rows = faults
            .iter()
            .flat_map(|line| textwrap::wrap(line, textwrap::Options::new(width).subsequent_indent("    ")));
        let rows: Vec<_> = rows.collect();
        let height = (rows.len() + 2).min(usize::from(whole.height) * 3 / 5) as u16;
        let [area, rest] = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(whole);
        let mut block = self.pane(&say!(self, "screen-errors")).border_style(self.theme.bad());
        let hidden = rows.len().saturating_sub(usize::from(height.saturating_sub(2)));
        if hidden > 0 {
            block = block.title_bottom(format!(" {} ", say!(self, "screen-errors-more", lines = hidden)));
        }
        let lines: Vec<_> = rows.into_iter().take(height.into()).map(Line::raw).collect();
        self.frame.render_widget(Paragraph::new(lines).block(block), area);
        rest
    }

    fn pane(&self, title: &str) -> Block<'static> {
        let title = Span::styled(format!(" {title} "), Style::new().bold().not_dim());
        Block::bordered().border_type(BorderType::Rounded).border_style(self.theme.quiet()).title(title)
    }

    fn lines(&mut self, area: Rect, lines: Vec<Line<'_>>) {
        self.frame.render_widget(Paragraph::new(lines), area);
    }

    /// As many keys, each with what it does, as fit on the line. `keys` has one to a line, with two spaces after it.
    fn keys(&mut self, area: Rect, keys: String) {
        let mut line = Line::default();
        for entry in keys.lines() {
            let (key, meaning) = entry.split_once("  ").map_or((entry, ""), |(key, rest)| (key, rest.trim_start()));
            let spans = [Span::raw(format!(" {key} ")), Span::styled(format!("{meaning}  "), self.theme.quiet())];
            if line.width() + spans.iter().map(Span::width).sum::<usize>() <= usize::from(area.width) + 2 {
                line.extend(spans);
            }
        }
        self.lines(area, vec![line]);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use ratatui::Terminal;
    use ratatui::backend::TestBackend;
    use ratatui::crossterm::event::{Event, KeyCode};

    use super::*;
    use crate::console::Edit;

    #[test]
    fn every_page_can_be_drawn_at_any_size() {
        let mut console = crate::tui::tests::console();
        let mut app = App::new(&mut console, Duration::MAX, None);
        let key = |code: KeyCode| Event::Key(code.into());
        let pages = [
            (Event::FocusGained, "New game"),
            (key(KeyCode::Enter), "Wet stones."),
            (Event::Paste("take rope\nsave\nn\ngo to quay\n".into()), "Walking to"),
            (key(KeyCode::Tab), " again "),
            (key(KeyCode::F(2)), "other floors"),
            (key(KeyCode::Esc), "Carrying"),
            (Event::Paste("up\n".into()), "Game over"),
            (key(KeyCode::Right), "[ Load ]"),
            (key(KeyCode::Enter), "quicksave"),
        ];
        for (event, sign) in pages {
            app.handle(event);
            assert!(screen(&mut app, 80, 24).contains(sign), "{sign}: {}", screen(&mut app, 80, 24));
            for width in [0, 1, 3, 9, 68] {
                [0, 1, 2, 7, 16].into_iter().for_each(|height| drop(screen(&mut app, width, height)));
            }
        }
        app.reload(Edit::Broken("error: a long line that has to be wrapped\n".repeat(9)));
        (0..6).for_each(|size| drop(screen(&mut app, size, size)));
        assert!(screen(&mut app, 80, 10).contains("5 more lines"));
    }

    fn screen(app: &mut App<'_>, width: u16, height: u16) -> String {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| draw(frame, app, Theme { colour: true })).unwrap();
        terminal.backend().buffer().content.iter().map(|cell| cell.symbol()).collect()
    }
}
