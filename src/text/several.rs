//! What is said of a game on several boards.

use super::catalogue::Text;
use super::pieces::{caption, sentences};
use crate::coach::protocol::Prospect;
use crate::games::Game;
use crate::play::{Board, Pane, Round, Status};

/// The most boards whose clues are all read out after a guess.
const MOST_READ_OUT: usize = 4;

impl Text {
    /// Returns the message that stands above several boards.
    pub(super) fn boards_headline(self, round: &Round) -> String {
        let (all, taken) = (round.setup().boards, round.turns().len());
        let found = round.boards().iter().filter(|board| board.is_solved()).count();
        let tally = self.boards_solved(found, all);
        match round.status() {
            Status::Started => {
                sentences(&[&self.boards_invitation(all), &self.turns_left(round.turns_left())])
            }
            Status::Playing => {
                let is_just_solved =
                    |board: &Board| board.is_solved() && board.turns().len() == taken;
                let solved = round.boards().iter().position(is_just_solved);
                let news = solved.map_or(tally, |index| self.board_solved(index + 1));
                let (open, left) = (all - found as u32, round.turns_left());
                let is_short = left.is_some_and(|left| left < open);
                let warning = if is_short { self.boards_out_of_reach() } else { "" };
                sentences(&[&news, &caption(&[&self.turns_left(left), warning])])
            }
            Status::Won => self.all_boards_solved(all, taken),
            Status::Lost => sentences(&[&self.lost_because(round.is_given_up()), &tally]),
        }
    }

    /// Reads out the last guess of a round with its clues. Of many boards, only the chosen one's is read.
    pub fn last_clues(self, round: &Round, chosen: Option<usize>) -> String {
        let (game, Some(last)) = (round.game(), round.turns().last()) else { return String::new() };
        if round.boards().len() == 1 {
            return self.turn(game, last);
        }
        let boards = round.boards().iter().enumerate();
        let played: Vec<_> =
            boards.filter(|it| it.1.turns().len() == round.turns().len()).collect();
        let is_read = |index| played.len() <= MOST_READ_OUT || Some(index) == chosen;
        let clue = |&(index, board): &(usize, &Board)| {
            let turn = self.turn(game, board.turns().last().filter(|_| is_read(index))?);
            Some(sentences(&[&self.board_number(index + 1), &turn]))
        };
        played.iter().filter_map(clue).collect::<Vec<_>>().join(" ")
    }

    /// Sums up one of several boards, counting from 0, for a player who cannot see it.
    pub fn board_summary(self, game: &Game, index: usize, pane: &Pane) -> String {
        let (number, turns) = (index + 1, &pane.turns);
        if pane.is_solved {
            return self.board_solved_in(number, turns.len());
        } else if let Some(secret) = &pane.missed {
            return self.board_missed(number, &self.code(game, secret));
        }
        sentences(&[&self.board_number(number), &self.found(game, turns)])
    }

    /// Says what a guess may do for the boards.
    pub(super) fn prospect(self, prospect: Prospect) -> String {
        let solving = match prospect.solves {
            Some(board) => self.prospect_solves(board + 1),
            None if prospect.chance < Prospect::LEAST_CHANCE => String::new(),
            None => self.prospect_may_solve(prospect.chance),
        };
        let narrowing = (prospect.narrows > 0)
            .then(|| self.prospect_narrows(prospect.narrows == prospect.open, prospect.narrows));
        sentences(&[&solving, &narrowing.unwrap_or_default()])
    }
}
