//! How each kind of text looks. Only the terminal's own palette is used, and nothing is told by colour alone.

use ratatui::style::{Color, Style};

use crate::console;
use crate::map::Ink;

#[derive(Clone, Copy)]
pub struct Theme {
    pub colour: bool,
}

impl Theme {
    pub fn quiet(self) -> Style {
        Style::new().dim()
    }

    pub fn accent(self) -> Style {
        self.tint(Color::Cyan).bold()
    }

    pub fn selected(self) -> Style {
        self.accent().reversed()
    }

    pub fn good(self) -> Style {
        self.tint(Color::Green)
    }

    pub fn bad(self) -> Style {
        self.tint(Color::Red)
    }

    pub fn notable(self) -> Style {
        self.tint(Color::Yellow)
    }

    pub fn story(self, style: console::Style) -> Style {
        use console::Style::*;
        match style {
            Title | Ending => self.notable().bold(),
            Heading => Style::new().bold(),
            Aside => self.quiet(),
            Question => self.notable(),
            Quest => self.good(),
            Notice => self.tint(Color::Magenta),
            Error => self.bad(),
            _ => Style::new(),
        }
    }

    pub fn map(self, ink: Ink) -> Style {
        match ink {
            Ink::Room => Style::new(),
            Ink::Here => self.selected(),
            Ink::Line => self.quiet(),
            Ink::Unexplored => self.good(),
            Ink::Door => self.notable(),
            Ink::Lock => self.bad().bold(),
        }
    }

    fn tint(self, colour: Color) -> Style {
        if self.colour { Style::new().fg(colour) } else { Style::new() }
    }
}
