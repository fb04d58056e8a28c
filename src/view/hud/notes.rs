//! Lines of text that go where the window has rows to spare.

use std::ops::Range;

use super::lines::paint_items;
use crate::view::pen::{Pen, Style};

/// The rows above and below all that has been painted.
pub struct SpareRows {
    above: Range<u16>,
    below: Range<u16>,
}

impl SpareRows {
    pub fn around(taken: Range<u16>, pen: &Pen) -> Self {
        Self {
            above: 0..taken.start,
            below: taken.end..pen.window.size.height,
        }
    }

    /// Paints `text` on as many rows as it needs, and gives false if there are not that many.
    pub fn paint(&mut self, pen: &mut Pen, text: &str, style: Style) -> bool {
        let needed = wrapped(text, pen).len();
        let rows = if needed <= self.below.len() {
            &mut self.below
        } else if needed <= self.above.len() {
            &mut self.above
        } else {
            return false;
        };
        paint_on(rows, pen, text, style);
        true
    }
}

/// Paints `text` over whatever is on `rows`, as far as they go.
pub fn paint_on(rows: impl Iterator<Item = u16>, pen: &mut Pen, text: &str, style: Style) {
    for (line, row) in wrapped(text, pen).into_iter().zip(rows) {
        paint_items(pen, row, pen.window.size.width, vec![vec![(line, style)]]);
    }
}

fn wrapped(text: &str, pen: &Pen) -> Vec<String> {
    let lines = textwrap::wrap(text, usize::from(pen.window.size.width));
    lines.into_iter().map(String::from).collect()
}
