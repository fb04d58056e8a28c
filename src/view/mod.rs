//! Turns a game into frames for a terminal. It reads the model and never
//! changes it, and knows nothing of keys or time.

mod banner;
mod board;
mod layout;
mod lines;
mod panel;
mod pen;
mod scene;
pub mod screens;
mod theme;

use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};

use crate::model::{Changes, Game};
use board::BoardPainter;
use layout::Layout;
use pen::Pen;

pub use layout::{Window, Zoom};
pub use scene::{Covers, Hint, Panel, Scene, Status, Tone};
pub use theme::Theme;

/// How to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Looks {
    pub theme: &'static Theme,
    pub zoom: Zoom,
    pub window: Window,
}

/// What is on the screen. Each frame is to be written whole, and in order.
#[derive(Debug)]
pub struct View {
    pen: Pen,
    theme: &'static Theme,
    /// `None` while the terminal is too small.
    layout: Option<Layout>,
    status: Status,
}

impl View {
    /// A view whose first frame paints the whole screen.
    pub fn new(game: &Game, status: Status, scene: &Scene, looks: Looks) -> Self {
        let mut window = looks.window;
        // Whoever picks the ASCII theme wants panels to match.
        window.unicode &= *looks.theme != Theme::ASCII || looks.zoom == Zoom::Small;
        let mut view = Self {
            pen: Pen::new(window),
            theme: looks.theme,
            layout: Layout::new(game.size(), looks.zoom, looks.window),
            status,
        };
        view.pen.command(BeginSynchronizedUpdate);
        view.pen.command(Clear(ClearType::All));
        match view.layout {
            Some(layout) => view.paint_scene(game, scene, layout),
            None => lines::paint_too_small(&mut view.pen, looks.zoom.needs(game.size())),
        }
        view.pen.command(EndSynchronizedUpdate);
        view
    }

    /// Makes the frame for one step: the changed cells, and the status line if it differs.
    pub fn update(&mut self, game: &Game, status: Status, changes: Changes) {
        self.pen.begin();
        let Some(layout) = self.layout else { return };
        let board = self.board(game, layout);
        for position in changes {
            board.paint_cell(&mut self.pen, position);
        }
        if status != self.status {
            self.status = status;
            let room = layout.window.width;
            lines::paint_status(&mut self.pen, layout.status_row(), room, status);
        }
    }

    /// Makes an empty frame.
    pub fn rest(&mut self) {
        self.pen.begin();
    }

    pub fn frame(&self) -> &str {
        self.pen.frame()
    }

    fn paint_scene(&mut self, game: &Game, scene: &Scene, layout: Layout) {
        let board = self.board(game, layout);
        let panel = scene.panel.as_ref();
        let placed = panel.and_then(|panel| panel::place(panel, &board));
        let headline = scene.headline.as_deref().filter(|_| placed.is_none());
        // A tall menu shares rows with the lines, which then keep to its left.
        let room = |row| {
            let beside = placed.as_ref().and_then(|placed| placed.room_beside(row));
            beside.unwrap_or(layout.window.width)
        };

        let (pen, above, below) = (&mut self.pen, layout.status_row(), layout.hint_row());
        lines::paint_status(pen, above, room(above), self.status);
        board.paint_all(pen);
        lines::paint_hints(pen, below, room(below), headline, &scene.hints);
        if let Some(placed) = placed {
            placed.paint(pen);
        }
        if let Some(notice) = &scene.notice {
            // With no row to spare, it takes the status line's.
            let spare = Some(below + 1).filter(|&row| row < layout.window.height);
            lines::paint_notice(pen, spare.unwrap_or(above), notice);
        }
    }

    fn board<'a>(&self, game: &'a Game, layout: Layout) -> BoardPainter<'a> {
        let theme = self.theme;
        BoardPainter {
            game,
            theme,
            layout,
        }
    }
}
