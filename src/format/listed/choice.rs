//! Which part of a list holds the words, where that is plain, and which parts could.

use super::entry::{entries, is_one_word};
use super::rows::Divider;
use super::table::{ListPart, Table, is_all_long, is_capitalised};
use crate::format::cues::{HEADING, PART_OF_SPEECH, has_digit, has_letter, words};

/// The most columns that the player is offered.
const MOST_OFFERED: usize = 8;

impl Table {
    /// Tells whether a column is mostly of single words, and of different ones.
    pub(super) fn is_of_words(&self, index: usize) -> bool {
        let cells: Vec<Vec<String>> = self.column(index).map(|cell| entries(cell)).collect();
        let is_word = |entry: &String| is_one_word(entry) && !PART_OF_SPEECH.has(entry);
        let is_new = |at: usize| !cells[..at].contains(&cells[at]);
        let counted =
            (0..cells.len()).filter(|&at| !cells[at].is_empty() && cells[at].iter().all(is_word));
        let (count, different) =
            (counted.clone().count(), counted.filter(|&at| is_new(at)).count());
        count > 0 && 2 * count >= cells.len() && 3 * different > 2 * count
    }

    /// Returns the parts that could be wanted, and the one that is plainly meant. A list `is_typed`
    /// if it has spaces after its commas.
    pub(super) fn parts(
        &self,
        divider: Divider,
        is_typed: bool,
    ) -> (Vec<ListPart>, Option<ListPart>) {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0).min(MOST_OFFERED);
        let lettered =
            Vec::from_iter((0..width).filter(|&at| self.column(at).any(|it| has_letter(it))));
        let wordy = Vec::from_iter(lettered.iter().copied().filter(|&at| self.is_of_words(at)));
        let sizes = || self.rows.iter().map(|row| row.iter().filter(|it| has_letter(it)).count());
        let (most, is_ragged) = (sizes().max().unwrap_or(0), sizes().min() != sizes().max());
        let is_named = |&at: &usize| self.header.get(at).is_some_and(|it| HEADING.is_in(it));
        let named = Vec::from_iter(wordy.iter().copied().filter(is_named));
        let is_mostly_single = 2 * sizes().filter(|&size| size > 1).count() < self.rows.len();
        let is_run = self.header.is_empty()
            && match divider {
                Divider::Gloss => self.rows.len() == 1 && most > 2,
                Divider::Space => self.rows.len() == 1 || (most > 2 && is_all_long(&self.rows)),
                _ => {
                    self.rows.len() == 1
                        || is_mostly_single
                        || (wordy.len() > 2 && (is_ragged || is_typed))
                        || (wordy == lettered && is_ragged && is_typed)
                }
            };
        if lettered.len() < 2 || (is_run && (is_ragged || self.rows.len() == 1)) {
            return (Vec::new(), Some(ListPart::Everything));
        }
        let likeliest = match (&named[..], &wordy[..]) {
            _ if is_run => Some(ListPart::Everything),
            (&[column], _) => Some(ListPart::Column(column)),
            _ if divider == Divider::Space => None,
            _ if divider == Divider::Gloss => self.beside_gloss(&wordy).map(ListPart::Column),
            (_, &[column]) => Some(ListPart::Column(column)),
            (_, []) if self.header.is_empty() => Some(ListPart::Everything),
            _ => None,
        };
        let columns =
            lettered.into_iter().take(if divider == Divider::Space { 2 } else { MOST_OFFERED });
        (columns.map(ListPart::Column).chain([ListPart::Everything]).collect(), likeliest)
    }

    /// Returns the side of a gloss mark that holds the words, given which sides are of words.
    fn beside_gloss(&self, wordy: &[usize]) -> Option<usize> {
        let count = |index, size: fn(&String) -> usize| self.column(index).map(size).sum::<usize>();
        let rows = self.column(0).count();
        let has_lists = 2 * count(1, |it| entries(it).len()) > 3 * rows;
        let is_label =
            self.column(0).all(|it| has_digit(it)) || count(0, |it| words(it).count()) >= 3 * rows;
        let is_same_label = rows > 1 && self.column(0).all(|it| Some(it) == self.column(0).next());
        let is_cased =
            |index, has_capital| self.column(index).all(|it| is_capitalised(it) == has_capital);
        match (wordy.contains(&0), wordy.contains(&1)) {
            // "Fruit: apple, melon" and "happy: glad, merry" have one shape.
            (true, true) if has_lists => None,
            // So have "Monday: because" and "Hund: dog".
            (true, true) if is_cased(0, true) && is_cased(1, false) => None,
            (false, true) => (is_label || is_same_label).then_some(1),
            _ => Some(0),
        }
    }
}
