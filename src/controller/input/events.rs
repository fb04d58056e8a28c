//! Keys, signals and the tick, as one stream.
//!
//! crossterm is polled on a thread of its own, because half an escape sequence
//! blocks it past any timeout. The threads are never joined; they end with the
//! process.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{self, Event as Input, KeyEvent};

use super::escapes::Escapes;
use crate::terminal::{self, Caught, HUNG_UP, Signal};

/// How many events may wait. A flood of input stays in the terminal, and not in memory.
const BACKLOG: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Tick,
    Key(KeyEvent),
    FocusLost,
    Signal(Signal),
    FilesWritten,
}

pub struct Events(Receiver<Event>, SyncSender<Event>);

impl Events {
    pub fn listen(signals: Caught) -> io::Result<Self> {
        let (sender, receiver) = sync_channel(BACKLOG);
        let (for_signals, for_others) = (sender.clone(), sender.clone());
        terminal::listen(signals, move |signal| {
            _ = for_signals.send(Event::Signal(signal))
        })?;
        thread::Builder::new().spawn(move || {
            // It returns only when input has failed, and a game without keys must not go on.
            let _ = forward_input(&sender);
            let _ = sender.send(Event::Signal(Signal::Terminate(HUNG_UP)));
        })?;
        Ok(Self(receiver, for_others))
    }

    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let sender = self.1.clone();
        move || _ = sender.try_send(Event::FilesWritten)
    }

    /// Sleeps until there is an event or `deadline` comes. A tick that is due
    /// goes first, so that no flood of keys can hold it up.
    pub fn next(&self, deadline: Option<Instant>) -> Event {
        let received = match deadline.map(|due| due.checked_duration_since(Instant::now())) {
            None => self.0.recv().map_err(RecvTimeoutError::from),
            Some(None) => return Event::Tick,
            Some(Some(wait)) => self.0.recv_timeout(wait),
        };
        // The reader's last word ends the loop, so the only error is the timeout.
        received.unwrap_or(Event::Tick)
    }
}

/// Reads on when the loop has ended, so that what is still on its way does not reach the shell.
fn forward_input(sender: &SyncSender<Event>) -> io::Result<()> {
    let send = |event| _ = sender.send(event);
    let mut escapes = Escapes::default();
    loop {
        let key = next_key(escapes.timeout(), send)?;
        for key in escapes.take(key) {
            send(Event::Key(key));
        }
    }
}

/// Waits for a key, and forwards other input meanwhile. That does not lengthen the wait, or on
/// Windows a moving mouse would hold Esc back.
fn next_key(timeout: Option<Duration>, send: impl Fn(Event)) -> io::Result<Option<KeyEvent>> {
    let (start, mut time_left) = (Instant::now(), timeout);
    while time_left.map_or(Ok(true), event::poll)? {
        match event::read()? {
            // Windows reports each release too.
            Input::Key(key) if !key.is_release() => return Ok(Some(key)),
            Input::FocusLost => send(Event::FocusLost),
            Input::Resize(..) if !terminal::SIGNALS_RESIZE => send(Event::Signal(Signal::Resize)),
            Input::Mouse(_) => terminal::note_mouse_report(),
            // Pasted text is among these: it must not play.
            _ => {}
        }
        time_left = timeout.map(|timeout| timeout.saturating_sub(start.elapsed()));
    }
    Ok(None)
}
