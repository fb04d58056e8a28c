//! For floors that no streets cover.
//!
//! It makes only moves after which the head can still reach the tail. A snake
//! that can follow its tail can live for ever, though it may never eat again.

use std::cmp::Reverse;

use super::cells_left;
use super::routes::{Route, Routes, gone_after};
use crate::model::{Cell, Dice, Direction, Game, Position};

/// The cost of a step away from the wall. It makes a route follow the wall on its right.
const STRAY_TOLL: u32 = 20;

/// A route to the food if there is a safe one, and otherwise one step of waiting. `body` runs from
/// tail to head. `dice` vary the waiting, so that a way in may open.
pub fn plan(game: &Game, body: &[Position], dice: &mut Dice) -> Option<Route> {
    let &[neck, head] = body.last_chunk()?;
    let &food = game.foods().first()?;
    let is_food = |at| game.board().cell(at) == Cell::Food;
    let is_safe = |route: &Route| {
        let eats = route.last().is_some_and(|&last| is_food(last));
        let after = &[body, route].concat()[route.len() - usize::from(eats)..];
        (eats && cells_left(game) == 1)
            || search(game, after, false, 1, |at| at == after[0]).is_some()
    };
    if let Some(shortest) = search(game, body, true, 1, is_food) {
        if is_safe(&shortest) {
            return Some(shortest);
        }
        // The shortest route cuts corners, and so may bar a corridor from wall to wall.
        if let Some(keeping_right) = search(game, body, true, STRAY_TOLL, is_food)
            && is_safe(&keeping_right)
        {
            return Some(keeping_right);
        }
    }
    let is_clear =
        |&at: &Position| !game.board().cell(at).is_snake() || (at == body[0] && at != neck);
    let beside = Direction::ALL
        .into_iter()
        .filter_map(|way| floor_beside(game, head, way));
    let mut steps: Vec<Route> = beside.filter(is_clear).map(|at| vec![at]).collect();
    // Away from the food, mostly: the long way round lets the tail clear it.
    dice.shuffle(&mut steps);
    if dice.below(10) > 0 {
        steps.sort_by_key(|step| Reverse(squared_distance(step[0], food)));
    }
    let safe = steps.iter().find(|step| steps.len() == 1 || is_safe(step));
    safe.or(steps.first()).cloned()
}

/// Finds a route from the head of `body`. Unless it may `count_on_tail` to move on, the only
/// segment that it enters is the tail. A step costs 1 with a wall on its right,
/// and otherwise `stray_toll`.
fn search(
    game: &Game,
    body: &[Position],
    count_on_tail: bool,
    stray_toll: u32,
    is_goal: impl Fn(Position) -> bool,
) -> Option<Route> {
    let gone = &gone_after(game.size(), body);
    let moves = |from, step| {
        let patience = if count_on_tail { step } else { 1 };
        Direction::ALL.into_iter().filter_map(move |way| {
            let to = floor_beside(game, from, way).filter(|&at| gone[at] <= patience)?;
            let strays = stray_toll > 1 && floor_beside(game, from, way.turned_right()).is_some();
            Some((to, if strays { stray_toll } else { 1 }))
        })
    };
    Routes::new(game.size(), *body.last()?, moves).route_to_nearest(is_goal)
}

fn floor_beside(game: &Game, from: Position, way: Direction) -> Option<Position> {
    game.board()
        .neighbour(from, way)
        .filter(|&at| game.board().cell(at) != Cell::Wall)
}

/// The distance in a straight line, squared. It tells apart steps that a count of moves would tie.
fn squared_distance(from: Position, to: Position) -> u32 {
    let squared = |from: u16, to: u16| u32::from(from.abs_diff(to)).pow(2);
    squared(from.x, to.x) + squared(from.y, to.y)
}
