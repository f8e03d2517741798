//! The form in which a list of words becomes the link to a set.

use crate::format::{LONGEST_TITLE, ListPart, Listed, MOST_IN_SET, Name, Table, WordSet};
use crate::games::Series;
use crate::page::common::Page;
use crate::page::corrections::{Corrections, is_replaced};
use crate::page::effect::Download;
use crate::page::model::{Needs, Next, ScreenModel};
use crate::player::items::saved_form::SavedForm;
use crate::player::items::saved_set::{Role, SavedSet};
use crate::player::store::Stored;
use crate::text::Text;
use crate::words::{Dictionary, Language, ListId, Spelled};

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
    /// It can be read in several ways, and the player has yet to choose.
    Ambiguous,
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
    /// Picks the part of the list that holds the words.
    Read(ListPart),
    /// Drops the word that is written so, or brings it back.
    Toggle(String),
    /// Asks for the link.
    Finish,
}

/// What the player has entered.
#[derive(Clone)]
pub struct SetMaker {
    /// The game and the language.
    pub series: Series,
    /// The list, as it was typed, pasted or read.
    pub list: String,
    /// Its shape.
    pub table: Table,
    /// Why the file that was last opened was not taken.
    pub file_error: Option<SetError>,
    /// Whether the link has been asked for since the last change.
    pub is_finished: bool,
    /// The title, once the player has typed in its field.
    title: Option<String>,
    /// The part of the list that the player has picked.
    part: Option<ListPart>,
    corrections: Corrections,
}

/// Returns the name that a game's form is stored under.
fn name(series: Series) -> String {
    format!("set:{}", series.kind.name())
}

impl SetMaker {
    /// Returns the form as it was last left.
    pub(super) fn open(page: &mut Page) -> Self {
        let mut series = page.series();
        let saved = SavedForm::named(&mut page.env.storage, &name(series));
        let field = |key| saved.as_ref()?.field(key);
        let list = field("list").filter(|list| list.len() <= LARGEST_LIST).unwrap_or_default();
        let language = field("lang").and_then(|code| Language::named(&code));
        series.language = language.filter(|_| !list.is_empty()).unwrap_or(series.language);
        Self {
            series,
            table: Table::read(&list),
            list,
            file_error: None,
            is_finished: false,
            title: field("title"),
            part: field("column")
                .map(|it| it.parse().map_or(ListPart::Everything, ListPart::Column)),
            corrections: Corrections::read(&field("corrected").unwrap_or_default()),
        }
    }

    /// Changes the form, and stores it. A file that is refused leaves the list as it was.
    pub(super) fn update(&mut self, change: SetChange, page: &mut Page) -> Next {
        (self.file_error, page.shared) = (None, None);
        self.is_finished = change == SetChange::Finish;
        match change {
            SetChange::Title(title) => self.title = Some(title),
            SetChange::File(Ok(text)) if text.contains('\0') => {
                self.file_error = Some(SetError::NotText);
            }
            SetChange::List(list) | SetChange::File(Ok(list)) => self.set_list(list),
            SetChange::File(Err(error)) => self.file_error = Some(error),
            SetChange::Language(language) => self.series.language = language,
            SetChange::Read(part) => self.part = Some(part),
            SetChange::Toggle(word) => {
                self.corrections.toggle(self.series.language.alphabet().fold(&word))
            }
            SetChange::Finish => {
                if let Some(set) = self.listed().ok().and_then(|listed| self.set_of(&listed)) {
                    SavedSet::keep(&mut page.env.storage, &set, Role::Teacher, page.day.date);
                }
            }
        }
        self.saved().save(&mut page.env.storage);
        Next::Changed
    }

    /// Puts some text in place of the list.
    fn set_list(&mut self, list: String) {
        if is_replaced(&self.list, &list) {
            (self.part, self.corrections) = Default::default();
            self.title.take_if(|title| title.is_empty());
        }
        self.table = if list.len() > LARGEST_LIST { Table::default() } else { Table::read(&list) };
        self.list = list;
    }

    /// Returns what is stored of the form. A list that is too large to read is left out.
    fn saved(&self) -> SavedForm {
        let column = self.part.map(|part| match part {
            ListPart::Column(index) => index.to_string(),
            ListPart::Everything => "all".into(),
        });
        let corrected = self.corrections.write();
        let fields = [
            ("lang", Some(self.series.language.code())),
            ("title", self.title.as_deref()),
            ("list", Some(&*self.list).filter(|list| list.len() <= LARGEST_LIST)),
            ("column", column.as_deref()),
            ("corrected", Some(&*corrected)),
        ];
        SavedForm::new(name(self.series), &fields)
    }

    /// Returns the title: the player's, or else the line above the list.
    pub fn title(&self) -> &str {
        self.title.as_ref().or(self.table.titles.first()).map_or("", String::as_str)
    }

    /// Returns the part of the list that is read, unless the player must choose.
    pub fn part(&self) -> Option<ListPart> {
        self.part.filter(|it| self.table.offered.contains(it)).or(self.table.likeliest)
    }

    /// Returns what is understood of the list.
    pub fn listed(&self) -> Result<Listed, SetError> {
        if self.list.len() > LARGEST_LIST {
            return Err(SetError::TooLarge);
        }
        let part = self.part().ok_or(SetError::Ambiguous)?;
        let mut listed = Listed::read(&self.table, part, &self.series.usual(), &self.corrections.0);
        // The title is on show in its own field.
        listed.left_out.retain(|entry| entry.is_word || entry.text != self.title());
        if listed.words.len() > MOST_IN_SET { Err(SetError::TooMany) } else { Ok(listed) }
    }

    /// Returns the set of the words that were understood, if there are any.
    pub fn set_of(&self, listed: &Listed) -> Option<WordSet> {
        let (title, words) = (Name::within(self.title(), LONGEST_TITLE), listed.words.clone());
        (!words.is_empty()).then_some(WordSet { series: self.series, title, words })
    }

    /// Returns the list that a word would be in.
    fn list_of(&self, word: &Spelled) -> ListId {
        ListId { language: self.series.language, length: word.code.symbols().len() }
    }

    /// Tells whether a word may be a typo, because the list of its length is at hand and lacks it.
    pub fn is_unlisted(&self, word: &Spelled, dictionary: &Dictionary) -> bool {
        let list = self.list_of(word);
        dictionary.has(list) && !dictionary.words(list).accepts(&word.code)
    }

    /// Tells whether a word cannot be checked, because its language has no list of its length.
    pub fn is_unchecked(&self, word: &Spelled) -> bool {
        !self.list_of(word).exists()
    }
}

impl ScreenModel for SetMaker {
    /// The lists that its words are checked against.
    fn needs(&self, _: &Page) -> Needs {
        let words = self.listed().map(|listed| listed.words).unwrap_or_default();
        let lists = words.iter().map(|word| self.list_of(word)).filter(|list| list.exists());
        Needs { files: lists.map(Download::Words).collect(), ..Needs::default() }
    }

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
            Self::Ambiguous => text.set_ambiguous().into(),
        }
    }
}
