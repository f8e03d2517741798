//! The challenges that the player has sent and received, each with its replies.

use super::label::Label;
use super::people::{Person, label_of, people};
use super::rivals::{Rival, rivals};
use crate::format::{Challenge, Identity, Locator, Origin, Record, Route, Sender};
use crate::games::Kind;
use crate::play::{Date, Round};
use crate::player::games::GameQuery;
use crate::player::games::saved_games::SavedGames;
use crate::player::items::challenge_link::ChallengeLink;
use crate::player::items::player::Player;
use crate::player::sorting::sort_by_key;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;

/// One game that has gone between the player and others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exchange {
    /// The player's game at it. It has no guess if they have yet to open it.
    pub game: Record,
    /// The day of its latest link.
    pub day: Date,
    /// Who sent it, unless the player did.
    pub sender: Option<Label>,
    /// Everyone else's go at it.
    pub rivals: Vec<Rival>,
    /// Where it opens.
    pub route: Route,
}

/// Some exchanges, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exchanges {
    /// Those that are listed.
    pub latest: Vec<Exchange>,
    /// Whether there are more.
    pub has_more: bool,
}

/// Returns a link for each secret that the player has chosen. An earlier release kept no other trace.
fn own_secrets(storage: &mut Storage) -> Vec<ChallengeLink> {
    let mut links = Vec::new();
    for kind in Kind::ALL {
        let games = SavedGames::matching(storage, kind, GameQuery::Challenges);
        for game in games.all().filter(|game| game.origin == Origin::Challenge(Sender::Player)) {
            let challenge =
                Challenge::new(game.record().round.puzzle().clone(), Some(game.identity()));
            links.push(ChallengeLink { challenge, day: game.day });
        }
    }
    links
}

impl Exchanges {
    /// Returns up to so many exchanges: those with one friend, or with anyone. Daily puzzles are in
    /// the table instead.
    pub fn load(storage: &mut Storage, with: Option<&Person>, most: usize) -> Self {
        let mut links = [own_secrets(storage), ChallengeLink::all(storage, "")].concat();
        links.retain(|link| {
            matches!(link.game(), Identity::Id(_))
                && with.is_none_or(|friend| link.challenge.sender.is_any_of(&friend.ids))
        });
        sort_by_key(&mut links, |link| link.day);
        let (friends, mut exchanges) = (people(storage), Self::default());
        for link in links.iter().rev() {
            if exchanges.latest.iter().all(|it| it.game.identity() != link.game()) {
                exchanges.has_more = exchanges.latest.len() == most;
                if exchanges.has_more {
                    break;
                }
                exchanges.latest.push(Exchange::of(link, &friends, storage));
            }
        }
        exchanges
    }
}

/// Returns who sent a game to the player, if a link to it says.
pub fn sender_of(storage: &mut Storage, game: &Record, friends: &[Person]) -> Option<Label> {
    let own = Player::load(storage).ids;
    let mut links = ChallengeLink::to_game(storage, game.series(), game.identity());
    links.retain(|link| !link.challenge.sender.is_any_of(&own));
    let first = links.iter().min_by_key(|link| (link.challenge.is_reply, link.day))?;
    Some(label_of(&first.challenge.sender, friends))
}

impl Exchange {
    /// Returns the exchange that a link belongs to.
    fn of(link: &ChallengeLink, friends: &[Person], storage: &mut Storage) -> Self {
        let (ChallengeLink { challenge, day }, kind) =
            (link, link.challenge.puzzle.setup.game.kind());
        let copies = SavedGames::matching(storage, kind, GameQuery::Game(link.game())).records();
        let saved = copies.into_iter().find(|game| *game.round.puzzle() == challenge.puzzle);
        let route = match &saved {
            Some(game) if game.is_own_secret() => Route::Replies(kind, game.id),
            Some(game) => Route::Past(kind, Locator::of_copy(game)),
            // The address must not have their guesses in it.
            None => Route::Challenge(Challenge { rival: None, ..challenge.clone() }.into()),
        };
        let (origin, round) =
            (Origin::Challenge(Sender::Friend), Round::new(challenge.puzzle.clone()));
        let game = saved.unwrap_or_else(|| Record::new(challenge.id(), origin, *day, 0, round));
        let is_received = matches!(game.origin, Origin::Challenge(from) if from != Sender::Player);
        let sender = is_received
            .then(|| sender_of(storage, &game, friends).unwrap_or(Label::new(game.friend.clone())));
        Self { rivals: rivals(storage, &game), game, day: *day, sender, route }
    }
}
