//! The easy and normal rivals, which are weak as a person is: they notice things
//! late, look only a little ahead, and now and then turn late.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::{beside, moves};
use crate::model::{Cell, Dice, Direction, Duel, Position, Side};

/// When nobody has eaten for this many moves, it no longer gives way to the other snake.
const MOVES_UNTIL_HUNGRY: usize = 50;

#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// How many moves late it notices that a food has come or gone.
    lag: usize,
    /// How many free cells it looks for behind a move, before it trusts that move.
    sight: usize,
    /// How many turns in a hundred come a move late.
    late_turns: usize,
    /// How many moves it tries to keep from the other head, while it gives way.
    caution: usize,
}

pub const EASY: Habits = Habits {
    lag: 7,
    sight: 2,
    late_turns: 20,
    caution: 7,
};

pub const NORMAL: Habits = Habits {
    lag: 1,
    sight: 12,
    late_turns: 5,
    caution: 5,
};

#[derive(Debug)]
pub struct Casual {
    habits: Habits,
    dice: Dice,
    /// The foods on each of the last moves. It believes the oldest.
    foods_seen: VecDeque<Vec<Position>>,
    moves_since_meal: usize,
    /// Whether its last turn was late. It is never late twice running.
    was_late: bool,
}

impl Casual {
    pub fn new(habits: Habits, seed: u64) -> Self {
        Self {
            habits,
            // Not the dice of the round, or its slips would follow the food.
            dice: Dice::new(!seed),
            foods_seen: VecDeque::new(),
            moves_since_meal: 0,
            was_late: false,
        }
    }

    pub fn steer(&mut self, duel: &Duel, side: Side) -> Direction {
        let snake = duel.snake(side);
        let board = duel.board();
        self.watch(duel.foods(), snake.head());
        let heading = snake.heading();
        let caution = self.caution(duel, side);
        // It sees the other snake a move late, so the head seems to be where the neck is.
        let other_head = duel.snake(side.other()).segments().nth(1);
        // Until it notices a food, no move is nearer than another, and it goes straight on.
        let best = moves(duel, side).max_by_key(|&(way, at)| {
            let gap = other_head.map(|head| board.distance(at, head).min(caution));
            let foods = self.foods_seen[0].iter();
            let to_food = foods.map(|&food| board.distance(at, food)).min();
            (
                self.room(duel, side, at),
                gap,
                Reverse(to_food),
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

    fn watch(&mut self, foods: &[Position], head: Position) {
        let is_same = self.foods_seen.back().is_some_and(|last| last == foods);
        self.moves_since_meal = if is_same {
            self.moves_since_meal + 1
        } else {
            0
        };
        // A food that it has come to is gone, however late it notices the others.
        for seen in &mut self.foods_seen {
            seen.retain(|&food| food != head);
        }
        self.foods_seen.push_back(foods.to_vec());
        if self.foods_seen.len() > self.habits.lag + 1 {
            self.foods_seen.pop_front();
        }
    }

    /// The gap to keep from the other head. It is 0 if this snake would win a head-on crash, is
    /// about to lose on length, or is hungry.
    fn caution(&self, duel: &Duel, side: Side) -> usize {
        let is_bold = duel.lead(side) > 0
            || duel.lead(side.other()) >= Duel::CLOSE_LEAD
            || self.moves_since_meal > MOVES_UNTIL_HUNGRY;
        if is_bold { 0 } else { self.habits.caution }
    }

    /// How many cells seem free from `start` on, as far as it looks.
    fn room(&self, duel: &Duel, side: Side, start: Position) -> usize {
        let unnoticed = duel.snake(side.other()).head();
        let seems_free =
            |at| matches!(duel.board().cell(at), Cell::Empty | Cell::Food) || at == unnoticed;
        let mut room = Vec::new();
        let mut unvisited = vec![start];
        while room.len() < self.habits.sight
            && let Some(at) = unvisited.pop()
        {
            if seems_free(at) && !room.contains(&at) {
                room.push(at);
                unvisited.extend(beside(duel, at));
            }
        }
        room.len()
    }
}
