//! A game into a direction, from nothing but what a player sees.
//!
//! `loops` covers the floor, `streets` makes one-way streets of that and says
//! why they are safe, and `survey` looks for a cover that reaches every cell.
//! `joining` brings the snake onto the streets, and `planner` drives it along
//! them. `wary` does its best on a floor with no such cover.

mod joining;
mod loops;
mod planner;
mod rival;
mod routes;
mod streets;
mod survey;
mod wary;

use crate::model::{Dice, Direction, Game, Position};
use planner::Planner;
use routes::Route;

pub use rival::{Rival, Skill};

/// After this many steps without food for each cell of the board, it takes the direct way.
const IMPATIENT_AFTER: usize = 3;
/// After this many steps without food for each cell of the board, it gives up.
const STALLED_AFTER: usize = 8;

#[derive(Debug)]
pub struct Autopilot {
    planner: Option<Planner>,
    /// Whether the whole snake is on the streets. After that it stays on them.
    has_joined: bool,
    /// What is left of the last route. None goes on past a food.
    plan: std::vec::IntoIter<Position>,
    /// The autopilot's own dice, which know nothing of the food to come.
    dice: Dice,
    foods_seen: u32,
    /// Steps since the last food.
    hunger: usize,
}

impl Autopilot {
    /// Lays the streets for `game`. Among walls that takes a while: see `is_quick_to_make`.
    pub fn new(game: &Game) -> Self {
        let streets = survey::lay_streets(game.board(), &body_of(game));
        Self {
            planner: streets.map(|streets| Planner::new(streets, game.board())),
            has_joined: false,
            plan: Default::default(),
            dice: Dice::new(0),
            foods_seen: game.foods_eaten(),
            hunger: 0,
        }
    }

    pub fn is_quick_to_make(game: &Game) -> bool {
        let is_open = || {
            game.size()
                .positions()
                .all(|at| game.board().is_fertile(at))
        };
        game.size().area() <= 2000 && is_open()
    }

    /// The next move. It must be asked for once a step, and obeyed.
    pub fn steer(&mut self, game: &Game) -> Direction {
        if self.foods_seen != game.foods_eaten() {
            self.foods_seen = game.foods_eaten();
            self.hunger = 0;
        }
        self.hunger += 1;
        if self.plan.len() == 0 {
            self.plan = self.next_route(game).unwrap_or_default().into_iter();
        }
        let mut target = self.plan.next();
        if self.has_joined
            && let Some(planner) = &self.planner
        {
            target = target.map(|place| planner.cell_at(place, game));
        }
        let head = game.snake().head();
        let way = target.and_then(|target| game.size().direction(head, target, game.setup().wrap));
        way.unwrap_or(game.snake().heading())
    }

    /// Whether the board, though not won, is as full as it can make it.
    pub fn has_stalled(&self, game: &Game) -> bool {
        let outgrew = |planner: &Planner| game.snake().length() > planner.streets.places;
        let is_full = self.has_joined && self.planner.as_ref().is_some_and(outgrew);
        let is_starving = self.foods_seen == game.foods_eaten()
            && self.hunger > STALLED_AFTER * game.size().area();
        !game.is_over() && (is_starving || is_full)
    }

    fn next_route(&mut self, game: &Game) -> Option<Route> {
        let body = body_of(game);
        let Some(planner) = &self.planner else {
            return wary::plan(game, &body, &mut self.dice);
        };
        if !self.has_joined {
            self.has_joined = planner.streets.moves_obeyed(&body) + 1 == body.len();
        }
        if self.has_joined {
            let is_impatient = self.hunger > IMPATIENT_AFTER * game.size().area();
            return planner.plan(game, &body, is_impatient);
        }
        joining::route(&planner.streets, game, &body, &mut self.dice)
            .or_else(|| wary::plan(game, &body, &mut self.dice))
    }
}

/// Lets the autopilot play until the game ends or stalls.
pub fn play_out(game: &mut Game) {
    let mut autopilot = Autopilot::new(game);
    while !game.is_over() && !autopilot.has_stalled(game) {
        game.step(autopilot.steer(game));
    }
}

/// The snake's share of the cells where food may appear: 1 for a win.
pub fn fill(game: &Game) -> f64 {
    let length = game.snake().length();
    length as f64 / (length + cells_left(game)) as f64
}

fn cells_left(game: &Game) -> usize {
    let has_bonus = game
        .bonus()
        .is_some_and(|bonus| bonus.moves_left().is_some());
    game.board().free().len() + game.foods().len() + usize::from(has_bonus)
}

/// The snake's cells, from tail to head.
fn body_of(game: &Game) -> Vec<Position> {
    game.snake().segments().rev().collect()
}
