//! The one loop: wait for an event, let the `App` answer it, draw what changed.

pub mod play;
pub mod schedule;
mod turns;

mod app;
pub mod input;
mod modes;
mod session;
mod waking;

use std::io;
use std::time::Instant;

use crate::model::Changes;
use crate::terminal::{self, Caught, HUNG_UP, Signal, Terminal};
use crate::view::View;
use input::events::{Event, Events};
use schedule::Schedule;
use waking::wake_from_stop;

pub use app::{App, Farewell};
pub use modes::{Achieved, Duelling, Kind, Replay, Screensaver, Solo, Started, Summary};
pub use session::Session;

/// What the loop is to do about an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Moved(Changes),
    Repaint,
    Suspend,
    Quit,
}

/// Plays until the player or a signal ends it, and saves a game in progress. Gives the exit code.
pub fn run(app: &mut App) -> io::Result<u8> {
    // Before raw mode, so that no signal can leave the terminal in it.
    let signals = terminal::catch_signals()?;
    let terminal = Terminal::enter()?;
    let exit = run_loop(app, &terminal, signals);
    // The save comes first: giving the terminal back can take a while, and a kill may not wait.
    app.put_away();
    drop(terminal);
    terminal::cut_off_input();
    exit
}

fn run_loop(app: &mut App, terminal: &Terminal, signals: Caught) -> io::Result<u8> {
    let events = Events::listen(signals)?;
    // A resize until now would have gone unheard.
    app.resize(terminal::window().size);
    let mut view = app.view();
    terminal.show(view.frame())?;

    app.session.store.wake_with(events.waker());
    let mut schedule = Schedule::default();
    loop {
        let event = events.next(schedule.deadline(app.period(), Instant::now()));
        let now = Instant::now();
        let effect = match event {
            Event::Tick if schedule.was_frozen(now) => Effect::None,
            Event::Tick => app.tick(now),
            // These came after Ctrl-Z, when the screen was the shell's.
            Event::Key(_) | Event::Signal(Signal::Suspend) if terminal.is_suspended() => {
                Effect::None
            }
            Event::Key(key) => app.press(key, now),
            Event::FilesWritten => app.catch_up(),
            Event::FocusLost => app.interrupt(),
            Event::Signal(Signal::Resize) => app.resize(terminal::window().size),
            Event::Signal(Signal::Suspend) => app.suspend(),
            Event::Signal(Signal::Continue) => {
                if let Some(code) = wake_from_stop(terminal, &events, &app.session.store)? {
                    return Ok(code);
                }
                // Waking drops old events, and `FilesWritten` may have been among them.
                app.catch_up();
                app.resize(terminal::window().size)
            }
            Event::Signal(Signal::Terminate(code)) => return Ok(code),
        };
        match effect {
            Effect::Quit => return Ok(0),
            Effect::Suspend if terminal::can_stop_job() => {
                app.session.store.without_lock(|| terminal.suspend())?;
            }
            _ => {}
        }
        if terminal.show(draw(app, &mut view, effect)).is_err() {
            return Ok(HUNG_UP);
        }
        if event == Event::Tick {
            schedule.advance(Instant::now());
        }
    }
}

/// The frame that shows `effect`.
pub fn draw<'a>(app: &mut App, view: &'a mut View, effect: Effect) -> &'a str {
    match effect {
        Effect::None | Effect::Quit => return "",
        Effect::Moved(changes) => view.update(&app.mode.picture(&app.session), &changes),
        Effect::Repaint | Effect::Suspend => *view = app.view(),
    }
    if std::mem::take(&mut app.session.is_ringing) {
        view.ring_bell();
    }
    view.frame()
}
