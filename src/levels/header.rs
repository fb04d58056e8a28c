//! The title and settings above a grid.

use super::LevelError;
use super::drawing::{Drawing, Line};

/// The key, in plain lower case, and the value.
pub(super) fn setting<'a>(line: &Line<'a>) -> Option<(String, &'a str)> {
    let (key, value) = line.text.split_once([':', '=', '：', '＝'])?;
    Some((plain(key.trim()), value.trim()))
}

/// A setting or a title, as opposed to a row of the grid with a slip in it.
pub(super) fn is_words(line: &Line, is_mark: impl Fn(char) -> bool) -> bool {
    // Bytes that are not UTF-8 were most likely letters.
    let is_letter = |c: char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER;
    let visible = line.text.chars().filter(|c| !c.is_whitespace());
    let unknown = visible.clone().filter(|&c| !is_mark(c)).count();
    let is_setting = line.text.starts_with(char::is_alphabetic) && setting(line).is_some();
    let is_mostly_unknown = line.text.contains(is_letter) && unknown * 2 > visible.count();
    // Such as "Hex", most of whose letters are marks too.
    let title = line.text.trim_start_matches(['#', ' ']);
    let is_all_letters =
        unknown > 0 && title.len() > 1 && title.chars().all(|c| is_letter(c) || c == ' ');
    let is_wall_with_note = line.text.starts_with("####") && !line.text.ends_with('#');
    (is_setting || is_mostly_unknown || is_all_letters) && !is_wall_with_note
}

pub(super) fn read<'a>(line: Line<'a>, drawing: &mut Drawing<'a>) -> Result<(), LevelError> {
    let (key, value) = setting(&line).unwrap_or_default();
    let bad_value = |cause| line.fault(line.width() - value.chars().count(), cause);
    match key.as_str() {
        "name" | "title" => drawing.name = Some(value),
        "wrap" => drawing.wrap = switch(value).ok_or(bad_value("wrap must be yes or no"))?,
        "goal" => {
            let cause = "goal must be a number of points, from 1 to 10000000";
            drawing.goal = Some(points(value).ok_or(bad_value(cause))?);
        }
        "author" | "date" | "comment" => {}
        _ if is_misspelt_setting(&key, value) => {
            let cause = "unknown setting; use name, wrap, goal, author, date or comment";
            return Err(line.fault(0, cause));
        }
        _ if lacks_colon(line.text) => {
            let cause = "a setting needs a colon, as in 'wrap: yes' or 'goal: 300'";
            return Err(line.fault(4, cause));
        }
        _ => {
            let title = line.text.trim_matches(['#', ' ']);
            drawing.name.get_or_insert(title);
        }
    }
    Ok(())
}

/// Whether a line with an unknown key was meant as `wrap` or `goal`, and not as a title.
fn is_misspelt_setting(key: &str, value: &str) -> bool {
    if value.parse::<u32>().is_ok() {
        // "Level: 2" is a title.
        key != "level"
    } else if points(value).is_some() {
        // So is "The Den: 300 points".
        !key.contains(char::is_whitespace)
    } else {
        switch(value).is_some()
    }
}

/// Whether the line is a setting without its colon, such as "wrap yes" or "goal 300".
fn lacks_colon(text: &str) -> bool {
    let plain = plain(text);
    if let Some(value) = plain.strip_prefix("goal") {
        return points(value).is_some();
    }
    let mut words = plain.split(|c: char| !c.is_alphanumeric());
    if words.next() != Some("wrap") {
        return false;
    }
    match words.rfind(|word| !word.is_empty()) {
        // A capital makes a title of "Wrap Party", but not of "Wrap yes".
        Some(last) => switch(last).is_some() || !text.starts_with('W'),
        None => text != "Wrap",
    }
}

fn switch(value: &str) -> Option<bool> {
    match plain(value).as_str() {
        "yes" | "y" | "true" | "on" => Some(true),
        "no" | "n" | "false" | "off" => Some(false),
        _ => None,
    }
}

fn points(value: &str) -> Option<u32> {
    let points = plain(value)
        .trim_end_matches("points")
        .trim()
        .parse()
        .ok()?;
    (1..=10_000_000).contains(&points).then_some(points)
}

fn plain(text: &str) -> String {
    text.chars()
        .map(crate::text::narrow)
        .collect::<String>()
        .to_ascii_lowercase()
}
