//! Keys, signals and the tick, as one stream.
//!
//! crossterm is polled on a thread of its own, because half an escape sequence
//! blocks it past any timeout. The threads are never joined; they end with the
//! process.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};
use std::{io, panic, thread};

use crossterm::event::{self, Event as Input, KeyCode, KeyEvent};

use crate::terminal::{self, Caught, HUNG_UP, Signal};

/// Bounded, so that a flood of input waits in the terminal and not in memory.
const BACKLOG: usize = 64;
/// How long a slow link may take between the bytes of one arrow key.
const ESCAPE_GAP: Duration = Duration::from_millis(50);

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
            // However the reader ends, a game without keys must not go on.
            let _ = panic::catch_unwind(|| forward_input(&sender));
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

fn forward_input(sender: &SyncSender<Event>) -> io::Result<()> {
    loop {
        let mut inputs = vec![event::read()?];
        rejoin_arrow(&mut inputs)?;
        for event in inputs.into_iter().filter_map(translate) {
            sender.send(event).map_err(io::Error::other)?;
        }
    }
}

/// An arrow that a slow link has split arrives as Esc, `[` and a letter. Taken
/// one by one, they would pause the game, and Up would steer left.
fn rejoin_arrow(inputs: &mut Vec<Input>) -> io::Result<()> {
    use KeyCode::{Char, Down, Esc, Left, Right, Up};
    loop {
        let code = |input: &Input| input.as_key_press_event().map(|key| key.code);
        let codes: Vec<_> = inputs.iter().rev().take(3).map(code).collect();
        // Newest first.
        match codes[..] {
            [
                Some(Char(letter @ 'A'..='D')),
                Some(Char('[' | 'O')),
                Some(Esc),
            ] => {
                let arrow = [Up, Down, Right, Left][letter as usize - 'A' as usize];
                inputs.truncate(inputs.len() - 3);
                inputs.push(Input::Key(arrow.into()));
                return Ok(());
            }
            [Some(Esc), ..] | [Some(Char('[' | 'O')), Some(Esc), ..]
                if inputs.len() < BACKLOG && event::poll(ESCAPE_GAP)? =>
            {
                inputs.push(event::read()?);
            }
            _ => return Ok(()),
        }
    }
}

fn translate(input: Input) -> Option<Event> {
    match input {
        // Windows reports each release too.
        Input::Key(key) if !key.is_release() => Some(Event::Key(key)),
        Input::FocusLost => Some(Event::FocusLost),
        Input::Resize(..) if !terminal::SIGNALS_RESIZE => Some(Event::Signal(Signal::Resize)),
        // Pasted text is among these: it must not play.
        _ => None,
    }
}
