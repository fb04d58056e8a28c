//! From rows of characters to a level, keeping track of lines and columns.

use super::{LevelError, Mark, WALLS, body};
use crate::model::{Game, Grid, Level, Position, Setup};

pub(super) fn is_wall(character: char) -> bool {
    "#*■█".contains(character)
}

/// A trimmed line of the file.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub indent: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str) -> Self {
        Self {
            number,
            indent: text.chars().take_while(|c| c.is_whitespace()).count(),
            text: text.trim(),
        }
    }

    pub fn width(&self) -> usize {
        self.text.chars().count()
    }

    pub fn is_word(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    /// The fault of a row that is not `width` wide. `whose` is "the first is", or the like.
    pub fn wrong_width(&self, width: usize, whose: &str) -> LevelError {
        let cause = format!("this row is {} wide, but {whose} {width}", self.width());
        self.fault(self.width().min(width), cause)
    }

    /// A fault at the character `offset` places into the trimmed text.
    pub fn fault(&self, offset: usize, cause: impl Into<String>) -> LevelError {
        LevelError::new(self.number, self.indent + offset + 1, cause)
    }
}

pub(super) struct Drawing<'a> {
    pub name: Option<&'a str>,
    pub wrap: bool,
    pub goal: Option<u32>,
    /// The rows of the grid, without the blank lines.
    pub rows: Vec<Line<'a>>,
    /// Whether the grid is drawn inside a border, which is dropped. Indents and
    /// blank lines mean nothing if it is, and are floor if it is not.
    pub bordered: bool,
    pub legend: fn(char) -> Option<Mark>,
}

impl Drawing<'_> {
    pub fn into_level(self, fallback_name: &str) -> Result<Level, LevelError> {
        let marks = self.marks()?;
        let size = marks.size();
        let mut heads = size.positions().filter(|&at| marks[at] == Mark::Head);
        let no_head = || self.rows[0].fault(0, "the board has no head; mark it with '@'");
        let head = heads.next().ok_or_else(no_head)?;
        if let Some(second) = heads.next() {
            return Err(self.fault(
                second,
                format!("a second head; a level has exactly one, and {WALLS}"),
            ));
        }
        let (body, heading) = body::find(&marks, head).map_err(|(at, why)| self.fault(at, why))?;

        // A name in another encoding is not guessed at.
        let name = self
            .name
            .filter(|name| !name.is_empty() && !name.contains(char::REPLACEMENT_CHARACTER));
        let open = Grid::from_fn(size, |at| marks[at] != Mark::Wall);
        let mut level = Level::new(name.unwrap_or(fallback_name).into(), open, body, heading)
            .map_err(|cause| self.fault(head, cause))?;
        level.wrap = self.wrap;
        level.goal = self.goal;

        // Wrapping only adds ways, so what fails with it fails in every game.
        let mut trial = Setup::for_level(level.clone());
        trial.wrap = true;
        Game::new(trial, 0).map_err(|error| self.fault(head, error.to_string()))?;
        Ok(level)
    }

    fn marks(&self) -> Result<Grid<Mark>, LevelError> {
        let Some(top) = self.rows.first() else {
            // Rows with letters or digits for walls have been taken for titles.
            let cause = format!("there is no grid in this file; {WALLS}");
            return Err(LevelError::new(1, 1, cause));
        };
        let ring = usize::from(self.bordered);
        // Each row with the place of its first character, border included.
        let placed = self.rows.iter().enumerate().map(|(index, row)| {
            if self.bordered {
                (0, index, row)
            } else {
                (row.indent, row.number - top.number, row)
            }
        });
        let mut width = 0;
        let mut height = 0;
        for (left, y, row) in placed.clone() {
            width = width.max(left + row.width());
            height = y + 1;
        }
        let inside = |side: usize| side.saturating_sub(2 * ring);
        let size = Level::checked_size(inside(width), inside(height))
            .map_err(|cause| top.fault(0, cause))?;

        let mut marks = Grid::filled(size, Mark::Floor);
        for (left, y, row) in placed {
            for (offset, character) in row.text.chars().enumerate() {
                let mark = (self.legend)(character).ok_or_else(|| {
                    let legend = "use '#' for wall, '.' for floor, '@' for head and '+' for body";
                    row.fault(offset, format!("unexpected {character:?}; {legend}"))
                })?;
                // On the top or left of the ring this wraps round, off the board.
                let [x, y] = [left + offset, y].map(|at| at.wrapping_sub(ring) as u16);
                let position = Position::new(x, y);
                if size.contains(position) {
                    marks[position] = mark;
                } else if mark == Mark::Head {
                    return Err(row.fault(offset, "the head is on the border"));
                }
            }
        }
        Ok(marks)
    }

    fn fault(&self, at: Position, cause: impl Into<String>) -> LevelError {
        let x = usize::from(at.x);
        let y = usize::from(at.y);
        if self.bordered {
            self.rows[y + 1].fault(x + 1, cause)
        } else {
            LevelError::new(self.rows[0].number + y, x + 1, cause)
        }
    }
}
