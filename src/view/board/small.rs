//! The small zoom, where a cell is half a character, and the menu's map, where it is one.

use super::BoardPainter;
use crate::model::Position;
use crate::view::pen::{Pen, Style};
use crate::view::theme::{BANNER_PIXEL, Theme, Tile};

impl BoardPainter<'_> {
    /// Paints `place` and the one above or below it, which shares its character.
    pub fn paint_small(&self, pen: &mut Pen, place: Position) {
        let (column, row) = self.layout.spot(place);
        let top = place.y - place.y % 2;
        let upper = self.pixel(Position::new(place.x, top));
        let lower = self.pixel(Position::new(place.x, top + 1));
        let (text, style) = half_blocks(upper, lower);
        pen.put(column, row, text, style);
    }

    pub fn paint_on_map(&self, pen: &mut Pen, place: Position, tile: Tile) {
        let (column, row) = self.layout.spot(place);
        let mark = self.glyphs(Theme::Ascii, place).glyph(tile).text;
        let glyph = self.glyphs(self.theme, place).glyph(tile);
        let style = glyph
            .style
            .main_colour()
            .map_or(Style::PLAIN, Style::coloured);
        pen.put(column, row, mark, style);
    }

    fn pixel(&self, place: Position) -> Option<Style> {
        if self.shows_banner(place) {
            return Some(BANNER_PIXEL);
        }
        let tile = self.tile(place)?;
        // With no shape to show that an edge is open, it is dotted.
        let is_gap = tile == Tile::OpenEdge && (place.x + place.y) % 2 == 1;
        if is_gap {
            return None;
        }
        self.glyphs(self.theme, place).pixel(tile)
    }
}

/// One character for two cells, one above the other. Only foreground can have the terminal's own colour.
fn half_blocks(upper: Option<Style>, lower: Option<Style>) -> (&'static str, Style) {
    let on = |front: Style, back: Option<Style>| Style {
        background: back.and_then(|back| back.foreground),
        ..front
    };
    match (upper, lower) {
        (None, None) => (" ", Style::PLAIN),
        (Some(upper), Some(lower)) if upper == lower => ("█", upper),
        (None, Some(lower)) | (_, Some(lower @ Style::PLAIN)) => ("▄", on(lower, upper)),
        (Some(upper), _) => ("▀", on(upper, lower)),
    }
}
