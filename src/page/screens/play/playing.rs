//! A game that is saved: what each move does to it and to the saves.

use super::action::{Input, Move};
use super::guessing::Guessing;
use crate::format::{Name, Origin, Record};
use crate::games::Kind;
use crate::page::environment::Environment;
use crate::play::{Attempt, Provenance, Puzzle, Round, Setup, Status};
use crate::player::games::copies::is_same_game;
use crate::player::games::save_location::SaveLocation;
use crate::player::games::slots::{self, Slot};
use crate::player::games::{history, merging};
use crate::player::items::draft::SavedDraft;
use crate::player::items::peg_notes::PegNotes;
use crate::player::items::settings::Settings;
use crate::player::store::clean_up;

/// What becomes of a free game in progress when a new one takes its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The player was looking at it, and has given it up.
    GivenUp,
    /// It was out of sight, so it waits in the history to be played on.
    SetAside,
}

/// Whoever sent a link to a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Friend {
    /// Their name, if they gave one.
    pub name: Option<Name>,
    /// Their own game, if they sent it.
    pub game: Option<Attempt>,
}

/// A game that was replaced or given up, while it can be brought back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Replaced {
    record: Record,
    draft: String,
    notes: PegNotes,
    /// What went to the history in its place.
    filed: Record,
}

/// A free game, a daily puzzle or a challenge, which is saved after every move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playing {
    /// The game.
    pub record: Record,
    /// The player's side of it.
    pub guessing: Guessing,
    /// Whoever sent the link that this game was opened from.
    pub(super) sender: Friend,
    pub(super) replaced: Option<Box<Replaced>>,
    location: SaveLocation,
}

impl Playing {
    /// Lays out a game, with some text in the active row.
    fn new(record: Record, location: SaveLocation, draft: &str) -> Self {
        let guessing = Guessing::new(*record.round.game(), draft);
        Self { record, guessing, sender: Friend::default(), replaced: None, location }
    }

    /// Lays out a game with its saved draft and notes.
    fn resumed(env: &mut Environment, record: Record, location: SaveLocation) -> Self {
        let draft = SavedDraft::load(&mut env.storage, &location.draft_slot(&record));
        let draft = if record.round.is_over() { "" } else { &draft };
        let mut playing = Self::new(record, location, draft);
        playing.load_peg_notes(env);
        playing
    }

    /// Takes the game's notes from storage.
    fn load_peg_notes(&mut self, env: &mut Environment) {
        self.guessing.notes_editor.peg_notes = PegNotes::load(&mut env.storage, &self.record);
    }

    /// Opens the free game in progress, or deals one.
    pub fn free(env: &mut Environment, kind: Kind) -> Self {
        let record = Slot::free(kind).peek(&mut env.storage).unwrap_or_else(|| {
            let puzzle = env.deal(Setup::usual(kind));
            let record = env.begin(Origin::Free, puzzle);
            slots::save(&mut env.storage, &record);
            record
        });
        Self::resumed(env, record, SaveLocation::Slot)
    }

    /// Opens a daily puzzle or a challenge where it was left, or else as `fresh`.
    pub fn fixed(env: &mut Environment, fresh: Record) -> Self {
        let mut playing = Self::resumed(env, fresh, SaveLocation::Slot);
        playing.sync(env);
        playing
    }

    /// Opens one copy of a saved game, wherever it is kept.
    pub fn saved(env: &mut Environment, record: Record) -> Self {
        let location = SaveLocation::of(&mut env.storage, &record);
        Self::resumed(env, record, location)
    }

    /// Replaces the free game. One that has a guess in it goes to the history, to meet its `fate`.
    pub fn start(env: &mut Environment, puzzle: Puzzle, fate: Fate) -> Self {
        let slot = Slot::free(puzzle.setup.game.kind());
        let old = slot.peek(&mut env.storage).filter(|old| old.round.status() == Status::Playing);
        let replaced = old.map(|record| {
            let mut filed = record.clone();
            if fate == Fate::GivenUp {
                filed.at = env.stamp();
                filed.round.give_up();
            }
            history::add(&mut env.storage, &filed);
            let (draft, notes) = (
                SavedDraft::load(&mut env.storage, &slot),
                PegNotes::load(&mut env.storage, &record),
            );
            Box::new(Replaced { record, draft, notes, filed })
        });
        let fresh = env.begin(Origin::Free, puzzle);
        let playing = Self { replaced, ..Self::new(fresh, SaveLocation::Slot, "") };
        playing.save(env);
        clean_up(&mut env.storage);
        playing
    }

    /// Has the game compared with that of whoever sent its link.
    pub(in crate::page) fn note_sender(&mut self, sender: Friend) {
        self.sender = sender;
    }

    /// Saves a game that has had no guess or hint yet, unless it is saved already.
    pub(in crate::page) fn keep_unbegun(&mut self, env: &mut Environment) {
        if !self.record.is_begun() && Slot::holding(&self.record).peek(&mut env.storage).is_none() {
            self.date(env);
            self.record_sender();
            merging::keep(&mut env.storage, &self.record);
        }
    }

    /// Keeps the sender with the game, unless it has an earlier one's score.
    fn record_sender(&mut self) {
        let (Friend { name, game }, record) = (self.sender.clone(), &mut self.record);
        if record.rival.is_none() && (game.is_some() || name.is_some()) {
            (record.friend, record.rival) = (name, game.map(Box::new));
        }
    }

    /// Tells whether this is a daily puzzle whose rule can still be chosen.
    pub fn has_choice_of_rule(&self) -> bool {
        matches!(self.record.origin, Origin::Daily(_))
            && !self.record.has_guesses()
            && !self.record.kind().daily_rules().is_empty()
            && !self.record.round.setup().has_several_boards()
    }

    /// Puts a daily puzzle that has had no guess under the rule that the player has chosen.
    fn follow_rule(&mut self, env: &mut Environment) {
        if !self.has_choice_of_rule() {
            return;
        }
        let rule = Settings::load(&mut env.storage).daily_rule(self.record.kind());
        if rule != self.record.round.game().strictness() {
            let round = Round::new(self.record.round.puzzle().under(rule));
            self.swap_in(Record { round, ..self.record.clone() }, &self.guessing.row.draft.text());
            if Slot::holding(&self.record).peek(&mut env.storage).is_some() {
                self.location.save(&mut env.storage, &self.record);
            }
        }
    }

    /// Tells whether this is the game that the address of free play opens.
    pub fn is_free_game(&self) -> bool {
        self.record.origin == Origin::Free && self.location == SaveLocation::Slot
    }

    /// Returns where the result comes from.
    pub fn provenance(&self) -> Provenance {
        match self.location {
            SaveLocation::History { is_repeat: true } => Provenance::Repeated,
            _ => self.record.provenance(),
        }
    }

    /// Returns what became of the game that this one replaced, while that can be undone.
    pub fn fate_of_last(&self) -> Option<Fate> {
        let last = self.replaced.as_ref().filter(|last| last.record.id != self.record.id)?;
        Some(if last.filed.round.is_over() { Fate::GivenUp } else { Fate::SetAside })
    }

    /// Keeps the way back that an earlier game had, so that a double tap on New game loses nothing.
    pub(in crate::page) fn inherit_undo(&mut self, earlier: &Self) {
        if self.replaced.is_none() && earlier.is_free_game() && !earlier.record.round.is_over() {
            self.replaced = earlier.replaced.clone();
        }
    }

    /// Makes a move.
    pub fn make(&mut self, env: &mut Environment, made: Move) {
        match made {
            Move::Input(input) => self.take(env, input),
            Move::Enter | Move::Submit => {
                self.step(env, Guessing::think_out);
                self.sync(env);
                self.step(env, Guessing::submit);
            }
            Move::Think => _ = self.step(env, Guessing::think_on),
            Move::GiveUp => self.give_up(env),
            Move::Undo => self.undo(env),
            _ => {}
        }
    }

    /// Changes the guess that is being entered, or the notes, and saves the change.
    fn take(&mut self, env: &mut Environment, input: Input) {
        let (draft, peg_notes) =
            (self.guessing.row.draft.text(), self.guessing.notes_editor.peg_notes);
        self.guessing.take(&self.record.round, input);
        if self.guessing.notes_editor.peg_notes != peg_notes {
            self.guessing.notes_editor.peg_notes.save(&mut env.storage, &self.record);
        }
        if self.guessing.row.draft.text() == draft {
            return;
        }
        self.save_draft(env);
        // The day on which a daily puzzle was opened must outlast a reload after midnight.
        if matches!(self.record.origin, Origin::Daily(_)) {
            self.keep_unbegun(env);
        }
    }

    /// Dates the game as one that is being played now.
    fn date(&mut self, env: &mut Environment) {
        let (record, today) = (&mut self.record, env.clock.today());
        // A daily puzzle keeps its day, unless it was left untouched on the screen for days.
        let was_left = || today.index() - record.day.index() > 1;
        if !matches!(record.origin, Origin::Daily(_))
            || (was_left() && slots::current(&mut env.storage, record).is_none())
        {
            record.day = today;
        }
    }

    /// Takes a step that may end a turn, saves the game if it did, and returns whether it did.
    fn step(
        &mut self,
        env: &mut Environment,
        step: fn(&mut Guessing, &mut Round, &mut Environment) -> bool,
    ) -> bool {
        let has_ended = step(&mut self.guessing, &mut self.record.round, env);
        if has_ended {
            self.date(env);
            (self.record.at, self.replaced) = (env.stamp(), None);
            self.record_sender();
            self.save(env);
        }
        has_ended
    }

    /// Marks the game as one that the coach helped with.
    pub(super) fn note_hint(&mut self, env: &mut Environment) {
        if self.record.hinted {
            return;
        }
        let shown = self.record.round.puzzle().clone();
        self.sync(env);
        if !self.record.round.is_over() && *self.record.round.puzzle() == shown {
            self.date(env);
            self.record.hinted = true;
            self.save(env);
        }
    }

    /// Ends the game as a loss. That can be undone, unless it has uncovered a friend's game.
    fn give_up(&mut self, env: &mut Environment) {
        self.sync(env);
        let (record, draft) = (self.record.clone(), self.guessing.row.draft.text());
        if self.step(env, Guessing::give_up) && self.record.rival.is_none() {
            self.replaced = Some(Box::new(Replaced {
                record,
                draft,
                notes: self.guessing.notes_editor.peg_notes,
                filed: self.record.clone(),
            }));
        }
    }

    /// Brings back the game that this one replaced.
    fn undo(&mut self, env: &mut Environment) {
        self.sync(env);
        if let Some(replaced) = self.replaced.take() {
            self.swap_in(replaced.record, &replaced.draft);
            replaced.notes.save(&mut env.storage, &self.record);
            self.load_peg_notes(env);
            self.save(env);
            history::take_back(&mut env.storage, &replaced.filed);
        }
    }

    /// Takes in what other tabs have done to this game, and gives them any guess that they lack.
    pub fn sync(&mut self, env: &mut Environment) {
        let latest = self.location.latest(&mut env.storage, &self.record);
        if let Some(record) = latest.filter(|latest| *latest != self.record) {
            let is_same = is_same_game(&record, &self.record)
                || record.round.puzzle() == self.record.round.puzzle();
            let draft = if is_same { self.guessing.row.draft.text() } else { String::new() };
            self.swap_in(record, &draft);
        }
        self.follow_rule(env);
        self.load_peg_notes(env);
    }

    /// Puts another state of the game in place of this one.
    fn swap_in(&mut self, record: Record, draft: &str) {
        let sender = std::mem::take(&mut self.sender);
        *self = Self { sender, ..Self::new(record, self.location, draft) };
    }

    /// Saves the game and the guess that is being entered.
    fn save(&self, env: &mut Environment) {
        self.location.save(&mut env.storage, &self.record);
        self.save_draft(env);
        if self.record.round.is_over() {
            clean_up(&mut env.storage);
        }
    }

    /// Saves the guess that is being entered.
    fn save_draft(&self, env: &mut Environment) {
        let draft = &self.guessing.row.draft;
        let text = (!draft.is_blank()).then(|| draft.text());
        SavedDraft::set(&mut env.storage, &self.location.draft_slot(&self.record), text.as_deref());
    }
}
