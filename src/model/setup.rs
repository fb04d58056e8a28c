//! Everything that is decided before a game starts, except its seed.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::terrain::floor::Floor;
use super::{Direction, FoodCount, Grid, Level, LevelId, Pace, Position, Size, Snake, Speed};

/// What a score table is kept under: the setup itself, so that no rule can be
/// left out, with a short stand-in for its level.
pub type TableKey = Setup<LevelId>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup<L = Level> {
    #[serde(flatten)]
    pub size: Size,
    pub wrap: bool,
    /// Fixed walls and a starting snake, on a board of `size`.
    pub level: Option<L>,
    /// The number of random wall cells.
    pub obstacles: u32,
    pub pace: Pace,
    // The JSON that scripts read leaves these two out at their defaults.
    #[serde(default, skip_serializing_if = "FoodCount::is_one")]
    pub foods: FoodCount,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bonus: bool,
}

impl TableKey {
    /// Whether the two differ in no more than size and speed.
    pub fn is_like(&self, other: &Self) -> bool {
        let resized = Self {
            size: other.size,
            pace: other.pace,
            ..self.clone()
        };
        resized == *other && discriminant(&self.pace) == discriminant(&other.pace)
    }
}

impl Setup {
    pub const SIDES: RangeInclusive<u16> = 4..=Size::LONGEST_SIDE;
    pub const DEFAULT_SIZE: Size = Size::new(30, 18);

    /// The classic game: walls all round, and nothing else.
    pub fn classic(size: Size) -> Self {
        Self {
            size,
            wrap: false,
            level: None,
            obstacles: 0,
            pace: Pace::Steady(Speed::DEFAULT),
            foods: FoodCount::default(),
            bonus: false,
        }
    }

    pub fn for_level(level: Level) -> Self {
        let classic = Self::classic(level.size());
        Self {
            wrap: level.wrap,
            level: Some(level),
            ..classic
        }
    }

    /// The key of the table that a score under this setup goes into.
    pub fn table_key(&self) -> TableKey {
        TableKey {
            size: self.size,
            wrap: self.wrap,
            level: self.level.as_ref().map(Level::id),
            obstacles: self.obstacles,
            pace: self.pace,
            foods: self.foods,
            bonus: self.bonus,
        }
    }

    /// The floor, still without obstacles, and the snake that starts on it.
    pub(super) fn lay_out(&self) -> Result<(Floor, Snake), SetupError> {
        let Size { width, height } = self.size;
        let (open, snake) = match &self.level {
            Some(level) if level.size() == self.size => (level.open().clone(), level.snake()),
            None if Self::SIDES.contains(&width) && Self::SIDES.contains(&height) => {
                let head = Position::new((width / 4).max(2), height / 2);
                let rest = [1, 2].map(|behind| Position::new(head.x - behind, head.y));
                let snake = Snake::new(head, rest, Direction::Right);
                (Grid::filled(self.size, true), snake)
            }
            _ => return Err(SetupError::Size(self.size)),
        };
        let wrap = self.wrap;
        Ok((Floor { open, wrap }, snake))
    }
}

/// Why a setup cannot be played. None of these depends on the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("the board cannot be {0}")]
    Size(Size),
    #[error("this board takes at most {most} obstacles")]
    TooManyObstacles { most: usize },
    #[error("there is no room for food: no free cell that the snake can both enter and leave")]
    NoRoomForFood,
}
