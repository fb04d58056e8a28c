//! Where things go in the terminal.

use crate::model::{Position, Size};
use crate::words::Language;

/// The rows that text needs: one for the status line, and one that the bar and the hints can share.
const TEXT_ROWS: u16 = 2;
/// The cells that the border adds to a board's width, and to its height.
pub const BORDER_CELLS: u16 = 2;

/// The terminal, as far as drawing is concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The size in columns and rows.
    pub size: Size,
    pub colour: bool,
    pub unicode: bool,
    /// Whether it is the Linux console, which has eight colours and few glyphs.
    pub is_console: bool,
    /// Whether ● and ▀ may be two columns wide, as in Chinese, Japanese and Korean set-ups.
    pub may_draw_wide: bool,
    /// The language that the locale asks for.
    pub language: Language,
}

impl Window {
    pub fn shows_any_glyph(self) -> bool {
        self.unicode && !self.is_console
    }

    /// Whether the 256 colours can be used.
    pub fn has_palette(self) -> bool {
        self.colour && !self.is_console
    }
}

/// How much of the terminal one cell takes. It is square at each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Zoom {
    Small,
    /// A character for each cell: only for the menu's preview, where small does not work.
    #[value(skip)]
    Map,
    Normal,
    Large,
}

impl Zoom {
    /// The size of one cell, in columns and half rows.
    pub(super) fn cell(self) -> Size {
        match self {
            Self::Small => Size::new(1, 1),
            Self::Map => Size::new(1, 2),
            Self::Normal => Size::new(2, 2),
            Self::Large => Size::new(4, 4),
        }
    }

    /// Whether `window` can show this zoom. The small one tells cells apart by colour alone.
    pub fn works_in(self, window: Window) -> bool {
        self != Self::Small || (window.colour && window.unicode)
    }

    /// The columns and rows that `board` needs.
    pub fn needs(self, board: Size) -> Size {
        let half_rows = (board.height + BORDER_CELLS) * self.cell().height;
        Size::new(
            (board.width + BORDER_CELLS) * self.cell().width,
            half_rows.div_ceil(2) + TEXT_ROWS,
        )
    }

    pub fn largest_board(self, window: Window) -> Size {
        let cells = |span: u16, side: u16| (span / side).saturating_sub(BORDER_CELLS);
        let rows = window.size.height.saturating_sub(TEXT_ROWS);
        let Size { width, height } = self.cell();
        Size::new(
            cells(window.size.width, width),
            cells(rows.saturating_mul(2), height),
        )
    }

    pub fn fits(self, board: Size, window: Window) -> bool {
        let largest = self.largest_board(window);
        self.works_in(window) && board.width <= largest.width && board.height <= largest.height
    }
}

/// A block of the terminal, in columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: u16,
    pub top: u16,
    pub width: u16,
    pub height: u16,
}

impl Rect {
    pub fn new(left: u16, top: u16, Size { width, height }: Size) -> Self {
        Self {
            left,
            top,
            width,
            height,
        }
    }

    pub fn right(self) -> u16 {
        self.left + self.width
    }

    pub fn bottom(self) -> u16 {
        self.top + self.height
    }

    pub fn contains(self, column: u16, row: u16) -> bool {
        (self.left..self.right()).contains(&column) && (self.top..self.bottom()).contains(&row)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let share_columns = self.left < other.right() && other.left < self.right();
        let share_rows = self.top < other.bottom() && other.top < self.bottom();
        share_columns && share_rows
    }
}

/// A board centred in a window that is large enough for it.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub window: Size,
    /// How many columns, from the left, the board and its lines may use.
    pub columns: u16,
    pub zoom: Zoom,
    /// The board with its border.
    pub board_area: Rect,
}

impl Layout {
    pub fn new(board: Size, zoom: Zoom, window: Window) -> Option<Self> {
        let needs = zoom.needs(board);
        zoom.fits(board, window).then(|| Self {
            window: window.size,
            columns: window.size.width,
            zoom,
            board_area: Rect {
                left: (window.size.width - needs.width) / 2,
                top: (window.size.height - needs.height) / 2 + 1,
                width: needs.width,
                height: needs.height - TEXT_ROWS,
            },
        })
    }

    /// A layout that leaves `columns` free on the right, at `zoom` or the largest below it that
    /// fits.
    pub fn leaving_free(columns: u16, board: Size, zoom: Zoom, window: Window) -> Option<Self> {
        let size = Size::new(window.size.width.checked_sub(columns)?, window.size.height);
        let zooms = [Zoom::Large, Zoom::Normal, Zoom::Small, Zoom::Map]
            .into_iter()
            .skip_while(|&larger| larger != zoom);
        // Nobody asked for the small zoom, so it must not be one that could come out wrong.
        let is_safe =
            |&other: &Zoom| other == zoom || other != Zoom::Small || !window.may_draw_wide;
        let layout = zooms
            .filter(is_safe)
            .find_map(|zoom| Self::new(board, zoom, Window { size, ..window }))?;
        Some(Self {
            window: window.size,
            ..layout
        })
    }

    /// The column and row of a cell, counted from the corner of the border.
    pub fn spot(self, Position { x, y }: Position) -> (u16, u16) {
        let Size { width, height } = self.zoom.cell();
        (
            self.board_area.left + x * width,
            self.board_area.top + y * height / 2,
        )
    }

    /// The characters that show a cell, which is counted from the corner of the border.
    pub fn area_of(self, place: Position) -> Rect {
        let (left, top) = self.spot(place);
        let Size { width, height } = self.zoom.cell();
        Rect::new(left, top, Size::new(width, height.div_ceil(2)))
    }

    /// The characters that show none of the border.
    pub fn floor(self) -> Rect {
        let corner = self.area_of(Position::new(0, 0));
        let width = self.board_area.width - 2 * corner.width;
        let height = self.board_area.height - 2 * corner.height;
        Rect::new(corner.right(), corner.bottom(), Size::new(width, height))
    }

    pub fn status_row(self) -> u16 {
        self.board_area.top - 1
    }

    pub fn bar_row(self) -> u16 {
        self.board_area.bottom()
    }

    /// The row below the bar's, or the bar's own if that is the window's last.
    pub fn hint_row(self) -> u16 {
        (self.bar_row() + 1).min(self.window.height - 1)
    }
}
