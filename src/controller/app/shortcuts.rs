//! The keys that change a row of the menu without opening it.

use super::App;
use crate::controller::modes::{Reply, Wish};
use crate::controller::play::Phase;
use crate::settings::{Preferences, RuleSettings};
use crate::view::Screen;

impl App {
    pub(super) fn next_theme(&mut self) -> Reply {
        let others = (Preferences::THEME.next_values)(&self.session.setting_context());
        let Some(change) = others.into_iter().flatten().next() else {
            return Reply::NOTHING;
        };
        self.session.choose(change);
        Reply::REPAINT
    }

    /// Whether the next move is the first of a game, and that game has a speed.
    pub(super) fn can_change_speed(&self) -> bool {
        let is_between_games = self.mode.is_untouched() || self.mode.phase() == Phase::Over;
        let has_speed = self.mode.is_duel() || !self.session.settings.rules.step;
        is_between_games && has_speed && !self.mode.is_watched()
    }

    /// Gives the next game's speed, if the game that has ended had another.
    pub(super) fn explain_next_speed(&self, screen: &mut Screen) {
        let speed = self.session.settings.rules.speed();
        if self.can_change_speed() && self.mode.setup().pace.speed() != Some(speed) {
            let words = self.session.words();
            screen.notes.push(words.next_game_at(words.rate(speed)));
        }
    }

    /// Takes the next speed, and lays a waiting board again. Unlike the menu, it stops at each end.
    pub(super) fn change_speed(&mut self, faster: bool) -> Reply {
        let settings = &self.session.settings;
        let mut others =
            (RuleSettings::SPEED.next_values)(&self.session.setting_context()).unwrap_or_default();
        if !faster {
            others.reverse();
        }
        let current = settings.rules.speed().period();
        let next = others.into_iter().find(|change| {
            let period = change.applied_to(settings).rules.speed().period();
            if faster {
                period < current
            } else {
                period > current
            }
        });
        let Some(change) = next else {
            return Reply::NOTHING;
        };
        self.session.choose(change);
        if self.mode.phase() == Phase::Over {
            return Reply::REPAINT;
        }
        let seed = self.mode.summary(&self.session).seed;
        Reply::Leave(Wish::Restart(Some(seed)))
    }
}
