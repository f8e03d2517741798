//! Looking after the player's games beyond this tab: other tabs, backups and eviction.

use super::State;
use crate::games::Kind;
use crate::page::effect::Effect;
use crate::page::screen::Screen;
use crate::player::games::making_room::OldGames;
use crate::player::games::{GameQuery, history, slots};
use crate::player::items::settings::Settings;
use crate::player::store::backup::{self, Backup, BackupError};
use crate::player::store::retry;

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
        let storage = &mut self.env.storage;
        self.old_games = storage.has_been_full().then(|| OldGames::find(storage)).flatten();
    }

    /// Merges the text of a backup, and shows what came of it.
    pub(super) fn import(&mut self, file: Result<String, BackupError>) {
        let backup = file.and_then(|text| Backup::parse(&text));
        let outcome = backup.and_then(|backup| backup.merge_into(&mut self.env.storage));
        if outcome.is_ok() {
            self.is_empty_install = false;
            self.ask_to_persist();
        }
        if let Screen::Settings(shown) = &mut self.screen {
            *shown = Some(outcome);
        }
        self.sync();
    }

    /// Removes the old games that the last backup has.
    pub(super) fn remove_old_games(&mut self) {
        if let Some(games) = self.old_games.take() {
            games.remove(&mut self.env.storage);
            retry(&mut self.env.storage);
            self.sync();
        }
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
            && Kind::ALL.into_iter().all(|kind| {
                slots::open(storage, kind, GameQuery::All).iter().all(|it| it.guesses == 0)
            });
    }
}
