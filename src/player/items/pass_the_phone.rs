//! Two players who set each other secrets on one device, and their running score.

use crate::format::{Query, Unreadable, Version, puzzle, read_setup, write_setup};
use crate::games::Kind;
use crate::play::{Round, Setup, Status};
use crate::player::games::copies::joined_rounds;
use crate::player::store::Stored;

/// A stored count beyond this is damage, and could overflow.
const MOST_COUNTED: u32 = 1_000_000_000;

/// A match between two players, who count from 0. It is never one of the player's results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PassThePhone {
    /// The settings of every round.
    pub setup: Setup,
    /// The round whose secret has been set, if one has.
    pub round: Option<Round>,
    /// How many rounds came before it.
    pub earlier: u32,
    /// Each player's points from those.
    banked: [u32; 2],
}

impl PassThePhone {
    /// Returns a match that has yet to begin.
    pub fn new(setup: Setup) -> Self {
        Self { setup, round: None, earlier: 0, banked: [0; 2] }
    }

    /// Reads what `write` wrote, unless a key is missing or wrong.
    fn from_query(kind: Kind, query: &Query) -> Option<Self> {
        let count = |key| query.get(key)?.parse().ok().filter(|&count| count <= MOST_COUNTED);
        let setup = read_setup(kind, query).ok().filter(Setup::takes_secret)?;
        let mut round = match query.get("secret") {
            Some(_) => Some(puzzle::read_guesses(puzzle::read(kind, query).ok()?, query).ok()?),
            None => None,
        };
        if query.flag("quit").ok()? {
            round.as_mut()?.give_up();
        }
        let (earlier, banked) = (count("rounds")?, [count("first")?, count("second")?]);
        Some(Self { setup: setup.everyday(), round, earlier, banked })
    }

    /// Tells whether a secret has ever been set.
    pub fn is_begun(&self) -> bool {
        self.earlier > 0 || self.round.is_some()
    }

    /// Returns who sets this round's secret.
    pub fn setter(&self) -> usize {
        self.earlier as usize % 2
    }

    /// Returns who guesses it.
    pub fn guesser(&self) -> usize {
        1 - self.setter()
    }

    /// Returns what this round has earned: a point for the win, and one for each guess to spare.
    pub fn points(&self) -> u32 {
        let won = self.round.as_ref().filter(|round| round.status() == Status::Won);
        won.map_or(0, |round| 1 + round.turns_left().unwrap_or(0))
    }

    /// Returns each player's points.
    pub fn scores(&self) -> [u32; 2] {
        let mut scores = self.banked;
        scores[self.guesser()] += self.points();
        scores
    }

    /// Tells whether another copy is at the same round of the same match.
    fn is_at_same_round(&self, other: &Self) -> bool {
        let mut puzzles = self.round.iter().zip(&other.round);
        (self.earlier, self.banked) == (other.earlier, other.banked)
            && puzzles.all(|(ours, theirs)| ours.puzzle() == theirs.puzzle())
    }

    /// Goes on to the next secret. The same player sets it, unless the round is over.
    pub fn leave_round(&mut self) {
        self.swap();
        self.round = None;
    }

    /// Swaps the players, if the round is over.
    fn swap(&mut self) {
        if self.round.as_ref().is_some_and(Round::is_over) {
            (self.banked, self.round, self.earlier) = (self.scores(), None, self.earlier + 1);
        }
    }
}

impl Stored for PassThePhone {
    const PREFIX: &str = "pass:";
    const BACKUP_PART: Option<&str> = Some("pass");

    fn name(&self) -> String {
        self.setup.game.kind().name().into()
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        let (kind, query) =
            (Kind::named(name).ok_or(Unreadable::Damaged)?, Version::NEWEST.open(text)?);
        Self::from_query(kind, &query).ok_or(Unreadable::Damaged)
    }

    fn write(&self) -> String {
        let is_given_up = self.round.as_ref().is_some_and(Round::is_given_up);
        let mut query = if is_given_up { Version::MATCH_GIVEN_UP } else { Version::BOARDS }.begin();
        query.put_flag("quit", is_given_up);
        match &self.round {
            Some(round) => {
                puzzle::write(round.puzzle(), &mut query);
                puzzle::write_guesses(round, &mut query);
            }
            None => write_setup(&self.setup, &mut query),
        }
        query.put("rounds", &self.earlier);
        query.put("first", &self.banked[0]);
        query.put("second", &self.banked[1]);
        query.finish()
    }

    /// The copy that has come further stands, and takes the other's guesses at the same round.
    fn merge(self, late: Self) -> Self {
        let progress = |game: &Self| {
            (game.earlier, game.round.as_ref().map(|it| (it.is_over(), it.turns().len())))
        };
        let (ahead, behind) =
            if progress(&late) > progress(&self) { (late, self) } else { (self, late) };
        let rounds = ahead.round.as_ref().zip(behind.round.as_ref());
        let rounds = rounds.filter(|_| ahead.is_at_same_round(&behind));
        let joined = rounds.and_then(|(first, second)| joined_rounds(first, second));
        Self { round: joined.or(ahead.round), ..ahead }
    }

    /// A match that has been begun here gives way only to its own sequel.
    fn merge_imported(self, imported: Self) -> Self {
        let mut swapped = self.clone();
        swapped.swap();
        let is_sequel = self.is_at_same_round(&imported) || swapped.is_at_same_round(&imported);
        if !self.is_begun() || is_sequel { self.merge(imported) } else { self }
    }

    fn is_worth_moving(&self) -> bool {
        self.is_begun()
    }
}
