//! The shape that the lines of a list share, and which part of it holds the words.

use super::entry::{bare, entries, is_one_word, pieces, unnumbered};
use super::rows::Divider;
use super::title;
use crate::format::cues::{HEADING, PART_OF_SPEECH, has_digit, has_letter, tidied, words};

/// The most columns that the player is offered.
const MOST_OFFERED: usize = 8;
/// How many rows a column's shape is judged by.
const JUDGED: usize = 40;

/// Which part of a list is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListPart {
    /// One column, counting from 0.
    Column(usize),
    /// Every cell.
    Everything,
}

impl ListPart {
    /// Returns the cells of a row that are in this part.
    fn of(self, row: &[String]) -> std::slice::Iter<'_, String> {
        match self {
            Self::Column(index) => row.get(index..=index).unwrap_or_default().iter(),
            Self::Everything => row.iter(),
        }
    }
}

/// A list, cut into cells.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// The lines above it.
    pub titles: Vec<String>,
    /// The name of each column, if it has a row of those.
    header: Vec<String>,
    /// The parts that could be wanted. With fewer than two, there is nothing to choose.
    pub offered: Vec<ListPart>,
    /// The part that is plainly meant, unless several are plausible.
    pub likeliest: Option<ListPart>,
    rows: Vec<Vec<String>>,
}

/// Tells whether the spaces in some rows of words belong to entries such as "ice cream".
fn has_phrases(rows: &[Vec<String>]) -> bool {
    let longer = || rows.iter().filter(|row| row.len() > 1);
    let is_wrapped = rows[..rows.len() - 1].iter().all(|row| row.len() > 2) && is_all_long(rows);
    let has_single = longer().count() < rows.len();
    let is_articled =
        || longer().all(|row| entries(&row.join(" ")).iter().all(|it| is_one_word(it)));
    rows.len() > 1
        && !is_wrapped
        && (2 * longer().count() <= rows.len()
            || (has_single && longer().all(|it| it.len() < 4))
            || is_articled())
}

/// Tells whether nearly every cell is too long to be one of the small words of a sentence.
fn is_all_long(rows: &[Vec<String>]) -> bool {
    let cells = || rows.iter().flatten();
    6 * cells().filter(|cell| cell.chars().count() < 4).count() <= cells().count()
}

impl Table {
    /// Finds the shape of a list.
    pub fn read(text: &str) -> Self {
        let text = tidied(text);
        let lines: Vec<&str> = text.lines().collect();
        let (titles, lines) = title::split_off(&lines);
        let lines: Vec<&str> =
            lines.iter().copied().filter(|line| has_letter(line) || line.contains('"')).collect();
        let divider = Divider::of(&lines);
        let mut rows = divider.rows(&lines);
        if divider == Divider::Space && !rows.is_empty() && has_phrases(&rows) {
            rows = one_cell_each(&lines);
        }
        rows.retain(|row| row.iter().any(|cell| has_letter(cell)));
        let mut table = Self {
            titles: titles.into_iter().map(String::from).collect(),
            rows,
            ..Self::default()
        };
        if table.has_header(divider) {
            table.header = table.rows.remove(0).iter().map(|cell| bare(cell).to_owned()).collect();
        }
        // A label before the only line of words names them.
        if let ([row], Divider::Gloss) = (&mut table.rows[..], divider)
            && let [label, list] = &row[..]
            && (HEADING.is_in(label) || has_digit(label) || entries(list).len() > 2)
        {
            table.titles.push(label.trim().into());
            *row = if list.contains([',', ';']) {
                vec![list.clone()]
            } else {
                pieces(list).into_iter().map(String::from).collect()
            };
            return Self { likeliest: Some(ListPart::Everything), ..table };
        }
        let is_typed = lines.iter().any(|line| line.contains(", ") || line.contains("; "));
        (table.offered, table.likeliest) = table.readings(divider, is_typed);
        table
    }

    /// Returns the cells of a column that have anything in them, in its first rows.
    fn column(&self, index: usize) -> impl Iterator<Item = &String> {
        let cells = self.rows.iter().take(JUDGED).filter_map(move |row| row.get(index));
        cells.filter(|cell| words(cell).next().is_some())
    }

    /// Tells whether the first row names the columns.
    fn has_header(&self, divider: Divider) -> bool {
        let [first, body @ ..] = &self.rows[..] else { return false };
        let named = || first.iter().enumerate().filter(|cell| words(cell.1).next().is_some());
        let is_capitalised = |cell: &str| bare(cell).starts_with(char::is_uppercase);
        let below = |index: usize| self.column(index).skip(1);
        let differs = |(index, cell): (usize, &String)| {
            let is_all = |holds: &dyn Fn(&str) -> bool| {
                below(index).count() > 0 && below(index).all(|it| holds(it))
            };
            (has_letter(cell) && is_all(&|it| !has_letter(it)))
                || (index > 0
                    && is_capitalised(cell)
                    && is_all(&|it| !is_capitalised(it))
                    && named().all(|it| is_capitalised(it.1)))
        };
        let is_table = matches!(divider, Divider::Delimiter(_) | Divider::Gap);
        let is_named = named().any(|(_, cell)| {
            HEADING.has(bare(cell)) || (is_table && words(cell).count() < 4 && HEADING.is_in(cell))
        });
        // A row of words that has a number, or fewer cells than the next, is no header.
        let fits = body.first().is_some_and(|next| next.len() <= first.len() + 1)
            && named().all(|(_, cell)| has_letter(cell));
        fits && (is_named || (is_table && named().count() > 1 && named().any(differs)))
    }

    /// Tells whether a column is mostly of single words, and of different ones.
    fn is_of_words(&self, index: usize) -> bool {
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
    fn readings(&self, divider: Divider, is_typed: bool) -> (Vec<ListPart>, Option<ListPart>) {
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
        match (wordy.contains(&0), wordy.contains(&1)) {
            // "Fruit: apple, melon" and "happy: glad, merry" have one shape.
            (true, true) if has_lists => None,
            (false, true) => (is_label || is_same_label).then_some(1),
            _ => Some(0),
        }
    }

    /// Returns the names of the columns in one part.
    pub fn headings(&self, part: ListPart) -> impl Iterator<Item = String> {
        part.of(&self.header).filter(|name| has_letter(name)).cloned()
    }

    /// Returns the entries of one part, in order.
    pub fn entries(&self, part: ListPart) -> impl Iterator<Item = String> {
        self.rows.iter().flat_map(move |row| part.of(row)).flat_map(|cell| entries(cell))
    }
}

/// Returns a row of one cell for each line. If most have a number after them, it is not part of them.
fn one_cell_each(lines: &[&str]) -> Vec<Vec<String>> {
    let is_scored =
        2 * lines.iter().filter(|line| has_digit(unnumbered(line))).count() > lines.len();
    let cell = |line: &&str| {
        if is_scored { Divider::Space.rows(&[line]).concat().join(" ") } else { line.to_string() }
    };
    lines.iter().map(|line| vec![cell(line)]).collect()
}
