//! The coach's guesses at a secret that the player has thought of, and the player's answers.

use crate::format::{
    ExternalGame, Query, Unreadable, Version, read_setup, read_turns, write_setup, write_turns,
};
use crate::games::Kind;
use crate::play::Setup;
use crate::player::store::Stored;
use crate::scoring::{Clue, Code, Turn};

/// A game in which the coach guesses. It is never one of the player's results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CoachGuesses {
    /// The game's settings.
    pub setup: Setup,
    /// The coach's guesses, with the clues as they were given.
    pub turns: Vec<Turn>,
    /// How many secrets were possible before each of them.
    pub counts: Vec<u32>,
    /// The secret, if the player has told it.
    pub told: Option<Code>,
}

impl CoachGuesses {
    /// Returns a game that has yet to begin.
    pub fn new(setup: Setup) -> Self {
        Self { setup, turns: Vec::new(), counts: Vec::new(), told: None }
    }

    /// Reads what `write` wrote, unless a key is missing or wrong.
    fn from_query(kind: Kind, query: &Query) -> Option<Self> {
        let setup = read_setup(kind, query).ok().filter(Setup::takes_secret)?;
        let turns = read_turns(&setup.game, query)?;
        let counts: Vec<u32> =
            query.list("fields").iter().flat_map(|it| it.parse()).filter(|&it| it > 0).collect();
        let told = query.get("told").map(|told| setup.game.read(told)).transpose().ok()?;
        (counts.len() == turns.len()).then_some(Self { setup, turns, counts, told })
    }

    /// Adds a guess that was made among so many secrets, with the player's answer.
    pub fn answer(&mut self, turn: Turn, remaining: u32) {
        self.turns.push(turn);
        self.counts.push(remaining);
    }

    /// Goes back to when so many guesses had been answered, and forgets any secret that was told.
    pub fn rewind(&mut self, turns: usize) {
        self.turns.truncate(turns);
        self.counts.truncate(turns);
        self.told = None;
    }

    /// Returns the secret, once the player has told it or has said that a guess is right.
    pub fn secret(&self) -> Option<Code> {
        let is_right = |turn: &&Turn| self.setup.game.scoring().is_win(turn);
        self.told.or(self.turns.last().filter(is_right).map(|turn| turn.guess))
    }

    /// Returns the first turn whose clue does not fit the secret, with the right clue.
    pub fn slip(&self) -> Option<(usize, Clue)> {
        let (secret, scoring) = (self.secret()?, self.setup.game.scoring());
        let index = self.turns.iter().position(|turn| !scoring.fits(turn, &secret))?;
        Some((index, scoring.score(&self.turns[index].guess, &secret)))
    }

    /// Puts that clue right, and drops the guesses that it misled.
    pub fn mend(&mut self) {
        if let Some((index, clue)) = self.slip() {
            self.rewind(index + 1);
            self.turns[index].clue = clue;
        }
    }

    /// Returns the whole game, once the secret is known and every clue fits it.
    pub fn finished(&self) -> Option<ExternalGame> {
        let secret = self.secret().filter(|_| self.slip().is_none())?;
        let guesses: Vec<Code> = self.turns.iter().map(|turn| turn.guess).collect();
        let game = ExternalGame::of_guesses(self.setup, secret, &guesses).ok()?;
        Some(ExternalGame { is_coachs: true, ..game })
    }
}

impl Stored for CoachGuesses {
    const PREFIX: &str = "yours:";
    const BACKUP_PART: Option<&str> = Some("yours");

    fn name(&self) -> String {
        self.setup.game.kind().name().into()
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        let (kind, query) =
            (Kind::named(name).ok_or(Unreadable::Damaged)?, Version::NEWEST.open(text)?);
        Self::from_query(kind, &query).ok_or(Unreadable::Damaged)
    }

    fn write(&self) -> String {
        let mut query = Version::BOARDS.begin();
        write_setup(&self.setup, &mut query);
        write_turns(&self.turns, &mut query);
        query.put_list("fields", self.counts.iter());
        query.put_list("told", self.told.iter());
        query.finish()
    }

    /// Each guess follows from the answers before it, so the copy that has come further stands.
    fn merge(self, late: Self) -> Self {
        let progress = |game: &Self| (game.turns.len(), game.told.is_some());
        if progress(&late) > progress(&self) { late } else { self }
    }

    /// A game that has been begun here gives way only to its own sequel.
    fn merge_imported(self, imported: Self) -> Self {
        let is_sequel = self.setup == imported.setup && imported.turns.starts_with(&self.turns);
        if self.turns.is_empty() || is_sequel { self.merge(imported) } else { self }
    }

    fn is_worth_moving(&self) -> bool {
        !self.turns.is_empty()
    }
}
