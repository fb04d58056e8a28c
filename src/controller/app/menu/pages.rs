//! The menu's pages, and the rows on each.

use super::{Menu, setting_context};
use crate::autopilot::Skill;
use crate::controller::Session;
use crate::controller::modes::{Kind, Mode};
use crate::model::{Level, TableKey};
use crate::settings::{Preferences, RuleSettings, Setting};
use crate::storage::StoredGame;
use crate::view::{Covers, Hint, MenuPage, Screen};
use crate::words::{Phrase, Words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Top,
    Saves,
    Levels,
    Duel,
    Rules,
    Options,
    Scores,
    /// The question before the settings go back to their defaults.
    Defaults,
}

pub enum Row {
    Back,
    NewGame,
    /// The way back from any rules.
    ClassicGame,
    Open(Page),
    Setting(&'static Setting),
    Keys,
    KeepSettings,
    ForgetSettings,
    Quit,
    Save(Box<StoredGame>),
    /// The way back from a level.
    PlainBoard,
    /// A level, and the player's best score on it.
    Level(Level, u32),
    Duel(Option<Skill>),
    /// The way back from a duel or the autopilot.
    PlayAlone,
    /// On the page of scores, a whole table stands for a row.
    Table(TableKey),
}

impl Page {
    fn serves_duels(self) -> bool {
        !matches!(self, Self::Saves | Self::Levels | Self::Scores)
    }

    fn title(self) -> Phrase {
        match self {
            Self::Top => Words::menu,
            Self::Saves => Words::saved_games,
            Self::Levels => Words::levels,
            Self::Duel => Words::duel,
            Self::Rules => Words::rules_page,
            Self::Options => Words::options_page,
            Self::Scores => Words::high_scores,
            Self::Defaults => Words::back_to_defaults,
        }
    }
}

impl Row {
    /// What the keys do on this row. A narrow window drops the last.
    fn hints(&self) -> &'static [Hint] {
        match self {
            Self::Setting(_) => &[Hint::CHANGE, Hint::NEXT_VALUE],
            Self::Keys => &[Hint::MOVE, Hint::SET_KEYS],
            Self::Save(_) => &[Hint::RESUME_SAVE, Hint::REMOVE_SAVE, Hint::MOVE],
            Self::ClassicGame
            | Self::PlainBoard
            | Self::Level(..)
            | Self::Duel(_)
            | Self::PlayAlone => &[Hint::MOVE, Hint::PLAY],
            _ => &[Hint::CHANGE, Hint::CHOOSE],
        }
    }
}

impl Menu {
    pub(super) fn rows_of(&self, page: Page, mode: &dyn Mode, session: &mut Session) -> Vec<Row> {
        match page {
            Page::Top => self.top_rows(mode, session),
            Page::Defaults => vec![Row::KeepSettings, Row::ForgetSettings],
            Page::Saves => save_rows(session.store.saved_games(), mode),
            Page::Levels => {
                let mut rows = vec![Row::PlainBoard];
                for level in &self.levels {
                    let best = session.store.scores().best_on(level);
                    rows.push(Row::Level(level.clone(), best));
                }
                rows
            }
            Page::Duel => vec![
                Row::Duel(None),
                Row::Duel(Some(Skill::Easy)),
                Row::Duel(Some(Skill::Normal)),
                Row::Duel(Some(Skill::Hard)),
                Row::PlayAlone,
            ],
            Page::Rules => {
                let left_out = session.settings.rules.for_duel().left_out;
                let is_used = |rule: &&Setting| !mode.is_duel() || !left_out.contains(&rule.flag);
                RuleSettings::MENU
                    .iter()
                    .filter(is_used)
                    .map(Row::Setting)
                    .collect()
            }
            Page::Options => Preferences::MENU
                .iter()
                .map(Row::Setting)
                .chain([Row::Keys])
                .collect(),
            // The rules on show come first, whether or not they have scores.
            Page::Scores => {
                let shown = self.setup(mode).table_key();
                let mut rows = vec![Row::Table(shown.clone())];
                for table in &session.store.scores().tables {
                    if table.key != shown {
                        rows.push(Row::Table(table.key.clone()));
                    }
                }
                rows
            }
        }
    }

    /// The first page. It leaves out the rows that would lead nowhere or change nothing.
    fn top_rows(&self, mode: &dyn Mode, session: &mut Session) -> Vec<Row> {
        let mut rows = Vec::new();
        if mode.is_in_progress() {
            rows.push(Row::Back);
        }
        rows.push(Row::NewGame);
        if session.has_own_rules() || !matches!(mode.kind(), Kind::Solo(..)) {
            rows.push(Row::ClassicGame);
        }

        let mut pages = vec![
            Page::Levels,
            Page::Duel,
            Page::Rules,
            Page::Options,
            Page::Scores,
        ];
        if session.store.has_save(|saved| !is_in_play(saved, mode)) {
            pages.insert(0, Page::Saves);
        }
        if session.has_own_rules() || session.has_own_preferences() {
            pages.push(Page::Defaults);
        }
        if mode.is_duel() {
            pages.retain(|page| page.serves_duels());
        }
        rows.extend(pages.into_iter().map(Row::Open));
        rows.push(Row::Quit);
        rows
    }

    pub fn screen(&self, mode: &dyn Mode, session: &Session) -> Screen {
        let words = session.words();
        if let Row::Table(key) = &self.rows[self.selected] {
            let entries = session.store.scores().entries(key);
            return Screen::high_scores(words, key, entries, self.selected, self.rows.len());
        }
        let describe = |row: &Row| match row {
            Row::Back => (words.back_to_game(), None),
            Row::NewGame => (words.new_game(), None),
            Row::ClassicGame => (words.classic_game(), None),
            Row::Open(page) => (page.title()(words), None),
            Row::Setting(Setting { label, value, .. }) => (
                label(words),
                Some(value(
                    &setting_context(mode, session),
                    self.setup(mode),
                    words,
                )),
            ),
            Row::Duel(None) => (words.two_players(), None),
            Row::Duel(Some(skill)) => (words.against_rival(words.skill(*skill)), None),
            Row::PlayAlone => (words.play_alone(), None),
            Row::Keys => (words.steering_keys(), Some(words.letters())),
            Row::KeepSettings => (words.keep_settings(), None),
            Row::ForgetSettings => (words.forget_settings(), None),
            Row::Quit => (words.quit(), None),
            Row::Save(saved) => (words.saved_game(&saved.recording, &saved.date), None),
            Row::PlainBoard => (words.plain_board(), None),
            Row::Level(level, best) => (
                words.level_result(level, *best, session.shows_symbols()),
                None,
            ),
            Row::Table(key) => (words.table_heading(key), None),
        };
        let prompt = self.new_keys.as_ref().map(|typed| KEY_PROMPTS[typed.len()]);
        let screen = Screen::menu(
            words,
            MenuPage {
                title: match self.page {
                    Page::Levels => Words::levels_page,
                    Page::Defaults => Words::defaults_question,
                    page => page.title(),
                },
                rows: self.rows.iter().map(describe).collect(),
                selected: self.selected,
                hints: self.hints(),
                remark: self.remark.or(prompt),
                covers: match self.page {
                    // The board shows what these pages change.
                    Page::Levels | Page::Rules | Page::Options => Covers::Nothing,
                    Page::Saves => Covers::Everything,
                    _ => Covers::Anything,
                },
            },
        );
        match &self.save_to_remove {
            Some(save) => screen.asking(words.remove_save(save.recording.score)),
            None if session.store.is_removing() => screen.busy(words.removing_save()),
            None => screen,
        }
    }

    /// What the keys other than Esc do just now.
    fn hints(&self) -> &'static [Hint] {
        if self.wants_letter() {
            // The prompt refuses the arrows and Enter.
            &[]
        } else {
            self.rows[self.selected].hints()
        }
    }
}

/// A row for each of `saves`, except for the game in play.
pub(super) fn save_rows(saves: Vec<StoredGame>, mode: &dyn Mode) -> Vec<Row> {
    let others = saves.into_iter().filter(|saved| !is_in_play(saved, mode));
    others.map(Box::new).map(Row::Save).collect()
}

/// Whether `saved` is the game that `mode` plays. The same id is not enough: two terminals may
/// have played one save in different ways.
fn is_in_play(saved: &StoredGame, mode: &dyn Mode) -> bool {
    match mode.kind() {
        Kind::Solo(id, play) => id == saved.id && play.moves.starts_with(&saved.recording.moves),
        _ => false,
    }
}

const KEY_PROMPTS: [Phrase; 4] = [
    Words::press_up,
    Words::press_left,
    Words::press_down,
    Words::press_right,
];
