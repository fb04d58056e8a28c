//! The bonus: points for haste, and no growth. The snake slides over it as
//! over any empty cell.

use crate::model::terrain::floor::Floor;
use crate::model::{Board, Cell, Dice, Position};

const FOODS_PER_BONUS: u32 = 5;
/// A bonus is worth this, and one more point for each move that was left.
const LEAST_POINTS: u32 = 10;

#[derive(Clone, Debug)]
pub struct Bonus {
    /// How many moves each bonus lasts.
    life: u32,
    due_at_food: u32,
    /// Where the bonus lies, and for how many more moves.
    out: Option<(Position, u32)>,
    points: u32,
}

impl Bonus {
    pub(crate) fn new(floor: &Floor, start: Position) -> Self {
        // The farthest cell from anywhere is at one end of the longest way across.
        let (far_end, _) = floor.farthest_from(start);
        let (_, way_across) = floor.farthest_from(far_end);
        let sides = floor.size().width + floor.size().height;
        Self {
            // Turning round takes two moves.
            life: u32::from(sides).max(way_across + 2),
            due_at_food: FOODS_PER_BONUS,
            out: None,
            points: 0,
        }
    }

    /// How long the bonus on the board will last, if there is one.
    pub fn moves_left(&self) -> Option<u32> {
        self.out.map(|(_, left)| left)
    }

    /// The points from every bonus so far.
    pub fn points(&self) -> u32 {
        self.points
    }

    pub(crate) fn after_move(&mut self, board: &mut Board, dice: &mut Dice, foods_eaten: u32) {
        if let Some((place, left)) = self.out.take() {
            if board.cell(place) != Cell::Bonus {
                self.points = self.points.saturating_add(LEAST_POINTS + left);
            } else if left == 1 || board.free().is_empty() {
                // It never takes the last cell that a food could have.
                board.set(place, Cell::Empty);
            } else {
                self.out = Some((place, left - 1));
            }
        }
        if foods_eaten == self.due_at_food {
            self.due_at_food += FOODS_PER_BONUS;
            // One that is still out stays where the player is heading, and starts afresh.
            let place = match self.out {
                Some((place, _)) => Some(place),
                None if board.free().len() > 1 => board.scatter(Cell::Bonus, dice),
                None => None,
            };
            self.out = place.map(|place| (place, self.life));
        }
    }
}
