//! A card of text in an outline, and how it is painted.

use unicode_width::UnicodeWidthStr;

use super::bar::Bar;
use super::list;
use super::tone::Tone;
use crate::text::{clipped, first_words};
use crate::view::Appearance;
use crate::view::layout::Rect;
use crate::view::pen::{Pen, Style};
use crate::view::theme::QUIET;

/// The columns that the outline and its padding take, on the left and in all.
/// An upright starts a two-column cell, as some terminals draw it that wide.
pub(super) const LEFT_MARGIN: u16 = 2;
pub(super) const MARGINS: u16 = 5;
pub(super) const OUTLINE_ROWS: u16 = 2;
/// The columns beside the title: a space on each side.
pub(super) const TITLE_PADDING: usize = 2;

#[derive(Clone, Debug)]
pub struct Card {
    pub title: String,
    pub tone: Tone,
    pub lines: Vec<String>,
    pub selected: Option<usize>,
    /// Whether the title is a question about the selected line, which is then wrapped and not cut.
    pub asks_about_selection: bool,
    /// The line that has the colour of the title.
    pub stressed: Option<usize>,
    pub covers: Covers,
}

impl Card {
    pub fn new(title: String, lines: Vec<String>, covers: Covers) -> Self {
        Self {
            title,
            tone: Tone::Plain,
            lines,
            selected: None,
            asks_about_selection: false,
            stressed: None,
            covers,
        }
    }

    /// A bar that says the same.
    pub fn as_bar(&self) -> Bar {
        Bar::new(self.title.clone(), self.lines.clone(), self.tone)
    }
}

/// What a card may hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Covers {
    /// Part of the floor of a game that is over, but never the crash or what was hit.
    Floor,
    /// The board moves aside for it, or shrinks. Failing that it keeps to the right, and scrolls if it must.
    Anything,
    /// The board moves aside or shrinks. Failing that, the card gives way to the bar.
    Nothing,
    /// The card has the screen to itself.
    Everything,
}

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

/// Where text this wide starts, from the left of `area`, to be centred between its uprights.
pub(super) fn indent(columns: u16, area: Rect) -> u16 {
    LEFT_MARGIN + area.width.saturating_sub(columns + MARGINS) / 2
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
    let title = if card.asks_about_selection {
        // Cut between its digits, the score in the question would be a wrong one.
        first_words(&card.title, room.saturating_sub(TITLE_PADDING))
    } else {
        card.title.clone()
    };
    let title = format!(" {title} ");
    let title = clipped(&title, room);
    let left = area.left + indent(title.width() as u16, area);
    pen.put(left, area.top, title, style);
}

/// Paints the lines of a card that has no selection.
fn paint_lines(pen: &mut Pen, card: &Card, stress: Style, area: Rect) {
    let rows = area.top + 1..area.bottom() - 1;
    let room = usize::from(area.width - MARGINS);
    for ((index, line), row) in card.lines.iter().enumerate().zip(rows) {
        let centred = indent(line.width() as u16, area);
        let (left, text, style) = if card.covers == Covers::Everything {
            (LEFT_MARGIN, clipped(line, room), Style::PLAIN)
        } else if card.stressed == Some(index) {
            (centred, line.as_str(), stress)
        } else {
            (centred, line.as_str(), Style::PLAIN)
        };
        pen.put(area.left + left, row, text, style);
    }
}
