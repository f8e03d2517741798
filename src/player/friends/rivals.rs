//! Who else has played one of the player's games.

use super::label::Label;
use super::people::{label_of, people};
use crate::format::{Origin, PlayerId, Record};
use crate::games::Strictness;
use crate::play::{Round, Score};
use crate::player::items::challenge_link::ChallengeLink;
use crate::player::items::friend_results::FriendResults;
use crate::player::items::player::Player;
use crate::player::sorting::sort_by_key;
use crate::player::store::storage::Storage;

/// Another person's go at a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// What they are called.
    pub label: Label,
    /// Their id, if they have one.
    pub id: Option<PlayerId>,
    /// How it went.
    pub score: Score,
    /// Their guesses, if they sent those. They must not be shown until they can spoil nothing.
    pub round: Option<Round>,
}

/// Returns everyone else's go at a game, the best first.
pub fn rivals(storage: &mut Storage, game: &Record) -> Vec<Rival> {
    let (puzzle, mut found) = (game.round.puzzle(), Vec::new());
    let date = if let Origin::Daily(date) = game.origin { Some(date) } else { None };
    let filed = FriendResults::around(storage, date.into_iter());
    let links = ChallengeLink::to_game(storage, game.series(), game.identity());
    let friends = if filed.is_empty() && links.is_empty() { Vec::new() } else { people(storage) };
    for friend in &friends {
        let is_at_game = |puzzle| Some(puzzle) == date.map(|date| (date, game.series()));
        for result in friend.results_in(&filed).iter().filter(|it| is_at_game(it.puzzle())) {
            let (label, id) = (friend.label.clone(), Some(friend.id()));
            found.push(Rival { label, id, score: result.score, round: result.round(puzzle) });
        }
    }
    for ChallengeLink { challenge: link, .. } in links {
        let is_at_puzzle =
            link.puzzle.under(Strictness::Normal) == puzzle.under(Strictness::Normal);
        let is_own = link.sender.is_any_of(&Player::load(storage).ids);
        let Some(theirs) = link.rival.filter(|_| is_at_puzzle && !is_own) else { continue };
        let (label, id) = (label_of(&link.sender, &friends), link.sender.id());
        // A named result at a daily puzzle is in the table too.
        let is_listed = |it: &Rival| it.label == label && it.round.as_ref() == Some(&theirs.round);
        if date.is_none() || id.is_none() || !found.iter().any(is_listed) {
            found.push(Rival { label, id, score: theirs.score(), round: Some(theirs.round) });
        }
    }
    // Earlier releases kept one friend's game, and only in the record.
    let is_unlisted =
        |round: &Round| found.iter().all(|it: &Rival| it.round.as_ref() != Some(round));
    if let Some(theirs) = game.rival.as_ref().filter(|theirs| is_unlisted(&theirs.round)) {
        let (label, round) = (Label::new(game.friend.clone()), Some(theirs.round.clone()));
        found.push(Rival { label, id: None, score: theirs.score(), round });
    }
    sort_by_key(&mut found, |rival| rival.score.taken);
    found
}
