//! The two ways to write a level: ours and nSnake's. Both give a `Drawing`.

use super::LevelError;
use super::drawing::{Drawing, Line, Mark};

pub(super) fn read(text: &str) -> Result<Drawing<'_>, LevelError> {
    let lines: Vec<Line> = text
        .lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
        .zip(1..)
        .map(|(text, number)| Line::new(number, text))
        .filter(|line| !line.text.is_empty())
        .collect();
    match lines.iter().position(|line| line.is_word("start")) {
        Some(start) => read_nsnake(lines, start),
        None => read_ours(lines),
    }
}

fn read_nsnake(mut lines: Vec<Line<'_>>, start: usize) -> Result<Drawing<'_>, LevelError> {
    let length = lines[start..].iter().position(|line| line.is_word("end"));
    let length = length.ok_or_else(|| lines[start].fault(0, "this 'start' has no 'end' line"))?;
    let rows = lines.drain(start + 1..start + length).collect();
    let name = lines.iter().find_map(|line| {
        let (key, value) = line.text.split_once('=')?;
        let is_name = key.trim().eq_ignore_ascii_case("name");
        is_name.then_some(value.trim())
    });
    Ok(Drawing {
        name,
        wrap: false,
        rows,
        bordered: true,
        legend: |character| match character {
            '#' => Some(Mark::Wall),
            '@' => Some(Mark::Head),
            _ => Some(Mark::Floor),
        },
    })
}

fn our_legend(character: char) -> Option<Mark> {
    match character.to_ascii_uppercase() {
        '#' | '*' => Some(Mark::Wall),
        ' ' | '.' | '\u{a0}' => Some(Mark::Floor),
        '@' | 'H' => Some(Mark::Head),
        '+' | 'X' => Some(Mark::Body),
        _ => None,
    }
}

fn read_ours(mut lines: Vec<Line<'_>>) -> Result<Drawing<'_>, LevelError> {
    lines.retain(|line| !line.text.starts_with(';'));
    let header = lines.iter().take_while(|line| is_words(line)).count();
    let rows = lines.split_off(header);
    let mut drawing = Drawing {
        name: None,
        wrap: false,
        bordered: has_border(&rows)?,
        rows,
        legend: our_legend,
    };
    for line in lines {
        read_header_line(line, &mut drawing)?;
    }
    Ok(drawing)
}

/// A setting or a title, as opposed to a row of the grid with a slip in it.
fn is_words(line: &Line) -> bool {
    let unknown = line.text.chars().filter(|&c| our_legend(c).is_none());
    let visible = line.text.chars().filter(|c| !c.is_whitespace());
    let is_setting = line.text.starts_with(char::is_alphabetic) && line.text.contains([':', '=']);
    let is_title =
        line.text.contains(char::is_alphanumeric) && unknown.count() * 2 > visible.count();
    is_setting || is_title
}

fn read_header_line<'a>(line: Line<'a>, drawing: &mut Drawing<'a>) -> Result<(), LevelError> {
    let Some((key, value)) = line.text.split_once([':', '=']) else {
        if line.text.to_ascii_lowercase().starts_with("wrap ") {
            return Err(line.fault(4, "a setting needs a colon, as in 'wrap: yes'"));
        }
        drawing
            .name
            .get_or_insert(line.text.trim_matches(['#', ' ']));
        return Ok(());
    };
    let value = value.trim();
    match key.trim().to_ascii_lowercase().as_str() {
        "name" | "title" => drawing.name = Some(value),
        "wrap" => match value.to_ascii_lowercase().as_str() {
            "yes" | "true" | "on" => drawing.wrap = true,
            "no" | "false" | "off" => drawing.wrap = false,
            _ => {
                let column = line.width() - value.chars().count();
                return Err(line.fault(column, "wrap must be yes or no"));
            }
        },
        "author" | "date" | "comment" => {}
        _ => {
            let cause = "unknown setting; use name, wrap, author, date or comment";
            return Err(line.fault(0, cause));
        }
    }
    Ok(())
}

/// Whether the outer ring is all wall. A ring with a slip in it is refused,
/// since it would pass for a larger board without a border.
fn has_border(rows: &[Line]) -> Result<bool, LevelError> {
    let [top, .., bottom] = rows else {
        return Ok(false);
    };
    let is_wall = |character| our_legend(character) == Some(Mark::Wall);
    let solid = |row: &Line| row.text.chars().all(is_wall);
    let closed = |row: &Line| {
        row.indent == top.indent && row.text.starts_with(is_wall) && row.text.ends_with(is_wall)
    };
    let width = top.width();
    if !(solid(top) && solid(bottom) && bottom.width() == width && rows.iter().all(closed)) {
        return Ok(false);
    }
    for (above, row) in rows.iter().zip(&rows[1..]) {
        if row.number > above.number + 1 {
            let cause = "this line breaks the border; remove it, or write an open row as dots";
            return Err(LevelError::new(above.number + 1, 1, cause));
        }
        // A tab makes a row look longer than it is; the drawing reports it.
        if row.width() != width && !row.text.contains('\t') {
            let cause = format!("this row is {} wide, but the top is {width}", row.width());
            return Err(row.fault(row.width().min(width), cause));
        }
    }
    Ok(true)
}
