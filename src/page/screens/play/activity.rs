//! The things that a player can be doing at a board, and what they have in common.

use super::answering::{Answering, Stage};
use super::assisting::Assisting;
use super::composing::Composing;
use super::drilling::Drilling;
use super::guessing::Guessing;
use super::passing::Passing;
use super::playing::{Friend, Playing};
use super::recalling::Recalling;
use super::replaying::Replaying;
use super::row::ActiveRow;
use crate::format::{Challenge, ExternalGame, Origin, Record};
use crate::page::environment::Moment;
use crate::page::finished::Finished;
use crate::play::{Attempt, Board, Provenance, Round, Setup, Situation, Status};

/// What the player is doing at a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time, in a box")]
pub enum Activity {
    /// Playing a game that is saved.
    Playing(Playing),
    /// Choosing a secret for a friend.
    Composing(Composing),
    /// Taking down a game that is played elsewhere.
    Assisting(Assisting),
    /// Playing a game again, off the record.
    Replaying(Replaying),
    /// Looking at a game from the history.
    Recalling(Recalling),
    /// Practising one position.
    Drilling(Drilling),
    /// Taking turns with another player.
    Passing(Passing),
    /// Giving the clues while the coach guesses.
    Answering(Answering),
}

impl Activity {
    /// Returns the settings that the board stands for.
    pub fn setup(&self) -> Setup {
        match self {
            Self::Playing(Playing { record, .. }) | Self::Recalling(Recalling { record, .. }) => {
                *record.round.setup()
            }
            Self::Replaying(replaying) => *replaying.round.setup(),
            Self::Composing(composing) => composing.setup,
            Self::Assisting(assisting) => assisting.notes.setup,
            Self::Drilling(drilling) => drilling.drill.situation.setup,
            Self::Passing(Passing { pass_the_phone, .. }) => {
                pass_the_phone.round.as_ref().map_or(pass_the_phone.setup, |round| *round.setup())
            }
            Self::Answering(answering) => answering.coach_guesses.setup,
        }
    }

    /// Returns the row that is being entered.
    pub fn row(&self) -> &ActiveRow {
        match self {
            Self::Playing(Playing { guessing, .. })
            | Self::Replaying(Replaying { guessing, .. })
            | Self::Passing(Passing { guessing, .. })
            | Self::Recalling(Recalling { guessing, .. }) => &guessing.row,
            Self::Composing(Composing { row, .. })
            | Self::Assisting(Assisting { row, .. })
            | Self::Answering(Answering { row, .. })
            | Self::Drilling(Drilling { row, .. }) => row,
        }
    }

    /// Returns the row that is being entered, to change it.
    pub(in crate::page) fn row_mut(&mut self) -> &mut ActiveRow {
        match self {
            Self::Playing(Playing { guessing, .. })
            | Self::Replaying(Replaying { guessing, .. })
            | Self::Passing(Passing { guessing, .. })
            | Self::Recalling(Recalling { guessing, .. }) => &mut guessing.row,
            Self::Composing(Composing { row, .. })
            | Self::Assisting(Assisting { row, .. })
            | Self::Answering(Answering { row, .. })
            | Self::Drilling(Drilling { row, .. }) => row,
        }
    }

    /// Returns the round on the board and the player's side of it, if a secret is being guessed.
    pub fn guessing(&self) -> Option<(&Round, &Guessing)> {
        match self {
            Self::Playing(Playing { record, guessing, .. })
            | Self::Recalling(Recalling { record, guessing, .. }) => {
                Some((&record.round, guessing))
            }
            Self::Replaying(Replaying { round, guessing, .. }) => Some((round, guessing)),
            Self::Passing(it) => Some((it.pass_the_phone.round.as_ref()?, &it.guessing)),
            Self::Composing(_) | Self::Assisting(_) | Self::Drilling(_) | Self::Answering(_) => {
                None
            }
        }
    }

    /// Tells whether what is entered is a secret, and not a guess.
    pub fn is_setting_secret(&self) -> bool {
        matches!(self, Self::Composing(_) | Self::Passing(_) | Self::Answering(_))
            && self.round().is_none()
    }

    /// Returns the round on the board, if a secret is being guessed.
    pub fn round(&self) -> Option<&Round> {
        self.guessing().map(|(round, _)| round)
    }

    /// Returns which of the round's boards the player is looking at, if any.
    pub fn chosen(&self) -> Option<usize> {
        self.guessing().and_then(|(round, guessing)| guessing.picked.chosen(round))
    }

    /// Returns the chosen board, or else the first.
    pub fn board_in_view(&self) -> Option<&Board> {
        self.round()?.boards().get(self.chosen().unwrap_or(0))
    }

    /// Returns the rules and the clues, unless a secret is being set.
    pub fn situation(&self) -> Option<Situation> {
        Some(match self {
            Self::Assisting(Assisting { notes, .. }) => Situation {
                setup: notes.setup,
                has_external_secret: true,
                turns: notes.turns.clone(),
            },
            Self::Drilling(drilling) => drilling.drill.situation.clone(),
            Self::Answering(answering) => answering.situation(),
            Self::Replaying(it) => Situation::of(&it.round, it.original.game.has_external_secret),
            _ => Situation::of(self.round()?, false),
        })
    }

    /// Returns the game on the board, once it is over and can be reviewed.
    pub fn finished(&self) -> Option<Finished> {
        match self {
            Self::Assisting(assisting) => assisting.notes.solved().map(Finished::external),
            Self::Answering(answering) => {
                answering.coach_guesses.finished().map(Finished::external)
            }
            Self::Passing(_) => {
                let round = self.round().filter(|round| round.is_over())?;
                Some(Finished::external(ExternalGame::new(round.clone(), false)))
            }
            Self::Replaying(Replaying { round, original, .. }) if round.is_over() => {
                Some(Finished::external(ExternalGame::new(
                    round.clone(),
                    original.game.has_external_secret,
                )))
            }
            _ => Finished::saved(self.record().filter(|game| game.round.is_over())?.clone()),
        }
    }

    /// Returns the saved game on the board, if it is one.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Playing(Playing { record, .. }) | Self::Recalling(Recalling { record, .. }) => {
                Some(record)
            }
            _ => None,
        }
    }

    /// Returns how the game came to be played, if it is being played.
    pub fn origin(&self) -> Option<Origin> {
        match self {
            Self::Playing(playing) => Some(playing.record.origin),
            _ => None,
        }
    }

    /// Returns how far the round has come. A board that takes notes or a secret stays at the start.
    pub fn status(&self) -> Status {
        match self {
            Self::Drilling(_) => Status::Playing,
            Self::Answering(it) if it.stage == Stage::Over => {
                if it.coach_guesses.told.is_some() {
                    Status::Lost
                } else {
                    Status::Won
                }
            }
            Self::Answering(it) if !it.coach_guesses.turns.is_empty() => Status::Playing,
            _ => self.round().map_or(Status::Started, Round::status),
        }
    }

    /// Tells whether the last turn was played here, as opposed to loaded.
    pub fn is_just_played(&self) -> bool {
        self.guessing().is_some_and(|(_, guessing)| guessing.played_at.is_some())
    }

    /// Tells whether the adversary has yet to answer the last guess.
    pub fn is_thinking(&self) -> bool {
        self.guessing().is_some_and(|(_, guessing)| guessing.is_thinking())
    }

    /// Returns where the result on the board comes from, if it is the player's own.
    fn provenance(&self) -> Option<Provenance> {
        match self {
            Self::Playing(playing) => Some(playing.provenance()),
            Self::Recalling(recalling) => Some(recalling.provenance),
            Self::Replaying(_) => Some(Provenance::Replayed),
            _ => None,
        }
    }

    /// Returns the round on the board, with where its result comes from.
    pub fn attempt(&self) -> Option<Attempt> {
        Some(Attempt { round: self.round()?.clone(), provenance: self.provenance()? })
    }

    /// Returns the saved game that the board is, or is a replay of.
    pub fn source(&self) -> Option<&Record> {
        match self {
            Self::Replaying(replaying) => replaying.original.record.as_ref(),
            _ => self.record(),
        }
    }

    /// Returns the challenge to the puzzle on the board, once the player knows its secret.
    pub(super) fn challenge(&self, with_guesses: bool) -> Option<Challenge> {
        let attempt = self.attempt().filter(|attempt| attempt.round.is_over())?;
        Some(Challenge::to(attempt, self.source().map(Record::identity), with_guesses))
    }

    /// Returns whoever sent the game: in the link that it was opened from, or else in an earlier.
    pub fn friend(&self) -> Friend {
        match (self, self.record()) {
            (Self::Playing(it), _) if it.sender.game.is_some() => it.sender.clone(),
            (_, Some(record @ Record { rival: Some(game), .. })) => {
                Friend { name: record.friend.clone(), game: Some((**game).clone()) }
            }
            (Self::Playing(it), _) => {
                Friend { name: it.sender.name.clone().or(it.record.friend.clone()), game: None }
            }
            _ => Friend::default(),
        }
    }

    /// Returns the friend's game, once seeing it can spoil nothing.
    pub fn rival(&self) -> Option<Attempt> {
        let is_known = self.status().is_over() || self.provenance() == Some(Provenance::Known);
        self.friend().game.filter(|_| is_known)
    }

    /// Tells whether this is the game that the address of free play opens.
    pub fn is_free_game(&self) -> bool {
        matches!(self, Self::Playing(playing) if playing.is_free_game())
    }

    /// Tells whether a hint can be asked for.
    pub fn takes_hints(&self) -> bool {
        !self.is_setting_secret() && !matches!(self, Self::Drilling(_)) && !self.status().is_over()
    }

    /// Tells whether something that was replaced or given up can be brought back.
    pub fn can_undo(&self) -> bool {
        match self {
            Self::Playing(playing) => playing.replaced.is_some(),
            Self::Replaying(replaying) => replaying.given_up.is_some(),
            Self::Assisting(assisting) => assisting.before.is_some(),
            Self::Passing(passing) => passing.replaced.is_some(),
            Self::Answering(answering) => answering.can_undo(),
            Self::Composing(_) | Self::Recalling(_) | Self::Drilling(_) => false,
        }
    }

    /// Tells whether Enter, pressed `now`, should start the next game.
    pub(in crate::page) fn enter_starts_next(&mut self, now: Moment) -> bool {
        match self {
            Self::Playing(Playing { record: Record { round, .. }, guessing, .. })
            | Self::Recalling(Recalling { record: Record { round, .. }, guessing, .. })
            | Self::Replaying(Replaying { round, guessing, .. }) => {
                guessing.enter_starts_next(round, now)
            }
            Self::Drilling(drilling) => drilling.enter_starts_next(now),
            Self::Passing(Passing { pass_the_phone, guessing, .. }) => pass_the_phone
                .round
                .as_ref()
                .is_some_and(|round| guessing.enter_starts_next(round, now)),
            Self::Composing(_) | Self::Assisting(_) | Self::Answering(_) => false,
        }
    }
}
