//! Finds the rows of a game of Pegs, in which a colour is its key, its name, its initial or its
//! circle.

use super::found::Found;
use super::parts::{Part, Place};
use crate::format::cues::{commonest, has_digit, has_letter, is_wordlike, words};
use crate::games::Game;
use crate::scoring::key_of;
use crate::words::Language;

/// The circles and squares that stand for some of the colours, each with its number.
const CIRCLES: [(&str, usize); 7] =
    [("🔴🟥", 0), ("🟡🟨", 1), ("🔵🟦", 2), ("🟢🟩", 3), ("🟣🟪", 4), ("🟠🟧", 5), ("🟤🟫", 8)];
/// What stands between a row and its clue, or between two rows.
const STOPS: [&str; 8] = [" - ", " – ", " — ", "→", "->", "=", ":", "⇒"];
/// Pegs that are written with no space between are at least so many. Fewer are a clue.
const FEWEST_IN_A_RUN: usize = 3;
/// How many colours the usual game has.
const USUAL_COLOURS: usize = 6;

/// The name of each colour, in each language that the text may be in.
pub struct Colours(Vec<Vec<String>>);

/// Returns a word without its case or its accents.
fn fold(word: &str) -> String {
    Language::ENGLISH.alphabet().fold(word)
}

/// Returns a text with a key in place of each circle.
fn with_circles_keyed(text: &str) -> String {
    let keyed =
        |it| CIRCLES.iter().find(|circle| circle.0.contains(it)).map_or(it, |it| key_of(it.1));
    text.chars().map(keyed).collect()
}

/// Returns the key of the first colour that a letter begins. A letter that two of the usual colours
/// share, as German's gelb and grün do, stands for neither.
fn key_of_initial(names: &[String], letter: char) -> Option<char> {
    let mut places = (0..names.len()).filter(|&at| names[at].starts_with(letter));
    let first = places.next()?;
    places.all(|at| at >= USUAL_COLOURS).then(|| key_of(first))
}

impl Colours {
    /// Takes the names of some languages, the likeliest first.
    pub fn new(languages: &[Vec<String>]) -> Self {
        Self(languages.iter().map(|names| names.iter().map(|it| fold(it)).collect()).collect())
    }

    /// Returns the keys that a word stands for: digits, a colour's name, or the initials of colours.
    fn keys(&self, word: &str) -> Option<String> {
        let word = fold(word);
        let named = self.0.iter().find_map(|names| names.iter().position(|name| *name == word));
        let initials =
            |names: &Vec<String>| word.chars().map(|it| key_of_initial(names, it)).collect();
        let digits = (!has_letter(&word)).then(|| word.clone());
        digits.or(named.map(|it| key_of(it).into())).or_else(|| self.0.iter().find_map(initials))
    }

    /// Returns a text with a key in place of each colour.
    pub(super) fn keyed(&self, text: &str) -> String {
        let keyed = |piece: &str| {
            let word = piece.trim_end_matches(|it| !is_wordlike(it));
            self.keys(word).map_or(piece.into(), |keys| keys + &piece[word.len()..])
        };
        with_circles_keyed(text).split_inclusive(|it| !is_wordlike(it)).map(keyed).collect()
    }

    /// Returns the rows in a group of words, and any word among names that is no colour.
    fn rows<'a>(&self, group: &'a str) -> (Vec<String>, Option<&'a str>) {
        let all: Vec<&str> = words(group).collect();
        let (mut rows, mut open, mut stranger) = (Vec::new(), String::new(), None);
        let has_names =
            all.iter().any(|it| has_letter(it) && self.keys(it).is_some_and(|it| it.len() == 1));
        for (index, &word) in all.iter().enumerate() {
            // A figure with a word after it, or after a row of names, begins the clue.
            let counts = all.get(index + 1).is_some_and(|it| has_letter(it) && !has_digit(it));
            let is_clue = has_digit(word)
                && (has_letter(word)
                    || (word.len() == 1 && (counts || (has_names && !open.is_empty()))));
            match self.keys(word) {
                _ if is_clue => break,
                Some(keys) if keys.len() == 1 => open += &keys,
                Some(keys) if has_digit(word) || keys.len() >= FEWEST_IN_A_RUN => {
                    rows.extend([std::mem::take(&mut open), keys]);
                }
                _ => stranger = stranger.or(Some(word).filter(|_| has_names)),
            }
        }
        rows.push(open);
        rows.retain(|row| !row.is_empty());
        (rows, stranger)
    }

    /// Returns the rows on a line, any figures of their clues too, and any word that is no colour.
    fn line(&self, line: &str) -> (Vec<String>, Option<String>) {
        let line = STOPS.iter().fold(with_circles_keyed(line), |line, it| line.replace(it, "\n"));
        let (mut rows, mut stranger) = (Vec::new(), None);
        for segment in line.lines() {
            let groups =
                Vec::from_iter(segment.split([',', ';', '/', '|']).map(|it| self.rows(it)));
            let found = Vec::from_iter(groups.iter().flat_map(|group| group.0.clone()));
            // Commas may stand between pegs, and not between rows.
            match found.len() > 1 && found[..2].iter().all(|row| row.len() == 1) {
                true => {
                    rows.extend([(self.rows(segment).0.into_iter().next()).unwrap_or_default()])
                }
                false => rows.extend(found),
            }
            stranger =
                stranger.or(self.rows(segment).1.filter(|_| !rows.is_empty()).map(String::from));
        }
        (rows, stranger)
    }
}

/// Tells whether the text after the last row says that all of so many pegs were right, if it is a clue.
fn is_win(clue: &str, length: usize) -> Option<bool> {
    let is_mark = |it: &char| "⚫⚪●○BWbwxXoO".contains(*it);
    let marks = clue.split(' ').filter(|it| it.chars().all(|it| is_mark(&it))).collect::<String>();
    let blacks = marks.chars().filter(|it| "⚫●BbxX".contains(*it)).count();
    let figures = || clue.chars().filter_map(|it| it.to_digit(10));
    (has_digit(clue) || !marks.is_empty())
        .then(|| blacks == length || figures().any(|it| it as usize == length))
}

/// Cuts the last two figures off each row, if those of the last are the clue of a win.
fn cut_clues(lines: &mut [Vec<String>]) {
    let Some([last]) = lines.last().map(Vec::as_slice) else { return };
    let length = last.len().saturating_sub(2);
    if length >= FEWEST_IN_A_RUN && last.ends_with(&format!("{length}0")) && lines.len() > 1 {
        for rows in lines.iter_mut().filter(|it| it.len() == 1 && it[0].len() == length + 2) {
            let clue = rows[0].split_off(length);
            rows.push(clue);
        }
    }
}

/// Finds the rows in the parts of a text. A word among names that is no colour is taken as a row, to
/// be refused.
pub fn read(parts: &[Part], game: &Game, colours: &Colours) -> Found {
    let is_heading = |part: &Part| {
        part.place == Place::BeforeStamp && words(&part.text).any(|it| colours.keys(it).is_none())
    };
    let (mut lines, mut strangers, mut last) = (Vec::new(), Vec::new(), None);
    for (index, part) in
        parts.iter().enumerate().filter(|it| it.1.place != Place::Remark && !is_heading(it.1))
    {
        let (rows, stranger) = colours.line(&part.text);
        if rows.iter().any(|row| row.len() > 1) {
            lines.push(rows);
            strangers.push(stranger);
            last = Some(index);
        }
    }
    cut_clues(&mut lines);
    let (usual, mut found) = (game.size().length, Found::default());
    for rows in lines
        .iter_mut()
        .filter(|it| it[0].len() > *game.lengths().end() && it[0].len() % usual == 0)
    {
        *rows =
            rows[0].as_bytes().chunks(usual).map(|it| String::from_utf8_lossy(it).into()).collect();
    }
    let is_whole = |(rows, stranger): &(&Vec<String>, &Option<String>)| {
        stranger.is_none() || rows[0].len() >= usual
    };
    let lengths =
        Vec::from_iter(lines.iter().zip(&strangers).filter(is_whole).map(|it| it.0[0].len()));
    let length = commonest(&lengths).unwrap_or(usual);
    let is_row = |row: &String| row.len() >= FEWEST_IN_A_RUN.min(length);
    // Where most lines have one row, "BBBB" after one is its clue, and not a row of blue.
    let single = lines
        .iter()
        .filter(|rows| rows.iter().filter(|it| it.len() == length).count() == 1)
        .count();
    let has_one_each = lines.len() > 1 && 2 * single >= lines.len();
    let mut clue = String::new();
    for (rows, stranger) in lines.iter().zip(strangers) {
        let is_blacks =
            |row: &String| row.chars().all(|it| Some(it.to_string()) == colours.keys("b"));
        let is_guess = |(at, row): &(usize, &String)| {
            *at == 0 || (is_row(row) && !(has_one_each && is_blacks(row)))
        };
        match stranger.filter(|_| rows[0].len() < length) {
            Some(stranger) => found.add(&stranger, true),
            None => {
                rows.iter().enumerate().filter(is_guess).for_each(|(_, row)| found.add(row, true))
            }
        }
        found.end_line();
        let after_last = rows.iter().rposition(is_row).map_or(1, |last| last + 1);
        let is_all_black = rows.len() > 1 && has_one_each && is_blacks(&rows[after_last - 1]);
        clue = if is_all_black {
            "B".repeat(rows[after_last - 1].len())
        } else {
            rows[after_last..].concat()
        };
    }
    // The first figure of each row may only number it.
    let is_counted = (0..).zip(found.guesses()).all(|(at, row)| row.starts_with(key_of(at % 10)));
    found.is_doubtful = is_counted && length > usual && lines.len() > 1;
    if let Some(last) = last {
        let remark =
            parts.get(last + 1).filter(|it| it.place == Place::Remark).map_or("", |it| &it.text);
        let text = &parts[last].text;
        let counted = text
            .split_whitespace()
            .skip_while(|it| !it.contains(['⚫', '⚪', '●', '○']))
            .collect::<String>();
        found.is_won = is_win(&[&clue, remark, &counted, worded_clue(text)].join(" "), length);
    }
    found
}

/// Returns the end of a line from where it counts pegs in words or letters, as in "1 black" or "1B".
fn worded_clue(line: &str) -> &str {
    let counts = |&(at, it): &(usize, char)| {
        it.is_ascii_digit()
            && !line[..at].ends_with(|it: char| it.is_ascii_digit())
            && line[at + 1..].trim_start().starts_with(char::is_alphabetic)
    };
    line.char_indices().find(counts).map_or("", |(at, _)| &line[at..])
}
