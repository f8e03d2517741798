//! Native tests of the library. They make one binary, so that it is linked once.

mod backup;
mod conformance;
mod daily;
mod entry;
mod fixtures;
mod links;
mod saves;
mod scoring;
mod stats;
mod support;
mod words;
