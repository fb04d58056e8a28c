//! The single lines around the board, each fitted to the terminal's width.

use crossterm::terminal::{Clear, ClearType};
use unicode_width::UnicodeWidthStr;

use crate::model::Size;
use crate::text::clipped;
use crate::view::pen::{Pen, Style};
use crate::view::theme::{QUIET, STRONG};
use crate::words::Words;

const GAP: &str = "   ";

/// Pieces of text that are shown together or not at all.
pub type Item = Vec<(String, Style)>;

pub fn figure(label: String, value: impl ToString, style: Style) -> Item {
    vec![(label + " ", QUIET), (value.to_string(), style)]
}

/// Paints the hint line, after `lead` if that is not empty.
pub fn paint_hints(pen: &mut Pen, row: u16, room: u16, mut lead: Item, hints: Vec<Item>) {
    // A narrow window loses the start of a question, sooner than its selected answer.
    let width = |item: &Item| item.iter().map(|(text, _)| text.width()).sum::<usize>();
    while width(&lead) > room.into() && lead.len() > 1 && !lead[0].1.reverse {
        lead.remove(0);
    }
    let lead = Some(lead).filter(|lead| !lead.is_empty());
    let items = lead.into_iter().chain(hints);
    paint_items(pen, row, room, items.collect());
}

/// Paints a notice or a footnote, wrapped, from the row `under`. If the rows run out, a single
/// line takes the row `instead`, and several end on the last row.
pub fn paint_note(pen: &mut Pen, text: &str, style: Style, under: u16, instead: u16) {
    let Size { width, height } = pen.window.size;
    let lines = textwrap::wrap(text, usize::from(width));
    let count = lines.len().min(height.into()) as u16;
    let top = if count == 1 && under >= height {
        instead
    } else {
        under.min(height - count)
    };
    for (line, row) in lines.into_iter().zip(top..height) {
        paint_items(pen, row, width, vec![vec![(line.into(), style)]]);
    }
}

pub fn paint_too_small(pen: &mut Pen, needs: Size, words: Words) {
    let has = pen.window.size;
    let verdict = Some(words.terminal_too_small()).filter(|long| long.width() <= has.width.into());
    let lines = [
        (verdict.unwrap_or(words.too_small()), STRONG),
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
    let fewest = usize::from(room == pen.window.size.width);
    let mut room = usize::from(room);
    let width = |items: &[Item]| {
        let text: usize = items.iter().flatten().map(|(text, _)| text.width()).sum();
        text + GAP.len() * items.len().saturating_sub(1)
    };
    while items.len() > fewest && width(&items) > room {
        items.pop();
    }
    pen.move_to((room.saturating_sub(width(&items)) / 2) as u16, row);
    pen.set_style(Style::PLAIN);
    pen.command(Clear(ClearType::CurrentLine));
    for (text, style) in items.join(&(GAP.into(), Style::PLAIN)) {
        let text = clipped(&text, room);
        pen.write(text, style);
        room = room.saturating_sub(text.width());
    }
}
