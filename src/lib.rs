//! The insides of the `snake` binary, a library only so that tests can reach
//! them. None of it is a stable API: the game's interface is its flags, keys
//! and files.
//!
//! # From a key to the screen
//!
//! 1. `controller/events.rs` polls crossterm, and `keys.rs` makes the key a `Command`.
//! 2. The loop in `controller/mod.rs` hands it to the `App`, which queues the turn.
//! 3. At the next tick, `Game::step` in `model/game.rs` moves the snake and
//!    returns where the board changed.
//! 4. `View::update` in `view/mod.rs` paints those cells, and the loop writes the frame.
//!
//! # Who may import whom
//!
//! | Module | Job | Imports |
//! |---|---|---|
//! | `model` | the rules; no clock, terminal or file | std, rand, serde |
//! | `view` | a game into frames | `model` |
//! | `autopilot` | a game into a direction | `model` |
//! | `storage` | every file that is read or written | `model` |
//! | `levels` | the built-in levels | `model` |
//! | `options` | what the player asked for | `model`, `view` |
//! | `terminal` | raw mode, signals and suspend | `model`, `view` |
//! | `cli` | the flags, for clap | `model`, `view` |
//! | `controller` | the loop, and which screen follows which | all above but `cli` |
//! | `commands` | one function for each subcommand | all above |

#[doc(hidden)]
pub mod autopilot;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod commands;
#[doc(hidden)]
pub mod controller;
#[doc(hidden)]
pub mod levels;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod options;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod terminal;
#[doc(hidden)]
pub mod view;
