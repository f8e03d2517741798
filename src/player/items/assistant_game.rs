//! The assistant's notes on a game that is played elsewhere: guesses, with clues that the player
//! gives.

use crate::format::{
    ExternalGame, Unreadable, Version, read_setup, read_turns, write_setup, write_turns,
};
use crate::games::Kind;
use crate::play::Setup;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;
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
    /// Whether the newest guess still has the clue that it was added with, which the player has
    /// neither changed nor confirmed.
    pub awaits_clue: bool,
    /// The guesses that were last removed, so that another tab does not bring them back.
    removed: Vec<Code>,
}

impl AssistantGame {
    /// Returns notes with no guesses in them.
    pub fn new(setup: Setup) -> Self {
        Self { setup, turns: Vec::new(), awaits_clue: false, removed: Vec::new() }
    }

    /// Returns a game's stored notes, or blank ones.
    pub fn load(storage: &mut Storage, kind: Kind) -> Self {
        Self::named(storage, kind.name()).unwrap_or(Self::new(Setup::usual(kind)))
    }

    /// Tells whether the player has entered or chosen nothing.
    fn is_blank(&self) -> bool {
        self.turns.is_empty() && self.setup == Setup::usual(self.setup.game.kind())
    }

    /// Tells whether a turn makes sense in a game with some settings.
    fn suits(&self, turn: &Turn, setup: &Setup) -> bool {
        setup.game.read(&turn.guess.to_string()).is_ok()
            && setup.game.language() == self.setup.game.language()
            && setup.game.size().length == self.setup.game.size().length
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
        self.awaits_clue = true;
    }

    /// Removes a turn.
    pub fn remove(&mut self, turn: usize) {
        if turn < self.turns.len() {
            self.awaits_clue &= turn + 1 < self.turns.len();
            self.removed.insert(0, self.turns.remove(turn).guess);
            self.removed.truncate(MOST_REMOVED);
        }
    }

    /// Moves one part of a turn's clue on to its next value: a letter's mark, the black pegs (0),
    /// the white pegs (1), or a number's answer.
    pub fn cycle(&mut self, turn: usize, part: usize) {
        self.awaits_clue &= turn + 1 != self.turns.len();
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

impl Stored for AssistantGame {
    const PREFIX: &str = "notes:";
    const BACKUP_PART: Option<&str> = Some("notes");

    fn name(&self) -> String {
        self.setup.game.kind().name().into()
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        let (kind, query) =
            (Kind::named(name).ok_or(Unreadable::Damaged)?, Version::NEWEST.open(text)?);
        let setup = read_setup(kind, &query).map_err(|_| Unreadable::Damaged)?;
        let turns = read_turns(&setup.game, &query).ok_or(Unreadable::Damaged)?;
        let removed = query.list("removed").into_iter().filter_map(Code::parse).collect();
        let awaits_clue = query.flag("unset").map_err(|_| Unreadable::Damaged)?;
        Ok(Self { setup, turns, awaits_clue, removed })
    }

    fn write(&self) -> String {
        let mut query = Version::holding(&self.setup).begin();
        write_setup(&self.setup, &mut query);
        write_turns(&self.turns, &mut query);
        query.put_flag("unset", self.awaits_clue);
        query.put_list("removed", self.removed.iter().copied());
        query.finish()
    }

    /// The other copy's guesses follow, unless this one has had them.
    fn merge(mut self, late: Self) -> Self {
        for turn in &late.turns {
            let is_known = self.removed.contains(&turn.guess)
                || self.turns.iter().any(|ours| ours.guess == turn.guess);
            if !is_known && late.suits(turn, &self.setup) {
                self.turns.push(*turn);
                self.awaits_clue = late.awaits_clue && late.turns.last() == Some(turn);
            }
        }
        self
    }

    /// Another device's clues are of another game, so they are taken only where there are none.
    fn merge_imported(self, imported: Self) -> Self {
        let has_room = self.is_blank() || (self.turns.is_empty() && !imported.turns.is_empty());
        if has_room { imported } else { self }
    }

    fn is_worth_moving(&self) -> bool {
        !self.is_blank()
    }

    fn to_backup(&self) -> String {
        format!("{}:{}", self.name(), self.write())
    }

    fn from_backup(line: &str) -> Result<Self, Unreadable> {
        let (name, text) = line.split_once(':').ok_or(Unreadable::Damaged)?;
        Self::read(name, text)
    }
}
