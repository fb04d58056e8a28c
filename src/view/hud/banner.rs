//! The game's name in large letters.

use crate::model::{Position, Size};
use crate::view::pen::Pen;
use crate::view::theme::ACCENT;

const ROWS: [&str; 6] = [
    "#### #   #  ##  #  # ####",
    "#    ##  # #  # # #  #   ",
    "#### # # # #### ##   ### ",
    "   # #  ## #  # # #  #   ",
    "#### #   # #  # #  # ####",
    "                         ",
];

pub const SIZE: Size = Size::new(ROWS[0].len() as u16, ROWS.len() as u16);

/// Paints the banner in reversed spaces, which every terminal draws one column wide.
pub fn paint(pen: &mut Pen, left: u16, top: u16) {
    for Position { x, y } in SIZE.positions() {
        if ROWS[usize::from(y)].as_bytes()[usize::from(x)] == b'#' {
            pen.put(left + x, top + y, " ", ACCENT.reversed());
        }
    }
}
