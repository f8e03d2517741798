//! The settings, the backup and the state of the offline copy.

use crate::drawing::{Drawing, View};
use crate::widgets::{
    backup_buttons, button, check_box, choices, installing, languages, own_name, sends,
};
use hunch::format::Route;
use hunch::page::screens::settings::{SettingsAction, SettingsScreen};
use hunch::page::{Action, OfflineCopy};
use hunch::player::items::settings::{Choice, Setting};
use hunch::player::store::backup::ROOM_MEGABYTES;
use hunch::words::Language;
use yew::prelude::*;

/// The settings of the whole page, in the screen's order.
const LOOK_AND_FEEL: &[Setting] = &[
    Setting::Theme,
    Setting::Palette,
    Setting::KeySize,
    Setting::Motion,
    Setting::Sound,
    Setting::Vibration,
];
/// The settings of a game.
const PLAYING: &[Setting] = &[
    Setting::DailyRule,
    Setting::ExtraGuesses,
    Setting::KnownLetters,
    Setting::Caution,
    Setting::Keyboard,
    Setting::Enter,
];

impl View for SettingsScreen {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.settings().into()
    }

    fn draw(&self, drawing @ &Drawing { page, text, on_action, .. }: &Drawing) -> Html {
        let offline_copy = page.device.offline_copy;
        let groups = [(text.look_and_feel(), LOOK_AND_FEEL), (text.playing(), PLAYING)];
        let is_offered = |it: &&Setting| **it != Setting::Vibration || page.device.can_vibrate;
        html! {
            <>
                if Language::ALL.into_iter().filter(|it| it.is_offered()).count() > 1 {
                    <div class="card fields">
                        <h2>{text.languages()}</h2>
                        {language(drawing, Setting::PageLanguage, Language::is_translated)}
                        {language(drawing, Setting::WordsLanguage, |_| true)}
                    </div>
                }
                for (title, settings) in groups {
                    <div class="card fields">
                        <h2>{title}</h2>
                        {for settings.iter().filter(is_offered).map(|&setting| preference(drawing, setting))}
                    </div>
                }
                <div class="card">
                    <h2>{text.you()}</h2>
                    {own_name(drawing)}
                    <p class="buttons">
                        <a class="primary" href={Route::Send.hash()}>{text.send_to_device()}</a>
                        <a class="quiet" href={Route::Record.hash()}>{text.bring_record()}</a>
                    </p>
                </div>
                <div class="card">
                    <h2>{text.backup()}</h2>
                    <p class="muted">{text.backup_advice(ROOM_MEGABYTES)}</p>
                    {backup_buttons(drawing, &self.imported, |file| SettingsAction::Import(file).into())}
                    <p class="muted">{text.backup_apart()}</p>
                </div>
                <div class="card">
                    <h2>{text.offline_play()}</h2>
                    <p id="offline" aria-live="polite" data-state={offline_copy.name()}>
                        {text.offline_copy(offline_copy.name())}
                    </p>
                    if offline_copy == OfflineCopy::Failed {
                        <p class="buttons">{button("quiet", text.retry(), on_action, Action::Retry)}</p>
                    }
                    {installing(drawing)}
                </div>
            </>
        }
    }
}

/// Draws the choices of a setting that is one of the languages that `suit` it.
fn language(drawing: &Drawing, setting: Setting, suits: fn(Language) -> bool) -> Html {
    let (label, chosen) =
        (drawing.text.setting_label(&setting.key()), drawing.page.settings.language(setting));
    languages(&label, (chosen, suits), drawing.on_action, &|it| {
        Action::Choose(setting, Choice::In(it))
    })
}

/// Draws the choices of one setting.
fn preference(drawing: &Drawing, setting: Setting) -> Html {
    let (text, chosen) = (drawing.text, drawing.page.settings.get(setting));
    let label = text.setting_label(&setting.key());
    if setting.choices() == [Choice::Off, Choice::On] {
        let other = if chosen == Choice::On { Choice::Off } else { Choice::On };
        let toggle = sends(drawing.on_action, Action::Choose(setting, other));
        return check_box(&label, chosen == Choice::On, toggle);
    }
    let option = |&choice: &Choice| {
        (text.choice_label(choice.name()), choice == chosen, Action::Choose(setting, choice))
    };
    let class = (setting == Setting::Keyboard).then_some("keyboard");
    let options = setting.choices().iter().map(option).collect();
    choices(&label, class, drawing.on_action, options)
}
