//! The summary of what is known, for a player who cannot take the board in at a glance. It says what
//! the clues show, and works nothing out.

use super::catalogue::Text;
use super::pieces::sentences;
use crate::games::Game;
use crate::play::liar::Suspects;
use crate::play::{Mode, Pane, Setup};
use crate::scoring::{Clue, Scoring, Turn, known_letter, ruled_out, unplaced_letters};
use std::ops::RangeInclusive;

impl Text {
    /// Sums up what some clues on one board have shown.
    pub fn known(self, setup: &Setup, turns: &[Turn]) -> String {
        let game = &setup.game;
        match game.scoring() {
            Scoring::Order { max } => self.numbers_left(&Suspects::after(max, turns), setup.mode),
            _ if turns.is_empty() => self.nothing_known().into(),
            _ => sentences(&[&self.found(game, turns), &self.out(game, &ruled_out(turns))]),
        }
    }

    /// Sums up the boards that are still open. The `dead` letters are on none of them.
    pub fn known_on_boards(self, game: &Game, panes: &[Pane], dead: &[u8]) -> String {
        let open = || panes.iter().enumerate().filter(|(_, pane)| !pane.is_solved);
        let numbers = self.list(open().map(|(index, _)| (index + 1).to_string()).collect());
        let mut said = vec![self.open_boards(&numbers)];
        let begun = open().filter(|(_, pane)| !pane.turns.is_empty());
        said.extend(begun.map(|(index, pane)| self.board_summary(game, index, pane)));
        said.push(self.out(game, dead));
        sentences(&Vec::from_iter(said.iter().map(String::as_str)))
    }

    /// Says what has been found of a secret: its letters, or the closest guess at its pegs.
    pub(super) fn found(self, game: &Game, turns: &[Turn]) -> String {
        let closeness = |turn: &Turn| match turn.clue {
            Clue::Pegs { black, white } => Some((black + white, black)),
            _ => None,
        };
        let closest =
            turns.iter().filter(|it| closeness(it).is_some()).max_by_key(|it| closeness(it));
        if let Some(turn) = closest {
            return self.closest_guess(&self.turn(game, turn));
        }
        let known: Vec<_> = (0..game.size().length).map(|at| known_letter(turns, at)).collect();
        let places = self.series(known.iter().map(|&it| self.place(game, it)).collect());
        let unplaced = unplaced_letters(turns);
        let said = [
            known.iter().any(Option::is_some).then(|| self.known_letters(&places)),
            (!unplaced.is_empty()).then(|| self.unplaced_letters(&self.symbols(game, &unplaced))),
        ];
        match said.each_ref().map(|it| it.as_deref().unwrap_or_default()) {
            ["", ""] if !turns.is_empty() => self.no_letter_found().into(),
            said => sentences(&said),
        }
    }

    /// Names the symbols that are ruled out, if any are.
    fn out(self, game: &Game, symbols: &[u8]) -> String {
        if symbols.is_empty() {
            String::new()
        } else {
            self.ruled_out(&self.symbols(game, symbols))
        }
    }

    /// Says which numbers are still possible.
    fn numbers_left(self, left: &Suspects, mode: Mode) -> String {
        let line = |label: &str, runs: &[_]| format!("{label} {}.", self.ranges(runs));
        let truthful = std::slice::from_ref(&left.truthful);
        if mode != Mode::Liar {
            return line(self.range_possible(), truthful);
        }
        let lied_about = line(self.range_if_lie(), &left.lied_about);
        sentences(&[&line(self.range_if_true(), truthful), &lied_about])
    }

    /// Writes some ranges of numbers, any or all of which may be empty.
    pub fn ranges(self, ranges: &[RangeInclusive<u32>]) -> String {
        let runs = ranges.iter().filter(|it| !it.is_empty()).map(|it| (*it.start(), *it.end()));
        let runs: Vec<_> = runs.collect();
        if runs.is_empty() { self.range_empty().into() } else { self.runs(&runs) }
    }
}
