//! The settings, the backup and the state of the offline copy.

use crate::browser::files;
use crate::widgets::focus::use_focus_on;
use crate::widgets::{button, check_box, choices, languages, sends};
use hunch::page::{Action, OfflineCopy};
use hunch::player::items::settings::{Choice, Setting, Settings};
use hunch::player::store::Added;
use hunch::player::store::backup::{BackupError, ROOM_MEGABYTES};
use hunch::text::Text;
use hunch::words::Language;
use yew::platform::spawn_local;
use yew::prelude::*;

/// The settings of the whole page, in the screen's order.
const LOOK_AND_FEEL: [Setting; 5] =
    [Setting::Theme, Setting::Palette, Setting::Motion, Setting::Sound, Setting::Vibration];
/// The settings of a board of letters.
const LETTERS: [Setting; 5] = [
    Setting::DailyRule,
    Setting::KnownLetters,
    Setting::Caution,
    Setting::Keyboard,
    Setting::Enter,
];

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    pub settings: Settings,
    /// What came of the last import.
    pub outcome: Option<Result<Added, BackupError>>,
    pub offline_copy: OfflineCopy,
    /// The way to install Hunch.
    pub installing: Html,
    pub text: Text,
    pub on_action: Callback<Action>,
}

/// The preferences, and the ways to export and import.
#[function_component]
pub fn SettingsScreen(props: &SettingsProps) -> Html {
    let SettingsProps { outcome, text, on_action, .. } = props;
    let added = outcome.iter().flatten().next().map(|added| text.imported(added));
    let refusal = outcome.as_ref().and_then(|it| Some(text.backup_error(*it.as_ref().err()?)));
    let groups = [(text.look_and_feel(), LOOK_AND_FEEL), (text.playing_words(), LETTERS)];
    let alert = use_focus_on(refusal.clone());
    html! {
        <>
            if Language::ALL.into_iter().filter(|it| it.is_offered()).count() > 1 {
                <div class="card fields">
                    <h2>{text.languages()}</h2>
                    {language(props, Setting::PageLanguage, Language::is_translated)}
                    {language(props, Setting::WordsLanguage, |_| true)}
                </div>
            }
            for (title, settings) in groups {
                <div class="card fields">
                    <h2>{title}</h2>
                    {for settings.iter().map(|&setting| preference(props, setting))}
                </div>
            }
            <div class="card">
                <h2>{text.backup()}</h2>
                <p class="muted">{text.backup_advice(ROOM_MEGABYTES)}</p>
                <div class="buttons">
                    {button("primary", text.export(), on_action, Action::Export)}
                    <label class="quiet file">
                        {text.import()}
                        <input
                            type="file"
                            accept=".json,application/json"
                            onchange={import(on_action)}
                        />
                    </label>
                </div>
                <p class="outcome" role="status">{added}</p>
                if let Some(refusal) = refusal {
                    <p ref={alert} class="alert" role="alert" tabindex="-1">{refusal}</p>
                }
                <p class="muted">{text.backup_apart()}</p>
            </div>
            <div class="card">
                <h2>{text.offline_play()}</h2>
                <p id="offline" aria-live="polite" data-state={props.offline_copy.name()}>
                    {text.offline_copy(props.offline_copy.name())}
                </p>
                if props.offline_copy == OfflineCopy::Failed {
                    <p class="buttons">{button("quiet", text.retry(), on_action, Action::Retry)}</p>
                }
                {props.installing.clone()}
            </div>
        </>
    }
}

/// Draws the choices of a setting that is one of the languages that `suit` it.
fn language(props: &SettingsProps, setting: Setting, suits: fn(Language) -> bool) -> Html {
    let (label, chosen) =
        (props.text.setting_label(setting.key()), props.settings.language(setting));
    languages(&label, (chosen, suits), &props.on_action, &|it| {
        Action::Choose(setting, Choice::In(it))
    })
}

/// Draws the choices of one setting.
fn preference(props: &SettingsProps, setting: Setting) -> Html {
    let (text, chosen) = (props.text, props.settings.get(setting));
    let label = text.setting_label(setting.key());
    if setting.choices() == [Choice::Off, Choice::On] {
        let other = if chosen == Choice::On { Choice::Off } else { Choice::On };
        let toggle = sends(&props.on_action, Action::Choose(setting, other));
        return check_box(&label, chosen == Choice::On, toggle);
    }
    let option = |&choice: &Choice| {
        (text.choice_label(choice.name()), choice == chosen, Action::Choose(setting, choice))
    };
    let class = (setting == Setting::Keyboard).then_some("keyboard");
    let options = setting.choices().iter().map(option).collect();
    choices(&label, class, &props.on_action, options)
}

/// Returns the handler that reads the file that was chosen, and sends it to be imported.
fn import(on_action: &Callback<Action>) -> Callback<Event> {
    let on_action = on_action.clone();
    Callback::from(move |change: Event| {
        let Some(file) = files::take_chosen(&change) else { return };
        let on_action = on_action.clone();
        spawn_local(async move { on_action.emit(Action::Import(files::read_backup(file).await)) });
    })
}
