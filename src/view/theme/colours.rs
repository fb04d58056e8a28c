//! Mid-tones of the 256-colour palette, which show on dark and light backgrounds alike.

use crate::view::pen::Colour;

pub const GREEN: Colour = Colour(34, 2);
pub const MOSS: Colour = Colour(65, 2);
pub const TEAL: Colour = Colour(37, 6);
pub const SLATE: Colour = Colour(67, 4);
pub const BLUE: Colour = Colour(33, 4);
pub const ORANGE: Colour = Colour(202, 3);
pub const TANGERINE: Colour = Colour(208, 3);
pub const AMBER: Colour = Colour(172, 3);
pub const RED: Colour = Colour(196, 1);
pub const BRICK: Colour = Colour(160, 1);
pub const PINK: Colour = Colour(199, 5);
pub const VIOLET: Colour = Colour(165, 5);
pub const GREY: Colour = Colour(244, 7);
