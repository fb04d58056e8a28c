//! The themes that a player can choose in place of the classic one.

use super::*;

pub const ASCII: Glyphs = Glyphs {
    floor: glyph(" ", Style::PLAIN),
    wall: glyph("#", Style::coloured(SLATE)),
    open_edge: glyph(".", Style::coloured(SLATE)),
    food: glyph("*", Style::coloured(ORANGE).bold()),
    bonus: glyph("$", Style::coloured(BLUE).bold()),
    crash: glyph("X", ALARM),
    snake: SnakeGlyphs {
        heads: ["@"; 4],
        body: glyph("+", Style::coloured(GREEN)),
        tail: glyph("o", Style::coloured(GREEN)),
        ..CLASSIC.snake
    },
    ..CLASSIC
};

pub const GARDEN: Glyphs = Glyphs {
    floor: glyph("·", Style::coloured(MOSS)),
    wall: glyph("■", Style::coloured(BRICK)),
    open_edge: glyph("□", Style::coloured(BRICK)),
    food: glyph("♥", Style::coloured(PINK)),
    bonus: glyph("✿", Style::coloured(VIOLET)),
    snake: SnakeGlyphs {
        head: Style::coloured(BLUE),
        body: glyph("★", Style::coloured(AMBER)),
        tail: glyph("☆", Style::coloured(TEAL)),
        ..CLASSIC.snake
    },
    pixels: Pixels {
        wall: MOSS,
        body: AMBER,
        tail: TEAL,
        bonus: BLUE,
        ..CLASSIC.pixels
    },
    ..CLASSIC
};

// Reversed spaces, because █ is one of the glyphs of uncertain width.
pub const BLOCKS: Glyphs = Glyphs {
    wall: glyph("░░", Style::coloured(SLATE).reversed()),
    food: glyph("()", Style::coloured(ORANGE).reversed()),
    bonus: glyph("$$", Style::coloured(VIOLET).reversed()),
    crash: glyph("><", ALARM.reversed()),
    snake: SnakeGlyphs {
        heads: ["''", "..", ": ", " :"],
        head: Style::coloured(PINK).reversed(),
        body: glyph("  ", Style::coloured(GREEN).reversed()),
        tail: glyph("░░", Style::coloured(GREEN)),
        joints: None,
    },
    ..CLASSIC
};

// Emoji bring their own colours; these serve the large zoom.
pub const EMOJI: Glyphs = Glyphs {
    wall: glyph("🧱", Style::coloured(AMBER)),
    food: glyph("🍎", Style::coloured(RED)),
    bonus: glyph("💎", Style::coloured(TEAL)),
    crash: glyph("💥", Style::coloured(PINK)),
    snake: SnakeGlyphs {
        heads: ["😋"; 4],
        head: Style::coloured(TANGERINE),
        body: glyph("🟢", Style::coloured(GREEN)),
        tail: glyph("🔹", Style::coloured(BLUE)),
        joints: None,
    },
    ..CLASSIC
};

// Blue and orange stay apart under every common kind of colour blindness.
pub const CONTRAST: Glyphs = Glyphs {
    wall: glyph("##", Style::coloured(GREY).bold()),
    open_edge: glyph("·", Style::coloured(GREY)),
    food: glyph("()", Style::coloured(TANGERINE).reversed()),
    bonus: glyph("$$", STRONG),
    crash: glyph("XX", STRONG.reversed()),
    snake: SnakeGlyphs {
        heads: ["/\\", "\\/", "<<", ">>"],
        head: STRONG.reversed(),
        body: glyph("  ", Style::coloured(BLUE).reversed()),
        tail: glyph("oo", Style::coloured(BLUE).bold()),
        joints: None,
    },
    pixels: Pixels {
        wall: Colour(GREY.0, 6),
        body: BLUE,
        tail: GREEN,
        food: TANGERINE,
        bonus: VIOLET,
    },
    ..CLASSIC
};

pub const RETRO: Glyphs = Glyphs {
    wall: BLOCKS.wall,
    open_edge: glyph("· ", Style::coloured(SLATE)),
    food: glyph("◆ ", Style::coloured(ORANGE)),
    bonus: glyph("♥ ", Style::coloured(PINK)),
    snake: SnakeGlyphs {
        head: Style::coloured(AMBER).reversed(),
        body: glyph("▀", Style::coloured(GREEN)),
        tail: glyph("▒", Style::coloured(TEAL)),
        joints: Some(&joints::HALF_BLOCKS),
        ..CLASSIC.snake
    },
    ..CLASSIC
};

pub const LINE: Glyphs = Glyphs {
    open_edge: RETRO.open_edge,
    food: glyph("★ ", Style::coloured(ORANGE)),
    bonus: glyph("◆ ", Style::coloured(BLUE)),
    snake: SnakeGlyphs {
        tail: glyph("○", Style::coloured(TEAL)),
        joints: Some(&joints::HEAVY),
        ..CLASSIC.snake
    },
    wall_joints: Some(&joints::THIN),
    ..CLASSIC
};
