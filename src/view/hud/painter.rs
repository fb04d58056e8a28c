//! Paints all that is not the board: the lines above and below it, and any card.

use unicode_width::UnicodeWidthStr;

use super::bar::Bar;
use super::lines::{GAP, Item, paint_items, width_of};
use super::notes::{self, SpareRows};
use super::placed::Placed;
use super::{hint, question, status};
use crate::view::layout::Layout;
use crate::view::pen::{Pen, Style};
use crate::view::theme::ALARM;
use crate::view::{Appearance, Screen};

pub struct HudPainter<'a> {
    pub screen: &'a Screen,
    pub status: &'a [Item],
    /// The screen's card, if it has one and that has found room.
    pub card: Option<Placed<'a>>,
    pub layout: Layout,
    pub appearance: Appearance,
}

impl HudPainter<'_> {
    /// Paints it all, and gives the note that shares the status line's row, if one does.
    pub fn paint(&self, pen: &mut Pen) -> Option<String> {
        self.paint_line(pen, self.layout.status_row(), self.status.to_vec());
        match self.bar() {
            Some(bar) if self.layout.bar_row() == self.layout.hint_row() => {
                self.paint_bar_beside_hints(pen, bar);
            }
            Some(bar) => {
                let room = self.room(self.layout.bar_row());
                self.paint_bar(pen, bar.form_for(room, self.appearance));
                self.paint_hints(pen);
            }
            None => self.paint_hints(pen),
        }
        if let Some(card) = &self.card {
            card.paint(pen, self.appearance);
        }
        self.paint_notes(pen)
    }

    /// The bar to show. It says the same as the card, so there is none while that is shown.
    fn bar(&self) -> Option<&Bar> {
        match self.card {
            Some(_) => None,
            None => self.screen.bar.as_ref(),
        }
    }

    fn paint_bar(&self, pen: &mut Pen, bar: &Bar) {
        let row = self.layout.bar_row();
        let item = bar.item(
            self.layout.board_area.width.into(),
            self.room(row),
            self.appearance,
        );
        self.paint_line(pen, row, vec![item]);
    }

    fn paint_hints(&self, pen: &mut Pen) {
        let row = self.layout.hint_row();
        let hints = self.screen.hint_line(self.room(row), self.appearance.words);
        self.paint_line(pen, row, hints);
    }

    /// Paints the bar and the hints on one row. The bar's details give way to the essential hints,
    /// and the other hints to the details.
    fn paint_bar_beside_hints(&self, pen: &mut Pen, bar: &Bar) {
        let row = self.layout.bar_row();
        let room = self.room(row);
        let words = self.appearance.words;
        let kept_free = hint::essential_width(&self.screen.hints, words);
        let bar = bar.form_for(room.saturating_sub(kept_free), self.appearance);
        let headline_room = bar.headline.width() + Bar::PADDING;
        if self.screen.is_question && headline_room + kept_free > room {
            let items = question::beside_bare_answers(bar, room, self.appearance);
            return self.paint_line(pen, row, items);
        }
        let bar_room = match bar.selected {
            Some(_) => room,
            None => room.saturating_sub(kept_free).max(headline_room).min(room),
        };
        let bar = bar.item(0, bar_room, self.appearance);
        let hint_room = room.saturating_sub(width_of(&bar) + GAP.len());
        let mut items = vec![bar];
        items.extend(hint::fitting(&self.screen.hints, hint_room, words));
        self.paint_line(pen, row, items);
    }

    /// Paints the notice, the notes, and what the bar had no room for. None of it covers the board.
    /// The first note that finds no spare row goes beside the status line, and is given back.
    fn paint_notes(&self, pen: &mut Pen) -> Option<String> {
        let Layout {
            board_area, window, ..
        } = self.layout;
        let mut taken = self.layout.status_row()..self.layout.hint_row() + 1;
        if let Some(card) = &self.card {
            taken = taken.start.min(card.area.top)..taken.end.max(card.area.bottom());
        }
        let mut spare = SpareRows::around(taken, pen);

        if let Some(notice) = &self.screen.notice
            && !spare.paint(pen, notice, ALARM)
        {
            // A notice is given only once, so it takes the rows of all other lines but a question.
            let mut rows: Vec<u16> = (0..board_area.top).collect();
            if !self.screen.is_question {
                rows.extend(board_area.bottom()..window.height);
            }
            notes::paint_on(&rows, pen, notice, ALARM);
            return None;
        }
        let mut unplaced = Vec::new();
        for note in &self.screen.notes {
            if !spare.paint(pen, note, Style::PLAIN) {
                unplaced.push(note);
            }
        }
        let beside_status = unplaced.first().map(|note| note.to_string());
        if let Some(note) = &beside_status {
            let row = self.layout.status_row();
            self.paint_line(
                pen,
                row,
                status::with_note(self.status, note, self.room(row)),
            );
        }
        if let Some(bar) = self.bar() {
            let room = self.room(self.layout.bar_row());
            let bar = bar.uncut(room);
            let left_out = bar.left_out(room, self.appearance);
            if !left_out.is_empty() && spare.paint(pen, &left_out.join(GAP), Style::PLAIN) {
                // The details are in sight in full, so a shorter form would say them twice.
                self.paint_bar(pen, bar);
            }
        }
        beside_status
    }

    fn paint_line(&self, pen: &mut Pen, row: u16, items: Vec<Item>) {
        paint_items(pen, row, self.room(row) as u16, items);
    }

    /// The columns that a line on `row` may use. A tall menu shares rows with the lines, which
    /// then keep to its left.
    fn room(&self, row: u16) -> usize {
        let beside = self.card.as_ref().and_then(|card| card.room_beside(row));
        beside.unwrap_or(self.layout.columns).into()
    }
}
