//! Small pieces that the boards and the screens share.

mod coach_progress;
mod controls;
mod events;
pub mod focus;
mod keys;
mod not_loaded;
mod prose;

pub use coach_progress::coach_progress;
pub use controls::{
    alert, button, check_box, choices, countdown, game_links, icon_button, languages, quick_button,
    radio, ways_to_start,
};
pub use events::{is_within, keep_focus, sends, typed};
pub use keys::{digit_key, is_shortcut, key_name, use_keys, use_paste};
pub use not_loaded::{NotLoaded, use_is_outdated};
pub use prose::prose;

/// Returns a value for `~style` that gives the stylesheet some numbers, as custom properties.
///
/// The Content-Security-Policy forbids the `style` attribute, but not the property that `~` sets.
pub fn variables(numbers: &[(&str, usize)]) -> String {
    numbers.iter().map(|(name, value)| format!("--{name}:{value};")).collect()
}
