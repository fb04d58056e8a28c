//! The easy and normal rivals, which are weak as a person is: they notice things
//! some moves late, look only a little ahead, and now and then turn late.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::{beside, moves};
use crate::model::{Board, Cell, Dice, Direction, Duel, Position, Side};

/// After this many moves, it goes for a food that the other snake has left lying.
const MOVES_BEFORE_RACING: usize = 20;

#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// How many moves late it notices a new food, and where the other snake has gone.
    lag: usize,
    /// How many free cells it looks for behind a move, before it trusts that move.
    sight: usize,
    /// How many turns in a hundred come a move late.
    late_turns: usize,
    /// How many moves it tries to keep from where it last saw the other head.
    caution: usize,
}

pub const EASY: Habits = Habits {
    lag: 9,
    sight: 1,
    late_turns: 25,
    caution: 3,
};

pub const NORMAL: Habits = Habits {
    lag: 1,
    sight: 12,
    late_turns: 5,
    caution: 4,
};

/// The things that move, as they were on one move.
#[derive(Debug)]
struct Glance {
    foods: Vec<Position>,
    other_head: Position,
}

#[derive(Debug)]
pub struct Casual {
    habits: Habits,
    dice: Dice,
    /// A glance for each of the last moves. The oldest is what it believes.
    seen: VecDeque<Glance>,
    moves_with_same_foods: usize,
    /// Whether its last turn was late. It is never late twice running.
    was_late: bool,
}

impl Casual {
    pub fn new(habits: Habits, seed: u64) -> Self {
        Self {
            habits,
            // Not the dice of the round, or its slips would follow the food.
            dice: Dice::new(!seed),
            seen: VecDeque::new(),
            moves_with_same_foods: 0,
            was_late: false,
        }
    }

    pub fn steer(&mut self, duel: &Duel, side: Side) -> Direction {
        self.watch(duel, side);
        let (snake, board) = (duel.snake(side), duel.board());
        let (heading, goal) = (snake.heading(), self.goal(board, snake.head()));
        let best = moves(duel, side).max_by_key(|&(way, at)| {
            let keeps_away = board.distance(at, self.seen[0].other_head) > self.habits.caution;
            (
                self.room(duel, at),
                keeps_away,
                Reverse(board.distance(at, goal)),
                way == heading,
            )
        });
        let wanted = best.map_or(heading, |(way, _)| way);

        // A wall stands still, so even a weak player turns in time for it.
        let ahead = board.neighbour(snake.head(), heading);
        let may_be_late = ahead.is_some_and(|at| board.cell(at) != Cell::Wall) && !self.was_late;
        self.was_late =
            wanted != heading && may_be_late && self.dice.below(100) < self.habits.late_turns;
        if self.was_late { heading } else { wanted }
    }

    /// The nearest food that it seems able to reach first. With none, it waits in the middle.
    fn goal(&self, board: &Board, head: Position) -> Position {
        let Glance { foods, other_head } = &self.seen[0];
        let is_worth_a_race = |&food: &Position| {
            let is_ahead =
                board.distance(head, food) + self.habits.lag < board.distance(*other_head, food);
            is_ahead || self.moves_with_same_foods > MOVES_BEFORE_RACING
        };
        let foods = foods.iter().copied().filter(is_worth_a_race);
        let middle = Position::new(board.size().width / 2, board.size().height / 2);
        foods
            .min_by_key(|&food| board.distance(head, food))
            .unwrap_or(middle)
    }

    fn watch(&mut self, duel: &Duel, side: Side) {
        self.seen.push_back(Glance {
            foods: duel.foods().to_vec(),
            other_head: duel.snake(side.other()).head(),
        });
        self.moves_with_same_foods += 1;
        if self.seen.len() > self.habits.lag + 1
            && let Some(forgotten) = self.seen.pop_front()
            && forgotten.foods != self.seen[0].foods
        {
            self.moves_with_same_foods = 0;
        }
    }

    /// A cell that the other snake has only just entered still seems free.
    fn seems_free(&self, duel: &Duel, at: Position) -> bool {
        let is_unnoticed = self
            .seen
            .iter()
            .skip(1)
            .any(|glance| glance.other_head == at);
        matches!(duel.board().cell(at), Cell::Empty | Cell::Food) || is_unnoticed
    }

    /// How many cells seem free from `start` on, as far as it looks.
    fn room(&self, duel: &Duel, start: Position) -> usize {
        let (mut room, mut unvisited) = (Vec::new(), vec![start]);
        while let Some(at) = unvisited.pop().filter(|_| room.len() < self.habits.sight) {
            if self.seems_free(duel, at) && !room.contains(&at) {
                room.push(at);
                unvisited.extend(beside(duel, at));
            }
        }
        room.len()
    }
}
