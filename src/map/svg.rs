//! The few SVG shapes that maps and charts are made of, with one style sheet and nothing to fetch.

use unicode_width::UnicodeWidthStr;

use super::syntax::xml;

pub type Point = (i32, i32);

/// Space around the picture.
pub const MARGIN: i32 = 28;
/// Where the picture starts, below its title.
pub const TOP: i32 = 72;

#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Frame {
    pub fn around((x, y): Point, width: i32, height: i32) -> Self {
        Self { x: x - width / 2, y: y - height / 2, width, height }
    }

    /// The middle, a corner or the middle of a side, by a step of -1, 0 or 1 on each axis.
    pub fn port(self, (x, y): Point) -> Point {
        (self.x + (x + 1) * self.width / 2, self.y + (y + 1) * self.height / 2)
    }

    pub fn comes_within(self, distance: i32, (x, y): Point) -> bool {
        (self.x - distance..=self.x + self.width + distance).contains(&x)
            && (self.y - distance..=self.y + self.height + distance).contains(&y)
    }
}

/// One entry of a legend, with the classes of its sample.
pub enum Sample {
    Box(&'static str),
    Line(&'static str),
    Arrow(&'static str),
    Sign(&'static str),
}

#[derive(Default)]
pub struct Svg {
    body: String,
}

const STYLE: &str = "\
text{font-family:Helvetica,Arial,'Liberation Sans',sans-serif;font-size:11px;fill:#2b2a28;text-anchor:middle}
.paper{fill:#fff}.panel{fill:#f5f3ee}
.title,.heading,.legend,.number{text-anchor:start}
.title{font-size:24px;font-weight:bold}.heading{font-size:15px;font-weight:bold;fill:#6b665c}
.name{font-size:13px;font-weight:bold}.note{fill:#57534a}.number{font-size:10px;fill:#857f72}.legend{font-size:12px}
.room{fill:#fffdf7;stroke:#57534a;stroke-width:1.4}
rect.dim{fill:#c9cedb}rect.dark{fill:#394056}text.dark{fill:#f2f2f7}
rect.start{stroke:#1d8a4a;stroke-width:4}
rect.unreachable{stroke:#d0312d;stroke-width:3;stroke-dasharray:6 4}
.line{fill:none;stroke:#57534a;stroke-width:1.6}.tip{fill:#57534a}
.line.gated{stroke-dasharray:7 4}.line.hidden{stroke-dasharray:1.5 5;stroke-linecap:round;stroke-width:2.4}
.line.travel{stroke:#8146c2;stroke-dasharray:7 4}.tip.travel,text.travel{fill:#8146c2}text.dark.travel{fill:#d9bffa}
.line.faint{stroke:#8c877b;stroke-width:1.3}.tip.faint{fill:#8c877b}
.tag{fill:#fff;stroke:#b5afa1}rect.door{fill:#f7e6c4;stroke:#a8741a}rect.locked{fill:#fbdcd7;stroke:#c0392b}
rect.item{fill:#fff3c2;stroke:#a88a10}rect.step{fill:#fff;stroke:#57534a}rect.state{fill:#ebe0fa;stroke:#8146c2}
rect.area{fill:#dbeafb;stroke:#2f6db5}rect.goal{fill:#d5f2dd;stroke:#1d8a4a;stroke-width:2}";

impl Svg {
    pub fn rect(&mut self, class: &str, Frame { x, y, width, height }: Frame, radius: i32) {
        self.body +=
            &format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>"#);
        self.body.push('\n');
    }

    /// `y` is the baseline.
    pub fn text(&mut self, class: &str, (x, y): Point, text: &str) {
        self.body += &format!("<text class=\"{class}\" x=\"{x}\" y=\"{y}\">{}</text>\n", xml(text));
    }

    /// Lines of text centred in `frame`, each with its classes. Those of class `name` are taller.
    pub fn lines(&mut self, frame: Frame, lines: &[(String, String)]) {
        let (x, middle) = frame.port((0, 0));
        let mut y = middle - lines_height(lines) / 2;
        for (class, text) in lines {
            y += line_height(class);
            self.text(class, (x, y - 3), text);
        }
    }

    /// A small box of text, centred on a point.
    pub fn tag(&mut self, class: &str, at: Point, texts: &[String]) {
        let lines: Vec<_> = texts.iter().map(|text| (class.to_owned(), text.clone())).collect();
        let width = texts.iter().map(|text| small_text_width(text)).max().unwrap_or(0);
        let frame = Frame::around(at, (width + 8).max(18), lines_height(&lines) + 5);
        self.rect(&format!("tag {class}"), frame, if class.is_empty() { 9 } else { 4 });
        self.lines(frame, &lines);
    }

    /// A line between two points, or cubic curves through a point and then three for each curve.
    pub fn path(&mut self, class: &str, points: &[Point]) {
        let places: Vec<_> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
        let Some((first, rest)) = places.split_first() else { return };
        let command = if rest.len() == 1 { 'L' } else { 'C' };
        self.body += &format!("<path class=\"line {class}\" d=\"M{first}{command}{}\"/>\n", rest.join(" "));
    }

    /// An arrowhead at `tip`, pointing away from `tail`.
    pub fn arrowhead(&mut self, class: &str, tail: Point, tip: Point) {
        let (dx, dy) = (f64::from(tip.0 - tail.0), f64::from(tip.1 - tail.1));
        let length = (dx * dx + dy * dy).sqrt().max(1.0);
        let barb = |side: f64| {
            let (x, y) = ((-10.0 * dx + side * dy) / length, (-10.0 * dy - side * dx) / length);
            format!("{} {}", tip.0 + x.round() as i32, tip.1 + y.round() as i32)
        };
        self.body +=
            &format!("<path class=\"tip {class}\" d=\"M{} {}L{} {}Z\"/>\n", tip.0, tip.1, barb(4.5), barb(-4.5));
    }

    /// Whatever `draw` adds, with text to show under the pointer.
    pub fn with_tooltip(&mut self, tooltip: &str, draw: impl FnOnce(&mut Self)) {
        self.body += &format!("<g><title>{}</title>\n", xml(tooltip));
        draw(self);
        self.body += "</g>\n";
    }

    /// The document, for a picture whose far corner is `corner`, with its title above and its legend below.
    pub fn finish(mut self, title: &str, corner: Point, legend: &[(Sample, &str)]) -> String {
        let title = super::label::clip(title, 80);
        let right = corner.0.max(MARGIN + (15 * title.width() as i32).max(420));
        self.text("title", (MARGIN, TOP - 24), &title);
        let (mut x, mut y) = (MARGIN, corner.1 + 30);
        for (sample, meaning) in legend {
            let width = 56 + small_text_width(meaning) * 12 / 11;
            if x + width > right && x > MARGIN {
                (x, y) = (MARGIN, y + 26);
            }
            let ends = [(x, y), (x + 28, y)];
            match sample {
                Sample::Box(class) => self.rect(class, Frame::around((x + 14, y), 28, 16), 4),
                Sample::Line(class) => self.path(class, &ends),
                Sample::Arrow(class) => {
                    self.path(class, &ends);
                    self.arrowhead(class, ends[0], ends[1]);
                }
                Sample::Sign(sign) => self.tag("", (x + 14, y), &[sign.to_string()]),
            }
            self.text("legend", (x + 36, y + 4), meaning);
            x += width;
        }
        let (width, height) = (right + MARGIN, y + MARGIN);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
             <title>{}</title>\n<style>\n{STYLE}\n</style>\n\
             <rect class=\"paper\" width=\"{width}\" height=\"{height}\"/>\n{}</svg>\n",
            xml(&title),
            self.body
        )
    }
}

pub fn lines_height(lines: &[(String, String)]) -> i32 {
    lines.iter().map(|(class, _)| line_height(class)).sum()
}

fn line_height(class: &str) -> i32 {
    if class.starts_with("name") { 16 } else { 13 }
}

/// An estimate, since the viewer chooses the font.
fn small_text_width(text: &str) -> i32 {
    let narrow = text.chars().filter(|letter| " ,.'fijlrt".contains(*letter)).count();
    let wide = text.chars().filter(|letter| letter.is_uppercase() || "mw".contains(*letter)).count();
    ((62 * text.width() + 20 * wide - 28 * narrow) / 10) as i32
}
