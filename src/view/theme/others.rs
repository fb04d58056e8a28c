//! The themes that a player can choose in place of the classic one.

use super::*;

pub const ASCII: Glyphs = Glyphs {
    floor: glyph(" ", Style::PLAIN),
    wall: glyph("#", Style::coloured(SLATE)),
    open_edge: glyph(".", Style::coloured(SLATE)),
    food: glyph("*", Style::coloured(ORANGE).bold()),
    crash: glyph("X", ALARM),
    snake: SnakeGlyphs {
        heads: ["@"; 4],
        body: [glyph("+", Style::coloured(GREEN)); 2],
        tail: [glyph("o", Style::coloured(GREEN)); 2],
        ..PLAIN.snake
    },
    ..PLAIN
};

pub const GARDEN: Glyphs = Glyphs {
    floor: glyph("·", Style::coloured(MOSS)),
    wall: glyph("■", Style::coloured(BRICK)),
    open_edge: glyph("□", Style::coloured(BRICK)),
    food: glyph("♥", Style::coloured(PINK)),
    bonus: glyph("$", Style::coloured(PURPLE).reversed()),
    snake: SnakeGlyphs {
        head: Style::coloured(BLUE),
        body: [glyph("★", Style::coloured(AMBER)); 2],
        tail: [glyph("☆", Style::coloured(TEAL)); 2],
        ..PLAIN.snake
    },
    pixels: Pixels {
        wall: Colour(GREY.0, 2),
        body: GOLD,
        tail: Colour(94, 6),
        bonus: AZURE,
        ..PLAIN.pixels
    },
    ..PLAIN
};

/// A body in two tones that is solid even without colour.
pub const fn solid(text: &'static str, [first, second]: [Colour; 2]) -> [Glyph; 2] {
    [
        glyph(text, Style::coloured(first).reversed()),
        glyph(text, Style::coloured(second).reversed()),
    ]
}

// Reversed spaces, because █ is one of the glyphs of uncertain width.
pub const BLOCKS: Glyphs = Glyphs {
    wall: glyph("░░", Style::coloured(SLATE).reversed()),
    food: glyph("()", Style::coloured(ORANGE).reversed()),
    bonus: glyph("$$", Style::coloured(VIOLET).reversed()),
    crash: glyph("><", ALARM.reversed()),
    snake: SnakeGlyphs {
        heads: ["''", "..", ": ", " :"],
        head: Style::coloured(MAGENTA).reversed(),
        body: solid("  ", [LIME, FOREST]),
        tail: [
            glyph("░░", Style::coloured(LIME)),
            glyph("░░", Style::coloured(FOREST)),
        ],
        joints: None,
    },
    ..PLAIN
};

// Emoji bring their own colours; these serve the large zoom. The older faces
// will not do for a head, as some terminals draw them in outline from the text font.
pub const EMOJI: Glyphs = Glyphs {
    wall: glyph("🧱", Style::coloured(AMBER)),
    food: glyph("🍎", Style::coloured(RED)),
    bonus: glyph("💎", Style::coloured(TEAL)),
    crash: glyph("💥", Style::coloured(PINK)),
    snake: SnakeGlyphs {
        heads: ["🤩"; 4],
        head: Style::coloured(YELLOW),
        body: [glyph("🟢", Style::coloured(GREEN)); 2],
        tail: [glyph("🔹", Style::coloured(BLUE)); 2],
        joints: None,
    },
    ..PLAIN
};

// Blue and orange stay apart under every common kind of colour blindness.
pub const CONTRAST: Glyphs = Glyphs {
    wall: glyph("##", Style::coloured(GREY).bold()),
    open_edge: glyph("·", Style::coloured(GREY)),
    food: glyph("()", Style::coloured(TANGERINE).reversed()),
    bonus: glyph("$$", CLASSIC.bonus.style.bold()),
    crash: glyph("XX", STRONG.reversed()),
    snake: SnakeGlyphs {
        heads: ["/\\", "\\/", "<<", ">>"],
        head: STRONG.reversed(),
        body: solid("  ", [SKY, COBALT]),
        tail: [glyph("oo", Style::coloured(BLUE).bold()); 2],
        joints: None,
    },
    pixels: Pixels {
        wall: Colour(GREY.0, 6),
        body: AZURE,
        tail: Colour(HAZE.0, 2),
        food: ORANGE,
        bonus: Colour(FERN.0, 5),
    },
    ..PLAIN
};

pub const RETRO: Glyphs = Glyphs {
    wall: BLOCKS.wall,
    open_edge: glyph("· ", Style::coloured(SLATE)),
    food: glyph("◆ ", Style::coloured(ORANGE)),
    bonus: CLASSIC.bonus,
    snake: SnakeGlyphs {
        // A triangle would reach the edges of the head's one column, and notch it.
        heads: ["^", "v", "<", ">"],
        head: Style::coloured(YELLOW).reversed(),
        body: [glyph("▀", Style::coloured(GREEN)); 2],
        tail: [glyph("▒", Style::coloured(TEAL)); 2],
        joints: Some(&joints::HALF_BLOCKS),
    },
    ..PLAIN
};

pub const LINE: Glyphs = Glyphs {
    open_edge: RETRO.open_edge,
    food: glyph("★ ", Style::coloured(ORANGE)),
    bonus: CLASSIC.bonus,
    snake: SnakeGlyphs {
        tail: [glyph("○", Style::coloured(TEAL)); 2],
        joints: Some(&joints::HEAVY),
        ..PLAIN.snake
    },
    wall_joints: Some(&joints::THIN),
    ..PLAIN
};
