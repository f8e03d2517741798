//! The bits of some people's daily puzzles.

use super::pieces::{
    read_guess, read_series, read_signature, write_guess, write_series, write_signature,
};
use crate::format::bits::{BitReader, BitWriter};
use crate::format::daily_result::{DailyResult, daily_limit, merge_result};
use crate::format::signature::Signature;
use crate::games::{Series, Strictness};
use crate::play::{Date, Score, Taken, daily};

/// The index of the last date that a link can name, which is in the year 2205.
const LAST_DAY: u32 = u16::MAX as u32;
/// After more days than this with no result, a date is shorter than a step for each.
const LONGEST_GAP: u32 = 5;
/// The highest Skill.
const FULL_SKILL: u32 = 100;

/// A series' days run backwards from the link's latest, and each begins with one of these steps.
const END: u32 = 0;
const NOT_PLAYED: u32 = 1;
const JUMP: u32 = 2;
/// A win in N guesses is this plus N.
const LOST: u32 = 3;

/// One person's results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// Who they are.
    pub person: Signature,
    /// Their results, in the order of the puzzles. They are all relayed, or none is.
    pub results: Vec<DailyResult>,
}

/// Returns the number of a result's day, if a link can name it.
fn day_of(result: &DailyResult) -> Option<u32> {
    u32::try_from(result.date.index()).ok().filter(|&day| day <= LAST_DAY)
}

/// Adds some people's results.
pub(super) fn write(reports: &[Report], bits: &mut BitWriter) {
    let latest = reports.iter().flat_map(|it| &it.results).filter_map(day_of).max().unwrap_or(0);
    bits.number(latest, LAST_DAY);
    for Report { person, results } in reports {
        bits.flag(true);
        write_signature(person, bits);
        bits.flag(results.iter().any(|result| result.is_relayed));
        let mut written = Vec::new();
        for series in results.iter().map(|result| result.series) {
            if !written.contains(&series) {
                written.push(series);
                bits.flag(true);
                write_days(series, results, latest, bits);
            }
        }
        bits.flag(false);
    }
    bits.flag(false);
}

/// Adds those of some results that are in one series.
fn write_days(series: Series, results: &[DailyResult], latest: u32, bits: &mut BitWriter) {
    let (mut next, last_step) = (latest, LOST + daily_limit(series));
    write_series(series, bits);
    for result in results.iter().rev().filter(|result| result.series == series) {
        let Some(day) = day_of(result) else { continue };
        if next - day > LONGEST_GAP {
            bits.number(JUMP, last_step);
            bits.number(day, LAST_DAY);
        } else {
            (day..next).for_each(|_| bits.number(NOT_PLAYED, last_step));
        }
        bits.number(LOST + result.score.taken.won().unwrap_or(0), last_step);
        write_details(result, bits);
        next = day.saturating_sub(1);
    }
    bits.number(END, last_step);
}

/// Adds all of a result but the guesses that it took.
fn write_details(result: &DailyResult, bits: &mut BitWriter) {
    let Score { is_on_time, taken, is_hinted, rule } = result.score;
    if bits.flag(!is_on_time || is_hinted || rule != Strictness::Normal) {
        bits.flag(is_on_time);
        bits.flag(is_hinted);
        bits.number(rule as u32, Strictness::ALL.len() as u32 - 1);
    }
    if bits.flag(result.skill.is_some()) {
        bits.number(result.skill.unwrap_or(0), FULL_SKILL);
    }
    if !result.is_relayed && bits.flag(result.guesses.is_some()) {
        let guesses = || result.guesses.iter().flat_map(|it| it.split_terminator('.'));
        if taken == Taken::Lost {
            bits.number(guesses().count() as u32, daily_limit(result.series));
        }
        let game = daily::setup(result.series).game;
        guesses().for_each(|guess| write_guess(&game, guess, bits));
    }
}

/// Reads some people's results.
pub(super) fn read(bits: &mut BitReader) -> Option<Vec<Report>> {
    let (latest, mut reports) = (bits.number(LAST_DAY)?, Vec::new());
    while bits.flag()? {
        let (person, is_relayed, mut results) = (read_signature(bits)?, bits.flag()?, Vec::new());
        while bits.flag()? {
            read_days(latest as i32, is_relayed, bits, &mut results)?;
        }
        reports.push(Report { person, results });
    }
    Some(reports)
}

/// Reads the results of one series into a list.
fn read_days(
    mut day: i32,
    is_relayed: bool,
    bits: &mut BitReader,
    results: &mut Vec<DailyResult>,
) -> Option<()> {
    let series = read_series(bits)?;
    loop {
        match bits.number(LOST + daily_limit(series))? {
            END => return Some(()),
            NOT_PLAYED => day -= 1,
            JUMP => day = bits.number(LAST_DAY)? as i32,
            step => {
                let taken = if step == LOST { Taken::Lost } else { Taken::Won(step - LOST) };
                let date = Date::from_index(day).filter(|_| day >= 0)?;
                let score = read_score(taken, bits)?;
                let skill = if bits.flag()? { Some(bits.number(FULL_SKILL)?) } else { None };
                let guesses = match !is_relayed && bits.flag()? {
                    true => Some(read_guesses(series, taken, bits)?),
                    false => None,
                };
                merge_result(
                    results,
                    DailyResult { date, series, is_relayed, score, skill, guesses },
                );
                day -= 1;
            }
        }
    }
}

/// Reads the marks of a score.
fn read_score(taken: Taken, bits: &mut BitReader) -> Option<Score> {
    let mut score = Score::new(taken, false);
    if bits.flag()? {
        (score.is_on_time, score.is_hinted) = (bits.flag()?, bits.flag()?);
        score.rule = Strictness::ALL[bits.number(Strictness::ALL.len() as u32 - 1)? as usize];
    }
    Some(score)
}

/// Reads the guesses of a game, but for one that won.
fn read_guesses(series: Series, taken: Taken, bits: &mut BitReader) -> Option<String> {
    let count = taken.won().map(|taken| taken - 1).or_else(|| bits.number(daily_limit(series)))?;
    let game = daily::setup(series).game;
    Some((0..count).map(|_| read_guess(&game, bits)).collect::<Option<Vec<_>>>()?.join("."))
}
