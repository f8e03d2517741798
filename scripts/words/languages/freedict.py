"""Reads words from Debian's FreeDict dictionaries that WikDict made from Wiktionary.

Only those are under CC BY-SA. The other FreeDict dictionaries are under the GPL.
"""

import gzip
import re
from collections import Counter
from collections.abc import Iterator

from files import DEBIAN
from spelling import playable

# The dictionaries from each language, whose headwords are read.
FROM = {
    "fr": ("fra-deu", "fra-ita", "fra-spa"),
    "it": ("ita-bul", "ita-fin", "ita-jpn", "ita-pol", "ita-swe", "ita-tur"),
    "nl": ("nld-por", "nld-spa"),
}
# The dictionaries into each language, whose translations are read.
INTO = {
    "es": ("deu-spa", "fra-spa", "nld-spa", "pol-spa"),
    "pt": ("fin-por", "fra-por", "nld-por", "pol-por"),
    "it": ("ell-ita", "fin-ita", "fra-ita", "pol-ita"),
}
# A headword with its sounds and part of speech, then its first translations on the next line.
ENTRY = re.compile(r"^([^/\n]+) /.*/ <(\w+).*>\n(?:1\. )?(.*?)(?: 2\.)?$", re.MULTILINE)


def entries(name: str) -> Iterator[tuple[str, str, str]]:
    """Yields the headword, part of speech and translations of each entry that is not a name."""
    packed = (DEBIAN / "dictd" / f"freedict-{name}.dict.dz").read_bytes()
    return (entry for entry in ENTRY.findall(gzip.decompress(packed).decode()) if entry[1] != "pn")


def headwords(language: str) -> set[tuple[str, str]]:
    """Returns a language's headwords of any length, each with its part of speech."""
    return {(word, part) for name in FROM[language] for word, part, _ in entries(name)}


def translations(language: str, least: int = 2) -> set[str]:
    """Returns the playable translations that `least` dictionaries give. One alone may err."""
    counts: Counter[str] = Counter()
    for name in INTO[language]:
        words = (word for _, _, line in entries(name) for word in line.split(", "))
        counts.update(playable(words, language))
    return {word for word, count in counts.items() if count >= least}
