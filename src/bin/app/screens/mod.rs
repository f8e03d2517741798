//! The screens, and the header and footer around them.

mod calendar;
mod credits;
mod external_game;
mod fields;
mod frame;
mod history;
mod notices;
mod page;
mod play;
mod problem;
mod progress;
mod review;
mod safekeeping;
mod sets;
mod settings;
mod sharing;
mod sheet;
mod statistics;
mod today;
mod waiting;

pub use frame::frame;
pub use page::Page;
