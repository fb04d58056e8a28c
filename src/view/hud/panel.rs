//! Finds room for a panel, and paints it.

use unicode_width::UnicodeWidthStr;

use super::banner::Banner;
use crate::model::{Board, Cell, Position, Side, Size};
use crate::text::{clipped, padded};
use crate::view::Appearance;
use crate::view::board::BoardPainter;
use crate::view::layout::{Layout, Rect, Window, Zoom};
use crate::view::pen::{Pen, Style};
use crate::view::theme::{ACCENT, ALARM, PRAISE, QUIET, STRONG};

/// The columns that the frame and its padding take, on the left and in all.
/// An upright starts a two-column cell, as some terminals draw it that wide.
const LEFT_MARGIN: u16 = 2;
const MARGINS: u16 = 5;
const FRAME_ROWS: u16 = 2;
/// How far ahead of a head a wall or a body stays in sight, since play may start on the next key.
const LOOK_AHEAD: usize = 3;
/// What the menu's hints need, which share rows with it when the board is small.
const HINT_COLUMNS: u16 = 46;

#[derive(Clone, Debug)]
pub struct Panel {
    pub title: String,
    pub tone: Tone,
    /// Large letters that take the title's place, given the room.
    pub banner: Option<Banner>,
    pub lines: Vec<String>,
    pub selected: Option<usize>,
    /// The line that has the colour of the title.
    pub stressed: Option<usize>,
    pub covers: Covers,
}

impl Panel {
    pub fn new(title: String, lines: Vec<String>, covers: Covers) -> Self {
        Self {
            title,
            tone: Tone::Plain,
            banner: None,
            lines,
            selected: None,
            stressed: None,
            covers,
        }
    }

    /// Whether it is a card with answers to choose from.
    pub fn is_question(&self) -> bool {
        self.covers == Covers::Middle && self.selected.is_some()
    }
}

/// The mood of a panel, which gives it its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Alarm,
    Remark,
    /// A record, a cleared level or a win.
    Triumph,
    /// A round or a match that this side has won.
    Victory(Side),
}

impl Tone {
    pub fn style(self, appearance: Appearance) -> Style {
        match self {
            Self::Plain => STRONG,
            Self::Alarm => ALARM,
            Self::Remark | Self::Triumph => PRAISE,
            Self::Victory(side) => appearance.style_of(side),
        }
    }

    /// Whether the panel has a heavy frame and its title on a band, which show without colour too.
    fn is_festive(self) -> bool {
        matches!(self, Self::Triumph | Self::Victory(_))
    }
}

/// What a panel may hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Covers {
    /// The middle of the board, unless a head or the crash is there. Such a panel is a card. On a
    /// board that is narrower, it gives way to the headline.
    Middle,
    /// Like `Middle`, but the card may be wider than the board, because play has ended.
    MiddleAndWalls,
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
    /// The panel's banner, if there is room for it.
    banner: Option<Banner>,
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
        let (style, is_festive) = (
            self.panel.tone.style(appearance),
            self.panel.tone.is_festive(),
        );
        // The rules are dashed because ╌ and ╍, unlike ─, are one column wide everywhere.
        let frame = match (appearance.theme.shows_symbols(pen.window), is_festive) {
            (true, false) => ["╭╌╮", "│ │", "╰╌╯"],
            (true, true) => ["┏╍┓", "┃ ┃", "┗╍┛"],
            (false, false) => [".-.", "| |", "'-'"],
            (false, true) => [".=.", "| |", "'='"],
        };
        let (frame_style, title_style) = if is_festive {
            (style, style.reversed())
        } else {
            (QUIET, style)
        };
        paint_frame(pen, self.area, frame, frame_style);
        let Rect { left, top, .. } = self.area;
        match self.banner {
            Some(banner) => banner.paint(
                pen,
                left + indent(banner.size().width, self.area),
                top + 1,
                ACCENT,
            ),
            None => paint_title(pen, &self.panel.title, title_style, self.area),
        }
        let banner_rows = self.banner.map_or(0, |banner| banner.size().height);
        paint_lines(pen, self.panel, banner_rows, style, self.area);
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
    [panel.banner, None].into_iter().find_map(|banner| {
        let size = size_of(panel, banner);
        let area = match panel.covers {
            Covers::Nothing if board.layout.columns == board.layout.window.width => None,
            Covers::Nothing | Covers::Anything => at_the_side(size, board.layout),
            Covers::Everything => None,
            Covers::Middle if size.width > board.layout.frame.width => None,
            Covers::Middle | Covers::MiddleAndWalls => near_the_middle(size, board),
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

/// Where text this wide starts, from the left of `area`, to be centred between its uprights.
fn indent(columns: u16, area: Rect) -> u16 {
    LEFT_MARGIN + area.width.saturating_sub(columns + MARGINS) / 2
}

/// Each of the three rows of `frame` is a left edge, a filling and a right edge.
fn paint_frame(pen: &mut Pen, area: Rect, frame: [&str; 3], style: Style) {
    for row in area.top..area.bottom() {
        let parts = match row {
            _ if row == area.top => frame[0],
            _ if row + 1 == area.bottom() => frame[2],
            _ => frame[1],
        };
        let parts: Vec<&str> = parts.split_inclusive(|_| true).collect();
        let across = parts[1].repeat(usize::from(area.width) - 2) + "  ";
        pen.put(area.left, row, &across, style);
        pen.put(area.left, row, parts[0], style);
        pen.put(area.right() - 2, row, parts[2], style);
    }
}

fn paint_title(pen: &mut Pen, title: &str, style: Style, area: Rect) {
    let (title, room) = (format!(" {title} "), area.width - MARGINS);
    let title = clipped(&title, room.into());
    let left = area.left + indent(title.width() as u16, area);
    pen.put(left, area.top, title, style);
}

fn paint_lines(pen: &mut Pen, panel: &Panel, banner_rows: u16, stress: Style, area: Rect) {
    let rows = area.top + 1 + banner_rows..area.bottom() - 1;
    let room = usize::from(area.width - MARGINS);
    let out_of_sight = panel.lines.len().saturating_sub(rows.len());
    let to_centre_selection = panel.selected.unwrap_or(0).saturating_sub(rows.len() / 2);
    let scrolled_past = to_centre_selection.min(out_of_sight);
    for ((index, line), row) in panel.lines.iter().enumerate().skip(scrolled_past).zip(rows) {
        // Only a list keeps to the left.
        if panel.covers != Covers::Everything && panel.selected.is_none() {
            let left = area.left + indent(line.width() as u16, area);
            let style = if panel.stressed == Some(index) {
                stress
            } else {
                Style::PLAIN
            };
            pen.put(left, row, line, style);
            continue;
        }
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
