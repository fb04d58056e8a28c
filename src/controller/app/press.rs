//! What a key does. The state of the game is asked first, and each state has its own list of keys.

use std::time::Instant;

use crossterm::event::KeyEvent;

use super::App;
use super::menu::Menu;
use super::overlay::Overlay;
use crate::controller::Effect;
use crate::controller::input::keys::{self, Action};
use crate::controller::modes::Reply;
use crate::controller::play::Phase;

/// What decides which keys are heard.
enum State {
    /// The window has no room for the board, so the player cannot see what a key would do.
    TooSmall,
    /// The menu or a question is open.
    Overlay,
    /// The snake waits for a key: at the start, in a pause, at the end, or turn by turn.
    Still,
    Moving,
}

impl App {
    pub fn press(&mut self, key: KeyEvent, now: Instant) -> Effect {
        self.session.now = now;
        let action = self.action_of(key);
        let is_held = self.repeats.is_held_pause_key(action, now);
        let reply = match action {
            // These keys work in every state.
            Action::Quit => Reply::QUIT,
            Action::QuitAtOnce => return Effect::Quit,
            Action::Suspend => return self.suspend(),
            Action::Repaint => return Effect::Repaint,
            _ if is_held && self.would_set_going(action) => Reply::NOTHING,
            _ => match self.state() {
                State::TooSmall => Reply::NOTHING,
                _ if self.ends_visit(action) => Reply::Return,
                State::Overlay => self.press_on_overlay(action),
                State::Still => self.press_while_still(action),
                State::Moving => self.press_while_moving(action),
            },
        };
        self.carry_out(reply)
    }

    fn state(&self) -> State {
        if !self.fits() {
            State::TooSmall
        } else if self.overlay.is_some() {
            State::Overlay
        } else if self.mode.phase() == Phase::Moving && self.mode.period().is_some() {
            State::Moving
        } else {
            State::Still
        }
    }

    /// Whether `action` leaves a replay that was opened from the game.
    fn ends_visit(&self, action: Action) -> bool {
        self.left_behind.is_some() && matches!(action, Action::Escape | Action::Back)
    }

    fn press_while_moving(&mut self, action: Action) -> Reply {
        match action {
            Action::Escape => self.cover_with(Overlay::Choices(0)),
            _ => self.mode.handle(action, &mut self.session),
        }
    }

    fn press_while_still(&mut self, action: Action) -> Reply {
        match action {
            Action::Escape => self.cover_with(Overlay::Choices(0)),
            Action::Restart => Reply::RESTART,
            Action::Menu => Reply::OpenMenu,
            Action::Theme => self.next_theme(),
            Action::Zoom => self.next_zoom(),
            Action::NextOrNo if self.repeats.is_repeated_no(self.session.now) => Reply::NOTHING,
            Action::Faster if self.can_change_speed() => self.change_speed(true),
            Action::Slower if self.can_change_speed() => self.change_speed(false),
            Action::Composed => self.advise_on_input_method(),
            _ => self.mode.handle(action, &mut self.session),
        }
    }

    fn press_on_overlay(&mut self, action: Action) -> Reply {
        if action == Action::NextOrNo && matches!(self.overlay, Some(Overlay::Question(_))) {
            self.repeats.note_no(self.session.now);
        }
        match action {
            Action::Theme => self.next_theme(),
            Action::Zoom => self.next_zoom(),
            Action::Composed => self.advise_on_input_method(),
            _ => match &mut self.overlay {
                Some(overlay) => overlay.handle(action, &*self.mode, &mut self.session),
                None => Reply::NOTHING,
            },
        }
    }

    /// An input method takes the letters and lets the arrows through, but not every screen has a
    /// use for those.
    fn advise_on_input_method(&self) -> Reply {
        let heeds_arrows = match &self.overlay {
            Some(Overlay::Menu(menu)) => menu.heeds_arrows(&self.session),
            Some(Overlay::Choices(_)) => true,
            Some(Overlay::Question(_)) => false,
            None => self.mode.heeds_arrows(),
        };
        let words = self.session.words();
        Reply::Notify(if heeds_arrows {
            words.input_method_is_on()
        } else {
            words.input_method_must_be_off()
        })
    }

    fn action_of(&self, key: KeyEvent) -> Action {
        if self.menu().is_some_and(Menu::wants_letter)
            && let Some(letter) = keys::letter(key)
        {
            return letter;
        }
        keys::action(key, self.session.settings.preferences.steering())
    }

    /// Whether this pause key could end a standstill.
    fn would_set_going(&self, pause_key: Action) -> bool {
        match self.overlay {
            Some(Overlay::Menu(_)) => false,
            Some(Overlay::Choices(_) | Overlay::Question(_)) => true,
            None => pause_key != Action::Escape && self.mode.phase() != Phase::Moving,
        }
    }
}
