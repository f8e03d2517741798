//! How closely a guess must follow the clues before it.

use super::objection::{Demand, Objection};
use crate::scoring::{Clue, Code, Mark, Marks, Scoring, Turn};
use serde::{Deserialize, Serialize};

/// How closely a guess must follow the clues before it. Links and saves call this `rule`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Strictness {
    /// Any guess will do.
    #[default]
    Normal,
    /// Correct symbols stay in place, and revealed ones are reused as often as revealed. Only a
    /// game that marks each symbol can offer this.
    Hard,
    /// The guess must fit every clue so far.
    Strict,
}

impl Strictness {
    /// Every degree.
    pub const ALL: [Self; 3] = [Self::Normal, Self::Hard, Self::Strict];

    /// Returns the name in links and saves.
    pub fn name(self) -> &'static str {
        ["normal", "hard", "strict"][self as usize]
    }

    /// Tells whether a guess may follow a turn.
    pub fn allows(self, scoring: Scoring, guess: &Code, turn: &Turn) -> bool {
        match (self, turn.clue) {
            (Self::Strict, _) => scoring.fits(turn, guess),
            (Self::Hard, Clue::Letters(marks)) => self.unmet(guess, &turn.guess, marks).is_none(),
            _ => true,
        }
    }

    /// Checks that a guess may follow some turns.
    pub fn check(self, scoring: Scoring, guess: &Code, turns: &[Turn]) -> Result<(), Objection> {
        let Some(index) = turns.iter().position(|turn| !self.allows(scoring, guess, turn)) else {
            return Ok(());
        };
        let turn @ Turn { guess: shown_by, clue } = turns[index];
        if let Clue::Letters(marks) = clue
            && let Some((symbol, demand)) = self.unmet(guess, &shown_by, marks)
        {
            return Err(Objection::AgainstMark { symbol, demand, shown_by });
        }
        Err(Objection::AgainstClue { index, turn, implied: scoring.score(&shown_by, guess) })
    }

    /// Returns the first symbol of an earlier guess whose mark a guess goes against, and how.
    fn unmet(self, guess: &Code, earlier: &Code, marks: Marks) -> Option<(u8, Demand)> {
        let places = || earlier.symbols().iter().copied().enumerate();
        let is_kept = |place: usize, symbol| guess.symbols().get(place) == Some(&symbol);
        for (place, symbol) in places() {
            if marks.at(place) == Mark::Correct && !is_kept(place, symbol) {
                return Some((symbol, Demand::Stay(place)));
            }
        }
        for (place, symbol) in places() {
            let revealed = |&(at, other): &(_, u8)| other == symbol && marks.at(at) != Mark::Wrong;
            let copies = places().filter(revealed).count();
            if guess.count(symbol) < copies {
                return Some((symbol, Demand::AtLeast(copies)));
            }
            if self == Self::Hard {
                continue;
            }
            if marks.at(place) == Mark::Wrong && guess.count(symbol) > copies {
                return Some((symbol, Demand::AtMost(copies)));
            }
            if marks.at(place) != Mark::Correct && is_kept(place, symbol) {
                return Some((symbol, Demand::Move(place)));
            }
        }
        None
    }
}
