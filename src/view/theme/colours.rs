//! The colours of the themes, from the 256-colour palette.
//!
//! GNU screen and tmux may map these to 8 or 16. A yellow or a magenta then turns red unless its
//! two main parts are equal, and a dark grey turns black.

use crate::view::pen::Colour;

// Mid-tones, which show on dark and light backgrounds alike.
pub const GREEN: Colour = Colour(34, 2);
pub const MOSS: Colour = Colour(65, 2);
pub const TEAL: Colour = Colour(37, 6);
pub const SLATE: Colour = Colour(67, 4);
pub const AZURE: Colour = Colour(27, 4);
pub const BLUE: Colour = Colour(33, 4);
pub const ORANGE: Colour = Colour(202, 3);
pub const TANGERINE: Colour = Colour(208, 3);
pub const AMBER: Colour = Colour(172, 3);
pub const RED: Colour = Colour(196, 1);
pub const BRICK: Colour = Colour(160, 1);
pub const PINK: Colour = Colour(199, 5);
pub const FUCHSIA: Colour = Colour(163, 5);
pub const MAGENTA: Colour = Colour(164, 5);
pub const VIOLET: Colour = Colour(135, 5);
pub const GREY: Colour = Colour(244, 7);

// These bring their own background with them, or are one.
pub const BLACK: Colour = Colour(16, 0);
pub const WHITE: Colour = Colour(231, 7);
pub const CHARCOAL: Colour = Colour(238, 7);
pub const DUSK: Colour = Colour(60, 4);
pub const MINT: Colour = Colour(157, 2);
pub const FERN: Colour = Colour(78, 2);
pub const JADE: Colour = Colour(35, 2);
pub const PINE: Colour = Colour(29, 2);
pub const FOREST: Colour = Colour(28, 2);
pub const LIME: Colour = Colour(40, 2);
pub const COBALT: Colour = Colour(26, 4);
pub const SKY: Colour = Colour(39, 4);
pub const ICE: Colour = Colour(159, 6);
pub const HAZE: Colour = Colour(111, 4);
pub const PURPLE: Colour = Colour(93, 5);
pub const GOLD: Colour = Colour(178, 3);
/// The large letters. Of the console's colours, red is the one that no piece on a live board has.
pub const DEEP_TEAL: Colour = Colour(23, 1);
pub const YELLOW: Colour = Colour(184, 3);
/// A red with blue in it, which red-green colour blindness leaves.
pub const RASPBERRY: Colour = Colour(161, 1);
