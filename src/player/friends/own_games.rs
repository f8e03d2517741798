//! The player's own games: as results to compare and send, and as they come back in their own links.

use crate::format::{Challenge, DailyResult, Origin, Record, Sender};
use crate::games::{Game, Kind};
use crate::play::Provenance;
use crate::play::{Date, Round, Taken, daily};
use crate::player::games::challenges::Target;
use crate::player::games::copies::stand_in_id;
use crate::player::games::saved_games::SavedGames;
use crate::player::games::{GameQuery, merging};
use crate::player::items::won_days::WonDays;
use crate::player::sorting::sort_by_key;
use crate::player::store::storage::Storage;
use crate::player::store::{Added, SavedGame};
use crate::words::Dictionary;

/// The milliseconds in a day.
const DAY: u64 = 24 * 60 * 60 * 1000;
/// The days from 1970 to the first daily puzzle.
const FIRST_DAY: i32 = 20_454;

/// The player's results at some daily puzzles, each with its game, in the order of the puzzles.
pub type OwnResults = Vec<(DailyResult, SavedGame)>;

/// Returns the player's bare results from a date on.
pub fn own_results(storage: &mut Storage, first: Date) -> OwnResults {
    let mut results = OwnResults::new();
    for kind in Kind::ALL {
        for game in SavedGames::matching(storage, kind, GameQuery::DailiesFrom(first)).results {
            results.extend(DailyResult::of_summary(&game).map(|result| (result, game)));
        }
    }
    sort_by_key(&mut results, |(result, _)| result.puzzle());
    results
}

/// Returns the game that one of the player's own results tells of, if it has its guesses.
fn stand_in(result: &DailyResult, dictionary: &Dictionary, now: u64) -> Option<Record> {
    let round = result.round(&daily::puzzle(result.series, result.date, dictionary))?;
    let day = Date::from_index(result.date.index() + i32::from(!result.score.is_on_time))?;
    let noon = u64::try_from(FIRST_DAY + day.index()).ok()? * DAY + DAY / 2;
    let game = Record::new(0, Origin::Daily(result.date), day, noon.min(now), round);
    Some(Record { id: stand_in_id(&game), hinted: result.score.is_hinted, ..game })
}

/// Adds those of the player's own results that this device lacks: as games if they have their
/// guesses, and otherwise as days of a streak. Returns a game whose words that needs and lacks.
pub(super) fn adopt_results(
    results: &[DailyResult],
    (storage, dictionary, now): (&mut Storage, &Dictionary, u64),
    added: &mut Added,
) -> Option<Game> {
    let known = own_results(storage, results.first()?.date);
    let is_new =
        |it: &&DailyResult| known.binary_search_by_key(&it.puzzle(), |it| it.0.puzzle()).is_err();
    let (mut games, mut lacked, mut streaks) = (Vec::new(), None, Vec::new());
    for result in results.iter().filter(|it| !it.is_relayed).filter(is_new) {
        let game = result.series.usual();
        if result.guesses.is_some() && game.missing_words(dictionary).is_some() {
            lacked = Some(game);
        } else if let Some(game) =
            result.guesses.as_ref().and_then(|_| stand_in(result, dictionary, now))
        {
            games.push(game);
        } else if result.score.is_on_time && result.score.taken != Taken::Lost {
            let mut day = WonDays::none(result.series);
            day.set(result.date, true);
            if day.keep(storage) && !streaks.contains(&result.series) {
                streaks.push(result.series);
            }
        }
    }
    added.count("games", merging::merge(storage, &games).finished);
    added.count("streaks", streaks.len());
    lacked
}

/// Adds the game that one of the player's own challenges was sent from, unless this device has its
/// result. Returns whether it was new.
pub(super) fn adopt_challenge(
    link: &Challenge,
    target: &Target,
    (storage, today, now): (&mut Storage, Date, u64),
) -> bool {
    let origin = match (target, &link.rival) {
        (Target::Saved(game), Some(_)) if !game.round.is_over() => game.origin,
        (Target::Saved(_) | Target::Daily(_), _) => return false,
        // They chose the secret, or had seen it.
        (Target::New, None) => Origin::Challenge(Sender::Player),
        (Target::New, Some(_)) if link.is_reply => Origin::Challenge(Sender::Friend),
        (Target::New, Some(_)) => Origin::Free,
    };
    let round = link.rival.as_ref().map_or(Round::new(link.puzzle.clone()), |it| it.round.clone());
    let hinted = link.rival.as_ref().is_some_and(|it| it.provenance == Provenance::Hinted);
    let game = Record::new(link.id(), origin, today, now, round);
    merging::keep(storage, &Record { hinted, spelling: link.spelling.clone(), ..game });
    link.rival.is_some()
}
