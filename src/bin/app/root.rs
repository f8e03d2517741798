//! The root component. It owns the state, gives it each action, and carries out its effects.

use crate::browser::history::{self, Places};
use crate::browser::storage::{self, LocalStorage};
use crate::browser::{clock, double_tap, events, files, host, page, share};
use crate::screens::{self, Page};
use crate::widgets::focus;
use gloo::timers::callback::Timeout;
use hunch::page::{Action, Effect, Environment, Move, PaintedBoard, PlayScreen, State};
use hunch::player::items::settings::{Setting, Settings};
use hunch::player::store::storage::Storage;
use hunch::text::Text;
use hunch::words::Language;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RootProps {
    /// What was entered before the app was live.
    pub painted: Vec<PaintedBoard>,
}

/// The whole page.
pub struct Root {
    state: State,
    on_action: Callback<Action>,
    main: NodeRef,
    /// How many times the active row has had to be brought into view.
    reveals: u32,
    places: Places,
}

impl Root {
    /// Carries out an effect.
    fn run(&mut self, effect: Effect) {
        let on_action = self.on_action.clone();
        match effect {
            Effect::PushAddress(hash) => history::push(&hash),
            Effect::ReplaceAddress(hash) => history::replace(&hash),
            Effect::GoBack => history::back(),
            Effect::KeepPlace(hash) => self.places.keep(hash),
            Effect::ResumePlace(hash) => self.places.resume(&hash),
            Effect::Arrive => {
                page::scroll_to_top();
                focus::give(&self.main);
            }
            Effect::ShowActiveRow => self.reveals += 1,
            // What came with the app is taken before anything is drawn without it.
            Effect::Fetch(download) if let Some(text) = host::take_early(&download.name()) => {
                self.take(Action::Fetched(download, Some(text)));
            }
            Effect::Fetch(download) => spawn_local(async move {
                on_action.emit(Action::Fetched(download, files::fetch(download).await));
            }),
            Effect::WakeCoach => host::ask(&[]),
            Effect::StopCoach => host::stop_coach(),
            Effect::Ask(message) => host::ask(&message),
            Effect::ThinkSoon => {
                Timeout::new(0, move || on_action.emit(Move::Think.into())).forget();
            }
            Effect::Share(text) => share::share(text, on_action),
            Effect::Copy(text) => share::copy(text, on_action),
            Effect::SaveFile { name, json } => files::save(&name, &json),
            Effect::Sound(cue) => host::play(&cue.tune()),
            Effect::Vibrate(cue) => page::vibrate(cue.pulses()),
            Effect::Install => host::install(),
            Effect::Persist => storage::persist(),
            Effect::CheckOfflineCopy => host::check_offline_copy(),
            Effect::SwitchVersion => host::update(),
        }
    }

    /// Gives the state an action, and carries out its effects.
    fn take(&mut self, action: Action) {
        self.state.update(action).into_iter().for_each(|effect| self.run(effect));
    }

    /// Returns all that the screens are drawn from.
    fn page(&self) -> Page<'_> {
        let Self { state, on_action, main, reveals, .. } = self;
        Page { state, text: Text::of_page(state), on_action, main, reveals: *reveals }
    }
}

impl Component for Root {
    type Message = Action;
    type Properties = RootProps;

    fn create(context: &Context<Self>) -> Self {
        let on_action = context.link().callback(|action| action);
        events::listen(&on_action);
        double_tap::guard();
        let mut storage = Storage::new(Box::new(LocalStorage::open()));
        if let Some(language) = host::first_language().and_then(|code| Language::named(&code)) {
            Settings::begin_in(&mut storage, language);
        }
        let environment = Environment::new(storage, Box::new(clock::DeviceClock), clock::seed());
        let (mut state, mut effects) =
            State::take_over(environment, history::hash(), &context.props().painted);
        if history::revisit() {
            effects.extend(state.update(Action::Reloaded));
        }
        if storage::is_apart() {
            effects.extend(state.update(Action::OwnStorage));
        }
        let (main, places) = (NodeRef::default(), Places::default());
        let mut root = Self { state, on_action, main, reveals: 0, places };
        effects.into_iter().for_each(|effect| root.run(effect));
        root
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        let time = |state: &State| (state.today, state.minutes_to_midnight);
        let (is_idle, before) =
            (action == Action::Tick && self.state.is_at_rest(), time(&self.state));
        // The coach works ahead in many small steps, and a key must not wait for each to be drawn.
        let is_unseen = matches!(action, Action::Heard(_))
            && self.state.board().is_some_and(PlayScreen::is_coach_unseen);
        self.take(action);
        !(is_idle || is_unseen) || time(&self.state) != before
    }

    fn view(&self, _: &Context<Self>) -> Html {
        screens::frame(&self.page())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        for setting in [Setting::Theme, Setting::Palette, Setting::Motion] {
            page::set_look(setting.key(), self.state.settings.get(setting).name());
        }
        page::set_language(self.state.catalogue.language.code());
        page::set_title(&self.page().title());
        self.places.settle();
        if focus::is_lost() {
            focus::give(&self.main);
        }
    }
}
