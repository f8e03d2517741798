//! What arrives later than it was asked for: word lists, meanings, catalogues and the credits. Each
//! wait can run out and be tried again, and what comes after that is still taken.

use super::coach_client::CoachClient;
use super::effect::{Download, Effect};
use super::wait::Wait;
use crate::text::Catalogue;
use crate::words::{Dictionary, Language, Meanings, Spellings, WordList};
use std::rc::Rc;

/// The files that have come, and the waits for others.
pub struct Downloads {
    /// What the secrets mean.
    pub meanings: Meanings,
    /// The real spellings of the words at hand.
    pub spellings: Spellings,
    /// The messages that the page speaks in.
    pub catalogue: Catalogue,
    /// The credits.
    pub credits: Option<Rc<str>>,
    /// Every catalogue at hand.
    catalogues: Vec<Catalogue>,
    /// The files that have been sent for, and are still needed.
    waits: Vec<(Download, Wait)>,
}

impl Downloads {
    /// Returns what a page opens with: the English messages, and the packed five-letter words.
    pub(super) fn new(usual_words: &str) -> Self {
        Self {
            meanings: Meanings::default(),
            spellings: Spellings::NONE.with(Language::ENGLISH, usual_words),
            catalogue: Catalogue::ENGLISH,
            credits: None,
            catalogues: vec![Catalogue::ENGLISH],
            waits: Vec::new(),
        }
    }

    /// Tells whether a file that is needed has failed to come, or has taken too long.
    pub fn has_failed(&self, file: Download) -> bool {
        self.waits.iter().any(|wait| wait.0 == file && wait.1.has_failed())
    }

    /// Tells whether a file is at hand.
    fn has(&self, file: Download, dictionary: &Dictionary) -> bool {
        match file {
            Download::Words(list) => dictionary.has(list),
            Download::Catalogue(language) => self.catalogue_of(language).is_some(),
            Download::Meanings(list) => self.meanings.file(list).is_some(),
            Download::Credits => self.credits.is_some(),
        }
    }

    /// Returns the catalogue of a language, if it is at hand.
    fn catalogue_of(&self, language: Language) -> Option<Catalogue> {
        self.catalogues.iter().copied().find(|catalogue| catalogue.language == language)
    }

    /// Has the page speak a language. Until its catalogue is at hand, it goes on in the one it has.
    pub(super) fn speak(&mut self, language: Language) {
        self.catalogue = self.catalogue_of(language).unwrap_or(self.catalogue);
    }

    /// Sends for each of some files that is neither at hand nor on its way, and stops waiting for
    /// any other.
    pub(super) fn follow(
        &mut self,
        needed: &[Download],
        dictionary: &Dictionary,
        effects: &mut Vec<Effect>,
    ) {
        self.waits.retain(|wait| needed.contains(&wait.0));
        for &file in needed {
            if !self.has(file, dictionary) && self.waits.iter().all(|wait| wait.0 != file) {
                self.waits.push((file, Wait::default()));
                effects.push(Effect::Fetch(file));
            }
        }
    }

    /// Takes the text of a file, or with `None`, the news that it could not be loaded.
    pub(super) fn take(
        &mut self,
        file: Download,
        text: Option<String>,
        dictionary: &mut Dictionary,
        coach: &mut CoachClient,
    ) {
        match (file, text.filter(|_| !self.has(file, dictionary))) {
            (_, None) => {}
            (Download::Words(id), Some(packed)) => {
                if let Some(list) =
                    WordList::unpack(id.length, &packed).filter(|it| !it.secrets.is_empty())
                {
                    self.spellings = self.spellings.with(id.language, &packed);
                    dictionary.insert(id, list);
                    coach.learn(id, packed);
                }
            }
            (Download::Catalogue(language), Some(packed)) => {
                self.catalogues.extend(Catalogue::read(language, packed));
            }
            (Download::Meanings(list), Some(text)) => self.meanings.insert(list, text),
            // A Wi-Fi sign-in page may come in place of any file.
            (Download::Credits, Some(text)) if text.trim_start().starts_with('<') => {}
            (Download::Credits, Some(text)) => self.credits = Some(text.into()),
        }
        if self.has(file, dictionary) {
            self.waits.retain(|wait| wait.0 != file);
        } else if let Some(wait) = self.waits.iter_mut().find(|wait| wait.0 == file) {
            wait.1 = Wait::FAILED;
        }
    }

    /// Has those of the files that failed which `is_retried` be sent for again.
    pub(super) fn retry(&mut self, is_retried: fn(Download) -> bool) {
        self.waits.retain(|wait| !(wait.1.has_failed() && is_retried(wait.0)));
    }

    /// Has the meanings be sent for again if they failed. They have no Retry button, as nothing
    /// waits for them.
    pub(super) fn retry_meanings(&mut self) {
        self.retry(|file| matches!(file, Download::Meanings(_)));
    }

    /// Counts a second, and returns whether that made a wait run out.
    pub(super) fn tick(&mut self) -> bool {
        let mut has_run_out = false;
        for (_, wait) in self.waits.iter_mut().filter(|wait| !wait.1.has_failed()) {
            wait.tick();
            has_run_out |= wait.has_failed();
        }
        has_run_out
    }
}
