//! Everything that the screen waits for: keys, signals, edits to the pack and the next step of a walk.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, never, select};
use ratatui::crossterm::event::{self, Event, MouseEventKind};

/// How often to look whether the terminal is still there, in case it went without a signal.
const PULSE: Duration = Duration::from_secs(1);

pub enum Input {
    Terminal(Event),
    Edit,
    Tick,
    /// A signal asked the program to end, or the terminal has gone.
    Stop,
}

pub struct Inputs {
    sender: Sender<io::Result<Input>>,
    queue: Receiver<io::Result<Input>>,
    edits: Receiver<()>,
}

impl Inputs {
    /// From now on, a signal to end the program is an [`Input::Stop`].
    pub fn new(edits: Option<Receiver<()>>) -> io::Result<Self> {
        let (sender, queue) = crossbeam_channel::unbounded();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
            let sender = sender.clone();
            std::thread::spawn(move || signals.forever().for_each(|_| drop(sender.send(Ok(Input::Stop)))));
        }
        Ok(Self { sender, queue, edits: edits.unwrap_or_else(never) })
    }

    /// Reads on a thread of its own, because a read of a terminal that has hung up never returns.
    pub fn read_keys(&self) {
        let sender = self.sender.clone();
        std::thread::spawn(move || {
            let is_wheel = |kind| matches!(kind, MouseEventKind::ScrollUp | MouseEventKind::ScrollDown);
            loop {
                let event = event::read();
                let has_failed = event.is_err();
                let is_noise = matches!(&event, Ok(Event::Mouse(mouse)) if !is_wheel(mouse.kind));
                if (!is_noise && sender.send(event.map(Input::Terminal)).is_err()) || has_failed {
                    return;
                }
            }
        });
    }

    pub fn are_waiting(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Waits for the next input, or until `deadline`.
    pub fn next(&self, deadline: Option<Instant>) -> io::Result<Input> {
        let mut edits = self.edits.clone();
        loop {
            let wait = deadline.map_or(PULSE, |deadline| deadline.saturating_duration_since(Instant::now()).min(PULSE));
            select! {
                recv(self.queue) -> input => return input.unwrap_or(Ok(Input::Stop)),
                recv(edits) -> edit => match edit {
                    Ok(()) => return Ok(Input::Edit),
                    Err(_) => edits = never(),
                },
                default(wait) => match deadline {
                    _ if !io::stdout().is_terminal() => return Ok(Input::Stop),
                    Some(_) => return Ok(Input::Tick),
                    None => {}
                },
            }
        }
    }
}
