//! The adversary, which gives the clue that keeps the most secrets possible.
//!
//! Its round holds a witness in place of a secret: a code that fits every clue so far. So a saved
//! game replays as any other does, quickly and whatever becomes of the word lists.

use crate::games::Game;
use crate::scoring::{Clue, Code, Turn};
use crate::words::Dictionary;

/// The secrets that give one clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// The clue.
    pub clue: Clue,
    /// How many secrets give it.
    pub size: u32,
    /// The first of them.
    pub witness: Code,
}

/// The adversary's count of the secrets behind each clue to a guess. It can be made in slices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClueCount {
    /// The guess that is being answered.
    pub guess: Code,
    counted: u32,
    groups: Vec<Group>,
}

impl ClueCount {
    /// Begins the count for a guess.
    pub fn new(guess: Code) -> Self {
        Self { guess, counted: 0, groups: Vec::new() }
    }

    /// Looks at up to `slice` more secrets, and returns whether that was all of them.
    pub fn advance(
        &mut self,
        game: &Game,
        turns: &[Turn],
        dictionary: &Dictionary,
        slice: u32,
    ) -> bool {
        let (count, scoring) = (game.secret_count(dictionary), game.scoring());
        let end = count.min(self.counted.saturating_add(slice));
        for index in self.counted..end {
            let secret = game.secret(index, dictionary);
            if turns.iter().all(|turn| scoring.fits(turn, &secret)) {
                let clue = scoring.score(&self.guess, &secret);
                match self.groups.iter_mut().find(|group| group.clue == clue) {
                    Some(group) => group.size += 1,
                    None => self.groups.push(Group { clue, size: 1, witness: secret }),
                }
            }
        }
        self.counted = end;
        end == count
    }

    /// Returns the largest group. It is never the win while there is another, and of equals it is
    /// the one whose first secret comes first.
    pub fn choice(&self) -> Option<Group> {
        let rank = |group: &Group| if group.witness == self.guess { 0 } else { group.size };
        self.groups
            .iter()
            .copied()
            .reduce(|best, group| if rank(&group) > rank(&best) { group } else { best })
    }
}
