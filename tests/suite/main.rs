//! Every test, in one binary: each one more would link the whole game again.
//! `cargo test movement` runs one file.

mod autopilot;
mod best;
mod cards;
#[cfg(unix)]
mod classic;
mod collision;
mod colours;
mod commands;
#[cfg(unix)]
mod completions;
mod cut_lines;
mod drawing;
mod duel_rules;
mod duel_screens;
mod enter;
#[cfg(unix)]
mod files;
mod flags;
mod food;
mod goals;
#[cfg(target_os = "linux")]
mod held_keys;
#[cfg(unix)]
mod job_control;
mod keyboards;
mod languages;
mod level_slips;
mod levels;
mod lists;
mod live_boards;
mod lock_answers;
mod lock_markers;
mod many_saves;
mod menu;
mod movement;
#[cfg(unix)]
mod mutations;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod odd_drives;
#[cfg(unix)]
mod other_terminals;
mod own_levels;
mod pausing;
mod properties;
mod questions;
mod recordings;
mod remembered;
mod removing_saves;
mod replays;
mod rivals;
mod save_names;
mod save_rows;
#[cfg(unix)]
mod saves;
mod screens;
mod sharing_the_lock;
mod shortcuts;
mod slow_quitting;
mod slow_removals;
mod small_windows;
mod steering;
mod stopping;
#[cfg(unix)]
mod storage;
mod support;
#[cfg(unix)]
mod syncing;
#[cfg(unix)]
mod terminal;
mod unwritten_saves;
mod variants;
#[cfg(target_os = "linux")]
mod without_a_writer;
mod zooms;
