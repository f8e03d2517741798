//! What the player is doing: actions go into the state, and effects come out.

mod aids;
mod assisting;
mod boards;
mod challenges;
mod choices;
mod day;
mod devices;
mod early;
mod friends;
mod giving_up;
mod known;
mod languages;
mod own_words;
mod playing;
mod practising;
mod record;
mod replaying;
mod returning;
mod reviewing;
mod sets;
mod sheet;
mod stored;
pub mod tab;
mod today;
mod transfer;
mod two_players;
mod waiting;
