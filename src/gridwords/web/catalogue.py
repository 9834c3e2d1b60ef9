"""The lists and games that a server offers. A request picks among them by name, never by path."""

from __future__ import annotations

import functools
import threading
from collections.abc import Iterable, Mapping

from ..base.errors import InputError, one_of
from ..game import Game
from ..lexicon import Lexicon
from ..lexicon.sources import ENGLISH, LEVELS
from ..solver import Solver
from ..write.json_fields import Record, games_record
from .fields import Fields, blaming


class Catalogue:
    def __init__(self, lexicons: Mapping[str, Lexicon], games: Iterable[Game]) -> None:
        self._lexicons = dict(lexicons)
        self._games = {game.name: game for game in games}
        if not self._lexicons or not self._games:
            raise InputError("a server needs at least one word list and one game")
        self._has_levels = {name: any(words._table.levels) for name, words in lexicons.items()}
        self._narrowing = threading.Lock()
        self._narrowed: dict[tuple[str, str, bool], Lexicon] = {}
        self._solver = functools.lru_cache(maxsize=16)(functools.partial(Solver, threads=1))

    def record(self) -> Record:
        """The first game and the first list are the defaults."""
        lists = [
            {
                "name": name,
                "language": words.language,
                "count": len(words),
                "levels": list(LEVELS) * self._has_levels[name],
            }
            for name, words in self._lexicons.items()
        ]
        return games_record(self._games.values()) | {"lists": lists}

    def solver(self, fields: Fields) -> Solver:
        with blaming("game"):
            name = fields.get("game", next(iter(self._games)))
            one_of("game", name, self._games)
        game = self._games[name]
        for rule in {"moves", "min_length"} & fields.keys():
            with blaming(rule):
                game = game.replace(**{rule: fields[rule]})
        return self._solver(self._lexicon(fields), game)

    def _lexicon(self, fields: Fields) -> Lexicon:
        names = list(self._lexicons)
        if "words" in fields:
            with blaming("words"):
                one_of("word list", fields["words"], names)
            names = [fields["words"]]
        if "language" in fields:
            offered = {
                self._lexicons[name].language or ("en" if name == ENGLISH else "none"): name
                for name in reversed(names)
            }
            with blaming("language"):
                one_of("word list here in the language", fields["language"], offered)
            names = [offered[fields["language"]]]
        with blaming("level"):
            level = fields.get("level", "all")
            one_of("level", level, LEVELS)

        key = name, level, clean = (
            names[0],
            level if self._has_levels[names[0]] else "all",
            fields.get("clean", False),
        )
        if level == "all" and not clean:
            return self._lexicons[name]
        if key not in self._narrowed:
            with self._narrowing, blaming("clean"):
                if key not in self._narrowed:
                    self._narrowed[key] = self._lexicons[name]._changed(level=level, clean=clean)
        return self._narrowed[key]
