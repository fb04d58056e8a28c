//! Tells the two snakes of a duel apart.

use super::BoardPainter;
use crate::model::{Grid, Position, Side};

impl BoardPainter<'_> {
    /// Whose snake is at `place`, or runs through the edge there.
    pub(super) fn owner(&self, owners: &Grid<Side>, place: Position) -> Side {
        let crossing = || self.crossing(place).map(|(segment, _)| segment);
        let position = self.position(place).or_else(crossing);
        position.map_or(Side::First, |position| owners[position])
    }

    pub(super) fn is_second_snake(&self, place: Position) -> bool {
        let is_second = |owners| self.owner(owners, place) == Side::Second;
        self.picture.owners.is_some_and(is_second)
    }
}
