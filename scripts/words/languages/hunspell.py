"""Lists the short words of a Hunspell dictionary.

Hunspell's own `unmunch` misreads the long and the Unicode flags of these dictionaries. So affixes
are tried on each stem here, and spylls, which reads the rules, has the last word on each result.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from files import DEBIAN
from spelling import LENGTH, playable
from spylls.hunspell import Dictionary
from usage import in_use

# Few suffixes shorten a stem by more than a few letters.
LONGEST_STEM = LENGTH + 4


@cache
def dictionary(name: str) -> Dictionary:
    """Returns one of Debian's Hunspell dictionaries."""
    return Dictionary.from_files(str(DEBIAN / "hunspell" / name))


def suffixed(name: str, stem: str, flags: Iterable[str], depth: int = 2) -> Iterator[str]:
    """Yields a stem and its short forms with up to `depth` suffixes."""
    yield stem
    for flag in flags if depth else ():
        for suffix in dictionary(name).aff.SFX.get(flag, []):
            kept = len(stem) - len(suffix.strip)
            if kept + len(suffix.add) <= LENGTH and suffix.cond_regexp.search(stem):
                yield from suffixed(name, stem[:kept] + suffix.add, suffix.flags, depth - 1)


def forms(name: str, language: str) -> set[str]:
    """Returns every playable word that a dictionary accepts."""
    speller = dictionary(name)
    # The words in use are tried too, for those that come of a long stem, as promu does.
    found = set(in_use(language))
    for entry in speller.dic.words:
        if len(entry.stem) <= LONGEST_STEM and entry.stem.islower():
            words = set(suffixed(name, entry.stem.strip(), entry.flags))
            prefixes = [p for flag in entry.flags for p in speller.aff.PFX.get(flag, [])]
            found |= words | {p.add + w.removeprefix(p.strip) for p in prefixes for w in words}
    return {word for word in playable(found, language) if speller.lookup(word)}


def stems(name: str) -> set[str]:
    """Returns a dictionary's headwords."""
    return {entry.stem.strip() for entry in dictionary(name).dic.words}
