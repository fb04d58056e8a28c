//! The other snake of a duel. It is as heavy as the first, and differs in colour.
//! Where there is too little colour, it differs in shape.

use super::*;
use crate::model::Side;

impl Theme {
    pub(in crate::view) fn glyphs_of(self, side: Side, window: Window) -> &'static Glyphs {
        if side == Side::First {
            return self.glyphs(window);
        }
        match (self, window.has_palette()) {
            (Self::Classic, true) => const { &with(BLUE_FILLED, CLASSIC) },
            (Self::Classic, false) => const { &with(HOLLOW_HEADED, PLAIN) },
            (Self::Ascii, _) => const { &with(MARKS, ASCII) },
            (Self::Garden, true) => const { &with(DIAMONDS, GARDEN) },
            (Self::Garden, false) => const { &with(HOLLOW_HEADED, GARDEN) },
            (Self::Blocks, _) => const { &with(STRIPES, BLOCKS) },
            (Self::Emoji, _) => const { &with(FROZEN, EMOJI) },
            (Self::Contrast, _) => const { &with(GREY_STRIPES, CONTRAST) },
            (Self::Retro, true) => const { &with(BLUE_HALF_BLOCKS, RETRO) },
            (Self::Retro, false) => const { &with(DOUBLE_LINE, RETRO) },
            (Self::Line, true) => const { &with(BLUE_LINE, LINE) },
            (Self::Line, false) => const { &with(DOUBLE_LINE, LINE) },
        }
    }
}

const fn with(snake: SnakeGlyphs, first: Glyphs) -> Glyphs {
    // A duel has no bonus, so that colour is free.
    let pixels = Pixels {
        body: first.pixels.bonus,
        tail: first.pixels.bonus,
        ..first.pixels
    };
    Glyphs {
        snake,
        pixels,
        ..first
    }
}

const BLUE_FILLED: SnakeGlyphs = SnakeGlyphs {
    // The terminal's own colour stands out on a dark background and on a white one.
    head: Style::PLAIN.reversed(),
    body: [filled("◆", ICE, BLUE), filled("◆", HAZE, COBALT)],
    tail: [filled("•", ICE, BLUE), filled("•", HAZE, COBALT)],
    ..CLASSIC.snake
};

const DIAMONDS: SnakeGlyphs = SnakeGlyphs {
    head: Style::PLAIN,
    body: [glyph("◆", Style::coloured(BLUE)); 2],
    tail: [glyph("◇", Style::coloured(BLUE)); 2],
    ..PLAIN.snake
};

const HOLLOW_HEADED: SnakeGlyphs = SnakeGlyphs {
    heads: ["△", "▽", "◁", "▷"],
    head: Style::coloured(TEAL).bold(),
    ..DIAMONDS
};

const MARKS: SnakeGlyphs = SnakeGlyphs {
    heads: ["&"; 4],
    body: [glyph("=", Style::coloured(BLUE)); 2],
    tail: [glyph("o", Style::coloured(BLUE)); 2],
    ..HOLLOW_HEADED
};

const STRIPES: SnakeGlyphs = SnakeGlyphs {
    heads: ["^^", "vv", "<=", "=>"],
    head: Style::coloured(TEAL).reversed(),
    body: solid("==", [SKY, COBALT]),
    tail: [glyph("==", Style::coloured(BLUE)); 2],
    joints: None,
};

const GREY_STRIPES: SnakeGlyphs = SnakeGlyphs {
    head: CONTRAST.snake.head,
    body: solid("==", [Colour(246, 7), Colour(241, 7)]),
    tail: [glyph("--", STRONG); 2],
    ..STRIPES
};

const FROZEN: SnakeGlyphs = SnakeGlyphs {
    heads: ["🥶"; 4],
    head: Style::coloured(TEAL),
    body: [glyph("🟪", Style::coloured(VIOLET)); 2],
    tail: [glyph("🔸", Style::coloured(TANGERINE)); 2],
    joints: None,
};

const BLUE_HALF_BLOCKS: SnakeGlyphs = SnakeGlyphs {
    head: Style::PLAIN.reversed(),
    body: [glyph("▀", Style::coloured(BLUE)); 2],
    tail: [glyph("▒", Style::coloured(BLUE)); 2],
    ..RETRO.snake
};

const BLUE_LINE: SnakeGlyphs = SnakeGlyphs {
    joints: LINE.snake.joints,
    ..DIAMONDS
};

const DOUBLE_LINE: SnakeGlyphs = SnakeGlyphs {
    joints: Some(&joints::DOUBLE),
    ..HOLLOW_HEADED
};
