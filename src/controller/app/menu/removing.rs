//! Removing a save from the list. That happens only here, and only after a yes.

use super::pages::save_rows;
use super::{Menu, Page};
use crate::controller::Session;
use crate::controller::input::keys::Action;
use crate::controller::modes::{Kind, Mode, Reply};
use crate::storage::{Notice, StoredGame};

impl Menu {
    /// Takes a key as the answer to whether `save` is to be removed.
    pub(super) fn answer_removal(
        &mut self,
        save: Box<StoredGame>,
        action: Action,
        mode: &dyn Mode,
        session: &mut Session,
    ) -> Reply {
        match action {
            Action::Yes => self.remove(&save, mode, session),
            Action::NextOrNo | Action::Escape | Action::Back => Reply::REPAINT,
            // Any other key leaves the question open.
            _ => {
                self.save_to_remove = Some(save);
                Reply::NOTHING
            }
        }
    }

    fn remove(&mut self, save: &StoredGame, mode: &dyn Mode, session: &mut Session) -> Reply {
        let words = session.words();
        let in_play = match mode.kind() {
            Kind::Solo(id, play) => Some(StoredGame::new(id, &play.game, &play.moves)),
            _ => None,
        };
        let left = match session.store.remove_save(save, in_play) {
            Ok(left) => left,
            // The store gives each notice only once, but every yes needs its answer.
            Err(error) => return Reply::Notify(Notice::Removal(error).text(words)),
        };
        let was_played_on = left.iter().any(|other| other.continues(save));

        let rows = save_rows(left, mode);
        if rows.is_empty() {
            self.open(Page::Top, mode, session);
        } else {
            self.selected = self.selected.min(rows.len() - 1);
            self.rows = rows;
        }
        if was_played_on {
            Reply::Notify(words.not_removed(words.played_on_elsewhere()))
        } else {
            Reply::REPAINT
        }
    }
}
