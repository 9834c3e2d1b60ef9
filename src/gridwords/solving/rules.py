"""A game and a language applied to a board: what its tiles mean, and what a word is worth."""

from __future__ import annotations

import functools

from ..base.errors import InputError
from ..base.tuples import with_fields
from ..base.wording import Message, Term
from ..engines.grid import Grid, Meaning, SharedMeanings
from ..game import Game, changed_rules, lacks_values
from ..model.geometry import Path
from ..model.language import Language, language_for
from ..model.layout import Layout
from ..model.played_board import PlayedBoard
from ..model.tile import BLANK, Tile, distinct, parse_tile
from .points import Points


class Rules:
    def __init__(self, game: Game, language: Language, alphabet: str) -> None:
        self.game, self.language, self.alphabet = game, language, alphabet
        self.meaning = functools.lru_cache(maxsize=4096)(self._meaning)
        self._of_mark = functools.lru_cache(4096)(lambda mark: self.meaning(parse_tile(mark)))
        self._shared = SharedMeanings(self._of_mark)
        self.points = Points(game, language)

    def __reduce__(self) -> tuple[object, ...]:
        return Rules, (self.game, self.language, self.alphabet)

    @functools.cached_property
    def _changed(self) -> dict[str, object]:
        return changed_rules(self.game, self.language)

    def _meaning(self, tile: Tile) -> Meaning:
        if self.game.literal and not tile.options:  # There are no holes or blanks in such a game.
            return Meaning((str(tile),))
        if tile.blank:
            return Meaning(tuple(letter for letter in self.alphabet if not letter.isdigit()))
        options = dict.fromkeys(map(self.language.fold, tile.played(self.game.qu).options))
        return Meaning(tuple(filter(None, options)), tile.first_only, tile.last_only)

    def check_values(self, layout: Layout) -> None:
        """Refuses bonus cells and cells' values in a game that has no use for them."""
        if (layout.bonus or layout.values) and not self.game.letter_values:
            purpose = "a bonus to multiply" if layout.bonus else "a cell's own to replace"
            cause = f"{self.game.name} has no letter values for {purpose}. Try "
            argument = "bonus" if layout.bonus else "values"
            raise InputError(cause, Term("game", "ruzzle"), argument=argument)

    def grid(self, layout: Layout) -> Grid:
        specials = layout.specials
        meanings = {
            mark: self.meaning(specials[mark]) if mark in specials else self._of_mark(mark)
            for mark in distinct(layout.cells)
        }
        return Grid(layout.rows, layout.columns, layout.cells, meanings, self.game.moves)

    def grid_to_search(self, layout: Layout) -> Grid:
        """The same as `grid`, but quicker, since its meanings may be those of other boards too."""
        cells = layout.cells
        if layout.specials or BLANK in cells:
            return self.grid(layout)
        meanings = self._shared.covering(cells)
        return with_fields(Grid, (layout.rows, layout.columns, cells, meanings, self.game.moves))

    def points_of(self, key: str, path: Path, layout: Layout) -> int:
        """What one word scores on a path that spells it."""
        if not self.points.vary_by_path(layout):
            return self.points.of_key(key)
        return self.points.scoring(layout).path_points(self.grid(layout), key, path) or 0

    def played(self, layout: Layout) -> PlayedBoard:
        game = self.game
        return with_fields(PlayedBoard, (layout, game.name, game.qu, self.language, self._changed))

    def notes(self, layout: Layout | None = None) -> list[str]:
        """A note if the board needs letter values that are not known for this language."""
        game, language = self.game, self.language
        if not (game.values_language and language.name) or (layout and layout.has_all_values):
            return []
        advice = "A board may have its own, from a picture or ", Term("values")
        if lacks_values(game, language):
            cause = f"in {language.name} are not known, so no word has a score"
        elif game.values_language != language.code:
            cause = f"are the {language_for(game.values_language).name} ones"
        elif layout and (unknown := self.points.unknown_letters(layout)):
            cause = f"for {language.upper(' '.join(unknown))} are not known, so no word has a score"
        else:
            return []
        return [Message(f"{game.name}'s letter values {cause}. ", *advice)]
