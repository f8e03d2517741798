"""Writes the meanings in assets/words, from WordNet and scripts/words/meanings.txt."""

import re
import sys
from pathlib import Path

from meanings.files import ASSETS, HERE, report, secrets, write, written
from wordnet import Sense, senses

LISTS = ASSETS / "words"
# A longer meaning is cut at the end of a clause, where it has one.
LONGEST = 110
# The characters that two meanings may take together.
ROOM = 140
# A second part of speech is given if it has at least this share of the first one's uses.
LEAST_SHARE = 0.2
COARSE = re.compile(
    r"\b(offensive|obscene|derogatory|disparaging|vulgar|slang|street name|sexual\w*|sex"
    r"|prostitut\w*|genital\w*|penis|vagina|testicles?|homosexual\w*|negro\w*|retard\w*|heroin)\b",
    re.IGNORECASE,
)
# WordNet's words for a part of speech, and ours.
NAMES = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
INFLECTIONS = ("", "s", "es", "ed", "ing")
ENDINGS = INFLECTIONS + tuple(
    "able al ally ance ant ary ate ation ence ent er ful ial ian ible ic ical ion ish ism ist"
    " ity ive ization ize less ly ment ness or ory ous ship ure y".split()
)
# Words that tell nothing of a meaning.
FILLERS = set(
    "a about act action an and another any are as at be become being by can capable cause"
    " characteristic characterized condition degree especially for from has have having in instance"
    " into involving is it its make manner marked of on one or person pertaining process property"
    " quality related relating result s showing some somebody someone something state that the"
    " thing to usually way which who with".split()
)
# A meaning that leans on a relative of its word must have this many telling words besides.
LEAST_TELLING = 2


def shortened(gloss: str) -> str:
    """Returns the start of a gloss: no examples, and no asides if it is long."""
    meaning = re.split(r'[;:,]? *"|;', gloss)[0].strip().replace("`", "‘").replace("'", "’")
    if len(meaning) > LONGEST:
        meaning = re.sub(r" *\([^()]*\)", "", meaning).strip()
    ends = [it.start() for it in re.finditer(r",| especially | usually | typically ", meaning)]
    ends = [end for end in ends if LONGEST / 3 < end <= LONGEST]
    return meaning[: ends[-1]] if len(meaning) > LONGEST and ends else meaning


def stems(word: str, endings: tuple[str, ...]) -> set[str]:
    """Returns what is left of a word without each ending, less any e, y or doubled letter."""
    cut = (word.removesuffix(ending) for ending in endings if word.endswith(ending))
    plain = (re.sub(r"(.)\1$", r"\1", re.sub("[eiy]$", "", it)) for it in cut)
    return {it for it in plain if len(it) >= 3}


def is_circular(word: str, meaning: str) -> bool:
    """Tells whether a meaning uses the word itself, or a relative of it and little else."""
    used = set(re.findall("[a-z]+", meaning.lower())) - FILLERS
    if any(it.startswith(word[:-1]) and stems(word, ("",)) & stems(it, INFLECTIONS) for it in used):
        return True
    relatives = {it for it in used if stems(word, ENDINGS) & stems(it, ENDINGS)}
    return bool(relatives) and len(used - relatives) < LEAST_TELLING


def chosen(all_senses: list[Sense]) -> list[Sense]:
    """Returns the first meaning in the one or two parts of speech that a word is most used as."""
    fit = [it for it in all_senses if not it.is_coarse and not COARSE.search(shortened(it.gloss))]
    by_part = [[it for it in fit if it.part == part] for part in NAMES]
    # A part of speech with many meanings is in wide use, even if the tagged texts lack it.
    weighed = [(sum(it.uses + 1 for it in group), group[0]) for group in by_part if group]
    weighed.sort(key=lambda pair: -pair[0])
    both = [sense for weight, sense in weighed[:2] if weight >= LEAST_SHARE * weighed[0][0]]
    return both if sum(len(shortened(it.gloss)) for it in both) <= ROOM else both[:1]


def from_wordnet(word: str, all_senses: list[Sense]) -> list[str]:
    """Returns a word's parts of speech and meanings, or none if its main meaning is circular.

    WordNet's later senses are too often obscure to take the place of that one.
    """
    fields = []
    for sense in chosen(all_senses):
        if is_circular(word, shortened(sense.gloss)):
            break
        fields += [NAMES[sense.part], shortened(sense.gloss)]
    return fields


def make(wordnet_folder: Path) -> None:
    """Writes a list for every length, and fails if a secret has no meaning."""
    if not wordnet_folder.is_dir():
        sys.exit("Install Debian's wordnet-base package, or set WORDNET_DIR.")
    known, own = senses(wordnet_folder), written(HERE.parent / "meanings.txt")
    lengths = [int(path.stem.split("-")[1]) for path in LISTS.glob("secrets-*.txt")]
    lists = {
        length: {
            word: own.get(word) or from_wordnet(word, known.get(word, []))
            for word in secrets(LISTS, length)
        }
        for length in lengths
    }
    every = {word: fields for meanings in lists.values() for word, fields in meanings.items()}
    if missing := sorted(word for word, fields in every.items() if not fields):
        sys.exit(f"Add these to scripts/words/meanings.txt: {' '.join(missing)}")
    for length, meanings in lists.items():
        write(LISTS / f"meanings-{length}.txt", meanings)
    report("en", every, own.keys())
