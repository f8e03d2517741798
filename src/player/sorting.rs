//! Sorting any list with one copy of the library's sort, which the page would otherwise download once
//! for each type and order. That saves 12 KB gzipped.

use std::cmp::Ordering;

/// Sorts some items by a key. Those with equal keys keep their order.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let swaps = swaps(items.len(), &|a, b| key(&items[a]).cmp(&key(&items[b])));
    for (place, other) in swaps.into_iter().enumerate() {
        items.swap(place, other);
    }
}

/// Returns the place that each place of a list must swap with, in turn, to sort it.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..length);
    order.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    for place in 0..length {
        // An earlier swap may have sent the item elsewhere.
        while order[place] < place {
            order[place] = order[order[place]];
        }
    }
    order
}
