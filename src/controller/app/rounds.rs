//! How one round gives way to the next.

use super::{App, Effect, Screen};
use crate::controller::round::{Pilot, Round};
use crate::model::Game;

impl App {
    pub(super) fn restart(&mut self) -> Effect {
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

    pub(super) fn continue_saved(&mut self) -> Effect {
        let Some((saved, game)) = self.keeper.saved_game() else {
            return self.show(Screen::Waiting);
        };
        if let Err(error) = self.options.check_fit(game.size(), self.window) {
            return self.refuse(error);
        }
        self.options = self.options.with_rules_of(game.setup());
        self.replace_round(Round::resumed(saved, game))
    }

    pub(super) fn replace_game(&mut self, game: Game) -> Effect {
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

    pub(super) fn begin(&mut self) -> Effect {
        self.choose_zoom();
        self.best = self.keeper.scores().best(&self.game().setup().rules());
        self.show(match self.round.pilot {
            _ if self.round.is_over() => Screen::Over,
            Pilot::Player(_) if self.round.is_in_progress() => Screen::Paused,
            Pilot::Player(_) => Screen::Waiting,
            Pilot::Auto(_) if self.options.step => Screen::Paused,
            Pilot::Auto(_) | Pilot::Playback(_) => Screen::Playing,
        })
    }

    fn refuse(&mut self, reason: impl std::fmt::Display) -> Effect {
        self.interrupt();
        self.notice = Some(format!("Cannot start: {reason}"));
        Effect::Repaint
    }
}
