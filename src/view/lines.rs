//! The single lines around the board, each fitted to the terminal's width.

use std::time::Duration;

use crossterm::terminal::{Clear, ClearType};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::pen::{Pen, Style};
use super::theme::{ALARM, PRAISE, QUIET, STRONG};
use super::{Hint, Status};
use crate::model::Size;

const GAP: &str = "   ";

/// Pieces of text that are shown together or not at all.
type Item = Vec<(String, Style)>;

pub(super) fn paint_status(pen: &mut Pen, row: u16, room: u16, status: Status) {
    let item =
        |label: &str, value: String, style| vec![(format!("{label} "), QUIET), (value, style)];
    let best_style = if status.is_record { PRAISE } else { STRONG };
    let mut items = vec![
        item("Score", status.score.to_string(), STRONG),
        item("Best", status.best.to_string(), best_style),
        item("Length", status.length.to_string(), Style::PLAIN),
        match status.period {
            Some(period) => item("Speed", moves_a_second(period), Style::PLAIN),
            None => vec![("Turn by turn".into(), QUIET)],
        },
    ];
    if status.is_record {
        items.push(vec![("New record!".into(), PRAISE)]);
    }
    paint_items(pen, row, room, items);
}

fn moves_a_second(period: Duration) -> String {
    let tenths = (10_000_000 + period.as_micros() / 2) / period.as_micros().max(1);
    match tenths % 10 {
        0 => format!("{}/s", tenths / 10),
        rest => format!("{}.{rest}/s", tenths / 10),
    }
}

pub(super) fn paint_hints(
    pen: &mut Pen,
    row: u16,
    room: u16,
    headline: Option<&str>,
    hints: &[Hint],
) {
    let headline = headline.map(|text| vec![(format!(" {text} "), STRONG.reversed())]);
    let hint = |&(key, action): &Hint| vec![(key.into(), STRONG), (format!(" {action}"), QUIET)];
    let items = headline.into_iter().chain(hints.iter().map(hint));
    paint_items(pen, row, room, items.collect());
}

pub(super) fn paint_notice(pen: &mut Pen, row: u16, notice: &str) {
    let room = pen.window.size.width;
    paint_items(pen, row, room, vec![vec![(notice.into(), ALARM)]]);
}

pub(super) fn paint_too_small(pen: &mut Pen, needs: Size) {
    let has = pen.window.size;
    let verdict = ["Terminal too small", "too small"];
    let verdict = verdict[usize::from(verdict[0].len() > has.width.into())];
    let lines = [
        (verdict.into(), STRONG),
        (format!("needs {needs}"), Style::PLAIN),
        (format!("has {has}"), QUIET),
    ];
    let top = has.height.saturating_sub(lines.len() as u16) / 2;
    for (line, row) in lines.into_iter().zip(top..has.height) {
        paint_items(pen, row, has.width, vec![vec![line]]);
    }
}

/// Centres as many items as fit in the leftmost `room` columns. With the row
/// to itself, the first is kept even if it must be cut short.
fn paint_items(pen: &mut Pen, row: u16, room: u16, mut items: Vec<Item>) {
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

/// The longest start of `text` that fits in `columns`.
pub(super) fn clipped(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let overflow = text.find(|character: char| {
        used += character.width().unwrap_or(0);
        used > columns
    });
    &text[..overflow.unwrap_or(text.len())]
}
