//! The form in which a player tells of a game that was played elsewhere.

use crate::format::{ExternalGame, ParseError, Route, Subject, pasted};
use crate::games::{Series, Values};
use crate::page::common::Page;
use crate::page::form::{Change, Form};
use crate::page::model::{Next, ScreenModel};
use crate::play::{Refusal, Setup, TURN_LIMITS};
use crate::scoring::{Code, Scoring, digit, key_of};
use crate::text::{Text, sentences};
use crate::words::ListId;

/// The most characters that are read.
pub const LONGEST_PASTE: usize = 10_000;

/// Why the text is not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExternalGameError {
    /// It is blank.
    Blank,
    /// It has no guesses in it.
    NoGuesses,
    /// This word stands among colours, and is not one.
    NotAColour(String),
    /// It is longer than `LONGEST_PASTE`, or has more guesses than any game.
    TooLong,
    /// What is given as the answer is not one code.
    NotOneAnswer,
    /// This guess has another length than most, which have so many symbols.
    OddOneOut(String, usize),
    /// This text is not a guess in the game.
    Unfit(String, Refusal),
    /// The guess with this number, counting from 1, is the answer, and more follow it.
    PlayedOn(usize),
    /// The game's settings are wrong.
    Settings(ParseError),
}

/// What the player has entered.
pub struct ExternalGameForm {
    /// The guesses, as they were typed or pasted.
    pub guesses: String,
    /// The answer, if it is not the last of those.
    pub answer: String,
    /// The other game's rules. The length of a guess comes from the text.
    pub form: Form,
    /// How many times the text has been refused since it last changed.
    pub refusals: u32,
}

/// What the player can do in the form.
#[derive(Clone, Debug)]
pub enum ExternalGameAction {
    /// Puts this text in place of the guesses.
    Guesses(String),
    /// Puts this text in place of the answer.
    Answer(String),
    /// Changes one of the other game's rules.
    Fill(Change),
    /// Reviews the game, in whose text these words name the colours.
    Review(Vec<String>),
}

impl ScreenModel for ExternalGameForm {
    fn is_remembered(&self) -> bool {
        true
    }
}

impl ExternalGameForm {
    /// Returns an empty form.
    pub(super) fn new(series: Series) -> Self {
        let form = Form::new(&Setup::usual(series));
        Self { guesses: String::new(), answer: String::new(), form, refusals: 0 }
    }

    /// Returns the form as it would be filled in for a game.
    pub(super) fn of(ExternalGame { round, .. }: &ExternalGame) -> Self {
        let written = |code: Code| match round.game().scoring() {
            Scoring::Counts { .. } => code.symbols().iter().map(|&it| key_of(digit(it))).collect(),
            _ => code.to_string(),
        };
        let guesses: Vec<String> = round.turns().iter().map(|turn| written(turn.guess)).collect();
        let answer = round.revealed().map(written).filter(|answer| guesses.last() != Some(answer));
        let (guesses, answer) = (guesses.join("\n"), answer.unwrap_or_default());
        Self { guesses, answer, form: Form::new(round.setup()), refusals: 0 }
    }

    /// Carries out an action.
    pub(super) fn update(&mut self, action: ExternalGameAction, _: &mut Page) -> Next {
        match action {
            ExternalGameAction::Guesses(text) => (self.guesses, self.refusals) = (text, 0),
            ExternalGameAction::Answer(text) => (self.answer, self.refusals) = (text, 0),
            ExternalGameAction::Fill(change) => self.form.change(change),
            ExternalGameAction::Review(colours) => match self.game(&colours) {
                Ok(game) => return Next::Visit(Route::Review(Subject::External(game.into()))),
                Err(_) => self.refusals += 1,
            },
        }
        Next::Changed
    }

    /// Returns the game that has been told. `colours` names each colour in turn.
    pub fn game(&self, colours: &[String]) -> Result<ExternalGame, ExternalGameError> {
        if self.guesses.chars().chain(self.answer.chars()).nth(LONGEST_PASTE).is_some() {
            return Err(ExternalGameError::TooLong);
        }
        let game = self.form.setup().map_or(self.form.kind.usual(), |setup| setup.game);
        let [guesses, answer] =
            [&self.guesses, &self.answer].map(|it| pasted::guesses(it, &game, colours));
        if guesses.is_empty() {
            let is_blank = self.guesses.trim().is_empty();
            return Err(if is_blank {
                ExternalGameError::Blank
            } else {
                ExternalGameError::NoGuesses
            });
        } else if answer.len() != usize::from(!self.answer.trim().is_empty()) {
            return Err(ExternalGameError::NotOneAnswer);
        } else if guesses.len() > *TURN_LIMITS.end() as usize {
            return Err(ExternalGameError::TooLong);
        }
        let written = [&guesses[..], &answer].concat();
        let is_word = |text: &&String| text.starts_with(char::is_alphabetic);
        if let Some(word) = written.iter().find(is_word).filter(|_| game.is_coloured()) {
            return Err(ExternalGameError::NotAColour(word.clone()));
        }
        let setup = self.setup_for(&written)?;
        let mut codes = Vec::new();
        for (text, written) in pasted::counted_from_zero(&written, &setup.game).iter().zip(written)
        {
            let unfit = |objection| {
                ExternalGameError::Unfit(written, Refusal { game: setup.game, objection })
            };
            codes.push(setup.game.read(text).map_err(unfit)?);
        }
        Self::played(setup, codes, !answer.is_empty())
    }

    /// Returns the game of some codes, of which the last is the answer. That was a guess too,
    /// unless it `is_apart`, or comes after a win or the last turn.
    fn played(
        setup: Setup,
        mut codes: Vec<Code>,
        is_apart: bool,
    ) -> Result<ExternalGame, ExternalGameError> {
        let (last, secret) = (codes.len() - 1, codes[codes.len() - 1]);
        if is_apart || codes[..last].ends_with(&[secret]) || setup.limit == Some(last as u32) {
            codes.pop();
        }
        let win = codes.iter().position(|&code| code == secret).map_or(0, |turn| turn + 1);
        ExternalGame::of_guesses(setup, secret, &codes)
            .map_err(|_| ExternalGameError::PlayedOn(win))
    }

    /// Returns the form's settings, at the length that most of some guesses have.
    fn setup_for(&self, guesses: &[String]) -> Result<Setup, ExternalGameError> {
        let mut form = self.form.clone();
        for &(parameter, _) in &self.form.options.0 {
            let Values::Length(range) = &parameter.values else { continue };
            let lengths = || guesses.iter().map(|guess| guess.chars().count());
            let votes = |&length: &usize| lengths().filter(|&other| other == length).count();
            let length = lengths().rev().max_by_key(votes).unwrap_or(0);
            if let Some(odd) = guesses.iter().find(|guess| guess.chars().count() != length) {
                return Err(ExternalGameError::OddOneOut(odd.clone(), length));
            } else if !range.contains(&(length as u32)) {
                return Err(ExternalGameError::Settings(ParseError::SecretLength(
                    form.kind,
                    range.clone(),
                )));
            }
            if !form.offers_length(length) {
                let list = ListId { language: form.language(), length };
                return Err(ExternalGameError::Settings(ParseError::NoWordList(list)));
            }
            form.change(Change::Pick(parameter, length as u32));
        }
        form.setup().map_err(ExternalGameError::Settings)
    }
}

impl ExternalGameError {
    /// Says why some text is not a game.
    pub fn message(&self, text: Text) -> String {
        match self {
            Self::Blank => text.external_game_blank().into(),
            Self::NoGuesses => text.external_game_no_guesses().into(),
            Self::NotAColour(word) => text.external_game_not_a_colour(&text.quoted(word)),
            Self::TooLong => text.external_game_too_long(LONGEST_PASTE, *TURN_LIMITS.end()),
            Self::NotOneAnswer => text.external_game_not_one_answer().into(),
            Self::OddOneOut(guess, length) => {
                text.external_game_odd_one_out(&text.quoted(guess), *length)
            }
            Self::Unfit(guess, refusal) => {
                let advice = if refusal.game.word_list().is_none() {
                    text.external_game_other_rules()
                } else {
                    ""
                };
                sentences(&[
                    &text.external_game_unfit(&text.quoted(guess)),
                    &text.refusal(refusal),
                    advice,
                ])
            }
            Self::PlayedOn(turn) => text.external_game_played_on(*turn),
            Self::Settings(error) => text.field_error(error),
        }
    }
}
