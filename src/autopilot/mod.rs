//! A game into a direction, from nothing but what a player sees.
//!
//! On a board without obstacles, `streets` (even sides) or `cycle` (any sides)
//! is sure to win, and each says why. Elsewhere `wary` does its best.

mod cycle;
mod rival;
mod routes;
mod streets;
mod wary;

use crate::model::{Cell, Direction, Game, Position};
use cycle::Cycle;
use streets::Streets;
use wary::Wary;

pub use rival::Rival;

#[derive(Debug)]
enum Method {
    Streets(Streets),
    Cycle(Cycle),
    Wary(Wary),
}

#[derive(Debug)]
pub struct Autopilot {
    method: Method,
    /// What is left of the last route. None goes on past the food.
    plan: std::vec::IntoIter<Position>,
    area: usize,
    foods_seen: u32,
    /// Steps since the last food.
    hunger: usize,
}

impl Autopilot {
    pub fn new(game: &Game) -> Self {
        let is_open = game
            .size()
            .positions()
            .all(|at| game.board().cell(at) != Cell::Wall);
        let sure_method = || {
            let streets = Streets::fit(game).map(Method::Streets);
            streets.or_else(|| Cycle::fit(game).map(Method::Cycle))
        };
        let method = is_open.then(sure_method).flatten();
        Self {
            method: method.unwrap_or_else(|| Method::Wary(Wary::new())),
            plan: Default::default(),
            area: game.size().area(),
            foods_seen: game.foods_eaten(),
            hunger: 0,
        }
    }

    /// To be asked once a step, and obeyed.
    pub fn steer(&mut self, game: &Game) -> Direction {
        if self.foods_seen != game.foods_eaten() {
            (self.foods_seen, self.hunger) = (game.foods_eaten(), 0);
        }
        self.hunger += 1;
        if self.plan.len() == 0 {
            let route = match &mut self.method {
                Method::Streets(streets) => streets.plan(game, self.hunger),
                Method::Cycle(cycle) => cycle.next(game).map(|at| vec![at]),
                Method::Wary(wary) => wary.plan(game),
            };
            self.plan = route.unwrap_or_default().into_iter();
        }
        let target = self.plan.next();
        let head = game.snake().head();
        let way = target.and_then(|target| game.size().direction(head, target, game.setup().wrap));
        way.unwrap_or(game.snake().heading())
    }

    /// Going round in circles, which only the wary method can do for ever.
    pub fn has_stalled(&self) -> bool {
        matches!(self.method, Method::Wary(_)) && self.hunger > 8 * self.area
    }
}

/// Until the game ends or stalls.
pub fn play_out(game: &mut Game) {
    let mut autopilot = Autopilot::new(game);
    while !game.is_over() && !autopilot.has_stalled() {
        game.step(autopilot.steer(game));
    }
}
