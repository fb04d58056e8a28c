//! For boards with walls in them, where winning is NP-hard in general.
//!
//! It makes only moves after which the head can still reach the tail. A snake
//! that can follow its tail can live for ever, though it may never eat again.

use super::routes::{Route, Routes, gone_after};
use crate::model::{Cell, Dice, Direction, Game, Position};

/// Dear enough that a route follows the wall on its right wherever it can.
const STRAY_TOLL: u32 = 20;

#[derive(Debug)]
pub struct Wary {
    /// Varies the way round while waiting, so that a way in may open.
    dice: Dice,
}

impl Wary {
    pub fn new() -> Self {
        Self { dice: Dice::new(0) }
    }

    pub fn plan(&mut self, game: &Game) -> Option<Route> {
        let (food, head) = (*game.foods().first()?, game.snake().head());
        let body: Vec<Position> = game.snake().segments().rev().collect();
        let is_safe = |route: &Route| {
            let eats = route.last().is_some_and(|last| game.foods().contains(last));
            let after = &[&body, &route[..]].concat()[route.len() - usize::from(eats)..];
            let fills_board = eats && game.board().free().is_empty() && game.foods().len() == 1;
            fills_board || search(game, after, false, 1).reaches(after[0])
        };
        let routes = search(game, &body, true, 1);
        if let Some(shortest) = routes.to_nearest(game.foods()) {
            // That one cuts corners, and so may bar a corridor from wall to wall.
            let keeping_right = || search(game, &body, true, STRAY_TOLL).to_nearest(game.foods());
            let safe = Some(shortest).filter(is_safe);
            if let Some(route) = safe.or_else(|| keeping_right().filter(is_safe)) {
                return Some(route);
            }
        }
        let mut steps: Vec<_> = Direction::ALL
            .into_iter()
            .filter_map(|way| routes.to(floor_beside(game, head, way)?))
            .filter(|route| route.len() == 1)
            .collect();
        // Away from the food, mostly: the long way round lets the tail clear it.
        self.dice.shuffle(&mut steps);
        if self.dice.below(4) > 0 {
            steps.sort_by_key(|step| std::cmp::Reverse(step[0].distance(food)));
        }
        steps
            .iter()
            .find(|step| is_safe(step))
            .or(steps.first())
            .cloned()
    }
}

/// From the head of `body`, which runs from tail to head. Unless it may
/// `count_on_tail` to move on, the only segment that it enters is the tail.
/// A step costs 1 with a wall on its right, and otherwise `stray_toll`.
fn search(game: &Game, body: &[Position], count_on_tail: bool, stray_toll: u32) -> Routes {
    let gone = &gone_after(game.size(), body);
    let neck = body[body.len() - 2];
    Routes::search(game.size(), body[body.len() - 1], |from, step| {
        let patience = if count_on_tail { step } else { 1 };
        let is_clear = move |&at: &Position| gone[at] <= patience && (step > 1 || at != neck);
        Direction::ALL.into_iter().filter_map(move |way| {
            let to = floor_beside(game, from, way).filter(is_clear)?;
            let strays = floor_beside(game, from, right_of(way)).is_some();
            Some((to, if strays { stray_toll } else { 1 }))
        })
    })
}

fn floor_beside(game: &Game, from: Position, way: Direction) -> Option<Position> {
    game.board()
        .neighbour(from, way)
        .filter(|&at| game.board().cell(at) != Cell::Wall)
}

fn right_of(way: Direction) -> Direction {
    match way {
        Direction::Up => Direction::Right,
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Left,
        Direction::Left => Direction::Up,
    }
}
