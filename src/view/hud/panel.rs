//! Finds room for a panel, and paints it.

use unicode_width::UnicodeWidthStr;

use super::banner;
use crate::model::{Cell, Position, Size};
use crate::text::{clipped, padded};
use crate::view::board::BoardPainter;
use crate::view::layout::{Layout, Rect, Window, Zoom};
use crate::view::pen::{Pen, Style};
use crate::view::theme::{ACCENT, QUIET, STRONG, Theme, Tile};

/// The columns that the frame and its padding take, on the left and in all.
/// An upright starts a two-column cell, as some terminals draw it that wide.
const LEFT_MARGIN: u16 = 2;
const MARGINS: u16 = 5;
const FRAME_ROWS: u16 = 2;
/// The cells round the head that stay in view, so that a player who plays on has time to react.
const HEADROOM: usize = 3;
/// What the menu's hints need, which share rows with it when the board is small.
const HINT_COLUMNS: u16 = 46;

#[derive(Clone, Debug)]
pub struct Panel {
    pub title: String,
    pub title_style: Style,
    /// Whether to show the game's name in large letters, given the room.
    pub banner: bool,
    pub lines: Vec<String>,
    pub selected: Option<usize>,
    pub covers: Covers,
}

impl Panel {
    pub fn new(title: String, lines: Vec<String>, covers: Covers) -> Self {
        Self {
            title,
            title_style: STRONG,
            banner: false,
            lines,
            selected: None,
            covers,
        }
    }
}

/// What a panel may hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Covers {
    /// Only empty floor, because play may start on the next key.
    EmptyFloor,
    /// Empty floor if it can, and otherwise anything that the snake cannot reach in a few moves.
    AwayFromHead,
    /// The panel hides as little as it can, and never the crash.
    AllButCrash,
    /// The board moves aside for it, or shrinks. Failing that it keeps to the right, and scrolls if it must.
    Anything,
    /// The board moves aside or shrinks. Failing that, the panel gives way to the headline.
    Nothing,
    /// The panel has the screen to itself.
    Everything,
}

/// A panel that has found room.
pub struct Placed<'a> {
    panel: &'a Panel,
    /// The rows that the banner takes; 0 without it.
    banner_rows: u16,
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

    pub fn paint(&self, pen: &mut Pen, theme: Theme) {
        let is_plain = !theme.shows_symbols(pen.window);
        paint_frame(pen, self.area, is_plain);
        // The banner says what the title would.
        if self.banner_rows == 0 {
            paint_title(pen, self.panel, self.area);
        }
        if self.banner_rows > 0 {
            let indent = (self.area.width - 1).saturating_sub(banner::SIZE.width) / 2;
            banner::paint(pen, self.area.left + indent, self.area.top + 1);
        }
        paint_lines(pen, self.panel, self.banner_rows, self.area);
    }
}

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
    let banners = [panel.banner.then_some(banner::SIZE), Some(Size::new(0, 0))];
    banners.into_iter().flatten().find_map(|banner| {
        let size = size_of(panel, banner);
        let area = match panel.covers {
            Covers::Nothing if board.layout.columns == board.layout.window.width => None,
            Covers::Nothing | Covers::Anything => at_the_side(size, board.layout),
            Covers::Everything => None,
            covers => out_of_the_way(size, covers, board),
        }?;
        Some(Placed {
            panel,
            banner_rows: banner.height,
            area,
        })
    })
}

/// Centres `panel` on an empty screen, with a row to spare for the hints.
pub fn place_alone(panel: &Panel, window: Size) -> Option<Placed<'_>> {
    let size = size_of(panel, Size::new(0, 0));
    let rows = window.height.saturating_sub(1);
    let (width, height) = (size.width.min(window.width), size.height.min(rows));
    let (left, top) = ((window.width - width) / 2, (rows - height) / 2);
    (width > MARGINS && height > FRAME_ROWS).then_some(Placed {
        panel,
        banner_rows: 0,
        area: Rect::new(left, top, Size::new(width, height)),
    })
}

fn text_columns(panel: &Panel) -> u16 {
    let lines = panel.lines.iter().map(|line| line.width());
    lines.fold(panel.title.width() + 2, usize::max) as u16
}

fn size_of(panel: &Panel, banner: Size) -> Size {
    let widest = text_columns(panel).max(banner.width);
    let height = banner.height + panel.lines.len() as u16 + FRAME_ROWS;
    Size::new((widest + MARGINS).next_multiple_of(2), height)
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

/// An area between the status and hint lines, as near the middle as `covers` allows.
fn out_of_the_way(size: Size, covers: Covers, board: &BoardPainter) -> Option<Rect> {
    let Layout { window, frame, .. } = board.layout;
    let spare_columns = window.width.checked_sub(size.width)?;
    let spare_rows = frame.height.checked_sub(size.height)?;
    let (centre, middle) = (spare_columns / 2, frame.top + spare_rows / 2);
    let inside_right = frame.right().saturating_sub(size.width + 4);
    let lefts = [centre, inside_right, frame.left + 4, frame.right() + 2];
    let tops = frame.top..=frame.top + spare_rows;
    let mut areas: Vec<Rect> = lefts
        .into_iter()
        .filter_map(|left| aligned(left, board.layout).filter(|&left| left <= spare_columns))
        .flat_map(|left| tops.clone().map(move |top| Rect::new(left, top, size)))
        .collect();
    // On the head's row, a panel would look like something to run into.
    let (_, head_row) = board
        .layout
        .spot(Position::new(0, board.picture.head.y + 1));
    areas.sort_by_key(|area| {
        let in_the_way = area.contains(area.left, head_row);
        (
            area.left.abs_diff(centre),
            in_the_way,
            area.top.abs_diff(middle),
        )
    });

    let nearest_hiding_only = |may_hide: fn(Tile) -> bool| {
        let is_fit = |area: &Rect| {
            let tiles = |row| (area.left..area.right()).flat_map(move |at| board.tiles_at(at, row));
            (area.top..area.bottom()).flat_map(tiles).all(may_hide)
        };
        areas.iter().copied().find(is_fit)
    };
    match nearest_hiding_only(|tile| tile == Tile::Cell(Cell::Empty)) {
        None if covers == Covers::AllButCrash => {
            nearest_hiding_only(|tile| tile != Tile::Cell(Cell::Crash))
        }
        None if covers == Covers::AwayFromHead => {
            let near = spots_near_head(board);
            areas.into_iter().find(|area| {
                near.iter()
                    .all(|&(column, row)| !area.contains(column, row))
            })
        }
        clear => clear,
    }
}

/// The column and row of each cell within `HEADROOM`.
fn spots_near_head(painter: &BoardPainter) -> Vec<(u16, u16)> {
    let (head, board) = (painter.picture.head, painter.picture.board);
    let is_near = |&at: &Position| board.distance(head, at) <= HEADROOM;
    let spot = |at: Position| painter.layout.spot(Position::new(at.x + 1, at.y + 1));
    board.size().positions().filter(is_near).map(spot).collect()
}

fn paint_frame(pen: &mut Pen, area: Rect, is_plain: bool) {
    // The rule is dashed because ╌, unlike ─, is one column wide everywhere.
    let (rule, [top, middle, bottom]) = if is_plain {
        ("-", [[".", "."], ["|", "|"], ["'", "'"]])
    } else {
        ("╌", [["╭", "╮"], ["│", "│"], ["╰", "╯"]])
    };
    for row in area.top..area.bottom() {
        let (fill, [left, right]) = match row {
            _ if row == area.top => (rule, top),
            _ if row + 1 == area.bottom() => (rule, bottom),
            _ => (" ", middle),
        };
        let across = fill.repeat(usize::from(area.width) - 2) + "  ";
        pen.put(area.left, row, &across, QUIET);
        pen.put(area.left, row, left, QUIET);
        pen.put(area.right() - 2, row, right, QUIET);
    }
}

fn paint_title(pen: &mut Pen, panel: &Panel, area: Rect) {
    let (title, room) = (format!(" {} ", panel.title), area.width - MARGINS);
    let title = clipped(&title, room.into());
    let indent = LEFT_MARGIN + room.saturating_sub(title.width() as u16) / 2;
    pen.put(area.left + indent, area.top, title, panel.title_style);
}

fn paint_lines(pen: &mut Pen, panel: &Panel, banner_rows: u16, area: Rect) {
    let rows = area.top + 1 + banner_rows..area.bottom() - 1;
    let room = usize::from(area.width - MARGINS);
    let out_of_sight = panel.lines.len().saturating_sub(rows.len());
    let to_centre_selection = panel.selected.unwrap_or(0).saturating_sub(rows.len() / 2);
    let scrolled_past = to_centre_selection.min(out_of_sight);
    for ((index, line), row) in panel.lines.iter().enumerate().skip(scrolled_past).zip(rows) {
        let line = clipped(line, room);
        if panel.selected == Some(index) {
            pen.put(
                area.left + LEFT_MARGIN,
                row,
                &padded(line, room),
                ACCENT.reversed(),
            );
        } else {
            pen.put(area.left + LEFT_MARGIN, row, line, Style::PLAIN);
        }
    }
}
