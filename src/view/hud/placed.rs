//! How a card is painted, once it has a place.

use unicode_width::UnicodeWidthStr;

use super::card::{Card, Covers, LEFT_MARGIN, MARGINS, TITLE_PADDING, indent};
use super::list;
use crate::text::truncated;
use crate::view::Appearance;
use crate::view::layout::Rect;
use crate::view::pen::{Pen, Style};
use crate::view::theme::QUIET;

/// A card that has found room.
pub struct Placed<'a> {
    pub(super) card: &'a Card,
    pub area: Rect,
}

impl Placed<'_> {
    /// The columns to its left, less one for a gap, if it is on `row`.
    pub fn room_beside(&self, row: u16) -> Option<u16> {
        let left = self.area.left;
        self.area
            .contains(left, row)
            .then_some(left.saturating_sub(1))
    }

    pub fn paint(&self, pen: &mut Pen, appearance: Appearance) {
        let style = self.card.tone.style(appearance);
        let is_festive = self.card.tone.is_festive();
        // The rules are dashed because ╌ and ╍, unlike ─, are one column wide everywhere.
        let outline = match (appearance.theme.shows_symbols(pen.window), is_festive) {
            (true, false) => [("╭", "╌", "╮"), ("│", " ", "│"), ("╰", "╌", "╯")],
            (true, true) => [("┏", "╍", "┓"), ("┃", " ", "┃"), ("┗", "╍", "┛")],
            (false, false) => [(".", "-", "."), ("|", " ", "|"), ("'", "-", "'")],
            (false, true) => [(".", "=", "."), ("|", " ", "|"), ("'", "=", "'")],
        };
        let (outline_style, title_style) = if is_festive {
            (style, style.reversed())
        } else {
            (QUIET, style)
        };
        paint_outline(pen, self.area, outline, outline_style);
        paint_title(pen, self.card, title_style, self.area);
        match self.card.selected {
            Some(selected) => list::paint(pen, self.card, selected, appearance.words, self.area),
            None => paint_lines(pen, self.card, style, self.area),
        }
    }
}

/// Paints an empty outline. Its top, middle and bottom are each a left edge, a filling and a right
/// edge.
fn paint_outline(pen: &mut Pen, area: Rect, outline: [(&str, &str, &str); 3], style: Style) {
    for row in area.top..area.bottom() {
        let (left, filling, right) = if row == area.top {
            outline[0]
        } else if row + 1 == area.bottom() {
            outline[2]
        } else {
            outline[1]
        };
        let across = filling.repeat(usize::from(area.width) - 2) + "  ";
        pen.put(area.left, row, &across, style);
        pen.put(area.left, row, left, style);
        pen.put(area.right() - 2, row, right, style);
    }
}

fn paint_title(pen: &mut Pen, card: &Card, style: Style, area: Rect) {
    let room = usize::from(area.width - MARGINS);
    let title = if card.title.width() + TITLE_PADDING <= room {
        format!(" {} ", card.title)
    } else {
        truncated(&card.title, room)
    };
    let left = area.left + indent(title.width() as u16, area);
    pen.put(left, area.top, &title, style);
}

/// Paints the lines of a card that has no selection.
fn paint_lines(pen: &mut Pen, card: &Card, stress: Style, area: Rect) {
    let rows = area.top + 1..area.bottom() - 1;
    let room = usize::from(area.width - MARGINS);
    for ((index, line), row) in card.lines.iter().enumerate().zip(rows) {
        let centred = indent(line.width() as u16, area);
        let (left, style) = if card.covers == Covers::Everything {
            (LEFT_MARGIN, Style::PLAIN)
        } else if card.stressed == Some(index) {
            (centred, stress)
        } else {
            (centred, Style::PLAIN)
        };
        let text = truncated(line.trim_end(), room);
        pen.put(area.left + left, row, &text, style);
    }
}
