//! The puzzle chart in each format.

use super::chart::{Chart, Kind, Node};
use super::layers::Layers;
use super::order::leaving;
use crate::map::label::{clip, wrap};
use crate::map::svg::{Frame, MARGIN, Point, Sample, Svg, TOP, lines_height};
use crate::map::{Drawing, syntax};

pub const NOTHING: &str = "Nothing is locked, made or needed yet.";

/// How a kind of node is drawn.
struct Looks {
    class: &'static str,
    meaning: &'static str,
    fill: &'static str,
    stroke: &'static str,
}

const KINDS: [Kind; 6] = [Kind::Item, Kind::Step, Kind::Lock, Kind::State, Kind::Area, Kind::Goal];

impl Kind {
    fn looks(self) -> Looks {
        let (class, meaning, fill, stroke) = match self {
            Self::Item => ("item", "item", "#fff3c2", "#a88a10"),
            Self::Step => ("step", "move or event", "#ffffff", "#57534a"),
            Self::Lock => ("locked", "lock", "#fbdcd7", "#c0392b"),
            Self::State => ("state", "flag or other state", "#ebe0fa", "#8146c2"),
            Self::Area => ("area", "rooms that open up", "#dbeafb", "#2f6db5"),
            Self::Goal => ("goal", "quest or win", "#d5f2dd", "#1d8a4a"),
        };
        Looks { class, meaning, fill, stroke }
    }
}

impl Node {
    fn caption_lines(&self) -> Vec<String> {
        if self.caption.is_empty() { Vec::new() } else { wrap(&self.caption, 22, 3) }
    }

    fn lines(&self) -> Vec<String> {
        [wrap(&self.label, 17, 4), self.caption_lines()].concat()
    }

    fn in_words(&self) -> String {
        if self.kind == Kind::Step { format!("\"{}\"", self.label) } else { self.label.clone() }
    }
}

impl Drawing for Chart {
    fn text(&self, width: usize) -> String {
        let mut earlier = vec![Vec::new(); self.nodes.len()];
        self.edges.iter().for_each(|edge| earlier[edge.to].push(edge));
        let mut text = format!("{}\n\n", self.title);
        if self.nodes.is_empty() {
            return format!("{text}{NOTHING}\n");
        }
        let name = |node: usize| format!("{}\u{a0}{}", node + 1, self.nodes[node].in_words());
        for (index, node) in self.nodes.iter().enumerate() {
            let caption = if node.caption.is_empty() { String::new() } else { format!(" ({})", node.caption) };
            let reach = if node.kind == Kind::Area { "reach " } else { "" };
            text += &format!("{:>3} {reach}{}{caption}\n", index + 1, node.in_words());
            let after = |optional| earlier[index].iter().filter(move |edge| edge.optional == optional);
            let lists: [(_, Vec<_>); 3] = [
                ("after", after(false).map(|edge| name(edge.from)).collect()),
                ("after one of", after(true).map(|edge| name(edge.from)).collect()),
                ("opens", leaving(&self.edges, index).iter().map(|edge| name(edge.to)).collect()),
            ];
            for (heading, names) in lists.into_iter().filter(|(_, names)| !names.is_empty()) {
                let options = textwrap::Options::new(width).initial_indent("      ").subsequent_indent("            ");
                text += &textwrap::fill(&format!("{heading} {}", names.join(", ")), options).replace('\u{a0}', " ");
                text.push('\n');
            }
        }
        text
    }

    fn dot(&self) -> String {
        let mut dot = format!(
            "digraph puzzles {{\n  graph [labelloc=t, fontname=Helvetica, fontsize=24, pad=0.3, label={}]\n  \
             node [shape=box, style=\"rounded,filled\", fontname=Helvetica, fontsize=12]\n  edge [color=\"#57534a\"]\n",
            syntax::dot(&[clip(&self.title, 80)])
        );
        if self.nodes.is_empty() {
            dot += &format!("  nothing [shape=plain, style=\"\", label=\"{NOTHING}\"]\n");
        }
        for (node, number) in self.nodes.iter().zip(1..) {
            let (label, Looks { fill, stroke, .. }) = (syntax::dot(&node.lines()), node.kind.looks());
            dot += &format!("  n{number} [label={label}, fillcolor=\"{fill}\", color=\"{stroke}\"]\n");
        }
        for edge in &self.edges {
            let style = if edge.optional { " [style=dashed]" } else { "" };
            dot += &format!("  n{} -> n{}{style}\n", edge.from + 1, edge.to + 1);
        }
        dot + "}\n"
    }

    fn mermaid(&self) -> String {
        let mut chart = String::from("flowchart TB\n");
        if self.nodes.is_empty() {
            return format!("{chart}  nothing[\"{NOTHING}\"]\n");
        }
        for (node, number) in self.nodes.iter().zip(1..) {
            chart += &format!("  n{number}({})\n", syntax::mermaid(&node.lines()));
        }
        for edge in &self.edges {
            chart += &format!("  n{} {} n{}\n", edge.from + 1, if edge.optional { "-.->" } else { "-->" }, edge.to + 1);
        }
        for kind in KINDS {
            let ours = self.nodes.iter().zip(1..).filter(|(node, _)| node.kind == kind);
            let ids = ours.map(|(_, number)| format!("n{number}")).collect::<Vec<_>>().join(",");
            let Looks { class, fill, stroke, .. } = kind.looks();
            if !ids.is_empty() {
                chart += &format!("  classDef {class} fill:{fill},stroke:{stroke},color:#000\n  class {ids} {class}\n");
            }
        }
        chart
    }

    fn svg(&self) -> String {
        let mut svg = Svg::default();
        if self.nodes.is_empty() {
            svg.text("legend", (MARGIN, TOP), NOTHING);
            return svg.finish(&self.title, (0, TOP), &[]);
        }
        let texts: Vec<Vec<_>> = self.nodes.iter().map(classed_lines).collect();
        let layers = Layers::new(self.nodes.len(), NODE_WIDTH, &self.edges);
        let frames = frames(&layers, &texts);
        for ((edge, route), ends) in self.edges.iter().zip(&layers.routes).zip(ends(&layers, self.nodes.len())) {
            let class = if edge.optional { "faint gated" } else { "faint" };
            let points = curve(route, &frames, ends);
            svg.path(class, &points);
            let (tip, above) = if edge.from < edge.to { (points[points.len() - 1], -9) } else { (points[0], 9) };
            svg.arrowhead(class, (tip.0, tip.1 + above), tip);
        }
        for ((node, lines), &frame) in self.nodes.iter().zip(&texts).zip(&frames) {
            svg.with_tooltip(format!("{}\n{}", node.label, node.caption).trim(), |svg| {
                svg.rect(node.kind.looks().class, frame, if node.kind == Kind::Step { 16 } else { 6 });
                svg.lines(frame, lines);
            });
        }
        let drawn = KINDS.into_iter().filter(|&kind| self.nodes.iter().any(|node| node.kind == kind)).map(Kind::looks);
        let mut legend: Vec<_> = drawn.map(|looks| (Sample::Box(looks.class), looks.meaning)).collect();
        legend.push((Sample::Arrow("faint"), "leads to"));
        if self.edges.iter().any(|edge| edge.optional) {
            legend.push((Sample::Arrow("faint gated"), "one of these will do"));
        }
        let corners = frames.iter().map(|frame| frame.port((1, 1)));
        svg.finish(&self.title, corners.fold((0, 0), |far, (x, y)| (far.0.max(x), far.1.max(y))), &legend)
    }
}

const NODE_WIDTH: i32 = 134;
const BETWEEN_ROWS: i32 = 46;

fn classed_lines(node: &Node) -> Vec<(String, String)> {
    let (columns, class) = if node.kind == Kind::Step { (22, "") } else { (17, "name") };
    let label = wrap(&node.label, columns, 4).into_iter().map(|line| (class.to_owned(), line));
    label.chain(node.caption_lines().into_iter().map(|line| ("note".to_owned(), line))).collect()
}

/// A frame for each slot, as high as the highest of its row.
fn frames(layers: &Layers, texts: &[Vec<(String, String)>]) -> Vec<Frame> {
    let mut heights = vec![0; layers.row_of.iter().max().map_or(0, |last| last + 1)];
    for (lines, &row) in texts.iter().zip(&layers.row_of) {
        heights[row] = heights[row].max(lines_height(lines) + 14);
    }
    let tops: Vec<_> =
        heights.iter().scan(TOP, |next, height| Some(std::mem::replace(next, *next + height + BETWEEN_ROWS))).collect();
    let frame = |(slot, (&row, &x)): (usize, (&usize, &i32))| {
        let width = if slot < texts.len() { NODE_WIDTH } else { 0 };
        Frame { x: MARGIN + x - width / 2, y: tops[row], width, height: heights[row] }
    };
    layers.row_of.iter().zip(&layers.x).enumerate().map(frame).collect()
}

/// Where along a node's edge each arrow leaves and arrives, so that they fan out and do not cross.
fn ends(layers: &Layers, nodes: usize) -> Vec<[i32; 2]> {
    let mut shifts = vec![[0; 2]; layers.routes.len()];
    for (end, is_top) in [(0, true), (1, false)] {
        let mut by_node = vec![Vec::new(); nodes];
        for (index, route) in layers.routes.iter().enumerate() {
            let (node, next) = if is_top { (0, 1) } else { (route.len() - 1, route.len() - 2) };
            by_node[route[node]].push((layers.x[route[next]], index));
        }
        for arrows in &mut by_node {
            arrows.sort_unstable();
            let count = arrows.len() as i32;
            let spacing = ((NODE_WIDTH - 30) / count.max(1)).min(22);
            for (&(_, index), nth) in arrows.iter().zip(0..) {
                shifts[index][end] = (2 * nth + 1 - count) * spacing / 2;
            }
        }
    }
    shifts
}

/// Cubic curves that bend only between rows, and so never cross a box.
fn curve(route: &[usize], frames: &[Frame], [leaves, arrives]: [i32; 2]) -> Vec<Point> {
    let (x, y) = frames[route[0]].port((0, 1));
    let mut points = vec![(x + leaves, y)];
    for (step, &slot) in route.iter().enumerate().skip(1) {
        let is_last = step + 1 == route.len();
        let (from, (x, y)) = (points[points.len() - 1], frames[slot].port((0, -1)));
        let x = if is_last { x + arrives } else { x };
        let (end, middle) = if is_last { (y - 8, (from.1 + y - 8) / 2) } else { (y, (from.1 + y) / 2) };
        let bottom = (x, if is_last { y } else { y + frames[slot].height });
        points.extend([(from.0, middle), (x, middle), (x, end), (x, end), bottom, bottom]);
    }
    points
}
