//! Finds room for a card.

use unicode_width::UnicodeWidthStr;

use super::banner::Banner;
use super::card::{Card, Covers, MARGINS, Placed};
use crate::model::{Board, Cell, Position, Size};
use crate::view::board::BoardPainter;
use crate::view::layout::{Layout, Rect, Window, Zoom};

const FRAME_ROWS: u16 = 2;
/// How far ahead of a head a wall or a body stays in sight, since play may start on the next key.
const LOOK_AHEAD: usize = 3;
/// What the menu's hints need, which share rows with it when the board is small.
const HINT_COLUMNS: u16 = 46;

/// A layout that leaves room on the right, for a card that goes there.
pub fn make_room(card: &Card, board: Size, zoom: Zoom, window: Window) -> Option<Layout> {
    let goes_aside = matches!(card.covers, Covers::Anything | Covers::Nothing);
    let columns = columns_taken(text_columns(card));
    Layout::leaving_free(columns, board, zoom, window).filter(|_| goes_aside)
}

/// What a card with text this wide takes from the board.
pub fn columns_taken(text_columns: u16) -> u16 {
    // One column more, since a card starts on the left one of a cell.
    (text_columns + MARGINS).next_multiple_of(2) + 1
}

/// Finds room for `card`, if need be without its banner.
pub fn place<'a>(card: &'a Card, board: &BoardPainter) -> Option<Placed<'a>> {
    let frame = board.layout.frame;
    let is_on_board = |area: &Rect| frame.left <= area.left && area.right() <= frame.right();
    [card.banner, None].into_iter().find_map(|banner| {
        let size = size_of(card, banner);
        let area = match card.covers {
            Covers::Nothing if board.layout.columns == board.layout.window.width => None,
            Covers::Nothing | Covers::Anything => at_the_side(size, board.layout),
            Covers::Everything => None,
            Covers::Middle => near_the_middle(size, board).filter(is_on_board),
            Covers::MiddleAndWalls => near_the_middle(size, board),
        }?;
        Some(Placed { card, banner, area })
    })
}

/// Centres `card` on an empty screen, with a row to spare for the hints.
pub fn place_alone(card: &Card, window: Size) -> Option<Placed<'_>> {
    let size = size_of(card, None);
    let rows = window.height.saturating_sub(1);
    let (width, height) = (size.width.min(window.width), size.height.min(rows));
    let (left, top) = ((window.width - width) / 2, (rows - height) / 2);
    (width > MARGINS && height > FRAME_ROWS).then_some(Placed {
        card,
        banner: None,
        area: Rect::new(left, top, Size::new(width, height)),
    })
}

fn widest_line(card: &Card) -> u16 {
    card.lines
        .iter()
        .map(|line| line.width())
        .max()
        .unwrap_or(0) as u16
}

fn text_columns(card: &Card) -> u16 {
    widest_line(card).max(card.title.width() as u16 + 2)
}

fn size_of(card: &Card, banner: Option<Banner>) -> Size {
    let lines = card.lines.len() as u16;
    let (columns, rows) = match banner.map(Banner::size) {
        // A second line has its row already, and may use the padding on the right, so that
        // the offer of a saved game does not move the title.
        Some(banner) => (
            banner.width.max(widest_line(card).saturating_sub(1)),
            banner.height + lines.max(2),
        ),
        None => (text_columns(card), lines),
    };
    Size::new((columns + MARGINS).next_multiple_of(2), rows + FRAME_ROWS)
}

/// Starting on a cell's left column, a card never cuts a wide glyph in two.
fn aligned(left: u16, layout: Layout) -> Option<u16> {
    left.checked_sub(left.abs_diff(layout.frame.left) % 2)
}

/// An area as far right of the board as the window allows, cut down to fit.
fn at_the_side(size: Size, layout: Layout) -> Option<Rect> {
    let Layout { window, frame, .. } = layout;
    let width = size.width.min((window.width - frame.left % 2) & !1);
    let height = size.height.min(window.height);
    let nearest = (frame.right() + 2).max(HINT_COLUMNS);
    let left = aligned(nearest.min(window.width - width), layout)?;
    let area = Rect::new(left, (window.height - height) / 2, Size::new(width, height));
    (width > MARGINS && height > FRAME_ROWS).then_some(area)
}

/// The area in the middle of the board, or else the nearest that leaves in sight what must be.
fn near_the_middle(mut size: Size, board: &BoardPainter) -> Option<Rect> {
    let Layout { window, frame, .. } = board.layout;
    // With as many cells to its left as to its right, it can be exactly in the middle.
    if size.width.abs_diff(frame.width) % 4 == 2 && size.width + 2 <= window.width {
        size.width += 2;
    }
    let spare_columns = window.width.checked_sub(size.width)?;
    let spare_rows = frame.height.checked_sub(size.height)?;
    let centre = (frame.left + frame.right()).saturating_sub(size.width) / 2;
    let middle = frame.top + spare_rows / 2;

    let in_sight: Vec<Rect> = cells_to_keep_in_sight(board.picture.board)
        .map(|position| board.layout.area_of(position))
        .collect();
    let is_within = |area: Rect, gap| in_sight.iter().any(|cell| cell.is_within(gap, area));
    let lefts = (0..=spare_columns).filter(|&left| aligned(left, board.layout) == Some(left));
    let tops = frame.top..=frame.top + spare_rows;
    let areas = lefts.flat_map(|left| tops.clone().map(move |top| Rect::new(left, top, size)));
    areas
        .filter(|&area| !is_within(area, 0))
        .min_by_key(|&area| {
            // A card that has to move anyway leaves a gap, if it can.
            let crowds = area.top != middle && is_within(area, 1);
            (
                area.left.abs_diff(centre),
                crowds,
                area.top.abs_diff(middle),
            )
        })
}

/// Each head, what it is about to run into, and the crash.
fn cells_to_keep_in_sight(board: &Board) -> impl Iterator<Item = Position> {
    board
        .size()
        .positions()
        .flat_map(|at| match board.cell(at) {
            Cell::Head(way) => {
                let ahead = std::iter::successors(Some(at), |&from| board.neighbour(from, way));
                let is_deadly =
                    |&to: &Position| matches!(board.cell(to), Cell::Wall | Cell::Body(_));
                [Some(at), ahead.skip(1).take(LOOK_AHEAD).find(is_deadly)]
            }
            Cell::Crash => [Some(at), None],
            _ => [None, None],
        })
        .flatten()
}
