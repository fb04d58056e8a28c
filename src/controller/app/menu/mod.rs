//! The menu. It shows new rules on a game of its own, so that looking costs
//! the game in progress nothing.

mod changes;
mod pages;
mod preview;
mod removing;

use super::moved;
use crate::controller::input::keys::{Action, Jump};
use crate::controller::modes::{Mode, Reply, Wish};
use crate::controller::{Replay, Session};
use crate::levels;
use crate::model::{Direction, Game, Level, Setup};
use crate::settings::SettingContext;
use crate::storage::StoredGame;
use crate::view::Picture;
use crate::words::{Phrase, Words};
use pages::{Page, Row};
use preview::Preview;

/// How far PgUp and PgDn move in a list.
const ROWS_IN_A_JUMP: usize = 10;

pub struct Menu {
    page: Page,
    /// The page's rows, of which there is always at least one.
    rows: Vec<Row>,
    selected: usize,
    /// What the settings give, once their rules differ from those in play.
    preview: Option<Preview>,
    /// The rules that were on show when the menu opened.
    first_setup: Setup,
    seed: u64,
    /// A board shown in place of the preview: the selected level, or a coiled snake for the themes.
    sample: Option<Game>,
    levels: Vec<Level>,
    /// The steering keys typed so far, while the menu is asking for them.
    new_keys: Option<Vec<char>>,
    /// The selected save, while the menu is asking whether to remove it.
    save_to_remove: Option<Box<StoredGame>>,
    stray_keys: usize,
    remark: Option<Phrase>,
}

impl Menu {
    pub fn new(mode: &dyn Mode, session: &mut Session) -> Self {
        // A waiting board keeps its obstacles while other things change.
        let seed = if mode.is_untouched() {
            mode.summary(session).seed
        } else {
            session.settings.rules.next_seed()
        };
        let mut menu = Self {
            page: Page::Top,
            rows: Vec::new(),
            selected: 0,
            preview: None,
            first_setup: mode.setup().clone(),
            seed,
            sample: None,
            levels: session.read_levels(),
            new_keys: None,
            save_to_remove: None,
            stray_keys: 0,
            remark: None,
        };
        menu.open(Page::Top, mode, session);
        menu.first_setup = menu.setup(mode).clone();
        menu
    }

    pub fn wants_letter(&self) -> bool {
        self.new_keys.is_some()
    }

    /// Whether the arrows work. They do not at the prompt for steering keys, nor from the question
    /// about a save until it is removed.
    pub fn heeds_arrows(&self, session: &Session) -> bool {
        !self.wants_letter() && self.save_to_remove.is_none() && !session.store.is_removing()
    }

    pub fn handle(&mut self, action: Action, mode: &dyn Mode, session: &mut Session) -> Reply {
        use Direction::{Down, Left, Up};
        if session.store.is_removing() {
            // The key is dropped, since the list that it was meant for is about to change.
            return self.finish_removal(mode, session).unwrap_or(Reply::NOTHING);
        }
        self.remark = None;
        let stray_keys = std::mem::take(&mut self.stray_keys);
        if let Some(typed) = self.new_keys.take() {
            self.take_steering_key(typed, action, session);
            return Reply::REPAINT;
        }
        if let Some(save) = self.save_to_remove.take() {
            return self.answer_removal(save, action, mode, session);
        }
        match (action, &self.rows[self.selected]) {
            (Action::Steer(way @ (Up | Down), _), _) | (Action::Steer(way, _), Row::Table(_)) => {
                self.selected = moved(self.selected, self.rows.len(), way);
                self.refresh(mode, session);
            }
            (Action::Jump(jump), _) => {
                self.selected = self.row_after(jump);
                self.refresh(mode, session);
            }
            (Action::Steer(way, _), &Row::Setting(setting)) => {
                self.change(setting, way == Left, mode, session)
            }
            (Action::Steer(Left, _), _) | (Action::Escape | Action::Back, _)
                if self.page != Page::Top =>
            {
                self.open(Page::Top, mode, session)
            }
            (Action::Enter | Action::Space, _)
            | (Action::Steer(Direction::Right, _), Row::Open(_) | Row::Keys) => {
                return self.choose(mode, session);
            }
            (Action::Remove, Row::Save(save)) => self.save_to_remove = Some(save.clone()),
            // A repaint would let a held yes wipe the notice that a save was not removed.
            (Action::Yes, Row::Save(_)) => return Reply::NOTHING,
            (Action::Yes, _) if self.page == Page::Defaults => {
                self.go_back_to_defaults(mode, session)
            }
            (Action::NextOrNo, _) if self.page == Page::Defaults => {
                self.open(Page::Top, mode, session)
            }
            (Action::Escape | Action::Back | Action::Menu, _) => return self.close(mode),
            (Action::Restart, _) => return self.new_game(),
            // A table of scores has no place for a remark, so baby mode would come unannounced.
            (Action::StrayLetter, Row::Table(_)) => {}
            (Action::StrayLetter, _) => self.answer_stray_key(stray_keys, mode, session),
            _ => {}
        }
        Reply::REPAINT
    }

    /// The row that `jump` selects. Unlike an arrow, it stops at the ends of the list.
    fn row_after(&self, jump: Jump) -> usize {
        let last = self.rows.len() - 1;
        match jump {
            Jump::ToStart => 0,
            Jump::Back => self.selected.saturating_sub(ROWS_IN_A_JUMP),
            Jump::On => (self.selected + ROWS_IN_A_JUMP).min(last),
            Jump::ToEnd => last,
        }
    }

    fn choose(&mut self, mode: &dyn Mode, session: &mut Session) -> Reply {
        match &self.rows[self.selected] {
            Row::Back => return self.close(mode),
            Row::NewGame => return self.new_game(),
            Row::ClassicGame => return Reply::Leave(Wish::ClassicGame),
            Row::Quit => return Reply::QUIT,
            Row::Save(listed) => match session.store.open_save(|saved| saved.continues(listed)) {
                Some(saved) => return Reply::Leave(Wish::SavedGame(Box::new(saved))),
                // It was damaged, or has ended in another terminal.
                None => {
                    self.open(Page::Top, mode, session);
                    self.remark = Some(Words::save_is_gone);
                }
            },
            Row::PlainBoard => return self.play_level(None, session),
            Row::Level(level, _) => return self.play_level(Some(level.clone()), session),
            Row::Table(key) => match session.best_game(key) {
                Some(recording) => return Reply::Visit(Replay::visit(recording, session)),
                None if session.store.scores().best(key) == 0 => {
                    self.open(Page::Top, mode, session)
                }
                // A notice says why.
                None => {}
            },
            &Row::Open(page) => self.open(page, mode, session),
            &Row::Setting(setting) => self.change(setting, false, mode, session),
            &Row::Duel(rival) => return Reply::Leave(Wish::Duel(rival)),
            Row::PlayAlone => return Reply::Leave(Wish::PlayAlone),
            Row::Keys => self.new_keys = Some(Vec::new()),
            Row::KeepSettings => self.open(Page::Top, mode, session),
            Row::ForgetSettings => self.go_back_to_defaults(mode, session),
        }
        Reply::REPAINT
    }

    /// Opens `page` on the row that leads to where the player was, or on the first level not yet cleared.
    fn open(&mut self, page: Page, mode: &dyn Mode, session: &mut Session) {
        let rows = self.rows_of(page, mode, session);
        if rows.is_empty() {
            self.remark = Some(Words::no_saved_games);
            return;
        }
        let is_first_selected = |row: &Row| match row {
            Row::Open(to) => *to == self.page,
            Row::Level(level, best) => level.goal.is_some() && !level.is_goal_reached(*best),
            _ => false,
        };
        self.selected = rows.iter().position(is_first_selected).unwrap_or(0);
        self.page = page;
        self.rows = rows;
        self.refresh(mode, session);
    }

    fn new_game(&self) -> Reply {
        // The game that starts is the one that the preview has shown.
        let seed = self.preview.is_some().then_some(self.seed);
        Reply::Leave(Wish::Restart(seed))
    }

    fn close(&self, mode: &dyn Mode) -> Reply {
        let has_new_rules = self.preview.is_some() && *self.setup(mode) != self.first_setup;
        if has_new_rules && !mode.is_in_progress() {
            self.new_game()
        } else {
            Reply::CloseOverlay
        }
    }

    /// Makes the preview agree with the settings and the terminal.
    pub fn refresh(&mut self, mode: &dyn Mode, session: &Session) {
        let preview = Preview::new(mode, &session.settings, session.window, self.seed);
        self.preview = preview.filter(|preview| preview.setup() != mode.setup());
        let on_level = |level| {
            session
                .settings
                .on_level(level)
                .game(session.window, self.seed)
                .ok()
        };
        self.sample = match (self.page, &self.rows[self.selected]) {
            (Page::Options, _) if !mode.is_duel() => levels::sample(),
            (_, Row::PlainBoard) => on_level(None),
            (_, Row::Level(level, _)) => on_level(Some(level.clone())),
            _ => None,
        };
    }

    /// What stands beside the menu.
    pub fn picture<'a>(&'a self, mode: &'a dyn Mode, session: &Session) -> Picture<'a> {
        match (&self.sample, &self.preview) {
            (Some(sample), _) => Picture::of(sample, None),
            (_, Some(preview)) => preview.picture(session),
            _ => mode.picture(session),
        }
    }

    fn setup<'a>(&'a self, mode: &'a dyn Mode) -> &'a Setup {
        self.preview.as_ref().map_or(mode.setup(), Preview::setup)
    }
}

/// What the rows' values are worked out from. In a duel, the rules that it leaves out do not count.
fn setting_context<'a>(mode: &dyn Mode, session: &'a Session) -> SettingContext<'a> {
    let mut context = session.setting_context();
    if mode.is_duel() {
        context.now.rules = context.now.rules.for_duel().rules;
    }
    context
}
