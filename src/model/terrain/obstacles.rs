//! Random wall cells that leave the floor fit to play on.

use super::floor::Floor;
use crate::model::{Dice, Direction, Position, SetupError, Snake};

/// The cells ahead of the snake that stay open, to give the player time.
const RUNWAY: usize = 5;
const SHUFFLES_TO_TRY: usize = 8;

/// Closes exactly `count` cells of `floor`.
///
/// How many fit depends on the order in which cells are tried, yet a number
/// must work for every seed or for none. So one fixed order sets the limit,
/// with a tenth to spare, and stands in for a seed that still falls short.
pub fn scatter(
    floor: &mut Floor,
    snakes: &[Snake],
    count: usize,
    dice: &mut Dice,
) -> Result<(), SetupError> {
    if count == 0 {
        return Ok(());
    }
    let playable = floor.without_traps(snakes[0].head());
    let candidates = candidates(floor, &playable, snakes);
    let reference = check_count(&playable, &candidates, count)?;
    let picked = (0..SHUFFLES_TO_TRY)
        .map(|_| pick(&playable, &candidates, count, dice))
        .find(|picked| picked.len() == count)
        .unwrap_or(reference);
    for &cell in &picked[..count] {
        floor.open[cell] = false;
    }
    Ok(())
}

/// Closes cells in pairs that lie opposite each other, so that both snakes of a duel meet the same.
///
/// An odd `count` is rounded up. The limit is that of `scatter`, and near it fewer pairs may fit.
pub fn scatter_in_pairs(
    floor: &mut Floor,
    snakes: &[Snake; 2],
    count: usize,
    dice: &mut Dice,
) -> Result<(), SetupError> {
    if count == 0 {
        return Ok(());
    }
    let size = floor.size();
    let mut cells = candidates(floor, floor, snakes);
    check_count(floor, &cells, count)?;
    cells.retain(|&cell| size.index_of(cell) < size.index_of(size.opposite(cell)));
    dice.shuffle(&mut cells);
    let mut closed = 0;
    for cell in cells {
        if closed < count && try_close(floor, cell) {
            if try_close(floor, size.opposite(cell)) {
                closed += 2;
            } else {
                floor.open[cell] = true;
            }
        }
    }
    Ok(())
}

/// Refuses a `count` that is past the limit, and otherwise gives the cells of the fixed order.
fn check_count(
    floor: &Floor,
    candidates: &[Position],
    count: usize,
) -> Result<Vec<Position>, SetupError> {
    let reference = pick(floor, candidates, usize::MAX, &mut Dice::new(0));
    let most = reference.len() - reference.len() / 10;
    if count > most {
        return Err(SetupError::TooManyObstacles { most });
    }
    Ok(reference)
}

/// The playable cells, less each snake, its runway, and the mouths of a level's
/// own dead ends, which an obstacle would cut off.
fn candidates(floor: &Floor, playable: &Floor, snakes: &[Snake]) -> Vec<Position> {
    let mut allowed = playable.open.clone();
    for snake in snakes {
        let ahead = |&cell: &Position| floor.neighbour(cell, snake.heading());
        let runway = std::iter::successors(ahead(&snake.head()), ahead).take(RUNWAY);
        for cell in snake.segments().chain(runway) {
            allowed[cell] = false;
        }
    }
    let is_mouth = |cell| floor.exits(cell).any(|near| !playable.open[near]);
    let cells = floor.size().positions();
    cells
        .filter(|&cell| allowed[cell] && !is_mouth(cell))
        .collect()
}

/// Up to `count` cells that can be closed one after another.
fn pick(floor: &Floor, candidates: &[Position], count: usize, dice: &mut Dice) -> Vec<Position> {
    let mut floor = floor.clone();
    let mut order = candidates.to_vec();
    dice.shuffle(&mut order);
    // The last candidate is spared, so that the first food has somewhere to go.
    order.pop();
    let closable = order
        .into_iter()
        .filter(|&cell| try_close(&mut floor, cell));
    closable.take(count).collect()
}

/// Closes `cell` unless that could harm the floor. Looks only at nearby cells,
/// so it refuses some that a search of the whole board would allow.
fn try_close(floor: &mut Floor, cell: Position) -> bool {
    if sides(floor, cell) > 1 {
        return false;
    }
    let around: Vec<Position> = ring(floor, cell).into_iter().flatten().collect();
    let sides_before: Vec<usize> = around.iter().map(|&near| sides(floor, near)).collect();
    floor.open[cell] = false;

    let makes_dead_end = floor.exits(cell).any(|near| floor.exits(near).count() < 2);
    // A lone pillar can be passed on either hand, but a wall that grows may
    // narrow the only door of a room, which a long snake could not leave.
    let grows_a_wall = around.len() < 8;
    let narrows = |(&near, before): (&Position, usize)| sides(floor, near) > before;
    let harmful = makes_dead_end || (grows_a_wall && around.iter().zip(sides_before).any(narrows));
    if harmful {
        floor.open[cell] = true;
    }
    !harmful
}

/// The eight cells around `cell`, clockwise from above; `None` where closed.
fn ring(floor: &Floor, cell: Position) -> [Option<Position>; 8] {
    use Direction::{Down, Left, Right, Up};
    let clockwise = [Up, Right, Down, Left];
    std::array::from_fn(|place| {
        let mut near = floor.neighbour(cell, clockwise[place / 2])?;
        if place % 2 == 1 {
            near = floor.neighbour(near, clockwise[(place / 2 + 1) % 4])?;
        }
        floor.open[near].then_some(near)
    })
}

/// Into how many groups the exits of `cell` fall when they may meet only by
/// way of its ring: 1 in the open, 2 in a corridor.
fn sides(floor: &Floor, cell: Position) -> usize {
    let open = ring(floor, cell).map(|near| near.is_some());
    let ends_a_group = |&exit: &usize| open[exit] && !(open[exit + 1] && open[(exit + 2) % 8]);
    (0..8).step_by(2).filter(ends_a_group).count().max(1)
}
