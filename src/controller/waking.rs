//! Coming back from a stop, such as Ctrl-Z's.

use std::io;
use std::time::{Duration, Instant};

use super::input::events::{Event, Events};
use crate::storage::Store;
use crate::terminal::{self, Signal, Terminal};

/// Input that has been silent for this long has no old keys left in it. A lone Esc is held for 50 ms.
const SILENCE: Duration = Duration::from_millis(80);
/// The longest that old keys are dropped for. A key that is held down is never silent.
const LONGEST_DROP: Duration = Duration::from_millis(500);
/// How long a game that wakes in the background waits for a `kill` or an `fg` before it stops again.
const TIME_IN_BACKGROUND: Duration = Duration::from_millis(200);

/// Takes the terminal back after a stop. Gives an exit code if the game was woken only to be ended.
pub fn wake_from_stop(
    terminal: &Terminal,
    events: &Events,
    store: &Store,
) -> io::Result<Option<u8>> {
    if terminal::is_in_foreground() {
        terminal.take_over()?;
        return Ok(drop_old_keys(events));
    }
    // Either `kill %1`, whose signal is on its way, or `bg`, which is no place for a game.
    let mut deadline = Instant::now() + TIME_IN_BACKGROUND;
    loop {
        match events.next(Some(deadline)) {
            Event::Signal(Signal::Terminate(code)) => return Ok(Some(code)),
            Event::Tick if terminal::is_in_foreground() => {
                return wake_from_stop(terminal, events, store);
            }
            // A wait in `without_lock` would miss a `kill` or an `fg` that came meanwhile.
            Event::Tick if store.is_using_lock() => deadline = Instant::now() + TIME_IN_BACKGROUND,
            Event::Tick => {
                store.without_lock(|| terminal.suspend())?;
                return Ok(None);
            }
            _ => {}
        }
    }
}

/// Drops the keys from before the waking, which the player pressed without seeing the game. Gives
/// an exit code if a signal ends the game meanwhile.
fn drop_old_keys(events: &Events) -> Option<u8> {
    let latest = Instant::now() + LONGEST_DROP;
    loop {
        match events.next(Some(latest.min(Instant::now() + SILENCE))) {
            Event::Signal(Signal::Terminate(code)) => return Some(code),
            Event::Tick => return None,
            _ => {}
        }
    }
}
