//! The screens. Each draws the model of the same name in `hunch::page::screens`.

mod calendar;
mod credits;
mod external_game;
mod friends;
mod play;
mod problem;
mod record;
mod review;
mod set_maker;
mod set_overview;
mod set_preview;
mod settings;
mod statistics;
mod today;
mod training;
mod transfer;

use crate::drawing::View;
use hunch::page::Screen;

/// Returns how a screen is drawn.
pub fn view(screen: &Screen) -> &dyn View {
    match screen {
        Screen::Calendar(screen) => &**screen,
        Screen::Class(screen) => &**screen,
        Screen::Credits(screen) => &**screen,
        Screen::ExternalGame(screen) => &**screen,
        Screen::Friend(screen) => &**screen,
        Screen::Friends(screen) => &**screen,
        Screen::Play(screen) => &**screen,
        Screen::Practice(screen) => &**screen,
        Screen::Problem(screen) => &**screen,
        Screen::Receive(screen) => &**screen,
        Screen::Record(screen) => &**screen,
        Screen::Replies(screen) => &**screen,
        Screen::Review(screen) => &**screen,
        Screen::Run(screen) => &**screen,
        Screen::Send(screen) => &**screen,
        Screen::SetMaker(screen) => &**screen,
        Screen::SetOverview(screen) => &**screen,
        Screen::Settings(screen) => &**screen,
        Screen::Statistics(screen) => &**screen,
        Screen::Today(screen) => &**screen,
        Screen::Train(screen) => &**screen,
        Screen::Workout(screen) => &**screen,
    }
}
