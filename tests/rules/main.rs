//! Native tests of the library. They make one binary, so that it is linked once.

mod adversary;
mod backup;
mod conformance;
mod daily;
mod entry;
mod fixtures;
mod liar;
mod links;
mod notebook;
mod riddles;
mod saves;
mod scoring;
mod skill;
mod stats;
mod support;
mod words;
