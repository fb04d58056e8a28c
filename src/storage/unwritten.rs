//! What this terminal has done to the saved games, and the writer may not have stored yet.

use super::error::Errors;
use super::loss::{Loss, Subject};
use super::{Folder, StoredGame};
use crate::model::GameId;

enum Change {
    Saved(StoredGame),
    Ended(StoredGame),
}

/// The changes, oldest first. Applying one that the writer has made meanwhile does no harm.
#[derive(Default)]
pub(super) struct Unwritten(Vec<Change>);

impl Change {
    fn game(&self) -> &StoredGame {
        match self {
            Self::Saved(game) | Self::Ended(game) => game,
        }
    }
}

impl Unwritten {
    pub fn note_save(&mut self, game: StoredGame) {
        self.add(Change::Saved(game));
    }

    pub fn note_end(&mut self, game: StoredGame) {
        self.add(Change::Ended(game));
    }

    fn add(&mut self, change: Change) {
        self.0
            .retain(|earlier| !change.game().continues(earlier.game()));
        self.0.push(change);
    }

    /// Forgets all but the saves that are `undone`, once the writer has tried every change. A game
    /// whose end could not be stored thus gets its old save back, which is all that keeps its score.
    pub fn keep_only(&mut self, undone: &[Loss]) {
        self.0.retain(|change| match change {
            Change::Saved(game) => undone
                .iter()
                .any(|loss| loss.subject == Subject::SavedGame(game.id)),
            Change::Ended(_) => false,
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the game with this `id` is waiting to be saved.
    pub fn has_save_of(&self, id: GameId) -> bool {
        self.0
            .iter()
            .any(|change| matches!(change, Change::Saved(game) if game.id == id))
    }

    /// Whether the game in the `stored` save has since been saved again or has ended.
    pub fn outdates(&self, stored: &StoredGame) -> bool {
        self.0.iter().any(|change| change.game().continues(stored))
    }

    /// What the stored `saves` will be once the changes are made. The newest comes first.
    pub fn applied_to(
        &self,
        mut saves: Vec<StoredGame>,
        folder: &Folder,
        errors: &mut Errors,
    ) -> Vec<StoredGame> {
        for change in &self.0 {
            match change {
                Change::Saved(game) => add_save(game, &mut saves, folder, errors),
                Change::Ended(game) => saves.retain(|old| !game.continues(old)),
            }
        }
        saves
    }
}

/// Does to a list what `Locked::save` does to the files.
fn add_save(game: &StoredGame, saves: &mut Vec<StoredGame>, folder: &Folder, errors: &mut Errors) {
    let stored: Vec<&StoredGame> = saves.iter().collect();
    let Some(game) = folder.game_to_keep(game, &stored, errors).cloned() else {
        return;
    };
    // The same game with more points stays first only if it has `save.json`.
    let is_second = saves
        .first()
        .is_some_and(|first| first.outscores(&game) && folder.is_newest_save(first, errors));
    saves.retain(|old| !game.continues(old));
    saves.insert(usize::from(is_second), game);
}
