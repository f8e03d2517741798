//! The things that are stored beside the games, and the one list of all that is stored.

pub mod assistant_game;
pub mod brought_record;
pub mod challenge_link;
pub mod coach_guesses;
pub mod counted_game;
pub mod draft;
pub mod drills;
pub mod extra_guesses;
pub mod friend;
pub mod friend_results;
pub mod pass_the_phone;
pub mod peg_notes;
pub mod player;
pub mod pupil;
pub mod rated_tries;
pub mod recap_day;
pub mod reminder;
pub mod review_cache;
pub mod runs;
pub mod saved_form;
pub mod saved_set;
mod set_aside;
pub mod settings;
pub mod won_days;
pub mod workouts;

use super::games::stored_games;
use super::store::StoredType;

/// Everything that is stored, in the order in which it is exported and imported.
pub const STORED_TYPES: &[StoredType] = &[
    StoredType::of::<stored_games::PastGames>(),
    StoredType::of::<stored_games::OpenGame>(),
    StoredType::of::<draft::SavedDraft>(),
    StoredType::of::<extra_guesses::ExtraGuesses>(),
    StoredType::of::<saved_form::SavedForm>(),
    StoredType::of::<drills::Drill>(),
    StoredType::of::<assistant_game::AssistantGame>(),
    StoredType::of::<pass_the_phone::PassThePhone>(),
    StoredType::of::<coach_guesses::CoachGuesses>(),
    StoredType::of::<peg_notes::SavedPegNotes>(),
    StoredType::of::<review_cache::ReviewCache>(),
    StoredType::of::<stored_games::LastOptions>(),
    StoredType::of::<settings::Settings>(),
    StoredType::of::<player::Player>(),
    StoredType::of::<brought_record::BroughtRecord>(),
    StoredType::of::<won_days::WonDays>(),
    StoredType::of::<friend::Friend>(),
    StoredType::of::<friend_results::FriendResults>(),
    StoredType::of::<challenge_link::ChallengeLink>(),
    StoredType::of::<saved_set::SavedSet>(),
    StoredType::of::<pupil::Pupil>(),
    StoredType::of::<counted_game::CountedGame>(),
    StoredType::of::<rated_tries::RatedTries>(),
    StoredType::of::<runs::Runs>(),
    StoredType::of::<workouts::Workouts>(),
    StoredType::of::<recap_day::RecapDay>(),
    StoredType::of::<reminder::Reminder>(),
    // This comes last, to include whatever could not be read of the others.
    StoredType::of::<set_aside::SetAside>(),
];
