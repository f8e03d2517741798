//! The screens about other people: the table, one friend, the replies to a secret and a set's class.

mod class;
mod friend;
mod link_field;
mod replies;
mod results_link;
mod table;

pub use class::{ClassAction, ClassScreen};
pub use friend::{FriendAction, FriendScreen, Question};
pub use link_field::{LinkField, PasteError, Pasted};
pub use replies::RepliesScreen;
pub(super) use results_link::file_results;
pub use table::{FriendsAction, FriendsScreen};
