//! Levels as text: the two formats, and the built-in levels.

mod body;
mod border;
mod drawing;
mod formats;
mod header;
mod nsnake;

use std::sync::LazyLock;

use crate::model::{Direction, Game, Grid, Level, Position, Setup, Size};

const TEXTS: [(&str, &str); 8] = [
    ("cross", include_str!("cross.txt")),
    ("pillars", include_str!("pillars.txt")),
    ("rooms", include_str!("rooms.txt")),
    ("arena", include_str!("arena.txt")),
    ("diamond", include_str!("diamond.txt")),
    ("portals", include_str!("portals.txt")),
    ("slalom", include_str!("slalom.txt")),
    ("spiral", include_str!("spiral.txt")),
];

/// The built-in levels. They are parsed only once, since each save on a level is compared with them.
static BUILT_IN: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let parse_built_in = |(name, text)| {
        let mut level = parse(text, name).ok()?;
        level.is_built_in = true;
        Some(level)
    };
    TEXTS.into_iter().filter_map(parse_built_in).collect()
});

/// The names of the built-in levels, roughly from easy to hard.
pub fn names() -> [&'static str; TEXTS.len()] {
    TEXTS.map(|(name, _)| name)
}

/// The place of a built-in level among them, counted from 1.
pub fn number_of(level: &Level) -> Option<usize> {
    let index = names().iter().position(|&name| level.name == name.into())?;
    level.is_built_in.then_some(index + 1)
}

pub fn named(wanted: &str) -> Option<Level> {
    let is_wanted = |level: &&Level| level.name.to_string().eq_ignore_ascii_case(wanted);
    BUILT_IN.iter().find(is_wanted).cloned()
}

/// Gives a built-in level its goal back, since a recording keeps only its board.
pub fn recognise(level: &mut Level) {
    if level.goal.is_none()
        && let Some(built_in) = named(&level.name.to_string())
        && built_in == *level
    {
        *level = built_in;
    }
}

pub fn all() -> impl Iterator<Item = Level> {
    BUILT_IN.iter().cloned()
}

/// Reads our format or nSnake's. `name` serves if the text gives none.
pub fn parse(text: &str, name: &str) -> Result<Level, LevelError> {
    formats::read(text)?.into_level(name)
}

/// A hint for a level whose walls may have been drawn with other characters.
const WALLS: &str = "walls are drawn with '#', '*', '■' or '█'";

/// What a character of a level's grid stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Floor,
    Wall,
    Head,
    Body,
}

/// A fault in a level file. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub struct LevelError {
    line: usize,
    column: usize,
    pub cause: String,
}

impl LevelError {
    fn new(line: usize, column: usize, cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self {
            line,
            column,
            cause,
        }
    }
}

/// A small board with a coiled snake, which no text could draw.
pub fn sample() -> Option<Game> {
    let size = Size::new(8, 6);
    let head = Position::new(4, 1);
    let mut body = vec![head];
    let mut end = head;
    for letter in "LLLDRRRRRDLLLLLDRRR".chars() {
        end = size.neighbour(end, Direction::from_letter(letter)?, false)?;
        body.push(end);
    }
    let level = Level::new("".into(), Grid::filled(size, true), body, Direction::Right);
    Game::new(Setup::for_level(level.ok()?), 2).ok()
}
