//! Finds loops whose streets reach every cell, by trial and error among walls.

use super::loops::Loops;
use super::streets::Streets;
use crate::model::{Board, Dice, Direction, Position, Size};

const ROUNDS: usize = 3000;
/// The rounds to spend while faults remain, since the only other choice is a far slower pilot.
const MOST_ROUNDS: usize = 12_000;
/// The limit on rounds times cells, so that a large board gets fewer rounds.
const MOST_WORK: usize = 30_000_000;

const FAULT_COST: isize = 1000;
const TWIN_COST: isize = 300;

/// How good some streets are.
struct Review {
    /// Cells that no street leads to.
    faults: Vec<Position>,
    /// Each second exit takes one off, since it makes for shorter routes.
    cost: isize,
}

/// Lays streets that run whichever way round the end of `body` obeys for longer.
pub fn lay_streets(board: &Board, body: &[Position]) -> Option<Streets> {
    let mut loops = Loops::cover(board);
    let has_walls = loops.cells.len() < board.size().area();
    if has_walls && !improve(&mut loops, board) {
        return None;
    }
    let both_ways = [true, false].map(|is_clockwise| Streets::on(&loops, board, is_clockwise));
    both_ways
        .into_iter()
        .max_by_key(|streets| streets.moves_obeyed(body))
}

/// Redraws windows at random, and keeps each that is no worse. False if faults remain.
fn improve(loops: &mut Loops, board: &Board) -> bool {
    // Its own dice, so that the streets depend on nothing but the floor.
    let mut dice = Dice::new(0);
    let mut best = review(loops, board);
    for round in 0..MOST_ROUNDS.min(MOST_WORK / board.size().area()) {
        let aims = match best.faults.is_empty() {
            true if round >= ROUNDS => break,
            false if round % 2 == 0 => &best.faults,
            _ => &loops.cells,
        };
        let aim = aims[dice.below(aims.len())];
        let [width, height] = [(); 2].map(|()| 2 + dice.below(6) as u16);
        let mut start = |at: u16, side: u16| at.saturating_sub(dice.below(side.into()) as u16);
        let corner = Position::new(start(aim.x, width), start(aim.y, height));
        let mut ways = Direction::ALL;
        dice.shuffle(&mut ways);

        let is_new = loops.redraw(corner, Size::new(width, height), ways);
        match is_new.then(|| review(loops, board)) {
            Some(new) if new.cost <= best.cost => {
                best = new;
                loops.keep();
            }
            _ => loops.undo(),
        }
    }
    best.faults.is_empty()
}

fn review(loops: &Loops, board: &Board) -> Review {
    let streets = Streets::on(loops, board, true);
    let mut districts = Districts((0..=streets.blocks).collect());
    let (mut faults, mut cost) = (Vec::new(), 0);
    let mut count = streets.blocks;
    for &at in &loops.cells {
        let street = &streets.at[at];
        if let Some((to, _)) = street.out {
            count -= usize::from(districts.join(street.block, streets.at[to].block));
            cost -= 1;
        } else if street.block == 0 {
            faults.extend(street.twin.is_none().then_some(at));
            cost += TWIN_COST;
        }
    }
    cost += FAULT_COST * (faults.len() + count.saturating_sub(1)) as isize;
    if count > 1 {
        let of_cells = Vec::from_iter(
            loops
                .cells
                .iter()
                .map(|&at| districts.of(streets.at[at].block)),
        );
        let mut sizes = vec![0; streets.blocks + 1];
        of_cells.iter().for_each(|&district| sizes[district] += 1);
        let largest = (1..sizes.len()).max_by_key(|&district| sizes[district]);
        let is_cut_off = |&(_, district): &(_, usize)| district != 0 && Some(district) != largest;
        faults.extend(
            loops
                .cells
                .iter()
                .zip(of_cells)
                .filter(is_cut_off)
                .map(|(&at, _)| at),
        );
    }
    Review { faults, cost }
}

/// Blocks that streets connect, as a union-find forest.
struct Districts(Vec<usize>);

impl Districts {
    fn of(&mut self, mut block: usize) -> usize {
        while self.0[block] != block {
            self.0[block] = self.0[self.0[block]];
            block = self.0[block];
        }
        block
    }

    /// Joins the districts of two blocks, and gives whether they were apart.
    fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.of(one), self.of(other));
        self.0[one.max(other)] = one.min(other);
        one != other
    }
}
