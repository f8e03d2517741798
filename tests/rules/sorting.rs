//! The one sort that the player's lists share.

use crate::support::config;
use hunch::player::sorting::sort_by_key;
use proptest::prelude::*;

proptest! {
    #![proptest_config(config())]

    #[test]
    fn it_agrees_with_the_standard_stable_sort(mut items: Vec<(u8, u8)>) {
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0 % 8);
        sort_by_key(&mut items, |item| item.0 % 8);
        prop_assert_eq!(items, expected);
    }
}
