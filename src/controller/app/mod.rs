//! Routes each key and tick to the mode, or to what lies over it. No terminal
//! or clock: events go in, and an `Effect` tells the loop what to draw.

mod menu;
mod overlay;
mod remembering;
mod session;

use std::time::{Duration, Instant};

use crossterm::event::KeyEvent;

use super::Effect;
use super::input::keys::{self, Action};
use super::modes::{Mode, Reply, Started};
use super::play::Phase;
use crate::model::{Direction, Size};
use crate::settings::Unplayable;
use crate::view::{Appearance, View, Zoom};
use menu::Menu;
use overlay::Overlay;

pub use session::Session;

pub struct App {
    pub mode: Box<dyn Mode>,
    overlay: Option<Overlay>,
    /// During a visit to a replay: where the player was.
    left_behind: Option<(Box<dyn Mode>, Option<Overlay>, Zoom)>,
    pub session: Session,
    /// Settled when a game begins, so that a board never shrinks under the player.
    zoom: Zoom,
    notice: Option<String>,
    /// Of the game before, for a player who quits before moving again.
    last_result: Option<String>,
}

impl App {
    pub fn new(mode: Box<dyn Mode>, session: Session) -> Self {
        let mut app = Self {
            mode,
            overlay: None,
            left_behind: None,
            session,
            zoom: Zoom::Normal,
            notice: None,
            last_result: None,
        };
        app.settle_zoom();
        app.follow(Reply::REPAINT);
        app
    }

    pub fn press(&mut self, key: KeyEvent, now: Instant) -> Effect {
        self.session.now = now;
        let is_still = self.mode.phase() != Phase::Moving || self.period().is_none();
        let fits = self.fits();
        let wants_letter =
            matches!(&self.overlay, Some(Overlay::Menu(menu)) if menu.wants_letter());
        let steering = self.session.settings.preferences.steering();
        let action = keys::letter(key)
            .filter(|_| wants_letter)
            .unwrap_or(keys::action(key, steering));
        let reply = match (action, &mut self.overlay) {
            (Action::Quit, _) => return Effect::Quit,
            (Action::Suspend, _) => return self.suspend(),
            _ if !fits => return Effect::None,
            (action, Some(overlay)) => overlay.handle(action, &*self.mode, &mut self.session),
            (Action::Escape, None) if self.left_behind.is_some() => Reply::Return,
            (Action::Escape, None) => return self.cover_with(Overlay::Question(0)),
            (Action::Restart, None) if is_still => Reply::Restart(None),
            (Action::Menu, None) if is_still => Reply::OpenMenu,
            (action, None) => self.mode.press(key, action, &mut self.session),
        };
        self.follow(reply)
    }

    pub fn tick(&mut self, now: Instant) -> Effect {
        self.session.now = now;
        let reply = self.mode.tick(&mut self.session);
        self.follow(reply)
    }

    /// The time until the next tick; `None` while nothing moves by itself.
    pub fn period(&self) -> Option<Duration> {
        self.mode
            .period()
            .filter(|_| self.overlay.is_none() && self.fits())
    }

    /// Something has come between the player and the game.
    pub fn interrupt(&mut self) -> Effect {
        match self.mode.needs_attention() {
            true => self.toggle_pause_from(Phase::Moving),
            false => Effect::None,
        }
    }

    pub fn suspend(&mut self) -> Effect {
        self.interrupt();
        Effect::Suspend
    }

    pub fn resize(&mut self, size: Size) -> Effect {
        self.session.window.size = size;
        if self.zoom == Zoom::Small && Zoom::Normal.fits(self.board_size(), self.session.window) {
            self.settle_zoom();
        }
        if let Some(Overlay::Menu(menu)) = &mut self.overlay {
            menu.refresh(&*self.mode, &self.session);
        }
        self.interrupt();
        Effect::Repaint
    }

    /// The whole screen, afresh.
    pub fn view(&self) -> View {
        let (mode, session) = (&*self.mode, &self.session);
        let (picture, zoom) = match &self.overlay {
            Some(Overlay::Menu(menu)) => menu.picture(mode, session),
            _ => (mode.picture(), self.zoom),
        };
        let mut screen = match &self.overlay {
            Some(overlay) => overlay.screen(mode, session),
            None => mode.screen(session),
        };
        screen.notice = self.notice.clone();
        let theme = session.settings.preferences.theme_in(session.window);
        let (window, words) = (session.window, session.words());
        View::new(
            &picture,
            &screen,
            Appearance {
                theme,
                zoom,
                window,
                words,
            },
        )
    }

    /// Saves a game in progress. Gives the line that stays in the shell, and
    /// any notices that the player has not seen.
    pub fn leave(mut self) -> (String, Vec<String>) {
        self.come_back();
        let earlier = self.last_result.filter(|_| !self.mode.has_begun());
        let mut line = earlier.unwrap_or_else(|| self.mode.result(&self.session));
        let is_to_be_saved = self.mode.is_in_progress() && self.mode.id().is_some();
        if self.mode.is_in_progress() {
            self.mode.leave(&mut self.session);
        }
        let farewell = self.session.autosave.finish();
        if is_to_be_saved && farewell.is_saved {
            line += " Saved: `snake resume` goes on.";
        }
        (line, farewell.warnings)
    }

    /// The files have been written, or could not be.
    pub fn catch_up(&mut self) -> Effect {
        self.session.autosave.catch_up();
        match (self.mode.phase(), &self.notice) {
            (Phase::Moving, _) => Effect::None,
            (_, None) => self.follow(Reply::REPAINT),
            (_, Some(_)) => Effect::Repaint,
        }
    }

    fn follow(&mut self, reply: Reply) -> Effect {
        match reply {
            Reply::Draw(Effect::Repaint) => {
                let is_still = self.mode.phase() != Phase::Moving;
                self.notice = is_still.then(|| self.session.take_notice()).flatten();
            }
            Reply::Draw(effect) => return effect,
            Reply::OpenMenu if !self.mode.has_menu() => return Effect::None,
            Reply::OpenMenu => {
                let menu = Menu::new(&*self.mode, &mut self.session);
                self.notice = self.session.take_notice();
                self.cover_with(Overlay::Menu(Box::new(menu)));
            }
            Reply::CloseOverlay => {
                self.overlay = None;
                self.settle_zoom();
            }
            Reply::Resume => {
                self.overlay = None;
                self.toggle_pause_from(Phase::Paused);
            }
            Reply::Restart(seed) => {
                let next = self.mode.again(&mut self.session, seed);
                self.start(next, Mode::abandon);
            }
            Reply::Start(next) => self.start(next, Mode::leave),
            Reply::Visit(Ok(next)) => {
                let mode = std::mem::replace(&mut self.mode, next);
                self.left_behind = Some((mode, self.overlay.take(), self.zoom));
                self.settle_zoom();
                return self.follow(Reply::REPAINT);
            }
            Reply::Visit(Err(cause)) => self.refuse(cause),
            Reply::Return => self.come_back(),
        }
        Effect::Repaint
    }

    fn start(&mut self, next: Started, part_with: fn(&mut (dyn Mode + 'static), &mut Session)) {
        self.overlay = None;
        let next = match next {
            Ok(next) => next,
            Err(cause) => return self.refuse(cause),
        };
        if self.mode.is_in_progress() {
            part_with(&mut *self.mode, &mut self.session);
        }
        if self.mode.has_begun() && self.left_behind.is_none() {
            self.last_result = Some(self.mode.result(&self.session));
        }
        self.mode = next;
        self.settle_zoom();
        self.follow(Reply::REPAINT);
    }

    fn refuse(&mut self, cause: Unplayable) {
        self.interrupt();
        let words = self.session.words();
        self.notice = Some(words.cannot_start(cause.describe(words)));
    }

    fn come_back(&mut self) {
        if let Some(left_behind) = self.left_behind.take() {
            (self.mode, self.overlay, self.zoom) = left_behind;
            // It may have changed meanwhile.
            self.resize(self.session.window.size);
        }
    }

    fn cover_with(&mut self, overlay: Overlay) -> Effect {
        self.toggle_pause_from(Phase::Moving);
        self.overlay = Some(overlay);
        Effect::Repaint
    }

    fn toggle_pause_from(&mut self, phase: Phase) -> Effect {
        if self.mode.phase() != phase {
            return Effect::None;
        }
        let reply = self.mode.handle(Action::Pause, &mut self.session);
        self.follow(reply)
    }

    fn board_size(&self) -> Size {
        self.mode.setup().size
    }

    fn settle_zoom(&mut self) {
        self.zoom = self
            .session
            .settings
            .zoom_for(self.board_size(), self.session.window);
    }

    fn fits(&self) -> bool {
        self.zoom.fits(self.board_size(), self.session.window)
    }
}

/// The place before or after `place`, in a list that goes round.
fn moved(place: usize, count: usize, way: Direction) -> usize {
    match way {
        Direction::Up | Direction::Left => (place + count - 1) % count,
        Direction::Down | Direction::Right => (place + 1) % count,
    }
}
