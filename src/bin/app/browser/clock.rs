//! The device's clock and entropy.

use hunch::page::Clock;
use hunch::play::Date;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn uptime() -> f64;
}

/// The real time.
pub struct DeviceClock;

impl Clock for DeviceClock {
    fn today(&self) -> Date {
        let now = js_sys::Date::new_0();
        Date::new(now.get_full_year(), now.get_month() + 1, now.get_date()).unwrap_or(Date::FIRST)
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn uptime(&self) -> u64 {
        uptime() as u64
    }

    fn minutes_to_midnight(&self) -> u32 {
        let now = js_sys::Date::new_0();
        let (month, tomorrow) = (now.get_month() as i32, now.get_date() as i32 + 1);
        // Asking for the date, not for 24 hours, allows for a day on which the clocks change.
        let midnight = js_sys::Date::new_with_year_month_day(now.get_full_year(), month, tomorrow);
        ((midnight.get_time() - now.get_time()) as u32).div_ceil(60_000)
    }
}

/// Returns a seed that no other visit has.
pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| DeviceClock.now())
}
