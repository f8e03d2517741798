//! The assistant's notes on a game that is played elsewhere: guesses, with clues that the player
//! gives.

use super::salvage;
use super::storage::Storage;
use crate::format::{Unreadable, Version, read_setup, write_setup};
use crate::games::Kind;
use crate::play::Setup;
use crate::scoring::{Clue, Code, Turn};

/// A game whose secret nobody here knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notes {
    /// The game's settings.
    pub setup: Setup,
    /// The guesses, with the clues as they were entered.
    pub turns: Vec<Turn>,
}

/// Returns the key that holds a game's notes.
fn key(kind: Kind) -> String {
    format!("notes:{}", kind.name())
}

impl Notes {
    /// Returns notes with no guesses in them.
    pub fn new(setup: Setup) -> Self {
        Self { setup, turns: Vec::new() }
    }

    /// Returns a game's stored notes, or blank ones.
    pub fn load(storage: &mut Storage, kind: Kind) -> Self {
        let stored = salvage::read(storage, &key(kind), |line| Self::parse(kind, line));
        stored.unwrap_or(Self::new(Setup::usual(kind)))
    }

    /// Reads what `save` wrote, in this release or an earlier one.
    fn parse(kind: Kind, line: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(line)?;
        let setup = read_setup(kind, &query).map_err(|_| Unreadable::Damaged)?;
        let read = |(guess, clue)| {
            let (guess, clue) =
                (setup.game.read(guess).ok()?, setup.game.scoring().read_clue(clue)?);
            Some(Turn { guess, clue })
        };
        let turns = query.list("guesses").into_iter().zip(query.list("clues")).map(read);
        Ok(Self { setup, turns: turns.collect::<Option<_>>().ok_or(Unreadable::Damaged)? })
    }

    /// Stores the notes.
    pub fn save(&self, storage: &mut Storage) {
        let mut query = Version::FIRST.begin();
        write_setup(&self.setup, &mut query);
        query.put_list("guesses", self.turns.iter().map(|turn| turn.guess));
        query.put_list("clues", self.turns.iter().map(|turn| turn.clue));
        storage.set(&key(self.setup.game.kind()), Some(&query.finish()));
    }

    /// Adds a guess, with a clue for the player to correct.
    pub fn add(&mut self, guess: Code) {
        self.turns.push(Turn { guess, clue: self.setup.game.scoring().first_clue() });
    }

    /// Removes a turn.
    pub fn remove(&mut self, turn: usize) {
        if turn < self.turns.len() {
            self.turns.remove(turn);
        }
    }

    /// Moves one part of a turn's clue on to its next value: a letter's mark, the black pegs (0),
    /// the white pegs (1), or a number's answer.
    pub fn cycle(&mut self, turn: usize, part: usize) {
        let Some(Turn { guess, clue }) = self.turns.get_mut(turn) else { return };
        let holes = guess.symbols().len() as u8;
        *clue = match *clue {
            Clue::Letters(marks) => Clue::Letters(marks.cycled(part)),
            Clue::Pegs { black, white } if part == 0 => {
                let black = (black + 1) % (holes + 1);
                Clue::Pegs { black, white: white.min(holes - black) }
            }
            Clue::Pegs { black, white } => {
                Clue::Pegs { black, white: (white + 1) % (holes - black + 1) }
            }
            Clue::Low => Clue::High,
            Clue::High => Clue::Correct,
            Clue::Correct => Clue::Low,
        };
    }
}
