"""A game: how paths move, which words count, and what they score."""

import dataclasses
import functools
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from .base import limits, resources
from .base.arguments import of_type, one_of, whole_number
from .base.errors import InputError, WrongType, blaming
from .base.wording import quoted
from .model.geometry import MOVES, Moves, parse_shape
from .model.language import Language
from .model.layout import MULTIPLIERS
from .model.tile import clusters, is_spellable, parse_tile, split_joined


@dataclass(frozen=True)
class Game:
    """A set of rules. The fields are the keys of a game file; docs/games.md explains them."""

    __module__ = "gridwords"  # Pickles name the class by this public path.

    name: str = "custom"
    _: dataclasses.KW_ONLY
    description: str = ""
    moves: Moves = 8
    min_length: int = 1
    qu: bool = False
    digits: bool = False
    points: Mapping[int, int] = field(default_factory=lambda: {1: 1}, hash=False)
    points_per_extra_letter: int = 0
    letter_values: Mapping[str, int] = field(default_factory=dict, hash=False)
    shapes: Sequence[str] = ("4x4",)
    dice: Sequence[str] = ()
    percent: Mapping[int, int] = field(default_factory=dict, hash=False)
    length_in_tiles: bool = False
    tile_values: Mapping[str, int] = field(default_factory=dict, hash=False)
    long_tile_extra: int = 0
    either_or_value: int = 0
    values_language: str = field(default="", compare=False)  # It changes only a note.
    # This changes only the boards that `generate` makes, and not how any board is played.
    bonus_cells: Mapping[str, int] = field(default_factory=dict, compare=False)
    # These two say how a round is played, and change no board's words.
    seconds: int = field(default=0, compare=False)
    strikes_shared_words: bool = field(default=False, compare=False)
    literal: bool = False

    def __post_init__(self) -> None:
        for key, kind, wanted in _KINDS:
            of_type(key, getattr(self, key), kind, wanted)
        one_of("moves", str(self.moves), MOVES, "kind of moves")
        whole_number("min_length", self.min_length, 1, limits.WORD_LENGTH)
        whole_number("seconds", self.seconds, 0, _MOST_SECONDS)
        for key in ("points_per_extra_letter", "long_tile_extra", "either_or_value"):
            whole_number(key, getattr(self, key), 0, limits.POINTS)
        for key in ("percent", "tile_values", "long_tile_extra", "either_or_value", "bonus_cells"):
            if getattr(self, key) and not self.letter_values:
                raise InputError(f"{key} needs letter_values")
        if self.values_language:
            one_of(
                "values_language", self.values_language, resources.names("languages"), "language"
            )
        tidied = {
            "moves": MOVES[str(self.moves)],
            "points": MappingProxyType(_tidy_lengths("points", self.points)),
            "percent": MappingProxyType(_tidy_lengths("percent", self.percent)),
            "tile_values": MappingProxyType(_tidy_tile_values(self.tile_values)),
            "letter_values": MappingProxyType(_tidy_letter_values(self.letter_values)),
            "bonus_cells": MappingProxyType(_tidy_bonus_cells(self.bonus_cells)),
            "shapes": tuple(map(str, self.shapes)),
            "dice": tuple(map(str, self.dice)),
        }
        for key, value in tidied.items():
            object.__setattr__(self, key, value)
        if not self.shapes or not all(self.dice):
            raise InputError("a game needs at least one shape, and each die at least one face")
        with blaming("shapes", "shapes"):
            for shape in self.shapes:
                parse_shape(shape)
        with blaming("dice", "dice"):
            for face in split_joined("".join(self.dice)):
                parse_tile(face)

    @staticmethod
    def names() -> list[str]:
        """The games that gridwords knows."""
        return resources.names("games")

    @staticmethod
    def load(source: str | os.PathLike[str]) -> "Game":
        """A game that gridwords knows, by name, or the rules in a TOML file."""
        if isinstance(source, str) and source in _KNOWN:
            return _known_game(source)
        of_type("source", source, str | os.PathLike, "a game's name or a file's")
        path = os.fspath(source)
        if not path.lower().endswith(".toml") and not os.path.isfile(path):
            one_of("game", path, [*Game.names(), "or a .toml file"])
        from .read.game_file import read_game_file

        name = os.path.splitext(os.path.basename(path))[0]
        rules = {"name": name, **read_game_file(path, _KEYS)}
        try:
            return Game(**rules)
        except InputError as error:
            # The message becomes plain text, since its terms are the file's keys and not flags.
            raise InputError(f"{path}: {error}", argument="game") from None

    def replace(self, **changes: Any) -> "Game":
        """The same game with some rules changed: `game.replace(moves=4, min_length=2)`."""
        for key in changes:
            if key not in _KEYS:
                raise WrongType(f"there is no rule {quoted(key)}. Choose from {', '.join(_KEYS)}")
        return dataclasses.replace(self, **changes)

    def __getstate__(self) -> dict[str, Any]:
        return rules_of(self)

    def __setstate__(self, rules: dict[str, Any]) -> None:
        # An older pickle does not say how a round is played, so the game's name decides.
        usual = vars(_base_of(rules["name"]))
        rounds = {key: usual[key] for key in ("seconds", "strikes_shared_words")}
        vars(self).update(vars(Game(**rounds | rules)))

    def __repr__(self) -> str:
        if self.name in _KNOWN and self == _known_game(self.name):
            return f"Game.load({self.name!r})"
        return f"Game({', '.join(f'{key}={value!r}' for key, value in rules_of(self).items())})"


def rules_of(game: Game) -> dict[str, Any]:
    """The game as plain values, under the keys of a game file."""
    rules = vars(game).items()
    return {key: dict(value) if isinstance(value, Mapping) else value for key, value in rules}


def _base_of(name: str) -> Game:
    return _known_game(name) if name in _KNOWN else Game(name)


def in_language(game: Game, language: Language) -> Game:
    """A built-in game as it is played in a language: with its dice, its Q and its letter values."""
    if game.name not in _KNOWN or not language.name or language.code == "en":
        return game
    usual, local = _known_game(game.name), _local_game(game.name, language)
    if game is usual or game is local:
        return local
    # A rule that the user has changed stays as it is.
    rules = ((key, rule) for key, rule in vars(local).items() if rule != vars(usual)[key])
    changes = {key: rule for key, rule in rules if vars(game)[key] == vars(usual)[key]}
    return game.replace(**changes) if changes else game


@functools.cache
def _local_game(name: str, language: Language) -> Game:
    usual, rules = _known_game(name), dict(language.games.get(name, {}))
    if "letter_values" in rules:
        rules["values_language"] = language.code
    if usual.qu and not language.has_qu_tile:
        rules["qu"] = False
    return usual.replace(**rules) if rules else usual


def lacks_values(game: Game, language: Language) -> bool:
    """Whether it is a built-in game whose letter values in this language are not known."""
    is_other = bool(language.name) and game.values_language not in ("", language.code)
    is_built_in = game.name in _KNOWN and game.letter_values == _known_game(game.name).letter_values
    return is_other and is_built_in


def changed_rules(game: Game, language: Language | None = None) -> dict[str, Any]:
    """The rules that differ from those of the built-in game of this name, or from the defaults."""
    base = _base_of(game.name)
    usual = vars(in_language(base, language) if language else base)
    if vars(game) is usual:
        return {}
    return {key: rule for key, rule in rules_of(game).items() if rule != usual[key]}


def game_with(name: str, changed: Mapping[str, Any]) -> Game:
    """The game that a name and its `changed_rules` describe."""
    return _base_of(name).replace(**changed) if changed else _base_of(name)


def is_word_search(game: Game) -> bool:
    """Whether words run in straight lines. "sea lion" is then a word, spelled without its space."""
    return game.moves == "line"


def by_length(table: Mapping[int, int], before: int) -> tuple[int, ...]:
    """The table with its gaps filled, from length 0. Lengths before its first get `before`."""
    numbers = [before]
    for length in range(1, max(table, default=0) + 1):
        numbers.append(table.get(length, numbers[-1]))
    return tuple(numbers)


_KEYS = [entry.name for entry in dataclasses.fields(Game)]
_KINDS: list[tuple[str, Any, str]] = [
    ("name", str, "text"),
    ("description", str, "text"),
    ("qu", bool, "true or false"),
    ("digits", bool, "true or false"),
    ("points", Mapping, "a table of lengths and points"),
    ("letter_values", Mapping, "a table of letters and points"),
    ("shapes", list | tuple, "a list"),
    ("dice", list | tuple, "a list"),
    ("percent", Mapping, "a table of lengths and percentages"),
    ("length_in_tiles", bool, "true or false"),
    ("tile_values", Mapping, "a table of tiles and points"),
    ("values_language", str, "text"),
    ("bonus_cells", Mapping, "a table of bonuses and counts"),
    ("strikes_shared_words", bool, "true or false"),
    ("literal", bool, "true or false"),
]
_MOST_SECONDS = 24 * 60 * 60
_KNOWN = frozenset(Game.names())


def _tidy_lengths(name: str, table: Mapping[Any, int]) -> dict[int, int]:
    tidy = {}
    for key, value in table.items():
        number = int(key) if isinstance(key, str) and key.isdecimal() and len(key) < 9 else key
        length = whole_number(f"a length in {name}", number, 1, limits.WORD_LENGTH)
        tidy[length] = whole_number(f"{name} for {length} letters", value, 0, limits.POINTS)
    return dict(sorted(tidy.items()))


def _tidy_letter_values(values: Mapping[str, int]) -> dict[str, int]:
    for letter, value in values.items():
        if not isinstance(letter, str) or len(letter) != 1:
            raise InputError(f"letter_values takes single letters, not {quoted(letter)}")
        whole_number(f"the value of {quoted(letter)}", value, 0, limits.POINTS)
    return {letter.lower()[0]: value for letter, value in values.items()}


def _tidy_tile_values(values: Mapping[str, int]) -> dict[str, int]:
    for tile, value in values.items():
        if not (isinstance(tile, str) and is_spellable(tile) and len(clusters(tile)) > 1):
            raise InputError(f"tile_values takes tiles of several letters, not {quoted(tile)}")
        whole_number(f"the value of {quoted(tile)}", value, 0, limits.POINTS)
    return {tile.lower(): value for tile, value in values.items()}


def _tidy_bonus_cells(counts: Mapping[str, int]) -> dict[str, int]:
    for kind, count in counts.items():
        one_of("bonus_cells", kind, MULTIPLIERS, "bonus")
        whole_number(f"the count of {kind} cells", count, 0, limits.CELLS_TO_MAKE)
    return dict(counts)


# The default game is written out here as well as in data/games/boggle.toml, because the TOML
# parser is slow to import. A test holds the two to be the same.
_BOGGLE_DICE = (
    "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY "
    "DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQU HLNNRZ"
)
_BOGGLE: dict[str, Any] = {
    "description": "Boggle, with the 1987 dice",
    "min_length": 3,
    "qu": True,
    "seconds": 180,
    "strikes_shared_words": True,
    "dice": _BOGGLE_DICE.split(),
    "points": {3: 1, 5: 2, 6: 3, 7: 5, 8: 11},
}


@functools.cache
def _known_game(name: str) -> Game:
    if name == "boggle":
        return Game(name, **_BOGGLE)
    rules = resources.read_toml("games", name)
    del rules["version"]
    return Game(name, **rules)


BOGGLE = _known_game("boggle")
GameLike = Game | str | os.PathLike[str]


def as_game(game: GameLike, name: str = "game") -> Game:
    if isinstance(game, Game):
        return game
    of_type(name, game, str | os.PathLike, "a Game, or a game's name or file")
    return Game.load(game)
