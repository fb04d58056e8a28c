//! Coming back from a stop, such as Ctrl-Z's.

use std::io;
use std::time::{Duration, Instant};

use super::input::events::{Event, Events};
use crate::terminal::{self, Signal, Terminal};

/// Takes the terminal back after a stop. Gives an exit code if the game was woken only to be ended.
pub fn wake_from_stop(terminal: &Terminal, events: &Events) -> io::Result<Option<u8>> {
    if terminal::is_in_foreground() {
        terminal.take_over()?;
        return Ok(None);
    }
    // Either `kill %1`, whose signal is on its way, or `bg`, which is no place for a game.
    let deadline = Some(Instant::now() + Duration::from_millis(200));
    loop {
        match events.next(deadline) {
            Event::Signal(Signal::Terminate(code)) => return Ok(Some(code)),
            Event::Tick if terminal::is_in_foreground() => return wake_from_stop(terminal, events),
            Event::Tick => return terminal.suspend().map(|()| None),
            _ => {}
        }
    }
}
