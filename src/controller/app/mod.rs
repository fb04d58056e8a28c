//! Routes each key and tick to the mode, or to what lies over it. No terminal
//! or clock: events go in, and an `Effect` tells the loop what to draw.

mod fitting;
mod leaving;
mod menu;
mod overlay;
mod press;
mod repeats;
mod shortcuts;
mod zooming;

use std::time::{Duration, Instant};

use super::Effect;
use super::modes::{Kind, Mode, Parting, Reply, Summary};
use super::play::Phase;
use super::session::Session;
use crate::model::Direction;
use crate::settings::Unplayable;
use crate::storage::{Holdup, StoredGame};
use crate::view::{Appearance, Screen, View};
use menu::Menu;
use overlay::Overlay;
use repeats::Repeats;

/// What is left to tell the player once the game has closed.
pub struct Farewell {
    pub summary: Summary,
    /// Whether the game that the summary tells of is saved.
    pub is_saved: bool,
    /// What could not be stored, in sentences.
    pub losses: Vec<String>,
}

pub struct App {
    pub mode: Box<dyn Mode>,
    overlay: Option<Overlay>,
    /// Where the player was before a visit to a replay.
    left_behind: Option<(Box<dyn Mode>, Option<Overlay>)>,
    pub session: Session,
    notice: Option<String>,
    repeats: Repeats,
    /// The game before this one, which the last line tells of if the player quits without a move.
    previous: Option<Box<dyn Mode>>,
}

impl App {
    pub fn new(mode: Box<dyn Mode>, session: Session) -> Self {
        let mut app = Self {
            mode,
            overlay: None,
            left_behind: None,
            session,
            notice: None,
            repeats: Repeats::default(),
            previous: None,
        };
        app.carry_out(Reply::REPAINT);
        app
    }

    pub fn tick(&mut self, now: Instant) -> Effect {
        self.session.now = now;
        let reply = self.mode.tick(&mut self.session);
        self.carry_out(reply)
    }

    /// The time until the next tick; `None` while nothing moves by itself.
    pub fn period(&self) -> Option<Duration> {
        if self.overlay.is_some() || !self.fits() {
            return None;
        }
        self.mode.period()
    }

    /// Pauses the game, because something has come between it and the player.
    pub fn interrupt(&mut self) -> Effect {
        if self.mode.is_watched() || self.mode.phase() != Phase::Moving {
            return Effect::None;
        }
        self.set_paused(true)
    }

    /// Pauses, and waits a little for the save, since a stopped process stores nothing.
    pub fn suspend(&mut self) -> Effect {
        self.interrupt();
        self.session.store.flush();
        Effect::Suspend
    }

    /// Paints the whole screen afresh.
    pub fn view(&self) -> View {
        let session = &self.session;
        let picture = match self.menu() {
            Some(menu) => menu.picture(&*self.mode, session),
            None => self.mode.picture(session),
        };
        let appearance = Appearance {
            theme: session.settings.preferences.theme_in(session.window),
            zoom: self.zoom(),
            window: session.window,
            words: session.words(),
        };
        View::new(&picture, &self.screen(), appearance)
    }

    fn screen(&self) -> Screen {
        let mut screen = match &self.overlay {
            Some(overlay) => overlay.screen(&*self.mode, &self.session),
            None => {
                let mut screen = self.mode.screen(&self.session);
                self.explain_next_speed(&mut screen);
                self.explain_zoom(&mut screen);
                screen
            }
        };
        if self.notice.is_some() {
            screen.notice = self.notice.clone();
        }
        screen
    }

    /// The menu, if it is open.
    fn menu(&self) -> Option<&Menu> {
        match &self.overlay {
            Some(Overlay::Menu(menu)) => Some(menu),
            _ => None,
        }
    }

    /// Starts to save a game in progress, because the program is about to end.
    pub fn put_away(&mut self) {
        self.end_visit();
        if self.mode.is_in_progress() {
            self.mode.leave(Parting::KeptForLater, &mut self.session);
        }
    }

    /// Waits for the writer after `put_away`, and gives what is left to tell the player. It calls
    /// `on_delay` if the wait is long enough to need explaining.
    pub fn farewell(&mut self, on_delay: impl FnOnce(Holdup)) -> Farewell {
        let saves = self.session.store.finish(on_delay);
        let last_played = match &self.previous {
            Some(previous) if !self.mode.has_begun() => previous,
            _ => &self.mode,
        };
        let is_saved = match last_played.kind() {
            Kind::Solo(id, play) => {
                let game = StoredGame::new(id, &play.game, &play.moves);
                saves.iter().any(|saved| saved.continues(&game))
            }
            _ => false,
        };
        Farewell {
            summary: last_played.summary(&self.session),
            is_saved,
            losses: self.session.store.losses(),
        }
    }

    /// Shows what came of the writes that have finished.
    pub fn catch_up(&mut self) -> Effect {
        self.session.store.catch_up();
        if let Some(Overlay::Menu(menu)) = &mut self.overlay
            && let Some(reply) = menu.finish_removal(&*self.mode, &mut self.session)
        {
            return self.carry_out(reply);
        }
        match (self.mode.phase(), &self.notice) {
            (Phase::Moving, _) => Effect::None,
            (_, None) => self.carry_out(Reply::REPAINT),
            (_, Some(_)) => Effect::Repaint,
        }
    }

    fn carry_out(&mut self, reply: Reply) -> Effect {
        match reply {
            Reply::Draw(Effect::Repaint) => {
                self.notice = match self.mode.phase() {
                    Phase::Moving => None,
                    _ => self.session.take_notice(),
                };
            }
            Reply::Draw(effect) => return effect,
            Reply::Notify(text) => self.notice = Some(text),
            Reply::OpenMenu if matches!(self.mode.kind(), Kind::Replay(_)) => return Effect::None,
            Reply::OpenMenu => {
                let menu = Menu::new(&*self.mode, &mut self.session);
                self.cover_with(Overlay::Menu(Box::new(menu)));
                self.notice = self.session.take_notice();
            }
            Reply::CloseOverlay => self.overlay = None,
            Reply::Resume => {
                self.overlay = None;
                self.set_paused(false);
            }
            Reply::Leave(wish) => return self.ask_or_grant(wish),
            Reply::Confirm(wish) => return self.grant(wish),
            Reply::Visit(Ok(next)) => {
                let mode = std::mem::replace(&mut self.mode, next);
                self.left_behind = Some((mode, self.overlay.take()));
                return self.carry_out(Reply::REPAINT);
            }
            Reply::Visit(Err(cause)) => self.refuse(cause),
            Reply::Return => self.end_visit(),
            Reply::Refuse(cause) => {
                self.overlay = None;
                self.refuse(cause);
            }
        }
        Effect::Repaint
    }

    fn refuse(&mut self, cause: Unplayable) {
        self.interrupt();
        let words = self.session.words();
        self.notice = Some(words.cannot_start(cause.describe(words)));
    }

    fn end_visit(&mut self) {
        if let Some((mode, overlay)) = self.left_behind.take() {
            self.mode = mode;
            self.overlay = overlay;
            // The window may have changed meanwhile.
            self.resize(self.session.window.size);
        }
    }

    /// Pauses the game, and gives the keys to `overlay`.
    fn cover_with(&mut self, overlay: Overlay) -> Reply {
        if self.mode.phase() == Phase::Moving {
            self.mode.set_paused(true, &mut self.session);
        }
        self.overlay = Some(overlay);
        Reply::REPAINT
    }

    fn set_paused(&mut self, paused: bool) -> Effect {
        self.mode.set_paused(paused, &mut self.session);
        self.carry_out(Reply::REPAINT)
    }
}

/// The place before or after `place`, in a list that goes round.
fn moved(place: usize, count: usize, way: Direction) -> usize {
    match way {
        Direction::Up | Direction::Left => (place + count - 1) % count,
        Direction::Down | Direction::Right => (place + 1) % count,
    }
}
