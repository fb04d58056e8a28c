//! Flags and the environment, into `Options`.

use std::env;
use std::path::Path;

use super::Failure;
use crate::cli::{BoardFlags, LookFlags, PlayFlags};
use crate::model::Level;
use crate::options::Options;
use crate::view::{Theme, Window};
use crate::{levels, storage};

pub fn board_options(flags: &BoardFlags) -> Result<Options, Failure> {
    Ok(Options {
        width: flags.width,
        height: flags.height,
        level: flags.level.as_deref().map(find_level).transpose()?,
        wrap: flags.wrap.then_some(true),
        obstacles: flags.obstacles.unwrap_or(0),
        seed: flags.seed,
        ..Options::default()
    })
}

pub fn with_pace(options: Options, flags: &PlayFlags) -> Options {
    Options {
        speed: flags.speed.unwrap_or(options.speed),
        speed_up: flags.speed_up,
        step: flags.step,
        ..options
    }
}

/// Whoever asks for a theme beyond ASCII knows better than their locale does.
pub fn with_looks(
    options: Options,
    flags: LookFlags,
    window: &mut Window,
) -> Result<Options, Failure> {
    let chosen = match flags.theme {
        None => theme_from_environment()?,
        theme => theme,
    };
    window.unicode |= chosen.is_some_and(|theme| *theme != Theme::ASCII);
    let usual = if window.unicode {
        &Theme::CLASSIC
    } else {
        &Theme::ASCII
    };
    Ok(Options {
        theme: chosen.unwrap_or(usual),
        zoom: flags.zoom,
        ..options
    })
}

fn theme_from_environment() -> Result<Option<&'static Theme>, Failure> {
    let Some(name) = env::var_os("SNAKE_THEME").filter(|name| !name.is_empty()) else {
        return Ok(None);
    };
    let name = name.to_string_lossy();
    Theme::named(name.trim()).map(Some).ok_or_else(|| {
        let names = Theme::ALL.map(|theme| theme.name).join(", ");
        Failure::usage(format!(
            "SNAKE_THEME is '{name}', but must be one of {names}"
        ))
    })
}

fn find_level(name_or_path: &Path) -> Result<Level, Failure> {
    if let Some(level) = name_or_path.to_str().and_then(levels::named) {
        return Ok(level);
    }
    storage::read_level(name_or_path).map_err(|error| match error.is_not_found() {
        true => Failure::usage(format!(
            "--level: '{}' is neither a file nor a built-in level ({})",
            name_or_path.display(),
            levels::names().join(", ")
        )),
        false => error.into(),
    })
}
