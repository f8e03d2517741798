//! The tests that sweep through many cases, and so would hold up `scripts/test --quick`.

/// Returns how far a sweep steps from one case to the next: 1, unless `HUNCH_QUICK` is set.
pub fn stride() -> usize {
    if std::env::var_os("HUNCH_QUICK").is_some() { 8 } else { 1 }
}
