//! The menu's pages, and the tables of scores.

use super::bar::Bar;
use super::card::{Card, Covers};
use super::hint::Hint;
use super::placing;
use super::tone::Tone;
use crate::model::{Entry, Table, TableKey};
use crate::text::{padded, right_aligned, truncated};
use crate::view::{Screen, Window};
use crate::words::{MENU_TEXT_COLUMNS, Phrase, Words};

impl Window {
    /// What the menu leaves of the window for a board.
    pub fn beside_menu(mut self) -> Self {
        let taken = placing::columns_taken(MENU_TEXT_COLUMNS);
        self.size.width = self.size.width.saturating_sub(taken);
        self
    }
}

pub struct MenuPage {
    pub title: Phrase,
    /// Each row is a label, with a value if it is a setting.
    pub rows: Vec<(String, Option<String>)>,
    pub selected: usize,
    /// What the keys do on the selected row. The hint for Esc is added to them.
    pub hints: &'static [Hint],
    pub remark: Option<Phrase>,
    pub covers: Covers,
}

impl Screen {
    pub fn menu(words: Words, page: MenuPage) -> Self {
        let line = |(place, (label, value)): (usize, &(String, Option<String>))| {
            let text = match value.as_deref().map(|value| truncated(value, 11)) {
                Some(value) if place == page.selected => {
                    format!("{}< {value} >", padded(label, 14))
                }
                Some(value) => padded(label, 16) + &value,
                None => label.clone(),
            };
            // All alike, so that neither the card nor the board moves with the selection.
            padded(&text, MENU_TEXT_COLUMNS.into())
        };
        let lines: Vec<String> = page.rows.iter().enumerate().map(line).collect();
        let title = page.remark.unwrap_or(page.title)(words);
        let tone = match page.remark {
            Some(_) => Tone::Remark,
            None => Tone::Plain,
        };
        let place = words.row_of(page.selected + 1, lines.len());
        let bar = one_line_menu(&title, &lines[page.selected], place, tone);
        let mut card = Card::new(title, lines, page.covers);
        card.selected = Some(page.selected);
        card.tone = tone;
        let mut screen = Self::with_card(card, bar, page.hints);
        screen.hints.push(Hint::BACK);
        screen
    }

    /// This page of the menu, with a question about its selected row in place of the title.
    pub fn asking(self, question: String) -> Self {
        let mut screen = self.retitled(question, &[Hint::YES, Hint::NO]);
        screen.is_question = true;
        if let Some(card) = &mut screen.card {
            card.asks_about_selection = true;
        }
        screen
    }

    /// This page of the menu, while the player can only wait for `work` to end, or quit.
    pub fn busy(self, work: String) -> Self {
        self.retitled(work, &[Hint::QUIT])
    }

    /// This page of the menu, with `remark` in place of its title, and with other `hints`.
    fn retitled(self, remark: String, hints: &[Hint]) -> Self {
        let bar = Bar::new(remark.clone(), Vec::new(), Tone::Remark);
        let mut screen = Self::with_bar(bar, hints);
        screen.card = self.card.map(|card| Card {
            title: remark,
            tone: Tone::Remark,
            ..card
        });
        screen
    }

    pub fn high_scores(
        words: Words,
        key: &TableKey,
        entries: &[Entry],
        page: usize,
        pages: usize,
    ) -> Self {
        let mut lines = vec![words.table_heading(key), String::new()];
        lines.extend(score_table(words, entries));
        let title = format!("{} {}/{pages}", words.high_scores(), page + 1);
        let card = Card::new(title, lines, Covers::Everything);
        let mut hints = Vec::new();
        if !entries.is_empty() {
            hints.push(Hint::WATCH);
        }
        if pages > 1 {
            hints.push(Hint::TURN_PAGE);
        }
        hints.push(Hint::BACK);
        let bar = Bar::new(words.too_small_for_scores(), Vec::new(), Tone::Plain);
        Self::with_card(card, bar, &hints)
    }
}

/// The menu where its card has no room: the selected row, and its `place` in the list.
fn one_line_menu(title: &str, row: &str, place: String, tone: Tone) -> Bar {
    // There are no other rows to line up with.
    let row = row.split_whitespace().collect::<Vec<_>>().join(" ");
    let bar_of = |headline| Bar::new(headline, vec![place.clone()], tone);
    let mut bar = bar_of(format!("{title}: {row}"));
    // A page's title may give way to the row or its place, but a remark may not.
    if tone != Tone::Remark {
        bar.shorter_forms.push(bar_of(row));
    }
    bar
}

pub fn score_table(words: Words, entries: &[Entry]) -> Vec<String> {
    if entries.is_empty() {
        return vec![words.no_scores()];
    }
    let heading = right_aligned(&words.score(), 11) + &right_aligned(&words.length(), 8);
    let mut lines = vec![format!("{heading}  {}", words.date())];
    for (entry, place) in entries.iter().take(Table::PLACES).zip(1..) {
        let Entry {
            score,
            length,
            date,
            ..
        } = entry;
        lines.push(format!("{place:>2}. {score:>7} {length:>7}  {date}"));
    }
    lines
}
