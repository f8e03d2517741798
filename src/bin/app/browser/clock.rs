//! The device's clock and entropy.

use crate::action::{Action, send};
use gloo::timers::callback::Timeout;
use hunch::date::Date;
use hunch::table::World;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

/// The real time and real chance.
pub struct Clock;

impl World for Clock {
    fn today(&self) -> Date {
        let now = js_sys::Date::new_0();
        Date::new(now.get_full_year(), now.get_month() + 1, now.get_date()).unwrap_or(Date::FIRST)
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn random(&self, bound: u32) -> u32 {
        let seed = getrandom::u64().unwrap_or_else(|_| self.now());
        SmallRng::seed_from_u64(seed).random_range(0..bound)
    }
}

/// Returns the minutes until the local date changes, rounded up.
pub fn minutes_to_midnight() -> u32 {
    let now = js_sys::Date::new_0();
    let (month, tomorrow) = (now.get_month() as i32, now.get_date() as i32 + 1);
    // Asking for the date, not for 24 hours, allows for a day on which the clocks change.
    let midnight = js_sys::Date::new_with_year_month_day(now.get_full_year(), month, tomorrow);
    ((midnight.get_time() - now.get_time()) as u32).div_ceil(60_000)
}

/// Sends an action once the browser has had a turn to draw.
pub fn soon(action: Action) {
    Timeout::new(0, move || send(action)).forget();
}
