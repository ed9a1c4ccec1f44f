//! Which page is up, and what each key does there.

use std::time::Duration;

use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};

use super::editor::Editor;
use super::game::Game;
use super::menu::{Choice, Menu};
use crate::console::{Console, Edit, Reply, Style};

pub struct App<'a> {
    pub game: Game<'a>,
    pub editor: Editor,
    pub page: Page,
    /// Why the last choice in a menu failed.
    pub complaint: Option<String>,
}

pub enum Page {
    MainMenu(Menu),
    Saves {
        menu: Menu,
        from_ending: bool,
    },
    Story,
    /// The map in the whole window, moved by some columns and rows.
    Map {
        floor: i32,
        pan: (i32, i32),
    },
}

impl<'a> App<'a> {
    pub fn new(console: &'a mut Console, step: Duration, opening: Option<Reply>) -> Self {
        let mut app =
            Self { game: Game::new(console, step), editor: Editor::default(), page: Page::Story, complaint: None };
        match opening {
            Some(reply) => app.game.begin(reply),
            None => app.open_main_menu(),
        }
        app
    }

    pub fn has_quit(&self) -> bool {
        self.game.has_quit
    }

    pub fn handle(&mut self, event: Event) {
        const WHEEL_ROWS: isize = 3;
        match (event, &self.page) {
            (Event::Key(key), _) if key.kind != KeyEventKind::Release => self.press(key),
            (Event::Paste(text), Page::Story) => self.paste(&text),
            (Event::Mouse(mouse), Page::Story) => {
                self.game.story.scroll(if mouse.kind == MouseEventKind::ScrollUp { -WHEEL_ROWS } else { WHEEL_ROWS });
            }
            _ => {}
        }
        if std::mem::take(&mut self.game.wants_map) {
            self.open_map();
        }
    }

    pub fn reload(&mut self, edit: Edit) {
        self.game.reload(edit);
        if matches!(self.page, Page::Map { .. }) {
            self.open_map();
        }
    }

    fn press(&mut self, key: KeyEvent) {
        self.complaint = None;
        let control = |letter| key.code == KeyCode::Char(letter) && key.modifiers == KeyModifiers::CONTROL;
        if control('d') && self.editor.is_empty() {
            self.game.has_quit = true;
            return;
        }
        // A terminal that was not yet raw turned Enter into a line feed.
        let key = if control('j') { KeyCode::Enter.into() } else { key };
        match self.page {
            Page::MainMenu(_) | Page::Saves { .. } => self.press_in_menu(key.code),
            Page::Story => self.press_in_story(key),
            Page::Map { .. } => self.press_in_map(key),
        }
    }

    fn press_in_menu(&mut self, key: KeyCode) {
        let (Page::MainMenu(menu) | Page::Saves { menu, .. }) = &mut self.page else { return };
        match key {
            KeyCode::Up | KeyCode::BackTab => menu.step(false),
            KeyCode::Down | KeyCode::Tab => menu.step(true),
            KeyCode::Char(letter) => menu.seek(letter),
            KeyCode::Enter => menu.choice().into_iter().for_each(|choice| self.choose(choice)),
            KeyCode::Esc => match self.page {
                Page::Saves { from_ending: false, .. } => self.open_main_menu(),
                _ if self.game.panes.is_some() => self.page = Page::Story,
                _ => {}
            },
            _ => {}
        }
    }

    fn press_in_story(&mut self, key: KeyEvent) {
        let is_blank = self.editor.is_empty();
        match key.code {
            KeyCode::PageUp => self.game.story.scroll_pages(-1),
            KeyCode::PageDown => self.game.story.scroll_pages(1),
            KeyCode::F(1) => self.game.command("help"),
            KeyCode::F(2) => self.open_map(),
            KeyCode::Esc if self.game.walking().is_some() => self.game.skip_walk(),
            KeyCode::Esc if is_blank => self.open_main_menu(),
            KeyCode::Esc => self.editor.clear(),
            KeyCode::Enter if is_blank => self.enter_nothing(),
            KeyCode::Enter => self.game.submit(self.editor.take()),
            KeyCode::Left | KeyCode::Right | KeyCode::Tab | KeyCode::BackTab
                if is_blank && let Some(menu) = self.game.ending_menu() =>
            {
                menu.step(matches!(key.code, KeyCode::Right | KeyCode::Tab));
                // So that Enter now chooses, and does not show more.
                self.game.story.turn_page();
            }
            KeyCode::Tab | KeyCode::BackTab => {
                self.editor.complete(key.code == KeyCode::Tab, |line| self.game.console.complete(line));
            }
            _ => self.editor.press(key),
        }
    }

    fn enter_nothing(&mut self) {
        if self.game.walking().is_some() {
            self.game.skip_walk();
        } else if self.game.story.rows_below() > 0 {
            self.game.story.scroll_pages(1);
        } else if let Some(choice) = self.game.ending_menu().and_then(|menu| menu.choice()) {
            self.choose(choice);
        } else if self.game.console.is_asking() {
            self.game.submit(String::new());
        }
    }

    fn press_in_map(&mut self, key: KeyEvent) {
        const PAN: (i32, i32) = (12, 4);
        let Page::Map { floor, pan } = &mut self.page else { return };
        let floors = self.game.minimap().floors().into_iter();
        match key.code {
            KeyCode::Left => pan.0 -= PAN.0,
            KeyCode::Right => pan.0 += PAN.0,
            KeyCode::Up => pan.1 -= PAN.1,
            KeyCode::Down => pan.1 += PAN.1,
            KeyCode::PageUp => (*floor, *pan) = (floors.filter(|other| other > floor).min().unwrap_or(*floor), (0, 0)),
            KeyCode::PageDown => {
                (*floor, *pan) = (floors.filter(|other| other < floor).max().unwrap_or(*floor), (0, 0))
            }
            // Typing goes straight on to the next command.
            KeyCode::Char(_) => {
                self.page = Page::Story;
                self.editor.press(key);
            }
            _ => self.page = Page::Story,
        }
    }

    /// Each whole line is a command, so that a walkthrough can be pasted.
    fn paste(&mut self, text: &str) {
        for piece in text.replace("\r\n", "\n").split_inclusive(['\r', '\n']) {
            self.editor.insert(piece.trim_end_matches(['\r', '\n']));
            if piece.ends_with(['\r', '\n']) && !self.editor.is_empty() && !self.has_quit() {
                self.game.submit(self.editor.take());
            }
        }
    }

    fn choose(&mut self, choice: Choice) {
        let console = &mut *self.game.console;
        match choice {
            Choice::Quit => self.game.has_quit = true,
            Choice::Resume => self.page = Page::Story,
            Choice::Undo => self.game.command("undo"),
            Choice::ListSaves => {
                let from_ending = matches!(self.page, Page::Story);
                self.page = Page::Saves { menu: Menu::saves(console.language(), &console.saves()), from_ending };
            }
            Choice::NewGame => {
                // The game in progress stays a `load autosave` away.
                let saved = console.autosave();
                let mut opening = console.new_game();
                match saved {
                    Ok(notice) => opening.say(Style::Notice, notice.unwrap_or_default()),
                    Err(problem) => opening.say(Style::Error, problem),
                }
                self.begin(opening);
            }
            Choice::Load(name) => match console.load(&name) {
                Ok(opening) => self.begin(opening),
                Err(refusal) => {
                    let reasons: Vec<_> = refusal.paragraphs.into_iter().map(|told| told.text).collect();
                    self.complaint = Some(reasons.join(" "));
                }
            },
        }
    }

    fn begin(&mut self, opening: Reply) {
        self.game.begin(opening);
        self.page = Page::Story;
    }

    fn open_main_menu(&mut self) {
        let in_progress = self.game.panes.as_ref().map(|panes| (panes.status.room.as_str(), panes.status.turn));
        self.page = Page::MainMenu(Menu::main(self.game.console.language(), &self.game.console.saves(), in_progress));
    }

    fn open_map(&mut self) {
        self.game.skip_walk();
        self.page = Page::Map { floor: self.game.minimap().floor(), pan: (0, 0) };
    }
}
