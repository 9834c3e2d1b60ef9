"""A board as a game plays it, which is how every result shows it."""

import functools
from collections.abc import Callable, Mapping
from typing import NamedTuple

from .language import Language, language_for
from .layout import Layout
from .tile import Tile


class PlayedBoard(NamedTuple):
    """`game` is the game's name, and `changed` the rules that differ from those of that name.

    `qu` says that a lone Q is the Qu tile in it.
    """

    layout: Layout
    game: str
    qu: bool
    language: Language = language_for(None)
    changed: Mapping[str, object] = {}

    def labels(self) -> list[list[str]]:
        """The tiles for people: "A", "Qu", "[A|B]"."""
        return self.layout.written(lambda tile: _written(tile, self.qu, self.language.capitalize))

    def tiles(self) -> list[list[str]]:
        """The tiles for programs: "a", "qu", "[a|b]"."""
        return self.layout.written(lambda tile: _written(tile, self.qu, self.language.lower))


@functools.lru_cache(maxsize=4096)
def _written(typed: Tile, qu: bool, case: Callable[[str], str]) -> str:
    tile = typed.played(qu)
    return str(tile._replace(options=tuple(map(case, tile.options))))
