//! Removing a save from the list. That happens only here, and only after a yes.

use super::pages::save_rows;
use super::{Menu, Page};
use crate::controller::Session;
use crate::controller::input::keys::Action;
use crate::controller::modes::{Kind, Mode, Reply};
use crate::storage::StoredGame;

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
            Action::Yes => self.remove(*save, mode, session),
            Action::NextOrNo | Action::Escape | Action::Back => Reply::REPAINT,
            // Any other key leaves the question open.
            _ => {
                self.save_to_remove = Some(save);
                Reply::NOTHING
            }
        }
    }

    fn remove(&mut self, save: StoredGame, mode: &dyn Mode, session: &mut Session) -> Reply {
        let in_play = match mode.kind() {
            Kind::Solo(id, play) => Some(StoredGame::new(id, &play.game, &play.moves)),
            _ => None,
        };
        session.store.remove_save(save, in_play);
        self.finish_removal(mode, session).unwrap_or(Reply::REPAINT)
    }

    /// Shows what came of a removal, or gives `None` if the writer has not answered one.
    pub fn finish_removal(&mut self, mode: &dyn Mode, session: &mut Session) -> Option<Reply> {
        let answer = session.store.take_removal_answer()?;
        if let Some(saves) = answer.saves {
            self.list_what_is_left(saves, mode, session);
        }
        Some(match answer.refusal {
            // The store gives each notice only once, but every yes needs its answer.
            Some(notice) => Reply::Notify(notice.text(session.words())),
            None => Reply::REPAINT,
        })
    }

    fn list_what_is_left(
        &mut self,
        saves: Vec<StoredGame>,
        mode: &dyn Mode,
        session: &mut Session,
    ) {
        let rows = save_rows(saves, mode);
        if rows.is_empty() {
            self.open(Page::Top, mode, session);
        } else {
            self.selected = self.selected.min(rows.len() - 1);
            self.rows = rows;
        }
    }
}
