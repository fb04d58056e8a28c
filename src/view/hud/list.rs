//! The lines of a card that has a selection. They scroll to keep that in sight.

use unicode_width::UnicodeWidthStr;

use super::card::{Card, LEFT_MARGIN, MARGINS, OUTLINE_ROWS, indent};
use crate::text::{padded, truncated, wrapped};
use crate::view::layout::Rect;
use crate::view::pen::{Pen, Style};
use crate::view::theme::ACCENT;
use crate::words::Words;

pub fn paint(pen: &mut Pen, card: &Card, selected: usize, words: Words, area: Rect) {
    let room = usize::from(area.width - MARGINS);
    let height = usize::from(area.height - OUTLINE_ROWS);
    let selection = selection(card, room, height);
    let rows_for_others = height - selection.len();
    let out_of_sight = (card.lines.len() - 1).saturating_sub(rows_for_others);
    let to_centre_selection = selected.saturating_sub(rows_for_others.div_ceil(2));
    let scrolled_past = to_centre_selection.min(out_of_sight);

    let mut shown = Vec::new();
    let in_sight = card.lines.iter().enumerate().skip(scrolled_past);
    for (index, line) in in_sight.take(rows_for_others + 1) {
        if index == selected {
            for part in &selection {
                shown.push((padded(part, room), ACCENT.reversed()));
            }
        } else {
            shown.push((truncated(line.trim_end(), room), Style::PLAIN));
        }
    }
    for ((text, style), row) in shown.into_iter().zip(area.top + 1..) {
        pen.put(area.left + LEFT_MARGIN, row, &text, style);
    }
    if out_of_sight > 0 {
        paint_place(pen, &words.row_of(selected + 1, card.lines.len()), area);
    }
}

/// How many rows the selected line needs beyond its own, in `room` columns.
pub fn extra_rows(card: &Card, room: usize) -> u16 {
    let rows = selection(card, room, u16::MAX.into()).len();
    rows.saturating_sub(1) as u16
}

/// The selected line as it is shown, on at most `height` rows of `room` columns.
fn selection(card: &Card, room: usize, height: usize) -> Vec<String> {
    let Some(line) = card.selected.and_then(|selected| card.lines.get(selected)) else {
        return Vec::new();
    };
    if card.asks_about_selection {
        wrapped(line, room, height)
    } else {
        vec![truncated(line.trim_end(), room)]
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
