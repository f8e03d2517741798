//! Why a guess, a link, storage or a backup could not be used, and what an import did.

use super::catalogue::Text;
use super::pieces::sentences;
use crate::format::{CodeRole, LIMIT_KEY, MOST_IN_SET, ParseError, Unreadable};
use crate::games::{Demand, Objection, Size};
use crate::play::daily::NoPuzzle;
use crate::play::{Date, MOST_CLUES, Refusal};
use crate::player::store::Added;
use crate::player::store::backup::{BackupError, LARGEST_MEGABYTES, ROOM_MEGABYTES};
use crate::player::store::storage::StorageProblem;
use crate::scoring::Turn;
use std::ops::RangeInclusive;

impl Text {
    /// Says why a guess or a key was not taken.
    pub fn refusal(self, Refusal { game, objection }: &Refusal) -> String {
        let (text, Size { length, range, .. }) = (self.of(game), game.size());
        let letters = || self.letters(game.language());
        match *objection {
            Objection::GameOver => text.game_over().into(),
            Objection::AlreadyTried(guess) => text.already_tried(&text.code(game, &guess)),
            Objection::Incomplete => text.guess_incomplete(length, range),
            Objection::TooLong => text.guess_too_long(length),
            Objection::Gap => text.secret_has_gap().into(),
            Objection::Unreadable => text.guess_unreadable(range, &letters()),
            Objection::ForeignKey(key) => {
                text.foreign_key(&text.quoted(&key.to_string()), &letters())
            }
            Objection::Unlisted(guess) => text.guess_unlisted(&text.code(game, &guess)),
            Objection::Repeated(symbol) => text.symbol_repeated(&text.symbol(game, symbol)),
            Objection::Fraction => text.guess_fraction().into(),
            Objection::OutOfRange => text.guess_out_of_range(range),
            Objection::AgainstMark { symbol, demand, shown_by } => {
                let (symbol, guess) = (&text.symbol(game, symbol), &text.code(game, &shown_by));
                match demand {
                    Demand::Stay(at) => text.symbol_must_stay(&text.ordinal(at + 1), symbol, guess),
                    Demand::Move(at) => text.symbol_must_move(&text.ordinal(at + 1), symbol, guess),
                    Demand::AtLeast(copies) => text.symbol_needed(copies, symbol, guess),
                    Demand::AtMost(copies) => text.symbol_in_excess(copies, symbol, guess),
                }
            }
            Objection::AgainstClue { index, turn, implied } => {
                let implied = text.clue(game, &Turn { clue: implied, ..turn });
                text.against_clue(index + 1, &implied, &text.clue(game, &turn))
            }
        }
    }

    /// Says why some text from outside cannot be used.
    pub fn parse_error(self, error: &ParseError) -> String {
        let because = |lead: &str, refusal| sentences(&[lead, &self.refusal(refusal)]);
        match error {
            ParseError::UnknownGame(name) => self.unknown_game(&self.quoted(name)),
            ParseError::UnknownPage(address) => self.unknown_page(&self.quoted(address)),
            ParseError::NotADate(given) => self.not_a_date(&self.quoted(given)),
            ParseError::TokenTooLong(longest) => self.token_too_long(*longest),
            ParseError::NoWordList(list) => self.no_word_list(list.length, list.language.name()),
            ParseError::SetSize(0) => self.set_blank().into(),
            ParseError::SetSize(_) => self.set_too_many(MOST_IN_SET),
            ParseError::TokenUnreadable => self.token_unreadable().into(),
            ParseError::TokenNewer => self.token_newer().into(),
            ParseError::RepeatedKey(key) => self.repeated_key(&self.quoted(key)),
            ParseError::NotInRange { key, range, given } => {
                self.not_in_range(key, range, given.as_deref())
            }
            ParseError::NotOffered { key, offered, given } => {
                let offered = offered.iter().map(|&name| name.into());
                let offered = offered.reduce(|first: String, other| self.either(&first, &other));
                self.not_offered(
                    &self.quoted(key),
                    &offered.unwrap_or_default(),
                    &self.quoted(given),
                )
            }
            ParseError::SecretLength(kind, range) => {
                self.about(*kind).secret_length(*range.start(), *range.end())
            }
            ParseError::Unplayable(game) => self.of(game).unplayable(game.size().length),
            ParseError::BoardCount(kind) if kind.boards().len() == 1 => {
                self.one_board_only().into()
            }
            ParseError::BoardCount(kind) => {
                let offered = kind.boards()[1..].iter().map(|&boards| self.number(boards));
                let offered = offered.reduce(|first, other| self.either(&first, &other));
                self.wrong_board_count(&offered.unwrap_or_default())
            }
            ParseError::BoardsNotPlain => self.boards_not_plain().into(),
            ParseError::SameSecrets => self.same_secrets().into(),
            ParseError::NoSecret => self.no_secret().into(),
            ParseError::NoGuesses => self.no_guesses().into(),
            ParseError::NeedlessSecret => self.needless_secret().into(),
            ParseError::RiddleClues => self.riddle_clues(MOST_CLUES),
            ParseError::UnfitCode(role, given, refusal) => {
                let lead = match role {
                    CodeRole::Secret => self.unfit_secret(&self.quoted(given)),
                    CodeRole::Clue => self.unfit_clue(&self.quoted(given)),
                    CodeRole::Witness => self.unfit_witness(&self.quoted(given)),
                };
                because(&lead, refusal)
            }
            ParseError::UnfitGuesses(refusal) => because(self.unfit_guesses(), refusal),
            ParseError::UnguessableSecret(refusal) => because(self.unguessable_secret(), refusal),
        }
    }

    /// Says that what was given for a key or a field, by its name, is not a number in its range.
    pub fn not_in_range(
        self,
        name: &str,
        range: &RangeInclusive<u32>,
        given: Option<&str>,
    ) -> String {
        let (name, least, most) = (&self.quoted(name), *range.start(), *range.end());
        match given {
            Some(given) => self.wrong_number(name, least, most, &self.quoted(given)),
            None => self.needs_number(name, least, most),
        }
    }

    /// Names the field of a form that has a key.
    pub fn field_label(self, key: &str) -> String {
        if key == LIMIT_KEY { self.turn_limit().into() } else { self.option_label(key) }
    }

    /// Says what is wrong with the fields of a form, and names one by its label.
    pub fn field_error(self, error: &ParseError) -> String {
        match error {
            ParseError::NotInRange { key, range, given } => {
                self.not_in_range(&self.field_label(key), range, given.as_deref())
            }
            _ => self.parse_error(error),
        }
    }

    /// Says why a day has no puzzle.
    pub fn no_puzzle_because(self, cause: NoPuzzle) -> String {
        match cause {
            NoPuzzle::Future(date) => self.future_puzzle(&self.date(date)),
            NoPuzzle::TooFewSecrets => self.too_few_secrets().into(),
            NoPuzzle::TooEarly => self.first_puzzle(&self.date(Date::FIRST)),
        }
    }

    /// Explains a problem with storage.
    pub fn storage_problem(self, problem: StorageProblem) -> &'static str {
        match problem {
            StorageProblem::Blocked => self.storage_blocked(),
            StorageProblem::Full => self.storage_full(),
            StorageProblem::Unreadable(Unreadable::Damaged) => self.storage_damaged(),
            StorageProblem::Unreadable(Unreadable::Newer) => self.storage_newer(),
        }
    }

    /// Says that a file was not imported, and why.
    pub fn backup_error(self, error: BackupError) -> String {
        sentences(&[self.not_imported(), &self.backup_cause(error)])
    }

    /// Says that a transfer was not added, and why.
    pub fn transfer_error(self, error: BackupError) -> String {
        sentences(&[self.not_added(), &self.backup_cause(error)])
    }

    /// Says what is wrong with a backup.
    fn backup_cause(self, error: BackupError) -> String {
        let cause = match error {
            BackupError::TooLarge => &self.backup_too_large(LARGEST_MEGABYTES, ROOM_MEGABYTES),
            BackupError::NotRead => self.backup_not_read(),
            BackupError::Empty => self.backup_empty(),
            BackupError::Foreign => self.backup_foreign(),
            BackupError::CutOff => self.backup_cut_off(),
            BackupError::Invalid => self.backup_invalid(),
            BackupError::Newer => self.backup_newer(),
            BackupError::PartMissing => self.backup_part_missing(),
            BackupError::Damaged(part, number) => &self.backup_damaged(part, number),
            BackupError::NotStored(StorageProblem::Full) => &self.backup_no_room(ROOM_MEGABYTES),
            BackupError::NotStored(_) => self.backup_storage_blocked(),
        };
        cause.into()
    }

    /// Lists what was added, if anything was.
    pub fn things(self, added: &Added) -> Option<String> {
        let things: Vec<String> =
            added.0.iter().map(|&(part, count)| self.added_part(part, count)).collect();
        (!things.is_empty()).then(|| self.list(things))
    }

    /// Says what a transfer adds, in the sentence that `say` makes of it, or that it adds nothing.
    pub fn transfer_summary(self, added: &Added, say: fn(Self, &str) -> String) -> String {
        self.things(added).map_or(self.transfer_known().into(), |things| say(self, &things))
    }

    /// Says what an import added.
    pub fn imported(self, added: &Added) -> String {
        self.things(added).map_or(self.added_nothing().into(), |things| self.added(&things))
    }
}
