//! The insides of the `snake` binary, a library only so that tests can reach
//! them. None of it is a stable API: the game's interface is its flags, keys
//! and files.
//!
//! # From a key to the screen
//!
//! 1. `controller/events.rs` polls crossterm, lets `escapes.rs` mend a split arrow, and wakes
//!    the loop in `controller/mod.rs`.
//! 2. `controller/app.rs` has `keys.rs` name the key's `Action`, with the letters from
//!    `settings/steering.rs`, and routes it to the `Mode` of `mode.rs`.
//! 3. `solo.rs`, the mode that keeps the score, hands it to `play.rs`, which queues it in `turns.rs`.
//! 4. At the deadline from `schedule.rs`, a tick goes the same way, and `Game::step` in
//!    `model/game.rs` moves the snake through `model/board.rs` and `model/snake.rs`.
//! 5. `View::update` in `view/mod.rs` has `view/board.rs` paint the changed cells, with a glyph
//!    from `theme/mod.rs` and the `pen.rs`, and `terminal/mod.rs` writes the frame.
//!
//! # Who may import whom
//!
//! | Module | Job | Imports |
//! |---|---|---|
//! | `model` | the rules; no clock, terminal or file | std, rand, serde |
//! | `view` | a game into frames | `model` |
//! | `autopilot` | a game into a direction | `model` |
//! | `levels` | levels as text, and the built-in ones | `model` |
//! | `settings` | what the player chose | `model`, `view` |
//! | `storage` | every file, and when it is written | `model`, `levels`, `settings`, and `view` for its words |
//! | `terminal` | raw mode, signals and suspend | `model`, `view` |
//! | `cli` | the subcommands, for clap | `autopilot`, `settings` |
//! | `controller` | the loop, and one mode for each way of playing | all above but `cli` |
//! | `commands` | one function for each subcommand | all above |

pub mod autopilot;
pub mod cli;
pub mod commands;
pub mod controller;
pub mod levels;
pub mod model;
pub mod settings;
pub mod storage;
pub mod terminal;
pub mod text;
pub mod view;
pub mod words;
