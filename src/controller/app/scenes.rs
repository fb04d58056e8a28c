//! What the `App` shows: its state, put into the view's terms.

use super::overlays::{Overlay, WAYS_OUT};
use super::{App, Screen};
use crate::controller::round::Pilot;
use crate::model::Pace;
use crate::view::screens::{self, Viewer};
use crate::view::{Looks, Scene, Status, View};

impl App {
    /// The whole screen, afresh.
    pub fn view(&self) -> View {
        let mut looks = Looks {
            theme: self.options.theme,
            zoom: self.zoom,
            window: self.window,
        };
        let Some(Overlay::Menu(menu)) = &self.overlay else {
            return View::new(self.game(), self.status(), &self.scene(), looks);
        };
        let scores = self.keeper.scores();
        let (game, status) = match &menu.preview {
            Some(preview) => (
                preview,
                Status::of(preview, scores.best(&preview.setup().rules())),
            ),
            None => (self.game(), self.status()),
        };
        looks.theme = menu.options.theme;
        looks.zoom = menu.options.zoom_for(game.size(), self.window);
        View::new(game, status, &menu.scene(self.game(), scores), looks)
    }

    pub fn status(&self) -> Status {
        let is_record = self.is_record();
        Status {
            best: if is_record {
                self.game().score()
            } else {
                self.best
            },
            // With no record to beat, the cheers wait for the end.
            is_record: is_record && self.best > 0,
            period: self.move_period(),
            ..Status::of(self.game(), self.best)
        }
    }

    fn scene(&self) -> Scene {
        let viewer = match self.round.pilot {
            Pilot::Player(_) if self.game().setup().pace == Pace::Step => Viewer::TurnByTurnPlayer,
            Pilot::Player(_) => Viewer::Player,
            Pilot::Auto(_) => Viewer::OfAutopilot,
            Pilot::Playback(_) => Viewer::OfReplay,
        };
        let scene = match (&self.overlay, self.screen) {
            (Some(Overlay::WayOut(selected)), _) => {
                screens::way_out(&WAYS_OUT.map(|(name, _)| name), *selected)
            }
            (_, Screen::Waiting) => screens::waiting(self.keeper.has_saved_game()),
            (_, Screen::Playing) => screens::playing(viewer),
            (_, Screen::Paused) => screens::paused(viewer),
            (_, Screen::Over) => screens::over(self.game(), viewer, self.is_record()),
        };
        let notice = self.notice.clone();
        Scene { notice, ..scene }
    }

    fn is_record(&self) -> bool {
        self.round.is_players() && self.game().score() > self.best
    }

    pub(super) fn result(&self) -> String {
        let Status {
            score,
            best,
            length,
            ..
        } = self.status();
        let seed = self.game().seed();
        format!("Score {score}, best {best}, length {length}, seed {seed}.")
    }

    /// Saves a game in progress. Gives the line that stays in the shell, and
    /// any notices that the player has not seen.
    pub fn leave(mut self) -> (String, Vec<String>) {
        let earlier = self.last_result.take().filter(|_| self.game().steps() == 0);
        let mut line = earlier.unwrap_or_else(|| self.result());
        if self.keeper.leave(&self.round) {
            line += " Saved: `snake resume` goes on.";
        }
        (
            line,
            std::iter::from_fn(|| self.keeper.take_notice()).collect(),
        )
    }
}
