//! What the player has entered of a game, and what they can do to it.

use super::error::LONGEST_PASTE;
use super::reading::{Reading, Told};
use crate::format::{ExternalGame, Query, QueryWriter, Route, Subject, read_setup, write_setup};
use crate::games::Kind;
use crate::page::common::Page;
use crate::page::corrections::{Corrections, is_replaced};
use crate::page::form::{Change, Form};
use crate::page::model::{Next, ScreenModel};
use crate::play::Setup;
use crate::player::items::saved_form::SavedForm;
use crate::player::store::Stored;
use crate::scoring::{Code, Scoring, digit, key_of};
use crate::text::Text;

/// The form for a game that was played elsewhere.
pub struct ExternalGameForm {
    /// The game, as far as the player has told it.
    pub told: Told,
    /// How many times it has been refused since it last changed.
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
    /// Drops the entry that has this key, or brings it back.
    Toggle(String),
    /// Says whether the last entry was a guess, or else the answer that was missed.
    EndsInGuess(bool),
    /// Says that the guesses are the right ones.
    Confirm,
    /// Reviews the game.
    Review,
}

/// Returns the name that a game's form is stored under.
fn name(kind: Kind) -> String {
    format!("review:{}", kind.name())
}

impl ScreenModel for ExternalGameForm {
    fn is_remembered(&self) -> bool {
        true
    }
}

impl ExternalGameForm {
    /// Returns the form as it was last left.
    pub(in crate::page::screens) fn open(page: &mut Page) -> Self {
        let saved = SavedForm::named(&mut page.env.storage, &name(page.kind));
        let field = |key| saved.as_ref().and_then(|saved| saved.field(key)).unwrap_or_default();
        let (guesses, rules) = (field("guesses"), field("rules"));
        let setup = read_setup(page.kind, &Query::new(&rules)).ok().filter(|_| !guesses.is_empty());
        let told = Told {
            guesses,
            answer: field("answer"),
            corrections: Corrections::read(&field("corrected")),
            ends_in_guess: field("guessed").parse().ok(),
            is_confirmed: field("confirmed") == "true",
            form: Form::new(&setup.unwrap_or(Setup::usual(page.series()))),
        };
        Self { told, refusals: 0 }
    }

    /// Returns the form as it would be filled in for a game.
    pub(in crate::page::screens) fn of(ExternalGame { round, .. }: &ExternalGame) -> Self {
        let written = |code: Code| match round.game().scoring() {
            Scoring::Counts { .. } => code.symbols().iter().map(|&it| key_of(digit(it))).collect(),
            _ => code.to_string(),
        };
        let guesses: Vec<String> = round.turns().iter().map(|turn| written(turn.guess)).collect();
        let answer = round.revealed().map(written).filter(|answer| guesses.last() != Some(answer));
        let (guesses, answer) = (guesses.join("\n"), answer.unwrap_or_default());
        Self { told: Told { answer, ..Told::new(guesses, Form::new(round.setup())) }, refusals: 0 }
    }

    /// Returns what is understood of the form, on a page that speaks some language.
    pub fn reading(&self, text: Text) -> Reading {
        Reading::of(&self.told, text)
    }

    /// Carries out an action, and stores the form.
    pub(in crate::page::screens) fn update(
        &mut self,
        action: ExternalGameAction,
        page: &mut Page,
    ) -> Next {
        let (told, refusals) = (&mut self.told, std::mem::take(&mut self.refusals));
        match action {
            ExternalGameAction::Guesses(text) if is_replaced(&told.guesses, &text) => {
                *told = Told::new(text, told.form.clone());
            }
            ExternalGameAction::Guesses(text) => (told.guesses, told.is_confirmed) = (text, false),
            ExternalGameAction::Answer(text) => told.answer = text,
            ExternalGameAction::Fill(change) => told.form.change(change),
            ExternalGameAction::Toggle(key) => told.corrections.toggle(key),
            ExternalGameAction::EndsInGuess(is_guess) => told.ends_in_guess = Some(is_guess),
            ExternalGameAction::Confirm => told.is_confirmed = true,
            ExternalGameAction::Review => match self.reading(page.text()).game {
                Ok(game) => return Next::Visit(Route::Review(Subject::External(game.into()))),
                Err(_) => self.refusals = refusals + 1,
            },
        }
        self.saved().save(&mut page.env.storage);
        Next::Changed
    }

    /// Returns what is stored of the form. Text that is too long to read is left out.
    fn saved(&self) -> SavedForm {
        let Told { guesses, answer, corrections, ends_in_guess, is_confirmed, form } = &self.told;
        let mut rules = QueryWriter::default();
        form.setup().iter().for_each(|setup| write_setup(setup, &mut rules));
        let (rules, corrected) = (rules.finish(), corrections.write());
        let said = |is_so: bool| if is_so { "true" } else { "false" };
        let is_short = |text: &&str| text.chars().nth(LONGEST_PASTE).is_none();
        let fields = [
            ("guesses", Some(&**guesses).filter(is_short)),
            ("answer", Some(&**answer).filter(is_short)),
            ("rules", Some(&*rules)),
            ("corrected", Some(&*corrected)),
            ("guessed", ends_in_guess.map(said)),
            ("confirmed", Some(said(*is_confirmed))),
        ];
        SavedForm::new(name(form.kind), &fields)
    }
}
