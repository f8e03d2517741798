//! Following the player's choice of languages.

use super::State;
use crate::games::Kind;
use crate::page::catalogue::Catalogue;
use crate::page::effect::{Download, Effect};
use crate::page::wait::Wait;
use crate::player::items::settings::{Choice, Setting};
use crate::words::Language;

impl State {
    /// Has the page speak the language that is chosen, or sends for its catalogue. Until that
    /// comes, it goes on in the one that it has.
    pub(super) fn follow_page_language(&mut self) {
        let wanted = self.settings.language(Setting::PageLanguage);
        if let Some(&catalogue) = self.catalogues.iter().find(|it| it.language == wanted) {
            (self.catalogue, self.awaited_language) = (catalogue, None);
        } else if wanted.is_translated() && self.awaited_language.is_none_or(|it| it.0 != wanted) {
            self.awaited_language = Some((wanted, Wait::default()));
            self.effects.push(Effect::Fetch(Download::Catalogue(wanted)));
        }
    }

    /// Takes a catalogue that was sent for.
    pub(super) fn take_catalogue(&mut self, language: Language, packed: Option<String>) {
        match (packed.and_then(|it| Catalogue::read(language, it)), &mut self.awaited_language) {
            (Some(catalogue), _) => self.catalogues.push(catalogue),
            (None, Some((awaited, wait))) if *awaited == language => *wait = Wait::FAILED,
            (None, _) => {}
        }
    }

    /// Has a catalogue that did not come be sent for again.
    pub(super) fn retry_catalogue(&mut self) {
        self.awaited_language.take_if(|awaited| awaited.1.has_failed());
    }

    /// Takes up a new language of the words. Its lists are sent for now, to be there offline.
    pub(super) fn follow_words_language(&mut self) {
        self.count_dailies();
        let games = Kind::ALL.map(|kind| self.settings.series(kind).usual());
        let missing = games.iter().filter_map(|game| game.missing_words(&self.env.dictionary));
        self.effects.extend(missing.map(|list| Effect::Fetch(Download::Words(list))));
    }

    /// Makes a language that of the player's words, if the open game has any.
    pub(super) fn adopt_words_language(&mut self, language: Language) {
        if self.settings.series(self.kind).language != language {
            self.keep_choice(Setting::WordsLanguage, Choice::In(language));
            self.count_dailies();
        }
    }
}
