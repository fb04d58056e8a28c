//! The settings that change no rule.

use std::cmp::Reverse;

use clap::{Args, ColorChoice, ValueEnum};

use super::Setting;
use crate::view::{Theme, Window, Words, Zoom};

#[derive(Clone, Copy, Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Looks")]
pub struct Preferences {
    /// How cells look [default: classic, or ascii without UTF-8]
    #[arg(long, global = true, value_name = "NAME", ignore_case = true)]
    pub theme: Option<Theme>,
    /// How large cells are [default: normal, or small if need be]
    #[arg(long, global = true, value_name = "SIZE", ignore_case = true)]
    pub zoom: Option<Zoom>,
    /// Whether to use colour; auto heeds NO_COLOR [default: auto]
    #[arg(long, global = true, value_name = "WHEN", ignore_case = true)]
    pub color: Option<ColorChoice>,
}

impl Preferences {
    /// What the player says of their terminal beats what the environment does.
    pub fn correct(self, window: Window) -> Window {
        let colour = match self.color.unwrap_or_default() {
            ColorChoice::Auto => window.colour,
            choice => choice == ColorChoice::Always,
        };
        let unicode = window.unicode || self.theme.is_some_and(|theme| theme != Theme::Ascii);
        Window {
            colour,
            unicode,
            ..window
        }
    }

    pub fn theme_in(self, window: Window) -> Theme {
        let usual = if window.unicode && !window.is_console {
            Theme::Classic
        } else {
            Theme::Ascii
        };
        self.theme.unwrap_or(usual)
    }

    pub const MENU: &[Setting] = &[
        Setting {
            label: Words::theme,
            value: |choices, _, words| {
                words.theme_name(choices.now.preferences.theme_in(choices.window))
            },
            others: |choices| {
                let themes = Theme::value_variants().iter().copied();
                choices.among(
                    themes.filter(|_| choices.window.unicode),
                    |now| now.preferences.theme_in(choices.window),
                    |new, theme| new.preferences.theme = Some(theme),
                )
            },
        },
        Setting {
            label: Words::zoom,
            value: |choices, _, words| words.zoom_name(choices.now.preferences.zoom),
            others: |choices| {
                choices.among(
                    [None, Some(Zoom::Large), Some(Zoom::Small)].map(Reverse),
                    |now| Reverse(now.preferences.zoom),
                    |new, Reverse(zoom)| new.preferences.zoom = zoom,
                )
            },
        },
    ];
}
