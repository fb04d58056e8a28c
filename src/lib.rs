//! The insides of the `snake` binary, a library only so that tests can reach
//! them. None of it is a stable API: the game's interface is its flags, keys
//! and files.
//!
//! Read `docs/classic.rs` first: it is the whole classic game on one page, made
//! of the types in here. "One tick" in `docs/architecture.md` then follows a key
//! through the real loop, [`controller::run`].
//!
//! # Who may import whom
//!
//! | Module | Job | Imports |
//! |---|---|---|
//! | `text` | outside text, made safe to print | nothing |
//! | `model` | the rules; no clock, terminal or file | `text` |
//! | `autopilot` | a game into a direction | `model` |
//! | `words` | every phrase, in each language | all above |
//! | `view` | a game into frames | all above |
//! | `levels` | levels as text, and the built-in ones | `model`, `text` |
//! | `settings` | what the player chose | `view`, and what that imports |
//! | `storage` | every file, and when it is written | `model`, `text`, `words`, `levels`, `settings` |
//! | `terminal` | raw mode, signals and suspend | `model`, `words`, `view` |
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
