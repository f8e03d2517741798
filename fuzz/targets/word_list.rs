//! Any word list, packed or plain, is refused or is whole words in order.
#![no_main]

use hunch::words::{WordList, read_words};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let packed = (0..13).filter_map(|length| Some(WordList::unpack(length, &text)?.accepted));
    for words in packed.chain(read_words(&text, None).ok()) {
        assert!(words.is_sorted_by(|before, after| before < after));
        assert!(words.iter().all(|word| word.to_string().chars().all(char::is_lowercase)));
    }
});
