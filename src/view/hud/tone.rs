//! The mood of a screen, which gives it its colour.

use crate::model::Side;
use crate::view::Appearance;
use crate::view::pen::Style;
use crate::view::theme::{ALARM, PRAISE, STRONG};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Alarm,
    Remark,
    /// A record, a cleared level or a win.
    Triumph,
    /// A round or a match that this side has won.
    Victory(Side),
}

impl Tone {
    pub fn style(self, appearance: Appearance) -> Style {
        match self {
            Self::Plain => STRONG,
            Self::Alarm => ALARM,
            Self::Remark | Self::Triumph => PRAISE,
            Self::Victory(side) => appearance.style_of(side),
        }
    }

    /// Whether the card has a heavy frame and its title on a band, which show without colour too.
    pub fn is_festive(self) -> bool {
        matches!(self, Self::Triumph | Self::Victory(_))
    }
}
