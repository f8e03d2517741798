//! Guessing on at a game that is lost, off the record, before its answer shows.

use crate::format::Record;
use crate::page::screens::play::action::Move;
use crate::page::screens::play::view::PlayView;
use crate::play::{Round, Status};
use crate::player::items::extra_guesses::ExtraGuesses;
use crate::player::items::settings::{Setting, Settings};
use crate::player::store::storage::Storage;
use crate::text::{Text, caption, sentences};

/// The round that carries on from a lost game with no turn limit, if there is one.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct ExtraRound(Option<Round>);

impl ExtraRound {
    /// Returns the one that follows a turn of a game: one if that used up the last guess, and the
    /// player has asked to guess on. The adversary has no secret to find.
    pub(super) fn after_turn(game: &Record, storage: &mut Storage) -> Self {
        let round = &game.round;
        let is_wanted = round.status() == Status::Lost
            && !round.is_given_up()
            && round.puzzle().secret.is_some()
            && Settings::load(storage).is_on(Setting::ExtraGuesses);
        Self(is_wanted.then(|| round.without_limit()))
    }

    /// Returns the one that is stored for a game.
    pub(super) fn load(game: &Record, storage: &mut Storage) -> Self {
        Self(ExtraGuesses::round_after(storage, game))
    }

    /// Stores it.
    pub(super) fn save(&self, game: &Record, storage: &mut Storage) {
        self.0.iter().for_each(|round| ExtraGuesses::keep(storage, game, round));
    }

    /// Returns the round, whether or not it is over.
    pub(super) fn round(&self) -> Option<&Round> {
        self.0.as_ref()
    }

    /// Returns the round while it takes guesses.
    pub fn open(&self) -> Option<&Round> {
        self.round().filter(|round| !round.is_over())
    }

    /// Returns the same, to play in it.
    pub(super) fn open_mut(&mut self) -> Option<&mut Round> {
        self.0.as_mut().filter(|round| !round.is_over())
    }

    /// Says that the secret was found in the end, if it was.
    pub(in crate::page::screens::play) fn praise(&self, text: Text) -> Option<String> {
        let won = self.round().filter(|round| round.status() == Status::Won)?;
        Some(text.found_off_the_record(won.turns().len()))
    }

    /// Fills in its parts of the view of a game.
    pub(super) fn describe(&self, game: &Record, view: &mut PlayView, text: Text) {
        let Some(round) = self.round() else { return };
        if !round.is_over() {
            view.rules = caption(&[text.off_the_record_tag(), &view.rules]);
            view.actions.give_up = Some((text.show_the_answer(), Move::GiveUp));
            if round.turns().len() == game.round.turns().len() {
                // The clue of a number is told nowhere but in the message.
                let clue = if round.game().scoring().is_order() { &view.message.body } else { "" };
                view.message.body = sentences(&[clue, &text.lost_because(false), text.guess_on()]);
            }
        } else if let Some(board) = &mut view.board {
            board.show(round, board.chosen);
            view.message.body = self.praise(text).unwrap_or(text.headline(&game.round));
        }
    }
}
