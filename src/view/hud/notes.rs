//! Lines of text that go where the window has rows to spare.

use std::ops::Range;

use super::lines::paint_items;
use crate::text::wrapped;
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
        let needed = wrapped(text, pen.window.size.width.into(), usize::MAX).len();
        let rows = if needed <= self.below.len() {
            &mut self.below
        } else if needed <= self.above.len() {
            &mut self.above
        } else {
            return false;
        };
        let rows: Vec<u16> = rows.take(needed).collect();
        paint_on(&rows, pen, text, style);
        true
    }
}

/// Paints `text` over whatever is on `rows`, as far as they go.
pub fn paint_on(rows: &[u16], pen: &mut Pen, text: &str, style: Style) {
    let width = pen.window.size.width;
    let lines = wrapped(text, width.into(), rows.len());
    for (line, &row) in lines.into_iter().zip(rows) {
        paint_items(pen, row, width, vec![vec![(line, style)]]);
    }
}
