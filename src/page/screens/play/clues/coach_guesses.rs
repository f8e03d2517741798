//! Answering the coach's guesses at a secret that the player has thought of.

use super::source::ClueSource;
use crate::coach::protocol::{Advice, Finding, Request, Scope};
use crate::coach::review::narrowing::breadth;
use crate::format::{ExternalGame, Route};
use crate::games::Size;
use crate::page::common::Page;
use crate::page::environment::Environment;
use crate::page::screens::play::action::{Move, PlayAction};
use crate::page::screens::play::outcome::Outcome;
use crate::page::screens::play::panel::Asked;
use crate::page::screens::play::row::ActiveRow;
use crate::page::screens::play::view::{
    Card, ClueList, ClueRow, Dwindling, NextStep, PlayView, Prompt,
};
use crate::play::{Setup, Situation, Status};
use crate::player::items::coach_guesses::CoachGuesses;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;
use crate::scoring::{Clue, Turn};
use crate::text::{Text, sentences};

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The coach is choosing a guess.
    Thinking,
    /// The player is setting the clue of a guess.
    Asking {
        /// The guess, and its clue so far.
        turn: Turn,
        /// How many secrets are possible.
        remaining: u32,
        /// Whether only unusual words are left, which a wrong clue often leads to.
        is_doubtful: bool,
    },
    /// Nothing fits the clues, and the player is entering the secret.
    Stumped,
    /// The player has chosen to enter the secret.
    Telling,
    /// The secret is known, and this turn should have had this clue.
    Slipped(usize, Clue),
    /// The secret is known, and every clue fits it.
    Over,
}

/// A game in which the coach guesses, and what it is waiting for.
#[derive(Clone)]
pub struct CoachGuessing {
    /// The game.
    pub game: CoachGuesses,
    /// What it is waiting for.
    pub stage: Stage,
    /// Whether the latest move had the clues checked, and they were right.
    pub is_reassured: bool,
}

impl CoachGuessing {
    /// Carries on with a game.
    pub(super) fn new(game: CoachGuesses) -> Self {
        let stage = match (game.slip(), game.secret()) {
            (Some((index, clue)), _) => Stage::Slipped(index, clue),
            (_, Some(_)) => Stage::Over,
            _ => Stage::Thinking,
        };
        Self { game, stage, is_reassured: false }
    }

    /// Returns how far the coach has come. It has lost if it had to be told the secret.
    pub(super) fn status(&self) -> Status {
        match self.stage {
            Stage::Over if self.game.told.is_some() => Status::Lost,
            Stage::Over => Status::Won,
            _ if self.game.turns.is_empty() => Status::Started,
            _ => Status::Playing,
        }
    }

    /// Returns how many secrets are possible, while the coach has a guess to make among them.
    pub fn remaining(&self) -> Option<u32> {
        if let Stage::Asking { remaining, .. } = self.stage { Some(remaining) } else { None }
    }

    /// Tells whether the secret is being entered.
    fn is_telling(&self) -> bool {
        matches!(self.stage, Stage::Stumped | Stage::Telling)
    }

    /// Takes the coach's next guess, or its surrender.
    pub(super) fn hear(&mut self, finding: &Finding) {
        self.stage = match finding {
            _ if self.stage != Stage::Thinking => return,
            Finding::Advice(Advice { best: Some(best), remaining, .. }) => {
                let turn =
                    Turn { guess: best.guess, clue: self.game.setup.game.scoring().first_clue() };
                Stage::Asking {
                    turn,
                    remaining: remaining.count,
                    is_doubtful: remaining.scope == Scope::Widened,
                }
            }
            _ => Stage::Stumped,
        };
    }

    /// Returns what the coach says.
    fn message(&self, text: Text) -> String {
        let (game, taken) = (&self.game.setup.game, self.game.turns.len());
        let Size { length, range, repeats, .. } = game.size();
        match (self.stage, self.game.told) {
            (Stage::Thinking | Stage::Asking { .. }, _) if taken == 0 => {
                text.coach_guesses_invitation(repeats, length, range)
            }
            (Stage::Thinking | Stage::Asking { .. }, _) if self.is_reassured => {
                text.coach_guesses_all_right().into()
            }
            (Stage::Thinking, _) => text.thinking().into(),
            (Stage::Asking { is_doubtful: true, .. }, _) => text.coach_guesses_doubtful().into(),
            (Stage::Asking { remaining: 1, .. }, _) => text.coach_guesses_sure().into(),
            (Stage::Asking { .. }, _) => text.coach_guesses_next(taken + 1),
            (Stage::Stumped, _) => text.coach_guesses_stumped().into(),
            (Stage::Telling, _) => text.coach_guesses_telling().into(),
            (Stage::Slipped(index, _), _) => text.coach_guesses_slipped(index + 1),
            (Stage::Over, Some(secret)) => text.coach_guesses_beaten(&text.code(game, &secret)),
            (Stage::Over, None) => text.coach_guesses_found(taken),
        }
    }

    /// Returns the guesses that have been answered, and how they have narrowed the secrets down.
    fn clue_list(&self, text: Text) -> ClueList {
        let (game, count) = (&self.game, self.remaining());
        // The guesses after a slip are about to go, and would push it out of view.
        let slip = game.slip().map(|slip| slip.0);
        let shown = game.turns.iter().take(slip.map_or(usize::MAX, |index| index + 1));
        let rows = shown
            .enumerate()
            .map(|(index, &turn)| ClueRow { turn, is_conflict: slip == Some(index) });
        let counts = [&game.counts[..], count.as_slice()].concat();
        let dwindling =
            matches!(self.stage, Stage::Thinking | Stage::Asking { .. }).then(|| Dwindling {
                count,
                breadth: counts.last().map_or(1000, |&latest| breadth(latest, counts[0])) as usize,
                history: (!game.turns.is_empty()).then(|| text.dwindling(game, count)),
            });
        ClueList { rows: rows.collect(), is_editable: false, dwindling }
    }

    /// Returns the card of a game that is over.
    fn card(&self, text: Text, address: Option<&str>) -> Card {
        let mut lines = vec![text.coach_guesses_fields(&text.dwindling(&self.game, None))];
        if !self.game.counts.iter().rev().is_sorted() {
            lines.push(text.coach_guesses_widened().into());
        }
        Card {
            headline: self.message(text),
            lines,
            share: Some(text.shared_coach_guesses(&self.game, address)),
            next: Some(NextStep::Action(text.play_again(), PlayAction::NewGame)),
            ..Card::default()
        }
    }
}

impl ClueSource for CoachGuessing {
    fn solved(&self) -> Option<ExternalGame> {
        self.game.finished()
    }

    /// The move is dropped if another tab has moved first, as it was for another guess.
    fn make(&mut self, row: &mut ActiveRow, env: &mut Environment, made: Move) -> Outcome {
        let storage = &mut env.storage;
        if let Move::Input(input) = made {
            return if self.is_telling() { row.take(input, None) } else { Outcome::Ignored };
        } else if self.sync(storage) {
            return Outcome::Changed;
        }
        let (mut next, mut is_reassured) = (self.game.clone(), false);
        match (made, &mut self.stage) {
            (Move::Mark(clue), Stage::Asking { turn, .. }) => {
                turn.clue = clue;
                return Outcome::Adjusted;
            }
            (Move::GiveUp, Stage::Asking { .. }) if !next.turns.is_empty() => {
                self.stage = Stage::Telling;
                return Outcome::Adjusted;
            }
            (Move::Answer(clue), Stage::Asking { turn, remaining, .. }) => {
                next.answer(Turn { clue, ..*turn }, *remaining)
            }
            (Move::Enter | Move::Submit, Stage::Asking { turn, remaining, .. }) => {
                next.answer(*turn, *remaining)
            }
            (Move::Enter | Move::Submit, stage @ (Stage::Stumped | Stage::Telling)) => {
                next.told = row.checked_as_secret(&env.dictionary);
                if next.told.is_none() {
                    return Outcome::Refused;
                }
                // While the coach still has guesses, checking the clues does not end the game.
                is_reassured = *stage == Stage::Telling && next.slip().is_none();
                next.told.take_if(|_| is_reassured);
            }
            (Move::Mend, Stage::Slipped(..)) => next.mend(),
            (Move::Undo, Stage::Telling) => {}
            (Move::Undo, _) if !next.turns.is_empty() => {
                next.rewind(next.turns.len() - usize::from(next.told.is_none()));
            }
            _ => return Outcome::Ignored,
        }
        next.save(storage);
        *self = Self { is_reassured, ..Self::new(next) };
        Outcome::Changed
    }

    fn sync(&mut self, storage: &mut Storage) -> bool {
        let stored = CoachGuesses::named(storage, &self.game.name());
        stored.filter(|stored| *stored != self.game).map(|it| *self = Self::new(it)).is_some()
    }

    fn restart(&mut self, storage: &mut Storage, setup: Option<Setup>) -> bool {
        let was_under_way = self.status() == Status::Playing;
        *self = Self::new(CoachGuesses::new(setup.unwrap_or(self.game.setup.everyday())));
        self.game.save(storage);
        was_under_way
    }

    fn restore(&mut self, storage: &mut Storage) {
        self.game.save(storage);
    }

    fn question(&self, _: Asked) -> Option<Request> {
        (self.stage == Stage::Thinking)
            .then(|| Request::Hint(Situation::external(self.game.setup, self.game.turns.clone())))
    }

    fn describe(&self, row: &ActiveRow, view: &mut PlayView, page: &Page) {
        let (text, turns) = (page.text().of(&self.game.setup.game), &self.game.turns);
        let title = text.coach_guesses_title();
        view.name(title, text);
        view.introduction = Some(text.mode_introduction(title, text.coach_guesses_explanation()));
        view.other_games = turns.is_empty().then_some(Route::CoachGuesses);
        view.message.body = self.message(text);
        if let Some(refusal) = row.refusal().filter(|_| row.is_warned) {
            view.message.refusal =
                Some(sentences(&[&text.refusal(&refusal), text.coach_guesses_unlisted()]));
        }
        view.message.can_undo |= !turns.is_empty();
        view.clue_list = Some(self.clue_list(text));
        view.board.take_if(|_| !self.is_telling());
        match (self.stage, &mut view.board) {
            (_, Some(board)) => board.submit_label = Some(text.coach_guesses_tell()),
            (Stage::Asking { turn, .. }, _) => {
                view.prompt = Some(Prompt::Guess { turn, can_check: !turns.is_empty() })
            }
            (Stage::Slipped(index, clue), _) => {
                let given = turns[index];
                let secret = self.game.secret().unwrap_or(given.guess);
                view.prompt = Some(Prompt::Slip { secret, given, right: Turn { clue, ..given } });
            }
            (Stage::Over, _) => {
                view.card = Some(self.card(text, page.device.public_address.as_deref()))
            }
            _ => view.prompt = Some(Prompt::Thinking),
        }
    }
}
