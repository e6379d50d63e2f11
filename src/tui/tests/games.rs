//! Tours of the screens of a game. Every test that takes the tours takes these too.

use super::tours::Tour;

pub const TOURS: &[Tour] = &[];
