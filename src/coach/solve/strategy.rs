//! A plan for a whole game: the guesses that lead to each secret.

use super::autoplay::{Pick, settled_hint};
use crate::coach::dispatch::Coach;
use crate::coach::engine::UNLIMITED;
use crate::coach::engine::search::{EVERY_GUESS, Node, Search};
use crate::coach::evaluate::candidates::Candidates;
use crate::coach::protocol::Request;
use crate::play::Situation;
use crate::scoring::{Code, Turn};

/// The most bytes that one grid may take. A larger game is split by a sampled guess first.
const ROOM: u64 = 400_000_000;
/// The width at which a first answer is found, for an exhaustive search to start from.
const FIRST_WIDTH: u32 = 2;

/// Plans whole games with the coach's search.
pub struct Planner<'a> {
    /// How many guesses are tried in each position.
    pub width: u32,
    /// Is told how many secrets have been planned, as each part of the game is solved.
    pub progress: &'a dyn Fn(usize),
    /// The guesses that lead to each secret, the secret last.
    pub lines: Vec<Vec<Code>>,
    /// Whether no plan with the same forced opener has a lower total.
    pub is_proven: bool,
}

impl<'a> Planner<'a> {
    /// Returns a planner with no plan yet.
    pub fn new(width: u32, progress: &'a dyn Fn(usize)) -> Self {
        Self { width, progress, lines: Vec::new(), is_proven: width == EVERY_GUESS }
    }

    /// Returns the guesses of the plan, added up over every secret.
    pub fn total(&self) -> usize {
        self.lines.iter().map(Vec::len).sum()
    }

    /// Returns the most guesses that the plan takes.
    pub fn worst(&self) -> usize {
        self.lines.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Plans a position that some guesses have led to. Returns `None` if it finds no plan that is
    /// sure to win within `turns`.
    pub fn plan(
        &mut self,
        candidates: &Candidates,
        path: &[Code],
        opener: Option<Code>,
        turns: u32,
    ) -> Option<()> {
        // Halving is known to be best in a range, so only a small one is worth a search.
        let is_range = candidates.game.scoring().is_order();
        let room = match (is_range, path) {
            (true, []) => 1_000_000,
            (true, _) => 100,
            _ => ROOM,
        };
        let searched = if opener.is_none() { candidates.search(turns, room) } else { None };
        if let Some((mut search, node)) = searched {
            self.follow(&mut search, &node, path)?;
            if node.secrets() >= 50 && !is_range {
                (self.progress)(self.lines.len());
            }
            return Some(());
        }
        self.is_proven &= opener.is_some() || is_range;
        let guess = opener.unwrap_or_else(|| candidates.sampled_guess(&[]));
        let path = [path, &[guess]].concat();
        let turns = if turns == UNLIMITED { turns } else { turns.checked_sub(1)? };
        for (clue, secrets) in candidates.split(&guess) {
            if secrets == [guess] {
                self.lines.push(path.clone());
            } else {
                let candidates = candidates.narrowed(&Turn { guess, clue }, secrets);
                // Two secrets need no guesses but themselves, nor does a range of numbers.
                let is_closed = candidates.secrets.len() <= 2 || is_range;
                self.plan(
                    &if is_closed { candidates.limited_to(Vec::new()) } else { candidates },
                    &path,
                    None,
                    turns,
                )?;
            }
        }
        Some(())
    }

    /// Plans some secrets by playing the guess that `pick` takes from each of the page's hints, and
    /// returns those that are not found in time.
    pub fn follow_hints(&mut self, now: Situation, secrets: &Candidates, pick: Pick) -> Vec<Code> {
        let hint = || settled_hint(&mut Coach::default(), Request::Hint(now.clone()));
        let is_open = now.setup.limit != Some(now.turns.len() as u32);
        let Some(guess) = is_open.then(hint).flatten().as_ref().map(pick) else {
            return secrets.secrets.to_vec();
        };
        let mut lost = Vec::new();
        for (clue, left) in secrets.split(&guess) {
            let turns = [&now.turns[..], &[Turn { guess, clue }]].concat();
            if left == [guess] {
                self.lines.push(turns.iter().map(|turn| turn.guess).collect());
            } else {
                lost.extend(self.follow_hints(
                    Situation { turns, ..now },
                    &secrets.with_secrets(left.into()),
                    pick,
                ));
            }
        }
        lost
    }

    /// Searches a position, and adds the lines of the best plan for it.
    fn follow(&mut self, search: &mut Search, node: &Node, path: &[Code]) -> Option<()> {
        let mut best = None;
        // A narrow search may find no way to win in time where a wider one does.
        for width in
            [FIRST_WIDTH.min(self.width), self.width, self.width.saturating_mul(16), EVERY_GUESS]
        {
            if width <= self.width || best.is_none() {
                search.width = width;
                best = search.best(node);
            }
        }
        let guess = best?.0;
        let path = [path, &[guess]].concat();
        let children = search.children(node, &guess);
        if children.iter().map(Node::secrets).sum::<u32>() < node.secrets() {
            self.lines.push(path.clone());
        }
        children.iter().try_for_each(|child| self.follow(search, child, &path))
    }
}
