//! Passing the phone: one player sets a secret, the other guesses it, and then they swap.

use super::action::Move;
use super::guessing::Guessing;
use crate::games::Objection;
use crate::page::environment::Environment;
use crate::play::{Round, Setup};
use crate::player::items::pass_the_phone::PassThePhone;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;

/// A match on one device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passing {
    /// The match.
    pub pass_the_phone: PassThePhone,
    /// The side of whoever has the phone. Its row takes the secret too.
    pub guessing: Guessing,
    /// The match that this one replaced, while it can be brought back.
    pub(super) replaced: Option<PassThePhone>,
}

impl Passing {
    /// Carries on with a match.
    pub fn new(pass_the_phone: PassThePhone) -> Self {
        Self {
            guessing: Guessing::new(pass_the_phone.setup.game, ""),
            pass_the_phone,
            replaced: None,
        }
    }

    /// Begins a match in place of this one.
    pub(in crate::page) fn restart(&mut self, storage: &mut Storage, setup: Setup) {
        self.sync(storage);
        let replaced = Some(self.pass_the_phone.clone())
            .filter(PassThePhone::is_begun)
            .or(self.replaced.take());
        *self = Self { replaced, ..Self::new(PassThePhone::new(setup)) };
        self.pass_the_phone.save(storage);
    }

    /// Takes in what another tab has done to the match, and returns whether it has done anything.
    pub(super) fn sync(&mut self, storage: &mut Storage) -> bool {
        let stored = PassThePhone::named(storage, self.pass_the_phone.setup.game.kind().name());
        stored
            .filter(|stored| *stored != self.pass_the_phone)
            .map(|it| *self = Self::new(it))
            .is_some()
    }

    /// Makes a move, unless another tab has moved first.
    pub(super) fn make(&mut self, env: &mut Environment, made: Move) {
        if self.sync(&mut env.storage) {
            return;
        }
        let before = self.pass_the_phone.clone();
        match (made, &mut self.pass_the_phone.round) {
            (Move::Input(input), Some(round)) => self.guessing.take(round, input),
            (Move::Input(input), None) => self.guessing.row.take(input, None),
            (Move::Enter | Move::Submit, Some(round)) => _ = self.guessing.submit(round, env),
            (Move::Enter | Move::Submit, None) => self.hide_secret(env),
            (Move::Swap, Some(round)) if round.is_over() => {
                self.pass_the_phone.swap();
                *self = Self::new(self.pass_the_phone.clone());
            }
            (Move::Undo, _) if let Some(replaced) = self.replaced.take() => {
                *self = Self::new(replaced);
            }
            _ => {}
        }
        if self.pass_the_phone != before {
            self.replaced = None;
            self.pass_the_phone.save(&mut env.storage);
        }
    }

    /// Begins the round whose secret has been entered. A word that is not listed may be a name or a
    /// slip of the thumb, so it takes a second Enter.
    fn hide_secret(&mut self, env: &mut Environment) {
        let (setup, row) = (self.pass_the_phone.setup, &mut self.guessing.row);
        let Some(secret) = row.checked(|text| setup.game.read(text)) else { return };
        if setup.game.is_unlisted(&secret, &env.dictionary) && !row.is_warned {
            row.refuse(Objection::Unlisted(secret));
            row.is_warned = true;
        } else {
            self.pass_the_phone.round = Some(Round::new(env.set_puzzle(setup, secret)));
            self.guessing = Guessing::new(setup.game, "");
            self.guessing.played_at = Some(env.moment());
        }
    }
}
