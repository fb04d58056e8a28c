//! The real binary in a pseudo-terminal.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use rustix::termios::{Action, LocalModes, tcflow, tcgetattr};
use snake::autopilot::Autopilot;
use snake::model::{Direction, Game, Size};
use tempfile::TempDir;

use super::deadline::{Deadline, TIMEOUT, comes_true, within};
use super::emulator::{emulate, has_label, selected_row};
use super::home::{BINARY, Home};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// What ends a frame that paints the whole screen, and tells the terminal to show it.
const FRAME_END: &str = "\x1b[?2026l";
/// The emulated screen is never resized, so it is as large as any size that a test asks for.
const SCREEN: Size = Size::new(200, 60);

/// The script that leads the terminal's session. It runs the program, notes its process id and
/// exit code in the folder `$0`, and then stays: macOS revokes a terminal when its leader exits,
/// and a test could no longer see what state the program left it in.
const LEADER: &str = r#"
    trap : HUP
    /bin/sh -c 'echo $$ > "$0/pid"; exec "$@"' "$0" "$@"
    echo $? > "$0/code"
    exec sleep 600
"#;

struct Output {
    parser: vt100::Parser,
    bytes: Vec<u8>,
    hanging_up: bool,
}

pub struct Pty {
    leader: Box<dyn Child + Send + Sync>,
    /// Where the leader writes its notes.
    notes: TempDir,
    master: Option<Box<dyn MasterPty + Send>>,
    keyboard: Option<Box<dyn Write + Send>>,
    reader: JoinHandle<()>,
    output: Arc<Mutex<Output>>,
    /// The game's end of the terminal.
    pub tty: File,
}

impl Pty {
    /// Waits for the first screen. `arguments` are split at spaces.
    pub fn play(home: &Home, arguments: &str) -> Self {
        let pty = Self::start(home, arguments, &[]);
        pty.wait_for("quit");
        pty
    }

    pub fn start(home: &Home, arguments: &str, env: &[(&str, &str)]) -> Self {
        let words: Vec<&str> = [BINARY]
            .into_iter()
            .chain(arguments.split_whitespace())
            .collect();
        Self::spawn(home, &words, env)
    }

    /// `$SNAKE` is the binary, for the sake of shells.
    pub fn spawn(home: &Home, words: &[&str], env: &[(&str, &str)]) -> Self {
        let notes = tempfile::tempdir().unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.env_clear();
        command.cwd(home.path());
        command.env("HOME", home.path());
        command.env("SNAKE_DATA_DIR", home.path().join("data"));
        command.env("PATH", std::env::var_os("PATH").unwrap());
        command.env("SNAKE_TEST_DISK_TIMEOUT", TIMEOUT.as_secs().to_string());
        command.args(["-c", LEADER, notes.path().to_str().unwrap()]);
        // `env` sets these, since a shell would drop some and complain of others.
        command.arg("env");
        let usual = [("TERM", "xterm"), ("LANG", "C.UTF-8"), ("SNAKE", BINARY)];
        for (name, value) in usual.iter().chain(env) {
            command.arg(format!("{name}={value}"));
        }
        command.args(words);

        let pair = open_terminal();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let tty = rustix::fs::open(pair.master.tty_name().unwrap(), flags, Mode::empty());
        let output = Arc::new(Mutex::new(Output {
            parser: emulate("", SCREEN),
            bytes: Vec::new(),
            hanging_up: false,
        }));
        let (source, sink) = (pair.master.try_clone_reader().unwrap(), output.clone());
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            leader: pair.slave.spawn_command(command).unwrap(),
            notes,
            master: Some(pair.master),
            keyboard: Some(keyboard),
            reader: thread::spawn(move || pump(source, &sink)),
            output,
            tty: tty.unwrap().into(),
        }
    }

    /// Types `keys`. That blocks while the terminal is full of input that nobody has read.
    #[track_caller]
    pub fn send(&mut self, keys: impl AsRef<[u8]>) {
        let keys = keys.as_ref().to_vec();
        let mut keyboard = self.keyboard.take().unwrap();
        self.keyboard = within(TIMEOUT, move || {
            keyboard.write_all(&keys).unwrap();
            keyboard
        });
        assert!(
            self.keyboard.is_some(),
            "could not type on:\n{}",
            self.text()
        );
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        let master = self.master.as_ref().unwrap();
        master.resize(size(columns, rows)).unwrap();
    }

    /// The number in one of the leader's notes, once that has been written.
    fn note(&self, name: &str) -> Option<u32> {
        let line = fs::read_to_string(self.notes.path().join(name)).ok()?;
        line.strip_suffix('\n')?.parse().ok()
    }

    pub fn pid(&self) -> Pid {
        self.wait_until("the start", || self.note("pid").is_some());
        Pid::from_raw(self.note("pid").unwrap() as i32).unwrap()
    }

    /// Sends `signal` to the program, unless that has just ended.
    pub fn signal(&self, signal: Signal) {
        let sent = kill_process(self.pid(), signal);
        assert!(matches!(sent, Ok(()) | Err(Errno::SRCH)), "{sent:?}");
    }

    /// Sends `signal` to the job that a shell is running.
    pub fn signal_foreground_job(&self, signal: Signal) {
        let master = self.master.as_ref().unwrap();
        let group = Pid::from_raw(master.process_group_leader().unwrap()).unwrap();
        kill_process_group(group, signal).unwrap();
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) {
        self.output.lock().unwrap().hanging_up = true;
        // Wakes the reader, whose copy of the master would keep the terminal open.
        let _ = self.mark_output();
        self.wait_until("the reader's end", || self.reader.is_finished());
        self.close_keyboard();
        self.master = None;
    }

    /// Writes a zero byte after all the output so far. That blocks while the output is stopped.
    #[track_caller]
    fn mark_output(&self) -> io::Result<()> {
        let mut tty = self.tty.try_clone()?;
        within(TIMEOUT, move || tty.write_all(b"\0")).expect("the terminal's output is stopped")
    }

    /// Drops the keyboard. That types Enter and Ctrl-D, and so may block as `send` does.
    fn close_keyboard(&mut self) {
        let keyboard = self.keyboard.take();
        within(TIMEOUT, move || drop(keyboard));
    }

    pub fn text(&self) -> String {
        self.output.lock().unwrap().parser.screen().contents()
    }

    pub fn selected_row(&self) -> String {
        self.wait_for_whole_frame();
        selected_row(self.output.lock().unwrap().parser.screen())
    }

    /// Goes down a list to the row with this label, and sends `keys` there.
    #[track_caller]
    pub fn on_row(&mut self, label: &str, keys: &str) {
        // A festive card has a band in reverse video too, and comes before the menu.
        self.wait_for("Esc back");
        let row = |pty: &Self| {
            let output = pty.output.lock().unwrap();
            let row = selected_row(output.parser.screen());
            Some(row).filter(|row| !row.is_empty() && output.bytes.ends_with(FRAME_END.as_bytes()))
        };
        let mut passed = None;
        for _ in 0..40 {
            let before = passed.clone();
            self.wait_until("another row", || {
                passed = row(self);
                passed.is_some() && passed != before
            });
            if passed.as_ref().is_some_and(|row| has_label(row, label)) {
                self.send(keys);
                // Or the next call would take this row for the selected one.
                return self.wait_until("an answer", || keys.is_empty() || row(self) != passed);
            }
            self.send(DOWN);
        }
        panic!("no row {label:?} in:\n{}", self.text());
    }

    /// Whether `text` has been on any screen so far.
    pub fn has_shown(&self, text: &str) -> bool {
        let mut parser = emulate("", SCREEN);
        self.raw().split_inclusive(FRAME_END).any(|frame| {
            parser.process(frame.as_bytes());
            parser.screen().contents().contains(text)
        })
    }

    /// All that has been written so far. Escape sequences may stand between words that are side by
    /// side on the screen, so look for those with `has_shown`.
    pub fn raw(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap().bytes).replace('\0', "")
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        self.wait_until(text, || self.text().contains(text));
    }

    /// Waits until a repaint of the whole screen has been written to its end.
    #[track_caller]
    pub fn wait_for_whole_frame(&self) {
        self.wait_until("a whole frame", || self.raw().ends_with(FRAME_END));
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, holds: impl FnMut() -> bool) {
        assert!(
            comes_true(TIMEOUT, holds),
            "waited for {what:?} on:\n{}",
            self.text()
        );
    }

    /// Waits for the end of the process and of its output.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        self.wait_until("the exit", || self.note("code").is_some());
        if self.mark_output().is_ok() {
            self.wait_until("all output", || {
                self.output.lock().unwrap().bytes.ends_with(b"\0")
            });
        }
        self.note("code").unwrap()
    }

    #[track_caller]
    pub fn quit(&mut self) {
        self.send("q");
        assert_eq!(self.exit_code(), 0);
        self.assert_restored();
    }

    pub fn is_on_game_screen(&self) -> bool {
        self.output
            .lock()
            .unwrap()
            .parser
            .screen()
            .alternate_screen()
    }

    pub fn mouse_mode(&self) -> vt100::MouseProtocolMode {
        self.output
            .lock()
            .unwrap()
            .parser
            .screen()
            .mouse_protocol_mode()
    }

    pub fn is_raw(&self) -> bool {
        let cooked = LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
        !tcgetattr(&self.tty).unwrap().local_modes.contains(cooked)
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        assert!(!self.is_raw() && !self.is_on_game_screen());
        let raw = self.raw();
        assert!(
            raw.rfind("\x1b[?1004l") >= raw.rfind("\x1b[?1004h"),
            "focus reports are on"
        );
        let screen = self.output.lock().unwrap().parser.screen().clone();
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(
            screen.mouse_protocol_encoding(),
            vt100::MouseProtocolEncoding::Default
        );
        assert!(!screen.hide_cursor() && !screen.bracketed_paste());
        assert!(screen.fgcolor() == vt100::Color::Default && !screen.inverse());
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        // On macOS even a killed leader cannot exit until its output has drained.
        let _ = tcflow(&self.tty, Action::OOn);
        let program = self.note("pid").filter(|_| self.note("code").is_none());
        for pid in [self.leader.process_id(), program].into_iter().flatten() {
            let _ = kill_process(Pid::from_raw(pid as i32).unwrap(), Signal::KILL);
        }
        comes_true(TIMEOUT, || !matches!(self.leader.try_wait(), Ok(None)));
        self.close_keyboard();
    }
}

/// On macOS, `openpty` now and then fails, above all when several threads call it at once.
fn open_terminal() -> PtyPair {
    const TRIES: usize = 5;
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

    let _turn = ONE_AT_A_TIME.lock();
    let open = || native_pty_system().openpty(size(80, 24));
    for _ in 1..TRIES {
        if let Ok(pair) = open() {
            return pair;
        }
        thread::yield_now();
    }
    open().unwrap()
}

fn pump(mut source: impl Read, sink: &Mutex<Output>) {
    let mut buffer = [0; 8192];
    while let Ok(count @ 1..) = source.read(&mut buffer) {
        let mut output = sink.lock().unwrap();
        output.parser.process(&buffer[..count]);
        output.bytes.extend(&buffer[..count]);
        if output.hanging_up {
            return;
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

/// The keys that bring `game` to `score`, or to its end, turn by turn.
pub fn keys_to_score(game: &mut Game, score: u32) -> String {
    let mut autopilot = Autopilot::new(game);
    let mut keys = String::new();
    let deadline = Deadline::from_now();
    while game.score() < score && !game.is_over() {
        deadline.check();
        let direction = autopilot.steer(game);
        game.step(direction);
        keys += key(direction);
    }
    keys
}

/// The keys that run `game` straight into whatever is ahead.
pub fn keys_to_crash(game: &mut Game) -> String {
    let mut keys = String::new();
    let deadline = Deadline::from_now();
    while !game.is_over() {
        deadline.check();
        keys += key(game.snake().heading());
        game.step(game.snake().heading());
    }
    keys
}

pub fn key(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => UP,
        Direction::Down => DOWN,
        Direction::Left => LEFT,
        Direction::Right => RIGHT,
    }
}
