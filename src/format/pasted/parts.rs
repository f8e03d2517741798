//! Cuts a pasted game into the parts that may hold guesses, and takes out what came with them:
//! links, the prefixes of a chat, scores and shared results.

use super::numbering;
use crate::format::cues::{has_digit, has_letter, tidied, words};
use crate::scoring::Scoring;

/// The marks of Hunch's own shared results, but for the one that is a colour of Pegs too.
const SHARED_MARKS: [char; 2] = ['➖', '🔶'];
/// No game that is scored as "3/6" has a lower limit. A clue such as "1/2" does.
const LEAST_LIMIT: u32 = 5;

/// Where a part of the text stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// On a line of its own, or beside a remark.
    Line,
    /// Before a score, a date or a time, as a heading does.
    BeforeStamp,
    /// In brackets.
    Remark,
}

/// A line, or a piece of one.
#[derive(Clone, Debug)]
pub struct Part {
    /// What it says.
    pub text: String,
    /// Where it stood.
    pub place: Place,
}

/// A result such as "3/6" or "X/6".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The guesses that the win took, unless the game was lost.
    pub taken: Option<u32>,
    /// The most guesses allowed, if there was a limit.
    pub limit: Option<u32>,
}

/// A pasted text, in parts.
#[derive(Default)]
pub struct Parts {
    /// The parts, in order, without their numbering.
    pub parts: Vec<Part>,
    /// Each score that it gives.
    pub scores: Vec<Score>,
    /// The sender of each message, if it is a chat.
    pub senders: Vec<String>,
}

/// Reads a score.
fn score(chunk: &str) -> Option<Score> {
    let (taken, limit) = chunk.trim_matches(|it| "*_()[].,!".contains(it)).split_once('/')?;
    let limit = if limit == "∞" {
        None
    } else {
        Some(limit.parse().ok().filter(|it| (LEAST_LIMIT..=100).contains(it))?)
    };
    let is_in_time = |&taken: &u32| taken > 0 && limit.is_none_or(|limit| taken <= limit);
    let taken = if ["x", "X", "-"].contains(&taken) {
        None
    } else {
        Some(taken.parse().ok().filter(is_in_time)?)
    };
    Some(Score { taken, limit })
}

/// Tells whether a chunk is a time of day.
fn is_time(chunk: &str) -> bool {
    let figures = || chunk.trim_matches(|it: char| !it.is_ascii_digit()).split(':');
    let is_figure = |(at, it): (usize, &str)| {
        (it.len() == 2 || (at, it.len()) == (0, 1)) && it.parse::<u32>().is_ok_and(|it| it < 60)
    };
    figures().count() > 1 && figures().enumerate().all(is_figure)
}

/// Tells whether a chunk is a date. One with a short year `is_timed`.
fn is_date(chunk: &str, is_timed: bool) -> bool {
    let figures =
        Vec::from_iter(chunk.trim_matches(|it| "[](),".contains(it)).split(['/', '.', '-']));
    let is_year = |it: &&str| it.len() == 4 && it.starts_with("20");
    figures.len() == 3
        && figures
            .iter()
            .all(|it| has_digit(it) && !has_letter(it) && (it.len() <= 2 || is_year(it)))
        && (is_timed || figures.iter().any(is_year))
}

/// Returns the square that an emoji's code stands for, as a chat writes it out.
fn square(name: &str) -> &'static str {
    [("green", "🟩"), ("yellow", "🟨"), ("square", "⬛")]
        .into_iter()
        .find(|it| name.contains(it.0))
        .map_or("", |it| it.1)
}

/// Returns the chunks of a line, without links, names and tags, and with emoji in place of their codes.
fn chunks(line: &str) -> Vec<String> {
    let is_link = |chunk: &&str| chunk.contains("://") || chunk.starts_with("www.");
    let is_tag = |chunk: &&str| {
        let is_bracketed = chunk.starts_with('<') && chunk.ends_with('>');
        (chunk.starts_with(['@', '#']) || is_bracketed) && has_letter(chunk) && !has_digit(chunk)
    };
    let drawn = |chunk: &str| match chunk.starts_with(':') && chunk.contains('_') {
        true => chunk.split(':').map(square).collect(),
        false => chunk.to_owned(),
    };
    line.replace('\t', " | ")
        .split_whitespace()
        .filter(|it| !is_link(it) && !is_tag(it))
        .map(drawn)
        .collect()
}

/// Returns how many of some lines, from the first on, are one of Hunch's own shared results.
fn shared_lines(lines: &[&str]) -> usize {
    let is_caption = |line: &str| {
        // Guesses may have dots between them too.
        let is_phrase = |fact: &str| words(fact).count() > 1 && has_letter(fact);
        line.contains(" · ") && line.split(" · ").any(is_phrase)
    };
    let is_drawn =
        |line: &str| line.contains(SHARED_MARKS) || line.starts_with('🔵') || line.contains('→');
    match lines {
        // A day's results have its number above them, as in "Hunch Nr. 161".
        [day, gap, ..]
            if (gap.is_empty() || is_drawn(gap))
                && !is_caption(day)
                && lines
                    .get(1 + usize::from(gap.is_empty()))
                    .is_some_and(|next| is_caption(next))
                && !day.contains(':')
                && words(day).count() > 1
                && words(day).filter(|it| has_digit(it)).count() == 1 =>
        {
            return 1;
        }
        [first, ..] if is_caption(first) => {}
        _ => return 0,
    }
    // The scores of two players are labelled, as guesses may be.
    let has_players = !has_digit(lines[0]);
    let is_shared = |line: &&&str| {
        line.trim().is_empty()
            || is_caption(line)
            || is_drawn(line)
            || (has_players && line.contains(':'))
    };
    let drawn = lines.iter().take_while(|line| is_shared(line) && !line.contains("://")).count();
    drawn.max(1)
}

impl Parts {
    /// Cuts up the text of a game that is scored in some way.
    pub fn of(text: &str, scoring: Scoring) -> Self {
        let (text, mut found) = (tidied(text), Self::default());
        let (all, mut shared): (Vec<&str>, usize) = (text.lines().collect(), 0);
        for (index, line) in all.iter().enumerate() {
            if shared == 0 {
                shared = shared_lines(&all[index..]);
            }
            let is_shared = shared > 0;
            shared = shared.saturating_sub(1);
            // A player may have written each word beside its row of marks.
            let is_row =
                line.contains(['🔵', '➖', '🔶']) && matches!(scoring, Scoring::Marks { .. });
            match is_shared {
                true if is_row && !has_digit(line) => found.add(line, Place::Line),
                true => found.scores.extend(line.split(' ').filter_map(score)),
                false => found.add_line(&chunks(line)),
            }
        }
        // "1/6", "2/6" and so on only number the guesses.
        let is_numbering = (1..).zip(&found.scores).all(|(turn, it)| it.taken == Some(turn));
        if found.scores.len() > 1 && is_numbering {
            found.scores.clear();
            found
                .parts
                .iter_mut()
                .filter(|it| it.place == Place::BeforeStamp)
                .for_each(|it| it.place = Place::Line);
        }
        let lines = found.parts.iter_mut().filter(|part| part.place != Place::Remark);
        numbering::remove(&mut Vec::from_iter(lines.map(|it| &mut it.text)), scoring);
        found
    }

    /// Adds the parts of one line.
    fn add_line(&mut self, chunks: &[String]) {
        let is_timed = chunks.iter().any(|chunk| is_time(chunk));
        let is_stamp = |(at, chunk): (usize, &String)| {
            // The number of a puzzle follows its name, and that of a guess comes before the guess.
            let is_puzzle =
                chunk.starts_with('#') && has_digit(chunk) && at > 0 && at + 1 == chunks.len();
            is_time(chunk) || is_date(chunk, is_timed) || score(chunk).is_some() || is_puzzle
        };
        self.scores.extend(chunks.iter().filter_map(|chunk| score(chunk)));
        let stamps =
            Vec::from_iter(chunks.iter().enumerate().filter(|&it| is_stamp(it)).map(|it| it.0));
        let (Some(&first), Some(&last)) = (stamps.first(), stamps.last()) else {
            return self.add(&chunks.join(" "), Place::Line);
        };
        let is_half_of_day = |chunk: &&String| {
            words(chunk).eq(["PM"])
                || words(chunk).eq(["AM"])
                || words(chunk).eq(["pm"])
                || words(chunk).eq(["am"])
        };
        let rest = |from: &[String]| {
            Vec::from_iter(from.iter().skip_while(is_half_of_day).cloned()).join(" ")
        };
        self.add(&chunks[..first].join(" "), Place::BeforeStamp);
        for pair in stamps.windows(2) {
            // A chat names the sender after the time.
            let between = rest(&chunks[pair[0] + 1..pair[1]]);
            self.add(
                between.split_once(": ").map_or(&between, |parts| parts.1),
                Place::BeforeStamp,
            );
        }
        let after = rest(&chunks[last + 1..]);
        let sent = after.split_once(": ").filter(|_| is_time(&chunks[last]));
        self.senders.extend(sent.map(|parts| parts.0.into()));
        self.add(sent.map_or(&after, |parts| parts.1), Place::Line);
    }

    /// Adds some text, with each of its remarks apart.
    fn add(&mut self, mut text: &str, place: Place) {
        let mut push = |text: &str, place| {
            let is_blank = text.trim_matches([' ', '|']).is_empty();
            self.parts.extend((!is_blank).then(|| Part { text: text.trim().into(), place }));
        };
        let mut is_first = true;
        while let Some((before, opened)) = text.split_once(['(', '['])
            && let Some((inside, after)) = opened.split_once([')', ']'])
        {
            // Brackets that begin a line may hold the guess, and a number in them is a list's.
            let is_leading = std::mem::take(&mut is_first) && words(before).next().is_none();
            push(before, place);
            if is_leading && inside.len() > 2 {
                push(inside, place);
            } else if !is_leading {
                push(inside, Place::Remark);
            }
            text = after;
        }
        push(text, place);
    }
}
