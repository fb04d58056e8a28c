//! The screens of a replay and of the autopilot.

use super::bar::Bar;
use super::hint::Hint;
use super::tone::Tone;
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
    /// The screen of a replay or the autopilot, until its end.
    pub fn watching(words: Words, watched: Watched, is_paused: bool) -> Self {
        let leave = match watched {
            Watched::Visit => Hint::BACK,
            Watched::Autopilot | Watched::Replay => Hint::QUIT,
        };
        let headline = match watched {
            _ if is_paused => words.paused(),
            Watched::Autopilot => words.autopilot(),
            Watched::Replay | Watched::Visit => words.replay(),
        };
        let hints: &[Hint] = match (watched, is_paused) {
            (Watched::Autopilot, false) => &[Hint::SPACE_PAUSE, Hint::STEP, Hint::PACE, leave],
            (Watched::Autopilot, true) => {
                &[Hint::RESUME, Hint::STEP, Hint::PACE, Hint::MENU, leave]
            }
            (_, false) => &[Hint::SPACE_PAUSE, Hint::PACE, Hint::JUMP, leave],
            (_, true) => &[
                Hint::RESUME,
                Hint::STEP_EITHER_WAY,
                Hint::PACE,
                Hint::RESTART,
                leave,
            ],
        };
        Self::with_bar(Bar::new(headline, Vec::new(), Tone::Plain), hints)
    }

    pub fn laying_streets(words: Words, is_paused: bool) -> Self {
        let mut screen = Self::watching(words, Watched::Autopilot, is_paused);
        screen.notes.push(words.laying_streets());
        screen
    }
}
