//! The games, and the one list of them. `docs/extending.md` says how to add another.

mod draft;
mod list;
mod numeral;
mod objection;
mod options;
mod rules;
mod series;
mod strictness;
mod variations;

pub use draft::{Draft, Edit, Tool};
pub use numeral::read_numeral;
pub use objection::{Demand, Objection};
pub use options::{Options, Parameter, Values};
pub use rules::{Daily, Entry, Family, Preset, Rules, Size, Symbol, Tuning};
pub use series::Series;
pub use strictness::Strictness;

pub mod numbers;
pub mod pegs;
pub mod words;

// The header shows them in this order, and an empty address opens the first.
list::games! {
    words::Words,
    pegs::Pegs,
    numbers::Numbers,
}
