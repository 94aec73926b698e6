//! A face with both a number and symbols, such as a playing card, packed into one integer.
//!
//! The number is the high part, so packed faces rank by number first. The low part is a place in the program's
//! list of symbol faces.

/// What the number is multiplied by. No line has this many symbol faces.
pub const NUMBER_PLACE: i64 = 1 << 20;

pub fn number(face: i64) -> i64 {
    face.div_euclid(NUMBER_PLACE)
}

pub fn symbols(face: i64) -> usize {
    face.rem_euclid(NUMBER_PLACE) as usize
}
