//! Keeps the board and its zoom suited to the window.

use super::{App, Overlay};
use crate::controller::play::Phase;
use crate::controller::{Effect, Kind, Session};
use crate::model::Size;
use crate::settings::Settings;
use crate::view::Zoom;

impl App {
    pub fn resize(&mut self, size: Size) -> Effect {
        self.session.window.size = size;
        self.follow_window();
        let (board, window) = (self.board_size(), self.session.window);
        let zoom = self.session.settings.zoom_for(board, window);
        if zoom >= self.zoom.min(Zoom::Normal) && zoom.fits(board, window) {
            self.zoom = zoom;
        }
        if let Some(Overlay::Menu(menu)) = &mut self.overlay {
            menu.refresh(&*self.mode, &self.session);
        }
        self.interrupt();
        Effect::Repaint
    }

    /// The game cannot tell how wide half blocks are drawn, so it warns where it chose them itself.
    pub(super) fn zoom_warning(&self) -> Option<String> {
        let Session {
            settings, window, ..
        } = &self.session;
        let is_unasked = self.zoom == Zoom::Small && settings.preferences.zoom != Some(Zoom::Small);
        let has_time_to_read = self.mode.phase() != Phase::Moving || self.mode.is_watched();
        let is_due =
            is_unasked && window.may_draw_wide && has_time_to_read && self.overlay.is_none();
        is_due.then(|| {
            self.session
                .words()
                .if_board_looks_broken(Zoom::Normal.needs(self.board_size()))
        })
    }

    pub(super) fn board_size(&self) -> Size {
        self.mode.setup().size
    }

    /// The size that this mode's board would have if it started afresh with `settings`.
    pub(super) fn new_board_size(&self, settings: &Settings) -> Size {
        let default = settings.default_size(self.session.window);
        match self.mode.kind() {
            Kind::Replay(game) => game.size(),
            Kind::Duel { .. } => settings.rules.for_duel().rules.setup(default).size,
            _ => settings.rules.setup(default).size,
        }
    }

    pub(super) fn settle_zoom(&mut self) {
        self.zoom = self
            .session
            .settings
            .zoom_for(self.board_size(), self.session.window);
    }

    /// Gives a game that has not begun the board and the zoom of a start in this window.
    /// Containers and tiled windows tell their real size only a moment after the start.
    pub(super) fn follow_window(&mut self) {
        if self.mode.has_begun() {
            return;
        }
        let seed = self.mode.summary(&self.session).seed;
        if self.new_board_size(&self.session.settings) != self.board_size()
            && let Ok(mode) = self.mode.again(&mut self.session, Some(seed))
        {
            self.mode = mode;
        }
        self.settle_zoom();
    }

    pub(super) fn fits(&self) -> bool {
        self.zoom.fits(self.board_size(), self.session.window)
    }
}
