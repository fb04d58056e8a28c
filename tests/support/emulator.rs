//! The `App` and its view on an emulated screen, with ticks given by hand.

use snake::controller::keys::Command;
use snake::controller::{App, Effect, Keeper, Round};
use snake::model::{Direction, Size};
use snake::options::Options;
use snake::storage::Store;
use snake::view::{View, Window};
use tempfile::TempDir;

pub const WINDOW: Window = Window {
    size: Size::new(80, 24),
    colour: true,
    unicode: true,
};

pub fn board(width: u16, height: u16) -> Options {
    Options {
        width: Some(width),
        height: Some(height),
        ..Options::default()
    }
}

pub struct Emulator {
    pub app: App,
    pub view: View,
    pub parser: vt100::Parser,
    pub data: TempDir,
}

impl Emulator {
    pub fn new(options: Options) -> Self {
        Self::in_window(options, WINDOW)
    }

    pub fn in_window(options: Options, window: Window) -> Self {
        let game = options.game(window, options.seed.unwrap_or(1)).unwrap();
        Self::of(Round::for_player(game), options, window)
    }

    pub fn of(round: Round, options: Options, window: Window) -> Self {
        let data = tempfile::tempdir().unwrap();
        let app = App::new(
            round,
            options,
            window,
            Keeper::new(Store::at(data.path()), None),
        );
        let view = app.view();
        let parser = emulate(view.frame(), window.size);
        Self {
            app,
            view,
            parser,
            data,
        }
    }

    /// Capitals steer; `\n` is Enter, `~` is Esc, and `?` means nothing.
    pub fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            let effect = self.app.handle(command(key));
            self.draw(effect);
        }
    }

    /// As the loop does, only while something moves.
    pub fn tick(&mut self, ticks: usize) {
        for _ in 0..ticks {
            if self.app.period().is_some() {
                let effect = self.app.tick();
                self.draw(effect);
            }
        }
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.parser = emulate("", Size::new(width, height));
        let effect = self.app.resize(Size::new(width, height));
        self.draw(effect);
    }

    pub fn draw(&mut self, effect: Effect) {
        match effect {
            Effect::None => self.view.rest(),
            Effect::Moved(changes) => self
                .view
                .update(self.app.game(), self.app.status(), changes),
            Effect::Repaint | Effect::Quit => self.view = self.app.view(),
        }
        self.parser.process(self.view.frame().as_bytes());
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

fn command(key: char) -> Command {
    match key {
        'U' | 'D' | 'L' | 'R' => Command::Steer(Direction::from_letter(key).unwrap()),
        '\n' => Command::Enter,
        '~' => Command::Escape,
        other => {
            let key = crossterm::event::KeyCode::Char(other).into();
            snake::controller::keys::command(key).unwrap()
        }
    }
}
