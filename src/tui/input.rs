//! Everything that the screen waits for: keys, signals, edits to the pack and the next step of a walk.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, never, select};
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};

use crate::console::Interrupt;
use crate::host::signals;

/// How often to look whether the terminal is still there, in case it went without a signal.
const PULSE: Duration = Duration::from_secs(1);

pub enum Input {
    Terminal(Event),
    /// Ctrl-C. A hint may have taken it since.
    Interrupt,
    Edit,
    Tick,
    /// A signal asked the program to end, or the terminal has gone.
    Stop,
}

pub struct Inputs {
    sender: Sender<io::Result<Input>>,
    queue: Receiver<io::Result<Input>>,
    edits: Receiver<()>,
    interrupt: Interrupt,
}

impl Inputs {
    /// From now on, a signal to end the program is an [`Input::Stop`]. That and Ctrl-C raise `interrupt` at once.
    pub fn new(edits: Option<Receiver<()>>, interrupt: Interrupt) -> io::Result<Self> {
        let (sender, queue) = crossbeam_channel::unbounded();
        let inputs =
            Self { sender: sender.clone(), queue, edits: edits.unwrap_or_else(never), interrupt: interrupt.clone() };
        signals::catch(move |_| {
            interrupt.raise();
            let _ = sender.send(Ok(Input::Stop));
        })?;
        Ok(inputs)
    }

    /// Reads on a thread of its own, because a read of a terminal that has hung up never returns.
    pub fn read_keys(&self) {
        let (sender, interrupt) = (self.sender.clone(), self.interrupt.clone());
        std::thread::spawn(move || {
            let input = |event| match event {
                Event::Key(KeyEvent { code: KeyCode::Char('c'), modifiers: KeyModifiers::CONTROL, kind, .. })
                    if kind != KeyEventKind::Release =>
                {
                    interrupt.raise();
                    Input::Interrupt
                }
                event => Input::Terminal(event),
            };
            let is_wheel = |kind| matches!(kind, MouseEventKind::ScrollUp | MouseEventKind::ScrollDown);
            loop {
                let event = event::read();
                let has_failed = event.is_err();
                let is_noise = matches!(&event, Ok(Event::Mouse(mouse)) if !is_wheel(mouse.kind));
                if (!is_noise && sender.send(event.map(input)).is_err()) || has_failed {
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
