//! The table of pupils against the words of a set.

use super::link_field::LinkField;
use crate::coach::protocol::Guesses;
use crate::format::{Route, csv};
use crate::page::common::Page;
use crate::page::effect::Effect;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::page::screens::set_overview::SetProgress;
use crate::play::{Provenance, Score};
use crate::player::friends::class::{Class, WordFigures};
use crate::player::items::saved_set::{Role, SavedSet};
use crate::player::store::Stored;
use crate::text::{LOST, Text};

/// The table of pupils against the words of a set.
pub struct ClassScreen {
    /// The results.
    pub class: Class,
    /// The field for more links.
    pub field: LinkField,
    /// Whether the player is being asked if the set should be removed.
    pub is_asking: bool,
    /// The player's own games at the set, unless they chose its words.
    progress: Option<SetProgress>,
}

/// What the player can do on that screen.
#[derive(Clone, Debug)]
pub enum ClassAction {
    /// Files or opens the links in some text.
    Open(String),
    /// Says that the player chose the words, which shows them.
    ShowWords,
    /// Downloads the table.
    SaveCsv,
    /// Asks whether to remove the set, or withdraws the question.
    Ask(bool),
    /// Removes the set and its results.
    Remove,
}

impl ClassScreen {
    /// Opens the class of the set that has an id, if that is kept.
    pub(in crate::page::screens) fn open(id: u64, page: &mut Page) -> Option<Self> {
        let class = Class::load(&mut page.env.storage, id)?;
        let set = class.saved.set.clone().filter(|_| class.saved.role != Role::Teacher);
        let progress = set.map(|set| SetProgress::load(&mut page.env.storage, set.into()));
        Some(Self { class, field: LinkField::open(page), is_asking: false, progress })
    }

    /// Takes in what has been stored since, and leaves for the friends' table if the set has gone.
    fn reload(&mut self, page: &mut Page) -> Next {
        let Some(loaded) = Self::open(self.class.saved.id, page) else {
            return Next::Redirect(Route::Friends);
        };
        *self = Self { field: std::mem::take(&mut self.field), ..loaded };
        Next::Changed
    }

    /// Tells whether the word at a place is kept back, as the player may have yet to guess it.
    fn is_hidden(&self, place: usize) -> bool {
        self.progress.as_ref().is_some_and(|progress| progress.uncovered(place).is_none())
    }

    /// Tells whether any word is.
    pub fn has_hidden_words(&self) -> bool {
        self.class.words.iter().any(|word| self.is_hidden(word.place))
    }

    /// Names the set.
    pub fn title(&self, text: Text) -> &str {
        self.class.saved.set.as_ref().map_or(text.word_set(), |set| text.set_title(set))
    }

    /// Returns the table's cells: the words, their averages, and then a row for each pupil. A score
    /// that had hints ends in `hint_mark`.
    pub fn cells(&self, text: Text, hint_mark: &str) -> Vec<Vec<String>> {
        let (Class { saved, pupils, words }, found) = (&self.class, text.words_found());
        let name = |&WordFigures { place, .. }: &WordFigures| match &saved.set {
            Some(set) if !self.is_hidden(place) => {
                text.code(&set.series.usual(), &set.words[place].code)
            }
            _ => text.set_word(place + 1),
        };
        let average = |word: &WordFigures| match word.played {
            0 => String::new(),
            played => text.decimal(Guesses::average(word.guesses, played), 1),
        };
        let row = |heading: String, found: String, cell: &dyn Fn(&WordFigures) -> String| {
            [heading, found].into_iter().chain(words.iter().map(cell)).collect()
        };
        let mut rows = vec![
            row(text.name().into(), found.into(), &name),
            row(text.average().into(), String::new(), &average),
        ];
        for (label, pupil) in pupils {
            let score = |it: Score| it.taken.or(LOST) + if it.is_hinted { hint_mark } else { "" };
            let found = pupil.scores.iter().flatten().filter_map(|it| it.taken.won()).count();
            let cell = |word: &WordFigures| pupil.score(word.place).map(score).unwrap_or_default();
            let name = text.person(label, text.no_name());
            let name = pupil
                .former_name()
                .map_or(name.clone(), |it| text.renamed_pupil(&name, it.as_str()));
            rows.push(row(name, found.to_string(), &cell));
        }
        rows
    }

    /// Carries out an action.
    pub(in crate::page::screens) fn update(
        &mut self,
        action: ClassAction,
        page: &mut Page,
    ) -> Next {
        let id = self.class.saved.id;
        match action {
            ClassAction::Open(text) => match self.field.take(&text, &Route::Class(id), page) {
                Next::Changed => {}
                elsewhere => return elsewhere,
            },
            ClassAction::ShowWords => SavedSet { role: Role::Teacher, ..self.class.saved.clone() }
                .save(&mut page.env.storage),
            ClassAction::SaveCsv => {
                let hint_mark =
                    format!(" ({})", page.text().provenance_tag(Provenance::Hinted.name()));
                let mut rows = self.cells(page.text(), &hint_mark);
                rows.iter_mut().for_each(|row| row[0] = csv::as_text(&row[0]));
                let (name, text) = (format!("hunch-set-{}.csv", page.day.date), csv::write(&rows));
                page.effects.push(Effect::SaveFile { name, media_type: "text/csv", text });
            }
            ClassAction::Ask(is_asking) => {
                self.is_asking = is_asking;
                return Next::Changed;
            }
            ClassAction::Remove => self.class.remove(&mut page.env.storage),
        }
        self.reload(page)
    }
}

impl ScreenModel for ClassScreen {
    fn needs(&self, _: &Page) -> Needs {
        let spellings = self.class.saved.set.iter().flat_map(|set| set.words.clone()).collect();
        Needs { spellings, ..self.field.needs() }
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        match event {
            Event::WordsArrived => self.field.take_words(page),
            Event::SavesChanged => {}
            _ => return Next::Unchanged,
        }
        self.reload(page)
    }
}
