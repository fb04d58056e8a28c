//! The rules. `Game::step` is the only way in which a game changes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::{Cell, Dice, Direction, Position, Setup, SetupError, Size, Snake, obstacles};

const POINTS_PER_FOOD: u32 = 10;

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

/// Where a step changed the board. `Game::cell` tells what is there now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub freed_tail: Option<Position>,
    pub old_head: Option<Position>,
    pub new_head: Option<Position>,
    pub new_food: Option<Position>,
}

impl Changes {
    pub fn positions(self) -> impl Iterator<Item = Position> {
        [self.freed_tail, self.old_head, self.new_head, self.new_food]
            .into_iter()
            .flatten()
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    seed: u64,
    dice: Dice,
    board: Board,
    snake: Snake,
    food: Option<Position>,
    foods_eaten: u32,
    steps: u64,
    outcome: Outcome,
}

impl Game {
    pub fn new(setup: Setup, seed: u64) -> Result<Self, SetupError> {
        let mut dice = Dice::new(seed);
        let (mut floor, snake) = setup.lay_out()?;
        obstacles::scatter(&mut floor, &snake, setup.obstacles as usize, &mut dice)?;

        let mut board = Board::new(&floor, snake.head());
        for segment in snake.segments() {
            board.set(segment, Cell::Body);
        }
        board.set(snake.head(), Cell::Head(snake.heading()));

        let mut game = Self {
            setup,
            seed,
            dice,
            board,
            snake,
            food: None,
            foods_eaten: 0,
            steps: 0,
            outcome: Outcome::Unfinished,
        };
        game.place_food().ok_or(SetupError::NoRoomForFood)?;
        Ok(game)
    }

    /// Moves the snake one cell, in O(1). Told to turn back into its own neck,
    /// it goes straight on. A finished game stays as it is.
    pub fn step(&mut self, direction: Direction) -> Changes {
        if self.is_over() {
            return Changes::default();
        }
        self.steps += 1;
        let direction = if self.allows(direction) {
            direction
        } else {
            self.snake.heading()
        };
        let Some(target) = self.neighbour(self.snake.head(), direction) else {
            return self.crash(Outcome::HitWall);
        };
        match self.cell(target) {
            Cell::Wall => self.crash(Outcome::HitWall),
            // The tail moves out as the head moves in.
            Cell::Body if target != self.snake.tail() => self.crash(Outcome::HitSelf),
            Cell::Food => self.eat(target, direction),
            _ => self.slide(target, direction),
        }
    }

    fn slide(&mut self, target: Position, direction: Direction) -> Changes {
        let freed_tail = self.snake.drop_tail();
        if let Some(tail) = freed_tail {
            self.board.set(tail, Cell::Empty);
        }
        Changes {
            freed_tail: freed_tail.filter(|&tail| tail != target),
            ..self.advance_head(target, direction)
        }
    }

    fn eat(&mut self, target: Position, direction: Direction) -> Changes {
        let moved = self.advance_head(target, direction);
        self.foods_eaten += 1;
        let new_food = self.place_food();
        if new_food.is_none() {
            self.outcome = Outcome::Won;
        }
        Changes { new_food, ..moved }
    }

    fn advance_head(&mut self, target: Position, direction: Direction) -> Changes {
        let old_head = self.snake.head();
        self.snake.add_head(target, direction);
        self.board.set(old_head, Cell::Body);
        self.board.set(target, Cell::Head(direction));
        Changes {
            old_head: Some(old_head),
            new_head: Some(target),
            ..Changes::default()
        }
    }

    fn crash(&mut self, outcome: Outcome) -> Changes {
        self.outcome = outcome;
        self.board.set(self.snake.head(), Cell::Crash);
        Changes {
            old_head: Some(self.snake.head()),
            ..Changes::default()
        }
    }

    fn place_food(&mut self) -> Option<Position> {
        let free = self.board.free();
        self.food = free.get(self.dice.below(free.len())).copied();
        self.board.set(self.food?, Cell::Food);
        self.food
    }

    /// False only for the direction that leads back into the neck.
    pub fn allows(&self, direction: Direction) -> bool {
        self.neighbour(self.snake.head(), direction) != self.snake.neck()
    }

    pub fn neighbour(&self, from: Position, direction: Direction) -> Option<Position> {
        self.size().neighbour(from, direction, self.setup.wrap)
    }

    pub fn cell(&self, position: Position) -> Cell {
        self.board.cell(position)
    }

    /// The cells from which the next food would be drawn.
    pub fn free_cells(&self) -> &[Position] {
        self.board.free()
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

    /// `None` once the game is won.
    pub fn food(&self) -> Option<Position> {
        self.food
    }

    pub fn foods_eaten(&self) -> u32 {
        self.foods_eaten
    }

    pub fn score(&self) -> u32 {
        self.foods_eaten * POINTS_PER_FOOD
    }

    /// Moves made, a fatal one included.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::Unfinished
    }
}
