//! Signing and sending the player's links, and filing those of others.

use super::common::Page;
use super::effect::Effect;
use crate::format::{Challenge, DailyResult, Name, PlayerId, Route, Signature};
use crate::player::friends::filing::{Filed, Filing, Link, TooMany};
use crate::player::friends::reports;
use crate::player::items::player::Player;
use crate::player::items::settings::Settings;
use crate::text::with_link;

impl Page {
    /// Returns what the player's links are signed with.
    pub fn signature(&self) -> Signature {
        self.player.signature(self.settings.name.as_ref())
    }

    /// Gives the player an id, unless they have one. That waits until something leaves the device.
    pub(super) fn ensure_id(&mut self) {
        let storage = &mut self.env.storage;
        if Player::load(storage).ids.is_empty() {
            Player::claim(storage, &[PlayerId(self.env.random.bits() as u32)]);
        }
        self.player = Player::load(storage);
    }

    /// Changes the player's name.
    pub(super) fn sign(&mut self, name: Option<Name>) {
        if name != self.settings.name {
            Player::note_new_name(&mut self.env.storage, self.env.clock.now());
            // What was shared has the old name in its link.
            (self.settings, self.shared) = (Settings::sign(&mut self.env.storage, name), None);
            self.ensure_id();
        }
    }

    /// Returns the signed link to some of the player's daily results, which opens the first.
    pub(super) fn results_link(&mut self, shared: &[DailyResult]) -> Route {
        self.ensure_id();
        let signature = self.signature();
        reports::own_link(&mut self.env.storage, signature, shared, self.day.date)
    }

    /// Returns the signed link to a challenge, and keeps that as one that was sent.
    pub(super) fn challenge_link(&mut self, challenge: Challenge) -> Route {
        self.ensure_id();
        let signed = Box::new(Challenge { sender: self.signature(), ..challenge });
        // The player's own link adds no friend, so it passes no limit.
        _ = self.file(&[Link::Challenge(signed.clone())]);
        Route::Challenge(signed)
    }

    /// Hands some text and a signed link to the share sheet.
    pub(super) fn share(&mut self, text: String, link: Route) {
        let address = self.device.public_address.as_deref();
        self.is_asking_name = address.is_some() && self.settings.name.is_none();
        self.effects.push(Effect::Share(with_link(vec![text], address, link)));
    }

    /// Returns what files links.
    pub(super) fn filing(&mut self) -> Filing<'_> {
        let (env, today) = (&mut self.env, self.day.date);
        Filing {
            storage: &mut env.storage,
            dictionary: &env.dictionary,
            today,
            now: env.clock.now(),
        }
    }

    /// Files some links.
    pub(super) fn file(&mut self, links: &[Link]) -> Result<Filed, TooMany> {
        let filed = self.filing().file(links)?;
        // They may have had the player's own games.
        self.reload();
        Ok(filed)
    }
}
