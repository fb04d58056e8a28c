//! A card of text in an outline.

use super::bar::Bar;
use super::tone::Tone;
use crate::view::layout::Rect;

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

/// Where text this wide starts, from the left of `area`, to be centred between its uprights.
pub(super) fn indent(columns: u16, area: Rect) -> u16 {
    LEFT_MARGIN + area.width.saturating_sub(columns + MARGINS) / 2
}
