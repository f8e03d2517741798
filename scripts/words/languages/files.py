"""Finds the installed sources, and reads and writes files of words."""

import json
import sys
import sysconfig
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
LISTS = HERE.parents[2] / "assets" / "languages"
DEBIAN = Path("/usr/share")
PYPI = Path(sysconfig.get_path("purelib"))
NPM = Path(sys.prefix) / "node_modules"


def listed(path: Path) -> set[str]:
    """Returns the words in one of our own files, less its comments, or none if it is missing."""
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def corrections(language: str, name: str) -> set[str]:
    """Returns the words in one of the files that correct a language's sources."""
    return listed(HERE / language / f"{name}.txt")


def debian_words(name: str) -> list[str]:
    """Returns the entries of one of Debian's word lists."""
    return (DEBIAN / "dict" / name).read_text(encoding="utf-8").splitlines()


def npm_json(path: str) -> Any:
    """Returns the contents of a JSON file in an npm package."""
    return json.loads((NPM / path).read_text(encoding="utf-8"))


def write(path: Path, spellings: dict[str, str]) -> None:
    """Writes real spellings, one a line, in the order of their folded forms."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{spellings[key]}\n" for key in sorted(spellings)), encoding="utf-8")
