//! The single lines around the board, each fitted to the terminal's width.

use crossterm::terminal::{Clear, ClearType};
use unicode_width::UnicodeWidthStr;

use crate::model::Size;
use crate::text::truncated;
use crate::view::pen::{Pen, Style};
use crate::view::theme::{QUIET, STRONG};
use crate::words::Words;

/// What stands between two items.
pub const GAP: &str = "   ";

/// Pieces of text that are shown together or not at all.
pub type Item = Vec<(String, Style)>;

pub fn figure(label: String, value: impl ToString, style: Style) -> Item {
    vec![(label + " ", QUIET), (value.to_string(), style)]
}

pub fn width_of(item: &Item) -> usize {
    item.iter().map(|(text, _)| text.width()).sum()
}

/// The columns that `items` take side by side, with the gaps between them.
pub fn width_of_line(items: &[Item]) -> usize {
    let text: usize = items.iter().map(width_of).sum();
    text + GAP.len() * items.len().saturating_sub(1)
}

pub fn paint_too_small(pen: &mut Pen, needs: Size, words: Words) {
    let has = pen.window.size;
    let mut verdict = words.terminal_too_small();
    if verdict.width() > has.width.into() {
        verdict = words.too_small();
    }
    let lines = [
        (verdict, STRONG),
        (words.needs(needs), Style::PLAIN),
        (words.has(has), QUIET),
    ];
    let top = has.height.saturating_sub(lines.len() as u16) / 2;
    for (line, row) in lines.into_iter().zip(top..has.height) {
        paint_items(pen, row, has.width, vec![vec![line]]);
    }
}

/// Centres as many items as fit in the leftmost `room` columns. With the row
/// to itself, the first is kept even if it must be cut short.
pub fn paint_items(pen: &mut Pen, row: u16, room: u16, mut items: Vec<Item>) {
    let fewest = if room == pen.window.size.width { 1 } else { 0 };
    let room = usize::from(room);
    while items.len() > fewest && width_of_line(&items) > room {
        items.pop();
    }
    let line = truncated_item(items.join(&(GAP.into(), Style::PLAIN)), room);
    pen.move_to((room.saturating_sub(width_of(&line)) / 2) as u16, row);
    pen.set_style(Style::PLAIN);
    pen.command(Clear(ClearType::CurrentLine));
    for (text, style) in line {
        pen.write(&text, style);
    }
}

/// `item` in at most `columns`. Its pieces are `truncated` as one text, and keep their styles.
fn truncated_item(item: Item, columns: usize) -> Item {
    let whole: String = item.iter().map(|(text, _)| text.as_str()).collect();
    let shown = truncated(&whole, columns);
    let mut characters = shown.chars();
    let mut pieces = Vec::new();
    for (text, style) in item {
        let length = text.chars().count();
        pieces.push((characters.by_ref().take(length).collect(), style));
    }
    pieces
}
