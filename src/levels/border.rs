//! Tells a border with a slip in it from a board that has none. Read as the
//! latter, the slip would give another board, and nobody would be told.

use super::LevelError;
use super::drawing::{Line, is_wall};

/// Whether the outer ring is all wall.
pub(super) fn find(rows: &[Line]) -> Result<bool, LevelError> {
    refuse_spaced_cells(rows)?;
    let [top, .., bottom] = rows else {
        return Ok(false);
    };
    let is_solid = |row: &Line| row.text.chars().all(is_wall);
    let is_closed = |row: &Line| row.text.starts_with(is_wall) && row.text.ends_with(is_wall);
    if !(is_solid(top) && is_solid(bottom) && rows.iter().all(is_closed)) {
        return Ok(false);
    }
    let (indent, width) = commonest(rows.iter().map(|row| (row.indent, row.width())).collect());
    // A tab makes a row look longer than it is; the drawing reports it.
    let is_odd =
        |row: &&Line| (row.indent, row.width()) != (indent, width) && !row.text.contains('\t');
    let odd: Vec<&Line> = rows.iter().filter(is_odd).collect();
    let is_inset = |row: &Line| row.indent > indent && row.indent + row.width() < indent + width;
    let is_box = top.width() == bottom.width() && rows.iter().all(|row| row.indent == indent);
    let is_near_miss = |row: &Line| row.width().abs_diff(width) <= 1 && odd.len() * 2 <= rows.len();
    let is_slip = |row: &&&Line| is_box || is_near_miss(row) || (odd.len() == 1 && !is_inset(row));
    match odd.iter().find(is_slip) {
        Some(row) if row.indent != indent => {
            let cause = format!(
                "this row starts in column {}, but the others in {}",
                row.indent + 1,
                indent + 1
            );
            Err(row.fault(0, cause))
        }
        Some(row) => Err(row.wrong_width(width, "the others are")),
        // An outline of another shape, which is part of the board.
        None if !odd.is_empty() => Ok(false),
        None => {
            refuse_gaps(rows)?;
            Ok(true)
        }
    }
}

/// Refuses a grid with a space after each cell, as one copied from the game's screen has.
pub(super) fn refuse_spaced_cells(rows: &[Line]) -> Result<(), LevelError> {
    let Some(top) = rows.first() else {
        return Ok(());
    };
    let is_spaced = |row: &&Line| {
        row.indent % 2 == top.indent % 2 && row.text.chars().skip(1).step_by(2).all(|c| c == ' ')
    };
    let spaced = rows.iter().filter(is_spaced).count();
    // With room for one more slip, in a row that is not the top.
    let most_are = spaced == rows.len() || (spaced + 1 == rows.len() && spaced > 3);
    if most_are && is_spaced(&top) && top.width() >= 5 && !top.text.contains("  ") {
        return Err(top.fault(
            1,
            "there is a space between cells; write one character for each",
        ));
    }
    Ok(())
}

fn refuse_gaps(rows: &[Line]) -> Result<(), LevelError> {
    let cause = "this line breaks the border; remove it, or write an open row as dots";
    match rows
        .windows(2)
        .find(|pair| pair[1].number > pair[0].number + 1)
    {
        Some(pair) => Err(LevelError::new(pair[0].number + 1, 1, cause)),
        None => Ok(()),
    }
}

fn commonest<T: Copy + Ord + Default>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    let longest = values.chunk_by(T::eq).max_by_key(|run| run.len());
    longest.map_or_else(T::default, |run| run[0])
}
