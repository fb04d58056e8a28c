//! The commands that open the game on the terminal. All that can be refused is
//! refused before the terminal is touched.

use std::io::{self, Write};
use std::path::PathBuf;

use super::failure::warn;
use super::{Failure, flags};
use crate::cli::{BoardFlags, LookFlags, PlayFlags};
use crate::controller::{self, App, Keeper, Round};
use crate::model::Recording;
use crate::options::{Options, Unplayable};
use crate::storage::{RecordFile, Store};
use crate::terminal;
use crate::view::Window;

pub fn new_game(board: &BoardFlags, play: PlayFlags, looks: LookFlags) -> Result<u8, Failure> {
    let mut window = terminal::window();
    let options = flags::with_pace(flags::board_options(board)?, &play);
    let options = flags::with_looks(options, looks, &mut window)?;
    let record_file = play.record.map(RecordFile::check).transpose()?;
    let game = options.game(window, options.next_seed());
    // Without a terminal, a complaint about its size would mislead.
    if !matches!(game, Err(Unplayable::Setup(_))) {
        terminal::check().map_err(Failure::new)?;
    }
    let round = match play.autopilot {
        true => Round::for_autopilot(game?),
        false => Round::for_player(game?),
    };
    open(round, options, window, record_file)
}

pub fn resume(record: Option<PathBuf>, looks: LookFlags) -> Result<u8, Failure> {
    let saved = Store::locate().saved_game()?;
    let (saved, game) = saved.ok_or_else(|| Failure::new("there is no saved game to resume"))?;
    let record_file = record.map(RecordFile::check).transpose()?;
    reopen(Round::resumed(saved, game), looks, record_file)
}

pub fn replay(recording: Recording, looks: LookFlags) -> Result<u8, Failure> {
    let round = Round::for_playback(recording.start()?, recording.moves);
    reopen(round, looks, None)
}

/// For a game that brings its own rules.
fn reopen(round: Round, looks: LookFlags, record_file: Option<RecordFile>) -> Result<u8, Failure> {
    let mut window = terminal::window();
    let options = Options::default().with_rules_of(round.game.setup());
    let options = flags::with_looks(options, looks, &mut window)?;
    terminal::check().map_err(Failure::new)?;
    options.check_fit(round.game.size(), window)?;
    open(round, options, window, record_file)
}

fn open(
    round: Round,
    options: Options,
    window: Window,
    record_file: Option<RecordFile>,
) -> Result<u8, Failure> {
    let keeper = Keeper::new(Store::locate(), record_file);
    let mut app = App::new(round, options, window, keeper);
    let exit = controller::run(&mut app);
    // However play ended, the game is saved, even if nobody is left to read so.
    let (result, notices) = app.leave();
    notices.iter().for_each(|notice| warn(notice));
    let _ = writeln!(io::stdout(), "{result}");
    Ok(exit?)
}
