//! The settings, the backup and the state of the offline copy.

use super::import_file::import_file;
use crate::games::Kind;
use crate::page::common::Page;
use crate::page::effect::{Download, Effect};
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::player::store::Added;
use crate::player::store::backup::BackupError;

/// The settings screen. The settings themselves belong to the whole page.
#[derive(Default)]
pub struct SettingsScreen {
    /// What came of the last import.
    pub imported: Option<Result<Added, BackupError>>,
}

/// What the player can do on the settings screen alone.
#[derive(Clone, Debug)]
pub enum SettingsAction {
    /// Takes in the text of a file, if that could be read.
    Import(Result<String, BackupError>),
}

impl SettingsScreen {
    /// Carries out an action.
    pub(super) fn update(
        &mut self,
        SettingsAction::Import(file): SettingsAction,
        page: &mut Page,
    ) -> Next {
        import_file(file, &mut self.imported, page)
    }
}

impl ScreenModel for SettingsScreen {
    /// The lists of a language are sent for as soon as it is chosen, to be there offline.
    fn needs(&self, page: &Page) -> Needs {
        let lists =
            Kind::ALL.into_iter().filter_map(|it| page.settings.series(it).usual().word_list());
        Needs { files: lists.map(Download::Words).collect(), ..Needs::default() }
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        if matches!(event, Event::Opened | Event::Retry) {
            page.effects.push(Effect::CheckOfflineCopy);
        }
        Next::Unchanged
    }
}
