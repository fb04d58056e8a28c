//! Large letters: the game's name, and the digits of a countdown.

use crate::model::{Position, Size};
use crate::view::pen::{Pen, Style};

/// A picture in `#` and spaces. Its first and last rows are blank, to keep it clear of other text.
#[derive(Clone, Copy, Debug)]
pub struct Banner([&'static str; 7]);

/// The game's name, just narrow enough to clear the head in the middle of the default board.
pub const NAME: Banner = Banner([
    "",
    "### #   #  ##  #  # ###",
    "#   ##  # #  # # #  #  ",
    "### # # # #### ##   ###",
    "  # #  ## #  # # #  #  ",
    "### #   # #  # #  # ###",
    "",
]);

/// The digits from 1 to 3.
pub const DIGITS: [Banner; 3] = [
    Banner(["", "####  ", "  ##  ", "  ##  ", "  ##  ", "######", ""]),
    Banner(["", "######", "    ##", "######", "##    ", "######", ""]),
    Banner(["", "######", "    ##", "  ####", "    ##", "######", ""]),
];

impl Banner {
    pub fn size(self) -> Size {
        Size::new(self.0[1].len() as u16, self.0.len() as u16)
    }

    /// Paints in reversed spaces, which every terminal draws one column wide.
    pub fn paint(self, pen: &mut Pen, left: u16, top: u16, style: Style) {
        for Position { x, y } in self.size().positions() {
            if self.0[usize::from(y)].as_bytes().get(usize::from(x)) == Some(&b'#') {
                pen.put(left + x, top + y, " ", style.reversed());
            }
        }
    }
}
