//! Every word on a screen.

use std::fmt::Display;

use super::{Theme, Zoom};
use crate::model::{Pace, Rules, Size, Speed};

/// Each phrase is a method, so that a missing one fails to compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words;

pub type Phrase = fn(Words) -> String;

macro_rules! phrases {
    ($($name:ident $(($($value:ident: $kind:ty),+))? = $english:literal;)+) => {
        impl Words {
            $(pub fn $name(self $($(, $value: $kind)+)?) -> String {
                format!($english)
            })+
        }
    };
}

phrases! {
    // The status line.
    score = "Score";
    best = "Best";
    length = "Length";
    speed = "Speed";
    per_second(moves: impl Display) = "{moves}/s";
    new_record = "New record!";

    // Hints: a key, a space, and what it does.
    steer_hint = "Arrows steer";
    all_steering_hint = "Arrows/WASD/hjkl steer";
    move_hint = "Arrows move";
    pause_hint = "p pause";
    space_pause_hint = "Space pause";
    resume_hint = "Space resume";
    continue_hint = "c resume saved game";
    restart_hint = "r restart";
    play_again_hint = "r/Enter play again";
    watch_again_hint = "r watch again";
    menu_hint = "m menu";
    quit_hint = "q quit";
    step_hint = "Right step";
    pace_hint = "+/- pace";
    change_hint = "Arrows change";
    choose_hint = "Enter choose";
    back_hint = "Esc back";
    page_hint = "Arrows other rules";

    // Around a game.
    title = "SNAKE";
    press_an_arrow = "Press an arrow to start";
    offer_to_continue(score: u32) = "c: continue, {score} points";
    paused = "Paused";
    how_to_go_on = "Space or an arrow goes on";
    resume = "Resume";
    restart = "Restart";
    quit = "Quit";
    autopilot = "Autopilot";
    replay = "Replay";
    you_win = "You win";
    board_is_full = "The board is full";
    game_over = "Game over";
    hit_wall = "You hit a wall";
    hit_self = "You hit yourself";
    got_stuck = "It got stuck";
    end_of_replay = "End of replay";
    unfinished = "It is unfinished";
    points(score: u32) = "Score {score}";
    points_for_record(score: u32) = "Score {score} - a new record!";
    seed(seed: u64) = "Seed {seed}";
    full_stop = ". ";
    comma = ", ";

    // The menu.
    menu = "SNAKE menu";
    back_to_game = "Back to the game";
    new_game = "New game";
    saved_games = "Saved games";
    no_saved_games = "There is no saved game.";
    high_scores = "High scores";
    edges = "Edges";
    walls = "walls";
    wrap = "wrap";
    level = "Level";
    none = "none";
    obstacles = "Obstacles";
    board_size = "Board size";
    the_levels = "the level's";
    baby_mode = "baby mode";
    speed_up = "Speed-up";
    turn_by_turn = "Turn by turn";
    on = "on";
    off = "off";
    theme = "Theme";
    classic = "classic";
    ascii = "ascii";
    garden = "garden";
    blocks = "blocks";
    emoji = "emoji";
    contrast = "contrast";
    retro = "retro";
    line = "line";
    zoom = "Zoom";
    automatic = "auto";
    small = "small";
    normal = "normal";
    large = "large";
    nothing_else_works = "Nothing else works here.";
    level_sets_size = "The level sets the size.";
    applies_to_new_game = "Applies to a new game.";
    first_stray_key = "That key does nothing.";
    second_stray_key = "Nor does that one.";
    third_stray_key = "Use the ARROWS. Please!";
    last_stray_key = "Fine. Have baby mode.";

    // Score tables.
    no_scores = "No scores yet.";
    date = "Date";
    one_obstacle = "1 obstacle";
    many_obstacles(count: u32) = "{count} obstacles";
    steady(speed: String) = "speed {speed}";
    rising(speed: String) = "speed {speed} and rising";
    by_turns = "turn by turn";

    // A terminal that is too small.
    terminal_too_small = "Terminal too small";
    too_small = "too small";
    needs(size: Size) = "needs {size}";
    has(size: Size) = "has {size}";
    too_small_for_menu = "too small for the menu";
    too_small_for_scores = "too small for the scores";

    // Notices.
    cannot_start(cause: String) = "Cannot start: {cause}";
    small_zoom_lacks_colour = "the small zoom needs colour, which NO_COLOR or --color turns off";
    small_zoom_lacks_utf8 = "the small zoom needs a UTF-8 locale";
    small_zoom_lacks_both = "the small zoom needs colour (see NO_COLOR) and a UTF-8 locale";
    would_need(lack: String, size: Size) = "; {size} would do, but {lack}";
    too_big(board: Size, needs: Size, has: Size) =
        "a {board} board needs a terminal of {needs}, but this one is {has}";
    largest_board(size: Size) = "; the largest board that fits is {size}";
    or_at_small_zoom(size: Size) = ", or {size} at the small zoom";
    cannot_save(cause: impl Display) = "Scores and games cannot be saved: {cause}";
    not_recorded(cause: String) = "Not recorded: {cause}";
    too_large(file: impl Display, limit: u64) = "{file} is too large: the limit is {limit} MiB";
    damaged(file: impl Display, cause: &str) = "{file} is damaged: {cause}";
    set_aside(file: impl Display, to: impl Display) = "{file} was damaged; set aside as {to}";
    newer_version(file: impl Display, version: u64) =
        "{file} is from a newer version of snake (format {version}); left as it is";
    missing(file: impl Display) = "{file} is missing";
    not_a_file(file: impl Display) = "{file} is not a regular file";
    not_a_recording(file: impl Display) = "{file} is not a recording, so none is written there";
    locked(file: impl Display) = "{file} is held by another program";
}

/// Phrases that are picked, or put together, from those above.
impl Words {
    pub const ENGLISH: Self = Self;

    pub fn switch(self, is_on: bool) -> String {
        if is_on { self.on() } else { self.off() }
    }

    pub fn kind_of_edges(self, wrap: bool) -> String {
        if wrap { self.wrap() } else { self.walls() }
    }

    pub fn rate(self, speed: Speed) -> String {
        let millis = || format!("{}ms", speed.period().as_millis());
        speed
            .whole_moves()
            .map_or_else(millis, |moves| self.per_second(moves))
    }

    pub fn theme_name(self, theme: Theme) -> String {
        match theme {
            Theme::Classic => self.classic(),
            Theme::Ascii => self.ascii(),
            Theme::Garden => self.garden(),
            Theme::Blocks => self.blocks(),
            Theme::Emoji => self.emoji(),
            Theme::Contrast => self.contrast(),
            Theme::Retro => self.retro(),
            Theme::Line => self.line(),
        }
    }

    pub fn zoom_name(self, zoom: Option<Zoom>) -> String {
        match zoom {
            None => self.automatic(),
            Some(Zoom::Small) => self.small(),
            Some(Zoom::Normal) => self.normal(),
            Some(Zoom::Large) => self.large(),
        }
    }

    /// The heading of a score table.
    pub fn rules(self, rules: &Rules) -> String {
        let Rules {
            size,
            wrap,
            level,
            obstacles,
            pace,
        } = rules;
        let parts = [
            level.as_ref().map(|level| level.name.to_string()),
            Some(size.to_string()),
            Some(self.kind_of_edges(*wrap)),
            match obstacles {
                0 => None,
                1 => Some(self.one_obstacle()),
                _ => Some(self.many_obstacles(*obstacles)),
            },
            Some(match *pace {
                Pace::Steady(speed) => self.steady(self.rate(speed)),
                Pace::SpeedUp(speed) => self.rising(self.rate(speed)),
                Pace::Step => self.by_turns(),
            }),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(&self.comma())
    }
}
