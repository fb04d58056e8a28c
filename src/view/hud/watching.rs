//! The screens of a replay and of the autopilot.

use super::hint::Hint;
use crate::view::Screen;
use crate::words::Words;

/// What is being watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watched {
    Autopilot,
    Replay,
    /// A replay that was opened from inside the game.
    Visit,
}

impl Screen {
    /// The screen of a replay or the autopilot. It has no card, since the snake would step under
    /// it.
    pub fn watching(words: Words, watched: Watched, is_paused: bool) -> Self {
        let (pause, steps) = (Hint::SPACE_PAUSE, Hint::STEP_EITHER_WAY);
        let leave = if watched == Watched::Visit {
            Hint::BACK
        } else {
            Hint::QUIT
        };
        let (headline, hints): (_, &[Hint]) = match (watched, is_paused) {
            (Watched::Autopilot, false) => (
                words.autopilot(),
                &[pause, Hint::STEP, Hint::PACE, Hint::QUIT],
            ),
            (Watched::Autopilot, true) => (
                words.paused(),
                &[Hint::RESUME, Hint::STEP, Hint::PACE, Hint::MENU, Hint::QUIT],
            ),
            (_, false) => (words.replay(), &[pause, Hint::PACE, Hint::JUMP, leave]),
            (_, true) => (
                words.paused(),
                &[Hint::RESUME, steps, Hint::PACE, Hint::RESTART, leave],
            ),
        };
        Self::new(None, Some(headline), hints)
    }

    pub fn laying_streets(words: Words, is_paused: bool) -> Self {
        let mut screen = Self::watching(words, Watched::Autopilot, is_paused);
        screen.footnote = Some(words.laying_streets());
        screen
    }
}
