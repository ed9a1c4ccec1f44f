//! Transcripts: what line mode prints, read back as a test.

/// A transcript, cut at each typed line. The first exchange is the opening, before anything is typed.
pub struct Transcript<'a> {
    exchanges: Vec<Exchange<'a>>,
}

#[derive(Default)]
pub struct Exchange<'a> {
    pub typed: Option<&'a str>,
    /// The line, from 1, on which it begins.
    pub line: usize,
    /// The expected lines with their numbers, without blank lines at either end.
    pub expected: Vec<(usize, &'a str)>,
    /// What the game says now, as an [`output`].
    pub found: String,
    /// The comments before its output, and the rest.
    comments: [Vec<&'a str>; 2],
    /// Whether a blank line stands before any expected line.
    has_gap: bool,
}

/// Text that blessing would take for the game's, and so erase.
pub enum Notes {
    WholeFile,
    /// From this line up to the first command.
    Opening(usize),
    /// From this line on, after what is more likely a quotation than a command.
    AfterQuotation(usize),
}

/// A typed line as a transcript shows it.
pub fn prompt(typed: &str) -> String {
    format!("> {}", crate::words::printable(typed.trim())).trim_end().into()
}

/// `output` as a transcript shows it. A line that would read as a command or a comment gets a space in front.
pub fn output(output: &str) -> String {
    let line = |line: &str| format!("{}{}\n", if line.starts_with(['#', '>']) { " " } else { "" }, line.trim_end());
    output.lines().map(line).collect()
}

/// A typed line, if there was one, and its reply, as they are added to a transcript.
pub fn exchange(typed: Option<&str>, reply: &str) -> String {
    typed.map(|typed| format!("\n{}\n", prompt(typed))).unwrap_or_default() + &output(reply)
}

/// Whether `text` is some game's transcript. In notes, a quotation with `>` has a blank line after it.
pub fn is_transcript(text: &str) -> bool {
    let transcript = Transcript::replay(text, |_| String::new());
    let (opening, commands) = (&transcript.exchanges[0], &transcript.exchanges[1..]);
    let mut answered = commands.iter().filter(|exchange| !exchange.expected.is_empty()).peekable();
    match answered.peek() {
        Some(_) => answered.all(|exchange| !exchange.has_gap),
        None => !commands.is_empty() && opening.expected.is_empty(),
    }
}

impl<'a> Transcript<'a> {
    /// Reads `text`, and gives each command to `play` for its reply. `None` asks for the opening.
    pub fn replay(text: &'a str, play: impl FnMut(Option<&str>) -> String) -> Self {
        Self::replay_until(text, play, || false)
    }

    /// As [`replay`](Self::replay), but asks before each line whether to read no more.
    pub fn replay_until(text: &'a str, mut play: impl FnMut(Option<&str>) -> String, stop: impl Fn() -> bool) -> Self {
        let mut begin = |typed, line| Exchange { typed, line, found: output(&play(typed)), ..Exchange::default() };
        let mut exchanges = Vec::new();
        let mut current = begin(None, 1);
        let lines = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
        for (number, line) in (1..).zip(lines.map(str::trim_end).take_while(|_| !stop())) {
            if let Some(typed) = line.strip_prefix('>').filter(|_| !current.awaits(line)) {
                exchanges.push(std::mem::replace(&mut current, begin(Some(typed.trim_start()), number)));
            } else if line.starts_with('#') {
                let is_about_next = !current.expected.is_empty() || (current.has_gap && current.typed.is_some());
                current.comments[usize::from(is_about_next)].push(line);
            } else if line.is_empty() && current.expected.is_empty() {
                current.has_gap = true;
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

    /// The exchanges in which the game did not say what was expected.
    pub fn differences(&self) -> Vec<&Exchange<'a>> {
        let checked = self.exchanges.iter().skip(self.skips_opening().into());
        checked.filter(|exchange| !exchange.is_as_expected()).collect()
    }

    pub fn notes(&self) -> Option<Notes> {
        if self.exchanges.len() == 1 {
            return Some(Notes::WholeFile);
        }
        let mut with_text = self.exchanges.iter().filter(|exchange| !exchange.expected.is_empty());
        let first = with_text.next().filter(|first| !first.has_a_line_right())?;
        let line = first.expected[0].0;
        match first.typed {
            None => Some(Notes::Opening(line)),
            Some(_) if first.has_gap && !with_text.any(Exchange::has_a_line_right) => Some(Notes::AfterQuotation(line)),
            Some(_) => None,
        }
    }

    /// The same commands and comments, with what the game says now.
    pub fn blessed(&self) -> String {
        let mut text = String::new();
        let skips_opening = self.skips_opening();
        for exchange in &self.exchanges {
            let lines = |lines: &[&str]| lines.iter().map(|line| format!("{line}\n")).collect::<String>();
            let [before, after] = &exchange.comments;
            text.extend(exchange.typed.map(|typed| format!("> {typed}").trim_end().to_owned() + "\n"));
            // With no output to follow, a comment belongs to the next command.
            let comes_first = exchange.typed.is_none() || !exchange.expected.is_empty();
            text += &lines(if comes_first { before } else { &[] });
            if exchange.typed.is_some() || !skips_opening {
                text += &exchange.found;
            }
            text += if text.is_empty() { "" } else { "\n" };
            text += &lines(if comes_first { &[] } else { before });
            text += &lines(after);
        }
        text.trim_end().to_owned() + "\n"
    }

    /// A transcript may leave the opening out. One that is only a list of commands has not chosen to.
    fn skips_opening(&self) -> bool {
        let has_output = |exchange: &Exchange| !exchange.expected.is_empty();
        !self.exchanges.iter().take(1).any(has_output) && self.exchanges.iter().any(has_output)
    }
}

impl Exchange<'_> {
    fn is_as_expected(&self) -> bool {
        let mut found = self.found.lines();
        self.expected.iter().all(|&(_, line)| found.next().is_some_and(|it| same(line, it))) && found.next().is_none()
    }

    /// The game's own text usually has, even when it is out of date.
    fn has_a_line_right(&self) -> bool {
        self.expected.iter().any(|&(_, line)| !line.is_empty() && self.found.lines().any(|it| same(line, it)))
    }

    /// Whether `line`, which starts with `>`, is a line of the reply that is still to come. Stored transcripts may
    /// have no space in front of one such as `>EXIT<`.
    fn awaits(&self, line: &str) -> bool {
        let expected = self.expected.iter().filter(|(_, it)| it.trim_start() == line).count();
        line != ">" && !line.starts_with("> ") && self.found.lines().filter(|it| same(line, it)).count() > expected
    }
}

fn same(expected: &str, found: &str) -> bool {
    expected == found || (expected.starts_with('>') && found.strip_prefix(' ') == Some(expected))
}
