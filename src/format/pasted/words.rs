//! Finds the guesses of a game of Words.

use super::found::Found;
use super::letter_clues;
use super::parts::{Part, Place};
use crate::format::cues::{COLUMN, LOSS, commonest, has_digit, has_letter, words};
use crate::games::Game;

/// A word of the text.
#[derive(Clone)]
struct Word {
    folded: String,
    length: usize,
    is_in_capitals: bool,
    is_capitalised: bool,
}

/// The words of one part of the text.
struct Line {
    /// Those before its colon, if others follow that.
    label: Vec<Word>,
    words: Vec<Word>,
    place: Place,
    has_number: bool,
}

/// Returns the words in some text. Single letters in a row are one word, as in "C R A N E".
fn words_in(text: &str, game: &Game) -> Vec<Word> {
    let word = |text: &str| {
        let folded = game.language().alphabet().fold(text);
        let is_in_capitals = !text.contains(char::is_lowercase);
        let is_capitalised = text.starts_with(char::is_uppercase) && !is_in_capitals;
        Word { length: folded.chars().count(), folded, is_in_capitals, is_capitalised }
    };
    let spelt = |text: &str| {
        let letters = || words(text).filter(|it| has_letter(it));
        let is_spelt = letters().count() > 3 && letters().all(|it| word(it).length == 1);
        is_spelt.then(|| word(&letters().collect::<String>()))
    };
    let groups = || text.split([',', ';', '/']).filter(|it| has_letter(it));
    let spelt_out = groups().map(spelt).collect::<Option<_>>().or_else(|| Some(vec![spelt(text)?]));
    // "Today's" is one word, and no guess.
    let text = text.replace("’s ", "ss ").replace("'s ", "ss ");
    let plain =
        words(&text).map(|it| it.trim_matches(char::is_numeric)).filter(|it| !it.is_empty());
    spelt_out.unwrap_or_else(|| plain.map(word).collect())
}

impl Line {
    /// Reads a part whose plain clues are gone.
    fn of(text: &str, place: Place, game: &Game) -> Self {
        let labelled = text.split_once(':').filter(|it| has_letter(it.1) && !it.1.contains(':'));
        let (label, rest) = labelled.unwrap_or(("", text));
        Self {
            label: words_in(label, game),
            words: words_in(rest, game),
            place,
            has_number: has_digit(text),
        }
    }

    /// Tells whether all of its words have some length.
    fn is_all(&self, length: usize) -> bool {
        self.words.iter().all(|word| word.length == length)
    }

    /// Tells whether it is one word with a capital, as a name is.
    fn is_name(&self) -> bool {
        matches!(&self.words[..], [word] if word.is_capitalised)
    }

    /// Tells whether it is several words of one length.
    fn is_list(&self) -> bool {
        self.words.len() > 1 && self.is_all(self.words[0].length)
    }

    /// Tells whether it is a heading, whatever the length of its words.
    fn is_heading(&self, is_first: bool, others: &[Self]) -> bool {
        let (is_name, is_list) = (self.is_name(), self.is_list());
        let is_only_capitalised =
            || others.iter().flat_map(|it| &it.words).all(|it| !it.is_capitalised);
        let is_cue = |word: &Word| COLUMN.has(&word.folded);
        match self.place {
            Place::Remark => true,
            Place::BeforeStamp => self.has_number || is_name || (self.words.len() > 1 && !is_list),
            Place::Line if !is_first || others.is_empty() => false,
            Place::Line => {
                let has_number = self.has_number && !others.iter().any(|it| it.has_number);
                (is_name
                    && (has_number
                        || (is_only_capitalised()
                            && (is_cue(&self.words[0])
                                || !others[0].is_all(self.words[0].length)))))
                    || (self.words.len() > 1 && self.words.iter().all(is_cue))
            }
        }
    }
}

/// Leaves each line with only its value, or with only its label if those are the guesses.
fn settle_labels(lines: &mut [Line]) {
    let labelled = || lines.iter().filter(|line| !line.label.is_empty());
    let lengths = |side: fn(&Line) -> &[Word]| {
        Vec::from_iter(labelled().map(|it| (side(it).len(), side(it)[0].length)))
    };
    let is_column = |side| lengths(side).windows(2).all(|it| it[0] == it[1] && it[0].0 == 1);
    let is_varied =
        labelled().zip(labelled().skip(1)).all(|(a, b)| a.label[0].folded != b.label[0].folded);
    if labelled().count() > 1
        && is_varied
        && !labelled().any(|line| line.is_list() && line.is_all(line.label[0].length))
        && is_column(|it| &it.label)
        && !is_column(|it| &it.words)
    {
        lines
            .iter_mut()
            .filter(|it| !it.label.is_empty())
            .for_each(|it| it.words = std::mem::take(&mut it.label));
    }
    // A word that begins every line is a label too.
    let body = || lines.iter().filter(|line| line.place == Place::Line);
    let first = body().next().map(|line| line.words[0].folded.clone());
    let is_repeated =
        |line: &Line| line.words.len() > 1 && Some(&line.words[0].folded) == first.as_ref();
    if body().count() > 1 && body().all(is_repeated) {
        lines.iter_mut().filter(|it| it.place == Place::Line).for_each(|it| _ = it.words.remove(0));
    }
}

/// Returns the length that the guesses have: that of the lines with nothing else, or of most words.
fn length_of(lines: &[&Line], game: &Game) -> usize {
    let all = || lines.iter().flat_map(|line| &line.words);
    let even = lines.iter().filter(|it| it.is_all(it.words[0].length)).flat_map(|it| &it.words);
    let lengths = |words: &mut dyn Iterator<Item = &Word>| {
        Vec::from_iter(words.map(|it| it.length).filter(|it| game.lengths().contains(it)))
    };
    let (even, usual) = (lengths(&mut even.into_iter()), game.size().length);
    let has_usual = all().filter(|word| word.length == usual).count() > even.len().max(1);
    let counted = if has_usual { Some(usual) } else { commonest(&even) };
    counted
        .or_else(|| commonest(&lengths(&mut all())))
        .or_else(|| Some(all().next()?.length))
        .unwrap_or(usual)
}

/// Finds the guesses in the parts of a text.
pub fn read(parts: &[Part], game: &Game) -> Found {
    let (mut wins, mut found) = (Vec::new(), Found::default());
    let line =
        |part: &Part| Line::of(&letter_clues::take_plain(&part.text, &mut wins), part.place, game);
    let mut lines: Vec<Line> = parts.iter().map(line).filter(|it| !it.words.is_empty()).collect();
    settle_labels(&mut lines);
    let mut headings = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        headings.push(line.is_heading(!headings.contains(&false), &lines[index + 1..]));
    }
    let body = Vec::from_iter(lines.iter().zip(&headings).filter(|it| !it.1).map(|it| it.0));
    let shape = Shape::of(&body, game);
    for (line, is_heading) in lines.iter().zip(headings) {
        shape.add(line, is_heading, &mut found);
        found.end_line();
    }
    // A name or a remark may have the length of a guess.
    let named = body.iter().filter(|it| it.is_name() && it.is_all(shape.length)).count();
    found.is_doubtful |= named > 0 && body.iter().any(|it| !it.words[0].is_capitalised);
    if let Some(own) = letter_clues::alternate(&Vec::from_iter(found.guesses())) {
        let mut is_clue = true;
        found.entries.retain(|entry| {
            !entry.is_guess || {
                is_clue = !is_clue;
                !is_clue
            }
        });
        wins = own;
    }
    found.is_won = wins.last().copied().filter(|_| wins.len() == found.guesses().count());
    found.winning_rows = (wins.len() > 1 && wins.ends_with(&[true])).then_some(wins.len());
    found
}

/// What the lines that hold guesses have in common.
struct Shape {
    length: usize,
    /// Whether each is a guess and then a remark on it.
    has_remarks: bool,
    /// Whether the guesses are in capitals, among other words that are not.
    has_capitals: bool,
    /// Whether some have nothing but guesses.
    has_plain_lines: bool,
}

impl Shape {
    /// Finds the shape of some lines.
    fn of(lines: &[&Line], game: &Game) -> Self {
        let length = length_of(lines, game);
        let count = |holds: &dyn Fn(&Line) -> bool| lines.iter().filter(|it| holds(it)).count();
        let is_led = |line: &Line| line.words[0].length == length;
        let words = || lines.iter().flat_map(|line| &line.words);
        let in_capitals = || words().filter(|word| word.is_in_capitals && word.length > 1);
        Self {
            length,
            has_remarks: count(&is_led) == lines.len() && count(&|it| !it.is_all(length)) > 1,
            has_capitals: in_capitals().count() > 1
                && in_capitals().all(|word| word.length == length)
                && words().any(|word| word.length != length),
            has_plain_lines: lines
                .iter()
                .filter(|it| it.is_all(length))
                .map(|it| it.words.len())
                .sum::<usize>()
                > 1,
        }
    }

    /// Adds the words of a line that are guesses, and those that could be.
    fn add(&self, line: &Line, is_heading: bool, found: &mut Found) {
        let fits = |word: &Word| word.length == self.length;
        let odd = Vec::from_iter(line.words.iter().filter(|word| !fits(word)));
        // One word that is a letter out, among guesses, is a slip of the thumb.
        let is_slip = matches!(odd[..], [it] if it.length.abs_diff(self.length) == 1 && !LOSS.has(&it.folded))
            && line.place == Place::Line;
        let has_begun = found.guesses().next().is_some();
        let is_sentence = !odd.is_empty() && !is_slip;
        for (index, word) in line.words.iter().enumerate() {
            let is_guess = if is_heading {
                false
            } else if self.has_capitals && !line.is_all(self.length) {
                word.is_in_capitals && fits(word)
            } else if self.has_remarks {
                index == 0
            } else if is_sentence {
                found.is_doubtful |= fits(word) && (has_begun || !self.has_plain_lines);
                fits(word) && !self.has_plain_lines
            } else {
                true
            };
            if is_guess || fits(word) {
                found.add(&word.folded, is_guess);
            }
        }
    }
}
