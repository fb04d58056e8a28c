//! nSnake's format: the grid lies between a line `start` and a line `end`.

use super::drawing::{Drawing, Line, is_wall};
use super::{LevelError, Mark, border, header};

/// Reads a level, or gives `None` if the file is not in this format.
pub(super) fn read<'a>(lines: &[Line<'a>]) -> Result<Option<Drawing<'a>>, LevelError> {
    let Some(first) = lines.iter().position(|line| line.is_word("start")) else {
        return Ok(None);
    };
    let Some(end) = (first..lines.len()).find(|&at| lines[at].is_word("end")) else {
        let is_title = lines[first].text != "start"
            && !lines[..first].iter().any(|line| line.text.contains('='));
        return if is_title {
            Ok(None)
        } else {
            Err(lines[first].fault(0, "this 'start' has no 'end' line"))
        };
    };
    // An earlier one is a title.
    let start = (first..end)
        .rfind(|&at| lines[at].is_word("start"))
        .unwrap_or(first);
    let name = lines[..start].iter().chain(&lines[end..]).find_map(|line| {
        let (key, value) = header::setting(line)?;
        (key == "name").then_some(value)
    });
    let rows = &lines[start + 1..end];
    border::refuse_spaced_cells(rows)?;
    let legend = |character| match character {
        '#' | '■' | '█' => Some(Mark::Wall),
        '@' => Some(Mark::Head),
        _ => Some(Mark::Floor),
    };
    Ok(Some(Drawing {
        name,
        wrap: false,
        goal: None,
        rows: without_notes(rows)?,
        bordered: true,
        legend,
    }))
}

/// Cuts each row to the width of the first, since what follows is a note.
fn without_notes<'a>(rows: &[Line<'a>]) -> Result<Vec<Line<'a>>, LevelError> {
    let Some(top) = rows.first() else {
        return Ok(Vec::new());
    };
    let width = top.width();
    let is_closed = |text: &str| text.starts_with(is_wall) && text.ends_with(is_wall);
    if top.text.starts_with(is_wall) && top.text.contains(char::is_alphanumeric) {
        let offset = top
            .text
            .chars()
            .take_while(|c| !c.is_alphanumeric())
            .count();
        return Err(top.fault(
            offset,
            "the first row gives the width, so it can have no note",
        ));
    }
    let cut = |row: &Line<'a>| {
        let end = row
            .text
            .char_indices()
            .nth(width)
            .map_or(row.text.len(), |(at, _)| at);
        let (text, note) = row.text.split_at(end);
        let is_too_long = note.starts_with(is_wall)
            || (!note.is_empty() && is_closed(top.text) && !is_closed(text));
        // Other short rows have lost only floor from their end.
        let is_too_short = row.width() < width && is_closed(top.text) && is_closed(text);
        if is_too_long || is_too_short {
            Err(row.wrong_width(width, "the first is"))
        } else {
            Ok(Line { text, ..*row })
        }
    };
    rows.iter().map(cut).collect()
}
