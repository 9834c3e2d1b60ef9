"""The names that a table's columns may have. Each language's file lists its own."""

from __future__ import annotations

import enum
import functools
import re

from ..base import resources
from ..model.language import language_for


class Kind(enum.Enum):
    """What a column holds. Each value is a key under [columns] in a language's file."""

    WORD = "word"
    OTHER_WORD = "other_word"  # It holds the words only if there is no column of the first kind.
    CLUE = "clue"
    TITLE = "title"
    GROUP = "group"  # It names the puzzles only in a word search.
    FACT = "fact"


def _bare(name: str) -> str:
    """A name without its case, accents, signs or number: "Word #2" is "word"."""
    return " ".join(re.findall(r"[^\W\d_]+", language_for("en").fold(name)))


@functools.cache
def _kinds() -> dict[str, Kind]:
    files = [resources.read_toml("languages", code) for code in resources.names("languages")]
    return {
        _bare(name): kind
        for kind in reversed(Kind)
        for rules in files
        for name in rules.get("columns", {}).get(kind.value, ())
    }


def kind_of(name: str) -> Kind | None:
    """None for a name that is not known. A name with no letters, such as "#", is of a fact."""
    return _kinds().get(bare) if (bare := _bare(name[:100])) else Kind.FACT
