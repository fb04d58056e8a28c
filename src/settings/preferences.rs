//! The settings that change no rule.

use std::cmp::Reverse;

use clap::{Args, ColorChoice, ValueEnum};
use serde::{Deserialize, Serialize};

use super::{Setting, SteeringKeys};
use crate::view::{Theme, Window, Zoom};
use crate::words::{Language, Words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Args, Serialize, Deserialize)]
#[serde(default)]
#[command(next_help_heading = "Looks and keys")]
pub struct Preferences {
    /// How cells look [default: classic, or ascii without UTF-8]
    #[arg(long, global = true, value_name = "NAME", ignore_case = true)]
    #[serde(with = "by_name")]
    pub theme: Option<Theme>,
    /// How large cells are [default: normal, or small if need be]
    #[arg(long, global = true, value_name = "SIZE", ignore_case = true)]
    #[serde(with = "by_name")]
    pub zoom: Option<Zoom>,
    /// Whether to use colour; auto heeds NO_COLOR [default: auto]
    #[arg(long, global = true, value_name = "WHEN", ignore_case = true)]
    #[serde(skip)]
    pub color: Option<ColorChoice>,
    /// The language of the screens [default: the locale's]
    #[arg(long, global = true, ignore_case = true)]
    #[serde(with = "by_name")]
    pub lang: Option<Language>,
    /// Four letters for up, left, down and right [default: wasd]
    #[arg(long, global = true, value_name = "LETTERS")]
    pub keys: Option<SteeringKeys>,
    /// Ring the terminal's bell on eating and on dying
    #[arg(long, global = true)]
    pub bell: bool,
    /// Keep this run silent, though the bell is on in the menu
    #[arg(long, global = true, overrides_with = "bell")]
    #[serde(skip)]
    pub no_bell: bool,
}

impl Preferences {
    /// `window`, as the flags describe it. What the player says of their terminal beats what the
    /// environment says.
    pub fn correct(self, window: Window) -> Window {
        let colour = match self.color.unwrap_or_default() {
            ColorChoice::Auto => window.colour,
            wanted => wanted == ColorChoice::Always,
        };
        let needs_unicode = self.theme.is_some_and(|theme| theme != Theme::Ascii)
            || self.lang == Some(Language::Zh);
        let unicode = window.unicode || needs_unicode;
        Window {
            colour,
            unicode,
            ..window
        }
    }

    pub fn over(self, remembered: Self) -> Self {
        Self {
            theme: self.theme.or(remembered.theme),
            zoom: self.zoom.or(remembered.zoom),
            color: self.color,
            lang: self.lang.or(remembered.lang),
            keys: self.keys.or(remembered.keys),
            bell: (self.bell || remembered.bell) && !self.no_bell,
            no_bell: self.no_bell,
        }
    }

    /// Whether they come to the same as no preferences at all. The keys are among the words.
    pub fn are_default_in(self, window: Window) -> bool {
        self.theme_in(window) == Theme::default_in(window)
            && self.words_in(window) == Self::default().words_in(window)
            && matches!(self.zoom, None | Some(Zoom::Normal))
            && !self.bell
    }

    pub fn steering(self) -> SteeringKeys {
        self.keys.unwrap_or(SteeringKeys::WASD)
    }

    pub fn words_in(self, window: Window) -> Words {
        let usual = if window.shows_any_glyph() {
            window.language
        } else {
            Language::En
        };
        Words {
            language: self.lang.unwrap_or(usual),
            steering: self.steering().0,
        }
    }

    pub fn theme_in(self, window: Window) -> Theme {
        self.theme.unwrap_or(Theme::default_in(window))
    }

    pub const THEME: Setting = Setting {
        flag: "theme",
        label: Words::theme,
        value: |context, _, words| context.now.preferences.theme_in(context.window).name(words),
        next_values: |context| {
            let themes = if context.window.unicode {
                Theme::value_variants()
            } else {
                &[]
            };
            context.among(
                themes.iter().copied(),
                |now| now.preferences.theme_in(context.window),
                |new, theme| new.preferences.theme = Some(theme),
            )
        },
    };

    pub const MENU: &[Setting] = &[
        Self::THEME,
        Setting {
            flag: "zoom",
            label: Words::zoom,
            value: |context, _, words| match context.now.preferences.zoom {
                None => words.automatic(),
                Some(Zoom::Small | Zoom::Map) => words.small(),
                Some(Zoom::Normal) => words.normal(),
                Some(Zoom::Large) => words.large(),
            },
            next_values: |context| {
                let small = Some(Zoom::Small).filter(|zoom| zoom.works_in(context.window));
                context.among(
                    [None, Some(Zoom::Large), small].map(Reverse),
                    |now| Reverse(now.preferences.zoom),
                    |new, Reverse(zoom)| new.preferences.zoom = zoom,
                )
            },
        },
        Setting {
            flag: "bell",
            label: Words::bell,
            value: |context, _, words| words.switch(context.now.preferences.bell),
            next_values: |context| context.switch(|new| &mut new.preferences.bell),
        },
        Setting {
            flag: "lang",
            label: Words::language,
            value: |_, _, words| words.language_name(),
            next_values: |context| {
                let languages = if context.window.shows_any_glyph() {
                    Language::value_variants()
                } else {
                    &[]
                };
                context.among(
                    languages.iter().copied(),
                    |now| now.preferences.words_in(context.window).language,
                    |new, language| new.preferences.lang = Some(language),
                )
            },
        },
    ];
}

/// In the file, a value has the name that it has as a flag, in either case.
mod by_name {
    use clap::ValueEnum;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    pub fn serialize<T: ValueEnum, S: Serializer>(
        value: &Option<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        let value = value.as_ref().and_then(T::to_possible_value);
        value.as_ref().map(|value| value.get_name()).serialize(to)
    }

    pub fn deserialize<'de, T: ValueEnum, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        let name = Option::<String>::deserialize(from)?;
        name.map(|name| T::from_str(name.trim(), true).map_err(Error::custom))
            .transpose()
    }
}
