//! Choosing a secret for a friend.

use super::source::GuessSource;
use crate::format::{Challenge, Origin, Record, Sender};
use crate::games::Objection;
use crate::page::common::Page;
use crate::page::environment::Environment;
use crate::page::screens::play::action::Input;
use crate::page::screens::play::outcome::Outcome;
use crate::page::screens::play::row::ActiveRow;
use crate::page::screens::play::view::PlayView;
use crate::play::Setup;
use crate::player::games::slots;

/// A secret that is being entered.
#[derive(Clone)]
pub struct FriendSecret {
    /// The settings that the friend will play with.
    setup: Setup,
    /// The game that was last set, so that a second press gives the same link.
    set: Option<Record>,
    /// Whether the link has been asked for, and waits for the words of the secret's length.
    pub(in crate::page::screens::play) is_due: bool,
}

impl FriendSecret {
    /// Begins with nothing set.
    pub(super) fn new(setup: Setup) -> Self {
        Self { setup, set: None, is_due: false }
    }

    /// Returns the challenge to the secret that was last set, unless another awaits its words.
    pub(super) fn challenge(&self) -> Option<Challenge> {
        let set = self.set.as_ref().filter(|_| !self.is_due)?;
        let puzzle = set.round.puzzle().clone();
        Some(Challenge { puzzle, rival: None, identity: Some(set.identity()), name: None })
    }
}

impl GuessSource for FriendSecret {
    fn setup(&self) -> Setup {
        self.setup
    }

    /// The row of a word grows to hold any length.
    fn edit(&mut self, row: &mut ActiveRow, input: Input) -> Outcome {
        let game = self.setup.game;
        if game.word_list().is_none() {
            return row.take(input, None);
        }
        row.game = game.at_length(usize::MAX);
        let outcome = row.take(input, None);
        let used = row.draft.places().len().max(row.draft.cursor());
        row.game = game.at_length(used.max(game.size().length));
        outcome
    }

    fn submit(&mut self, row: &mut ActiveRow, env: &mut Environment) -> Outcome {
        let game = self.setup.game.at_length(row.draft.places().len());
        let Some(secret) = row.checked(|text| game.read(text)) else { return Outcome::Refused };
        (self.setup.game, row.game) = (game, game);
        self.is_due = game.missing_words(&env.dictionary).is_some();
        if !self.is_due
            && self.set.as_ref().is_none_or(|set| set.round.puzzle().secret != Some(secret))
        {
            let puzzle = env.set_puzzle(self.setup, secret);
            let record = env.begin(Origin::Challenge(Sender::Player), puzzle);
            // By this, the friend's reply is known to be about a secret that the player chose.
            slots::save(&mut env.storage, &record);
            self.set = Some(record);
        }
        Outcome::Changed
    }

    fn describe(&self, view: &mut PlayView, page: &Page) {
        let (game, text) = (&self.setup.game, page.text().of(&self.setup.game));
        let set = self.set.as_ref().filter(|_| view.panel.invitation.is_some());
        let unlisted =
            set.filter(|set| set.round.setup().is_own()).and_then(|set| set.round.puzzle().secret);
        view.message.body = match unlisted {
            Some(word) => text.own_composed(&text.code(game, &word)),
            None => text.compose_invitation().into(),
        };
        // A word may have any length in a range.
        let is_misfit =
            matches!(view.message.objection, Some(Objection::Incomplete | Objection::TooLong));
        if is_misfit && game.word_list().is_some() {
            let (shortest, longest) = game.lengths().into_inner();
            view.message.refusal = Some(text.secret_length(shortest as u32, longest as u32));
        }
        if let Some(board) = &mut view.board {
            board.submit_label = Some(text.make_link());
        }
    }
}
