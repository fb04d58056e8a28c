//! Brings a snake that starts across the streets onto them. Until all of it is
//! on them their proof does not hold, so the way there is tried out first.

use super::routes::Route;
use super::streets::Streets;
use crate::model::{Cell, Dice, Direction, Game, Grid, Position};

const TRIALS: usize = 200;

/// A route onto the streets. It stops at the first food, after which the board is not known.
pub fn route(streets: &Streets, game: &Game, body: &[Position], dice: &mut Dice) -> Option<Route> {
    let is_food = |at: &Position| game.board().cell(*at) == Cell::Food;
    // A long snake or a large board gets fewer trials.
    let trials = TRIALS.min(TRIALS * 5000 / game.size().area());
    let routes = (0..trials).filter_map(|trial| trial_run(streets, game, body, trial % 8, dice));
    let mut route = routes.min_by_key(|route| (route.iter().any(is_food), route.len()))?;
    if let Some(meal) = route.iter().position(is_food) {
        route.truncate(meal + 1);
    }
    Some(route)
}

/// Tries out one way onto the streets: `detour` moves at random, and then a street wherever one is
/// free.
fn trial_run(
    streets: &Streets,
    game: &Game,
    body: &[Position],
    detour: usize,
    dice: &mut Dice,
) -> Option<Route> {
    let board = game.board();
    let mut cells = Grid::from_fn(game.size(), |at| board.cell(at));
    let mut path = body.to_vec();
    let mut tail = 0;
    let mut obeyed = streets.moves_obeyed(body);
    for step in 0..4 * body.len() + 20 {
        let [neck, head] = *path.last_chunk()?;
        let is_street = |at: Position| streets.exits(head).any(|exit| exit == at);
        let is_clear = |&at: &Position| {
            (at == path[tail] && at != neck) || !(cells[at].is_snake() || cells[at] == Cell::Wall)
        };
        let mut ways = Direction::ALL;
        dice.shuffle(&mut ways);
        let clear = ways
            .into_iter()
            .filter_map(|way| board.neighbour(head, way))
            .filter(is_clear);
        let next = clear.max_by_key(|&at| step >= detour && is_street(at))?;

        if cells[next] != Cell::Food {
            cells[path[tail]] = Cell::Empty;
            tail += 1;
        }
        cells[next] = Cell::Head(Direction::Up);
        path.push(next);
        obeyed = if is_street(next) { obeyed + 1 } else { 0 };
        if obeyed + 1 >= path.len() - tail {
            return Some(path.split_off(body.len()));
        }
    }
    None
}
