//! Keeps the board suited to the window.

use super::{App, Overlay};
use crate::controller::{Effect, Kind};
use crate::model::Size;

impl App {
    pub fn resize(&mut self, size: Size) -> Effect {
        self.session.window.size = size;
        self.follow_window();
        if let Some(Overlay::Menu(menu)) = &mut self.overlay {
            menu.refresh(&*self.mode, &self.session);
        }
        self.interrupt();
        Effect::Repaint
    }

    /// Gives a game that has not begun the board of a start in this window. Containers and tiled
    /// windows tell their real size only a moment after the start.
    fn follow_window(&mut self) {
        if self.mode.has_begun() || self.new_board_size() == self.mode.setup().size {
            return;
        }
        let seed = self.mode.summary(&self.session).seed;
        if let Ok(mode) = self.mode.again(&mut self.session, Some(seed)) {
            self.mode = mode;
        }
    }

    /// The size that this mode's board would have if it started afresh.
    fn new_board_size(&self) -> Size {
        let settings = &self.session.settings;
        let size = settings.board_size(self.session.window);
        match self.mode.kind() {
            Kind::Replay(game) => game.size(),
            Kind::Duel { .. } => size,
            _ => settings.rules.setup(size).size,
        }
    }
}
