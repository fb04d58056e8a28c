//! The hard rival, which makes the move that is best against the other snake's best answer.

use std::collections::VecDeque;

use super::{beside, moves};
use crate::model::{Cell, Direction, Duel, Grid, Position, Side};

/// Cells to look at beyond the snakes' lengths, so that a large board costs no more.
const HORIZON: usize = 1500;

// What a position is worth, in cells of room.
const WIN: i32 = 1_000_000;
const DRAW: i32 = -WIN / 2;
const PER_CELL_SHORT: i32 = 400;
const PER_MOVE_TO_FOOD: i32 = 12;

pub fn steer(duel: &Duel, side: Side) -> Direction {
    let to_food = moves_to_food(duel, side);
    let gone = gone_after(duel);
    let best = moves(duel, side).max_by_key(|&(way, at)| {
        let hunger = to_food[at].min(duel.setup().size.area() as u32) as i32;
        worst_case(duel, &gone, side, (way, at)) - hunger * PER_MOVE_TO_FOOD
    });
    best.map_or(duel.snake(side).heading(), |(way, _)| way)
}

/// Whether `side` can enter `at`. The other's tail is not clear, since that snake may eat.
fn is_clear(duel: &Duel, side: Side, at: Position) -> bool {
    matches!(duel.board().cell(at), Cell::Empty | Cell::Food) || at == duel.snake(side).tail()
}

/// The moves to the nearest food, from the cells round the head of `side` and all that are nearer.
fn moves_to_food(duel: &Duel, side: Side) -> Grid<u32> {
    let mut distances = Grid::filled(duel.setup().size, u32::MAX);
    let mut queue = VecDeque::new();
    for &food in duel.foods() {
        distances[food] = 0;
        queue.push_back(food);
    }
    let head = duel.snake(side).head();
    let mut enough = u32::MAX;
    while let Some(from) = queue.pop_front()
        && distances[from] < enough
    {
        for to in beside(duel, from) {
            if to == head {
                enough = enough.min(distances[from] + 2);
            } else if distances[to] == u32::MAX && is_clear(duel, side, to) {
                distances[to] = distances[from] + 1;
                queue.push_back(to);
            }
        }
    }
    distances
}

/// Returns the first move on which a head may enter each cell, which for a wall is never.
fn gone_after(duel: &Duel) -> Grid<u32> {
    let is_wall = |at| duel.board().cell(at) == Cell::Wall;
    let mut gone = Grid::from_fn(
        duel.setup().size,
        |at| if is_wall(at) { u32::MAX } else { 0 },
    );
    for side in Side::BOTH {
        // One move later than now, in case that snake eats.
        for (at, step) in duel.snake(side).segments().rev().zip(2..) {
            gone[at] = step;
        }
    }
    gone
}

/// What a move is worth if the other snake makes its best answer.
fn worst_case(duel: &Duel, gone: &Grid<u32>, side: Side, (way, at): (Direction, Position)) -> i32 {
    let worth = |(answer, other_at)| {
        let mut ways = [answer; 2];
        ways[side as usize] = way;
        let crashes = duel.judge(ways);
        match [side, side.other()].map(|side| crashes[side as usize].is_some()) {
            [true, true] => DRAW,
            [true, false] => -WIN,
            [false, true] => WIN,
            [false, false] if wins_by_lead(duel, side, at, other_at) => WIN,
            [false, false] if wins_by_lead(duel, side.other(), other_at, at) => -WIN,
            [false, false] => advantage(duel, gone, [(side, at), (side.other(), other_at)]),
        }
    };
    moves(duel, side.other()).map(worth).min().unwrap_or(WIN)
}

/// Whether `side` wins on length if its head goes to `at`, and the other's to `other_at`.
fn wins_by_lead(duel: &Duel, side: Side, at: Position, other_at: Position) -> bool {
    let is_food = |at| duel.board().cell(at) == Cell::Food;
    duel.lead(side) + 1 == Duel::WINNING_LEAD && is_food(at) && !is_food(other_at)
}

/// How much better off the first of `heads` is. A cell is the room of the snake that can be there
/// first, and a snake with less room than length is in danger.
fn advantage(duel: &Duel, gone: &Grid<u32>, heads: [(Side, Position); 2]) -> i32 {
    let length = |side| duel.snake(side).length();
    let mut is_taken = Grid::filled(gone.size(), false);
    let mut starts = heads.map(|(side, at)| (side, at, 1));
    // The longer goes first, since it would win a cell that both reach at once.
    if length(heads[0].0) <= length(heads[1].0) {
        starts.reverse();
    }
    for (_, at, _) in starts {
        is_taken[at] = true;
    }

    let mut queue = VecDeque::from(starts);
    let mut room = [0; 2];
    for _ in 0..HORIZON + 4 * Side::BOTH.map(length).iter().sum::<usize>() {
        let Some((side, from, step)) = queue.pop_front() else {
            break;
        };
        room[side as usize] += 1;
        for to in beside(duel, from) {
            if gone[to] <= step + 1 && !is_taken[to] {
                is_taken[to] = true;
                queue.push_back((side, to, step + 1));
            }
        }
    }
    let [own, other] = heads.map(|(side, _)| side);
    let room_of = |side: Side| room[side as usize];
    let cells_short = |side: Side| (length(side) as i32 + 2 - room_of(side)).max(0);
    // Its own danger is certain, and the other's only hoped for.
    let danger = 2 * cells_short(own) - cells_short(other);
    (room_of(own) - room_of(other)) / 8 - danger * PER_CELL_SHORT
}
