//! Which screen follows which. No terminal or clock: commands and ticks go in,
//! and an `Effect` tells the loop what to draw.
//!
//! This file is the classic game; its submodules hold the rest.

mod overlays;
mod rounds;
mod scenes;
mod watching;

use std::time::Duration;

use super::keeper::Keeper;
use super::keys::Command;
use super::round::{Pilot, Round};
use super::settings::Offers;
use super::turns;
use crate::model::{Changes, Direction, Game, Pace, Size, Speed};
use crate::options::Options;
use crate::view::{Window, Zoom};
use overlays::Overlay;

/// How long the autopilot shows its end screen.
const CURTAIN: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Moved(Changes),
    Repaint,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Screen {
    Waiting,
    Playing,
    Paused,
    Over,
}

#[derive(Debug)]
pub struct App {
    round: Round,
    screen: Screen,
    overlay: Option<Overlay>,
    options: Options,
    window: Window,
    /// Settled when a round begins, so that a board never shrinks under the player.
    zoom: Zoom,
    keeper: Keeper,
    notice: Option<String>,
    /// The record for these rules when the round began.
    best: u32,
    /// The result of the round before, for a player who quits before moving again.
    last_result: Option<String>,
    /// How often a watcher has doubled the pace.
    haste: i32,
    offers: Offers,
}

impl App {
    pub fn new(round: Round, options: Options, window: Window, keeper: Keeper) -> Self {
        let mut app = Self {
            round,
            screen: Screen::Waiting,
            overlay: None,
            options,
            window,
            zoom: Zoom::Normal,
            keeper,
            notice: None,
            best: 0,
            last_result: None,
            haste: 0,
            offers: Offers::default(),
        };
        app.begin();
        app
    }

    pub fn game(&self) -> &Game {
        &self.round.game
    }

    /// The time until the next tick; `None` while nothing moves by itself.
    pub fn period(&self) -> Option<Duration> {
        match (self.screen, &self.round.pilot) {
            _ if self.overlay.is_some() || !self.fits() => None,
            (Screen::Playing, _) => self.move_period(),
            (Screen::Over, Pilot::Auto(_)) => Some(CURTAIN),
            _ => None,
        }
    }

    pub fn tick(&mut self) -> Effect {
        match self.screen {
            Screen::Over => self.restart(),
            _ => self.step(),
        }
    }

    pub fn handle(&mut self, command: Command) -> Effect {
        if command == Command::Quit {
            return Effect::Quit;
        }
        if !self.fits() {
            return Effect::None;
        }
        match self.overlay.take() {
            Some(Overlay::WayOut(selected)) => self.handle_way_out(selected, command),
            Some(Overlay::Menu(menu)) => self.handle_menu(menu, command),
            None => self.handle_board(command),
        }
    }

    /// Something has come between the player and the game.
    pub fn interrupt(&mut self) -> Effect {
        match self.screen {
            Screen::Playing if self.round.is_players() => self.show(Screen::Paused),
            _ => Effect::None,
        }
    }

    pub fn resize(&mut self, size: Size) -> Effect {
        self.window.size = size;
        if self.zoom == Zoom::Small && Zoom::Normal.fits(self.game().size(), self.window) {
            self.choose_zoom();
        }
        if let Some(Overlay::Menu(menu)) = &mut self.overlay {
            menu.refresh(&self.round.game, self.window);
        }
        self.interrupt();
        Effect::Repaint
    }

    fn handle_board(&mut self, command: Command) -> Effect {
        use Screen::{Over, Paused, Playing, Waiting};
        let is_player = self.round.is_players();
        let is_still = self.screen != Playing || self.move_period().is_none();
        match (self.screen, command) {
            (Waiting | Playing | Paused, Command::Steer(way)) if is_player => self.steer(way),
            (Playing | Paused, Command::Steer(Direction::Right)) => self.step_once(),
            (Playing, Command::Space | Command::Pause) => self.show(Paused),
            (Paused, Command::Pause) => self.show(Playing),
            (Waiting | Paused, Command::Space | Command::Enter) => self.show(Playing),
            (Over, Command::Enter) => self.restart(),
            (Waiting, Command::ContinueSaved) => self.continue_saved(),
            (_, Command::Restart) if is_still => self.restart(),
            (_, Command::Menu) if is_still && !self.round.is_playback() => self.open_menu(),
            (_, Command::Escape) => self.cover_with(Overlay::WayOut(0)),
            (_, Command::Faster) if !is_player => self.hasten(1, Speed::FASTEST),
            (_, Command::Slower) if !is_player => self.hasten(-1, Speed::SLOWEST),
            _ => Effect::None,
        }
    }

    fn steer(&mut self, way: Direction) -> Effect {
        let was_playing = self.screen == Screen::Playing;
        let is_legal = turns::is_legal(way, self.game());
        if let Pilot::Player(turns) = &mut self.round.pilot {
            // After a pause the player steers the snake that is on the screen.
            if !was_playing && is_legal {
                turns.clear();
            }
            turns.push(way, &self.round.game);
        }
        let moves_now = is_legal && self.game().setup().pace == Pace::Step;
        if was_playing {
            return if moves_now { self.step() } else { Effect::None };
        }
        self.show(Screen::Playing);
        if moves_now {
            self.step();
        }
        Effect::Repaint
    }

    fn step(&mut self) -> Effect {
        let changes = self.round.step();
        if !self.round.is_over() {
            return Effect::Moved(changes);
        }
        self.keeper.close(&self.round);
        self.show(Screen::Over)
    }

    /// The time for one move; `None` if the player moves turn by turn.
    fn move_period(&self) -> Option<Duration> {
        let period = self.game().setup().pace.period(self.game().foods_eaten());
        match self.round.is_players() {
            true => period,
            false => Some(self.hastened(period)),
        }
    }

    fn show(&mut self, screen: Screen) -> Effect {
        self.screen = screen;
        self.notice = match screen {
            Screen::Playing => None,
            _ => self.keeper.take_notice(),
        };
        Effect::Repaint
    }

    fn choose_zoom(&mut self) {
        self.zoom = self.options.zoom_for(self.game().size(), self.window);
    }

    fn fits(&self) -> bool {
        self.zoom.fits(self.game().size(), self.window)
    }
}
