//! The zoom in use. It is never stored: it follows from the player's choice, the board on show and
//! the window.

use super::App;
use crate::controller::modes::Reply;
use crate::controller::play::Phase;
use crate::model::Size;
use crate::settings::SettingChange;
use crate::view::{Hint, Screen, Zoom};

impl App {
    pub(super) fn zoom(&self) -> Zoom {
        self.session
            .settings
            .zoom_for(self.shown_size(), self.session.window)
    }

    /// Whether the board is drawn, and not the message that the terminal is too small.
    pub(super) fn fits(&self) -> bool {
        self.fits_at(self.zoom())
    }

    /// Goes on to the next zoom at which the board fits.
    pub(super) fn next_zoom(&mut self) -> Reply {
        let others = match self.zoom() {
            Zoom::Large => [Zoom::Small, Zoom::Normal],
            Zoom::Normal => [Zoom::Large, Zoom::Small],
            Zoom::Small | Zoom::Map => [Zoom::Normal, Zoom::Large],
        };
        let Some(zoom) = others.into_iter().find(|&zoom| self.fits_at(zoom)) else {
            return Reply::NOTHING;
        };
        let chosen = (zoom != Zoom::Normal).then_some(zoom);
        self.session.choose(SettingChange::new(move |settings| {
            settings.preferences.zoom = chosen
        }));
        Reply::REPAINT
    }

    /// Offers a larger zoom that fits, and explains a small zoom that nobody asked for.
    pub(super) fn explain_zoom(&self, screen: &mut Screen) {
        let words = self.session.words();
        let zoom = self.zoom();
        let stands_still = matches!(self.mode.phase(), Phase::Waiting | Phase::Paused);
        if stands_still && zoom == Zoom::Small && self.fits_at(Zoom::Normal) {
            screen.offer_zoom(Hint::UNDO_SMALL_ZOOM, words);
        } else if self.mode.is_untouched() && zoom != Zoom::Large && self.fits_at(Zoom::Large) {
            screen.offer_zoom(Hint::ENLARGE, words);
        }

        let chosen = self.session.settings.preferences.zoom;
        let is_unasked = zoom == Zoom::Small && chosen != Some(Zoom::Small);
        let has_time_to_read = self.mode.phase() != Phase::Moving || self.mode.is_watched();
        if is_unasked && has_time_to_read {
            let needs = Zoom::Normal.needs(self.shown_size());
            if self.session.window.may_draw_wide {
                // The game cannot tell how wide half blocks are drawn.
                screen.notice = Some(words.if_board_looks_broken(needs));
            } else {
                screen.notes.push(words.drawn_small(needs));
            }
        }
    }

    fn fits_at(&self, zoom: Zoom) -> bool {
        zoom.fits(self.shown_size(), self.session.window)
    }

    /// The size of the board on the screen. Beside the menu, that may be a preview.
    fn shown_size(&self) -> Size {
        match self.menu() {
            Some(menu) => menu.picture(&*self.mode, &self.session).board.size(),
            None => self.mode.setup().size,
        }
    }
}
