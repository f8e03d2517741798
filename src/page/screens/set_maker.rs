//! The form in which a list of words becomes the link to a set.

use crate::format::{LONGEST_TITLE, Listed, MOST_IN_SET, Name, WordSet};
use crate::games::Series;
use crate::page::common::Page;
use crate::page::model::{Next, ScreenModel};
use crate::text::Text;
use crate::words::Language;

/// The most bytes of a list that are read. The longest set, in quotes and UTF-16, takes far fewer.
pub const LARGEST_LIST: usize = 40_000;

/// Why a list cannot become a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetError {
    /// It has more than `MOST_IN_SET` words.
    TooMany,
    /// It is larger than `LARGEST_LIST`.
    TooLarge,
    /// It is a file that is not plain text.
    NotText,
}

/// Something that the player does in the form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetChange {
    /// Puts this text in place of the title.
    Title(String),
    /// Puts this text in place of the list.
    List(String),
    /// Puts the text of a file in place of the list, if it could be read.
    File(Result<String, SetError>),
    /// Picks the language of the words.
    Language(Language),
    /// Asks for the link.
    Finish,
}

/// What the player has entered.
#[derive(Clone)]
pub struct SetMaker {
    /// The game and the language.
    pub series: Series,
    /// The title, as it was typed.
    pub title: String,
    /// The list, as it was typed, pasted or read.
    pub list: String,
    /// Why the file that was last opened was not taken.
    pub file_error: Option<SetError>,
    /// Whether the link has been asked for since the last change.
    pub is_finished: bool,
}

impl SetMaker {
    /// Returns an empty form.
    pub(super) fn new(series: Series) -> Self {
        let (title, list) = Default::default();
        Self { series, title, list, file_error: None, is_finished: false }
    }

    /// Changes the form. A file that is refused leaves the list as it was.
    pub(super) fn update(&mut self, change: SetChange, page: &mut Page) -> Next {
        (self.file_error, page.shared) = (None, None);
        self.is_finished = change == SetChange::Finish;
        match change {
            SetChange::Title(title) => self.title = title,
            SetChange::File(Ok(text)) if text.contains('\0') => {
                self.file_error = Some(SetError::NotText);
            }
            SetChange::List(list) | SetChange::File(Ok(list)) => self.list = list,
            SetChange::File(Err(error)) => self.file_error = Some(error),
            SetChange::Language(language) => self.series.language = language,
            SetChange::Finish => {}
        }
        Next::Changed
    }

    /// Returns what is understood of the list. `headings` are as `Listed::read` takes them.
    pub fn listed(&self, headings: &str) -> Result<Listed, SetError> {
        if self.list.len() > LARGEST_LIST {
            return Err(SetError::TooLarge);
        }
        let listed = Listed::read(&self.list, &self.series.usual(), headings);
        if listed.words.len() > MOST_IN_SET { Err(SetError::TooMany) } else { Ok(listed) }
    }

    /// Returns the set of the words that were understood, if there are any.
    pub fn set_of(&self, listed: &Listed) -> Option<WordSet> {
        let (title, words) = (Name::within(&self.title, LONGEST_TITLE), listed.words.clone());
        (!words.is_empty()).then_some(WordSet { series: self.series, title, words })
    }
}

impl ScreenModel for SetMaker {
    fn is_remembered(&self) -> bool {
        true
    }
}

impl SetError {
    /// Says why a list cannot become a word set.
    pub fn message(self, text: Text) -> String {
        match self {
            Self::TooMany => text.set_too_many(MOST_IN_SET),
            Self::TooLarge => text.set_too_large(MOST_IN_SET),
            Self::NotText => text.set_not_text().into(),
        }
    }
}
