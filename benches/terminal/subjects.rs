//! The programs to measure, each set up to wrap at a 100 ms tick.

use std::fs;
use std::path::Path;
use std::process::Command;

use portable_pty::CommandBuilder;
use snake::model::{Entry, GameId, Scores, Setup, Size};

use crate::probe::Probe;

const NSNAKE: &str = "/usr/games/nsnake";

pub struct Subject {
    pub name: &'static str,
    pub command: CommandBuilder,
    pub window: (u16, u16),
    /// The keys that start and pause it, if it takes any.
    pub keys: Option<(&'static str, &'static str)>,
}

impl Subject {
    /// With no save from an earlier run, which would spare this one its own saving.
    pub fn start(&self) -> Probe {
        if let Some(data) = self.command.get_env("SNAKE_DATA_DIR") {
            let _ = fs::remove_file(Path::new(data).join("save.json"));
        }
        Probe::start(self.command.clone(), self.window)
    }
}

/// The bare loop in C comes first. `scratch` serves as everybody's home.
pub fn all(scratch: &Path) -> Vec<Subject> {
    let subject = |name, program: &Path, keys| {
        let mut command = CommandBuilder::new(program);
        command.env_clear();
        command.env("HOME", scratch);
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        Subject {
            name,
            command,
            window: (80, 24),
            keys,
        }
    };
    let snake = |name, flags: &str| {
        let mut snake = subject(name, env!("CARGO_BIN_EXE_snake").as_ref(), Some((" ", "p")));
        snake
            .command
            .args(["--wrap", "--speed", "100ms", "--seed", "1"]);
        snake.command.env("SNAKE_DATA_DIR", scratch.join(name));
        snake.command.args(flags.split_whitespace());
        snake
    };

    let bare_loop = scratch.join("bare_loop");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/terminal/bare_loop.c");
    let built = Command::new("cc")
        .args(["-O2", source, "-o"])
        .arg(&bare_loop)
        .status();
    assert!(
        built.is_ok_and(|status| status.success()),
        "the C loop needs `cc`"
    );
    let mut subjects = vec![subject("C loop", &bare_loop, None)];

    if Path::new(NSNAKE).exists() {
        let settings = "[game]\nstarting_speed=8\nteleport=1\n";
        write(&scratch.join(".local/share/nsnake/settings.ini"), settings);
        subjects.push(subject("nSnake", NSNAKE.as_ref(), Some(("\r", "p"))));
    }
    subjects.push(snake("classic", ""));

    let mut ascii = snake("ascii", "--theme ascii");
    ascii.command.env("NO_COLOR", "1");
    let mut large = snake("140x90", "--width 140 --height 90");
    large.window = (300, 100);
    subjects.extend([ascii, large]);
    for (name, tables) in [("1 table", 1), ("20 tables", 20)] {
        write(
            &scratch.join(name).join("scores.json"),
            &full_tables(tables),
        );
        subjects.push(snake(name, ""));
    }
    subjects
}

/// Ten scores for each of `count` sets of rules.
fn full_tables(count: u16) -> String {
    let mut scores = Scores::default();
    for game in 0..count * 10 {
        let rules = Setup::classic(Size::new(11 + game / 10, 18)).table_key();
        let entry = Entry {
            score: u32::from(game + 1) * 10,
            length: usize::from(game) + 4,
            date: "2026-12-25".into(),
            game: GameId(game.into()),
        };
        scores.enter(&rules, &entry);
    }
    snake::storage::to_json(&scores)
}

fn write(path: &Path, content: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}
