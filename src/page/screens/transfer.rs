//! Sending the player's games to their other device, and taking them in there.

use super::import_file::import_file;
use super::problem::Problem;
use crate::format::{Name, Route};
use crate::page::common::Page;
use crate::page::model::{Event, Next, ScreenModel};
use crate::player::items::reminder::Reminder;
use crate::player::store::Added;
use crate::player::store::backup::BackupError;
use crate::player::store::transfer::Transfer;

/// The link for another device, and the way by file.
pub struct SendScreen {
    /// What the link has.
    pub transfer: Transfer,
    /// What came of the last import.
    pub imported: Option<Result<Added, BackupError>>,
}

/// What the player can do on that screen.
#[derive(Clone, Debug)]
pub enum SendAction {
    /// Takes in the text of a file, if that could be read.
    Import(Result<String, BackupError>),
}

impl SendScreen {
    /// Packs what is stored.
    pub(super) fn open(page: &mut Page) -> Self {
        page.ensure_id();
        // Nothing tells this device that its code has been scanned.
        Reminder::note_heeded(&mut page.env.storage);
        Self { transfer: Transfer::of(&mut page.env.storage), imported: None }
    }

    /// Carries out an action.
    pub(super) fn update(&mut self, SendAction::Import(file): SendAction, page: &mut Page) -> Next {
        let next = import_file(file, &mut self.imported, page);
        self.transfer = Transfer::of(&mut page.env.storage);
        next
    }
}

impl ScreenModel for SendScreen {
    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        if event == Event::SavesChanged {
            self.transfer = Transfer::of(&mut page.env.storage);
        }
        Next::changed_if(event == Event::SavesChanged)
    }
}

/// The offer to add what another device has sent.
pub struct ReceiveScreen {
    /// The name of the player who sent it, if they have one.
    pub sender: Option<Name>,
    /// What Add would add.
    pub offered: Added,
    /// Why pressing it failed.
    pub error: Option<BackupError>,
    token: String,
}

/// What the player can do with the offer.
#[derive(Clone, Debug)]
pub enum ReceiveAction {
    /// Adds it all, and goes to Today.
    Add,
}

impl ReceiveScreen {
    /// Works out what a token would add, without adding it.
    pub(super) fn open(token: String, page: &mut Page) -> Result<Self, Problem> {
        let backup = Transfer::unpack(&token).map_err(Problem::BrokenLink)?;
        let sender = backup.name.clone();
        Ok(Self { sender, offered: backup.preview(&mut page.env.storage), error: None, token })
    }

    /// Carries out an action.
    pub(super) fn update(&mut self, ReceiveAction::Add: ReceiveAction, page: &mut Page) -> Next {
        let backup = Transfer::unpack(&self.token).map_err(|_| BackupError::Invalid);
        match backup.and_then(|backup| page.import(backup)) {
            Ok(added) => {
                Reminder::note_heeded(&mut page.env.storage);
                page.transferred = Some(added);
                // The link is private, so it does not stay in the browser's history.
                Next::Redirect(Route::Today)
            }
            Err(error) => {
                self.error = Some(error);
                Next::Changed
            }
        }
    }
}

impl ScreenModel for ReceiveScreen {
    fn notice(&mut self, event: Event, _: &mut Page) -> Next {
        if event == Event::SavesChanged { Next::Reopen } else { Next::Unchanged }
    }
}
