//! A card that has the window to itself, such as a table of scores.

use super::card::Covers;
use super::lines;
use super::placing;
use crate::view::pen::Pen;
use crate::view::theme::ALARM;
use crate::view::{Appearance, Screen};

/// Paints `screen` if it has such a card and there is room for it, and gives whether it did.
pub fn paint(pen: &mut Pen, screen: &Screen, appearance: Appearance) -> bool {
    let window = appearance.window.size;
    let card = screen.card.as_ref();
    let Some(placed) = card
        .filter(|card| card.covers == Covers::Everything)
        .and_then(|card| placing::place_alone(card, window))
    else {
        return false;
    };
    placed.paint(pen, appearance);
    let below = placed.area.bottom();
    lines::paint_hints(
        pen,
        below,
        window.width,
        Vec::new(),
        screen.hints_in(appearance.words),
    );
    if let Some(notice) = &screen.notice {
        lines::paint_note(pen, notice, ALARM, below + 1, below);
    }
    true
}
