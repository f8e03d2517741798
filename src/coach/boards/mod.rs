//! The coach for several boards at once. `docs/coach.md` gives the method.

mod hint;
mod look_ahead;
mod open_boards;
mod playout;
pub(super) mod review;
mod shortlist;
mod table;
mod worth;

pub use hint::BoardsHint;
pub use look_ahead::LookAhead;
pub use open_boards::OpenBoards;
pub use review::BoardsReviewer;
