//! A card that has the window to itself, such as a table of scores.

use super::card::Covers;
use super::notes::{self, SpareRows};
use super::{lines, placing};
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
    let hint_row = placed.area.bottom();
    let hints = screen.hint_line(window.width.into(), appearance.words);
    lines::paint_items(pen, hint_row, window.width, hints);
    if let Some(notice) = &screen.notice {
        let mut spare = SpareRows::around(placed.area.top..hint_row + 1, pen);
        if !spare.paint(pen, notice, ALARM) {
            // The answers to a question stay in sight, so the foot of the card gives way instead.
            let rows: Vec<u16> = if screen.is_question {
                vec![hint_row - 1]
            } else {
                (hint_row..window.height).collect()
            };
            notes::paint_on(&rows, pen, notice, ALARM);
        }
    }
    true
}
