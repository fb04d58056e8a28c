//! What the line above the board says.

use std::time::Duration;

use super::lines::{Item, figure};
use crate::model::{Bonus, Game};
use crate::text::{Label, clipped};
use crate::view::Appearance;
use crate::view::pen::Style;
use crate::view::theme::{PRAISE, QUIET, STRONG};
use crate::words::Words;

/// The most columns that a level's name takes, so that it leaves room for the rest.
const NAME_COLUMNS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameStatus {
    score: u32,
    best: Option<u32>,
    pub is_record: bool,
    /// The moves that a replay has made, and how many it has in all.
    pub replayed: Option<(usize, usize)>,
    /// The level's name and goal.
    level: Option<(Label, Option<u32>)>,
    /// How long the bonus on the board will last.
    bonus_moves: Option<u32>,
    length: usize,
    /// The time for one move, or `None` when playing turn by turn.
    pub period: Option<Duration>,
}

impl GameStatus {
    pub fn of(game: &Game, best: Option<u32>) -> Self {
        let level = game.setup().level.as_ref();
        Self {
            score: game.score(),
            best,
            is_record: false,
            replayed: None,
            level: level.map(|level| (level.name.clone(), level.goal)),
            bonus_moves: game.bonus().and_then(Bonus::moves_left),
            length: game.snake().length(),
            period: game.period(),
        }
    }

    pub(super) fn items(&self, Appearance { words, .. }: Appearance) -> Vec<Item> {
        let best_style = if self.is_record { PRAISE } else { STRONG };
        let level = self.level.as_ref().map(|(name, goal)| {
            let name = (
                clipped(&name.to_string(), NAME_COLUMNS).into(),
                Style::PLAIN,
            );
            let goal = goal.map(|goal| {
                if self.score >= goal {
                    (format!(" {}", words.goal_reached(goal)), PRAISE)
                } else {
                    (format!(" {}", words.goal(goal)), QUIET)
                }
            });
            [name].into_iter().chain(goal).collect()
        });
        let items = [
            Some(figure(words.score(), self.score, STRONG)),
            self.best.map(|best| figure(words.best(), best, best_style)),
            self.replayed
                .map(|(done, all)| vec![(words.replayed(done, all), Style::PLAIN)]),
            self.bonus_moves
                .map(|left| figure(words.bonus(), left, PRAISE)),
            level,
            Some(figure(words.length(), self.length, Style::PLAIN)),
            Some(speed_item(self.period, words)),
            self.is_record.then(|| vec![(words.new_record(), PRAISE)]),
        ];
        items.into_iter().flatten().collect()
    }
}

/// `period` is the time for one move, or `None` when playing turn by turn.
pub(super) fn speed_item(period: Option<Duration>, words: Words) -> Item {
    let Some(period) = period else {
        return vec![(words.turn_by_turn(), QUIET)];
    };
    let moves = 1.0 / period.as_secs_f64();
    let decimals = if moves < 100.0 { 1 } else { 0 };
    let moves = format!("{moves:.decimals$}");
    figure(
        words.speed(),
        words.per_second(moves.trim_end_matches(".0")),
        Style::PLAIN,
    )
}
