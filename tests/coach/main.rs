//! Native tests of the coach. They make one binary, so that it is linked once.

mod boards;
mod claims;
mod command;
mod fairness;
mod hints;
mod reviews;
mod search;
mod support;
#[path = "../shared/sweeps.rs"]
mod sweeps;
