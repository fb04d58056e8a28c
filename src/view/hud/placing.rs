//! Finds room for a card.

use unicode_width::UnicodeWidthStr;

use super::card::{Card, Covers, MARGINS, OUTLINE_ROWS, TITLE_PADDING};
use super::list;
use super::placed::Placed;
use crate::model::{Board, Cell, Direction, Position, Size};
use crate::view::board::place_of;
use crate::view::layout::{Layout, Rect, Window, Zoom};

/// What the menu's hints need, which share rows with it when the board is small.
const HINT_COLUMNS: u16 = 46;

/// A layout that leaves room on the right, for a card that goes there.
pub fn make_room(card: &Card, board: Size, zoom: Zoom, window: Window) -> Option<Layout> {
    match card.covers {
        Covers::Anything | Covers::Nothing => {
            let columns = columns_taken(text_columns(card));
            Layout::leaving_free(columns, board, zoom, window)
        }
        Covers::Floor | Covers::Everything => None,
    }
}

/// What a card with text this wide takes from the board.
pub fn columns_taken(text_columns: u16) -> u16 {
    // One column more, since a card starts on the left one of a cell.
    (text_columns + MARGINS).next_multiple_of(2) + 1
}

/// Finds room for `card` on `board` or beside it.
pub fn place<'a>(card: &'a Card, board: &Board, layout: Layout) -> Option<Placed<'a>> {
    let size = size_of(card);
    let has_moved_aside = layout.columns < layout.window.width;
    let area = match card.covers {
        Covers::Floor => on_the_floor(size, board, layout),
        Covers::Nothing if !has_moved_aside => None,
        Covers::Nothing | Covers::Anything => at_the_side(size, layout),
        Covers::Everything => None,
    }?;
    Some(Placed { card, area })
}

/// Centres `card` on an empty screen, with a row to spare for the hints.
pub fn place_alone(card: &Card, window: Size) -> Option<Placed<'_>> {
    let size = size_of(card);
    let rows = window.height.saturating_sub(1);
    let width = size.width.min(window.width);
    let wrapped_rows = list::extra_rows(card, width.saturating_sub(MARGINS).into());
    let height = size.height.saturating_add(wrapped_rows).min(rows);
    let left = (window.width - width) / 2;
    let top = (rows - height) / 2;
    (width > MARGINS && height > OUTLINE_ROWS).then_some(Placed {
        card,
        area: Rect::new(left, top, Size::new(width, height)),
    })
}

fn text_columns(card: &Card) -> u16 {
    let widest_line = card.lines.iter().map(|line| line.width()).max();
    let title = card.title.width() + TITLE_PADDING;
    widest_line.unwrap_or(0).max(title) as u16
}

fn size_of(card: &Card) -> Size {
    let width = (text_columns(card) + MARGINS).next_multiple_of(2);
    let lines = u16::try_from(card.lines.len()).unwrap_or(u16::MAX);
    Size::new(width, lines.saturating_add(OUTLINE_ROWS))
}

/// The nearest left column of a cell, at `left` or before it. Starting there, a card never cuts a
/// wide glyph in two.
fn aligned(left: u16, layout: Layout) -> Option<u16> {
    left.checked_sub(left.abs_diff(layout.board_area.left) % 2)
}

/// An area as far right of the board as the window allows, cut down to fit.
fn at_the_side(size: Size, layout: Layout) -> Option<Rect> {
    let Layout {
        window, board_area, ..
    } = layout;
    let width = size.width.min((window.width - board_area.left % 2) & !1);
    let height = size.height.min(window.height);
    let nearest = (board_area.right() + 2).max(HINT_COLUMNS);
    let left = aligned(nearest.min(window.width - width), layout)?;
    let area = Rect::new(left, (window.height - height) / 2, Size::new(width, height));
    (width > MARGINS && height > OUTLINE_ROWS).then_some(area)
}

/// The area inside the border that is nearest to the middle, and leaves the cause of the end in
/// sight.
fn on_the_floor(mut size: Size, board: &Board, layout: Layout) -> Option<Rect> {
    let floor = layout.floor();
    // With as many cells to its left as to its right, it can be exactly in the middle.
    if floor.width.checked_sub(size.width)? % 4 == 2 {
        size.width += 2;
    }
    let spare_columns = floor.width - size.width;
    let spare_rows = floor.height.checked_sub(size.height)?;
    let middle = Rect::new(
        floor.left + spare_columns / 2,
        floor.top + spare_rows / 2,
        size,
    );

    let in_sight: Vec<Rect> = cells_that_show_the_end(board)
        .into_iter()
        .map(|position| layout.area_of(place_of(position)))
        .collect();
    Size::new(spare_columns + 1, spare_rows + 1)
        .positions()
        // Starting on a cell's left column, a card never cuts a wide glyph in two.
        .filter(|offset| offset.x % 2 == 0)
        .map(|offset| Rect::new(floor.left + offset.x, floor.top + offset.y, size))
        .filter(|&area| !in_sight.iter().any(|cell| cell.overlaps(area)))
        .min_by_key(|area| {
            (
                area.left.abs_diff(middle.left),
                area.top.abs_diff(middle.top),
            )
        })
}

/// Each head, each crash, and the cells next to a crash, since one of those is what was hit.
fn cells_that_show_the_end(board: &Board) -> Vec<Position> {
    let mut cells = Vec::new();
    for position in board.size().positions() {
        match board.cell(position) {
            Cell::Head(_) => cells.push(position),
            Cell::Crash => {
                cells.push(position);
                let ways = Direction::ALL.into_iter();
                cells.extend(ways.filter_map(|way| board.neighbour(position, way)));
            }
            _ => {}
        }
    }
    cells
}
