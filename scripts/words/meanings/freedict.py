"""Reads the definitions in FreeDict's WikDict dictionaries, which come from Wiktionary."""

import gzip
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# A headword, its pronunciations, and its part of speech with perhaps a gender.
HEADING = re.compile(r"(?P<word>[^/<]+?) (?:/.*/ )?<(?P<part>\w+)[^>]*>")
# The digits in which a dictd index gives places and sizes.
DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"


@dataclass(frozen=True)
class Entry:
    """What one dictionary says of a word as one part of speech."""

    # The headword, with its accents and capitals.
    word: str
    part: str
    # The definitions, in the headword's own language.
    glosses: list[str]


def number(digits: str) -> int:
    """Returns the value of a number in a dictd index."""
    return sum(DIGITS.index(digit) * 64**place for place, digit in enumerate(reversed(digits)))


def glosses(lines: list[str]) -> Iterator[str]:
    """Yields the definitions in the lines below a heading, less the translations among them.

    A translation comes first, numbered if there are several, and its definitions follow it.
    """
    upcoming = 2 if lines and lines[0].startswith("1. ") else None
    is_gloss_due = True
    for line in lines[1:]:
        if re.fullmatch(r" \d+\.", line):
            is_gloss_due = True
        elif upcoming and line.startswith(f"{upcoming}. "):
            # Dutch definitions have numbers too, so this could be either.
            if is_gloss_due:
                return
            upcoming, is_gloss_due = upcoming + 1, True
        elif is_gloss_due:
            is_gloss_due = False
            yield line


def entries(folder: Path, pair: str, longest: int) -> Iterator[Entry]:
    """Yields the entries of a dictionary such as deu-fra, for words up to a length."""
    text = gzip.decompress((folder / f"freedict-{pair}.dict.dz").read_bytes())
    index = (folder / f"freedict-{pair}.index").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in index)
    places = {(number(start), number(size)) for key, start, size in rows if len(key) <= longest}
    for start, size in sorted(places):
        heading, *lines = text[start : start + size].decode().splitlines()
        if found := HEADING.fullmatch(heading):
            yield Entry(found["word"], found["part"], list(glosses(lines)))
