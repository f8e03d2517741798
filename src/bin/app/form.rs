//! The fields of the new-game sheet. They are read as a link is, so one parser checks both.

use hunch::games::{Game, Kind};
use hunch::modes::Mode;
use hunch::puzzle::Setup;
use hunch::query::{Fault, Query, put, split};

/// The state of the new-game sheet.
pub struct Form {
    /// The game that it sets up.
    pub kind: Kind,
    /// The fields that differ from the defaults.
    pub query: String,
    /// Why the last attempt to start failed.
    pub fault: Option<Fault>,
}

impl Form {
    /// Returns a form filled in with some settings.
    pub fn new(setup: &Setup) -> Self {
        let mut query = String::new();
        setup.write(&mut query);
        Self { kind: setup.game.kind(), query, fault: None }
    }

    /// Returns a field, or `default` if it has not been set.
    pub fn get<'a>(&'a self, key: &str, default: &'a str) -> &'a str {
        Query::new(&self.query).get(key).unwrap_or(default)
    }

    /// Sets a field.
    pub fn set(&mut self, key: &str, value: &str) {
        let mut others = split(&self.query, b'&');
        // Each mode has a turn limit of its own, and a rule's refusals would solve a riddle.
        let outdated = match (key, value) {
            ("mode", "riddle") => [key, "turns", "rule"],
            ("mode", _) => [key, "turns", key],
            _ => [key; 3],
        };
        others.retain(|pair| !outdated.contains(&split(pair, b'=')[0]));
        self.query = others.join("&");
        put(&mut self.query, key, &value);
        self.fault = None;
    }

    /// Returns the chosen mode.
    pub fn mode(&self) -> Mode {
        Mode::read(self.kind, &Query::new(&self.query)).unwrap_or_default()
    }

    /// Returns the turn limit that the other fields imply.
    pub fn usual_limit(&self) -> Option<u32> {
        let game = Game::read(self.kind, &Query::new(&self.query));
        self.mode().usual_limit(&game.unwrap_or(self.kind.usual()))
    }

    /// Returns the settings that the fields describe.
    pub fn setup(&self) -> Result<Setup, Fault> {
        Setup::read(self.kind, &Query::new(&self.query))
    }
}
