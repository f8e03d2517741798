//! The root component, which joins the model to the browser.

use crate::action::{self, Action, Move, send};
use crate::browser::{clock::Clock, events, host, page, storage::LocalStorage};
use crate::model::Model;
use crate::play::Asked;
use crate::{keys, screens};
use hunch::draft::Edit;
use hunch::games::Kind;
use hunch::player::settings::Setting;
use hunch::player::vault::Vault;
use hunch::table::House;
use std::cell::Cell;
use std::rc::Rc;
use yew::{Component, Context, Html};

/// The whole page.
pub struct Root {
    model: Model,
    /// The game that takes key presses, if any does.
    typing_into: Rc<Cell<Option<Kind>>>,
    /// Whether the last action was a move, so that the active row should be brought into view.
    moved: bool,
    /// Selects where the last action sends the focus, if anywhere.
    wanted_focus: Option<&'static str>,
}

/// Selects the element that should have the focus after an action, if the action moves it.
fn focus_after(action: &Action) -> Option<&'static str> {
    match action {
        Action::Play(Move::Edit(Edit::Move(_) | Edit::Spin(_))) => Some(page::CURSOR),
        // A hint's step has gone with the focus, which passes to the next. A click never held it.
        Action::Play(Move::Ask(asked)) if asked.wants_list() || asked.wants_best() => {
            Some("body:not(:focus-within) .coach .part button")
        }
        Action::Start | Action::Compose | Action::Assist => Some("[aria-invalid]"),
        _ => None,
    }
}

impl Component for Root {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        action::connect(context.link().callback(|action| action));
        let vault = Vault::new(Box::new(LocalStorage::open()));
        let mut model = Model::new(House::new(vault, Box::new(Clock)));
        model.open(page::hash());
        model.update(Action::Tick);
        let typing_into = Rc::new(Cell::new(model.typing_into()));
        events::listen(typing_into.clone());
        for key in host::start() {
            if let Some(action) = keys::action(model.kind, &key) {
                send(action);
            }
        }
        Self { model, typing_into, moved: false, wanted_focus: None }
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        self.moved |= matches!(action, Action::Play(Move::Edit(_) | Move::Enter | Move::Submit));
        // A hint takes its room from the board.
        self.moved |= matches!(action, Action::Play(Move::Ask(_)) | Action::Heard(_))
            && self.model.play().is_some_and(|play| matches!(play.asked, Asked::Hint { .. }));
        self.wanted_focus = focus_after(&action).or(self.wanted_focus);
        if matches!(action, Action::Play(Move::Enter | Move::Submit)) {
            // An empty message starts the worker, so that it is up before a hint is wanted.
            host::ask(&[]);
        }
        let changed = self.model.update(action);
        self.typing_into.set(self.model.typing_into());
        changed
    }

    fn view(&self, _: &Context<Self>) -> Html {
        screens::page(&self.model).into()
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        let model = &mut self.model;
        let arrived = std::mem::take(&mut model.arrived);

        for setting in [Setting::Theme, Setting::Palette, Setting::Motion] {
            page::set_look(setting.key(), model.settings.value(setting));
        }
        if arrived {
            page::arrive(&screens::title(model), !is_first);
        }
        page::settle_focus(self.wanted_focus.take());
        let has_turns = model.play().is_some_and(|play| !play.round().clues().is_empty());
        if (std::mem::take(&mut self.moved) || arrived) && has_turns {
            page::show_active_row();
        }
    }
}
