//! The coach for several boards at once. `docs/boards.md` gives the method.

mod hint;
mod look_ahead;
mod playout;
mod review;
mod shortlist;
mod standing;
mod table;
mod worth;

pub use hint::BoardsHint;
pub use review::BoardsReviewer;
pub use standing::Standing;
