//! The page. It draws what the library decides, and owns everything that touches the browser.
//!
//! The build moves each function that a first game does not run into a second download. A large one
//! is marked `#[inline(never)]`, here and in the library, so that it can be moved by itself.

mod action;
mod boards;
mod browser;
mod component;
mod consultation;
mod form;
mod keys;
mod markup;
mod model;
mod play;
mod root;
mod screens;
mod waiting;
mod widgets;

fn main() {
    yew::set_custom_panic_hook(Box::new(|panic| browser::host::crashed(&panic.to_string())));
    yew::Renderer::<root::Root>::with_root(browser::page::mount_point()).render();
}
