"""The lists and games that a server offers. A request picks among them by name, never by path."""

from __future__ import annotations

import functools
import threading
from collections.abc import Iterable, Mapping

from ..base.arguments import one_of
from ..base.errors import InputError
from ..game import Game, rules_of
from ..lexicon import Lexicon, lexicon_with, table_of
from ..lexicon.building import rebuilt
from ..lexicon.sources import ENGLISH
from ..lexicon.word_table import LEVELS
from ..solver import Solver
from .fields import Fields


class Catalogue:
    def __init__(self, lexicons: Mapping[str, Lexicon], games: Iterable[Game]) -> None:
        self._lexicons = dict(lexicons)
        self._games = {game.name: game for game in games}
        if not self._lexicons or not self._games:
            raise InputError("a server needs at least one word list and one game")
        self._has_levels = {name: any(table_of(words).levels) for name, words in lexicons.items()}
        self._narrowing = threading.Lock()
        self._narrowed: dict[tuple[str, str, bool], Lexicon] = {}
        self._solver = functools.lru_cache(maxsize=16)(functools.partial(Solver, threads=1))

    def record(self) -> Fields:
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
        return {"games": list(map(rules_of, self._games.values())), "lists": lists}

    def solver(self, fields: Fields) -> Solver:
        name = fields.get("game", next(iter(self._games)))
        one_of("game", name, self._games)
        game = self._games[name]
        if changes := {rule: fields[rule] for rule in ("moves", "min_length") if rule in fields}:
            game = game.replace(**changes)
        return self._solver(self._lexicon(fields), game)

    def _lexicon(self, fields: Fields) -> Lexicon:
        names = list(self._lexicons)
        if "words" in fields:
            one_of("words", fields["words"], names, "word list")
            names = [fields["words"]]
        if "language" in fields:
            offered = {
                self._lexicons[name].language or ("en" if name == ENGLISH else "none"): name
                for name in reversed(names)
            }
            one_of("language", fields["language"], offered, "word list here in the language")
            names = [offered[fields["language"]]]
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
            with self._narrowing:
                if key not in self._narrowed:
                    table = rebuilt(table_of(self._lexicons[name]), level=level, clean=clean)
                    self._narrowed[key] = lexicon_with(table)
        return self._narrowed[key]
