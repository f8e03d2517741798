//! Which of several boards the player is looking at.

use crate::page::screens::play::action::Pick;
use crate::play::Round;

/// The board that the player last picked, if any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Picked(Option<usize>);

/// Returns the boards that can be looked at: the open ones, or after the end, all.
fn on_offer(round: &Round) -> Vec<usize> {
    let boards = round.boards();
    (0..boards.len()).filter(|&index| round.is_over() || !boards[index].is_solved()).collect()
}

impl Picked {
    /// Returns the chosen board. One that is solved gives way to the next that is open. After the
    /// end, none is chosen until one is picked.
    pub fn chosen(self, round: &Round) -> Option<usize> {
        if round.is_over() {
            return self.0;
        }
        let open = on_offer(round);
        open.iter().find(|&&index| Some(index) >= self.0).or(open.first()).copied()
    }

    /// Returns the choice after a pick. After the end, to pick the chosen board lets go of it.
    pub(super) fn after(self, pick: Pick, round: &Round) -> Self {
        let (offered, chosen) = (on_offer(round), self.chosen(round));
        let mut indices = offered.iter().copied();
        Self(match pick {
            Pick::At(index) if !offered.contains(&index) => chosen,
            Pick::At(index) => Some(index).filter(|_| !round.is_over() || chosen != Some(index)),
            Pick::Previous => indices.rfind(|&it| Some(it) < chosen).or(offered.last().copied()),
            Pick::Next => indices.find(|&it| Some(it) > chosen).or(offered.first().copied()),
        })
    }
}
