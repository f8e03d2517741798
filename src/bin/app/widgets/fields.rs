//! The fields that set a game up. They follow from the game's options.

use super::controls::{check_box, choices, languages, radio};
use super::events::{sends, typed};
use hunch::format::LIMIT_KEY;
use hunch::games::{Parameter, Strictness, Values};
use hunch::page::{Action, Change, Form};
use hunch::play::{Level, Mode, TURN_LIMITS};
use hunch::text::Text;
use hunch::words::Language;
use std::ops::RangeInclusive;
use web_sys::Element;
use yew::prelude::*;

/// A number with more values than this is typed, not picked.
const MOST_CHOICES: u32 = 12;
/// The tries that a riddle can be given.
const RIDDLE_TRIES: [u32; 2] = [1, 3];

/// What the fields are drawn from.
pub struct Fields<'a> {
    pub form: &'a Form,
    pub text: Text,
    pub on_action: &'a Callback<Action>,
    /// Returns the action that makes a change to the form.
    pub fill: fn(Change) -> Action,
    /// Comes to refer to the field that is wrong.
    pub wrong: NodeRef,
}

impl Fields<'_> {
    /// Draws every field.
    pub fn all(&self) -> Html {
        let Self { form, text, .. } = *self;
        let mode = |mode: Mode| {
            let (title, meaning) =
                (text.mode_title(mode.name()), text.mode_explanation(mode.name()));
            self.explained(
                "mode",
                title,
                meaning,
                mode == form.mode().as_offered(),
                Change::Mode(mode),
            )
        };
        html! {
            <div class="fields">
                if !form.is_for_two {
                    <fieldset class="explained">
                        <legend>{text.mode()}</legend>
                        {for Mode::offered(form.kind).into_iter().map(mode)}
                    </fieldset>
                }
                if let Mode::Riddle(chosen) = form.mode() { {self.levels(chosen)} }
                {self.presets()}
                {self.boards()}
                {self.custom()}
            </div>
        }
    }

    /// Draws the options and the limit, which wait behind a tap.
    fn custom(&self) -> Html {
        let (form, options, fill) = (self.form, self.form.options.0.iter(), self.fill);
        let ontoggle = self.on_action.reform(move |toggle: Event| {
            let is_open = toggle.target_unchecked_into::<Element>().has_attribute("open");
            fill(Change::Unfold(is_open))
        });
        html! {
            <details class="custom" open={form.is_unfolded} {ontoggle}>
                <summary>{self.text.custom()}</summary>
                <div>
                    {for options.map(|&(parameter, value)| self.option(parameter, value))}
                    if form.mode().is_riddle() {
                        {self.tries()}
                    } else {
                        {self.number(LIMIT_KEY, &TURN_LIMITS, form.suggested_limit())}
                    }
                </div>
            </details>
        }
    }

    /// Draws the fields of a classic game, but for the length of its codes.
    pub fn rules(&self) -> Html {
        let options = self.form.options.0.iter();
        let options = options.filter(|option| !matches!(option.0.values, Values::Length(_)));
        html! {
            <div class="fields">
                {for options.map(|&(parameter, value)| self.option(parameter, value))}
                {self.number(LIMIT_KEY, &TURN_LIMITS, self.form.suggested_limit())}
            </div>
        }
    }

    /// Draws a row of choices, each with its label, whether it is chosen, and its change.
    fn pick(&self, legend: &str, options: Vec<(String, bool, Change)>) -> Html {
        let is_numerals = options.iter().all(|option| option.0.parse::<u32>().is_ok());
        let options = options
            .into_iter()
            .map(|(label, is_chosen, change)| (label, is_chosen, (self.fill)(change)));
        choices(legend, is_numerals.then_some("numerals"), self.on_action, options.collect())
    }

    /// Draws a choice that needs a line of explanation.
    fn explained(
        &self,
        name: &str,
        title: String,
        meaning: String,
        is_chosen: bool,
        change: Change,
    ) -> Html {
        let label = html! { <><b>{title + " "}</b>{meaning}</> };
        radio(name, label, is_chosen, sends(self.on_action, (self.fill)(change)))
    }

    /// Draws the levels of a riddle.
    fn levels(&self, chosen: Level) -> Html {
        let option =
            |it: Level| (self.text.level_title(it.name()), it == chosen, Change::Level(it));
        self.pick(self.text.difficulty(), Level::ALL.map(option).into())
    }

    /// Draws the tries that a riddle can be given.
    fn tries(&self) -> Html {
        let option = |it: u32| (it.to_string(), it == self.form.tries, Change::Tries(it));
        self.pick(self.text.tries(), RIDDLE_TRIES.map(option).into())
    }

    /// Draws the numbers of boards that the game can be played on, if there is a choice.
    fn boards(&self) -> Html {
        let (form, offered) = (self.form, self.form.kind.boards());
        let option = |&it: &u32| (it.to_string(), it == form.boards(), Change::Boards(it));
        html! {
            if offered.len() > 1 && form.mode() == Mode::Classic && !form.is_for_two {
                {self.pick(self.text.boards(), offered.iter().map(option).collect())}
            }
        }
    }

    /// Draws the game's named sizes, if it has any.
    fn presets(&self) -> Html {
        let presets = self.form.kind.presets().into_iter();
        let options: Vec<_> = presets
            .filter(|it| self.form.offers_length(it.game.size().length))
            .map(|it| (self.text.preset_name(it.key), self.form.matches(it), Change::Preset(it)))
            .collect();
        html! { if options.len() > 1 { {self.pick(self.text.preset(), options)} } }
    }

    /// Draws the field of one of the game's options.
    fn option(&self, parameter: &'static Parameter, value: u32) -> Html {
        let (text, label) = (self.text, self.text.field_label(parameter.key));
        match &parameter.values {
            Values::Number(range) if range.end() - range.start() >= MOST_CHOICES => {
                self.number(parameter.key, range, Some(value))
            }
            Values::Number(range) | Values::Length(range) => {
                let option = |it: u32| (it.to_string(), it == value, Change::Pick(parameter, it));
                let is_length = matches!(parameter.values, Values::Length(_));
                let is_offered = |&it: &u32| !is_length || self.form.offers_length(it as usize);
                let options: Vec<_> = range.clone().filter(is_offered).map(option).collect();
                html! { if options.len() > 1 { {self.pick(&label, options)} } }
            }
            Values::Language => {
                let pick = |it: Language| (self.fill)(Change::Pick(parameter, it.index()));
                languages(&label, (self.form.language(), |_| true), self.on_action, &pick)
            }
            Values::Flag => {
                let toggle = (self.fill)(Change::Pick(parameter, 1 - value));
                check_box(&label, value == 1, sends(self.on_action, toggle))
            }
            Values::Strictness(_) if !self.form.takes_rule() => Html::default(),
            Values::Strictness(offered) => {
                let option = |&it: &Strictness| {
                    let (title, meaning) =
                        (text.strictness_title(it.name()), text.strictness_explanation(it.name()));
                    self.explained(
                        parameter.key,
                        title,
                        meaning,
                        it as u32 == value,
                        Change::Pick(parameter, it as u32),
                    )
                };
                html! {
                    <fieldset class="explained">
                        <legend>{label}</legend>
                        {for offered.iter().map(option)}
                    </fieldset>
                }
            }
        }
    }

    /// Draws a field in which a number is typed. It holds `usual` until then.
    fn number(&self, key: &'static str, range: &RangeInclusive<u32>, usual: Option<u32>) -> Html {
        let fill = self.fill;
        let is_wrong = self.form.wrong_field() == Some(key);
        let value = self.form.typed(key).map(|typed| typed.text().into());
        // A limit that is left blank is the suggested one.
        let none = || self.text.no_limit_placeholder().into();
        let placeholder = (key == LIMIT_KEY).then(|| usual.map_or_else(none, |it| it.to_string()));
        html! {
            <label class="field">
                {self.text.field_label(key)}
                <input
                    ref={if is_wrong { self.wrong.clone() } else { NodeRef::default() }}
                    type="number"
                    inputmode="numeric"
                    min={range.start().to_string()}
                    max={range.end().to_string()}
                    value={value.or(usual.map(|usual| usual.to_string())).unwrap_or_default()}
                    aria-invalid={is_wrong.then_some("true")}
                    {placeholder}
                    oninput={self.on_action.reform(move |event| fill(Change::Type(key, typed(&event))))}
                />
            </label>
        }
    }
}
