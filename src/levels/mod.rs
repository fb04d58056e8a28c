//! The built-in levels, compiled into the binary.

use crate::model::Level;

const TEXTS: [(&str, &str); 8] = [
    ("cross", include_str!("cross.txt")),
    ("pillars", include_str!("pillars.txt")),
    ("rooms", include_str!("rooms.txt")),
    ("arena", include_str!("arena.txt")),
    ("diamond", include_str!("diamond.txt")),
    ("portals", include_str!("portals.txt")),
    ("slalom", include_str!("slalom.txt")),
    ("spiral", include_str!("spiral.txt")),
];

/// Roughly from easy to hard.
pub fn names() -> [&'static str; TEXTS.len()] {
    TEXTS.map(|(name, _)| name)
}

pub fn named(wanted: &str) -> Option<Level> {
    let is_wanted = |(name, _): &(&str, &str)| name.eq_ignore_ascii_case(wanted);
    let (name, text) = TEXTS.into_iter().find(is_wanted)?;
    Level::parse(text, name).ok()
}

pub fn all() -> impl Iterator<Item = Level> {
    names().into_iter().filter_map(named)
}
