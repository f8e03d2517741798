//! The game on the screen: what each of the player's moves does to it and to the saves.

use crate::code::Code;
use crate::date::Date;
use crate::dictionary::Dictionary;
use crate::draft::{Draft, Edit, UNREADABLE};
use crate::games::Kind;
use crate::modes::Mode;
use crate::modes::adversary::Tally;
use crate::player::history;
use crate::player::record::{Origin, Record};
use crate::player::saves::{self, Slot};
use crate::player::vault::Vault;
use crate::puzzle::{Puzzle, Setup};
use crate::refusal::Refusal;
use crate::round::{Round, Status};

/// How many secrets the adversary weighs before the page gets a turn to draw.
const SLICE: u32 = 40_000;

/// For this many milliseconds after the last guess, Enter is taken as a double press.
const DOUBLE_PRESS: u64 = 350;

/// The clock and the entropy, which the library does not have itself.
pub trait World {
    /// Returns the local date.
    fn today(&self) -> Date;
    /// Returns the milliseconds since 1970.
    fn now(&self) -> u64;
    /// Returns a random number below `bound`.
    fn random(&self, bound: u32) -> u32;
}

/// All that a table needs from outside itself.
pub struct House {
    /// Where games are saved.
    pub vault: Vault,
    /// The word lists at hand.
    pub dictionary: Dictionary,
    /// The clock and the entropy.
    pub world: Box<dyn World>,
    last_move: u64,
}

impl House {
    /// Opens a house with the built-in words.
    pub fn new(vault: Vault, world: Box<dyn World>) -> Self {
        Self { vault, dictionary: Dictionary::default(), world, last_move: 0 }
    }

    /// Returns the time of a move. It always rises, so games keep their order if the clock stalls.
    fn stamp(&mut self) -> u64 {
        self.last_move = self.world.now().max(self.last_move + 1);
        self.last_move
    }

    /// Deals a random puzzle.
    pub fn deal(&self, setup: Setup) -> Puzzle {
        Puzzle::deal(setup, &self.dictionary, &|bound| self.world.random(bound))
    }

    /// Returns the record of a game that begins now.
    pub fn begin(&mut self, origin: Origin, round: Round) -> Record {
        let half = || u64::from(self.world.random(1 << 24));
        let (id, day) = (half() << 24 | half(), self.world.today());
        Record { id, origin, day, at: self.stamp(), hinted: false, round }
    }
}

/// A game with the guess that is being entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The game.
    pub record: Record,
    /// The guess that is being entered.
    pub draft: Draft,
    /// Why the last move was not taken.
    pub refusal: Option<Refusal>,
    /// How many moves have been refused, so that the same refusal twice can be told apart.
    pub refusals: u32,
    /// Whether the last guess was made here, as opposed to loaded.
    pub just_played: bool,
    /// The game as it was before it was replaced or given up, while it can be brought back.
    replaced: Option<Box<(Record, Draft)>>,
    /// The adversary's count, while it is choosing a clue.
    tally: Option<Tally>,
    /// Whether the player has typed on past the end of the game.
    overran: bool,
}

impl Table {
    /// Lays out a game, with nothing entered.
    pub fn new(record: Record) -> Self {
        let draft = Draft::new(record.round.game(), "");
        Self {
            record,
            draft,
            refusal: None,
            refusals: 0,
            just_played: false,
            replaced: None,
            tally: None,
            overran: false,
        }
    }

    /// Opens the free game in progress, or deals one.
    pub fn free(house: &mut House, kind: Kind) -> Self {
        let record = Slot::free(kind).load(&mut house.vault).unwrap_or_else(|| {
            let record = house.begin(Origin::Free, Round::new(house.deal(Setup::usual(kind))));
            saves::save(&mut house.vault, &record);
            record
        });
        Self::resumed(house, record)
    }

    /// Opens a daily puzzle or a challenge where it was left.
    pub fn fixed(house: &mut House, origin: Origin, puzzle: Puzzle) -> Self {
        let saved = Slot::of(origin, &puzzle).load(&mut house.vault);
        let record = saved.unwrap_or_else(|| house.begin(origin, Round::new(puzzle)));
        Self::resumed(house, record)
    }

    /// Lays out a game with its saved draft.
    fn resumed(house: &House, record: Record) -> Self {
        let draft = Draft::new(record.round.game(), &Slot::holding(&record).draft(&house.vault));
        Self { draft, ..Self::new(record) }
    }

    /// Returns the round being played.
    pub fn round(&self) -> &Round {
        &self.record.round
    }

    /// Changes the guess that is being entered.
    pub fn edit(&mut self, house: &mut House, edit: &Edit) {
        if self.round().is_over() {
            self.overran |= matches!(edit, Edit::Type(_));
            return;
        }
        let before = self.draft.clone();
        match self.draft.edit(self.record.round.game(), edit) {
            Err(refusal) => self.refuse(refusal),
            Ok(()) if self.draft.text() == before.text() => {}
            Ok(()) => {
                self.refusal = None;
                self.save_draft(house);
            }
        }
    }

    /// Copies the last guess into the row being entered.
    pub fn repeat_last(&mut self, house: &mut House) {
        if let Some(turn) = self.round().clues().last() {
            self.edit(house, &Edit::Replace(turn.guess.to_string()));
        }
    }

    /// Tells whether Enter should start the next game. It should not when it is a double press, or
    /// ends a guess that was typed after the game was over: the player would never see the result.
    pub fn enter_starts_next(&mut self, house: &House) -> bool {
        let since = house.world.now().saturating_sub(self.record.at);
        let is_double = self.just_played && (1..DOUBLE_PRESS).contains(&since);
        self.round().is_over() && !std::mem::take(&mut self.overran) && !is_double
    }

    /// Returns the guess that has been entered if it may be played, and otherwise shows why not.
    pub fn checked_guess(&mut self, house: &House) -> Option<Code> {
        let checked = self.round().check(self.draft.text(), &house.dictionary);
        checked.map_err(|refusal| self.refuse(refusal)).ok()
    }

    /// Plays the guess that has been entered.
    pub fn submit(&mut self, house: &mut House) {
        self.think(house, u32::MAX);
        self.sync(house);
        let Some(guess) = (!self.round().is_over()).then(|| self.checked_guess(house)).flatten()
        else {
            return;
        };
        self.draft = Draft::new(self.round().game(), "");
        if self.round().setup().mode == Mode::Adversary {
            self.tally = Some(Tally::new(guess));
            self.think_on(house);
        } else if self.record.round.record(guess).is_ok() {
            self.finish_turn(house);
        }
    }

    /// Tells whether the adversary has yet to answer the last guess.
    pub fn is_thinking(&self) -> bool {
        self.tally.is_some()
    }

    /// Lets the adversary work for a moment.
    pub fn think_on(&mut self, house: &mut House) {
        self.think(house, SLICE);
    }

    /// Lets the adversary weigh some more secrets, and answer if those were the last.
    fn think(&mut self, house: &mut House, slice: u32) {
        let round = &mut self.record.round;
        let is_done = |tally: &mut Tally| {
            tally.advance(round.rules(), round.turns(), &house.dictionary, slice)
        };
        if self.tally.take_if(is_done).is_some_and(|tally| round.dodge(&tally).is_ok()) {
            self.finish_turn(house);
        }
    }

    /// Marks the game as one that the coach helped with.
    pub fn take_hint(&mut self, house: &mut House) {
        self.sync(house);
        if !self.round().is_over() {
            self.record.hinted = true;
            saves::save(&mut house.vault, &self.record);
        }
    }

    /// Ends the game as a loss, which can be undone.
    pub fn give_up(&mut self, house: &mut House) {
        self.sync(house);
        if self.round().status() == Status::Playing {
            let before = Box::new((self.record.clone(), self.draft.clone()));
            self.record.round.give_up();
            self.finish_turn(house);
            self.replaced = Some(before);
        }
    }

    /// Saves the game after a move.
    fn finish_turn(&mut self, house: &mut House) {
        self.record.at = house.stamp();
        saves::save(&mut house.vault, &self.record);
        *self = Self {
            just_played: true,
            refusals: self.refusals,
            draft: self.draft.clone(),
            ..Self::new(self.record.clone())
        };
        self.save_draft(house);
    }

    /// Shows why a move was not taken.
    pub fn refuse(&mut self, refusal: Refusal) {
        self.refusal = Some(refusal);
        self.refusals += 1;
    }

    /// Saves the guess that is being entered.
    fn save_draft(&self, house: &mut House) {
        let draft =
            Some(self.draft.text()).filter(|&text| !self.draft.is_blank() && text != UNREADABLE);
        Slot::holding(&self.record).save_draft(&mut house.vault, draft);
    }

    /// Replaces the free game. One that has a guess in it goes to the history as given up.
    pub fn start(house: &mut House, puzzle: Puzzle) -> Self {
        let slot = Slot::free(puzzle.setup.game.kind());
        let old = slot.load(&mut house.vault).filter(|old| old.round.status() == Status::Playing);
        let replaced = old.map(|old| {
            let mut abandoned = Record { at: house.stamp(), ..old.clone() };
            abandoned.round.give_up();
            history::add(&mut house.vault, &abandoned);
            let draft = Draft::new(old.round.game(), &slot.draft(&house.vault));
            Box::new((old, draft))
        });
        let table = Self { replaced, ..Self::new(house.begin(Origin::Free, Round::new(puzzle))) };
        saves::save(&mut house.vault, &table.record);
        table.save_draft(house);
        table
    }

    /// Keeps the way back that an earlier table had, so that a double tap on New game loses nothing.
    pub fn inherit_undo(&mut self, earlier: &Self) {
        let is_same_game = earlier.record.kind() == self.record.kind();
        if self.replaced.is_none() && is_same_game && !earlier.round().is_over() {
            self.replaced = earlier.replaced.clone();
        }
    }

    /// Tells whether the game that this one replaced can be brought back.
    pub fn can_undo(&self) -> bool {
        self.replaced.is_some()
    }

    /// Brings back the game that this one replaced.
    #[inline(never)]
    pub fn undo(&mut self, house: &mut House) {
        self.sync(house);
        if let Some(replaced) = self.replaced.take() {
            let (record, draft) = *replaced;
            saves::save(&mut house.vault, &record);
            history::take_back(&mut house.vault, &record);
            *self = Self { draft, ..Self::new(record) };
            self.save_draft(house);
        }
    }

    /// Takes in what other tabs have done to this game.
    pub fn sync(&mut self, house: &mut House) {
        let Some(stored) = Slot::holding(&self.record).load(&mut house.vault) else { return };
        let record =
            if stored.id == self.record.id { self.record.joined(&stored) } else { stored.clone() };
        if record != stored {
            saves::save(&mut house.vault, &record);
        }
        if record != self.record {
            let draft =
                if record.round.puzzle() == self.round().puzzle() { self.draft.text() } else { "" };
            *self = Self { draft: Draft::new(record.round.game(), draft), ..Self::new(record) };
        }
    }
}
