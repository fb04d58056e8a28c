//! A scratch folder to run the real binary in, away from the player's own files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};

use super::deadline::{TIMEOUT, comes_true};
use super::saves::saved_scores;

pub const BINARY: &str = env!("CARGO_BIN_EXE_snake");

pub struct Home(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the data folder that this format version wrote.
    pub fn from_fixture(version: &str) -> Self {
        let home = Self::new();
        for file in fs::read_dir(fixture(version).join("data"))
            .unwrap()
            .flatten()
        {
            let name = format!("data/{}", file.file_name().display());
            home.write(&name, fs::read(file.path()).unwrap());
        }
        home
    }

    /// The score of each saved game, newest first.
    pub fn saves(&self) -> Vec<u32> {
        saved_scores(&self.data(""))
    }

    pub fn copy_of_data(&self) -> TempDir {
        let copy = tempfile::tempdir().unwrap();
        for file in fs::read_dir(self.data("")).unwrap().flatten() {
            fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
        }
        copy
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// A file in the data folder.
    pub fn data(&self, name: &str) -> PathBuf {
        self.path().join("data").join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.path().join(name)).unwrap()).unwrap()
    }

    /// Every score in `scores.json`, which lacks those of the games that are only saved.
    pub fn scores(&self) -> Vec<u64> {
        if self.data("scores.json").exists() {
            scores_in(&self.json("data/scores.json"))
        } else {
            Vec::new()
        }
    }

    /// Every score in every table, as `snake scores --json` gives them.
    pub fn printed_scores(&self) -> Vec<u64> {
        let ran = self.run("scores --json");
        scores_in(&serde_json::from_str(&ran.out).expect(&ran.err))
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path()).env_remove("SNAKE_THEME");
        command.env("SNAKE_DATA_DIR", self.path().join("data"));
        command
    }

    /// With no terminal. `arguments` are split at spaces.
    pub fn run(&self, arguments: &str) -> Ran {
        finish(self.command(BINARY).args(arguments.split_whitespace()))
    }
}

fn scores_in(json: &Value) -> Vec<u64> {
    let tables = json["tables"].as_array().unwrap().iter();
    let entries = tables.flat_map(|table| table["entries"].as_array().unwrap());
    entries
        .map(|entry| entry["score"].as_u64().unwrap())
        .collect()
}

/// Runs `command` to its end, with no input.
#[track_caller]
pub fn finish(command: &mut Command) -> Ran {
    finish_within(TIMEOUT, command)
}

#[track_caller]
pub fn finish_within(timeout: Duration, command: &mut Command) -> Ran {
    // Files, because reading a pipe has no deadline.
    let out = NamedTempFile::new().unwrap();
    let err = NamedTempFile::new().unwrap();
    command.stdout(out.reopen().unwrap());
    command.stderr(err.reopen().unwrap());
    Ran {
        code: exit_code_within(timeout, command),
        out: fs::read_to_string(out.path()).unwrap(),
        err: fs::read_to_string(err.path()).unwrap(),
    }
}

/// Runs `command` with no input, and gives its exit code. If it takes too long, it is killed and
/// the test fails.
#[track_caller]
pub fn exit_code_within(timeout: Duration, command: &mut Command) -> Option<i32> {
    let mut child = command.stdin(Stdio::null()).spawn().unwrap();
    if !comes_true(timeout, || child.try_wait().unwrap().is_some()) {
        child.kill().unwrap();
        panic!("{command:?} did not end");
    }
    child.wait().unwrap().code()
}

impl Ran {
    #[track_caller]
    pub fn assert_failed(&self, code: i32, cause: &str) {
        assert!(
            self.code == Some(code) && self.err.contains(cause),
            "{self:?}"
        );
    }
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

/// A fixture's text as it was committed. Git for Windows checks it out with CRLF.
pub fn fixture_text(name: &str) -> String {
    fs::read_to_string(fixture(name))
        .unwrap()
        .replace("\r\n", "\n")
}

pub fn recording(name: &str) -> String {
    fixture_text(&format!("v1/recordings/{name}.json"))
}
