"""Reads and writes files of meanings."""

import sys
from collections.abc import Container
from pathlib import Path

from languages.files import listed

HERE = Path(__file__).parent
ASSETS = HERE.parents[2] / "assets"


def secrets(folder: Path, length: int) -> set[str]:
    """Returns the secrets of free play and of the daily puzzle that have a length."""
    daily = listed(folder / "daily.txt") if length == 5 else set()
    return listed(folder / f"secrets-{length}.txt") | daily


def written(path: Path) -> dict[str, list[str]]:
    """Returns the parts of speech and meanings in one of our own files. Fails on a faulty line."""
    found: dict[str, list[str]] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        word, *fields = line.split("|")
        if word in found:
            sys.exit(f"{path.name} has two lines for {word}.")
        # The result card adds the full stop.
        if len(fields) not in (0, 2, 4) or not all(it and it == it.strip(" .") for it in fields):
            sys.exit(f"{path.name} has a faulty line: {line}")
        found[word] = fields
    return found


def write(path: Path, meanings: dict[str, list[str]]) -> None:
    """Writes a line for each word that has a meaning, in order."""
    lines = ["|".join([word, *fields]) for word, fields in sorted(meanings.items()) if fields]
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def report(language: str, meanings: dict[str, list[str]], own: Container[str]) -> None:
    """Prints how many secrets have a meaning, and which have none."""
    given = [word for word, fields in meanings.items() if fields]
    ours = sum(word in own for word in given)
    print(
        f"{language}: {len(given)} of {len(meanings)} secrets have a meaning:"
        f" {len(given) - ours} from the source and {ours} model-written"
    )
    if missing := sorted(meanings.keys() - set(given)):
        print(f"  Without one: {' '.join(missing)}")
