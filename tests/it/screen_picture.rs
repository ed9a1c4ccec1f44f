//! The picture of full-screen play in the README: a real screen, cell for cell, as SVG.

use vt100::{Cell, Color, Screen};

use crate::support::{Folder, assert_generated, repository};
use crate::terminal::{ENTER, Terminal};

const COLUMNS: u16 = 116;
const ROWS: u16 = 32;
const CELL: (u16, u16) = (9, 19);
const MARGIN: u16 = 12;
const PAPER: &str = "#1b1e26";
const INK: &str = "#d9dce3";
const PALETTE: [&str; 8] = ["#1b1e26", "#f07178", "#98c379", "#e5c07b", "#61afef", "#c792ea", "#56c2d0", INK];

const MOVES: [&str; 19] = [
    "north",
    "north",
    "east",
    "west",
    "in",
    "open tin",
    "take matches",
    "out",
    "west",
    "take torch",
    "north",
    "east",
    "pull lever",
    "north",
    "north",
    "south",
    "go to stable",
    "use matches on torch",
    "go to hall",
];

#[test]
fn generated_picture_of_play_is_current() {
    let (folder, showcase) = (Folder::empty(), repository("worlds/showcase"));
    let mut game =
        Terminal::start(&folder.command(&["play", showcase.to_str().unwrap(), "--step-ms", "0"]), COLUMNS, ROWS);
    game.wait_for("New game").send(ENTER);
    for line in MOVES {
        game.enter(line);
    }
    // The prompt is drawn after the panes, and the line of keys below it does not change.
    game.send("open iron door").wait_for("\n > open iron door\n").wait_for("read back");
    assert_generated("docs/images/play.svg", &svg(game.screen()));
}

fn svg(screen: &Screen) -> String {
    let (width, height) = (COLUMNS * CELL.0 + 2 * MARGIN, ROWS * CELL.1 + 2 * MARGIN);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"'DejaVu Sans Mono',Menlo,Consolas,monospace\" font-size=\"15\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{PAPER}\"/>\n"
    );
    for row in 0..ROWS {
        let cells: Vec<_> = (0..COLUMNS).map(|column| (column, screen.cell(row, column).unwrap())).collect();
        let corner = |column: u16| (MARGIN + column * CELL.0, MARGIN + row * CELL.1);
        for run in cells.chunk_by(|a, b| a.1.inverse() == b.1.inverse()).filter(|run| run[0].1.inverse()) {
            let ((x, y), width, fill) = (corner(run[0].0), run.len() as u16 * CELL.0, colour(run[0].1));
            svg += &format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{}\" fill=\"{fill}\"/>\n", CELL.1);
        }
        // Each word is pinned to its cells, whatever font the reader has.
        let is_letter = |cell: &Cell| cell.contents().bytes().any(|byte| byte.is_ascii_graphic());
        let joins = |a: &Cell, b: &Cell| (is_letter(a) && is_letter(b)) || (a.contents() == "─" && b.contents() == "─");
        for run in cells.chunk_by(|a, b| joins(a.1, b.1) && looks(a.1) == looks(b.1)) {
            let text: String = run.iter().map(|(_, cell)| cell.contents()).collect();
            svg += &word(&text, run[0].1, corner(run[0].0), run.len() as u16 * CELL.0);
        }
    }
    svg + "</svg>\n"
}

/// Lines are drawn as paths, since fonts leave gaps between them.
fn word(text: &str, cell: &Cell, (x, y): (u16, u16), width: u16) -> String {
    let (ink, bold, dim) = looks(cell);
    let opacity = if dim { " opacity=\".55\"" } else { "" };
    let (middle, centre, right, bottom) = (f32::from(y) + 9.5, f32::from(x) + 4.5, x + width, y + CELL.1);
    let path = match text.chars().next() {
        None | Some(' ') => return String::new(),
        Some('─') => format!("M{x} {middle}H{right}"),
        Some('│') => format!("M{centre} {y}V{bottom}"),
        Some(turn @ ('╭' | '╮' | '╰' | '╯')) => {
            let (side, end) =
                (if "╭╰".contains(turn) { right } else { x }, if "╭╮".contains(turn) { bottom } else { y });
            format!("M{centre} {end}Q{centre} {middle} {side} {middle}")
        }
        Some(_) => {
            let weight = if bold { " font-weight=\"bold\"" } else { "" };
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            return format!(
                "<text x=\"{x}\" y=\"{}\" textLength=\"{width}\" fill=\"{ink}\"{weight}{opacity}>{text}</text>\n",
                y + 14
            );
        }
    };
    format!("<path d=\"{path}\" fill=\"none\" stroke=\"{ink}\"{opacity}/>\n")
}

fn looks(cell: &Cell) -> (&'static str, bool, bool) {
    (if cell.inverse() { PAPER } else { colour(cell) }, cell.bold(), cell.dim())
}

fn colour(cell: &Cell) -> &'static str {
    match cell.fgcolor() {
        Color::Idx(index) => PALETTE[usize::from(index) % 8],
        _ => INK,
    }
}
