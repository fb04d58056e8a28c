//! Signals, job control, the mouse and the locale: all that is particular to Unix.

use std::io::{IsTerminal, Write};
use std::os::fd::AsFd;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, io, mem, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{ioctl_fionbio, ioctl_fionread, retry_on_intr};
use rustix::process::{self, getpgrp, getsid};
use rustix::stdio::dup2_stdin;
use rustix::termios::{LocalModes, tcdrain, tcgetattr, tcgetpgrp};
use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH, SIGXFSZ,
};
use signal_hook::flag::register_conditional_default;
use signal_hook::iterator::Signals;

use super::{HUNG_UP, Signal};

/// Whether a resize comes as a signal. crossterm reports it too, but not while half a key is
/// pending.
pub const SIGNALS_RESIZE: bool = true;

/// Whether a report of the mouse that nobody reads is typed at the shell.
pub(super) const MOUSE_REPORTS_ARE_TEXT: bool = true;

/// Whether a signal that ends the game has come. The loop may be too busy to have heard of it yet.
static IS_TOLD_TO_END: AtomicBool = AtomicBool::new(false);

/// Signals that are held, instead of acted on, until somebody listens.
pub struct Caught(Signals);

/// Starts to hold signals, once the game is in the foreground. A job that held them while it was
/// stopped in the background could not be ended by `kill`.
pub fn catch_signals() -> io::Result<Caught> {
    if !is_in_foreground() {
        // From the background, this stops the job until `fg`. macOS interrupts it at each waking,
        // even at `bg`. If it fails in another way, the game starts anyway.
        let _ = retry_on_intr(|| tcdrain(io::stdin()));
    }
    Signals::new([
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGTTIN, SIGWINCH, SIGXFSZ,
    ])
    .map(Caught)
}

/// Calls `tell` from other threads, which sleep until there is news.
pub fn listen(
    Caught(mut signals): Caught,
    tell: impl Fn(Signal) + Clone + Send + 'static,
) -> io::Result<()> {
    let tell_of_hang_up = tell.clone();
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            tell(match signal {
                SIGTSTP => Signal::Suspend,
                SIGCONT => Signal::Continue,
                // A read that was under way at a stop has gone on in the background. Uncaught, this
                // would stop the game at every waking, before it could act on a `kill`.
                SIGTTIN => Signal::Continue,
                SIGWINCH => Signal::Resize,
                // Once this is caught, a write past `ulimit -f` fails like any other.
                SIGXFSZ => continue,
                fatal => {
                    IS_TOLD_TO_END.store(true, Ordering::SeqCst);
                    Signal::Terminate(128 + fatal as u8)
                }
            });
        }
    })?;
    // On a closed terminal crossterm spins and reports nothing, and a parent
    // shell may keep SIGHUP to itself.
    thread::Builder::new().spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        let polled = retry_on_intr(|| poll(&mut watched, None));
        if polled.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
            tell_of_hang_up(Signal::Terminate(HUNG_UP));
        }
    })?;
    Ok(())
}

/// Lets Ctrl-C end the process at once, as it did before `catch_signals`. SIGTERM stays caught, since
/// it may not be the player's wish: when bash exits, it sends that to the jobs that it lists as stopped.
pub fn let_ctrl_c_end_process() {
    let always = Arc::new(AtomicBool::new(true));
    let _ = register_conditional_default(SIGINT, always);
}

/// Whether there is a shell that could wake the game from a stop.
pub fn can_stop_job() -> bool {
    // Whoever has told the game to end will not wake it.
    if IS_TOLD_TO_END.load(Ordering::SeqCst) {
        return false;
    }
    // A shell with job control gives each job a group of its own. Under `xterm -e snake`, the game
    // is in the session's group.
    let has_own_group = getsid(None).is_ok_and(|session| session != getpgrp());
    // A terminal that has been closed no longer counts as one. On macOS, that holds only once the
    // session's leader has exited.
    has_own_group && io::stdin().is_terminal()
}

pub(super) fn stop_job(first: fn()) -> io::Result<()> {
    first();
    // The answer may have changed while the stop waited for the disk, or `first` for the mouse.
    if !can_stop_job() {
        return Ok(());
    }
    // The whole group, or a wrapper script would go on waiting in the foreground.
    Ok(process::kill_current_process_group(process::Signal::STOP)?)
}

pub fn is_in_foreground() -> bool {
    !is_in_background_of(io::stdin())
}

fn is_in_background_of(terminal: impl AsFd) -> bool {
    tcgetpgrp(terminal).is_ok_and(|group| group != getpgrp())
}

/// Whether printing would stop the game, as it does in the background after `stty tostop`.
pub fn would_printing_stop_job() -> bool {
    // Standard input is no longer the terminal after `cut_off_input`.
    let terminal = io::stderr();
    is_in_background_of(&terminal)
        && tcgetattr(&terminal).is_ok_and(|modes| modes.local_modes.contains(LocalModes::TOSTOP))
}

/// Whether the terminal has input that nobody has read. Unlike crossterm's `poll`, it never blocks.
pub fn is_input_waiting() -> bool {
    ioctl_fionread(io::stdin()).is_ok_and(|bytes| bytes > 0)
}

/// Puts the thread that reads keys to sleep for good, by giving it a silent pipe for standard input.
/// On a closed terminal it would spin for as long as the last save takes.
pub fn cut_off_input() {
    // A system may hold up the change while a read is under way, so quitting does not wait for it.
    let _ = thread::Builder::new().spawn(|| -> io::Result<()> {
        let (reading_end, writing_end) = io::pipe()?;
        // This end must stay open, or the reader would spin on the end of the pipe instead.
        mem::forget(writing_end);
        Ok(dup2_stdin(reading_end)?)
    });
}

/// Makes reads and writes wait for the terminal. Some programs leave it non-blocking, and then a
/// large frame or a stall fails a write. The flag is not put back, since it harms the next program too.
pub(super) fn make_blocking() {
    // If this fails, the game plays on.
    let _ = ioctl_fionbio(io::stdin(), false);
    let _ = ioctl_fionbio(io::stdout(), false);
}

/// Asks for reports of the mouse's buttons. Without them, many terminals send the wheel as arrow
/// keys. crossterm's own command also asks for motion, which would wake a paused game.
pub(super) fn take_mouse() -> io::Result<()> {
    // With the reports on, a tap in Termux no longer brings the keyboard back.
    if env::var_os("TERMUX_VERSION").is_some() {
        return Ok(());
    }
    io::stdout().write_all(b"\x1b[?1000h\x1b[?1006h")
}

pub(super) fn release_mouse() -> io::Result<()> {
    io::stdout().write_all(b"\x1b[?1006l\x1b[?1000l")
}

/// The locale that decides how characters are encoded, and how wide they are.
pub(super) fn character_locale() -> String {
    first_locale_among(&["LC_ALL", "LC_CTYPE", "LANG"])
}

/// The locale that decides the language. It may be a list, with colons between.
pub(super) fn message_locale() -> String {
    first_locale_among(&["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"])
}

fn first_locale_among(variables: &[&str]) -> String {
    let mut values = variables.iter().flat_map(env::var);
    values.find(|value| !value.is_empty()).unwrap_or("C".into())
}

pub(super) fn speaks_utf8() -> bool {
    match character_locale().to_ascii_lowercase().replace('-', "") {
        name if name.contains("utf8") => true,
        name if name.contains('.') || !name.contains('_') => false,
        // Half of the UTF-8 locales, such as en_IN, do not say so. Only the
        // system knows, and it answers ASCII for one that is not installed.
        _ => Command::new("locale")
            .arg("charmap")
            .output()
            .is_ok_and(|said| {
                said.stdout.starts_with(b"UTF-8") || said.stdout.starts_with(b"ANSI_X3.4")
            }),
    }
}
