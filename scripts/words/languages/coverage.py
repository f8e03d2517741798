"""Measures how many of a language's commonest five-letter words are accepted."""

from collections.abc import Container

from files import corrections
from spelling import fold, playable
from wordfreq import iter_wordlist

SAMPLE = 1000


def commonest(language: str) -> dict[str, str]:
    """Returns the commonest real words by their folded forms, in wordfreq's order."""
    unreal = corrections(language, "not-words")
    found: dict[str, str] = {}
    for word in iter_wordlist(language):
        if word not in unreal and playable([word], language):
            found.setdefault(fold(word, language), word)
        if len(found) == SAMPLE:
            break
    return found


def coverage(sample: dict[str, str], accepted: Container[str]) -> str:
    """Returns the share of a sample whose folded forms are accepted, and the words missed."""
    misses = [word for folded, word in sample.items() if folded not in accepted]
    return f"{1 - len(misses) / len(sample):.1%}, missing {' '.join(misses) or 'none'}"
