//! Runs `world` in a pseudo-terminal, and reads the screen as a person would see it.
//!
//! Nothing here sleeps. Output is replayed in order until a condition holds, so no screen is missed on a slow machine.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::{Parser, Screen};

pub const ENTER: &str = "\r";
pub const ESCAPE: &str = "\x1b";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const PAGE_UP: &str = "\x1b[5~";
pub const CONTROL_C: &str = "\x03";

/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    parser: Parser,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    unread: VecDeque<Vec<u8>>,
    first_modes: String,
    /// Every byte that has reached the screen.
    pub bytes: Vec<u8>,
}

impl Terminal {
    /// Starts a command, such as one from [`Folder::command`](crate::support::Folder::command).
    pub fn start(command: &Command, columns: u16, rows: u16) -> Self {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env("TERM", "xterm-256color");
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => builder.env(name, value),
                None => builder.env_remove(name),
            }
        }
        let pair = native_pty_system().openpty(size(columns, rows)).unwrap();
        let first_modes = modes(&*pair.master);
        let child = pair.slave.spawn_command(builder).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let parser = Parser::new(NonZeroU16::new(rows).unwrap(), NonZeroU16::new(columns).unwrap(), 0);
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            parser,
            master: pair.master,
            keyboard,
            child,
            output,
            unread: VecDeque::new(),
            first_modes,
            bytes: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Types a line, and presses Enter.
    pub fn enter(&mut self, line: &str) -> &mut Self {
        self.send(line).send(ENTER)
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        text(self.screen())
    }

    #[track_caller]
    pub fn wait_for(&mut self, wanted: &str) -> &mut Self {
        self.wait_until(wanted, |screen| screen.contains(wanted))
    }

    /// Reads on to the first moment at which the text of the screen passes `test`.
    #[track_caller]
    pub fn wait_until(&mut self, description: &str, test: impl Fn(&str) -> bool) -> &mut Self {
        while !test(&self.text()) {
            assert!(self.read(), "the program ended before the screen showed {description:?}:\n{}", self.text());
        }
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.set_size(NonZeroU16::new(rows).unwrap(), NonZeroU16::new(columns).unwrap());
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    /// Sends a signal, such as `TERM`, to the program.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Ends the program with no warning.
    pub fn kill(&mut self) {
        self.signal("KILL").child.wait().unwrap();
    }

    /// Waits for the program to end, checks that it left the terminal as it found it, and returns its exit code.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        while self.read() {}
        let status = self.child.wait().unwrap();
        let screen = self.screen();
        assert_eq!(status.signal(), None, "{}", self.text());
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste(), "{}", self.text());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(modes(&*self.master), self.first_modes);
        status.exit_code()
    }

    /// Shows the output up to the next escape code. Returns false at its end.
    #[track_caller]
    fn read(&mut self) -> bool {
        if self.unread.is_empty() {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.unread.extend(bytes.split_inclusive(|&byte| byte == 0x1b).map(Vec::from)),
                Err(RecvTimeoutError::Disconnected) => return false,
                Err(RecvTimeoutError::Timeout) => panic!("nothing more happens:\n{}", self.text()),
            }
        }
        let piece = self.unread.pop_front().unwrap();
        self.parser.process(&piece);
        self.bytes.extend(piece);
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn text(screen: &Screen) -> String {
    screen.rows(0, screen.size().1.get()).map(|row| format!("{}\n", row.trim_end())).collect()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

/// Echo, line editing and the like.
fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags))
}
