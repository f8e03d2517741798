//! How the player's first guesses have fared.

use super::skill::Recent;
use super::statistics::Filter;
use crate::format::Record;
use crate::games::Game;
use crate::play::{Mode, Status};
use crate::scoring::Code;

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
    pub fn favourites(results: &[Record], filter: &Filter) -> Vec<Self> {
        let key = |game: &Game, guess: Code| {
            (guess, game.size().range, game.size().repeats, game.language())
        };
        let mut all: Vec<Self> = Vec::new();
        let counts = |game: &&Record| {
            let setup = game.round.setup();
            setup.mode == Mode::Classic && !setup.has_several_boards() && filter.admits(game)
        };
        for round in results.iter().rev().filter(counts).map(|game| &game.round) {
            let (Some(first), game) = (round.turns().first(), *round.game()) else { continue };
            let (guess, wanted) = (first.guess, key(&game, first.guess));
            let at = all.binary_search_by_key(&wanted, |it| key(&it.game, it.guess));
            let at = at.unwrap_or_else(|at| {
                all.insert(at, Self { game, guess, played: 0, won: 0, guesses: 0 });
                at
            });
            let is_won = u32::from(round.status() == Status::Won);
            all[at].played += 1;
            all[at].won += is_won;
            all[at].guesses += is_won * round.turns().len() as u32;
        }
        let mut favourites: Vec<Self> = Vec::new();
        for opener in all {
            favourites.insert(favourites.partition_point(|it| it.played >= opener.played), opener);
            favourites.truncate(MOST_REPORTED);
        }
        favourites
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
