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
    let switch = match plain(value).as_str() {
        "yes" | "true" | "on" => Some(true),
        "no" | "false" | "off" => Some(false),
        _ => None,
    };
    let after = |key| Some(plain(line.text).strip_prefix(key)?.to_owned());
    let lacks_colon = after("wrap")
        .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric) && line.text != "Wrap")
        || after("goal").is_some_and(|rest| points(&rest).is_some());
    match key.as_str() {
        "name" | "title" => drawing.name = Some(value),
        "wrap" => drawing.wrap = switch.ok_or(bad_value("wrap must be yes or no"))?,
        "goal" => {
            let cause = "goal must be a number of points, from 1 to 10000000";
            drawing.goal = Some(points(value).ok_or(bad_value(cause))?);
        }
        "author" | "date" | "comment" => {}
        _ if switch.is_some() || (value.parse::<u32>().is_ok() && key != "level") => {
            return Err(line.fault(
                0,
                "unknown setting; use name, wrap, goal, author, date or comment",
            ));
        }
        _ if lacks_colon => {
            return Err(line.fault(
                4,
                "a setting needs a colon, as in 'wrap: yes' or 'goal: 300'",
            ));
        }
        _ => {
            _ = drawing
                .name
                .get_or_insert(line.text.trim_matches(['#', ' ']))
        }
    }
    Ok(())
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
