//! Windows has no signals or job control, and its console always takes Unicode.

use std::io;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;

use super::Signal;

pub const SIGNALS_RESIZE: bool = false;

pub(super) const MOUSE_REPORTS_ARE_TEXT: bool = false;

pub struct Caught;

pub fn catch_signals() -> io::Result<Caught> {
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
