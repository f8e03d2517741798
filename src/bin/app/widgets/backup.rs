//! Export and Import.

use super::controls::{button, news_alert};
use crate::browser::files;
use crate::drawing::Drawing;
use hunch::page::Action;
use hunch::player::store::Added;
use hunch::player::store::backup::BackupError;
use yew::platform::spawn_local;
use yew::prelude::*;

/// Draws the two buttons, and the `outcome` of the last import. `import` makes the action that takes in
/// a file.
pub fn backup_buttons(
    &Drawing { text, on_action, .. }: &Drawing,
    outcome: &Option<Result<Added, BackupError>>,
    import: fn(Result<String, BackupError>) -> Action,
) -> Html {
    let to = on_action.clone();
    let onchange = move |change: Event| {
        let (to, Some(file)) = (to.clone(), files::take_chosen(&change)) else { return };
        spawn_local(async move { to.emit(import(files::read_backup(file).await)) });
    };
    html! {
        <>
            <div class="buttons">
                {button("quiet", text.export(), on_action, Action::Export)}
                <label class="quiet file">
                    {text.import()}
                    <input type="file" accept=".json,.txt,application/json" {onchange} />
                </label>
            </div>
            <p class="outcome" role="status">{outcome.iter().flatten().next().map(|it| text.imported(it))}</p>
            if let Some(Err(error)) = outcome { {news_alert(text.backup_error(*error))} }
        </>
    }
}
