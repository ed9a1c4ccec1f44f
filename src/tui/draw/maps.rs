//! The minimap in its pane, and the map in the whole window.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::Pen;
use crate::lang::say;
use crate::map::{Ink, Minimap, Picture};
use crate::model::{Exit, Thing, Var};

impl Pen<'_, '_> {
    pub fn minimap(&mut self, area: Rect, map: Minimap<'_>) {
        let block = self.pane(&title(map, map.floor())).title_bottom(self.exits(map));
        let inner = block.inner(area);
        self.frame.render_widget(block, area);
        // Three rooms across, and more once their names have space enough.
        let label_width =
            (usize::from(inner.width) / 3).saturating_sub(4).min(usize::from(inner.width) / 8 + 5).min(16);
        self.marks(inner, &map.steady(label_width, size(inner)));
    }

    /// Takes back as much of `pan` as would move the map out of the window.
    pub fn whole_map(&mut self, area: Rect, map: Minimap<'_>, floor: i32, pan: &mut (i32, i32)) {
        let rows =
            [Constraint::Fill(1), Constraint::Length(if area.height >= 12 { 2 } else { 0 }), Constraint::Length(1)];
        let [window, legend, keys] = Layout::vertical(rows).areas(area);
        let block = self.pane(&title(map, floor));
        let inner = block.inner(window);
        self.frame.render_widget(block, window);
        let picture = map.fitted(floor, size(inner), *pan);
        *pan = picture.pan;
        self.marks(inner, &picture);
        let lines = Picture::legend(self.language(), &[picture], usize::from(legend.width.saturating_sub(2)));
        self.lines(legend, lines.into_iter().map(|line| Line::raw(format!(" {line}"))).collect());
        self.keys(keys, say!(self, "keys-map"));
    }

    fn marks(&mut self, area: Rect, picture: &Picture) {
        for mark in &picture.marks {
            let (x, y) = (area.x + mark.column as u16, area.y + mark.row as u16);
            self.frame.buffer_mut().set_string(x, y, &mark.text, self.theme.map(mark.ink));
        }
    }

    /// The room's exits as they are typed, marked like the map's.
    fn exits(&self, map: Minimap<'_>) -> Line<'static> {
        let span = |(exit, is_explored): (&Exit, bool)| {
            let (sign, ink) = match exit.door.map(Thing::Door) {
                Some(door) if map.view.state.bit(Var::Locked(door)) => ("#", Ink::Lock),
                _ if is_explored => ("", Ink::Room),
                _ => ("?", Ink::Unexplored),
            };
            let word = say!(self, "direction-short", direction = exit.direction);
            Span::styled(format!(" {word}{sign}"), self.theme.map(ink).not_dim())
        };
        let mut line: Line<'static> = map.exits().map(span).collect();
        if !line.spans.is_empty() {
            line.push_span(" ");
        }
        line.right_aligned()
    }
}

fn title(map: Minimap<'_>, floor: i32) -> String {
    let language = map.view.world.language();
    say!(language, "screen-map", floor = (map.floors().len() > 1).then(|| language.floor_name(floor)))
}

fn size(area: Rect) -> (i32, i32) {
    (area.width.into(), area.height.into())
}
