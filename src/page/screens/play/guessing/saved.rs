//! One of the player's own games: a free game, a daily puzzle or a challenge.

use super::extra_round::ExtraRound;
use super::source::{GuessSource, Synced};
use crate::format::{Origin, Record, Route};
use crate::games::{Draft, Kind};
use crate::page::common::Page;
use crate::page::environment::Environment;
use crate::page::finished::Finished;
use crate::page::screens::play::view::{PlayView, Title};
use crate::play::{Provenance, Puzzle, Round, Setup, Status};
use crate::player::games::copies::is_same_game;
use crate::player::games::save_location::SaveLocation;
use crate::player::games::slots::{self, Slot};
use crate::player::games::{history, merging};
use crate::player::items::draft::SavedDraft;
use crate::player::items::settings::Settings;
use crate::player::store::clean_up;
use crate::text::{Text, caption, sentences};

/// A game that is saved after every move.
#[derive(Clone)]
pub struct Saved {
    /// The game.
    pub record: Record,
    /// Whether it was opened from the history after its end, and so is only looked at.
    pub(in crate::page::screens::play) is_past: bool,
    /// The guesses after a loss.
    pub(in crate::page::screens::play) extra: ExtraRound,
    location: SaveLocation,
}

impl Saved {
    /// Returns a game that is kept somewhere.
    fn new(record: Record, location: SaveLocation) -> Self {
        Self { record, is_past: false, extra: ExtraRound::default(), location }
    }

    /// Opens the free game, or deals one.
    pub fn free(env: &mut Environment, kind: Kind) -> Self {
        match Slot::free(kind).peek(&mut env.storage) {
            Some(record) => Self::new(record, SaveLocation::Slot),
            None => {
                let puzzle = env.deal(Setup::usual(kind));
                let record = env.begin(Origin::Free, puzzle);
                slots::save(&mut env.storage, &record);
                Self::new(record, SaveLocation::Slot)
            }
        }
    }

    /// Opens the free game, if it has a guess in it and is not over.
    pub(in crate::page::screens::play) fn free_in_progress(
        env: &mut Environment,
        kind: Kind,
    ) -> Option<Self> {
        let record = Slot::free(kind).peek(&mut env.storage)?;
        (record.round.status() == Status::Playing).then(|| Self::new(record, SaveLocation::Slot))
    }

    /// Opens a daily puzzle or a challenge where it was left, or else as `fresh`.
    pub fn fixed(env: &mut Environment, fresh: Record) -> Self {
        let mut saved = Self::new(fresh, SaveLocation::Slot);
        saved.sync(env);
        saved
    }

    /// Opens one copy of a saved game, wherever it is kept.
    pub fn copy(env: &mut Environment, record: Record) -> Self {
        let location = SaveLocation::of(&mut env.storage, &record);
        Self::new(record, location)
    }

    /// Makes a puzzle the free game, in place of the last one and its draft and notes.
    pub fn start(env: &mut Environment, puzzle: Puzzle) -> Self {
        // Reading the slot keeps whatever cannot be read there from being overwritten.
        Slot::free(puzzle.setup.game.kind()).peek(&mut env.storage);
        let saved = Self::new(env.begin(Origin::Free, puzzle), SaveLocation::Slot);
        saved.save(env);
        saved.save_draft(env, &saved.record.round.game().draft(""));
        clean_up(&mut env.storage);
        saved
    }

    /// Puts a copy of the game in the history, given up or to be played on, and returns that.
    pub(in crate::page::screens::play) fn file(
        &self,
        env: &mut Environment,
        is_given_up: bool,
    ) -> Record {
        let mut filed = self.record.clone();
        if is_given_up {
            filed.at = env.stamp();
            filed.round.give_up();
        }
        history::add(&mut env.storage, &filed);
        filed
    }

    /// Returns how the game came to be played, unless it is only being looked at.
    pub fn origin(&self) -> Option<Origin> {
        (!self.is_past).then_some(self.record.origin)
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

    /// Returns the round that is on the board: the game's own, unless the player is guessing on.
    fn shown(&self) -> &Round {
        self.extra.open().unwrap_or(&self.record.round)
    }

    /// Returns the half-entered guess that was saved.
    pub(super) fn draft(&self, env: &mut Environment) -> String {
        let draft = SavedDraft::load(&mut env.storage, &self.location.draft_slot(&self.record));
        if self.shown().is_over() { String::new() } else { draft }
    }

    /// Saves the guess that is being entered.
    pub(super) fn save_draft(&self, env: &mut Environment, draft: &Draft) {
        let text = (!draft.is_blank()).then(|| draft.text());
        SavedDraft::set(&mut env.storage, &self.location.draft_slot(&self.record), text.as_deref());
    }

    /// Saves a change to the guess that is being entered.
    pub(super) fn note_typing(&mut self, env: &mut Environment, draft: &Draft) {
        self.save_draft(env, draft);
        // The day on which a daily puzzle was opened must outlast a reload after midnight.
        if matches!(self.record.origin, Origin::Daily(_)) {
            self.keep_unbegun(env);
        }
    }

    /// Marks a game that is not over as one that the coach helped with.
    pub(super) fn note_hint(&mut self, env: &mut Environment) {
        if !self.record.round.is_over() {
            self.date(env);
            self.record.hinted = true;
            self.save(env);
        }
    }

    /// Saves a game that has had no guess or hint yet, unless it is saved already.
    pub(in crate::page::screens::play) fn keep_unbegun(&mut self, env: &mut Environment) {
        if !self.record.is_begun() && Slot::holding(&self.record).peek(&mut env.storage).is_none() {
            self.date(env);
            merging::keep(&mut env.storage, &self.record);
        }
    }

    /// Dates the game as one that is being played now.
    fn date(&mut self, env: &mut Environment) {
        let (record, today) = (&mut self.record, env.clock.today());
        // A daily puzzle keeps its day, unless it was left for days with no guess or hint.
        let was_left = || today.index() - record.day.index() > 1;
        if !matches!(record.origin, Origin::Daily(_))
            || (was_left()
                && slots::current(&mut env.storage, record).is_none_or(|it| !it.is_begun()))
        {
            record.day = today;
        }
    }

    /// Tells whether this is a daily puzzle whose rule can still be chosen.
    fn has_choice_of_rule(&self) -> bool {
        matches!(self.record.origin, Origin::Daily(_))
            && !self.record.has_guesses()
            && !self.record.kind().daily_rules().is_empty()
            && self.record.round.boards().len() == 1
    }

    /// Puts a daily puzzle that has had no guess under the rule that the player has chosen. Returns
    /// whether that is another.
    fn follow_rule(&mut self, env: &mut Environment) -> bool {
        let rule = self
            .has_choice_of_rule()
            .then(|| Settings::load(&mut env.storage).daily_rule(self.record.kind()));
        let Some(rule) = rule.filter(|&rule| rule != self.record.round.game().strictness()) else {
            return false;
        };
        self.record.round = Round::new(self.record.round.puzzle().under(rule));
        if Slot::holding(&self.record).peek(&mut env.storage).is_some() {
            self.save(env);
        }
        true
    }

    /// Returns what the player should know before the first guess that they make here.
    fn caveat(&self, text: Text) -> String {
        match (self.record.round.status(), &self.record.friend) {
            (Status::Won | Status::Lost, _) => String::new(),
            _ if !self.provenance().is_score() => text.off_the_record(self.provenance().name()),
            (Status::Started, Some(name)) => text.challenged(name.as_str()),
            _ => String::new(),
        }
    }

    /// Returns what stands above the board: whether this is a daily puzzle, practice or a challenge.
    fn title(&self, page: &Page) -> Title {
        let (text, setup) = (page.text().of(self.record.round.game()), self.setup());
        let name = match self.record.origin {
            Origin::Daily(_) => text.daily(),
            Origin::Challenge(_) => text.challenge(),
            Origin::Free => text.practice_game(),
        };
        match self.origin() {
            None => Title::Back(text.history(), Route::Stats(setup.game.kind()), name),
            Some(Origin::Daily(date)) => {
                let (series, date) = (setup.daily_series(), text.recent_date(date, page.day.date));
                let language = page.settings.unusual_language(series);
                let title = caption(&[name, &text.variant_tag(series), language, &date]);
                Title::Daily(title, Route::Calendar(series))
            }
            Some(_) => Title::Options(caption(&[name, &text.setup(&setup)])),
        }
    }
}

impl GuessSource for Saved {
    fn setup(&self) -> Setup {
        *self.record.round.setup()
    }

    fn round(&self) -> Option<&Round> {
        Some(self.shown())
    }

    fn round_mut(&mut self) -> Option<&mut Round> {
        Some(self.extra.open_mut().unwrap_or(&mut self.record.round))
    }

    fn save(&self, env: &mut Environment) {
        self.location.save(&mut env.storage, &self.record);
        self.extra.save(&self.record, &mut env.storage);
        if self.shown().is_over() {
            clean_up(&mut env.storage);
        }
    }

    fn end_turn(&mut self, env: &mut Environment) {
        if self.extra.round().is_none() {
            self.date(env);
            self.record.at = env.stamp();
            self.extra = ExtraRound::after_turn(&self.record, &mut env.storage);
        }
    }

    /// It also gives the other tabs any guess that they lack.
    fn sync(&mut self, env: &mut Environment) -> Synced {
        let latest = (!self.is_past).then(|| self.location.latest(&mut env.storage, &self.record));
        let mut synced = Synced::Unchanged;
        if let Some(latest) = latest.flatten() {
            let before = std::mem::replace(&mut self.record, latest);
            let is_same = is_same_game(&before, &self.record)
                || before.round.puzzle() == self.record.round.puzzle();
            synced = match is_same {
                true if before.round == self.record.round && before.id == self.record.id => {
                    Synced::Unchanged
                }
                true => Synced::MovedOn,
                false => Synced::Replaced,
            };
        }
        let extra = ExtraRound::load(&self.record, &mut env.storage);
        let has_extra_changed = std::mem::replace(&mut self.extra, extra) != self.extra;
        let has_changed = self.follow_rule(env) || has_extra_changed;
        if has_changed && synced == Synced::Unchanged { Synced::MovedOn } else { synced }
    }

    fn finished(&self) -> Option<Finished> {
        Finished::saved(self.shown().is_over().then(|| self.record.clone())?)
    }

    fn describe(&self, view: &mut PlayView, page: &Page) {
        let text = page.text().of(&view.setup.game);
        view.title = self.title(page);
        if view.board.as_ref().is_some_and(|board| !board.is_just_played) {
            view.message.body = sentences(&[&self.caveat(text), &view.message.body]);
        }
        // A game that is under way keeps its language when the setting changes.
        let wanted = page.series().language;
        let is_kept = self.is_free_game() && view.setup.game.language() != wanted;
        let next = if is_kept { text.next_game_in(wanted.name()) } else { String::new() };
        view.rules = caption(&[&view.rules, &next]);
        self.extra.describe(&self.record, view, text);
    }
}
