//! What the player is doing: actions go into the state, and effects come out.

mod aids;
mod assisting;
mod boards;
mod challenges;
mod choices;
mod day;
mod devices;
mod early;
mod giving_up;
mod known;
mod languages;
mod own_words;
mod playing;
mod practising;
mod replaying;
mod returning;
mod reviewing;
mod sheet;
mod stored;
pub mod tab;
mod today;
mod two_players;
mod waiting;
