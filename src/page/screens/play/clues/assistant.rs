//! Taking down a game that is played elsewhere, for the coach to advise on.

use super::source::ClueSource;
use crate::coach::protocol::{Finding, Request};
use crate::format::ExternalGame;
use crate::page::common::Page;
use crate::page::environment::Environment;
use crate::page::screens::play::action::Move;
use crate::page::screens::play::outcome::Outcome;
use crate::page::screens::play::panel::Asked;
use crate::page::screens::play::row::ActiveRow;
use crate::page::screens::play::view::{ClueList, ClueRow, PlayView};
use crate::play::{Setup, Situation};
use crate::player::items::assistant_game::AssistantGame;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;

/// A clue is taken as set once the clock has ticked so often since it was tapped.
const SETTLING_TICKS: u8 = 3;

/// The assistant's game, while its clues are being set.
#[derive(Clone)]
pub struct Assistant {
    /// The guesses and their clues.
    pub game: AssistantGame,
    /// For how many more ticks of the clock the last clue that was tapped may still be half set.
    settling: u8,
}

impl Assistant {
    /// Carries on with a game.
    pub(super) fn new(game: AssistantGame) -> Self {
        Self { game, settling: 0 }
    }

    /// Counts a second, and returns whether a clue was still settling.
    pub(super) fn tick(&mut self) -> bool {
        let was_settling = self.settling > 0;
        self.settling = self.settling.saturating_sub(1);
        was_settling
    }

    /// Tells whether the newest clue is neither set nor confirmed. To begin the next guess confirms it.
    fn awaits_clue(&self, row: &ActiveRow) -> bool {
        self.game.awaits_clue && row.is_empty()
    }

    /// Changes the game on top of what other tabs have done, and saves it.
    fn change(&mut self, storage: &mut Storage, change: &dyn Fn(&mut AssistantGame)) -> Outcome {
        let is_synced = self.sync(storage);
        let before = self.game.clone();
        change(&mut self.game);
        if self.game != before {
            self.game.save(storage);
        }
        Outcome::Changed.only_if(is_synced || self.game != before)
    }

    /// Changes the turn that is shown at an index, wherever another tab may have moved it to.
    fn change_turn(
        &mut self,
        storage: &mut Storage,
        index: usize,
        change: &dyn Fn(&mut AssistantGame, usize),
    ) -> Outcome {
        let Some(guess) = self.game.turns.get(index).map(|turn| turn.guess) else {
            return Outcome::Ignored;
        };
        self.change(storage, &|game| {
            let has_guess = |&at: &usize| game.turns.get(at).is_some_and(|it| it.guess == guess);
            if let Some(at) = [index].into_iter().chain(0..game.turns.len()).find(has_guess) {
                change(game, at);
            }
        })
    }
}

impl ClueSource for Assistant {
    fn solved(&self) -> Option<ExternalGame> {
        self.game.solved()
    }

    fn make(&mut self, row: &mut ActiveRow, env: &mut Environment, made: Move) -> Outcome {
        let storage = &mut env.storage;
        match made {
            Move::Input(input) => row.take(input, None),
            Move::Confirm => self.change(storage, &|game| game.awaits_clue = false),
            Move::Enter | Move::Submit => {
                let synced = Outcome::Changed.only_if(self.sync(storage));
                // The other game's word need not be in our list.
                let game = self.game.setup.game;
                let Some(guess) = row.checked(|text| game.read(text)) else {
                    return synced.max(Outcome::Refused);
                };
                row.restart("");
                self.change(storage, &|game| game.add(guess))
            }
            Move::Cycle(turn, part) => {
                self.settling = SETTLING_TICKS;
                self.change_turn(storage, turn, &|game, at| game.cycle(at, part))
            }
            Move::Forget(turn) => self.change_turn(storage, turn, &AssistantGame::remove),
            _ => Outcome::Ignored,
        }
    }

    /// It also gives the other tabs any guess that they lack.
    fn sync(&mut self, storage: &mut Storage) -> bool {
        let stored = AssistantGame::load(storage, self.game.setup.game.kind());
        let merged = stored.clone().merge(self.game.clone());
        if merged != stored {
            merged.save(storage);
        }
        std::mem::replace(&mut self.game, merged) != self.game
    }

    /// Under other settings, the guesses stay if they all still make sense.
    fn restart(&mut self, storage: &mut Storage, setup: Option<Setup>) -> bool {
        let before = self.game.turns.len();
        self.change(storage, &|game| {
            *game = setup.map_or_else(|| game.cleared(), |it| game.with_setup(it))
        });
        self.game.turns.len() < before
    }

    fn restore(&mut self, storage: &mut Storage) {
        let stored = AssistantGame::load(storage, self.game.setup.game.kind());
        self.game = self.game.clone().merge(stored);
        self.game.save(storage);
    }

    fn question(&self, asked: Asked) -> Option<Request> {
        match self.solved() {
            Some(game) => Request::review(&game.round, true),
            None => asked.is_hint().then(|| {
                Request::Hint(Situation::external(self.game.setup, self.game.turns.clone()))
            }),
        }
    }

    fn describe(&self, row: &ActiveRow, view: &mut PlayView, page: &Page) {
        let (AssistantGame { setup, turns, .. }, solved) = (&self.game, self.solved());
        let (text, is_awaited) = (page.text().of(&setup.game), self.awaits_clue(row));
        let newest = turns.last().map(|turn| turn.guess);
        view.name(text.assistant(), text);
        view.actions.has_hint = true;
        view.message.body = match (&solved, newest) {
            (Some(game), _) => text.assist_solved(game.round.turns().len()),
            (_, Some(guess)) if setup.game.is_unlisted(&guess, &page.env.dictionary) => {
                text.assist_unlisted(&text.code(&setup.game, &guess))
            }
            _ => text.assist_invitation().into(),
        };
        let conflicts = match &page.coach.progress().finding {
            Finding::Conflict(conflicts) if !is_awaited && self.settling == 0 => &conflicts[..],
            _ => &[],
        };
        let rows = (0..)
            .zip(turns)
            .map(|(index, &turn)| ClueRow { turn, is_conflict: conflicts.contains(&index) });
        view.clue_list =
            Some(ClueList { rows: rows.collect(), is_editable: true, dwindling: None });
        view.panel.offers_review = solved.is_some();
        view.panel.unset = is_awaited.then_some(turns.len());
        view.panel.is_settling = self.settling > 0;
    }
}
