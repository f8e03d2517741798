//! Choosing a secret for a friend.

use super::source::GuessSource;
use crate::format::{Challenge, Origin, Record, Sender};
use crate::games::{Edit, Objection};
use crate::page::common::Page;
use crate::page::environment::Environment;
use crate::page::screens::play::action::Input;
use crate::page::screens::play::outcome::Outcome;
use crate::page::screens::play::row::ActiveRow;
use crate::page::screens::play::view::PlayView;
use crate::play::Setup;
use crate::player::games::slots;
use crate::scoring::Code;
use crate::words::Spelled;

/// A secret that is being entered.
#[derive(Clone)]
pub struct FriendSecret {
    /// The settings that the friend will play with.
    setup: Setup,
    /// The character that was typed in each place, with any accent.
    typed: Vec<char>,
    /// The game that was last set, so that a second press gives the same link.
    set: Option<Record>,
    /// Whether the link has been asked for, and waits for the words of the secret's length.
    pub(in crate::page::screens::play) is_due: bool,
}

impl FriendSecret {
    /// Begins with nothing set.
    pub(super) fn new(setup: Setup) -> Self {
        Self { setup, typed: Vec::new(), set: None, is_due: false }
    }

    /// Returns the challenge to the secret that was last set, unless another awaits its words.
    pub(super) fn challenge(&self) -> Option<Challenge> {
        let set = self.set.as_ref().filter(|_| !self.is_due)?;
        let (puzzle, spelling) = (set.round.puzzle().clone(), set.spelling.clone());
        Some(Challenge { spelling, ..Challenge::new(puzzle, Some(set.identity())) })
    }

    /// Notes the characters of some text as typed from a place on.
    fn note_typed(&mut self, mut place: usize, text: &str) {
        for character in text.chars().filter(|it| it.is_alphabetic()) {
            self.typed.resize(self.typed.len().max(place + 1), character);
            self.typed[place] = character;
            place += self.fold(character).chars().count();
        }
    }

    /// Returns the letters that a character is played as.
    fn fold(&self, character: char) -> String {
        self.setup.game.language().alphabet().fold(&character.to_string())
    }

    /// Returns a secret with the accents that it was typed with, if it had any.
    fn spelling(&self, secret: Code) -> Option<Spelled> {
        let (plain, mut typed) = (secret.to_string(), self.typed.iter().copied());
        let with_accent = |letter: char| {
            typed.next().filter(|&it| self.fold(it) == letter.to_string()).unwrap_or(letter)
        };
        let spelled = Spelled::new(secret, &plain.chars().map(with_accent).collect::<String>());
        (spelled != Spelled::new(secret, &plain)).then_some(spelled)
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
        let place = row.draft.next_place(row.game.size().length).unwrap_or(usize::MAX);
        let outcome = match input {
            Input::Paste(text) if text.trim().contains(char::is_whitespace) => {
                row.refuse(Objection::Gap)
            }
            input => {
                let text = match &input {
                    Input::Edit(Edit::Type(character)) => character.to_string(),
                    Input::Paste(text) => text.clone(),
                    _ => String::new(),
                };
                let outcome = row.take(input, None);
                if outcome == Outcome::Edited {
                    self.note_typed(place, &text);
                }
                outcome
            }
        };
        let used = row.draft.places().len().max(row.draft.cursor());
        row.game = game.at_length(used.max(game.size().length));
        outcome
    }

    fn submit(&mut self, row: &mut ActiveRow, env: &mut Environment) -> Outcome {
        let game = self.setup.game.at_length(row.draft.places().len());
        let has_gap = game.word_list().is_some() && row.draft.places().contains(&None);
        let flaw = row
            .has_overflowed()
            .then_some(Objection::TooLong)
            .or(has_gap.then_some(Objection::Gap));
        let Some(secret) = row.checked(|text| flaw.map_or_else(|| game.read(text), Err)) else {
            return Outcome::Refused;
        };
        let spelling = self.spelling(secret);
        (self.setup.game, row.game) = (game, game);
        self.is_due = game.missing_words(&env.dictionary).is_some();
        if !self.is_due
            && self.set.as_ref().is_none_or(|set| {
                set.round.puzzle().secret != Some(secret) || set.spelling != spelling
            })
        {
            let puzzle = env.set_puzzle(self.setup, secret);
            let record =
                Record { spelling, ..env.begin(Origin::Challenge(Sender::Player), puzzle) };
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
        let (shortest, longest) = game.lengths().into_inner();
        match view.message.objection.filter(|_| game.word_list().is_some()) {
            Some(Objection::Incomplete) => {
                view.message.refusal = Some(text.secret_length(shortest, longest))
            }
            Some(Objection::TooLong) => view.message.refusal = Some(text.secret_too_long(longest)),
            _ => {}
        }
        if let Some(board) = &mut view.board {
            board.submit_label = Some(text.make_link());
        }
    }
}
