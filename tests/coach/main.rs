//! Native tests of the coach. They make one binary, so that it is linked once.

mod boards;
mod claims;
mod command;
mod exploring;
mod fairness;
mod hints;
mod reviews;
mod search;
mod simulated_players;
mod support;
#[path = "../shared/sweeps.rs"]
mod sweeps;
