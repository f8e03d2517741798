//! Sentences that quote letters, which a page translator must leave as they are.

use yew::prelude::*;

/// Draws some sentences. Each letter or word that they quote in capitals is kept from translation.
pub fn prose(sentences: &str) -> Html {
    let (mut parts, mut plain) = (Vec::new(), String::new());
    for piece in sentences.split_inclusive(|symbol: char| !symbol.is_alphabetic()) {
        let word = piece.trim_end_matches(|symbol: char| !symbol.is_alphabetic());
        let begins_sentence = (parts.is_empty() && plain.is_empty()) || plain.ends_with(". ");
        let is_word_of_its_own = begins_sentence && matches!(piece, "A " | "I ");
        if word.is_empty() || word.contains(|it: char| it.is_lowercase()) || is_word_of_its_own {
            plain += piece;
        } else {
            parts.push(Html::from(std::mem::replace(&mut plain, piece[word.len()..].into())));
            parts.push(html! { <span translate="no">{word}</span> });
        }
    }
    parts.into_iter().chain([plain.into()]).collect()
}
