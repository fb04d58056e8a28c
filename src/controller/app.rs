//! Which screen follows which. No terminal or clock: commands and ticks go in,
//! and an `Effect` tells the loop what to draw.

use std::time::Duration;

use super::keeper::Keeper;
use super::keys::Command;
use super::menu::{Menu, Verdict};
use super::round::{Pilot, Round};
use super::settings::Offers;
use super::turns;
use crate::model::{Changes, Direction, Game, Pace, Rules, Size, Speed};
use crate::options::Options;
use crate::view::{Window, Zoom};

/// How long the autopilot shows its end screen.
const CURTAIN: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Moved(Changes),
    Repaint,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Screen {
    Waiting,
    Playing,
    Paused,
    Over,
}

/// Takes the keys for a while. The game under it stands still.
#[derive(Debug)]
pub(super) enum Overlay {
    /// What Esc offers, by its place in `WAYS_OUT`.
    WayOut(usize),
    Menu(Box<Menu>),
}

pub(super) const WAYS_OUT: [(&str, Command); 3] = [
    ("Resume", Command::Escape),
    ("Restart", Command::Restart),
    ("Quit", Command::Quit),
];

#[derive(Debug)]
pub struct App {
    pub(super) round: Round,
    pub(super) screen: Screen,
    pub(super) overlay: Option<Overlay>,
    pub(super) options: Options,
    pub(super) window: Window,
    /// Settled when a round begins, so that a board never shrinks under the player.
    pub(super) zoom: Zoom,
    pub(super) keeper: Keeper,
    pub(super) notice: Option<String>,
    /// The record for these rules when the round began.
    pub(super) best: u32,
    /// The result of the round before, for a player who quits before moving again.
    pub(super) last_result: Option<String>,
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

    fn step_once(&mut self) -> Effect {
        if self.screen == Screen::Paused {
            return self.step();
        }
        self.show(Screen::Paused);
        self.step();
        Effect::Repaint
    }

    fn hasten(&mut self, by: i32, limit: Speed) -> Effect {
        if self.move_period() == Some(limit.period()) {
            return Effect::None;
        }
        self.haste += by;
        Effect::Repaint
    }

    /// The time for one move; `None` if the player moves turn by turn.
    pub(super) fn move_period(&self) -> Option<Duration> {
        let period = self.game().setup().pace.period(self.game().foods_eaten());
        if self.round.is_players() {
            return period;
        }
        let period = period.unwrap_or(Speed::DEFAULT.period());
        let hastened = period.mul_f64(0.5_f64.powi(self.haste));
        Some(hastened.clamp(Speed::FASTEST.period(), Speed::SLOWEST.period()))
    }

    fn handle_way_out(&mut self, selected: usize, command: Command) -> Effect {
        use Direction::{Down, Left, Right, Up};
        let count = WAYS_OUT.len();
        match command {
            Command::Steer(Up | Left) => {
                self.cover_with(Overlay::WayOut((selected + count - 1) % count))
            }
            Command::Steer(Down | Right) => {
                self.cover_with(Overlay::WayOut((selected + 1) % count))
            }
            Command::Enter | Command::Space => self.handle_way_out(selected, WAYS_OUT[selected].1),
            Command::Escape | Command::Pause if self.screen == Screen::Paused => {
                self.show(Screen::Playing)
            }
            Command::Escape | Command::Pause => Effect::Repaint,
            Command::Restart => self.restart(),
            Command::Menu if !self.round.is_playback() => self.open_menu(),
            Command::Quit => Effect::Quit,
            _ => {
                self.overlay = Some(Overlay::WayOut(selected));
                Effect::None
            }
        }
    }

    fn open_menu(&mut self) -> Effect {
        // A waiting board keeps its obstacles while other things change.
        let seed = match self.screen {
            Screen::Waiting => self.game().seed(),
            _ => self.options.next_seed(),
        };
        self.offers.include(&self.options, self.window);
        let mut menu = Menu::new(&self.round, self.options.clone(), self.offers.clone(), seed);
        menu.refresh(self.game(), self.window);
        self.cover_with(Overlay::Menu(Box::new(menu)))
    }

    fn handle_menu(&mut self, mut menu: Box<Menu>, command: Command) -> Effect {
        let verdict = menu.handle(command, self.game(), self.window, self.keeper.scores());
        let wants_new_game = match verdict {
            Verdict::Stay => return self.cover_with(Overlay::Menu(menu)),
            Verdict::Quit => return Effect::Quit,
            Verdict::NewGame => true,
            Verdict::Close => menu.preview.is_some() && !self.round.is_in_progress(),
        };
        let Menu {
            options,
            offers,
            preview,
            ..
        } = *menu;
        (self.options, self.offers) = (options, offers);
        self.choose_zoom();
        match preview {
            _ if !wants_new_game => Effect::Repaint,
            Some(game) => self.replace_game(game),
            None => self.restart(),
        }
    }

    fn cover_with(&mut self, overlay: Overlay) -> Effect {
        if self.screen == Screen::Playing {
            self.screen = Screen::Paused;
        }
        self.overlay = Some(overlay);
        Effect::Repaint
    }

    fn restart(&mut self) -> Effect {
        if let Pilot::Playback(moves) = &self.round.pilot {
            let start = Game::new(self.game().setup().clone(), self.game().seed());
            return match start {
                Ok(start) => self.replace_round(Round::for_playback(start, moves.clone())),
                Err(error) => self.refuse(error),
            };
        }
        // A screensaver should not show the same game for ever.
        if !self.round.is_players() {
            self.options.seed = self.options.seed.map(|seed| seed.wrapping_add(1));
        }
        match self.options.game(self.window, self.options.next_seed()) {
            Ok(game) => self.replace_game(game),
            Err(error) => self.refuse(error),
        }
    }

    fn continue_saved(&mut self) -> Effect {
        let Some((saved, game)) = self.keeper.saved_game() else {
            return self.show(Screen::Waiting);
        };
        if let Err(error) = self.options.check_fit(game.size(), self.window) {
            return self.refuse(error);
        }
        self.options = self.options.with_rules_of(game.setup());
        self.replace_round(Round::resumed(saved, game))
    }

    fn replace_game(&mut self, game: Game) -> Effect {
        self.replace_round(match self.round.is_players() {
            true => Round::for_player(game),
            false => Round::for_autopilot(game),
        })
    }

    fn replace_round(&mut self, round: Round) -> Effect {
        if self.round.is_in_progress() {
            self.keeper.close(&self.round);
        }
        if self.game().steps() > 0 {
            self.last_result = Some(self.result());
        }
        self.round = round;
        self.begin()
    }

    fn begin(&mut self) -> Effect {
        self.choose_zoom();
        self.best = self.keeper.scores().best(&Rules::of(self.game().setup()));
        self.show(match self.round.pilot {
            _ if self.round.is_over() => Screen::Over,
            Pilot::Player(_) if self.round.is_in_progress() => Screen::Paused,
            Pilot::Player(_) => Screen::Waiting,
            Pilot::Auto(_) if self.options.step => Screen::Paused,
            Pilot::Auto(_) | Pilot::Playback(_) => Screen::Playing,
        })
    }

    fn show(&mut self, screen: Screen) -> Effect {
        self.screen = screen;
        self.notice = match screen {
            Screen::Playing => None,
            _ => self.keeper.take_notice(),
        };
        Effect::Repaint
    }

    fn refuse(&mut self, reason: impl std::fmt::Display) -> Effect {
        self.interrupt();
        self.notice = Some(format!("Cannot start: {reason}"));
        Effect::Repaint
    }

    fn choose_zoom(&mut self) {
        self.zoom = self.options.zoom_for(self.game().size(), self.window);
    }

    fn fits(&self) -> bool {
        self.zoom.fits(self.game().size(), self.window)
    }
}
