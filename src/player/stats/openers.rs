//! How the player's first guesses have fared.

use super::skill::Recent;
use super::statistics::Filter;
use crate::format::{GameSummary, Record};
use crate::games::Game;
use crate::play::{Mode, Status};
use crate::player::sorting::sort_by_key;
use crate::scoring::Code;
use std::cmp::Reverse;

/// How many openers are reported.
const MOST_REPORTED: usize = 5;

/// One first guess, at one size of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opener {
    /// The game that it was last played in.
    pub game: Game,
    /// The guess.
    pub guess: Code,
    /// How many games began with it.
    pub played: u32,
    /// How many of those were won.
    pub won: u32,
    /// The guesses that those wins took together.
    pub guesses: u32,
}

impl Opener {
    /// Returns the openers of the one-board classic games that a filter admits, most played first.
    pub fn favourites<'a>(
        results: impl DoubleEndedIterator<Item = &'a GameSummary>,
        filter: &Filter,
    ) -> Vec<Self> {
        let mut all: Vec<((Code, u32, bool, u32), Self)> = Vec::new();
        let counts = |game: &&GameSummary| {
            game.setup.mode == Mode::Classic && game.setup.boards == 1 && filter.admits(game)
        };
        for summary in results.rev().filter(counts) {
            let (Some(guess), game, size) = (summary.opener, summary.setup.game, summary.size)
            else {
                continue;
            };
            let key = (guess, size.range, size.repeats, size.language.index());
            let at = all.binary_search_by(|opener| opener.0.cmp(&key)).unwrap_or_else(|at| {
                all.insert(at, (key, Self { game, guess, played: 0, won: 0, guesses: 0 }));
                at
            });
            let (opener, is_won) = (&mut all[at].1, u32::from(summary.status == Status::Won));
            opener.played += 1;
            opener.won += is_won;
            opener.guesses += is_won * summary.guesses as u32;
        }
        sort_by_key(&mut all, |(_, opener)| Reverse(opener.played));
        all.into_iter().map(|(_, opener)| opener).take(MOST_REPORTED).collect()
    }

    /// Returns what the opener was charged in its latest review, in hundredths of a guess.
    pub fn cost(&self, recent: &Recent) -> Option<u32> {
        let is_ours = |game: &Record| {
            game.round.turns()[0].guess == self.guess
                && game.round.game().size() == self.game.size()
        };
        recent.reviewed().rev().find(|(game, _)| is_ours(game)).map(|(_, summary)| summary.opener)
    }
}
