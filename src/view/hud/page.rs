//! A screen that shows no board, such as a table of scores.

use super::lines;
use super::panel::Covers;
use super::placing;
use crate::view::pen::Pen;
use crate::view::theme::ALARM;
use crate::view::{Appearance, Screen};

/// Paints `screen` if it is such a page and there is room for it, and gives whether it did.
pub fn paint(pen: &mut Pen, screen: &Screen, appearance: Appearance) -> bool {
    let window = appearance.window.size;
    let panel = screen.panel.as_ref();
    let Some(placed) = panel
        .filter(|panel| panel.covers == Covers::Everything)
        .and_then(|panel| placing::place_alone(panel, window))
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
        &screen.hints_in(appearance.words),
    );
    if let Some(notice) = &screen.notice {
        lines::paint_note(pen, notice, ALARM, below + 1, below);
    }
    true
}
