//! Takes over the terminal, and gives it back as it was.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

mod late_input;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::tty::IsTty;
use crossterm::{execute, queue};

use crate::model::Size;
use crate::view::{ERASE_SCREEN, Window};
use crate::words::Language;

pub use late_input::{is_mouse_in_use, note_mouse_report};
pub use system::{
    Caught, SIGNALS_RESIZE, can_stop_job, catch_signals, cut_off_input, is_in_foreground,
    is_input_waiting, let_ctrl_c_end_process, listen, would_printing_stop_job,
};

/// What the system, rather than the keyboard, tells the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// The game must end, with the exit code that shells expect after this signal.
    Terminate(u8),
    Suspend,
    /// The game is running again after a stop, in the foreground or the background.
    Continue,
    Resize,
}

/// The exit code for a closed terminal. It is SIGHUP's, though that is not always sent.
pub const HUNG_UP: u8 = 129;

/// The exit code that Rust gives a panic.
const PANICKED: i32 = 101;

/// Whether the terminal is in the game's hands. It is a static for the panic hook's sake.
static IS_ENTERED: AtomicBool = AtomicBool::new(false);

/// Why the game cannot be played here, if it cannot.
pub fn check() -> Result<(), &'static str> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        Err("the game needs a terminal, but its input or output is not one")
    } else if !io::stdin().is_tty() || !io::stdout().is_tty() {
        // Git Bash without ConPTY passes for a terminal, but no key would ever arrive.
        Err(
            "the game cannot read keys in this terminal; in Git Bash, put `winpty` before the command",
        )
    } else if env::var_os("TERM").is_some_and(|term| term == "dumb") {
        Err("the game needs a terminal that can move its cursor, but TERM is 'dumb'")
    } else {
        Ok(())
    }
}

pub fn window() -> Window {
    // A serial line does not know its size, and says 0x0.
    let (columns, rows) = match terminal::size() {
        Ok((0, 0)) | Err(_) => (80, 24),
        Ok(size) => size,
    };
    let messages = system::message_locale();
    let characters = system::character_locale();
    Window {
        size: Size::new(columns, rows),
        colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        unicode: system::speaks_utf8(),
        may_draw_wide: ["zh", "ja", "ko"].contains(&language_of(&characters)),
        language: if language_of(&messages) == "zh" {
            Language::Zh
        } else {
            Language::En
        },
        is_console: env::var("TERM").is_ok_and(|term| term.starts_with("linux")),
    }
}

fn language_of(locale: &str) -> &str {
    locale
        .split(['-', '_', '.', '@', ':'])
        .next()
        .unwrap_or_default()
}

/// Raw mode and the alternate screen, for as long as it lives.
#[derive(Debug)]
pub struct Terminal(());

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // First, or the message would vanish with the alternate screen.
            leave();
            report(panic);
            // Whichever thread it was, the game cannot go on without its terminal.
            std::process::exit(PANICKED);
        }));
        let terminal = Self(());
        terminal.take_over()?;
        Ok(terminal)
    }

    /// Switches to raw mode and the alternate screen, at the start or after a suspend.
    pub fn take_over(&self) -> io::Result<()> {
        system::make_blocking();
        // A stop from outside gave no chance to leave. Entering twice would hand
        // our colours to the shell, and crossterm believes that raw mode is still on.
        leave();
        terminal::disable_raw_mode()?;
        IS_ENTERED.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        let mut out = io::stdout();
        // The game plays without any of these, and old Windows consoles lack some.
        let _ = system::take_mouse();
        let _ = queue!(out, EnableBracketedPaste, EnableFocusChange);
        execute!(out, EnterAlternateScreen, Hide)
    }

    pub fn is_suspended(&self) -> bool {
        !IS_ENTERED.load(Ordering::SeqCst)
    }

    /// Writes a frame in one piece. It does nothing while suspended, when the screen is the
    /// shell's.
    pub fn show(&self, frame: &str) -> io::Result<()> {
        if self.is_suspended() {
            return Ok(());
        }
        let mut out = io::stdout().lock();
        out.write_all(frame.as_bytes())?;
        out.flush()
    }

    /// Hands the terminal to the shell, and stops the game until `Signal::Continue`. If
    /// `can_stop_job` says no, the terminal is still handed over, but the game runs on.
    pub fn suspend(&self) -> io::Result<()> {
        system::stop_job(leave)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

/// Gives the terminal back. Errors are ignored: they mean that there is none left to restore.
fn leave() {
    if !IS_ENTERED.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout();
    let _ = system::release_mouse();
    let _ = queue!(out, DisableFocusChange, DisableBracketedPaste);
    // GNU screen and the Linux console have no alternate screen to take the board away.
    let _ = queue!(out, SetAttribute(Attribute::Reset), Print(ERASE_SCREEN));
    let _ = execute!(out, LeaveAlternateScreen, Show);
    // From the background this would stop the process, and the shell has set its own modes.
    if is_in_foreground() {
        if system::MOUSE_REPORTS_ARE_TEXT {
            late_input::wait_out();
        }
        let _ = terminal::disable_raw_mode();
    }
}
