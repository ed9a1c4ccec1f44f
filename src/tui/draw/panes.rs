//! The side of the screen: the minimap, what is carried, and the quests.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Padding, Paragraph};

use super::Pen;
use crate::console::{Carried, QuestLine};
use crate::lang::say;
use crate::map::{Minimap, clip, flatten};
use crate::tui::game::Panes;

/// From this width, the two lists stand side by side.
const ROOM_FOR_BOTH: u16 = 56;

impl Pen<'_, '_> {
    pub fn side(&mut self, area: Rect, map: Minimap<'_>, panes: &Panes) {
        let has_quests = !map.view.world.quests.is_empty();
        let stacked = has_quests && area.width < ROOM_FOR_BOTH;
        // The map's size depends on the window alone, so that it does not jump when a list grows.
        let lists = if stacked { (area.height * 9 / 20).clamp(6, 22) } else { (area.height / 3).clamp(3, 14) };
        let [top, lists] = Layout::vertical([Constraint::Fill(1), Constraint::Length(lists + 1)]).areas(area);
        self.minimap(top, map);
        let [carrying, quests] = if stacked {
            let (width, rows) = (text_width(lists), usize::from(lists.height.saturating_sub(4)));
            let for_quests = self.quest_lines(&panes.quests, width, 0).len().min(rows / 2);
            let for_items = self.item_lines(&panes.inventory, width, rows - for_quests).len();
            let height = for_items.max(rows / 3).min(rows - for_quests) as u16 + 2;
            Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(lists)
        } else {
            Layout::horizontal([Constraint::Fill(2), Constraint::Fill(if has_quests { 3 } else { 0 })]).areas(lists)
        };
        let rows = |area: Rect| usize::from(area.height.saturating_sub(2));
        let items = self.item_lines(&panes.inventory, text_width(carrying), rows(carrying));
        self.list(carrying, &say!(self, "screen-inventory"), items, &say!(self, "screen-inventory-more"));
        if has_quests {
            let lines = self.quest_lines(&panes.quests, text_width(quests), rows(quests));
            self.list(quests, &say!(self, "screen-quests"), lines, &say!(self, "screen-quests-more"));
        }
    }

    /// `more` tells how to see the whole of a list that does not fit.
    fn list(&mut self, area: Rect, title: &str, lines: Vec<Line<'_>>, more: &str) {
        let mut block = self.pane(title).padding(Padding::horizontal(1));
        if lines.len() > usize::from(block.inner(area).height) {
            block = block.title_bottom(Line::raw(format!(" {more} ")).right_aligned());
        }
        self.frame.render_widget(Paragraph::new(lines).block(block), area);
    }

    /// One to a line if that fits in `rows`, or else run together.
    fn item_lines(&self, inventory: &[Carried], width: usize, rows: usize) -> Vec<Line<'static>> {
        if inventory.is_empty() {
            return vec![Line::styled(say!(self, "screen-inventory-empty"), self.theme.quiet())];
        }
        if inventory.len() <= rows {
            let line = |item: &Carried| format!("{}{}", "  ".repeat(item.depth), flatten(&item.name));
            return inventory.iter().map(|item| Line::raw(clip(&line(item), width))).collect();
        }
        let names = self.language().series(inventory.iter().map(|item| flatten(&item.name))).unwrap_or_default();
        textwrap::wrap(&names, width).into_iter().map(|line| Line::raw(line.into_owned())).collect()
    }

    /// Open quests first, with their descriptions if those fit in `rows`.
    fn quest_lines(&self, quests: &[QuestLine], width: usize, rows: usize) -> Vec<Line<'static>> {
        if quests.is_empty() {
            return vec![Line::styled(say!(self, "screen-quests-empty"), self.theme.quiet())];
        }
        let wrapped = |mark: &str, text: &str, style: Style| -> Vec<Line<'static>> {
            let options = textwrap::Options::new(width).initial_indent(mark).subsequent_indent("  ");
            textwrap::wrap(&flatten(text), options)
                .into_iter()
                .map(|line| Line::styled(line.into_owned(), style))
                .collect()
        };
        let lines = |described: bool| {
            let mut lines = Vec::new();
            for quest in quests.iter().filter(|quest| !quest.done) {
                lines.extend(wrapped("○ ", &quest.title, Style::new()));
                if described && !quest.description.is_empty() {
                    lines.extend(wrapped("  ", &quest.description, self.theme.quiet()));
                }
            }
            let done = quests.iter().filter(|quest| quest.done);
            lines.extend(done.flat_map(|quest| wrapped("✓ ", &quest.title, self.theme.good())));
            lines
        };
        Some(lines(true)).filter(|lines| lines.len() <= rows).unwrap_or_else(|| lines(false))
    }
}

fn text_width(pane: Rect) -> usize {
    usize::from(pane.width.saturating_sub(4)).max(4)
}
