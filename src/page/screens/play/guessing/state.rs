//! The player's side of a guessing game, and what their guesses are for.

use super::exercise::ExerciseTry;
use super::extra_round::ExtraRound;
use super::friend_secret::FriendSecret;
use super::notes_editor::PegNotesEditor;
use super::picked::Picked;
use super::replay::Replay;
use super::saved::Saved;
use super::source::GuessSource;
use crate::format::{Challenge, Origin, Record};
use crate::page::environment::{Environment, Moment};
use crate::page::exercise::Exercise;
use crate::page::finished::Finished;
use crate::page::screens::play::panel::{Asked, Panel};
use crate::page::screens::play::row::ActiveRow;
use crate::play::adversary::ClueCount;
use crate::play::{Attempt, Provenance, Round, Setup};
use crate::player::items::pass_the_phone::PassThePhone;
use crate::player::items::peg_notes::PegNotes;
use crate::words::Spelled;

/// What the player's guesses are for.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time, in a box")]
pub enum Source {
    /// One of their own games, which is saved after every move.
    Saved(Saved),
    /// A finished game that is played again, off the record.
    Replay(Replay),
    /// A match between two players on one device.
    PassThePhone(PassThePhone),
    /// A drill or a riddle that takes one answer.
    Exercise(ExerciseTry),
    /// A secret for a friend.
    FriendSecret(FriendSecret),
}

impl Source {
    /// Returns what it does.
    pub(super) fn get(&self) -> &dyn GuessSource {
        match self {
            Self::Saved(source) => source,
            Self::Replay(source) => source,
            Self::PassThePhone(source) => source,
            Self::Exercise(source) => source,
            Self::FriendSecret(source) => source,
        }
    }

    /// Returns what it does, to change it.
    pub(super) fn get_mut(&mut self) -> &mut dyn GuessSource {
        match self {
            Self::Saved(source) => source,
            Self::Replay(source) => source,
            Self::PassThePhone(source) => source,
            Self::Exercise(source) => source,
            Self::FriendSecret(source) => source,
        }
    }
}

/// What the player last changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Latest {
    /// The row that is being entered.
    Row,
    /// The board that they are looking at.
    Board,
    /// The round, with a guess.
    Turn,
}

/// The player's side of a guessing game.
#[derive(Clone)]
pub struct Guessing {
    /// What the guesses are for.
    pub source: Source,
    /// The guess that is being entered.
    pub row: ActiveRow,
    /// The player's notes.
    pub notes: PegNotesEditor,
    /// The guesses that the coach takes against this adversary, once that is known.
    pub to_beat: Option<u32>,
    /// Which of several boards the player is looking at.
    pub(super) picked: Picked,
    /// What they last changed, which is what a screen reader tells of.
    pub(super) latest: Latest,
    /// When the last turn ended, if it was played here as opposed to loaded.
    pub(super) played_at: Option<Moment>,
    /// The adversary's count, while it is choosing a clue.
    pub(super) count: Option<ClueCount>,
    /// Whether the player has typed on past the end of the game.
    pub(super) overran: bool,
}

impl Guessing {
    /// Begins with an empty row.
    pub fn new(source: Source) -> Self {
        Self {
            row: ActiveRow::new(source.get().setup().game, ""),
            notes: PegNotesEditor::default(),
            to_beat: None,
            picked: Picked::default(),
            latest: Latest::Row,
            played_at: None,
            count: None,
            overran: false,
            source,
        }
    }

    /// Lays out a saved game with its saved draft and notes.
    pub fn resume(mut saved: Saved, env: &mut Environment) -> Self {
        saved.extra = ExtraRound::load(&saved.record, &mut env.storage);
        let (draft, notes) = (saved.draft(env), PegNotes::load(&mut env.storage, &saved.record));
        let mut guessing = Self::new(Source::Saved(saved));
        guessing.row.restart(&draft);
        guessing.notes.peg_notes = notes;
        guessing
    }

    /// Takes a finished game up again, as a round that has some of its turns.
    pub(in crate::page::screens::play) fn replay(
        original: Finished,
        round: Round,
        is_from_review: bool,
    ) -> Self {
        Self::new(Source::Replay(Replay::new(original, round, is_from_review)))
    }

    /// Lays out an exercise, with any answer that was given before a reload.
    pub(in crate::page::screens::play) fn exercise(exercise: Exercise) -> Self {
        let tried = ExerciseTry::new(exercise);
        let draft = tried.guess().map(|guess| guess.to_string()).unwrap_or_default();
        let mut guessing = Self::new(Source::Exercise(tried));
        guessing.row.restart(&draft);
        guessing
    }

    /// Begins a secret for a friend.
    pub(in crate::page::screens::play) fn friend_secret(setup: Setup) -> Self {
        Self::new(Source::FriendSecret(FriendSecret::new(setup)))
    }

    /// Lays the game out afresh, with some text in the row.
    pub(super) fn lay_out(&mut self, draft: &str) {
        self.row = ActiveRow::new(self.source.get().setup().game, draft);
        (self.notes.tool, self.picked, self.played_at) = (None, Picked::default(), None);
        (self.to_beat, self.count, self.overran, self.latest) = (None, None, false, Latest::Row);
    }

    /// Returns the round on the board, if there is one.
    pub fn round(&self) -> Option<&Round> {
        self.source.get().round()
    }

    /// Returns the game on the board, if it is one of the player's saved games.
    pub fn saved(&self) -> Option<&Saved> {
        if let Source::Saved(saved) = &self.source { Some(saved) } else { None }
    }

    /// Returns the saved game that the board is, or is a replay of.
    pub fn original(&self) -> Option<&Record> {
        match &self.source {
            Source::Replay(replay) => replay.original.record.as_ref(),
            _ => Some(&self.saved()?.record),
        }
    }

    /// Returns the round on the board with where its result comes from, if it is the player's own.
    pub fn attempt(&self) -> Option<Attempt> {
        let provenance = match &self.source {
            Source::Replay(_) => Provenance::Replayed,
            _ => self.saved()?.provenance(),
        };
        Some(Attempt { round: self.round()?.clone(), provenance })
    }

    /// Returns the challenge to the finished game on the board, with its guesses if they are a score.
    pub(in crate::page::screens::play) fn challenge(&self) -> Option<Challenge> {
        let (attempt, original) =
            (self.attempt().filter(|it| it.round.is_over())?, self.original());
        let is_reply = original.is_some_and(|game| matches!(game.origin, Origin::Challenge(_)));
        let challenge = Challenge::to(attempt, original.map(Record::identity));
        Some(Challenge { spelling: self.spelling(), is_reply, ..challenge })
    }

    /// Returns the secret as whoever set it spelt it, if that has an accent.
    pub(in crate::page::screens::play) fn spelling(&self) -> Option<Spelled> {
        match &self.source {
            Source::FriendSecret(secret) => secret.challenge()?.spelling,
            _ => self.original()?.spelling.clone(),
        }
    }

    /// Returns which of the round's boards the player is looking at, if any.
    pub fn chosen(&self) -> Option<usize> {
        self.picked.chosen(self.round()?)
    }

    /// Tells whether the adversary has yet to answer the last guess.
    pub fn is_thinking(&self) -> bool {
        self.count.is_some()
    }

    /// Returns what is open beside the board once the game has changed: how the clues of a finished
    /// riddle narrowed it down, or the link to a secret that has been set.
    pub(in crate::page::screens::play) fn panel_after_change(&self) -> Panel {
        let is_solved = self.round().is_some_and(|it| it.is_over() && it.setup().mode.is_riddle());
        let mut panel = Panel::asking(if is_solved { Asked::Clues } else { Asked::Nothing });
        if let Source::FriendSecret(secret) = &self.source {
            panel.invitation = secret.challenge().map(Box::new);
        }
        panel
    }
}
