//! The rules. `Game::step` is the only way in which a game changes.

use std::time::Duration;
use std::{fmt, slice};

use serde::{Deserialize, Serialize};

use super::terrain::obstacles;
use super::{
    Board, Bonus, Cell, Changes, Dice, Direction, Position, Setup, SetupError, Size, Snake,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Unfinished,
    Won,
    HitWall,
    HitSelf,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unfinished => "unfinished",
            Self::Won => "won",
            Self::HitWall => "hit a wall",
            Self::HitSelf => "hit itself",
        })
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    seed: u64,
    dice: Dice,
    board: Board,
    snake: Snake,
    /// The foods on the board: one in the classic game, and none once it is won.
    foods: Vec<Position>,
    bonus: Option<Bonus>,
    foods_eaten: u32,
    steps: u64,
    outcome: Outcome,
}

impl Game {
    pub const POINTS_PER_FOOD: u32 = 10;

    pub fn new(setup: Setup, seed: u64) -> Result<Self, SetupError> {
        let mut dice = Dice::new(seed);
        let (mut floor, snake) = setup.lay_out()?;
        obstacles::scatter(
            &mut floor,
            slice::from_ref(&snake),
            setup.obstacles as usize,
            &mut dice,
        )?;

        let mut board = Board::new(&floor, snake.head());
        snake.lay_on(&mut board);
        let mut foods = Vec::new();
        board.stock(&mut foods, setup.foods.get(), &mut dice);
        if foods.is_empty() {
            return Err(SetupError::NoRoomForFood);
        }
        board.take_changes();
        Ok(Self {
            bonus: setup.bonus.then(|| Bonus::new(&floor, snake.head())),
            setup,
            seed,
            dice,
            board,
            snake,
            foods,
            foods_eaten: 0,
            steps: 0,
            outcome: Outcome::Unfinished,
        })
    }

    /// Moves the snake one cell, in O(1). Told to turn back into its own neck,
    /// it goes straight on. A finished game stays as it is.
    pub fn step(&mut self, wanted: Direction) -> Changes {
        if self.is_over() {
            return Changes::new();
        }
        self.steps += 1;
        let direction = self.snake.turned(wanted, &self.board);
        let ahead = self.board.neighbour(self.snake.head(), direction);
        match ahead.map(|target| (target, self.board.cell(target))) {
            None | Some((_, Cell::Wall)) => self.crash(Outcome::HitWall),
            Some((_, Cell::Body(_))) => self.crash(Outcome::HitSelf),
            Some((target, Cell::Food)) => self.eat(target, direction),
            // The tail is no obstacle: it moves out as the head moves in.
            Some((target, _)) => self.slide(target, direction),
        }
        if let Some(bonus) = &mut self.bonus {
            bonus.after_move(&mut self.board, &mut self.dice, self.foods_eaten);
        }
        self.board.take_changes()
    }

    fn slide(&mut self, target: Position, direction: Direction) {
        self.snake.drop_tail(&mut self.board);
        self.snake.add_head(target, direction, &mut self.board);
    }

    fn eat(&mut self, target: Position, direction: Direction) {
        self.snake.add_head(target, direction, &mut self.board);
        self.foods_eaten += 1;
        let wanted = self.setup.foods.get();
        self.board.stock(&mut self.foods, wanted, &mut self.dice);
        if self.foods.is_empty() {
            self.outcome = Outcome::Won;
        }
    }

    fn crash(&mut self, outcome: Outcome) {
        self.outcome = outcome;
        self.board.set(self.snake.head(), Cell::Crash);
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn size(&self) -> Size {
        self.setup.size
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn snake(&self) -> &Snake {
        &self.snake
    }

    pub fn foods(&self) -> &[Position] {
        &self.foods
    }

    pub fn bonus(&self) -> Option<&Bonus> {
        self.bonus.as_ref()
    }

    pub fn foods_eaten(&self) -> u32 {
        self.foods_eaten
    }

    pub fn score(&self) -> u32 {
        let bonus = self.bonus().map_or(0, Bonus::points);
        bonus.saturating_add(self.foods_eaten * Self::POINTS_PER_FOOD)
    }

    /// The number of moves made, a fatal one included.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The time for one move, or `None` when playing turn by turn.
    pub fn period(&self) -> Option<Duration> {
        self.setup.pace.period(self.foods_eaten)
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::Unfinished
    }
}
