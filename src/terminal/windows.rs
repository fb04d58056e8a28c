//! Windows has no signals or job control, and its console always takes Unicode.

use std::io;

use super::Signal;

pub const SIGNALS_RESIZE: bool = false;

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

pub(super) fn character_locale() -> String {
    message_locale()
}

pub(super) fn message_locale() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

pub(super) fn speaks_utf8() -> bool {
    true
}
