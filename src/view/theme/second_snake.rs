//! The other snake of a duel, which differs in shape and in colour.

use super::*;
use crate::model::Side;

impl Theme {
    pub(in crate::view) fn glyphs_of(self, side: Side) -> &'static Glyphs {
        const fn with(snake: SnakeGlyphs, first: Glyphs) -> Glyphs {
            // A duel has no bonus, so that colour is free.
            let pixels = Pixels {
                body: first.pixels.bonus,
                ..first.pixels
            };
            Glyphs {
                snake,
                pixels,
                ..first
            }
        }
        match (side, self) {
            (Side::First, _) => self.glyphs(),
            (_, Self::Classic) => const { &with(DIAMONDS, CLASSIC) },
            (_, Self::Ascii) => const { &with(MARKS, ASCII) },
            (_, Self::Garden) => const { &with(DIAMONDS, GARDEN) },
            (_, Self::Blocks) => const { &with(STRIPES, BLOCKS) },
            (_, Self::Emoji) => const { &with(PURPLE, EMOJI) },
            (_, Self::Contrast) => const { &with(PLAIN_STRIPES, CONTRAST) },
            (_, Self::Retro) => const { &with(DOUBLE_LINE, RETRO) },
            (_, Self::Line) => const { &with(DOUBLE_LINE, LINE) },
        }
    }
}

const DIAMONDS: SnakeGlyphs = SnakeGlyphs {
    heads: ["△", "▽", "◁", "▷"],
    head: Style::coloured(TEAL).bold(),
    body: glyph("◆", Style::coloured(BLUE)),
    tail: glyph("◇", Style::coloured(BLUE)),
    joints: None,
};

const MARKS: SnakeGlyphs = SnakeGlyphs {
    heads: ["&"; 4],
    body: glyph("=", Style::coloured(BLUE)),
    tail: glyph("o", Style::coloured(BLUE)),
    ..DIAMONDS
};

const STRIPES: SnakeGlyphs = SnakeGlyphs {
    heads: ["^^", "vv", "<=", "=>"],
    head: DIAMONDS.head.reversed(),
    body: glyph("==", Style::coloured(BLUE).reversed()),
    tail: glyph("==", Style::coloured(BLUE)),
    joints: None,
};

const PLAIN_STRIPES: SnakeGlyphs = SnakeGlyphs {
    body: glyph("==", STRONG),
    tail: glyph("--", STRONG),
    ..STRIPES
};

const PURPLE: SnakeGlyphs = SnakeGlyphs {
    heads: ["😈"; 4],
    head: Style::coloured(PINK),
    body: glyph("🟪", Style::coloured(VIOLET)),
    tail: glyph("🔸", Style::coloured(TANGERINE)),
    joints: None,
};

const DOUBLE_LINE: SnakeGlyphs = SnakeGlyphs {
    joints: Some(&joints::DOUBLE),
    ..DIAMONDS
};
