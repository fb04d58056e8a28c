//! The mood of a screen, which gives it its colour.

use crate::model::Side;
use crate::view::Appearance;
use crate::view::pen::Style;
use crate::view::theme::{ALARM, ALARM_BAND, PLAIN_BAND, PRAISE, PRAISE_BAND, REMARK_BAND, STRONG};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Alarm,
    /// A question, or an answer from the menu.
    Remark,
    /// A record, a cleared level or a win.
    Triumph,
    /// A round or a match that this side has won.
    Victory(Side),
}

impl Tone {
    /// The style of a card's title.
    pub fn style(self, appearance: Appearance) -> Style {
        match self {
            Self::Plain => STRONG,
            Self::Alarm => ALARM,
            Self::Remark | Self::Triumph => PRAISE,
            Self::Victory(side) => appearance.style_of(side),
        }
    }

    /// The style of the bar.
    pub fn band(self, appearance: Appearance) -> Style {
        if !appearance.window.colour {
            return Style::PLAIN.reversed();
        }
        match self {
            Self::Plain => PLAIN_BAND,
            Self::Alarm => ALARM_BAND,
            Self::Remark => REMARK_BAND,
            Self::Triumph => PRAISE_BAND,
            Self::Victory(side) => Style {
                background: appearance.style_of(side).foreground,
                ..PLAIN_BAND
            },
        }
    }

    /// Whether there is something to celebrate. That has a look which shows without colour too.
    pub fn is_festive(self) -> bool {
        matches!(self, Self::Triumph | Self::Victory(_))
    }
}
