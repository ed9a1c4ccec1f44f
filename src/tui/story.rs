//! All that has been typed and answered, wrapped to the pane, and how far it is scrolled.

use unicode_width::UnicodeWidthStr;

use crate::console::{Paragraph, Stress, Style};

#[derive(Default)]
pub struct Story {
    entries: Vec<Entry>,
    /// The first `wrapped` entries, at `width`.
    rows: Vec<Row>,
    wrapped: usize,
    width: usize,
    height: usize,
    /// The entry at the top of the pane, and how many of its rows are above that.
    ///
    /// The pane never scrolls past the end, so an answer that fits shows what came before, and a long one its start.
    top: (usize, usize),
}

struct Entry {
    /// `None` for what the player typed.
    style: Option<Style>,
    paragraph: Paragraph,
}

pub struct Row {
    entry: usize,
    /// `None` for what the player typed.
    pub style: Option<Style>,
    pub runs: Vec<(String, Stress)>,
}

impl Story {
    /// Makes whatever comes next the place to start reading.
    pub fn turn_page(&mut self) {
        self.top = (self.entries.len(), 0);
    }

    pub fn echo(&mut self, line: &str) {
        self.turn_page();
        self.entries.push(Entry { style: None, paragraph: Paragraph::new(Style::Story, &format!("> {line}")) });
    }

    pub fn tell(&mut self, paragraphs: impl IntoIterator<Item = Paragraph>) {
        self.entries.extend(paragraphs.into_iter().map(|told| Entry { style: Some(told.style), paragraph: told }));
    }

    /// The rows to show in a pane of this size.
    pub fn view(&mut self, width: usize, height: usize) -> &[Row] {
        if width != self.width {
            self.rows.clear();
            self.wrapped = 0;
        }
        (self.width, self.height) = (width, height);
        self.wrap();
        let top = self.top_row();
        &self.rows[top..self.rows.len().min(top + height)]
    }

    /// How many rows lay below the last view.
    pub fn rows_below(&self) -> usize {
        self.rows.len().saturating_sub(self.top_row() + self.height)
    }

    pub fn scroll_pages(&mut self, pages: isize) {
        const OVERLAP: usize = 2;
        self.scroll(pages * self.height.saturating_sub(OVERLAP).max(1) as isize);
    }

    pub fn scroll(&mut self, rows: isize) {
        self.wrap();
        let top = self.top_row().saturating_add_signed(rows);
        match self.rows.get(top).filter(|_| top + self.height < self.rows.len()) {
            Some(row) => self.top = (row.entry, top - self.first_row(row.entry)),
            None => self.turn_page(),
        }
    }

    fn first_row(&self, entry: usize) -> usize {
        self.rows.partition_point(|row| row.entry < entry)
    }

    fn top_row(&self) -> usize {
        (self.first_row(self.top.0) + self.top.1).min(self.rows.len().saturating_sub(self.height))
    }

    fn wrap(&mut self) {
        for (entry, Entry { style, paragraph }) in self.entries.iter().enumerate().skip(self.wrapped) {
            let follows_closely = |last: &Entry| last.style.is_none_or(Style::leads_on) && style.is_some();
            if entry > 0 && !follows_closely(&self.entries[entry - 1]) {
                self.rows.push(Row { entry: entry - 1, style: *style, runs: Vec::new() });
            }
            let mut letters = 0;
            for line in paragraph.text.replace('\t', "    ").trim_end().lines() {
                let indent = " ".repeat(hanging_indent(line, self.width / 2));
                let options = textwrap::Options::new(self.width.max(2)).subsequent_indent(&indent);
                let rows = textwrap::wrap(line, options).into_iter();
                let mut runs = |text: &str| {
                    Vec::from_iter(
                        paragraph.runs(text, &mut letters).into_iter().map(|(run, stress)| (run.into(), stress)),
                    )
                };
                self.rows.extend(rows.map(|text| Row { entry, style: *style, runs: runs(&text) }));
            }
        }
        self.wrapped = self.entries.len();
    }
}

/// How far to indent the rest of a line: to its last column if it is a row of a table, or else to its start.
fn hanging_indent(line: &str, most: usize) -> usize {
    let starts = line.match_indices("  ").map(|(gap, _)| line.len() - line[gap..].trim_start().len());
    let after_a_sentence = |&start: &usize| line[..start].trim_end().ends_with(['.', '!', '?']);
    let columns = starts.filter(|start| !after_a_sentence(start)).map(|start| line[..start].width());
    columns.take_while(|&column| column <= most).last().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(story: &mut Story, line: &str, text: &str) {
        story.echo(line);
        story.tell([Paragraph::new(Style::Story, text)]);
    }

    fn shown(story: &mut Story, width: usize) -> String {
        story
            .view(width, 4)
            .iter()
            .map(|row| String::from_iter(row.runs.iter().map(|run| &*run.0)))
            .collect::<Vec<_>>()
            .join("|")
    }

    #[test]
    fn a_long_answer_is_shown_from_its_start() {
        let mut story = Story::default();
        answer(&mut story, "a", "one");
        answer(&mut story, "b", "two");
        assert_eq!(shown(&mut story, 5), "one||> b|two");
        answer(&mut story, "c", "one two three four five");
        assert_eq!((shown(&mut story, 5), story.rows_below()), ("> c|one|two|three".into(), 2));
        story.scroll_pages(1);
        assert_eq!((shown(&mut story, 5), story.rows_below()), ("two|three|four|five".into(), 0));
    }

    #[test]
    fn a_table_wraps_within_its_last_column() {
        let mut story = Story::default();
        answer(&mut story, "help", "Time  wait again undo\nOh.  It is a sentence");
        assert_eq!(shown(&mut story, 16), "> help|Time  wait again|      undo|Oh.  It is a");
        story.scroll(1);
        assert!(shown(&mut story, 16).ends_with("|sentence"));
    }

    #[test]
    fn a_resize_keeps_the_place() {
        let mut story = Story::default();
        ["a", "b", "c", "d"].into_iter().for_each(|line| answer(&mut story, line, "one two"));
        shown(&mut story, 4);
        story.scroll(-7);
        assert_eq!(shown(&mut story, 4), "> b|one|two|");
        assert_eq!(shown(&mut story, 40), "> b|one two||> c");
    }
}
