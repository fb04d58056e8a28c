//! Windows has no job control and no signal but Ctrl-C, and its console always takes Unicode.

use std::io;
use std::sync::Arc;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use signal_hook::consts::SIGINT;

use super::Signal;

pub const SIGNALS_RESIZE: bool = false;

pub(super) const MOUSE_REPORTS_ARE_TEXT: bool = false;

pub struct Caught;

/// Starts to ignore the signal of Ctrl-C. In raw mode that is only a key, but pressed again after
/// quitting it would end the process in the middle of its save.
pub fn catch_signals() -> io::Result<Caught> {
    // Nothing reads the flag, and the game plays without it.
    let _ = signal_hook::flag::register(SIGINT, Arc::default());
    Ok(Caught)
}

pub fn listen(_signals: Caught, _tell: impl Fn(Signal)) -> io::Result<()> {
    Ok(())
}

pub(super) fn stop_job(_first: fn()) -> io::Result<()> {
    Ok(())
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn would_printing_stop_job() -> bool {
    false
}

/// Sets the console's own mouse mode. Without it, a click freezes the picture and the wheel may
/// steer.
pub(super) fn take_mouse() -> io::Result<()> {
    execute!(io::stdout(), EnableMouseCapture)
}

/// Puts back the mode that `take_mouse` found. That was raw, so this comes before leaving raw mode.
pub(super) fn release_mouse() -> io::Result<()> {
    execute!(io::stdout(), DisableMouseCapture)
}

pub(super) fn character_locale() -> String {
    message_locale()
}

pub(super) fn message_locale() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

pub(super) fn speaks_utf8() -> bool {
    true
}
