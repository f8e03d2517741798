//! Taking in a file: a backup, or the statistics of another game.

use super::record::RecordForm;
use crate::format::{Route, read_statistics};
use crate::page::common::Page;
use crate::page::model::Next;
use crate::player::items::brought_record::BARS;
use crate::player::store::Added;
use crate::player::store::backup::{Backup, BackupError};

/// Merges the text of a backup, and notes the `outcome`. Another game's statistics open the form for a
/// record instead, filled in.
pub(super) fn import_file(
    file: Result<String, BackupError>,
    outcome: &mut Option<Result<Added, BackupError>>,
    page: &mut Page,
) -> Next {
    let backup = file.as_deref().map_err(|&error| error).and_then(Backup::parse);
    if let (Err(BackupError::Foreign), Ok(text)) = (&backup, &file)
        && let Some(figures) = read_statistics(text, BARS)
    {
        RecordForm::fill(figures, page);
        return Next::Visit(Route::Record);
    }
    *outcome = Some(backup.and_then(|backup| page.import(backup)));
    Next::Changed
}
