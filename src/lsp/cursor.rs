//! Where in a file's structure the cursor is, judged from the text before it alone, which need not be valid YAML.

use crate::pack::Kind;
use crate::schema::Shape;
use crate::yaml::lines::{Line, is_id_character};

pub struct Cursor<'t> {
    steps: Vec<Step<'t>>,
    pub slot: Slot,
    /// The start of the word being typed.
    pub word_start: usize,
    /// The keys that the map at the cursor has already.
    pub taken: Vec<&'t str>,
}

/// What stands just before the word being typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// Only indentation.
    LineStart,
    Dash,
    Colon,
    /// `[`, or a comma inside it.
    Bracket,
    /// `{`, or a comma inside it.
    Brace,
}

/// One level of nesting. Those inside `[ ]` and `{ }` have no column.
#[derive(Clone, Copy, PartialEq)]
enum Step<'t> {
    Item(Option<usize>),
    Key(&'t str, Option<usize>),
    Brace,
}

impl<'t> Cursor<'t> {
    /// `None` in a comment, or in the middle of text.
    pub fn at(text: &'t str, offset: usize) -> Option<Self> {
        let here = Line::at(text, offset);
        let word_start = here.start + text[here.start..offset].trim_end_matches(is_id_character).len();
        // A lone dash starts a list item, and no word.
        if &text[word_start..offset] == "-" {
            return None;
        }
        let mut cursor = Self { steps: Vec::new(), slot: Slot::LineStart, word_start, taken: Vec::new() };
        let mut keys = Vec::new();
        let mut text_deeper_than = None;
        for line in Line::at(&text[..word_start], 0).onwards() {
            let is_last = line.start == here.start;
            let is_more_text = text_deeper_than.is_some_and(|column| line.indent() > column);
            if !is_last && (is_more_text || !line.has_content() || line.text.trim_end() == "---") {
                continue;
            }
            let ends = if is_more_text { End::InText } else { cursor.read_line(line, &mut keys) };
            if is_last && ends != End::Open {
                return None;
            }
            text_deeper_than = cursor.block_column().filter(|_| ends == End::InText && !cursor.is_in_flow());
        }
        cursor.taken = keys.into_iter().filter(|&(depth, _)| depth == cursor.steps.len()).map(|(_, key)| key).collect();
        if !cursor.is_in_flow() {
            let column = word_start - here.start;
            let below =
                here.onwards().skip(1).filter(|line| line.has_content()).take_while(|line| line.indent() >= column);
            let siblings = below.filter(|line| line.indent() == column && !line.is_list_item());
            cursor.taken.extend(siblings.filter_map(|line| Some(line.key_and_value()?.0)));
        }
        Some(cursor)
    }

    pub fn shape(&self, kind: Kind) -> Option<Shape> {
        self.steps.iter().try_fold(Shape::of_file(kind), |shape, step| match step {
            Step::Item(_) => shape.item(),
            Step::Key(key, _) => shape.property(key),
            Step::Brace => Some(shape),
        })
    }

    /// Whether the cursor is directly in the top-level key `key`.
    pub fn is_under(&self, key: &str) -> bool {
        matches!(self.steps[..], [Step::Key(only, _)] | [Step::Key(only, _), Step::Brace] if only == key)
    }

    /// `keys` holds the keys so far of every open map, each with its map's depth.
    fn read_line(&mut self, line: Line<'t>, keys: &mut Vec<(usize, &'t str)>) -> End {
        let indent = line.indent();
        let mut rest = &line.text[indent..];
        // A bracket that was never closed ends where the indentation returns.
        if !self.is_in_flow() || self.block_column().is_some_and(|column| indent <= column) {
            let has_ended = |step: &mut Step<'_>| match *step {
                Step::Key(_, Some(column)) => column > indent || (column == indent && !line.is_list_item()),
                Step::Item(Some(column)) => column >= indent,
                _ => true,
            };
            while self.steps.pop_if(has_ended).is_some() {}
            self.slot = Slot::LineStart;
        }
        loop {
            while keys.pop_if(|(depth, _)| *depth > self.steps.len()).is_some() {}
            rest = rest.trim_start();
            let in_flow = self.is_in_flow();
            let column = (!in_flow).then_some(line.text.len() - rest.len());
            let word = rest.find(|letter| !is_id_character(letter) && letter != '<').unwrap_or(rest.len());
            let length = match rest.chars().next() {
                None => return End::Open,
                Some('#') => return End::InComment,
                Some('-') if word == 1 && !in_flow => self.push(Step::Item(column), Slot::Dash),
                Some('[') => self.push(Step::Item(None), Slot::Bracket),
                Some('{') => self.push(Step::Brace, Slot::Brace),
                Some(mark @ (',' | ']' | '}')) if in_flow => self.close(mark),
                Some('&') => rest.find(' ').unwrap_or(rest.len()),
                // An id in quotes is still worth completing.
                Some('"' | '\'') if rest.len() == 1 => 1,
                _ if word > 0 && (&rest[word..] == ":" || rest[word..].starts_with(": ")) => {
                    keys.push((self.steps.len(), &rest[..word]));
                    word + self.push(Step::Key(&rest[..word], column), Slot::Colon)
                }
                Some(first) => {
                    let quoted =
                        if matches!(first, '"' | '\'') { rest[1..].find(first).map(|end| end + 1) } else { Some(0) };
                    match quoted.and_then(|end| Some(end + rest[end..].find([',', ']', '}'])?)).filter(|_| in_flow) {
                        Some(end) => end,
                        None => return End::InText,
                    }
                }
            };
            rest = &rest[length..];
        }
    }

    /// Returns the length of the mark that it stands for.
    fn push(&mut self, step: Step<'t>, slot: Slot) -> usize {
        self.steps.push(step);
        self.slot = slot;
        1
    }

    fn close(&mut self, mark: char) -> usize {
        while self.steps.pop_if(|step| matches!(step, Step::Key(_, None))).is_some() {}
        if mark != ',' {
            self.steps.pop();
        }
        self.slot = if self.steps.last() == Some(&Step::Brace) { Slot::Brace } else { Slot::Bracket };
        1
    }

    fn is_in_flow(&self) -> bool {
        matches!(self.steps.last(), Some(Step::Brace | Step::Item(None) | Step::Key(_, None)))
    }

    fn block_column(&self) -> Option<usize> {
        self.steps.iter().rev().find_map(|&step| match step {
            Step::Item(column) | Step::Key(_, column) => column,
            Step::Brace => None,
        })
    }
}

/// How a line ends.
#[derive(PartialEq)]
enum End {
    /// Where a word could start.
    Open,
    InText,
    InComment,
}
