//! How a game stands towards its level's goal, and where that leads.

use crate::controller::Session;
use crate::levels;
use crate::model::{Game, Level};
use crate::view::Finale;

#[derive(Default)]
pub struct Goal {
    /// Whether the goal has been reached, in this game or an earlier one.
    is_reached: bool,
    /// Whether this game was the first to reach it.
    is_first_clear: bool,
    /// The level to offer, once the goal has been reached.
    pub next_level: Option<Level>,
}

impl Goal {
    pub fn of(game: &Game, session: &mut Session) -> Self {
        let level = game.setup().level.as_ref();
        let cleared =
            level.filter(|level| reached_in(game).is_some() || session.has_cleared(level));
        Self {
            is_reached: cleared.is_some(),
            is_first_clear: false,
            next_level: cleared.and_then(|level| session.level_after(level)),
        }
    }

    /// Takes in the last move, and gives whether it was the first ever to reach the goal.
    pub fn update(&mut self, game: &Game, session: &mut Session) -> bool {
        if self.is_reached {
            return false;
        }
        let Some(level) = reached_in(game) else {
            return false;
        };
        self.is_reached = true;
        self.is_first_clear = true;
        self.next_level = session.level_after(level);
        true
    }

    /// The ending, if `game` has cleared the last built-in level, or the last that was left.
    pub fn finale(&self, game: &Game, session: &Session) -> Option<Finale> {
        let level = reached_in(game).filter(|level| level.is_built_in)?;
        let with_best = |level| (session.store.scores().best_on(&level), level);
        let finale = Finale {
            bests: levels::all().map(with_best).collect(),
            has_tick: session.shows_symbols(),
        };
        let is_last = finale
            .bests
            .last()
            .is_some_and(|(_, last)| last.is_same_as(level));
        (is_last || (self.is_first_clear && finale.is_complete())).then_some(finale)
    }
}

/// The game's level, if its own score has reached the goal.
fn reached_in(game: &Game) -> Option<&Level> {
    let level = game.setup().level.as_ref();
    level.filter(|level| level.is_goal_reached(game.score()))
}
