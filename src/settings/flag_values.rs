//! How the values of the rules' flags are read.

use serde::{Deserialize, Serialize};

use crate::model::Setup;

/// A board's width or height, as the player gave it. Only a flag gives `Max`, and flags are never
/// stored, so a file holds a plain number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u16", into = "Option<u16>")]
pub enum Extent {
    Cells(u16),
    /// As many cells as the window holds.
    Max,
}

impl Extent {
    /// What the player types for `Max`.
    pub const MAX_NAME: &str = "max";
}

impl From<u16> for Extent {
    fn from(cells: u16) -> Self {
        Self::Cells(cells)
    }
}

impl From<Extent> for Option<u16> {
    fn from(extent: Extent) -> Self {
        match extent {
            Extent::Cells(cells) => Some(cells),
            Extent::Max => None,
        }
    }
}

pub fn parse_extent(text: &str) -> Result<Extent, String> {
    let text = text.trim();
    match text.parse() {
        Ok(cells) if Setup::SIDES.contains(&cells) => Ok(Extent::Cells(cells)),
        _ if text.eq_ignore_ascii_case(Extent::MAX_NAME) => Ok(Extent::Max),
        _ => {
            let (least, most) = Setup::SIDES.into_inner();
            Err(format!(
                "use a whole number from {least} to {most}, or {}",
                Extent::MAX_NAME
            ))
        }
    }
}

pub fn parse_count(text: &str) -> Result<u32, &'static str> {
    // Any number gets as far as the board, which knows how many it can take.
    match text.parse::<u128>() {
        Ok(count) => Ok(count.try_into().unwrap_or(u32::MAX)),
        Err(_) => Err("use a whole number from 0 to what the board can take"),
    }
}

pub fn parse_seed(text: &str) -> Result<u64, String> {
    text.parse()
        .map_err(|_| format!("use a whole number from 0 to {}", u64::MAX))
}
