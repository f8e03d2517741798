//! The field that takes any link, or a whole chat with many.

use crate::format::{LONGEST_CHAT, ParseError, Results, Route, addresses_in};
use crate::page::common::Page;
use crate::page::model::{Needs, Next};
use crate::player::friends::filing::{Filed, Link, MOST_LINKS, TooMany};
use crate::text::{Text, sentences};

/// Why nothing came of some text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PasteError {
    /// It has more than `LONGEST_CHAT` characters, or more than `MOST_LINKS` links.
    TooLong,
    /// It has no link.
    NoLink,
    /// None of its links can be read, and this is why the first cannot.
    Broken(ParseError),
    /// Its links would pass a limit.
    TooMany(TooMany),
}

/// What came of some links.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pasted {
    /// What was filed.
    pub filed: Filed,
    /// How many could not be read.
    pub broken: usize,
    /// How many had nothing to file.
    pub others: usize,
}

/// The different links in some text.
#[derive(Default)]
struct Found {
    links: Vec<Link>,
    /// Those that can only be opened.
    others: Vec<Route>,
    broken: Vec<ParseError>,
}

impl Found {
    /// Reads some text.
    fn read(text: &str) -> Result<Self, PasteError> {
        if text.chars().count() > LONGEST_CHAT {
            return Err(PasteError::TooLong);
        }
        let (mut found, mut seen) = (Self::default(), Vec::new());
        for address in addresses_in(text) {
            let route = match Route::parse(&address) {
                // It is some other site's.
                Ok(Route::Start) | Err(ParseError::UnknownGame(_) | ParseError::UnknownPage(_)) => {
                    continue;
                }
                route => route,
            };
            let plain = route.as_ref().map_or(address, Route::hash);
            let Err(place) = seen.binary_search(&plain) else { continue };
            seen.insert(place, plain);
            match route.map(|route| (Link::of(&route), route)) {
                _ if seen.len() > MOST_LINKS => return Err(PasteError::TooLong),
                Ok((Some(Ok(link)), _)) => found.links.push(link),
                Ok((None, route)) => found.others.push(route),
                Ok((Some(Err(error)), _)) | Err(error) => found.broken.push(error),
            }
        }
        Ok(found)
    }

    /// Returns the address to go to, if the text has just one link and that has no results.
    fn only_route(&self) -> Option<Route> {
        match (&self.links[..], &self.others[..], self.broken.len()) {
            ([Link::Challenge(challenge)], [], 0) => Some(Route::Challenge(challenge.clone())),
            ([Link::Set(set, view)], [], 0) => Some(Route::Set(set.clone(), *view)),
            ([], [route], 0) => Some(route.clone()),
            _ => None,
        }
    }
}

/// What came of the text that was last opened.
#[derive(Default)]
pub struct LinkField {
    /// That outcome.
    pub outcome: Option<Result<Pasted, PasteError>>,
    /// How many times text has been taken. The field is emptied each time.
    pub taken: u32,
    /// Its links, while some of the player's own games in them wait for their words.
    waiting: Vec<Link>,
}

impl LinkField {
    /// Returns the field of a screen that is opening, which tells of any links that led there.
    pub(super) fn open(page: &mut Page) -> Self {
        let outcome = page.filed.take().map(|filed| Ok(Pasted { filed, ..Pasted::default() }));
        Self { outcome, ..Self::default() }
    }

    /// Files every link in some text, or opens its only one. Results at a set lead to its class, unless
    /// the screen is at that `route`.
    pub(super) fn take(&mut self, text: &str, route: &Route, page: &mut Page) -> Next {
        let found = match Found::read(text) {
            Ok(found) if let Some(only) = found.only_route() => return Next::Visit(only),
            Ok(Found { links, others, broken }) if links.is_empty() && others.is_empty() => {
                Err(broken.into_iter().next().map_or(PasteError::NoLink, PasteError::Broken))
            }
            found => found,
        };
        let mut next = Next::Changed;
        self.outcome = Some(found.and_then(|Found { links, others, broken }| {
            let filed = page.file(&links).map_err(PasteError::TooMany)?;
            let is_class = !links.iter().any(|it| matches!(it, Link::Results(Results::Dailies(_))));
            let class = filed.set_id.map(Route::Class).filter(|class| is_class && class != route);
            if let Some(class) = class.filter(|_| broken.is_empty()) {
                (page.filed, next) = (Some(filed.clone()), Next::Visit(class));
            }
            self.taken += 1;
            self.waiting = if filed.lacked.is_some() { links } else { Vec::new() };
            Ok(Pasted { filed, broken: broken.len(), others: others.len() })
        }));
        next
    }

    /// Returns the words that some of the player's own games wait for.
    pub(super) fn needs(&self) -> Needs {
        let words = self.outcome.iter().flatten().find_map(|pasted| pasted.filed.lacked);
        Needs { words, ..Needs::default() }
    }

    /// Adds those games, now that their words have come.
    pub(super) fn take_words(&mut self, page: &mut Page) {
        if let Some(Ok(Pasted { filed, .. })) = &mut self.outcome {
            let again = page.file(&self.waiting).unwrap_or_default();
            again.added.0.iter().for_each(|&(part, more)| filed.added.count(part, more));
            filed.lacked = again.lacked;
        }
    }
}

impl Pasted {
    /// Says what came of the links.
    pub fn message(&self, text: Text) -> String {
        let added = text.things(&self.filed.added).map(|things| text.added(&things));
        let others =
            if self.others > 0 { text.links_without_results(self.others) } else { String::new() };
        sentences(&[added.as_deref().unwrap_or(text.links_known()), &others])
    }
}

impl PasteError {
    /// Says why nothing came of the text.
    pub fn message(&self, text: Text) -> String {
        match self {
            Self::TooLong => text.chat_too_long(LONGEST_CHAT, MOST_LINKS),
            Self::NoLink => text.no_link().into(),
            Self::Broken(error) => sentences(&[text.link_not_opened(), &text.parse_error(error)]),
            Self::TooMany(limit) => text.too_many(*limit),
        }
    }
}
