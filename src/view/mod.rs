//! Turns a game into frames for a terminal. It reads the model and never
//! changes it. It names keys in its hints and shows the speed, but reads no
//! key and no clock, and writes nothing: the controller shows each frame.

mod layout;
mod pen;

mod board;
mod hud;
mod theme;

use std::time::Duration;

use crossterm::style::Print;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};

use crate::model::{Board, Game, Position};
use crate::words::Words;
use board::BoardPainter;
use hud::painter::HudPainter;
use hud::{alone, lines, placing, status};
use layout::Layout;
use pen::Pen;

pub use hud::card::Covers;
pub use hud::duel::Match;
pub use hud::finale::Finale;
pub use hud::hint::Hint;
pub use hud::menu::{MenuPage, score_table};
pub use hud::screens::Screen;
pub use hud::title::Title;
pub use hud::watching::Watched;
pub use layout::{Window, Zoom};
pub use pen::ERASE_SCREEN;
pub use theme::Theme;

/// What to draw: a board, and the figures for the line above it.
pub struct Picture<'a> {
    pub board: &'a Board,
    subject: Subject<'a>,
    pub best: Option<u32>,
    pub is_record: bool,
    /// The moves that a replay has made, and how many it has in all.
    pub replayed: Option<(usize, usize)>,
    /// The time for one move, or `None` when playing turn by turn.
    pub period: Option<Duration>,
}

#[derive(Clone, Copy)]
enum Subject<'a> {
    Game(&'a Game),
    Duel(Match<'a>),
}

impl<'a> Picture<'a> {
    pub fn of(game: &'a Game, best: Option<u32>) -> Self {
        Self {
            board: game.board(),
            subject: Subject::Game(game),
            best,
            is_record: false,
            replayed: None,
            period: game.period(),
        }
    }
}

/// How to draw: all that changes the look of a `Picture`, and none of its content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    pub theme: Theme,
    pub zoom: Zoom,
    pub window: Window,
    pub words: Words,
}

impl Appearance {
    /// The default theme at the normal zoom, in English.
    pub fn classic(window: Window) -> Self {
        Self {
            theme: Theme::default_in(window),
            zoom: Zoom::Normal,
            window,
            words: Words::ENGLISH,
        }
    }
}

/// What is on the screen. Each frame is to be written whole, and in order.
#[derive(Debug)]
pub struct View {
    pen: Pen,
    appearance: Appearance,
    /// Where the board is, or `None` while the terminal is too small.
    layout: Option<Layout>,
    /// The status line as it was last painted.
    status: Vec<lines::Item>,
    /// The note that shares the status line's row, in a window with none to spare.
    status_note: Option<String>,
}

impl View {
    /// A view whose first frame paints the whole screen.
    pub fn new(picture: &Picture, screen: &Screen, appearance: Appearance) -> Self {
        let Appearance {
            zoom,
            window,
            words,
            ..
        } = appearance;
        let size = picture.board.size();
        let mut layout = Layout::new(size, zoom, window);
        if layout.is_some()
            && let Some(card) = &screen.card
            && let Some(aside) = placing::make_room(card, size, zoom, window)
        {
            layout = Some(aside);
        }
        let mut view = Self {
            pen: Pen::new(window),
            appearance,
            layout,
            status: status::items(picture, appearance),
            status_note: None,
        };
        view.pen.command(BeginSynchronizedUpdate);
        view.pen.command(Print(ERASE_SCREEN));
        match view.layout {
            Some(layout) => {
                if !alone::paint(&mut view.pen, screen, appearance) {
                    view.paint_screen(picture, screen, layout);
                }
            }
            None => lines::paint_too_small(&mut view.pen, zoom.needs(size), words),
        }
        view.pen.command(EndSynchronizedUpdate);
        view
    }

    /// Makes the frame for one step: the changed cells, and the status line if it differs.
    pub fn update(&mut self, picture: &Picture, changes: &[Position]) {
        self.pen.begin();
        let Some(layout) = self.layout else { return };
        self.board(picture, layout)
            .paint_changes(&mut self.pen, changes);
        let status = status::items(picture, self.appearance);
        if status != self.status {
            let line = match &self.status_note {
                Some(note) => status::with_note(&status, note, layout.columns.into()),
                None => status.clone(),
            };
            lines::paint_items(&mut self.pen, layout.status_row(), layout.columns, line);
            self.status = status;
        }
    }

    /// Adds the terminal's bell to the current frame.
    pub fn ring_bell(&mut self) {
        self.pen.command(Print('\x07'));
    }

    pub fn frame(&self) -> &str {
        self.pen.frame()
    }

    fn paint_screen(&mut self, picture: &Picture, screen: &Screen, layout: Layout) {
        let mut board = self.board(picture, layout);
        board.banner = screen.banner;
        board.paint_all(&mut self.pen);

        let card = screen.card.as_ref();
        let hud = HudPainter {
            screen,
            status: &self.status,
            card: card.and_then(|card| placing::place(card, picture.board, layout)),
            layout,
            appearance: self.appearance,
        };
        self.status_note = hud.paint(&mut self.pen);
    }

    fn board<'a>(&self, picture: &'a Picture, layout: Layout) -> BoardPainter<'a> {
        BoardPainter {
            picture,
            theme: self.appearance.theme,
            window: self.appearance.window,
            layout,
            banner: None,
        }
    }
}
