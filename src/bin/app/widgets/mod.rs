//! The pieces that the boards and the screens share.

mod backup;
mod controls;
mod events;
mod fields;
pub mod focus;
mod installing;
mod keys;
mod name_field;
mod not_loaded;
mod notices;
mod prose;
mod qr_code;
mod row;
pub mod scrolling;
pub mod sharing;

pub use backup::backup_buttons;
pub use controls::{
    alert, button, check_box, choices, countdown, dial, game_links, icon_button, languages,
    news_alert, quick_button, radio, ways_to_start,
};
pub use events::{is_within, keep_focus, sends, typed};
pub use fields::Fields;
pub use installing::installing;
pub use keys::{Keys, digit_key, is_shortcut, key_name};
pub use name_field::{NameField, name_prompt, own_name};
pub use not_loaded::{coach_progress, not_loaded};
pub use notices::{liar_offer, notices};
pub use prose::prose;
pub use qr_code::QrCode;
pub use row::{Reveal, RowContext, RowState, use_row};

/// Returns a value for `~style` that gives the stylesheet some numbers, as custom properties.
///
/// The Content-Security-Policy forbids the `style` attribute, but not the property that `~` sets.
pub fn variables(numbers: &[(&str, usize)]) -> String {
    numbers.iter().map(|(name, value)| format!("--{name}:{value};")).collect()
}
