//! The keys that change a row of the menu without opening it.

use super::App;
use crate::controller::Effect;
use crate::controller::modes::Reply;
use crate::settings::{Preferences, RuleSettings};

impl App {
    pub(super) fn next_theme(&mut self) -> Reply {
        let others = (Preferences::THEME.next_values)(&self.session.choices());
        let Some(choice) = others.into_iter().flatten().next() else {
            return Reply::Draw(Effect::None);
        };
        self.session.choose(choice);
        Reply::REPAINT
    }

    /// Whether the board is waiting for its first move, at a speed that can be changed.
    pub(super) fn can_change_speed(&self) -> bool {
        self.mode.is_untouched() && self.mode.setup().pace.speed().is_some()
    }

    /// Lays the same board again at the next speed. Unlike the menu, it stops at each end.
    pub(super) fn change_speed(&mut self, faster: bool) -> Reply {
        let settings = &self.session.settings;
        let mut others =
            (RuleSettings::SPEED.next_values)(&self.session.choices()).unwrap_or_default();
        if !faster {
            others.reverse();
        }
        let next = others.into_iter().find(|choice| {
            let period = choice.applied_to(settings).rules.speed().period();
            (period < settings.rules.speed().period()) == faster
        });
        let Some(choice) = next else {
            return Reply::Draw(Effect::None);
        };
        self.session.choose(choice);
        Reply::Restart(Some(self.mode.summary(&self.session).seed))
    }
}
