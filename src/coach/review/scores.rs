//! Skill and Luck, each out of 100. `docs/reviews.md` gives both scales.

use crate::coach::protocol::Guesses;

/// The least and the most luck, in guesses, that it takes to score 100.
const LUCK_SPAN: (i64, i64) = (Guesses::ONE.0, 4 * Guesses::ONE.0);

/// Returns the skill of a game whose guesses were charged so much in all.
pub fn skill(par: Guesses, charged: Guesses) -> u32 {
    let (best, played) = (par.0.pow(2), (par.0 + charged.0).pow(2));
    ((100 * best + played / 2) / played) as u32
}

/// Returns the luck of a game whose clues saved so much in all. The scale is a straight line, so
/// that it averages 50 as the guesses that are saved average none.
pub fn luck(par: Guesses, saved: Guesses) -> u32 {
    let span = (par.0 - Guesses::ONE.0).clamp(LUCK_SPAN.0, LUCK_SPAN.1);
    ((50 * (span + saved.0) + span / 2) / span).clamp(0, 100) as u32
}
