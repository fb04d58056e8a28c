//! How the menu changes the settings.

use super::{Menu, Page, Preview, setting_context};
use crate::controller::Session;
use crate::controller::input::keys::Action;
use crate::controller::modes::{Mode, Reply, Wish};
use crate::model::Level;
use crate::settings::{BABY_SPEED, Setting, SettingChange, SteeringKeys};
use crate::words::{Phrase, Words};

/// The answers to stray letters and digits in a row. The last one unlocks baby mode.
const STRAY_KEY_REMARKS: [Phrase; 4] = [
    Words::first_stray_key,
    Words::second_stray_key,
    Words::third_stray_key,
    Words::last_stray_key,
];

/// The answers to a key that cannot steer, in the order of the steering keys. Each stands in place
/// of the prompt, so it names the direction too.
const KEY_REFUSALS: [Phrase; 4] = [
    Words::another_for_up,
    Words::another_for_left,
    Words::another_for_down,
    Words::another_for_right,
];

impl Menu {
    /// Takes the first other value that can be played here.
    pub(super) fn change(
        &mut self,
        setting: &Setting,
        backwards: bool,
        mode: &dyn Mode,
        session: &mut Session,
    ) {
        let mut others = match (setting.next_values)(&setting_context(mode, session)) {
            Ok(others) => others,
            Err(cause) => {
                self.remark = Some(cause);
                return;
            }
        };
        if backwards {
            others.reverse();
        }
        let can_be_played = |change: &SettingChange| {
            let settings = change.applied_to(&session.settings);
            Preview::new(mode, &settings, session.window, self.seed).is_some()
        };
        match others.into_iter().find(can_be_played) {
            Some(change) => self.apply(change, mode, session),
            None => self.remark = Some(Words::nothing_else_works),
        }
    }

    fn apply(&mut self, change: SettingChange, mode: &dyn Mode, session: &mut Session) {
        let old_rules = session.settings.rules.clone();
        session.choose(change);
        self.refresh(mode, session);
        if session.settings.rules != old_rules && self.preview.is_some() && mode.is_in_progress() {
            self.remark = Some(Words::applies_to_new_game);
        }
    }

    /// Starts a game on `level`. A game in progress is kept for later.
    pub(super) fn play_level(&self, level: Option<Level>, session: &mut Session) -> Reply {
        let settings = session.settings.on_level(level.clone());
        if let Err(cause) = settings.game(session.window, self.seed) {
            return Reply::Refuse(cause);
        }
        session.choose_level(level);
        Reply::Leave(Wish::ChosenLevel(Some(self.seed)))
    }

    pub(super) fn go_back_to_defaults(&mut self, mode: &dyn Mode, session: &mut Session) {
        session.forget_settings();
        self.open(Page::Top, mode, session);
        self.remark = Some(Words::defaults_restored);
    }

    /// Takes the next of the four steering keys. Only Esc and Backspace give up. If a slip closed
    /// the prompt, the player would type on, and a `q` would quit the game.
    pub(super) fn take_steering_key(
        &mut self,
        mut typed: Vec<char>,
        action: Action,
        session: &mut Session,
    ) {
        match action {
            Action::Escape | Action::Back => return,
            Action::Letter(letter)
                if SteeringKeys::may_have(letter) && !typed.contains(&letter) =>
            {
                typed.push(letter);
            }
            _ => self.remark = Some(KEY_REFUSALS[typed.len()]),
        }
        let letters: String = typed.iter().collect();
        match letters.parse() {
            Ok(keys) => session.choose(SettingChange::new(move |new| {
                new.preferences.keys = Some(keys)
            })),
            Err(_) => self.new_keys = Some(typed),
        }
    }

    pub(super) fn answer_stray_key(
        &mut self,
        earlier: usize,
        mode: &dyn Mode,
        session: &mut Session,
    ) {
        self.stray_keys = (earlier + 1) % STRAY_KEY_REMARKS.len();
        if self.stray_keys == 0 {
            // The joke is not remembered, or tomorrow's game would crawl for no reason.
            let rules = &mut session.settings.rules;
            rules.speed = Some(BABY_SPEED);
            rules.speed_up = false;
            rules.step = false;
            self.refresh(mode, session);
        }
        self.remark = Some(STRAY_KEY_REMARKS[earlier]);
    }
}
