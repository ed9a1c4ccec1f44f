//! Transcripts: what line mode prints, read back as a test.

/// A transcript, cut at each typed line. The first exchange is the opening, before anything is typed.
pub struct Transcript<'a> {
    pub exchanges: Vec<Exchange<'a>>,
}

#[derive(Default)]
pub struct Exchange<'a> {
    pub typed: Option<&'a str>,
    /// The line, from 1, on which it begins.
    pub line: usize,
    /// The expected lines with their numbers, without blank lines at either end.
    pub expected: Vec<(usize, &'a str)>,
    /// The comments before its output, and the rest.
    comments: [Vec<&'a str>; 2],
}

/// A typed line as a transcript shows it.
pub fn prompt(typed: &str) -> String {
    format!("> {}", crate::words::printable(typed.trim())).trim_end().into()
}

/// `output` as a transcript shows it. A line that would read as a command or a comment gets a space in front.
pub fn output(output: &str) -> String {
    let line = |line: &str| {
        let line = line.trim_end();
        format!("{}{line}\n", if line.starts_with('#') || typed_in(line).is_some() { " " } else { "" })
    };
    output.lines().map(line).collect()
}

fn typed_in(line: &str) -> Option<&str> {
    line.strip_prefix("> ").or((line == ">").then_some(""))
}

impl<'a> Transcript<'a> {
    pub fn parse(text: &'a str) -> Self {
        let mut exchanges = Vec::new();
        let mut current = Exchange { line: 1, ..Exchange::default() };
        let mut after_gap = false;
        let lines = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
        for (number, line) in (1..).zip(lines.map(str::trim_end)) {
            if let Some(typed) = typed_in(line) {
                let next = Exchange { typed: Some(typed), line: number, ..Exchange::default() };
                exchanges.push(std::mem::replace(&mut current, next));
                after_gap = false;
            } else if line.starts_with('#') {
                let is_about_next = !current.expected.is_empty() || (after_gap && current.typed.is_some());
                current.comments[usize::from(is_about_next)].push(line);
            } else if line.is_empty() && current.expected.is_empty() {
                after_gap = true;
            } else {
                current.expected.push((number, line));
            }
        }
        exchanges.push(current);
        for exchange in &mut exchanges {
            let end = exchange.expected.iter().rposition(|(_, line)| !line.is_empty()).map_or(0, |last| last + 1);
            exchange.expected.truncate(end);
        }
        Self { exchanges }
    }

    /// A transcript may leave the opening out. One that is only a list of commands has not chosen to.
    pub fn skips_opening(&self) -> bool {
        let has_output = |exchange: &Exchange| !exchange.expected.is_empty();
        !self.exchanges.iter().take(1).any(has_output) && self.exchanges.iter().any(has_output)
    }

    /// The same commands and comments, with an [`output`] for each exchange.
    pub fn with_outputs(&self, outputs: &[String]) -> String {
        let mut text = String::new();
        let skips_opening = self.skips_opening();
        for (exchange, output) in self.exchanges.iter().zip(outputs) {
            let lines = |lines: &[&str]| lines.iter().map(|line| format!("{line}\n")).collect::<String>();
            let [before, after] = &exchange.comments;
            text.extend(exchange.typed.map(|typed| format!("> {typed}").trim_end().to_owned() + "\n"));
            // With no output to follow, a comment belongs to the next command.
            let comes_first = exchange.typed.is_none() || !exchange.expected.is_empty();
            text += &lines(if comes_first { before } else { &[] });
            if exchange.typed.is_some() || !skips_opening {
                text += output;
            }
            text += if text.is_empty() { "" } else { "\n" };
            text += &lines(if comes_first { &[] } else { before });
            text += &lines(after);
        }
        text.trim_end().to_owned() + "\n"
    }
}

impl Exchange<'_> {
    /// Whether an [`output`] is what was expected.
    pub fn expects(&self, output: &str) -> bool {
        self.expected.iter().map(|&(_, line)| line).eq(output.lines())
    }
}
