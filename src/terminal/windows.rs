//! Windows has no job control and few signals, and its console always takes Unicode.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, process};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;

use super::Signal;

pub const SIGNALS_RESIZE: bool = false;

pub(super) const MOUSE_REPORTS_ARE_TEXT: bool = false;

/// The exit code after Ctrl-C or Ctrl-Break, which is the one that SIGINT gives on Unix.
const INTERRUPTED: u8 = 130;

/// Whether `let_ctrl_c_end_process` has been called.
static MAY_END_PROCESS: AtomicBool = AtomicBool::new(false);

pub struct Caught;

pub fn catch_signals() -> io::Result<Caught> {
    Ok(Caught)
}

/// Calls `tell` from another thread at Ctrl-C or Ctrl-Break. In raw mode Ctrl-C is only a key, but
/// pressed again after quitting it would end the process in the middle of its save.
pub fn listen(_signals: Caught, tell: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    // The game plays without the handler.
    let _ = ctrlc::set_handler(move || {
        if MAY_END_PROCESS.load(Ordering::SeqCst) {
            process::exit(INTERRUPTED.into());
        }
        tell(Signal::Terminate(INTERRUPTED));
    });
    Ok(())
}

/// Lets Ctrl-C and Ctrl-Break end the process at once, as they did before `listen`.
pub fn let_ctrl_c_end_process() {
    MAY_END_PROCESS.store(true, Ordering::SeqCst);
}

pub fn can_stop_job() -> bool {
    false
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

/// Whether the console has input that nobody has read.
pub fn is_input_waiting() -> bool {
    event::poll(Duration::ZERO).unwrap_or(false)
}

/// Does nothing, since closing the window ends the process, and with it the thread that reads keys.
pub fn cut_off_input() {}

/// Does nothing, since a console always blocks.
pub(super) fn make_blocking() {}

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
