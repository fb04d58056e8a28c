//! The lines of a card that has a selection. They scroll to keep that in sight.

use unicode_width::UnicodeWidthStr;

use super::card::{Card, Covers, LEFT_MARGIN, MARGINS, OUTLINE_ROWS, indent};
use crate::text::{clipped, padded, truncated};
use crate::view::layout::Rect;
use crate::view::pen::{Pen, Style};
use crate::view::theme::ACCENT;
use crate::words::Words;

pub fn paint(pen: &mut Pen, card: &Card, selected: usize, words: Words, area: Rect) {
    let room = usize::from(area.width - MARGINS);
    let height = usize::from(area.height - OUTLINE_ROWS);
    let out_of_sight = card.lines.len().saturating_sub(height);
    let to_centre_selection = selected.saturating_sub(height / 2);
    let scrolled_past = to_centre_selection.min(out_of_sight);

    let rows = area.top + 1..area.bottom() - 1;
    for ((index, line), row) in card.lines.iter().enumerate().skip(scrolled_past).zip(rows) {
        let (text, style) = if index == selected {
            (padded(&fitted(card, line, room), room), ACCENT.reversed())
        } else {
            (fitted(card, line, room), Style::PLAIN)
        };
        pen.put(area.left + LEFT_MARGIN, row, &text, style);
    }
    if out_of_sight > 0 {
        paint_place(pen, &words.row_of(selected + 1, card.lines.len()), area);
    }
}

/// `line` in `room` columns. The saves, which have the window to themselves, may differ only in what
/// is cut off, so there the cut is marked.
fn fitted(card: &Card, line: &str, room: usize) -> String {
    match card.covers {
        Covers::Everything => truncated(line.trim_end(), room),
        _ => clipped(line, room).into(),
    }
}

/// Says at the foot of the outline which line is selected.
fn paint_place(pen: &mut Pen, place: &str, area: Rect) {
    let text = format!(" {place} ");
    // Cut short, it would give a wrong number.
    if text.width() <= usize::from(area.width - MARGINS) {
        let left = area.left + indent(text.width() as u16, area);
        pen.put(left, area.bottom() - 1, &text, Style::PLAIN);
    }
}
