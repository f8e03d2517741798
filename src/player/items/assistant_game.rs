//! The assistant's notes on a game that is played elsewhere: guesses, with clues that the player
//! gives.

use crate::format::{
    ExternalGame, Unreadable, Version, read_setup, read_turns, write_setup, write_turns,
};
use crate::games::Kind;
use crate::play::Setup;
use crate::player::store::storage::Storage;
use crate::player::store::unreadable;
use crate::scoring::{Clue, Code, Turn};

/// How many removed guesses are remembered.
const MOST_REMOVED: usize = 40;

/// A game whose secret nobody here knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AssistantGame {
    /// The game's settings.
    pub setup: Setup,
    /// The guesses, with the clues as they were entered.
    pub turns: Vec<Turn>,
    /// The guesses that were last removed, so that another tab does not bring them back.
    removed: Vec<Code>,
}

impl AssistantGame {
    /// Returns notes with no guesses in them.
    pub fn new(setup: Setup) -> Self {
        Self { setup, turns: Vec::new(), removed: Vec::new() }
    }

    /// Returns the key that holds a game's notes.
    pub(crate) fn key(kind: Kind) -> String {
        format!("notes:{}", kind.name())
    }

    /// Returns a game's stored notes, or blank ones.
    pub fn load(storage: &mut Storage, kind: Kind) -> Self {
        let stored = unreadable::read(storage, &Self::key(kind), |line| Self::parse(kind, line));
        stored.unwrap_or(Self::new(Setup::usual(kind)))
    }

    /// Reads what `line` wrote, in this release or an earlier one.
    pub(crate) fn parse(kind: Kind, line: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(line)?;
        let setup = read_setup(kind, &query).map_err(|_| Unreadable::Damaged)?;
        let turns = read_turns(&setup.game, &query).ok_or(Unreadable::Damaged)?;
        let removed = query.list("removed").into_iter().filter_map(Code::parse).collect();
        Ok(Self { setup, turns, removed })
    }

    /// Writes the notes as one line.
    pub(crate) fn line(&self) -> String {
        let mut query = Version::holding(&self.setup).begin();
        write_setup(&self.setup, &mut query);
        write_turns(&self.turns, &mut query);
        query.put_list("removed", self.removed.iter().copied());
        query.finish()
    }

    /// Stores the notes.
    pub fn save(&self, storage: &mut Storage) {
        storage.set(&Self::key(self.setup.game.kind()), Some(&self.line()));
    }

    /// Tells whether the player has entered or chosen nothing.
    pub(crate) fn is_blank(&self) -> bool {
        self.turns.is_empty() && self.setup == Setup::usual(self.setup.game.kind())
    }

    /// Tells whether a turn makes sense in a game with some settings.
    fn suits(&self, turn: &Turn, setup: &Setup) -> bool {
        setup.game.read(&turn.guess.to_string()).is_ok()
            && setup.game.language() == self.setup.game.language()
            && setup.game.size().length == self.setup.game.size().length
    }

    /// Returns these notes, followed by the turns of others that these have never had.
    pub fn joined(mut self, other: &Self) -> Self {
        for turn in &other.turns {
            let is_known = self.removed.contains(&turn.guess)
                || self.turns.iter().any(|ours| ours.guess == turn.guess);
            if !is_known && other.suits(turn, &self.setup) {
                self.turns.push(*turn);
            }
        }
        self
    }

    /// Returns the notes under other settings. The turns stay if they all still make sense.
    pub fn with_setup(&self, setup: Setup) -> Self {
        let is_kept = self.turns.iter().all(|turn| self.suits(turn, &setup));
        Self { setup, ..if is_kept { self.clone() } else { self.cleared() } }
    }

    /// Returns the notes with every turn removed.
    pub fn cleared(&self) -> Self {
        let mut notes = self.clone();
        self.turns.iter().for_each(|_| notes.remove(0));
        notes
    }

    /// Returns the whole game, once a clue says that it is solved and all the others agree.
    pub fn solved(&self) -> Option<ExternalGame> {
        let scoring = self.setup.game.scoring();
        let last = self.turns.iter().position(|turn| scoring.is_win(turn))?;
        let secret = self.turns[last].guess;
        let guesses: Vec<Code> = self.turns[..=last].iter().map(|turn| turn.guess).collect();
        let is_agreed = self.turns.iter().all(|turn| scoring.fits(turn, &secret));
        ExternalGame::of_guesses(self.setup, secret, &guesses).ok().filter(|_| is_agreed)
    }

    /// Adds a guess, with a clue for the player to correct.
    pub fn add(&mut self, guess: Code) {
        self.removed.retain(|&removed| removed != guess);
        self.turns.push(Turn { guess, clue: self.setup.game.scoring().first_clue() });
    }

    /// Removes a turn.
    pub fn remove(&mut self, turn: usize) {
        if turn < self.turns.len() {
            self.removed.insert(0, self.turns.remove(turn).guess);
            self.removed.truncate(MOST_REMOVED);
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
