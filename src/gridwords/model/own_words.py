"""The words that belong to one board, unlike those of a word list."""

from collections.abc import Mapping
from typing import NamedTuple


class OwnWords(NamedTuple):
    """The words and phrases that a board is meant to have, as they were typed.

    With `are_all`, no other word counts on the board. Otherwise they count as well as the list's.
    """

    listed: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()  # These are shown only on the key.
    are_all: bool = False
    is_list: bool = False  # They came with the board as its word list, so another may replace them.
    is_made: bool = False  # `generate` made the board, and put these words on it.
    directions: tuple[str, ...] = ()  # those in which they were laid, unless that is all eight
    message: str = ""  # The first left-over letters spell it.
    title: str = ""
    clues: Mapping[str, str] = {}  # by word, for those that were given one

    @property
    def entries(self) -> tuple[str, ...]:
        return self.listed + self.secret


NO_WORDS = OwnWords()
