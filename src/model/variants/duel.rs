//! Two snakes on one board. Both moves are judged together, and then made.

use super::fair_food;
use crate::model::terrain::obstacles;
use crate::model::{
    Board, Cell, Changes, Dice, Direction, Grid, Position, Setup, SetupError, Size, Snake,
};

const ROUNDS_TO_WIN: u32 = 3;

/// One of the two snakes. As a number, it is that snake's index in each pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    IntoWall,
    IntoItself,
    IntoOther,
    /// The heads met, and the other snake was at least as long.
    HeadToHead,
}

/// One round of a duel.
#[derive(Clone, Debug)]
pub struct Duel {
    setup: Setup,
    dice: Dice,
    board: Board,
    snakes: [Snake; 2],
    /// Whose snake is in each cell, or was last.
    owners: Grid<Side>,
    foods: Vec<Position>,
    crashes: [Option<Crash>; 2],
}

impl Duel {
    /// A snake that is this many cells longer than the other wins the round.
    pub const WINNING_LEAD: usize = 10;
    /// A lead of this many cells is close to winning.
    pub const CLOSE_LEAD: usize = 7;

    /// A new round. Each snake's start is the other's turned half round, and they are on different
    /// rows, so that neither has the other in its way.
    pub fn new(setup: Setup, seed: u64) -> Result<Self, SetupError> {
        let Size { width, height } = setup.size;
        let head = Position::new((width / 4).max(2), height.saturating_sub(1) / 3);
        let first = [0, 1, 2].map(|behind| Position::new(head.x - behind, head.y));
        let second = first.map(|at| setup.size.opposite(at));
        let snake =
            |[head, neck, tail]: [Position; 3], heading| Snake::new(head, [neck, tail], heading);
        let snakes = [
            snake(first, Direction::Right),
            snake(second, Direction::Left),
        ];
        Self::between(snakes, Vec::new(), setup, seed)
    }

    /// A round from any position. The snakes and `foods` must lie apart, on the floor of `setup`.
    /// Foods that are missing are served fairly.
    pub fn between(
        snakes: [Snake; 2],
        foods: Vec<Position>,
        setup: Setup,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let mut dice = Dice::new(seed);
        let (mut floor, _) = setup.lay_out()?;
        obstacles::scatter_in_pairs(&mut floor, &snakes, setup.obstacles as usize, &mut dice)?;
        let mut duel = Self {
            board: Board::new(&floor, snakes[0].head()),
            owners: Grid::filled(setup.size, Side::First),
            foods,
            crashes: [None; 2],
            setup,
            dice,
            snakes,
        };
        for side in duel.reading_order() {
            let snake = &duel.snakes[side as usize];
            snake.lay_on(&mut duel.board);
            for at in snake.segments() {
                duel.owners[at] = side;
            }
        }
        for &food in &duel.foods {
            duel.board.set(food, Cell::Food);
        }
        let wanted = duel.setup.foods.get();
        fair_food::serve(
            &mut duel.board,
            &duel.snakes,
            &mut duel.foods,
            wanted,
            &mut duel.dice,
        );
        duel.board.take_changes();
        Ok(duel)
    }

    /// Moves both snakes one cell. A move with a crash is not made, so the board shows its cause
    /// and nobody eats on it.
    pub fn step(&mut self, wanted: [Direction; 2]) -> Changes {
        if self.is_over() {
            return Changes::new();
        }
        self.crashes = self.judge(wanted);
        match self.moves(wanted) {
            [(first, Some(to_first)), (second, Some(to_second))] if !self.is_over() => {
                self.advance([(first, to_first), (second, to_second)]);
                self.restock()
            }
            _ => self.mark_crashes(),
        }
    }

    /// What each snake would crash into, were these the next moves.
    pub fn judge(&self, wanted: [Direction; 2]) -> [Option<Crash>; 2] {
        let targets = self.moves(wanted).map(|(_, target)| target);
        let target = |side: Side| targets[side as usize];
        let eats = |side| target(side).is_some_and(|at| self.board.cell(at) == Cell::Food);
        let enters_head = |side: Side| target(side) == Some(self.snake(side.other()).head());
        Side::BOTH.map(|side| {
            let Some(at) = target(side) else {
                return Some(Crash::IntoWall);
            };
            let is_longer = self.snake(side).length() > self.snake(side.other()).length();
            let head_to_head = (!is_longer).then_some(Crash::HeadToHead);
            let into_body = if self.owners[at] == side {
                Crash::IntoItself
            } else {
                Crash::IntoOther
            };
            match self.board.cell(at) {
                Cell::Wall => Some(Crash::IntoWall),
                Cell::Head(_) if enters_head(side.other()) => head_to_head,
                Cell::Head(_) | Cell::Body(_) => Some(into_body),
                // A tail moves out of the way, unless its snake grows.
                Cell::Tail(_) if eats(self.owners[at]) => Some(into_body),
                _ if target(side.other()) == Some(at) => head_to_head,
                _ => None,
            }
        })
    }

    fn moves(&self, wanted: [Direction; 2]) -> [(Direction, Option<Position>); 2] {
        Side::BOTH.map(|side| {
            let snake = self.snake(side);
            let direction = snake.turned(wanted[side as usize], &self.board);
            (direction, self.board.neighbour(snake.head(), direction))
        })
    }

    /// Makes both moves. Both tails go first, since either head may take the place of either.
    fn advance(&mut self, moves: [(Direction, Position); 2]) {
        let order = self.reading_order();
        for side in order {
            let (_, target) = moves[side as usize];
            if self.board.cell(target) != Cell::Food {
                self.snakes[side as usize].drop_tail(&mut self.board);
            }
        }
        for side in order {
            let (direction, target) = moves[side as usize];
            self.snakes[side as usize].add_head(target, direction, &mut self.board);
            self.owners[target] = side;
        }
    }

    /// The sides in the reading order of their heads. The order in which the snakes change the
    /// board decides where food falls, so it must not favour a side.
    fn reading_order(&self) -> [Side; 2] {
        let [first, second] = self
            .snakes
            .each_ref()
            .map(|snake| self.setup.size.index_of(snake.head()));
        let earlier = if first < second {
            Side::First
        } else {
            Side::Second
        };
        [earlier, earlier.other()]
    }

    fn restock(&mut self) -> Changes {
        self.board
            .stock(&mut self.foods, self.setup.foods.get(), &mut self.dice);
        self.board.take_changes()
    }

    fn mark_crashes(&mut self) -> Changes {
        for (snake, crash) in self.snakes.iter().zip(self.crashes) {
            if crash.is_some() {
                self.board.set(snake.head(), Cell::Crash);
            }
        }
        self.board.take_changes()
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn snake(&self, side: Side) -> &Snake {
        &self.snakes[side as usize]
    }

    pub fn foods(&self) -> &[Position] {
        &self.foods
    }

    pub fn owners(&self) -> &Grid<Side> {
        &self.owners
    }

    pub fn crashes(&self) -> [Option<Crash>; 2] {
        self.crashes
    }

    /// How many cells longer the snake of `side` is than the other, or 0 if it is not.
    pub fn lead(&self, side: Side) -> usize {
        self.snake(side)
            .length()
            .saturating_sub(self.snake(side.other()).length())
    }

    pub fn is_over(&self) -> bool {
        self.crashes != [None; 2] || self.winner().is_some()
    }

    /// The winner, or `None` for a draw or a round that is not over.
    pub fn winner(&self) -> Option<Side> {
        match self.crashes {
            [None, Some(_)] => Some(Side::First),
            [Some(_), None] => Some(Side::Second),
            [Some(_), Some(_)] => None,
            [None, None] => Side::BOTH
                .into_iter()
                .find(|&side| self.lead(side) >= Self::WINNING_LEAD),
        }
    }
}

/// The score of a match, over the rounds that have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub rounds: u32,
    pub wins: [u32; 2],
}

impl Tally {
    pub fn add(&mut self, round: &Duel) {
        self.rounds += 1;
        if let Some(winner) = round.winner() {
            self.wins[winner as usize] += 1;
        }
    }

    pub fn winner(self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.wins[side as usize] >= ROUNDS_TO_WIN)
    }
}
