//! `# world: ignore[rule-name] reason` comments.

use std::ops::Range;

use crate::diagnostic::{Diagnostic, Edit, Safety};
use crate::lint::{self, Check, Group};
use crate::load::Loaded;
use crate::source::{SourceFile, Span};
use crate::words::nearest;
use crate::yaml::lines::Line;

const CODE: &str = "unused-ignore";

pub struct Ignores<'a> {
    ignores: Vec<Ignore<'a>>,
    malformed: Vec<Span>,
}

/// One rule named by one comment.
struct Ignore<'a> {
    rule: &'a str,
    name: Span,
    comment: Span,
    is_only_rule: bool,
    covers: Span,
    is_used: bool,
}

/// The edit that silences `found`.
pub fn comment_for(file: &SourceFile, found: &Diagnostic) -> Edit {
    let line = Line::at(&file.text, found.span.start as usize);
    // Inside text of several lines a comment would be more text, so it goes above the key that holds the text.
    let starts_something = |line: &Line<'_>| line.key_and_value().is_some() || line.is_list_item();
    let line = std::iter::once(line).chain(line.above()).find(starts_something).unwrap_or(line);
    let text = format!("{}# world: ignore[{}]{}", " ".repeat(line.indent()), found.code, file.newline());
    Edit { span: Span::new(found.span.file, line.start..line.start), text }
}

impl<'a> Ignores<'a> {
    pub fn of(loaded: &'a Loaded) -> Self {
        let mut all = Self { ignores: Vec::new(), malformed: Vec::new() };
        for file in loaded.files.iter() {
            let mut below = 0..0;
            for &comment in &file.directives {
                let text = &loaded.sources[comment.file].text;
                let line = Line::at(text, comment.start as usize);
                // A stack of comments shares the entry below it, which is looked for only once.
                if below.start <= line.start {
                    below = entry_from(line).unwrap_or(text.len()..text.len());
                }
                let stands_alone = below.start > line.start && !below.is_empty();
                all.read(text, comment, if stands_alone { below.clone() } else { line.start..line.end() });
            }
        }
        all
    }

    fn read(&mut self, text: &'a str, comment: Span, covers: Range<usize>) {
        let directive = text[comment.range()].split_once(':').map_or("", |(_, rest)| rest.trim_start());
        let list = directive.strip_prefix("ignore").and_then(|rest| rest.trim_start().strip_prefix('['));
        let list = list.and_then(|list| list.split_once(']'));
        let Some((rules, rest)) = list.filter(|(rules, _)| !rules.trim().is_empty()) else {
            // Any other comment may begin with "world:" by chance.
            let first_word = directive.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
            self.malformed.extend(nearest(first_word, ["ignore", "disable", "allow"]).map(|_| comment));
            return;
        };
        let mut start = comment.end as usize - rest.len() - "]".len() - rules.len();
        for written in rules.split(',') {
            let (rule, name_start) = (written.trim(), start + written.len() - written.trim_start().len());
            self.ignores.extend((!rule.is_empty()).then(|| Ignore {
                rule,
                name: Span::new(comment.file, name_start..name_start + rule.len()),
                comment,
                is_only_rule: !rules.contains(','),
                covers: Span::new(comment.file, covers.clone()),
                is_used: false,
            }));
            start += written.len() + ",".len();
        }
    }

    /// Removes the warnings that a comment covers, and keeps the order of the rest.
    pub fn silence(&mut self, diagnostics: &mut Vec<Diagnostic>) {
        if self.ignores.is_empty() {
            return;
        }
        let warnings = diagnostics.iter().enumerate().filter(|(_, found)| !found.is_error());
        let mut places: Vec<_> =
            warnings.map(|(index, found)| ((found.code, found.span.file, found.span.start), index)).collect();
        places.sort_unstable();
        let mut keep = vec![true; diagnostics.len()];
        for ignore in &mut self.ignores {
            let [from, to] =
                [ignore.covers.start, ignore.covers.end].map(|offset| (ignore.rule, ignore.covers.file, offset));
            let first = places.partition_point(|&(place, _)| place < from);
            for &(_, index) in places[first..].iter().take_while(|&&(place, _)| place <= to) {
                keep[index] = false;
                ignore.is_used = true;
            }
        }
        let mut keep = keep.into_iter();
        diagnostics.retain(|_| keep.next().unwrap_or(true));
    }

    /// The comments that silenced nothing, though their rule has run.
    pub fn unused(&self, loaded: &Loaded) -> Vec<Diagnostic> {
        let malformed = self.malformed.iter().map(|&comment| {
            Diagnostic::warning(CODE, comment, "this comment silences nothing, because it is not understood")
                .help("write `# world: ignore[rule-name] the reason`")
        });
        let unused = self.ignores.iter().filter(|ignore| !ignore.is_used).filter_map(|ignore| ignore.fault(loaded));
        malformed.chain(unused).collect()
    }
}

/// The first line from `line` on that has content and, if that is a later one, the lines that belong to it.
fn entry_from(line: Line<'_>) -> Option<Range<usize>> {
    let first = line.onwards().find(|line| line.has_content() && line.text.trim_end() != "---")?;
    Some(first.start..if first.start > line.start { first.last_of_block() } else { first }.end())
}

impl Ignore<'_> {
    fn fault(&self, loaded: &Loaded) -> Option<Diagnostic> {
        let (name, warning) = (self.rule, |message: String| Diagnostic::warning(CODE, self.name, message));
        let Some(rule) = lint::named(self.rule) else {
            let warning = warning(format!("there is no rule `{name}`"));
            return Some(match nearest(self.rule, lint::all().map(|rule| rule.name)) {
                Some(near) => warning.did_you_mean(near, Safety::Unsafe),
                None => warning.help("`world explain` lists the rules"),
            });
        };
        if rule.group == Group::Loading {
            return Some(warning(format!("`{name}` is an error, and cannot be silenced")).help("remove this comment"));
        }
        // While a pack has errors, no rule sees all of it.
        if matches!(rule.check, Check::Elsewhere) || loaded.world.is_none() {
            return None;
        }
        let warning = warning(format!("there is no `{name}` warning here to silence"))
            .help("a comment covers its own line or, when it stands alone, the entry below it; move it or remove it");
        let removal = self.removal(&loaded.sources[self.comment.file].text);
        // Unsafe, because the comment may only be in the wrong place, and its reason is the writer's own text.
        Some(if self.is_only_rule { warning.fix(Safety::Unsafe, "Remove the comment", removal, "") } else { warning })
    }

    fn removal(&self, text: &str) -> Span {
        let line = Line::at(text, self.comment.start as usize);
        let before = text[line.start..self.comment.start as usize].trim_end();
        let end = if before.is_empty() { line.end_with_break() } else { line.end() };
        Span::new(self.comment.file, line.start + before.len()..end)
    }
}
