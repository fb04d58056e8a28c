//! The `App` and its view on an emulated screen, with ticks given by hand.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent};
use snake::autopilot::Autopilot;
use snake::controller::play::Phase;
use snake::controller::{
    self, App, Duelling, Effect, Farewell, Kind, Replay, Screensaver, Session, Solo, Started,
};
use snake::model::{Direction, Game, Recording, Size};
use snake::settings::{RuleSettings, Settings};
use snake::view::{Theme, View, Window};
use tempfile::TempDir;

use super::boards::towards_food;
use super::deadline::{TIMEOUT, comes_true};
use super::saves::open_store;

/// More than any test's game takes.
const MOST_MOVES: u64 = 20_000;

pub const WINDOW: Window = Window {
    size: Size::new(80, 24),
    colour: true,
    unicode: true,
    is_console: false,
    may_draw_wide: false,
    language: snake::words::Language::En,
};

pub fn with(change: impl FnOnce(&mut RuleSettings)) -> Settings {
    let mut settings = Settings::default();
    change(&mut settings.rules);
    settings
}

pub fn board(width: u16, height: u16) -> Settings {
    with(|rules| {
        rules.width = Some(width.into());
        rules.height = Some(height.into());
    })
}

pub fn themed(theme: Theme, mut settings: Settings) -> Settings {
    settings.preferences.theme = Some(theme);
    settings
}

pub fn solo(session: &mut Session) -> Started {
    Solo::start(session, session.settings.rules.seed.or(Some(1)))
}

pub fn autopilot(session: &mut Session) -> Started {
    Screensaver::start(session, Some(1))
}

pub fn replay(moves: Vec<Direction>) -> impl Fn(&mut Session) -> Started {
    move |session| Replay::start(Recording::of(&session.new_game(Some(1))?, &moves))
}

/// A ring that is one food short of full.
pub fn almost_won() -> Emulator {
    let level = snake::levels::parse("+@.\n+#+\n+++", "ring").ok();
    Emulator::new(with(|rules| rules.level = level))
}

/// A classic game that is moving, and has 10 points.
pub fn with_points() -> Emulator {
    let mut game = Emulator::new(Settings::default());
    game.play_to(10);
    game
}

/// A duel for two, just after its countdown.
pub fn in_a_match() -> Emulator {
    let start = |session: &mut _| Duelling::start(session, Some(1), None);
    let mut game = Emulator::of(start, Settings::default(), WINDOW);
    game.press(" ");
    game.tick(5);
    game
}

pub fn window(width: u16, height: u16) -> Window {
    Window {
        size: Size::new(width, height),
        ..WINDOW
    }
}

pub struct Emulator {
    pub app: App,
    view: View,
    pub parser: vt100::Parser,
    /// The last that was drawn.
    pub frame: String,
    pub has_quit: bool,
    pub rings: usize,
    /// The clock. It stands still but for ticks, and between pause keys.
    pub now: Instant,
    next_pause_key: Instant,
    pub data: TempDir,
}

impl Emulator {
    pub fn new(settings: Settings) -> Self {
        Self::of(solo, settings, WINDOW)
    }

    pub fn of(start: impl Fn(&mut Session) -> Started, settings: Settings, window: Window) -> Self {
        Self::with_data(tempfile::tempdir().unwrap(), start, settings, window)
    }

    /// Quits, and starts afresh on the same data folder.
    pub fn relaunch(self, settings: Settings, window: Window) -> Self {
        Self::with_data(self.quit(), solo, settings, window)
    }

    /// Ends the run, as the loop does.
    pub fn leave(&mut self) -> Farewell {
        self.app.put_away();
        self.app.farewell(|_| {})
    }

    /// Ends the run while `obstacle` holds the writer up, and drops that only once the game has said
    /// that it is still saving.
    #[track_caller]
    pub fn leave_held_up_by<T>(&mut self, obstacle: T) -> Farewell {
        let mut obstacle = Some(obstacle);
        self.app.session.store.timeout = Duration::ZERO;
        self.app.put_away();
        let farewell = self.app.farewell(|_| obstacle = None);
        self.app.session.store.timeout = TIMEOUT;
        assert!(obstacle.is_none(), "the delay was not announced");
        farewell
    }

    /// Quits, and gives the data folder.
    pub fn quit(mut self) -> TempDir {
        let losses = self.leave().losses;
        assert!(losses.is_empty(), "{losses:?}");
        std::mem::replace(&mut self.data, tempfile::tempdir().unwrap())
    }

    /// Steers to the food until the game has `score`.
    pub fn play_to(&mut self, score: u32) {
        let is_open = Autopilot::is_quick_to_make(self.game());
        let mut autopilot = is_open.then(|| Autopilot::new(self.game()));
        while self.game().score() < score {
            let way = match &mut autopilot {
                Some(autopilot) => autopilot.steer(self.game()),
                None => towards_food(self.game()),
            };
            self.step(way);
        }
    }

    /// Steers until the next tick would eat a food.
    pub fn play_up_to_food(&mut self) {
        loop {
            let way = towards_food(self.game());
            let mut ahead = self.game().clone();
            ahead.step(way);
            if ahead.score() > self.game().score() {
                return self.press(&way.letter().to_string());
            }
            self.step(way);
        }
    }

    /// Steers one move. It fails if the snake does not move, so that no loop of them hangs.
    #[track_caller]
    pub fn step(&mut self, way: Direction) {
        if self.app.mode.phase() == Phase::Paused {
            // A cheer takes no notice of a key that comes sooner.
            self.now += Duration::from_millis(500);
        }
        let before = self.game().steps();
        self.press(&way.letter().to_string());
        self.tick(1);
        let has_moved = self.game().steps() > before;
        assert!(
            has_moved && before < MOST_MOVES,
            "stuck at:\n{}",
            self.text()
        );
    }

    #[track_caller]
    pub fn tick_until(&mut self, text: &str) {
        let start = Instant::now();
        while !self.text().contains(text) {
            assert!(
                start.elapsed() < TIMEOUT,
                "no {text:?} in:\n{}",
                self.text()
            );
            self.tick(1);
        }
    }

    /// Goes straight on into a wall.
    pub fn crash(&mut self) {
        while !self.game().is_over() {
            self.step(self.game().snake().heading());
        }
    }

    pub fn with_data(
        data: TempDir,
        start: impl Fn(&mut Session) -> Started,
        settings: Settings,
        window: Window,
    ) -> Self {
        let mut session = Session::new(settings, window, open_store(data.path()));
        let app = App::new(session.start_as_remembered(start).unwrap(), session);
        let view = app.view();
        let (parser, frame) = (emulate(view.frame(), window.size), view.frame().into());
        let now = Instant::now();
        Self {
            app,
            view,
            parser,
            frame,
            has_quit: false,
            rings: 0,
            now,
            next_pause_key: now,
            data,
        }
    }

    pub fn game(&self) -> &Game {
        match self.app.mode.kind() {
            Kind::Solo(_, play) => &play.game,
            Kind::Screensaver(game) | Kind::Replay(game) => game,
            Kind::Duel { .. } => panic!("a duel has no one game"),
        }
    }

    /// `U`, `D`, `L` and `R` are the arrows, `\n` is Enter, and `~` is Esc. Pause keys come as far
    /// apart as a finger presses them, so that none is taken for a held key's repeat.
    pub fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            if " p~".contains(key) {
                self.now = self.now.max(self.next_pause_key);
                self.next_pause_key = self.now + Duration::from_millis(131);
            }
            self.press_key(match key {
                'U' => KeyCode::Up,
                'D' => KeyCode::Down,
                'L' => KeyCode::Left,
                'R' => KeyCode::Right,
                '\n' => KeyCode::Enter,
                '~' => KeyCode::Esc,
                other => KeyCode::Char(other),
            });
        }
    }

    pub fn press_key(&mut self, key: impl Into<KeyEvent>) {
        let effect = self.app.press(key.into(), self.now);
        self.draw(effect);
    }

    /// Goes down a list to the row with this label, and presses `keys` there.
    #[track_caller]
    pub fn on_row(&mut self, label: &str, keys: &str) {
        for _ in 0..40 {
            if has_label(&self.selected_row(), label) {
                return self.press(keys);
            }
            self.press("D");
        }
        panic!("no row {label:?} in:\n{}", self.text());
    }

    /// Opens the menu, and this page of it.
    #[track_caller]
    pub fn open(&mut self, page: &str) {
        self.press("m");
        self.on_row(page, "\n");
    }

    pub fn selected_row(&self) -> String {
        selected_row(self.parser.screen())
    }

    /// As the loop does, only while something moves.
    pub fn tick(&mut self, ticks: usize) {
        for _ in 0..ticks {
            if let Some(period) = self.app.period() {
                self.now += period;
                let effect = self.app.tick(self.now);
                self.draw(effect);
            }
        }
    }

    /// Waits for the answer to a removal and shows it, as the loop does when the writer wakes it.
    #[track_caller]
    pub fn wait_for_removal(&mut self) {
        let is_answered = comes_true(TIMEOUT, || {
            let effect = self.app.catch_up();
            self.draw(effect);
            !self.app.session.store.is_removing()
        });
        assert!(is_answered, "no answer on:\n{}", self.text());
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.parser = emulate("", Size::new(width, height));
        let effect = self.app.resize(Size::new(width, height));
        self.draw(effect);
    }

    fn draw(&mut self, effect: Effect) {
        self.has_quit |= effect == Effect::Quit;
        self.frame = controller::draw(&mut self.app, &mut self.view, effect).into();
        self.rings += self.frame.matches('\x07').count();
        self.parser.process(self.frame.as_bytes());
    }

    #[track_caller]
    pub fn assert_lacks(&self, unwanted: &str) {
        assert!(
            !self.text().contains(unwanted),
            "{unwanted:?} in:\n{}",
            self.text()
        );
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn assert_shows(&self, wanted: &str) {
        assert!(
            self.text().contains(wanted),
            "no {wanted:?} in:\n{}",
            self.text()
        );
    }

    #[track_caller]
    pub fn assert_lines(&self, wanted: &[&str]) {
        let text = self.text();
        let lines: Vec<&str> = text.trim_end().lines().map(str::trim_end).collect();
        assert!(lines == wanted, "the screen is:\n{text}");
    }
}

/// A writer that was still at work would make the data folder again after its removal.
impl Drop for Emulator {
    fn drop(&mut self) {
        self.app.session.store.flush();
    }
}

pub fn emulate(frame: &str, size: Size) -> vt100::Parser {
    let [rows, columns] = [size.height, size.width].map(|side| side.try_into().unwrap());
    let mut parser = vt100::Parser::new(rows, columns, 0);
    parser.process(frame.as_bytes());
    parser
}

/// What the eye can tell apart, cell by cell: a plain blank has no colour.
pub fn appearance(parser: &vt100::Parser) -> Vec<Option<String>> {
    let (rows, columns) = parser.screen().size();
    let describe = |cell: &vt100::Cell| {
        let text = cell.contents().trim();
        let is_plain = !cell.inverse() && cell.bgcolor() == vt100::Color::Default;
        let style = (cell.fgcolor(), cell.bgcolor(), cell.bold(), cell.inverse());
        (!text.is_empty() || !is_plain).then(|| format!("{text} {style:?}"))
    };
    let cells = Size::new(columns.get(), rows.get()).positions();
    cells
        .map(|at| describe(parser.screen().cell(at.y, at.x)?))
        .collect()
}

/// The text in reverse video, which is how a list marks its selection.
pub fn selected_row(screen: &vt100::Screen) -> String {
    let (rows, columns) = screen.size();
    let cells = Size::new(columns.get(), rows.get()).positions();
    let reversed = cells
        .filter_map(|at| screen.cell(at.y, at.x))
        .filter(|cell| cell.inverse());
    reversed
        .map(|cell| cell.contents())
        .collect::<String>()
        .trim()
        .into()
}

pub fn has_label(row: &str, label: &str) -> bool {
    row.strip_prefix(label)
        .is_some_and(|rest| !rest.starts_with('-'))
}

/// The frame as Chinese, Japanese and Korean set-ups draw it, with these glyphs two columns wide.
pub fn widened(frame: &str) -> String {
    let ambiguous = "◆◇△▽◁▷■●•○★☆□♥·▀▄█▲▼◀▶│╭╮╰╯┃┏┓┗┛";
    let widen = |glyph| match ambiguous.chars().position(|wide| wide == glyph) {
        Some(index) => char::from_u32('Ａ' as u32 + index as u32).unwrap(),
        None => glyph,
    };
    frame.chars().map(widen).collect()
}
