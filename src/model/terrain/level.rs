//! A level: fixed walls, and the snake's place among them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::model::{Direction, Grid, Position, Size, Snake};
use crate::text::Label;

/// A board with walls of its own. There are two questions to ask of a pair of levels:
///
/// - Do they play the same? `==` tells, and [`Level::id`] is the short form of it that a table of
///   scores keeps.
/// - Are they one entry in the list of levels? [`Level::is_same_as`] tells. A copy of a file plays
///   the same, but is another entry.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "StoredLevel", try_from = "StoredLevel")]
pub struct Level {
    pub name: Label,
    /// Whether the level's file asks for wrap. A game goes by `Setup::wrap`.
    pub wrap: bool,
    /// A score to aim for. It changes no rule.
    pub goal: Option<u32>,
    /// Whether it is one of the game's own levels. No recording need hold the goal of those.
    pub is_built_in: bool,
    /// The name of its file, if it is listed from the player's own folder of levels. It is only a
    /// tag, by which a game finds its place in that list.
    pub file: Option<String>,
    open: Grid<bool>,
    /// The snake, head first. It is at least two long, joined up, and on open cells.
    body: Vec<Position>,
    heading: Direction,
    /// The hash of the three fields above. It is kept because every look at a table of scores
    /// needs it, and it is slow to work out.
    fingerprint: Label,
}

impl Level {
    /// The lengths that a side may have. Below 3, a wrapped cell would have the same neighbour on
    /// both hands.
    const SIDES: RangeInclusive<usize> = 3..=Size::LONGEST_SIDE as usize;

    /// A level with floor where `open` is true, and a snake whose `body` starts with the head.
    pub fn new(
        name: Label,
        open: Grid<bool>,
        body: Vec<Position>,
        heading: Direction,
    ) -> Result<Self, String> {
        let size = open.size();
        if !is_one_line_on(&open, &body) {
            return Err("the level's snake is not one line of floor cells".into());
        }
        if size.neighbour(body[0], heading, false) == Some(body[1]) {
            return Err("the level's snake heads into its own neck".into());
        }
        Ok(Self {
            name,
            wrap: false,
            goal: None,
            is_built_in: false,
            file: None,
            fingerprint: fingerprint(&open, &body, heading),
            open,
            body,
            heading,
        })
    }

    pub fn size(&self) -> Size {
        self.open.size()
    }

    /// Whether both are one entry in the list of levels.
    pub fn is_same_as(&self, other: &Self) -> bool {
        match (&self.file, &other.file) {
            (Some(file), Some(other_file)) => file == other_file,
            _ => self.name == other.name && self.is_built_in == other.is_built_in && self == other,
        }
    }

    /// The goal, unless the level is built in: the game knows those by itself.
    pub fn own_goal(&self) -> Option<u32> {
        if self.is_built_in { None } else { self.goal }
    }

    pub fn is_goal_reached(&self, score: u32) -> bool {
        self.goal.is_some_and(|goal| score >= goal)
    }

    pub(crate) fn open(&self) -> &Grid<bool> {
        &self.open
    }

    pub(crate) fn snake(&self) -> Snake {
        Snake::new(self.body[0], self.body[1..].iter().copied(), self.heading)
    }

    pub fn id(&self) -> LevelId {
        LevelId {
            name: self.name.clone(),
            fingerprint: self.fingerprint.clone(),
        }
    }

    pub fn checked_size(width: usize, height: usize) -> Result<Size, String> {
        if Self::SIDES.contains(&width) && Self::SIDES.contains(&height) {
            return Ok(Size::new(width as u16, height as u16));
        }
        let (least, most) = Self::SIDES.into_inner();
        Err(format!(
            "the board is {width}x{height}, but must be from {least}x{least} to {most}x{most}"
        ))
    }
}

/// A hash of all that decides how a level plays. It is 64-bit FNV-1a, because std's hashers may
/// change between releases.
fn fingerprint(open: &Grid<bool>, body: &[Position], heading: Direction) -> Label {
    let size = open.size();
    let numbers = [size.width, size.height, heading.letter() as u16]
        .into_iter()
        .chain(size.positions().map(|at| open[at].into()))
        .chain(body.iter().flat_map(|at| [at.x, at.y]));
    let hash = numbers
        .flat_map(u16::to_le_bytes)
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
    format!("{hash:016x}").into()
}

/// Whether `body` is at least two cells long, is joined up, and takes each open cell at most once.
fn is_one_line_on(open: &Grid<bool>, body: &[Position]) -> bool {
    let mut is_vacant = open.clone();
    for &at in body {
        if !open.size().contains(at) || !is_vacant[at] {
            return false;
        }
        is_vacant[at] = false;
    }
    body.len() >= 2 && body.windows(2).all(|pair| pair[0].distance(pair[1]) == 1)
}

/// Levels are equal if they play the same, whatever they are called.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.open == other.open && self.body == other.body && self.heading == other.heading
    }
}

/// A level as it stands in a score table.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LevelId {
    pub name: Label,
    fingerprint: Label,
}

/// Only the fingerprints are compared, so a renamed level keeps its table and a redrawn one starts
/// a new one.
impl PartialEq for LevelId {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

/// A level as it stands in a recording.
#[derive(Serialize, Deserialize)]
struct StoredLevel {
    name: Label,
    rows: Vec<String>,
    snake: Vec<(u16, u16)>,
    heading: Direction,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    goal: Option<u32>,
}

impl From<Level> for StoredLevel {
    fn from(level: Level) -> Self {
        let size = level.size();
        let mark = |x, y| {
            if level.open[Position::new(x, y)] {
                '.'
            } else {
                '#'
            }
        };
        let row = |y| (0..size.width).map(|x| mark(x, y)).collect();
        Self {
            rows: (0..size.height).map(row).collect(),
            snake: level.body.iter().map(|at| (at.x, at.y)).collect(),
            heading: level.heading,
            goal: level.own_goal(),
            name: level.name,
        }
    }
}

impl TryFrom<StoredLevel> for Level {
    type Error = String;

    fn try_from(stored: StoredLevel) -> Result<Self, String> {
        let rows = &stored.rows;
        let width = rows.first().map_or(0, String::len);
        let size = Self::checked_size(width, rows.len())?;
        let well_formed =
            |row: &String| row.len() == width && row.chars().all(|c| "#.".contains(c));
        if !rows.iter().all(well_formed) {
            return Err("the level's rows are not equal lines of '#' and '.'".into());
        }
        let open = Grid::from_fn(size, |at| {
            rows[usize::from(at.y)].as_bytes()[usize::from(at.x)] == b'.'
        });
        let body = stored.snake.iter().map(|&(x, y)| Position::new(x, y));
        let level = Self::new(stored.name, open, body.collect(), stored.heading)?;
        Ok(Self {
            goal: stored.goal,
            ..level
        })
    }
}
