//! Finds room for a panel.

use unicode_width::UnicodeWidthStr;

use super::banner::Banner;
use super::panel::{Covers, MARGINS, Panel, Placed};
use crate::model::{Board, Cell, Position, Size};
use crate::view::board::BoardPainter;
use crate::view::layout::{Layout, Rect, Window, Zoom};

const FRAME_ROWS: u16 = 2;
/// How far ahead of a head a wall or a body stays in sight, since play may start on the next key.
const LOOK_AHEAD: usize = 3;
/// What the menu's hints need, which share rows with it when the board is small.
const HINT_COLUMNS: u16 = 46;

/// A layout that leaves room on the right, for a panel that goes there.
pub fn make_room(panel: &Panel, board: Size, zoom: Zoom, window: Window) -> Option<Layout> {
    let goes_aside = matches!(panel.covers, Covers::Anything | Covers::Nothing);
    let columns = columns_taken(text_columns(panel));
    Layout::leaving_free(columns, board, zoom, window).filter(|_| goes_aside)
}

/// What a panel with text this wide takes from the board.
pub fn columns_taken(text_columns: u16) -> u16 {
    // One column more, since a panel starts on the left one of a cell.
    (text_columns + MARGINS).next_multiple_of(2) + 1
}

/// Finds room for `panel`, if need be without its banner.
pub fn place<'a>(panel: &'a Panel, board: &BoardPainter) -> Option<Placed<'a>> {
    let frame = board.layout.frame;
    let is_on_board = |area: &Rect| frame.left <= area.left && area.right() <= frame.right();
    [panel.banner, None].into_iter().find_map(|banner| {
        let size = size_of(panel, banner);
        let area = match panel.covers {
            Covers::Nothing if board.layout.columns == board.layout.window.width => None,
            Covers::Nothing | Covers::Anything => at_the_side(size, board.layout),
            Covers::Everything => None,
            Covers::Middle => near_the_middle(size, board).filter(is_on_board),
            Covers::MiddleAndWalls => near_the_middle(size, board),
        }?;
        Some(Placed {
            panel,
            banner,
            area,
        })
    })
}

/// Centres `panel` on an empty screen, with a row to spare for the hints.
pub fn place_alone(panel: &Panel, window: Size) -> Option<Placed<'_>> {
    let size = size_of(panel, None);
    let rows = window.height.saturating_sub(1);
    let (width, height) = (size.width.min(window.width), size.height.min(rows));
    let (left, top) = ((window.width - width) / 2, (rows - height) / 2);
    (width > MARGINS && height > FRAME_ROWS).then_some(Placed {
        panel,
        banner: None,
        area: Rect::new(left, top, Size::new(width, height)),
    })
}

fn widest_line(panel: &Panel) -> u16 {
    panel
        .lines
        .iter()
        .map(|line| line.width())
        .max()
        .unwrap_or(0) as u16
}

fn text_columns(panel: &Panel) -> u16 {
    widest_line(panel).max(panel.title.width() as u16 + 2)
}

fn size_of(panel: &Panel, banner: Option<Banner>) -> Size {
    let lines = panel.lines.len() as u16;
    let (columns, rows) = match banner.map(Banner::size) {
        // A second line has its row already, and may use the padding on the right, so that
        // the offer of a saved game does not move the title.
        Some(banner) => (
            banner.width.max(widest_line(panel).saturating_sub(1)),
            banner.height + lines.max(2),
        ),
        None => (text_columns(panel), lines),
    };
    Size::new((columns + MARGINS).next_multiple_of(2), rows + FRAME_ROWS)
}

/// Starting on a cell's left column, a panel never cuts a wide glyph in two.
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
