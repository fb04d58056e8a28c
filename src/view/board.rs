//! Paints cells. A tick and a full repaint both come through `paint_tile`.

use super::joints::Links;
use super::layout::{BORDER_CELLS, Layout};
use super::pen::{Pen, Style};
use super::theme::{Theme, Tile};
use super::{Picture, Zoom, large};
use crate::model::{Cell, Direction, Grid, Position, Side, Size};

const FLOOR: Tile = Tile::Cell(Cell::Empty);
const WALL: Tile = Tile::Cell(Cell::Wall);
const BODY: Tile = Tile::Cell(Cell::Body(Direction::Right));

/// A place counts from the corner of the border, and a position from that of the board.
pub(super) struct BoardPainter<'a> {
    pub picture: &'a Picture<'a>,
    pub theme: Theme,
    pub layout: Layout,
}

impl BoardPainter<'_> {
    pub fn paint_changes(&self, pen: &mut Pen, changes: &[Position]) {
        let style = |at| {
            self.theme
                .glyphs()
                .glyph(Tile::Cell(self.picture.board.cell(at)))
                .style
        };
        // The pen may still have the head's colour from the last tick.
        let head_first = changes
            .last()
            .is_some_and(|&head| pen.has_style(style(head)));
        let (earlier, later) = changes.split_at(changes.len() - usize::from(head_first));
        for &position in later.iter().chain(earlier) {
            let place = Position::new(position.x + 1, position.y + 1);
            self.paint_tile(pen, place);
            if self.shows_crossings() {
                let edges = self
                    .beside(place)
                    .filter(|&near| self.position(near).is_none());
                edges.for_each(|edge| self.paint_tile(pen, edge));
            }
        }
    }

    /// Paints onto a cleared screen.
    pub fn paint_all(&self, pen: &mut Pen) {
        let has_blank_floor = self.theme.glyphs().glyph(FLOOR).text.trim().is_empty();
        let is_blank = |place| has_blank_floor && self.tile(place) == Some(FLOOR);
        for place @ Position { x, y } in self.framed_size().positions() {
            // At the small zoom, the tile above has painted this one too.
            let done =
                self.layout.zoom == Zoom::Small && y % 2 == 1 && !is_blank(Position::new(x, y - 1));
            if !is_blank(place) && !done {
                self.paint_tile(pen, place);
            }
        }
    }

    /// The tiles that show in one character of the terminal.
    pub fn tiles_at(&self, column: u16, row: u16) -> impl Iterator<Item = Tile> {
        let Layout { frame, zoom, .. } = self.layout;
        let halves = frame.contains(column, row).then_some([0, 1]);
        halves.into_iter().flatten().filter_map(move |half| {
            let (x, y) = (column - frame.left, (row - frame.top) * 2 + half);
            self.tile(Position::new(x / zoom.cell().width, y / zoom.cell().height))
        })
    }

    fn paint_tile(&self, pen: &mut Pen, place: Position) {
        let (column, row) = self.layout.spot(place);
        let Some(tile) = self.tile(place) else { return };
        let side = self.side(place);
        let glyphs = self.theme.glyphs_of(side);
        let glyph = glyphs.glyph(tile);
        match (self.layout.zoom, glyphs.joints(tile)) {
            (Zoom::Normal, None) => pen.put(column, row, glyph.text, glyph.style),
            (Zoom::Normal, Some(joints)) => {
                let links = self.links(place, tile);
                let is_line = matches!(tile, Tile::Cell(Cell::Body(_) | Cell::Wall));
                pen.put(
                    column,
                    row,
                    if is_line {
                        joints.corner(links)
                    } else {
                        glyph.text
                    },
                    glyph.style,
                );
                let bridge = if links.has(Direction::Right) {
                    joints.bridge
                } else {
                    " "
                };
                pen.write(
                    bridge,
                    glyphs.glyph(if is_line { tile } else { BODY }).style,
                );
            }
            (Zoom::Map, _) => pen.put(
                column,
                row,
                Theme::Ascii.glyphs_of(side).glyph(tile).text,
                Style {
                    reverse: false,
                    ..glyph.style
                },
            ),
            (Zoom::Large, _) => large::paint(
                pen,
                (column, row),
                tile,
                self.links(place, tile),
                (self.theme, side),
            ),
            (Zoom::Small, _) => {
                let [upper, lower] =
                    [place.y & !1, place.y | 1].map(|y| self.pixel(Position::new(place.x, y)));
                let (text, style) = half_blocks(upper, lower);
                pen.put(column, row, text, style);
            }
        }
    }

    fn tile(&self, place: Position) -> Option<Tile> {
        match self.position(place) {
            Some(position) => Some(Tile::Cell(self.picture.board.cell(position))),
            None if !self.framed_size().contains(place) => None,
            None if !self.picture.board.wraps() => Some(WALL),
            None if self.shows_crossings() && self.crossing(place).is_some() => Some(BODY),
            None => Some(Tile::OpenEdge),
        }
    }

    fn side(&self, place: Position) -> Side {
        let owner = |owners: &Grid<Side>| {
            let position = self
                .position(place)
                .or_else(|| Some(self.crossing(place)?.0))?;
            Some(owners[position])
        };
        self.picture.owners.and_then(owner).unwrap_or(Side::First)
    }

    fn links(&self, place: Position, tile: Tile) -> Links {
        let is_wall = |way| self.step(place, way).and_then(|near| self.tile(near)) == Some(WALL);
        match self.position(place) {
            _ if tile == WALL => Links::wherever(is_wall),
            Some(position) => Links::of_segment(self.picture.board, position),
            None => Links::wherever(|way| {
                self.crossing(place)
                    .is_some_and(|(_, out)| way == out || way == out.opposite())
            }),
        }
    }

    /// Whether a joined body is drawn on through an open edge.
    fn shows_crossings(&self) -> bool {
        let is_joined = match self.layout.zoom {
            Zoom::Normal => self.theme.glyphs().joints(BODY).is_some(),
            zoom => zoom == Zoom::Large,
        };
        is_joined && self.picture.board.wraps()
    }

    /// The segment that is joined through this place on the edge, and which way.
    fn crossing(&self, edge: Position) -> Option<(Position, Direction)> {
        Direction::ALL.into_iter().find_map(|out| {
            let inside = self.position(self.step(edge, out.opposite())?)?;
            Links::of_segment(self.picture.board, inside)
                .has(out)
                .then_some((inside, out))
        })
    }

    fn pixel(&self, place: Position) -> Option<Style> {
        let tile = self.tile(place)?;
        // With no shape to show that an edge is open, it is dotted.
        let is_gap = tile == Tile::OpenEdge && (place.x + place.y) % 2 == 1;
        self.theme
            .glyphs_of(self.side(place))
            .pixel(tile)
            .filter(|_| !is_gap)
    }

    fn position(&self, place: Position) -> Option<Position> {
        let position = Position::new(place.x.checked_sub(1)?, place.y.checked_sub(1)?);
        self.picture
            .board
            .size()
            .contains(position)
            .then_some(position)
    }

    fn step(&self, place: Position, way: Direction) -> Option<Position> {
        self.framed_size().neighbour(place, way, false)
    }

    fn beside(&self, place: Position) -> impl Iterator<Item = Position> {
        Direction::ALL
            .into_iter()
            .filter_map(move |way| self.step(place, way))
    }

    fn framed_size(&self) -> Size {
        let Size { width, height } = self.picture.board.size();
        Size::new(width + BORDER_CELLS, height + BORDER_CELLS)
    }
}

/// One character for two cells, one above the other. Only ink can have the terminal's own colour.
fn half_blocks(upper: Option<Style>, lower: Option<Style>) -> (&'static str, Style) {
    let on = |front: Style, back: Option<Style>| Style {
        paper: back.and_then(|back| back.ink),
        ..front
    };
    match (upper, lower) {
        (None, None) => (" ", Style::PLAIN),
        (Some(upper), Some(lower)) if upper == lower => ("█", upper),
        (None, Some(lower)) | (_, Some(lower @ Style::PLAIN)) => ("▄", on(lower, upper)),
        (Some(upper), _) => ("▀", on(upper, lower)),
    }
}
