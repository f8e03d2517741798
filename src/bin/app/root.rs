//! The root component. It owns the state, gives it each action, and carries out its effects.

use crate::browser::history::{self, Places};
use crate::browser::storage::{self, LocalStorage};
use crate::browser::{clock, double_tap, events, files, host, page, share};
use crate::drawing::Drawing;
use crate::frame::{Frame, title};
use crate::widgets::{RowContext, RowState, focus, scrolling};
use gloo::timers::callback::Timeout;
use hunch::page::screens::play::Move;
use hunch::page::{Action, Effect, Environment, PaintedBoard, Redraw, State, Update};
use hunch::player::items::settings::{Setting, Settings};
use hunch::player::store::storage::Storage;
use hunch::words::{Language, ListId, USUAL_LENGTH};
use std::cell::RefCell;
use std::rc::Rc;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RootProps {
    /// What was entered before the app was live.
    pub painted: Vec<PaintedBoard>,
}

/// The whole page.
pub struct Root {
    state: Rc<RefCell<State>>,
    /// How many times more than the active row has changed, and how many of those are drawn.
    revision: u32,
    drawn: Option<u32>,
    on_action: Callback<Action>,
    main: NodeRef,
    /// How many times the active row has had to be brought into view.
    reveals: u32,
    /// Whether a new screen has yet to be brought into view.
    has_arrived: bool,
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
                self.has_arrived = true;
            }
            Effect::ShowActiveRow => self.reveals += 1,
            // What came with the app is taken before anything is drawn without it.
            Effect::Fetch(download) if let Some(text) = host::take_early(&download.name()) => {
                _ = self.take(Action::Fetched(download, Some(text)));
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
            Effect::SaveFile { name, media_type, text } => files::save(&name, media_type, &text),
            Effect::Sound(cue) => host::play(&cue.tune()),
            Effect::Vibrate(cue) => page::vibrate(cue.pulses()),
            Effect::Install => host::install(),
            Effect::Persist => storage::persist(on_action),
            Effect::CheckOfflineCopy => host::check_offline_copy(),
            Effect::SwitchVersion => host::update(),
        }
    }

    /// Gives the state an action, carries out its effects, and returns what must be drawn again.
    fn take(&mut self, action: Action) -> Redraw {
        let Update { effects, redraw } = self.state.borrow_mut().update(action);
        effects.into_iter().for_each(|effect| self.run(effect));
        redraw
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
        let words = host::take_early(&ListId::from(USUAL_LENGTH).file()).unwrap_or_default();
        let environment =
            Environment::new(storage, Box::new(clock::DeviceClock), clock::seed(), words);
        let (mut state, mut effects) =
            State::take_over(environment, history::hash(), context.props().painted.clone());
        state.page.device = host::device();
        history::revisit();
        if storage::reopen_tab() {
            effects.extend(state.update(Action::Reloaded).effects);
        }
        if storage::is_apart() {
            effects.extend(state.update(Action::OwnStorage).effects);
        }
        let (main, places) = (NodeRef::default(), Places::default());
        let mut root = Self {
            state: Rc::new(state.into()),
            revision: 0,
            drawn: None,
            on_action,
            main,
            reveals: 0,
            has_arrived: true,
            places,
        };
        effects.into_iter().for_each(|effect| root.run(effect));
        root
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        let redraw = self.take(action);
        self.revision += u32::from(redraw == Redraw::Page);
        redraw != Redraw::Nothing
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let Self { state, revision, on_action, main, reveals, .. } = self;
        let row =
            state.borrow().row_view().map(|view| Rc::new(RowState { view, reveals: *reveals }));
        html! {
            <ContextProvider<RowContext> context={row}>
                <Frame {state} {revision} {on_action} {main} />
            </ContextProvider<RowContext>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.drawn.replace(self.revision) == Some(self.revision) {
            return;
        }
        let Self { on_action, main, .. } = self;
        let state = &*self.state.borrow();
        let text = state.page.text();
        for setting in [Setting::Theme, Setting::Palette, Setting::Motion, Setting::KeySize] {
            page::set_look(&setting.key(), state.page.settings.get(setting).name());
        }
        page::set_language(text.language().code());
        page::set_title(&title(state, &Drawing { page: &state.page, text, on_action, main }));
        self.places.settle();
        if focus::is_lost() || focus::is_on(main) {
            focus::give_to_screen(main);
        }
        if std::mem::take(&mut self.has_arrived) {
            scrolling::show_board(main);
        } else {
            scrolling::follow_controls(main);
        }
    }
}
