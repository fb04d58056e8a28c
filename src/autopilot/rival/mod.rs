//! The computer's side of a duel. It sees the board, and not the other's keys.

mod casual;
mod hard;

use crate::model::{Direction, Duel, Position, Side};
use casual::Casual;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Skill {
    Easy,
    Normal,
    Hard,
}

/// Steers one snake for one round. The same seed and the same board give the same moves.
#[derive(Debug)]
pub struct Rival {
    pub skill: Skill,
    side: Side,
    /// What a weaker rival remembers. The hard one needs no memory.
    casual: Option<Casual>,
}

impl Rival {
    pub fn new(skill: Skill, side: Side, seed: u64) -> Self {
        let casual = match skill {
            Skill::Easy => Some(Casual::new(casual::EASY, seed)),
            Skill::Normal => Some(Casual::new(casual::NORMAL, seed)),
            Skill::Hard => None,
        };
        Self {
            skill,
            side,
            casual,
        }
    }

    /// The next move. It is to be asked once before each step of `duel`.
    pub fn steer(&mut self, duel: &Duel) -> Direction {
        match &mut self.casual {
            Some(casual) => casual.steer(duel, self.side),
            None => hard::steer(duel, self.side),
        }
    }
}

/// The legal moves of `side` that stay on the board, each with the cell that it enters.
fn moves(duel: &Duel, side: Side) -> impl Iterator<Item = (Direction, Position)> {
    let snake = duel.snake(side);
    let board = duel.board();
    let legal = Direction::ALL
        .into_iter()
        .filter(|&way| snake.can_turn(way, board));
    legal.filter_map(|way| Some((way, board.neighbour(snake.head(), way)?)))
}

fn beside(duel: &Duel, at: Position) -> impl Iterator<Item = Position> {
    Direction::ALL
        .into_iter()
        .filter_map(move |way| duel.board().neighbour(at, way))
}
