//! Tells the two snakes of a duel apart.

use super::BoardPainter;
use crate::model::{Position, Side};
use crate::view::Subject;

impl BoardPainter<'_> {
    /// Whose snake is at `place`, or runs through the edge there. A lone snake is the first.
    pub(super) fn owner(&self, place: Position) -> Side {
        let Subject::Duel(round) = self.picture.subject else {
            return Side::First;
        };
        let crossing = || self.crossing(place).map(|(segment, _)| segment);
        let position = self.position(place).or_else(crossing);
        position.map_or(Side::First, |position| round.duel.owners()[position])
    }
}
