//! Native tests of the library. They make one binary, so that it is linked once.

mod adversary;
mod assistant;
mod backup;
mod catalogue;
mod conformance;
mod daily;
mod entry;
mod external_games;
mod fixtures;
mod halving;
mod languages;
mod liar;
mod links;
mod listed;
mod page;
mod ratings;
mod results;
mod riddles;
mod saves;
mod scoring;
mod skill;
mod sorting;
mod statistics;
mod summaries;
mod support;
#[path = "../shared/sweeps.rs"]
mod sweeps;
mod versions;
mod words;
