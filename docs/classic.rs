//! The whole classic game on one page. `cargo run --example classic` plays it.
//!
//! The model is `Game`, the view is `View`, and the controller is `Play` with
//! the loop below.

use std::error::Error;
use std::time::Instant;

use snake::controller::input::events::{Event, Events};
use snake::controller::input::keys::{self, Action};
use snake::controller::play::{Phase, Play};
use snake::controller::{Effect, schedule::Schedule};
use snake::model::{Game, Setup};
use snake::settings::{SteeringKeys, random_bits};
use snake::terminal::{self, Signal, Terminal};
use snake::view::{Appearance, Picture, Screen, View};

fn main() -> Result<(), Box<dyn Error>> {
    terminal::check()?;
    let game = Game::new(Setup::classic(Setup::DEFAULT_SIZE), random_bits(32))?;
    let mut play = Play::new(game, Vec::new());

    // Signals are caught first, so that none can leave the terminal in raw mode.
    let signals = terminal::catch_signals()?;
    // Dropping this gives the shell its terminal back, however the game ends.
    let terminal = Terminal::enter()?;
    let events = Events::listen(signals)?;
    let mut schedule = Schedule::default();
    let mut view = paint(&play);
    terminal.show(view.frame())?;

    loop {
        // Sleep until a key comes or the tick is due. A paused game has no tick.
        let deadline = schedule.deadline(play.period(), Instant::now());

        // The controller turns the event into a step of the model, or a pause.
        let effect = match events.next(deadline) {
            Event::Tick => {
                schedule.advance(Instant::now());
                play.tick()
            }
            Event::Key(key) => match keys::action(key, SteeringKeys::WASD) {
                Action::Quit | Action::QuitAtOnce => return Ok(()),
                action => play.handle(action),
            },
            Event::Signal(Signal::Terminate(_)) => return Ok(()),
            // The window was resized, or has lost the player's attention.
            _ => {
                play.phase.set_paused(true);
                Effect::Repaint
            }
        };

        // After a step, the view paints only the cells that the model changed.
        match effect {
            Effect::Moved(changes) => view.update(&Picture::of(&play.game, None), &changes),
            Effect::Repaint => view = paint(&play),
            _ => continue,
        }
        terminal.show(view.frame())?;
    }
}

/// Paints the whole screen: the board, and a line that says what to press.
fn paint(play: &Play) -> View {
    let screen = Screen::captioned(match play.phase {
        Phase::Waiting => "Press an arrow to start",
        Phase::Moving => "Arrows steer, Space pauses, q quits",
        Phase::Paused => "Paused",
        Phase::Over => "Game over: q quits",
    });
    let appearance = Appearance::classic(terminal::window());
    View::new(&Picture::of(&play.game, None), &screen, appearance)
}
