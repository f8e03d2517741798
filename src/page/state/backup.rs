//! Looking after the player's games beyond this tab: other tabs, backups and eviction.

use super::State;
use crate::games::Kind;
use crate::page::effect::Effect;
use crate::page::screen::Screen;
use crate::player::games::{history, slots};
use crate::player::items::settings::Settings;
use crate::player::store::backup::{self, Backup, BackupError};

impl State {
    /// Takes in what other tabs have saved.
    pub(super) fn sync(&mut self) {
        self.settings = Settings::load(&mut self.env.storage);
        self.screen.sync(&mut self.env);
        self.count_dailies();
        self.fetch_meanings();
    }

    /// Hands the player a backup.
    pub(super) fn export(&mut self) {
        let name = format!("hunch-{}.json", self.today);
        self.effects.push(Effect::SaveFile { name, json: backup::export(&mut self.env.storage) });
    }

    /// Merges the text of a backup, and shows what came of it.
    pub(super) fn import(&mut self, file: Result<String, BackupError>) {
        let backup = file.and_then(|text| Backup::parse(&text));
        let outcome = backup.and_then(|backup| backup.merge_into(&mut self.env.storage));
        if let Screen::Settings(shown) = &mut self.screen {
            *shown = Some(outcome);
        }
        if outcome.is_ok() {
            self.is_empty_install = false;
            self.ask_to_persist();
        }
        self.sync();
    }

    /// Asks the browser not to evict the saves, unless this page has already asked.
    pub(super) fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.has_asked_to_persist, true) {
            self.effects.push(Effect::Persist);
        }
    }

    /// Notes that the page is an installed app whose storage is apart from the browser's.
    pub(super) fn note_own_storage(&mut self) {
        let storage = &mut self.env.storage;
        self.is_empty_install = history::is_empty(storage)
            && Kind::ALL.into_iter().all(|kind| slots::open(storage, kind, "&guesses=").is_empty());
    }
}
