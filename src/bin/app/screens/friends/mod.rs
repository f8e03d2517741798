//! The screens about other people.

mod class;
mod friend;
mod lists;
mod parts;
mod replies;
mod screen;
mod tables;
