"""Tells which words are in use, from wordfreq."""

from collections.abc import Iterable
from functools import cache

from spelling import LENGTH, playable
from wordfreq import iter_wordlist, word_frequency


@cache
def in_use(language: str) -> frozenset[str]:
    """Returns the playable words that wordfreq has met. Many are names, foreign or misspelt."""
    return frozenset(playable((w for w in iter_wordlist(language) if len(w) <= LENGTH), language))


def attested(words: Iterable[str], language: str) -> set[str]:
    """Returns the playable words of a source that wordfreq has met too."""
    return {word for word in playable(words, language) if word_frequency(word, language)}
