//! Large letters that lie on the empty floor: the game's name, and the digits of a countdown.

use super::BoardPainter;
use crate::model::{Cell, Position, Size};
use crate::view::pen::Pen;
use crate::view::theme::banner_glyph;

/// The rows of a banner. Each `#` is one cell of the board.
type Rows = [&'static str; 5];

const NAME: Rows = [
    "### #  #  ##  #  # ###",
    "#   ## # #  # # #  #  ",
    "### # ## #### ##   ## ",
    "  # #  # #  # # #  #  ",
    "### #  # #  # #  # ###",
];

/// The digits from 1 to 3.
const DIGITS: [Rows; 3] = [
    ["## ", " # ", " # ", " # ", "###"],
    ["###", "  #", "###", "#  ", "###"],
    ["###", "  #", " ##", "  #", "###"],
];

#[derive(Clone, Copy, Debug)]
pub struct Banner {
    rows: Rows,
    /// Whether it is centred in the upper half of the board, and not in the whole.
    is_raised: bool,
}

impl Banner {
    /// The game's name. It lies above the middle row, where the snake starts.
    pub const NAME: Self = Self {
        rows: NAME,
        is_raised: true,
    };

    pub fn digit(number: u32) -> Option<Self> {
        let rows = *DIGITS.get((number as usize).checked_sub(1)?)?;
        Some(Self {
            rows,
            is_raised: false,
        })
    }

    /// Its top left cell, or `None` if it does not fit with a cell to spare on every side.
    fn corner(self, board: Size) -> Option<Position> {
        let height = if self.is_raised {
            board.height / 2
        } else {
            board.height
        };
        let x = board.width.saturating_sub(self.rows[0].len() as u16) / 2;
        let y = height.saturating_sub(self.rows.len() as u16) / 2;
        (x > 0 && y > 0).then_some(Position::new(x, y))
    }

    fn covers(self, position: Position, board: Size) -> bool {
        let mark = self.corner(board).and_then(|corner| {
            let row = self
                .rows
                .get(usize::from(position.y.checked_sub(corner.y)?))?;
            row.as_bytes()
                .get(usize::from(position.x.checked_sub(corner.x)?))
        });
        mark == Some(&b'#')
    }
}

impl BoardPainter<'_> {
    /// Whether the banner shows at `place`. Every piece lies on top of it.
    pub(super) fn shows_banner(&self, place: Position) -> bool {
        let board = self.picture.board;
        match (self.banner, self.position(place)) {
            (Some(banner), Some(position)) => {
                board.cell(position) == Cell::Empty && banner.covers(position, board.size())
            }
            _ => false,
        }
    }

    /// Fills the cell at `place` with its part of the banner.
    pub(super) fn paint_banner(&self, pen: &mut Pen, place: Position) {
        let area = self.layout.area_of(place);
        let glyph = banner_glyph(self.window);
        for row in area.top..area.bottom() {
            let text = glyph.text.repeat(area.width.into());
            pen.put(area.left, row, &text, glyph.style);
        }
    }
}
