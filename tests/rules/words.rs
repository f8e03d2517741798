//! The rules and the lists of Words.

use crate::support::{code, config, language, published, round, rows};
use hunch::Dictionary;
use hunch::games::Strictness;
use hunch::scoring::{Clue, Code, Scoring, Turn};
use hunch::text::Text;
use hunch::words::{Language, ListId, Meanings, WordList};
use proptest::prelude::*;

#[test]
fn a_refusal_names_the_clue_that_it_breaks() {
    let dictionary = Dictionary::default();
    for (rule, secret, first, second, refusal) in [
        ("normal", "cynic", "cecum", "jumpy", ""),
        ("normal", "cynic", "cecum", "cat", "Not enough letters: the word has 5."),
        ("normal", "cynic", "cecum", "zzzzz", "ZZZZZ is not in the word list."),
        ("normal", "cynic", "cecum", "CECUM", "You have already tried CECUM."),
        ("hard", "cynic", "cecum", "candy", "The word needs two Cs, as CECUM showed."),
        ("hard", "cynic", "cecum", "sonic", "The 1st letter must be C, as CECUM showed."),
        ("hard", "cynic", "cecum", "comic", ""),
        ("hard", "cynic", "cecum", "cacao", ""),
        ("strict", "cynic", "cecum", "comic", "The word has no M, as CECUM showed."),
        ("strict", "cynic", "cecum", "cacao", "The 3rd letter cannot be C, as CECUM showed."),
        ("strict", "those", "geese", "tease", "The word has only one E, as GEESE showed."),
        ("strict", "cynic", "cecum", "civic", ""),
    ] {
        let mut round = round("words", &format!("secret={secret}&rule={rule}"), &[first]);
        let said = round.play(second, &dictionary).err().map(|refusal| refusal.to_string());
        assert_eq!(said.unwrap_or_default(), refusal, "{rule}: {first}, {second}");
    }
}

#[test]
fn a_win_is_praised_by_its_turn_and_a_loss_shows_the_word() {
    let misses = ["crane", "slate", "jumpy", "wedge", "civic", "happy"];
    let praise = ["Incredible", "Amazing", "Excellent", "Great", "Good", "Phew!"];
    for (missed, praise) in praise.into_iter().enumerate() {
        let guesses = [&misses[..missed], &["those"]].concat();
        assert_eq!(Text::ENGLISH.headline(&round("words", "secret=those", &guesses)), praise);
    }
    assert_eq!(
        Text::ENGLISH.headline(&round("words", "secret=those", &misses)),
        "Out of guesses. The word was THOSE."
    );
}

#[test]
fn the_lists_are_large_enough() {
    let dictionary = Dictionary::default();
    let list = dictionary.words(5);
    assert!(list.accepted.len() >= 12_500);
    assert!((2200..=2400).contains(&list.secrets.len()));
    assert!(list.secrets.iter().all(|secret| list.accepts(secret)));
}

#[test]
fn unfit_words_are_never_secrets() {
    let dictionary = Dictionary::default();
    let list = dictionary.words(5);
    let daily: Vec<_> = include_str!("../../assets/words/daily.txt").lines().collect();
    let inflected = "books games words boxes cakes tries years baked asked tried moved liked";
    let never = rows(include_str!("../../scripts/words/never-secret.txt")).flatten();
    for word in never.chain(inflected.split(' ')) {
        assert!(!list.has_secret(&code(word)) && !daily.contains(&word), "{word}");
    }
    for word in rows(include_str!("../../scripts/words/never-accepted.txt")).flatten() {
        assert!(!list.accepts(&code(word)) && !daily.contains(&word), "{word}");
    }
}

#[test]
fn a_packed_list_is_read_or_refused() {
    let list = WordList::unpack(3, "cat*\nob\ndog*\nt+\n").unwrap();
    assert_eq!(list.accepted, ["cat", "cob", "dog", "dot"].map(code));
    assert_eq!(list.likely, ["cat", "dog", "dot"].map(code));
    assert_eq!(list.secrets, ["cat", "dog"].map(code));
    for damaged in ["", "\n", "cat", "at\n", "cats\n", "dog\ncat\n", "cat\nt\n", "c*at\n", "<p>\n"]
    {
        assert_eq!(WordList::unpack(3, damaged), None, "{damaged:?}");
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn strict_means_fitting_the_clue(guess in "[a-c]{5}", secret in "[a-d]{5}") {
        let guess = code(&guess);
        let turn = Turn { guess, clue: Clue::letters(&guess, &code(&secret)) };
        for index in 0..1024 {
            let next = Code::from_fn(5, |at| b'a' + (index >> (2 * at) & 3) as u8);
            let follows = |it: Strictness| it.allows(Scoring::Marks { length: 5 }, &next, &turn);
            let fits = Clue::letters(&guess, &next) == turn.clue;
            prop_assert_eq!(follows(Strictness::Strict), fits, "{}", next);
            prop_assert!(follows(Strictness::Hard) || !fits);
        }
    }

    #[test]
    fn a_list_unpacks_exactly_when_it_is_in_order(
        words in prop::collection::vec("[a-c]{3}", 2..5),
    ) {
        let mut packed = String::new();
        let mut previous = "";
        for word in &words {
            let shared = word.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b).count();
            // A word that is repeated keeps its last letter, so that its line is not empty.
            packed += &format!("{}\n", &word[shared.min(2)..]);
            previous = word;
        }
        let is_in_order = words.is_sorted_by(|a, b| a < b);
        let expected = is_in_order.then(|| words.iter().map(|word| code(word)).collect::<Vec<_>>());
        prop_assert_eq!(WordList::unpack(3, &packed).map(|list| list.accepted), expected);
    }

    #[test]
    fn whatever_unpacks_is_in_order(
        // The first line is a whole word, or hardly any list would get as far as its second.
        packed in "[a-d]{3}\\*?\n([a-d]{0,4}\\*?\n){1,3}",
    ) {
        let list = WordList::unpack(3, &packed).unwrap_or_default();
        prop_assert!(list.accepted.is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn every_length_has_enough_secrets_that_are_accepted() {
    let dictionary = crate::support::all_words();
    for length in 4..=11 {
        let list = dictionary.words(length);
        let least = if (5..=9).contains(&length) { 1200 } else { 700 };
        assert!(list.secrets.len() >= least, "{length} letters");
        assert!(list.accepted.is_sorted_by(|a, b| a < b));
        assert!(list.accepted.iter().all(|word| word.symbols().len() == length));
        assert!(list.secrets.iter().all(|word| list.accepts(word)));
    }
}

#[test]
fn every_secret_has_a_short_meaning() {
    let (dictionary, mut meanings) = (crate::support::all_words(), Meanings::default());
    for length in 4..=11 {
        let path = format!("{}/assets/words/meanings-{length}.txt", env!("CARGO_MANIFEST_DIR"));
        meanings.insert(length.into(), std::fs::read_to_string(path).unwrap());
    }
    let secrets = (4..=11).flat_map(|length| dictionary.words(length).secrets.clone());
    for word in secrets.chain(include_str!("../../assets/words/daily.txt").lines().map(code)) {
        let senses = meanings.of(Language::ENGLISH, &word);
        let length: usize = senses.iter().map(|sense| sense.gloss.len()).sum();
        assert!((1..=200).contains(&length), "{word}: {senses:?}");
    }
    assert!(
        meanings
            .of(Language::ENGLISH, &code("crane"))
            .iter()
            .any(|sense| sense.gloss.contains("bird"))
    );
    assert_eq!(meanings.of(Language::ENGLISH, &code("zzzzz")), []);
}

#[test]
fn nearly_every_secret_has_a_meaning_in_each_language_that_has_any() {
    let dictionary = crate::support::all_words();
    let languages = ["de", "fr", "it", "nl"].map(language);
    for language in Language::ALL.into_iter().skip(1) {
        let list = ListId { language, length: 5 };
        assert_eq!(list.has_meanings(), languages.contains(&language));
    }
    for list in languages.map(|language| ListId { language, length: 5 }) {
        let mut meanings = Meanings::default();
        meanings.insert(list, published(&list.language.file("meanings-5.txt")));
        let secrets = &dictionary.words(list).secrets;
        let lacking = secrets.iter().filter(|word| meanings.of(list.language, word).is_empty());
        assert!(lacking.clone().count() * 50 < secrets.len(), "{:?}", Vec::from_iter(lacking));
    }
}
