//! A rival against a player who only circles in a corner. The benchmark uses this too.

use snake::autopilot::{Rival, Skill};
use snake::model::{Direction, Duel, Position, Setup, Side};

/// Far more than a round takes.
const MOST_MOVES: usize = 5000;
/// How many moves more than the shortest way still count as going straight for the food.
const PROMPT_DETOUR: usize = 14;

pub struct Round {
    pub took_first_food_promptly: bool,
    pub is_won: bool,
}

/// Goes up and left to the corner, and then round its four cells.
pub fn circling(head: Position) -> Direction {
    match (head.x, head.y) {
        (0, 0) => Direction::Down,
        (0, 1) => Direction::Right,
        (_, 0) => Direction::Left,
        _ => Direction::Up,
    }
}

/// Plays one round on the default board, and tells how the rival did.
pub fn against_corner(skill: Skill, seed: u64) -> Round {
    let mut duel = Duel::new(Setup::classic(Setup::DEFAULT_SIZE), seed).unwrap();
    let mut rival = Rival::new(skill, Side::Second, seed);
    let food = duel.foods()[0];
    let shortest = food.distance(duel.snake(Side::Second).head());
    let mut took_first_food_promptly = false;
    for moves in 1..=MOST_MOVES {
        if duel.is_over() {
            break;
        }
        let is_there = duel.foods() == [food];
        duel.step([circling(duel.snake(Side::First).head()), rival.steer(&duel)]);
        let has_eaten = is_there && duel.snake(Side::Second).head() == food;
        took_first_food_promptly |= has_eaten && moves <= shortest + PROMPT_DETOUR;
    }
    Round {
        took_first_food_promptly,
        is_won: duel.winner() == Some(Side::Second),
    }
}
