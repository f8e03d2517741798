//! Which guesses are worth grading for a ranking, by the sizes of their groups.

use crate::coach::evaluate::candidates::{likely_after, sample};
use crate::coach::evaluate::position::Position;
use crate::coach::protocol::BEST_GUESSES;
use crate::scoring::Code;

/// The most guesses that are compared. Every everyday word of five letters is.
const MOST_COMPARED: usize = 2500;
/// How many secrets they are compared on, over all the boards.
const FIRST_SECRETS: usize = 120;
/// How many of the best are then compared on more secrets, and on how many.
const FINALISTS: (usize, usize) = (100, 800);

/// The most promising guesses of a position.
pub struct Shortlist {
    /// The guesses, the most promising first.
    pub guesses: Vec<Code>,
    /// About how many guesses promise more than the player's.
    pub ahead_of_played: u32,
}

/// Returns a way to tell what a guess promises against up to so many secrets. Less is better.
fn promise(open: &[&Position], most_secrets: usize) -> impl Fn(&Code) -> (u32, u64) {
    let some = |it: &&Position| {
        it.candidates.with_secrets(sample(&it.candidates.secrets, most_secrets / open.len()).into())
    };
    let (boards, turns) = (Vec::from_iter(open.iter().map(some)), open[0].turns_left());
    move |guess| {
        // The sizes of the groups give the losses exactly, but only in the last two turns.
        let losses =
            boards.iter().filter(|_| turns <= 2).map(|it| it.estimate(guess, turns).losses);
        (losses.sum(), boards.iter().map(|it| likely_after(&it.game, &it.secrets, guess)).sum())
    }
}

/// Tells whether a guess may win on some board, or tell something in time to use it.
fn is_of_use(open: &[&Position], guess: &Code) -> bool {
    open.iter().any(|board| {
        let candidates = &board.candidates;
        let first = candidates.game.score(guess, &candidates.secrets[0]);
        let differs = |secret: &Code| candidates.game.score(guess, secret) != first;
        candidates.is_possible(guess)
            || (board.turns_left() > 1 && candidates.secrets.iter().any(differs))
    })
}

/// Returns the numbers nearest to the middle of a range.
fn near_the_middle(secrets: &[Code], played: Code) -> Shortlist {
    let ends = secrets[0].number() + secrets[secrets.len() - 1].number();
    let distance = |guess: &Code| ends.abs_diff(2 * guess.number());
    let first = (secrets.len() / 2).saturating_sub(BEST_GUESSES);
    let mut guesses: Vec<Code> = secrets[first..].iter().take(2 * BEST_GUESSES).copied().collect();
    guesses.sort_by_key(distance);
    let ahead = secrets.iter().filter(|guess| distance(guess) < distance(&played));
    Shortlist { guesses, ahead_of_played: ahead.count() as u32 }
}

/// Returns the shortlist for some open boards. It has obscure words only if too few everyday ones
/// are of any use.
pub fn shortlist(open: &[&Position], played: Code) -> Shortlist {
    let first = &open[0].candidates;
    if first.game.scoring().is_order() {
        return near_the_middle(&first.secrets, played);
    }
    let is_distinct = |guess: &&Code| first.is_first_of_its_kind(guess) && is_of_use(open, guess);
    let (mut pool, obscure): (Vec<Code>, Vec<Code>) = (first.guesses.iter().filter(is_distinct))
        .partition(|guess| open.iter().any(|board| board.is_familiar(guess)));
    if pool.len() < BEST_GUESSES {
        pool.extend(obscure);
    }
    let (roughly, mut guesses) = (promise(open, FIRST_SECRETS), sample(&pool, MOST_COMPARED));
    // A sample of a large game may have none of the few that can win.
    for board in open.iter().filter(|_| pool.len() > MOST_COMPARED) {
        let secrets = sample(&board.candidates.secrets, FINALISTS.0).into_iter();
        let missing = secrets.filter(|it| pool.binary_search(it).is_ok() && !guesses.contains(it));
        guesses.append(&mut missing.collect());
    }
    guesses.sort_by_cached_key(&roughly);
    let own = roughly(&played);
    let ahead = guesses.partition_point(|guess| roughly(guess) < own) as u64;
    let ahead_of_played = (ahead * pool.len() as u64 / guesses.len().max(1) as u64) as u32;
    guesses.truncate(FINALISTS.0);
    guesses.sort_by_cached_key(promise(open, FINALISTS.1));
    Shortlist { guesses, ahead_of_played }
}
