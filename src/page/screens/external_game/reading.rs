//! The game that a pasted text and the player's corrections come to.

use super::error::{ExternalGameError, LONGEST_PASTE};
use crate::format::pasted::{self, Colours, Ending, Pasted};
use crate::format::{ExternalGame, LIMIT_KEY, ParseError, commonest};
use crate::games::{Game, Values};
use crate::page::corrections::Corrections;
use crate::page::form::{Change, Form};
use crate::page::typed::Typed;
use crate::play::{Refusal, Setup, TURN_LIMITS};
use crate::scoring::{Code, Turn};
use crate::text::Text;
use crate::words::ListId;

/// A game as the player has told it.
pub struct Told {
    /// The guesses, as they were typed or pasted.
    pub guesses: String,
    /// The answer, if it is not among those.
    pub answer: String,
    /// The other game's rules. The length of a guess comes from the text.
    pub form: Form,
    pub(super) corrections: Corrections,
    /// Whether the last entry was a guess, or else the answer, if the player has said.
    pub(super) ends_in_guess: Option<bool>,
    /// Whether the player has said that the guesses are the right ones.
    pub(super) is_confirmed: bool,
}

/// One entry of the preview.
#[derive(Clone, Debug)]
pub struct PreviewEntry {
    /// What it is dropped and brought back by.
    pub key: String,
    /// Its letters, the keys of its pegs, or its digits.
    pub text: String,
    /// Whether it is taken as part of the game.
    pub is_kept: bool,
    /// The guess that it is, if it is one.
    pub code: Option<Code>,
    /// That guess with its clue, once the answer is known.
    pub turn: Option<Turn>,
}

/// What is understood of a game.
pub struct Reading {
    /// The game and size that the entries are read for.
    pub size: Game,
    /// Each thing in the text that may be a guess.
    pub entries: Vec<PreviewEntry>,
    /// Whether the player may say how it ended, and if so whether its last entry is taken as a guess.
    pub ending: Option<Option<bool>>,
    /// The game, or why there is none yet.
    pub game: Result<ExternalGame, ExternalGameError>,
}

impl Told {
    /// Returns a text that the player has said nothing more about.
    pub(super) fn new(guesses: String, form: Form) -> Self {
        let (answer, corrections) = Default::default();
        Self { guesses, answer, form, corrections, ends_in_guess: None, is_confirmed: false }
    }

    /// Returns the entries of the text as the player has corrected them.
    fn entries(&self, pasted: &Pasted) -> Vec<PreviewEntry> {
        let mut entries: Vec<PreviewEntry> = Vec::new();
        for entry in pasted.entries.iter().take(2 * *TURN_LIMITS.end() as usize) {
            let key = format!(
                "{} {}",
                entries.iter().filter(|it| it.text == entry.text).count(),
                entry.text
            );
            let is_kept = entry.is_guess != self.corrections.0.contains(&key);
            entries.push(PreviewEntry {
                key,
                text: entry.text.clone(),
                is_kept,
                code: None,
                turn: None,
            });
        }
        entries
    }

    /// Returns the settings of the game: the form's, at the length that most of some guesses have,
    /// and with what the text says in each field that the player has left alone.
    fn setup(&self, pasted: &Pasted, guesses: &[String]) -> Result<Setup, ExternalGameError> {
        let mut form = self.form.clone();
        let mut fill = |key, number: Option<u32>| {
            let number = number.filter(|_| self.form.typed(key).is_none());
            number.inspect(|it| form.change(Change::Type(key, Typed::Text(it.to_string()))));
        };
        fill(LIMIT_KEY, pasted.limit);
        for (parameter, _) in
            self.form.options.0.iter().filter(|it| matches!(it.0.values, Values::Number(_)))
        {
            fill(parameter.key, pasted.highest);
        }
        for &(parameter, _) in &self.form.options.0 {
            let Values::Length(range) = &parameter.values else { continue };
            let lengths = Vec::from_iter(guesses.iter().map(|guess| guess.chars().count()));
            let length = commonest(&lengths).unwrap_or(0);
            let list = ListId { language: form.language(), length };
            if !range.contains(&(length as u32)) {
                return Err(ExternalGameError::Settings(ParseError::SecretLength(
                    form.kind,
                    range.clone(),
                )));
            } else if !form.offers_length(length) {
                return Err(ExternalGameError::Settings(ParseError::NoWordList(list)));
            }
            form.change(Change::Pick(parameter, length as u32));
        }
        form.setup().map_err(ExternalGameError::Settings)
    }

    /// Returns whether the last of some codes was a guess, in a game whose answer is not given apart.
    fn ends_in_guess(
        &self,
        ending: Ending,
        codes: &[Code],
        setup: &Setup,
    ) -> Result<bool, ExternalGameError> {
        let (last, before) = codes.split_last().ok_or(ExternalGameError::NoGuesses)?;
        match (self.ends_in_guess.filter(|_| !before.is_empty()), ending) {
            (Some(is_guess), _) => Ok(is_guess),
            _ if before.last() == Some(last) => Ok(false),
            (_, Ending::FoundIn(_)) => Ok(true),
            // One more than the turns allow is the answer of a loss.
            _ if setup.limit == Some(before.len() as u32) => Ok(false),
            (_, Ending::Lost) => Err(ExternalGameError::NoAnswer),
            (_, Ending::Unclear) => Err(ExternalGameError::UnclearEnding),
            (_, Ending::Found) => Ok(true),
        }
    }
}

/// Reads one entry as a guess in a game. `text` has its colours counted from 0, and `written` as they came.
fn code(game: Game, text: &str, written: &str) -> Result<Code, ExternalGameError> {
    let length = game.size().length;
    if game.is_coloured() && written.starts_with(char::is_alphabetic) {
        Err(ExternalGameError::NotAColour(written.into()))
    } else if !game.scoring().is_order() && written.chars().count() != length {
        Err(ExternalGameError::OddOneOut(written.into(), length))
    } else {
        game.read(text).map_err(|objection| {
            ExternalGameError::Unfit(written.into(), Refusal { game, objection })
        })
    }
}

impl Reading {
    /// Reads what the player has told, on a page that speaks some language.
    pub(super) fn of(told: &Told, text: Text) -> Self {
        let size = told.form.setup().map_or(told.form.kind.usual(), |setup| setup.game);
        let mut reading =
            Self { size, entries: Vec::new(), ending: None, game: Err(ExternalGameError::Blank) };
        if told.guesses.chars().chain(told.answer.chars()).nth(LONGEST_PASTE).is_some() {
            reading.game = Err(ExternalGameError::TooLong);
        } else if !told.guesses.trim().is_empty() {
            let colours = Colours::new(&[text, Text::ENGLISH].map(|it| it.colour_names(&size)));
            reading.game = reading.read(told, &colours);
        }
        reading
    }

    /// Fills in the entries as far as they can be read, and returns their game.
    fn read(&mut self, told: &Told, colours: &Colours) -> Result<ExternalGame, ExternalGameError> {
        let pasted = Pasted::read(&told.guesses, &self.size, colours);
        self.entries = told.entries(&pasted);
        let kept =
            Vec::from_iter(self.entries.iter().filter(|it| it.is_kept).map(|it| it.text.clone()));
        let answer = match pasted::guesses(&told.answer, &self.size, colours) {
            _ if told.answer.trim().is_empty() => Vec::from_iter(pasted.answer.clone()),
            typed if typed.len() == 1 => typed,
            _ => return Err(ExternalGameError::NotOneAnswer),
        };
        if kept.is_empty() {
            return Err(ExternalGameError::NoGuesses);
        } else if kept.len() > *TURN_LIMITS.end() as usize {
            return Err(ExternalGameError::TooLong);
        }
        let is_row =
            |text: &&String| !self.size.is_coloured() || !text.starts_with(char::is_alphabetic);
        let rows = Vec::from_iter(kept.iter().chain(&answer).filter(is_row).cloned());
        let setup = if rows.is_empty() {
            Setup::usual(told.form.kind)
        } else {
            told.setup(&pasted, &rows)?
        };
        self.size = setup.game;
        let written =
            Vec::from_iter(self.entries.iter().map(|it| it.text.clone()).chain(answer.clone()));
        let texts = pasted::counted_from_zero(&written, &setup.game);
        let codes =
            Vec::from_iter(texts.iter().zip(&written).map(|(text, it)| code(setup.game, text, it)));
        self.entries
            .iter_mut()
            .zip(&codes)
            .for_each(|(entry, code)| entry.code = code.clone().ok());
        let is_kept = |at: usize| self.entries.get(at).is_none_or(|entry| entry.is_kept);
        let codes = codes.into_iter().enumerate().filter(|it| is_kept(it.0)).map(|it| it.1);
        let game = self.played(
            told,
            &pasted,
            setup,
            codes.collect::<Result<_, _>>()?,
            !answer.is_empty(),
        )?;
        let kept = self.entries.iter_mut().filter(|entry| entry.is_kept);
        kept.zip(game.round.turns()).for_each(|(entry, &turn)| entry.turn = Some(turn));
        match pasted.ending {
            _ if told.is_confirmed => Ok(game),
            Ending::FoundIn(said) if said != game.round.turns().len() => {
                Err(ExternalGameError::Miscounted(said, game.round.turns().len()))
            }
            _ if pasted.is_doubtful => Err(ExternalGameError::Doubtful),
            _ => Ok(game),
        }
    }

    /// Returns the game of some codes, of which the last is the answer. That `is_apart` if it was
    /// given as the answer.
    fn played(
        &mut self,
        told: &Told,
        pasted: &Pasted,
        setup: Setup,
        mut codes: Vec<Code>,
        is_apart: bool,
    ) -> Result<ExternalGame, ExternalGameError> {
        let secret = codes[codes.len() - 1];
        let is_guess = if is_apart {
            // "3/6", two guesses and the answer are three guesses.
            pasted.ending == Ending::FoundIn(codes.len())
                && !codes[..codes.len() - 1].contains(&secret)
        } else {
            let is_guess = told.ends_in_guess(pasted.ending, &codes, &setup);
            let has_choice = codes.len() > 1 && codes[codes.len() - 2] != secret;
            self.ending = has_choice.then(|| is_guess.clone().ok());
            is_guess?
        };
        codes.pop_if(|_| !is_guess);
        let win = codes.iter().position(|&code| code == secret).map_or(0, |turn| turn + 1);
        ExternalGame::of_guesses(setup, secret, &codes)
            .map_err(|_| ExternalGameError::PlayedOn(win))
    }
}
