//! The two ways to write a level: ours and nSnake's. Both give a `Drawing`.

use super::drawing::{Drawing, Line, is_wall};
use super::{LevelError, Mark, border, header, nsnake};

pub(super) fn read(text: &str) -> Result<Drawing<'_>, LevelError> {
    let lines: Vec<Line> = text
        .lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
        .zip(1..)
        .map(|(text, number)| Line::new(number, text))
        .filter(|line| !line.text.is_empty())
        .collect();
    match nsnake::read(&lines)? {
        Some(drawing) => Ok(drawing),
        None => read_ours(lines),
    }
}

fn our_legend(character: char) -> Option<Mark> {
    match character.to_ascii_uppercase() {
        wall if is_wall(wall) => Some(Mark::Wall),
        ' ' | '.' | '\u{a0}' => Some(Mark::Floor),
        '@' | 'H' => Some(Mark::Head),
        '+' | 'X' => Some(Mark::Body),
        _ => None,
    }
}

fn read_ours(mut lines: Vec<Line<'_>>) -> Result<Drawing<'_>, LevelError> {
    lines.retain(|line| !line.text.starts_with(';'));
    let is_words = |line: &&Line| header::is_words(line, |c| our_legend(c).is_some());
    let rows = lines.split_off(lines.iter().take_while(is_words).count());
    let mut drawing = Drawing {
        name: None,
        wrap: false,
        goal: None,
        bordered: border::find(&rows)?,
        rows,
        legend: our_legend,
    };
    for line in lines {
        header::read(line, &mut drawing)?;
    }
    Ok(drawing)
}
