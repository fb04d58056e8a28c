//! The menu. It works on a copy of the options and a game of its own, so that
//! looking costs the game in progress nothing.

use super::keys::Command;
use super::round::Round;
use super::settings::{BABY_SPEED, Offers, Setting};
use crate::model::{Direction, Game, Rules, Scores, Size};
use crate::options::Options;
use crate::view::{Scene, Window, screens};

/// To meaningless keys in a row. The last one unlocks the secret.
const REPLIES: [&str; 4] = [
    "That key does nothing.",
    "Nor does that one.",
    "Use the ARROWS. Please!",
    "Fine. Have baby mode.",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Resume,
    NewGame,
    Setting(Setting),
    Scores,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Stay,
    Close,
    NewGame,
    Quit,
}

#[derive(Debug)]
pub struct Menu {
    pub options: Options,
    pub offers: Offers,
    /// The game that `options` give, once their rules differ from the one in play.
    pub preview: Option<Game>,
    seed: u64,
    /// The board of the game in progress, which must go on fitting.
    kept_board: Option<Size>,
    rows: Vec<Row>,
    selected: usize,
    /// Which table is open, if any.
    score_page: Option<usize>,
    meaningless_keys: usize,
    remark: Option<&'static str>,
}

impl Menu {
    pub fn new(round: &Round, options: Options, offers: Offers, seed: u64) -> Self {
        let kept_board = round.is_in_progress().then(|| round.game.size());
        let mut rows = Vec::from_iter(kept_board.map(|_| Row::Resume));
        rows.push(Row::NewGame);
        rows.extend(Setting::ALL.map(Row::Setting));
        rows.extend([Row::Scores, Row::Quit]);
        Self {
            options,
            offers,
            preview: None,
            seed,
            kept_board,
            rows,
            selected: 0,
            score_page: None,
            meaningless_keys: 0,
            remark: None,
        }
    }

    /// `game` is the one in play.
    pub fn handle(
        &mut self,
        key: Command,
        game: &Game,
        window: Window,
        scores: &Scores,
    ) -> Verdict {
        use Direction::{Down, Left, Right, Up};
        let before = |place: usize, count: usize| (place + count - 1) % count;
        let after = |place: usize, count: usize| (place + 1) % count;
        if let Some(page) = self.score_page {
            let pages = self.pages(game, scores).len();
            self.score_page = match key {
                Command::Steer(Up | Left) => Some(before(page, pages)),
                Command::Steer(Down | Right) => Some(after(page, pages)),
                _ => None,
            };
            return Verdict::Stay;
        }

        self.remark = None;
        let meaningless_keys = std::mem::take(&mut self.meaningless_keys);
        match (key, self.rows[self.selected]) {
            (Command::Steer(Up), _) => self.selected = before(self.selected, self.rows.len()),
            (Command::Steer(Down), _) => self.selected = after(self.selected, self.rows.len()),
            (Command::Steer(_) | Command::Enter | Command::Space, Row::Setting(setting)) => {
                let mut others = setting.alternatives(&self.options, &self.offers, window);
                if key == Command::Steer(Left) {
                    others.reverse();
                }
                self.take_first_playable(others, game, window);
            }
            (Command::Steer(_), _) => {}
            (Command::Enter | Command::Space, Row::Scores) => self.score_page = Some(0),
            (Command::Enter | Command::Space, Row::Quit) => return Verdict::Quit,
            (Command::Enter | Command::Space, Row::NewGame) | (Command::Restart, _) => {
                return Verdict::NewGame;
            }
            (Command::Enter | Command::Space | Command::Escape | Command::Menu, _) => {
                return Verdict::Close;
            }
            _ => self.reply_to_meaningless_key(meaningless_keys, game, window),
        }
        Verdict::Stay
    }

    fn take_first_playable(&mut self, candidates: Vec<Options>, game: &Game, window: Window) {
        let playable = candidates.into_iter().find_map(|options| {
            let keeps = |board| options.check_fit(board, window).is_ok();
            let preview = options.game(window, self.seed).ok()?;
            self.kept_board
                .is_none_or(keeps)
                .then_some((options, preview))
        });
        let Some((options, preview)) = playable else {
            self.remark = Some("Nothing else works here.");
            return;
        };
        self.options = options;
        self.preview = Some(preview).filter(|preview| preview.setup() != game.setup());
        if self.preview.is_some() && self.kept_board.is_some() {
            self.remark = Some("Applies to a new game.");
        }
    }

    /// Makes the preview agree with rules that were chosen on an earlier visit.
    pub fn refresh(&mut self, game: &Game, window: Window) {
        let preview = self.options.game(window, self.seed).ok();
        self.preview = preview.filter(|preview| preview.setup() != game.setup());
    }

    fn reply_to_meaningless_key(&mut self, earlier: usize, game: &Game, window: Window) {
        self.meaningless_keys = (earlier + 1) % REPLIES.len();
        self.remark = Some(REPLIES[earlier]);
        if self.meaningless_keys == 0 {
            self.options.speed = BABY_SPEED;
            (self.options.speed_up, self.options.step) = (false, false);
            self.offers.include(&self.options, window);
            self.refresh(game, window);
        }
    }

    /// The rules on show come first, whether or not they have scores.
    fn pages(&self, game: &Game, scores: &Scores) -> Vec<Rules> {
        let shown = self.preview.as_ref().unwrap_or(game).setup().rules();
        let others = scores.tables.iter().map(|table| table.rules.clone());
        let others: Vec<Rules> = others.filter(|rules| *rules != shown).collect();
        [vec![shown], others].concat()
    }

    pub fn scene(&self, game: &Game, scores: &Scores) -> Scene {
        if let Some(page) = self.score_page {
            let pages = self.pages(game, scores);
            let rules = &pages[page];
            return screens::high_scores(rules, scores.entries(rules), page, pages.len());
        }
        let shown = self.preview.as_ref().unwrap_or(game);
        let describe = |row: &Row| match *row {
            Row::Resume => ("Back to the game", None),
            Row::NewGame => ("New game", None),
            Row::Setting(setting) => {
                let (name, value) = setting.describe(&self.options, shown);
                (name, Some(value))
            }
            Row::Scores => ("High scores", None),
            Row::Quit => ("Quit", None),
        };
        screens::menu(self.rows.iter().map(describe), self.selected, self.remark)
    }
}
