//! The shape that the lines of a list share.

use super::entry::{bare, entries, is_one_word, pieces, unnumbered, without_notes};
use super::rows::Divider;
use super::{asides, title};
use crate::format::cues::{AND, HEADING, has_digit, has_letter, tidied, words};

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
    /// What stands among its lines and is not of it, such as the heading of a section.
    pub(super) asides: Vec<String>,
    /// The name of each column, if it has a row of those.
    pub(super) header: Vec<String>,
    /// The parts that could be wanted. With fewer than two, there is nothing to choose.
    pub offered: Vec<ListPart>,
    /// The part that is plainly meant, unless several are plausible.
    pub likeliest: Option<ListPart>,
    /// The cells of each line.
    pub(super) rows: Vec<Vec<String>>,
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
pub(super) fn is_all_long(rows: &[Vec<String>]) -> bool {
    let cells = || rows.iter().flatten();
    6 * cells().filter(|cell| cell.chars().count() < 4).count() <= cells().count()
}

/// Tells whether a cell begins with a capital.
pub(super) fn is_capitalised(cell: &str) -> bool {
    bare(cell).starts_with(char::is_uppercase)
}

/// Cuts a run of words out of the sentence that it is in, as in "They are: ant, bee and wasp. Enjoy!"
fn keep_run(row: &mut [String]) {
    let [first, .., last] = row else { return };
    if let Some((_, word)) = first.split_once(": ").filter(|it| words(it.0).count() > 2) {
        *first = word.into();
    }
    let sentence = last.split_once(". ").filter(|it| has_letter(it.0) && is_capitalised(it.1));
    match pieces(sentence.map_or(last, |it| it.0))[..] {
        [and, word] if AND.has(and) => *last = word.into(),
        [one, and, other] if AND.has(and) => *last = format!("{one},{other}"),
        [word] if sentence.is_some() => *last = word.into(),
        _ => {}
    }
}

impl Table {
    /// Finds the shape of a list.
    pub fn read(text: &str) -> Self {
        let text = tidied(text);
        let lines = Vec::from_iter(text.lines().filter(|line| !line.starts_with("```")));
        let (titles, lines) = title::split_off(&lines);
        let (asides, mut lines) = asides::split_off(lines);
        lines.retain(|line| has_letter(line) || line.contains('"'));
        let [titles, asides] =
            [titles, asides].map(|it| it.into_iter().map(String::from).collect());
        let divider = Divider::of(&lines);
        let mut table = Self { titles, asides, rows: rows(divider, &lines), ..Self::default() };
        let is_typed = lines.iter().any(|line| line.contains(", ") || line.contains("; "));
        if divider == Divider::Gloss {
            table.keep_labelled_words();
        } else if divider == Divider::Delimiter(b',') && is_typed {
            table.rows.iter_mut().for_each(|row| keep_run(row));
        }
        table.take_header(divider);
        if divider == Divider::Gloss && table.take_label() {
            return Self { likeliest: Some(ListPart::Everything), ..table };
        }
        (table.offered, table.likeliest) = table.parts(divider, is_typed);
        // An arrow may lead to a word, as from a misspelling, or away from one.
        let has_arrows = divider == Divider::Gloss && (text.contains("->") || text.contains('→'));
        if has_arrows && table.is_of_words(1) && !table.offered.is_empty() {
            table.likeliest = None;
        }
        table
    }

    /// Takes the row that names the columns, if there is one. Another above it may name their groups.
    fn take_header(&mut self, divider: Divider) {
        let names_words =
            |row: &Vec<String>| row.len() > 1 && row.iter().any(|it| HEADING.has(bare(it)));
        let is_grouped = self.rows.len() > 2
            && matches!(divider, Divider::Delimiter(_))
            && names_words(&self.rows[1])
            && self.rows[1].iter().all(|cell| is_capitalised(cell) || !has_letter(cell))
            && self.rows[0].iter().any(|cell| cell.is_empty());
        self.rows.drain(..usize::from(is_grouped));
        if self.has_header(divider) {
            self.header = self.rows.remove(0).iter().map(|cell| bare(cell).to_owned()).collect();
        }
    }

    /// Takes a label before the only line of words as their title, and returns whether there was one.
    fn take_label(&mut self) -> bool {
        let [row] = &mut self.rows[..] else { return false };
        let [label, list] = &row[..] else { return false };
        let is_label = HEADING.is_in(label) || has_digit(label) || entries(list).len() > 2;
        if is_label {
            self.titles.push(label.trim().into());
            *row = if list.contains([',', ';']) {
                without_notes(list).split([',', ';']).map(String::from).collect()
            } else {
                pieces(list).into_iter().map(String::from).collect()
            };
            keep_run(row);
        }
        is_label
    }

    /// Leaves only the words of rows such as "Word 2: island", or of a rare "Bonus: island" among
    /// words that have no label.
    fn keep_labelled_words(&mut self) {
        let is_named = |row: &Vec<String>| row.len() == 2 && HEADING.is_in(&row[0]);
        let is_rare = 2 * self.rows.iter().filter(|row| row.len() > 1).count() < self.rows.len();
        if !is_rare && self.rows.iter().filter(|row| is_named(row)).count() > 1 {
            self.rows.retain(is_named);
            self.rows.iter_mut().for_each(|row| _ = row.remove(0));
        }
        for row in self.rows.iter_mut().filter(|_| is_rare) {
            if let [label, value] = &row[..]
                && is_capitalised(label)
                && entries(value).iter().all(|it| is_one_word(it) && !is_capitalised(it))
            {
                self.asides.push(bare(&row.remove(0)).into());
            }
        }
    }

    /// Returns the cells of a column that have anything in them, in its first rows.
    pub(super) fn column(&self, index: usize) -> impl Iterator<Item = &String> {
        let cells = self.rows.iter().take(JUDGED).filter_map(move |row| row.get(index));
        cells.filter(|cell| words(cell).next().is_some())
    }

    /// Tells whether the first row names the columns.
    fn has_header(&self, divider: Divider) -> bool {
        let [first, body @ ..] = &self.rows[..] else { return false };
        let named = || first.iter().enumerate().filter(|cell| words(cell.1).next().is_some());
        let below = |index: usize| self.column(index).skip(1);
        let differs = |(index, cell): (usize, &String)| {
            let is_all = |holds: &dyn Fn(&str) -> bool| {
                below(index).count() > 0 && below(index).all(|it| holds(it))
            };
            (has_letter(cell) && is_all(&|it| !has_letter(it)))
                || (index > 0
                    && is_capitalised(cell)
                    && below(index).all(|it| !is_capitalised(it))
                    && named().all(|it| is_capitalised(it.1)))
        };
        let is_table = matches!(divider, Divider::Delimiter(_) | Divider::Gap);
        let is_named = named().any(|(_, cell)| {
            HEADING.has(bare(cell)) || (is_table && words(cell).count() < 4 && HEADING.is_in(cell))
        });
        // A row of words that has a number, or fewer cells than the next, is no header.
        let fits = body.first().is_some_and(|next| next.len() <= first.len() + 1)
            && named().all(|(_, cell)| has_letter(cell));
        fits && (is_named
            || (divider != Divider::Space && named().count() > 1 && named().any(differs)))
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

/// Returns the cells of each line that has a letter.
fn rows(divider: Divider, lines: &[&str]) -> Vec<Vec<String>> {
    let mut rows = divider.rows(lines);
    if divider == Divider::Space && !rows.is_empty() && has_phrases(&rows) {
        rows = one_cell_each(lines);
    }
    rows.retain(|row| row.iter().any(|cell| has_letter(cell)));
    rows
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
