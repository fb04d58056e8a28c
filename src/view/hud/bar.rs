//! The coloured line under the board. Words go here, so that they hide no cell.

use std::iter;

use unicode_width::UnicodeWidthStr;

use super::lines::{GAP, Item, width_of};
use super::tone::Tone;
use crate::view::Appearance;
use crate::view::pen::Style;
use crate::view::theme::STRONG;

#[derive(Clone, Debug)]
pub struct Bar {
    pub headline: String,
    /// What follows the headline. The most important comes first, since a narrow window drops the
    /// last.
    pub details: Vec<String>,
    /// The place of the selected answer, if the details are answers to choose from.
    pub selected: Option<usize>,
    pub tone: Tone,
    /// What to show in its place, so that no detail is dropped. The first one that fits is taken.
    pub shorter_forms: Vec<Bar>,
}

impl Bar {
    /// The columns of colour beside the words: one at each end.
    pub(super) const PADDING: usize = 2;

    pub fn new(headline: String, details: Vec<String>, tone: Tone) -> Self {
        Self {
            headline,
            details,
            selected: None,
            tone,
            shorter_forms: Vec::new(),
        }
    }

    /// The first form of the bar that fits whole in `room` columns, or else what `uncut` gives.
    pub(super) fn form_for(&self, room: usize, appearance: Appearance) -> &Self {
        let fits =
            |bar: &&Self| bar.headline_fits(room) && bar.left_out(room, appearance).is_empty();
        let mut forms = iter::once(self).chain(&self.shorter_forms);
        forms.find(fits).unwrap_or(self.uncut(room))
    }

    /// The bar itself, or if its headline is too long for `room` columns, a shorter form that has
    /// the same details.
    pub(super) fn uncut(&self, room: usize) -> &Self {
        if self.headline_fits(room) {
            return self;
        }
        let mut forms = self.shorter_forms.iter();
        forms
            .find(|form| form.details == self.details)
            .unwrap_or(self)
    }

    fn headline_fits(&self, room: usize) -> bool {
        self.headline.width() + Self::PADDING <= room
    }

    /// The bar with as much as fits in `room` columns, and at least `least` columns wide.
    pub(super) fn item(&self, least: usize, room: usize, appearance: Appearance) -> Item {
        let band = self.tone.band(appearance);
        let mut pieces = vec![self.headline_piece(band, appearance)];
        match self.selected {
            Some(selected) => self.add_answers(&mut pieces, selected, room, band),
            None => {
                let shown = &self.details[..self.count_fitting(room, appearance)];
                pieces.extend(shown.iter().map(|detail| (format!("{GAP}{detail}"), band)));
            }
        }
        let width = width_of(&pieces);
        let padding = (width + Self::PADDING)
            .max(least)
            .min(room)
            .saturating_sub(width);
        pieces.insert(0, (" ".repeat(padding / 2), band));
        pieces.push((" ".repeat(padding.div_ceil(2)), band));
        pieces
    }

    /// The details for which a bar of `room` columns is too short.
    pub(super) fn left_out(&self, room: usize, appearance: Appearance) -> &[String] {
        match self.selected {
            Some(_) => &[],
            None => &self.details[self.count_fitting(room, appearance)..],
        }
    }

    fn count_fitting(&self, room: usize, appearance: Appearance) -> usize {
        let (headline, _) = self.headline_piece(Style::PLAIN, appearance);
        let mut width = headline.width();
        let fitting = self.details.iter().take_while(|detail| {
            width += GAP.len() + detail.width();
            width <= room
        });
        fitting.count()
    }

    fn headline_piece(&self, band: Style, appearance: Appearance) -> (String, Style) {
        if appearance.window.has_palette() {
            (self.headline.clone(), band.bold())
        } else if self.tone.is_festive() {
            // With few colours or none, the stars stand in for the gold.
            (format!("** {} **", self.headline), band)
        } else {
            (self.headline.clone(), band)
        }
    }

    /// Adds the answers that fit whole. A narrow window loses the start of the line sooner than the
    /// selected one.
    fn add_answers(&self, pieces: &mut Item, selected: usize, room: usize, band: Style) {
        pieces.push((" ".into(), band));
        for (place, answer) in self.details.iter().enumerate() {
            let piece = if place == selected {
                selected_answer(answer, room, band)
            } else {
                (format!(" {answer} "), band)
            };
            let addition = vec![(" ".into(), band), piece];
            if place > selected && width_of(pieces) + width_of(&addition) > room {
                return;
            }
            pieces.extend(addition);
            while place == selected && width_of(pieces) > room && pieces.len() > 1 {
                pieces.remove(0);
            }
        }
    }
}

/// The selected answer, made to stand out from `band`. It does without the column on each side if
/// `room` has no space for those.
fn selected_answer(answer: &str, room: usize, band: Style) -> (String, Style) {
    let (framed, style) = if band.reverse {
        (format!("[{answer}]"), STRONG)
    } else {
        (format!(" {answer} "), Style::PLAIN.reversed())
    };
    if framed.width() <= room {
        (framed, style)
    } else {
        (answer.into(), style)
    }
}
