//! Builds a frame of text and escape sequences, skipping the needless ones.

use std::fmt::Write;

use crossterm::Command;
use crossterm::cursor::{MoveTo, MoveToColumn};
use crossterm::style::{Attribute, SetAttribute};

use super::Window;

/// Erases from the second row down and then the first, and leaves the cursor at the top left.
/// iTerm2 copies the screen into the scrollback if it is erased in one go.
pub const ERASE_SCREEN: &str = "\x1b[2;1H\x1b[J\x1b[1;1H\x1b[2K";

/// A colour's number in the 256-colour palette, and among the eight of the Linux console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8, pub u8);

/// How text is drawn. A colour of `None` is the terminal's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub foreground: Option<Colour>,
    pub background: Option<Colour>,
    pub bold: bool,
    pub reverse: bool,
}

impl Style {
    pub const PLAIN: Self = Self {
        foreground: None,
        background: None,
        bold: false,
        reverse: false,
    };

    pub const fn coloured(colour: Colour) -> Self {
        Self {
            foreground: Some(colour),
            ..Self::PLAIN
        }
    }

    pub const fn on(self, background: Colour) -> Self {
        Self {
            background: Some(background),
            ..self
        }
    }

    /// The colour that stands for the whole of a glyph, which for a filled one is its background.
    pub fn main_colour(self) -> Option<Colour> {
        self.background.or(self.foreground)
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The style in reverse video. That is never bold, because PuTTY draws the two together as dark
    /// grey.
    pub const fn reversed(self) -> Self {
        Self {
            bold: false,
            reverse: true,
            ..self
        }
    }

    fn shows_on_spaces(self) -> bool {
        self.reverse || self.background.is_some()
    }
}

#[derive(Debug)]
pub struct Pen {
    pub window: Window,
    frame: String,
    style: Style,
    row: Option<u16>,
    /// The cursor's column. It is unknown after non-ASCII text: terminals disagree on whether
    /// glyphs such as ● take one column or two.
    column: Option<u16>,
}

impl Pen {
    /// A pen that assumes nothing about the cursor or the style that the terminal has.
    pub fn new(window: Window) -> Self {
        let mut pen = Self {
            window,
            frame: String::new(),
            style: Style::PLAIN,
            row: None,
            column: None,
        };
        pen.command(SetAttribute(Attribute::Reset));
        pen
    }

    pub fn put(&mut self, column: u16, row: u16, text: &str, style: Style) {
        self.move_to(column, row);
        self.write(text, style);
    }

    /// Like `put`, but a background or reverse video fills two columns, whether the terminal draws `text` one
    /// column wide or two.
    pub fn put_glyph(&mut self, column: u16, row: u16, text: &str, style: Style) {
        if style.shows_on_spaces() && !text.is_ascii() {
            self.put(column, row, "  ", style);
        }
        self.put(column, row, text, style);
    }

    /// Writes `text` where the last text ended.
    pub fn write(&mut self, text: &str, style: Style) {
        let blank = text.bytes().all(|byte| byte == b' ');
        if !blank || style.shows_on_spaces() || self.style.shows_on_spaces() {
            self.set_style(style);
        }
        if self.window.unicode || text.is_ascii() {
            self.frame.push_str(text);
        } else {
            self.frame += &text.replace(|c: char| !c.is_ascii(), "?");
        }
        let after = self.column.map(|column| column + text.len() as u16);
        // In the last column the cursor stays put.
        self.column = after.filter(|&column| text.is_ascii() && column < self.window.size.width);
    }

    pub fn move_to(&mut self, column: u16, row: u16) {
        let same_row = self.row == Some(row);
        // Just after a cell, the one above or below is a few backspaces away.
        let past = self
            .column
            .and_then(|now| now.checked_sub(column))
            .filter(|&past| past <= 2);
        let is_next_row = self.row.is_some_and(|now| now.abs_diff(row) == 1);
        if same_row && self.column == Some(column) {
            return;
        } else if same_row {
            self.command(MoveToColumn(column));
        } else if is_next_row && let Some(past) = past {
            self.frame.extend(std::iter::repeat_n('\x08', past.into()));
            self.frame += if self.row > Some(row) {
                "\x1b[A"
            } else {
                "\x1b[B"
            };
        } else {
            self.command(MoveTo(column, row));
        }
        self.column = Some(column);
        self.row = Some(row);
    }

    pub fn set_style(&mut self, mut style: Style) {
        if !self.window.colour {
            style.foreground = None;
            style.background = None;
        }
        if style == self.style {
            return;
        }
        let recoloured = Style {
            foreground: style.foreground,
            ..self.style
        };
        if style != recoloured || style.foreground.is_none() {
            self.command(SetAttribute(Attribute::Reset));
            if let Some(background) = style.background {
                self.set_colour(4, background);
            }
            if style.bold {
                self.command(SetAttribute(Attribute::Bold));
            }
            if style.reverse {
                self.command(SetAttribute(Attribute::Reverse));
            }
        }
        if let Some(foreground) = style.foreground {
            self.set_colour(3, foreground);
        }
        self.style = style;
    }

    /// Sets the foreground if `layer` is 3, and the background if it is 4. crossterm has no way to
    /// write the console's codes.
    fn set_colour(&mut self, layer: u8, Colour(palette, console): Colour) {
        let _ = if self.window.is_console {
            write!(self.frame, "\x1b[{layer}{console}m")
        } else {
            write!(self.frame, "\x1b[{layer}8;5;{palette}m")
        };
    }

    pub fn command(&mut self, command: impl Command) {
        // Writing to a String cannot fail.
        let _ = command.write_ansi(&mut self.frame);
    }

    /// Starts the next frame. The terminal keeps its cursor and style.
    pub fn begin(&mut self) {
        self.frame.clear();
    }

    pub fn frame(&self) -> &str {
        &self.frame
    }
}
