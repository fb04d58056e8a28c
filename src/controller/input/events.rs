//! Keys, signals and the tick, as one stream.
//!
//! crossterm is read on a thread of its own, because half an escape sequence
//! blocks it past any timeout. The threads are never joined; they end with the
//! process.

use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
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

/// What the other threads send to the loop.
enum Message {
    Event(Event),
    /// The reader asks whether to read on. It is answered when the loop comes back for more.
    MayIReadOn(Sender<()>),
}

pub struct Events {
    receiver: Receiver<Message>,
    sender: SyncSender<Message>,
}

impl Events {
    /// Starts to read keys and signals. Call it before the first frame, since it takes input that is
    /// already waiting to have come with the command.
    pub fn listen(signals: Caught) -> io::Result<Self> {
        // The shell reads only the CR of a CR LF. The line feed must not set the snake going.
        let escapes = if terminal::is_input_waiting() {
            Escapes::EnterJustCame
        } else {
            Escapes::Idle
        };
        let (sender, receiver) = sync_channel(BACKLOG);
        let for_signals = sender.clone();
        terminal::listen(signals, move |signal| {
            send(&for_signals, Event::Signal(signal));
        })?;
        let for_keys = sender.clone();
        thread::Builder::new().spawn(move || {
            // A game without keys must not go on.
            if forward_input(&for_keys, escapes).is_err() {
                send(&for_keys, Event::Signal(Signal::Terminate(HUNG_UP)));
            }
        })?;
        Ok(Self { receiver, sender })
    }

    /// A function with which the writer wakes the loop.
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let sender = self.sender.clone();
        move || {
            let _ = sender.try_send(Message::Event(Event::FilesWritten));
        }
    }

    /// Sleeps until there is an event or `deadline` comes. A tick that is due
    /// goes first, so that no flood of keys can hold it up.
    pub fn next(&self, deadline: Option<Instant>) -> Event {
        loop {
            match self.receive(deadline) {
                Some(Message::Event(event)) => return event,
                Some(Message::MayIReadOn(answer)) => {
                    let _ = answer.send(());
                }
                None => return Event::Tick,
            }
        }
    }

    /// The next message, or `None` once `deadline` has come.
    fn receive(&self, deadline: Option<Instant>) -> Option<Message> {
        match deadline {
            None => self.receiver.recv().ok(),
            Some(deadline) => {
                let wait = deadline.checked_duration_since(Instant::now())?;
                self.receiver.recv_timeout(wait).ok()
            }
        }
    }
}

/// Sends `event` to the loop, unless that has ended.
fn send(sender: &SyncSender<Message>, event: Event) {
    let _ = sender.send(Message::Event(event));
}

/// Sends keys to the loop, until that ends or input fails.
///
/// Any key may be the last, and what is typed after that belongs to the shell. So after each, the
/// reader waits until the loop wants more. It does not while the mouse is in use, since the reports
/// that are still on their way must not reach the shell.
fn forward_input(sender: &SyncSender<Message>, mut escapes: Escapes) -> io::Result<()> {
    loop {
        wait_for_foreground();
        let key = next_key(escapes.timeout(), sender)?;
        let pressed = escapes.take(key);
        if pressed.is_empty() {
            continue;
        }
        for key in pressed {
            send(sender, Event::Key(key));
        }
        if !terminal::is_mouse_in_use() && !does_loop_want_more(sender) {
            return Ok(());
        }
    }
}

/// Waits while the game is in the background, where what is typed is the shell's. The loop stops
/// the process again as soon as the writer allows.
fn wait_for_foreground() {
    while !terminal::is_in_foreground() {
        thread::sleep(Duration::from_millis(10));
    }
}

/// Waits until the loop has dealt with all that was sent, and gives whether it is still running.
fn does_loop_want_more(sender: &SyncSender<Message>) -> bool {
    let (question, answer) = channel();
    sender.send(Message::MayIReadOn(question)).is_ok() && answer.recv().is_ok()
}

/// Waits for a key, and forwards other input meanwhile. That does not lengthen the wait, or on
/// Windows a moving mouse would hold Esc back.
fn next_key(
    timeout: Option<Duration>,
    sender: &SyncSender<Message>,
) -> io::Result<Option<KeyEvent>> {
    let start = Instant::now();
    let mut time_left = timeout;
    loop {
        if let Some(time_left) = time_left
            && !event::poll(time_left)?
        {
            return Ok(None);
        }
        match event::read()? {
            // Windows reports each release too.
            Input::Key(key) if !key.is_release() => return Ok(Some(key)),
            Input::FocusLost => send(sender, Event::FocusLost),
            Input::Resize(..) if !terminal::SIGNALS_RESIZE => {
                send(sender, Event::Signal(Signal::Resize))
            }
            Input::Mouse(_) => terminal::note_mouse_report(),
            // Pasted text is among these: it must not play.
            _ => {}
        }
        time_left = timeout.map(|timeout| timeout.saturating_sub(start.elapsed()));
    }
}
