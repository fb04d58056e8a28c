//! The menu. It shows new rules on a game of its own, so that looking costs
//! the game in progress nothing.

use super::keys::Action;
use super::mode::{Mode, Reply};
use super::overlay::moved;
use super::play::Phase;
use super::{Effect, Session, Solo};
use crate::levels;
use crate::model::{Direction, Game, Level, Rules};
use crate::settings::{BABY_SPEED, Choices, Preferences, RuleSettings, Setting};
use crate::storage::Opened;
use crate::view::{Phrase, Screen, Words};

/// To meaningless keys in a row. The last one unlocks the secret.
const STRAY_KEY_REMARKS: [Phrase; 4] = [
    Words::first_stray_key,
    Words::second_stray_key,
    Words::third_stray_key,
    Words::last_stray_key,
];

#[derive(Clone, Copy)]
enum Row {
    Back,
    NewGame,
    Setting(&'static Setting),
    Saves,
    Scores,
    Quit,
}

pub struct Menu {
    /// The game that the settings give, once their rules differ from those in play.
    pub preview: Option<Game>,
    seed: u64,
    levels: Vec<Level>,
    rows: Vec<Row>,
    selected: usize,
    /// While they are open, the rules of each score table, and which is on show.
    tables: Option<(Vec<Rules>, usize)>,
    /// Likewise the saved games.
    saves: Option<(Vec<Opened>, usize)>,
    stray_keys: usize,
    remark: Option<Phrase>,
}

impl Menu {
    pub fn new(mode: &dyn Mode, session: &Session) -> Self {
        let mut rows = Vec::from_iter(mode.is_in_progress().then_some(Row::Back));
        rows.push(Row::NewGame);
        rows.extend(
            RuleSettings::MENU
                .iter()
                .chain(Preferences::MENU)
                .map(Row::Setting),
        );
        rows.extend([Row::Saves, Row::Scores, Row::Quit]);
        let mut levels: Vec<Level> = levels::all().collect();
        for level in session
            .brought
            .iter()
            .flat_map(|brought| &brought.rules.level)
        {
            if !levels.contains(level) {
                levels.push(level.clone());
            }
        }
        // A waiting board keeps its obstacles while other things change.
        let seed = match mode.phase() {
            Phase::Waiting => mode.game().seed(),
            _ => session.settings.rules.next_seed(),
        };
        let mut menu = Self {
            preview: None,
            seed,
            levels,
            rows,
            selected: 0,
            tables: None,
            saves: None,
            stray_keys: 0,
            remark: None,
        };
        menu.refresh(mode, session);
        menu
    }

    pub fn handle(&mut self, action: Action, mode: &dyn Mode, session: &mut Session) -> Reply {
        use Direction::{Down, Left, Up};
        if let Some((tables, page)) = &mut self.tables {
            match action {
                Action::Steer(way) => *page = moved(*page, tables.len(), way),
                _ => self.tables = None,
            }
            return Reply::REPAINT;
        }
        if let Some((mut saves, selected)) = self.saves.take() {
            match action {
                Action::Steer(way) => {
                    let selected = moved(selected, saves.len(), way);
                    self.saves = Some((saves, selected));
                }
                Action::Enter | Action::Space => {
                    return Reply::Start(Solo::resume(session, saves.swap_remove(selected)));
                }
                _ => {}
            }
            return Reply::REPAINT;
        }
        self.remark = None;
        let stray_keys = std::mem::take(&mut self.stray_keys);
        let restart = Reply::Restart(self.preview.as_ref().map(Game::seed));
        match (action, self.rows[self.selected]) {
            (Action::Steer(way @ (Up | Down)), _) => {
                self.selected = moved(self.selected, self.rows.len(), way)
            }
            (Action::Steer(_) | Action::Enter | Action::Space, Row::Setting(setting)) => {
                self.change(setting, action == Action::Steer(Left), mode, session);
            }
            (Action::Steer(_), _) => {}
            (Action::Enter | Action::Space, Row::Saves) => {
                let mut saves: Vec<_> = session
                    .autosave
                    .read(|folder, troubles| folder.saved_games(troubles).collect());
                saves.retain(|(saved, _)| Some(saved.id) != mode.id());
                self.remark = saves.is_empty().then_some(Words::no_saved_games);
                self.saves = (!saves.is_empty()).then_some((saves, 0));
            }
            (Action::Enter | Action::Space, Row::Scores) => self.open_scores(mode, session),
            (Action::Enter | Action::Space, Row::Quit) => return Reply::Draw(Effect::Quit),
            (Action::Enter | Action::Space, Row::NewGame) | (Action::Restart, _) => return restart,
            (Action::Enter | Action::Space | Action::Escape | Action::Menu, _) => {
                let applies_now = self.preview.is_some() && !mode.is_in_progress();
                return if applies_now {
                    restart
                } else {
                    Reply::CloseOverlay
                };
            }
            (Action::Meaningless, _) => self.answer_stray_key(stray_keys, mode, session),
            _ => {}
        }
        Reply::REPAINT
    }

    /// Makes the preview agree with the settings and the terminal.
    pub fn refresh(&mut self, mode: &dyn Mode, session: &Session) {
        let preview = session.new_game(Some(self.seed)).ok();
        self.preview = preview.filter(|preview| preview.setup() != mode.game().setup());
    }

    /// Takes the first other value that can be played here.
    fn change(
        &mut self,
        setting: &Setting,
        backwards: bool,
        mode: &dyn Mode,
        session: &mut Session,
    ) {
        let mut others = match (setting.others)(&self.choices(session)) {
            Ok(others) => others,
            Err(cause) => return self.remark = Some(cause),
        };
        if backwards {
            others.reverse();
        }
        let playable = others.into_iter().find(|settings| {
            let still_fits = settings
                .check_fit(mode.game().size(), session.window)
                .is_ok();
            (still_fits || !mode.is_in_progress())
                && settings.game(session.window, self.seed).is_ok()
        });
        let Some(settings) = playable else {
            return self.remark = Some(Words::nothing_else_works);
        };
        session.settings = settings;
        self.refresh(mode, session);
        if self.preview.is_some() && mode.is_in_progress() {
            self.remark = Some(Words::applies_to_new_game);
        }
    }

    fn answer_stray_key(&mut self, earlier: usize, mode: &dyn Mode, session: &mut Session) {
        self.stray_keys = (earlier + 1) % STRAY_KEY_REMARKS.len();
        self.remark = Some(STRAY_KEY_REMARKS[earlier]);
        if self.stray_keys == 0 {
            let rules = &mut session.settings.rules;
            (rules.speed, rules.speed_up, rules.step) = (Some(BABY_SPEED), false, false);
            session.brought.push(session.settings.clone());
            self.refresh(mode, session);
        }
    }

    /// The rules on show come first, whether or not they have scores.
    fn open_scores(&mut self, mode: &dyn Mode, session: &Session) {
        let shown = self.preview.as_ref().unwrap_or(mode.game()).setup().rules();
        let stored = session.autosave.scores().tables.iter();
        let others = stored
            .map(|table| table.rules.clone())
            .filter(|rules| *rules != shown);
        self.tables = Some(([shown.clone()].into_iter().chain(others).collect(), 0));
    }

    fn choices<'a>(&'a self, session: &'a Session) -> Choices<'a> {
        Choices {
            now: &session.settings,
            brought: &session.brought,
            levels: &self.levels,
            window: session.window,
        }
    }

    pub fn screen(&self, mode: &dyn Mode, session: &Session) -> Screen {
        let words = session.words();
        if let Some((tables, page)) = &self.tables {
            let entries = session.autosave.scores().entries(&tables[*page]);
            return Screen::high_scores(words, &tables[*page], entries, *page, tables.len());
        }
        if let Some((saves, selected)) = &self.saves {
            return Screen::saved_games(words, saves.iter().map(|(_, game)| game), *selected);
        }
        let setup = self.preview.as_ref().unwrap_or(mode.game()).setup();
        let describe = |row: &Row| match row {
            Row::Back => (words.back_to_game(), None),
            Row::NewGame => (words.new_game(), None),
            Row::Setting(Setting { label, value, .. }) => (
                label(words),
                Some(value(&self.choices(session), setup, words)),
            ),
            Row::Saves => (words.saved_games(), None),
            Row::Scores => (words.high_scores(), None),
            Row::Quit => (words.quit(), None),
        };
        let rows: Vec<_> = self.rows.iter().map(describe).collect();
        Screen::menu(
            words,
            &rows,
            self.selected,
            self.remark.map(|remark| remark(words)),
        )
    }
}
