"""Folds a word's real spelling to the letters on its tiles."""

import re
import unicodedata
from collections.abc import Iterable

LENGTH = 5
# The marked letters that have a key of their own. Every other accent drops.
OWN_LETTERS = {"es": "ñ", "de": "äöü"}
LIGATURES = str.maketrans({"ß": "ss", "œ": "oe", "æ": "ae", "ĳ": "ij"})


def fold(word: str, language: str) -> str:
    """Returns a lower-case word as it is typed in the game."""
    own = OWN_LETTERS.get(language, "")
    return "".join(
        letter if letter in own else unicodedata.normalize("NFD", letter)[0]
        for letter in word.translate(LIGATURES)
    )


def playable(words: Iterable[str], language: str) -> set[str]:
    """Returns the words that are in lower case and fold to five of a language's letters."""
    tiles = re.compile(f"[a-z{OWN_LETTERS.get(language, '')}]{{{LENGTH}}}")
    composed = (unicodedata.normalize("NFC", word) for word in words)
    return {w for w in composed if len(w) <= LENGTH and tiles.fullmatch(fold(w, language))}


def is_shorthand(word: str) -> bool:
    """Tells whether a word is a Roman numeral, or has no vowel and so is an abbreviation."""
    numeral = re.fullmatch("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})", word)
    return bool(numeral) or not re.search("[aeiouyœæ]", unicodedata.normalize("NFD", word))
