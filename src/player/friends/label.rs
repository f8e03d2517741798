//! What a person is called in a list.

use crate::format::Name;
use crate::words::Language;

/// A person's name, told apart from any namesake's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// Their name, if they have one.
    pub name: Option<Name>,
    /// Their place among those of that name, counting from 1, if there are several.
    pub number: Option<usize>,
}

impl Label {
    /// Returns the label of someone who has no namesake.
    pub fn new(name: Option<Name>) -> Self {
        Self { name, number: None }
    }

    /// Returns a label for each of some names.
    pub(super) fn each(names: &[Option<Name>]) -> Vec<Self> {
        let label = |(place, name): (usize, &Option<Name>)| {
            let namesakes = |among: &[Option<Name>]| among.iter().filter(|it| *it == name).count();
            let number = (namesakes(names) > 1).then(|| namesakes(&names[..=place]));
            Self { name: name.clone(), number }
        };
        names.iter().enumerate().map(label).collect()
    }

    /// Returns what puts a list in the order of the alphabet.
    pub(super) fn sort_key(&self) -> (bool, String, Option<usize>) {
        let fold = |name: &Name| Language::ENGLISH.alphabet().fold(name.as_str());
        (self.name.is_none(), self.name.as_ref().map(fold).unwrap_or_default(), self.number)
    }
}
