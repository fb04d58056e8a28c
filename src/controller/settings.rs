//! The things that the menu can change, and the values that it offers for each.

use crate::levels;
use crate::model::{Game, Level, Setup, Size, Speed};
use crate::options::Options;
use crate::view::{Theme, Window, Zoom};

pub const BABY_SPEED: Speed = Speed::per_second(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Edges,
    Level,
    Obstacles,
    Size,
    Speed,
    SpeedUp,
    Step,
    Theme,
    Zoom,
}

impl Setting {
    pub const ALL: [Self; 9] = [
        Self::Edges,
        Self::Level,
        Self::Obstacles,
        Self::Size,
        Self::Speed,
        Self::SpeedUp,
        Self::Step,
        Self::Theme,
        Self::Zoom,
    ];

    /// The name and the value. `game` is one made from `options`.
    pub fn describe(self, options: &Options, game: &Game) -> (&'static str, String) {
        let setup = game.setup();
        let switch = |on| if on { "on" } else { "off" }.to_string();
        match self {
            Self::Edges => ("Edges", if setup.wrap { "wrap" } else { "walls" }.into()),
            Self::Level => {
                let name = options.level.as_ref().map(|level| level.name.to_string());
                ("Level", name.unwrap_or("none".into()))
            }
            Self::Obstacles => ("Obstacles", options.obstacles.to_string()),
            Self::Size if options.level.is_some() => ("Board size", "the level's".into()),
            Self::Size => ("Board size", setup.size.to_string()),
            Self::Speed if options.speed == BABY_SPEED => ("Speed", "baby mode".into()),
            Self::Speed => ("Speed", options.speed.to_string()),
            Self::SpeedUp => ("Speed-up", switch(options.speed_up)),
            Self::Step => ("Turn by turn", switch(options.step)),
            Self::Theme => ("Theme", options.theme.name.into()),
            Self::Zoom => ("Zoom", options.zoom.map_or("auto", Zoom::name).into()),
        }
    }

    /// `options` with each other value of this setting, starting from the next.
    pub fn alternatives(self, options: &Options, offers: &Offers, window: Window) -> Vec<Options> {
        let now = options;
        match self {
            Self::Edges => {
                let wraps = now.setup(Setup::DEFAULT_SIZE).wrap;
                vary(now, &[false, true], &wraps, |new, wrap| {
                    new.wrap = Some(wrap)
                })
            }
            Self::Level => vary(now, &offers.levels, &now.level, |new, level| {
                new.level = level
            }),
            Self::Obstacles => vary(now, &offers.obstacles, &now.obstacles, |new, count| {
                new.obstacles = count;
            }),
            Self::Size if now.level.is_some() => Vec::new(),
            Self::Size => vary(
                now,
                &offers.sizes,
                &(now.width, now.height),
                |new, sides| {
                    (new.width, new.height) = sides;
                },
            ),
            Self::Speed => vary(now, &offers.speeds, &now.speed, |new, speed| {
                new.speed = speed
            }),
            Self::SpeedUp => vary(now, &[false, true], &now.speed_up, |new, on| {
                new.speed_up = on
            }),
            Self::Step => vary(now, &[false, true], &now.step, |new, on| new.step = on),
            Self::Theme if !window.unicode => Vec::new(),
            Self::Theme => vary(now, &Theme::ALL, &now.theme, |new, theme| new.theme = theme),
            Self::Zoom => {
                let zooms = [None, Some(Zoom::Large), Some(Zoom::Small)];
                vary(now, &zooms, &now.zoom, |new, zoom| new.zoom = zoom)
            }
        }
    }
}

/// One copy of `options` for each of `values` but `current`, going round from it.
fn vary<T: Clone + PartialEq>(
    options: &Options,
    values: &[T],
    current: &T,
    set: impl Fn(&mut Options, T),
) -> Vec<Options> {
    let (before, after) = match values.iter().position(|value| value == current) {
        Some(place) => (&values[..place], &values[place + 1..]),
        None => (values, &[][..]),
    };
    let with = |value: &T| {
        let mut new = options.clone();
        set(&mut new, value.clone());
        new
    };
    after.iter().chain(before).map(with).collect()
}

/// The usual values, and any that the player has brought by flag, so that
/// there is always a way back to those.
#[derive(Clone, Debug, Default)]
pub struct Offers {
    levels: Vec<Option<Level>>,
    obstacles: Vec<u32>,
    sizes: Vec<(Option<u16>, Option<u16>)>,
    speeds: Vec<Speed>,
}

impl Offers {
    pub fn include(&mut self, options: &Options, window: Window) {
        let levels = [None].into_iter().chain(levels::all().map(Some));
        add(&mut self.levels, levels.chain([options.level.clone()]));

        add(
            &mut self.obstacles,
            [0, 5, 10, 20, 40, 80, options.obstacles],
        );
        self.obstacles.sort();

        let usual = [Size::new(10, 10), Size::new(16, 12), Size::new(22, 14)];
        let whole_window = [Zoom::Normal, Zoom::Small].map(|zoom| zoom.largest_board(window));
        let sizes = usual.into_iter().chain(whole_window);
        add(
            &mut self.sizes,
            sizes.map(|size| (Some(size.width), Some(size.height))),
        );
        add(
            &mut self.sizes,
            [(None, None), (options.width, options.height)],
        );
        let Size { width, height } = Setup::DEFAULT_SIZE;
        self.sizes
            .sort_by_key(|(w, h)| (w.unwrap_or(width), h.unwrap_or(height)));

        let speeds = [2, 4, 6, 8, 10, 12, 15, 20, 30, 60].map(Speed::per_second);
        add(&mut self.speeds, speeds.into_iter().chain([options.speed]));
        self.speeds
            .sort_by_key(|speed| std::cmp::Reverse(speed.period()));
    }
}

fn add<T: PartialEq>(list: &mut Vec<T>, values: impl IntoIterator<Item = T>) {
    for value in values {
        if !list.contains(&value) {
            list.push(value);
        }
    }
}
