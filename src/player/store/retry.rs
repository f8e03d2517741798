//! Writes that storage refused at first. Another tab may since have written under the same key.

use super::storage::Storage;
use crate::format::Record;
use crate::games::Kind;
use crate::player::games::merging;
use crate::player::games::slots::OPEN;
use crate::player::items::assistant_game::AssistantGame;
use crate::player::items::drills::{DRILL, Drill};
use crate::player::items::settings::{self, Settings};

/// Tries the waiting writes again, and joins each to whatever has overtaken it. Returns whether any
/// had been overtaken.
pub fn retry(storage: &mut Storage) -> bool {
    let overtaken = storage.take_overtaken();
    for (key, text) in &overtaken {
        let Some(text) = text else { continue };
        if key.starts_with(OPEN)
            && let Ok(record) = Record::parse(text)
        {
            merging::keep(storage, &record);
        } else if key.starts_with(DRILL)
            && let Ok(drill) = Drill::parse(text)
        {
            drill.keep(storage);
        } else if key == settings::KEY
            && let Ok(ours) = Settings::parse(text)
        {
            ours.filled_from(&Settings::load(storage)).save(storage);
        } else if let Some(kind) =
            Kind::ALL.into_iter().find(|&kind| *key == AssistantGame::key(kind))
            && let Ok(ours) = AssistantGame::parse(kind, text)
        {
            AssistantGame::load(storage, kind).joined(&ours).save(storage);
        }
    }
    storage.flush();
    !overtaken.is_empty()
}
