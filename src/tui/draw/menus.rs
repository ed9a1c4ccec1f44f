//! The main menu, the list of saves and the ending screen.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::Pen;
use crate::console::EndingView;
use crate::lang::say;
use crate::map::{clip, flatten};
use crate::model::World;
use crate::tui::menu::Menu;

impl Pen<'_, '_> {
    /// The game's title over a menu.
    pub fn title_page(&mut self, area: Rect, world: &World, menu: &Menu, complaint: Option<&str>, can_go_back: bool) {
        let [page, keys] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        let width = usize::from(page.width.saturating_sub(4)).clamp(2, 60);
        let centred = |text: &str, style: Style, most: usize| -> Vec<Line<'static>> {
            let lines = textwrap::wrap(text, width).into_iter().take(most);
            lines.map(|line| Line::styled(line.into_owned(), style).centered()).collect()
        };
        let mut above = centred(&flatten(&world.title), self.theme.notable().bold(), 3);
        let author = world.author.iter().map(|name| say!(self, "game-author", author = flatten(name)));
        above.extend(author.flat_map(|line| centred(&line, Style::new(), 2)));
        above.extend([
            Line::default(),
            Line::styled("──────── ◆ ────────", self.theme.quiet()).centered(),
            Line::default(),
        ]);
        let below = complaint.map_or_else(Vec::new, |text| centred(&format!("\n{text}"), self.theme.bad(), 7));
        let spare = usize::from(page.height).saturating_sub(below.len());
        above.truncate(spare.saturating_sub(menu.entries.len().min(4)));
        let rows = spare - above.len();
        let lines = [above, self.menu_lines(menu, width, rows), below].concat();
        let [middle] = Layout::vertical([Constraint::Length(lines.len() as u16)]).flex(Flex::Center).areas(page);
        self.lines(middle, lines);
        self.keys(keys, if can_go_back { say!(self, "keys-menu") } else { say!(self, "keys-first-menu") });
    }

    /// A banner with the choices in a row.
    pub fn ending(&mut self, area: Rect, ending: &EndingView, turn: u64, menu: &Menu) {
        let (verdict, style) = match ending.won {
            true => (say!(self, "screen-won"), self.theme.good()),
            false => (say!(self, "screen-lost"), self.theme.bad()),
        };
        let turns = say!(self, "screen-turns", turns = turn);
        let title = clip(&flatten(&ending.title), usize::from(area.width).saturating_sub(turns.width() + 2));
        let mut lines = vec![Line::from_iter([Span::styled(title, style.bold()), Span::raw(turns)]), Line::default()];
        lines.truncate(usize::from(area.height.saturating_sub(3)));
        let button = |(index, entry): (usize, &crate::tui::menu::Entry)| {
            let text =
                if index == menu.selected { format!("[ {} ]", entry.label) } else { format!("  {}  ", entry.label) };
            Span::styled(text, self.entry_style(menu, index))
        };
        lines.push(menu.entries.iter().enumerate().map(button).collect());
        let block = self.pane(&verdict).border_style(style).title_alignment(ratatui::layout::Alignment::Center);
        self.frame.render_widget(Paragraph::new(lines).centered().block(block), area);
    }

    /// At most `rows` entries, among them the selected one.
    fn menu_lines(&self, menu: &Menu, width: usize, rows: usize) -> Vec<Line<'static>> {
        let label_width = menu.entries.iter().map(|entry| entry.label.width()).max().unwrap_or(0).min(width / 2);
        let detail_width = menu.entries.iter().map(|entry| entry.detail.width()).max().unwrap_or(0);
        let detail_width = detail_width.min(width.saturating_sub(label_width + 4));
        let padded = |text: &str, width: usize| {
            let text = clip(text, width);
            format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
        };
        let shown = menu.entries.iter().enumerate().skip((menu.selected + 1).saturating_sub(rows)).take(rows);
        let lines = shown.map(|(index, entry)| {
            let pointer = if index == menu.selected { '>' } else { ' ' };
            let label = format!(" {pointer} {}  ", padded(&entry.label, label_width));
            let detail = format!(" {}", padded(&entry.detail, detail_width));
            Line::from_iter([
                Span::styled(label, self.entry_style(menu, index)),
                Span::styled(detail, self.theme.quiet()),
            ])
        });
        lines.map(Line::centered).collect()
    }

    fn entry_style(&self, menu: &Menu, index: usize) -> Style {
        match menu.entries[index].choice {
            None => self.theme.quiet(),
            Some(_) if index == menu.selected => self.theme.selected(),
            Some(_) => Style::new(),
        }
    }
}
