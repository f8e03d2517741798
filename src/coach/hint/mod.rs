//! Hints, and the reasons that are given for them.

pub(super) mod advice;
pub(super) mod explain;
