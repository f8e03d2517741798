//! What an import, a transfer or some links added.

/// How many new things there were, by the part of a backup that such things are listed in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Added(pub Vec<(&'static str, usize)>);

impl Added {
    /// Counts some more things of one part.
    pub fn count(&mut self, part: &'static str, more: usize) {
        match self.0.iter_mut().find(|counted| counted.0 == part) {
            Some(counted) => counted.1 += more,
            None if more > 0 => self.0.push((part, more)),
            None => {}
        }
    }
}
