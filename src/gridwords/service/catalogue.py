"""The lists and games that a server offers. A request picks among them by name, never by path."""

from __future__ import annotations

import contextlib
import functools
import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from ..base import resources
from ..base.arguments import one_of
from ..base.errors import InputError
from ..engines import resolve_engine
from ..game import Game, in_language, lacks_values, rules_of
from ..lexicon import Lexicon, description_of, narrowed, table_of
from ..lexicon.bundled import ENGLISH, LANGUAGES
from ..lexicon.sources import has_default_source
from ..lexicon.word_table import LEVELS, WordTable
from ..model.language import language_for
from ..problem.posing import Options
from ..read.lists import Use
from ..read.phrases import tidy_entries
from ..read.word_list import as_word_list
from ..solver import Solver
from ..solving.searcher import Searcher
from ..write.json_fields import Fields

_LIST_FIELDS = "words", "language", "level", "clean", "required"


class Offer(NamedTuple):
    """A word list, which may be loaded only when it is first chosen."""

    name: str
    title: str
    language: str | None
    load: Callable[[], Lexicon]
    size: int | None = None
    has_levels: bool = False

    @staticmethod
    def ready(name: str, words: Lexicon, title: str = "") -> Offer:
        title = title or str(name).replace("-", " ").title()
        has_levels = any(table_of(words).levels)
        return Offer(name, title, words.language, lambda: words, len(words), has_levels)


def other_languages(load: Callable[[str], Lexicon]) -> list[Offer]:
    """The lists of languages other than English: the bundled ones, and any that the system has."""
    offers = []
    for code in dict.fromkeys([*LANGUAGES.values(), *resources.names("languages")]):
        if code and code != "en" and has_default_source(language := language_for(code)):
            name, loader = language.name.lower(), functools.partial(load, code)
            offers.append(Offer(name, language.own_name, code, loader, None, name in LANGUAGES))
    return offers


class NamedList(NamedTuple):
    name: str  # Links and requests use this.
    title: str
    files: list[str]  # It has one file, or none for the language's own list.
    language: str | None


def named_lists(words: list[str] | None, languages: list[str] | None) -> list[NamedList]:
    """The lists to offer: each file in each language, or else each language's own list."""
    lists: dict[str, NamedList] = {}
    codes: list[str | None] = [*languages] if languages else [None]
    for files in [[file] for file in words] if words else [[]]:
        for code in codes:
            language, stem = language_for(code), os.path.basename("".join(files)).partition(".")[0]
            name = stem or language.name.lower() or ENGLISH
            title = name.title() if stem or not code else language.own_name
            if files and code and (name, code) != (ENGLISH, "en"):
                title += f" words, {language.name} spelling rules"
            if files and len(codes) > 1:
                name += f" ({code})"
            if name in lists:
                name += f" {len(lists) + 1}"
            lists[name] = NamedList(name, title, files, code)
    return list(lists.values())


def rules_in(code: str | None, games: Iterable[Game]) -> Fields:
    """For each game that is played otherwise in this language, the rules that differ."""
    language, rules = language_for(code), dict[str, Fields]()
    for game in games:
        usual, local = rules_of(game), rules_of(in_language(game, language))
        local["letter_values"] = (
            {"?": 0} if lacks_values(game, language) else local["letter_values"]
        )
        if changed := {key: rule for key, rule in local.items() if rule != usual[key]}:
            rules[game.name] = changed
    return rules


class Catalogue:
    # A server with threads puts a lock here, so that two requests do not load one list at once.
    loading: contextlib.AbstractContextManager[object] = contextlib.nullcontext()

    def __init__(self, offers: Iterable[Offer], games: Iterable[Game]) -> None:
        self._offers = {offer.name: offer for offer in offers}
        self._games = {game.name: game for game in games}
        if not self._offers or not self._games:
            raise InputError("a server needs at least one word list and one game")
        self._loaded: dict[tuple[str, str, bool, str | None], Lexicon] = {}
        self._solver = functools.lru_cache(maxsize=16)(functools.partial(Solver, threads=1))
        self._searcher = functools.lru_cache(maxsize=16)(Searcher)

    @property
    def games(self) -> list[Game]:
        return list(self._games.values())

    def contents(self) -> Fields:
        """What is on offer. The first game and the first list are the defaults."""
        lists = [
            {
                "name": offer.name,
                "title": offer.title,
                "language": offer.language,
                "count": offer.size,
                "levels": list(LEVELS) if offer.has_levels else [],
                "rules": rules_in(offer.language, self.games),
            }
            for offer in self._offers.values()
        ]
        return {"games": list(map(rules_of, self.games)), "lists": lists}

    def options(self, fields: Fields) -> Options:
        """What a request's fields ask for. The first game and the first list are only defaults."""
        name = fields.get("game")
        if name is not None:
            one_of("game", name, self._games)
        is_kept = not isinstance(fields.get("required"), list)
        return Options(
            resolve_engine("auto"),
            1,
            self._games.get(name or ""),
            {rule: fields[rule] for rule in ("moves", "min_length") if rule in fields},
            fields.get("find"),
            list_options={name: fields[name] for name in _LIST_FIELDS if name in fields},
            usual_game=self.games[0],
            load=functools.partial(self._lexicon, fields),
            searcher_for=self._searcher_for if is_kept else Searcher,
        )

    def solver(self, fields: Fields) -> Solver:
        """The solver for a request that has no board of its own."""
        options = self.options(fields)
        is_kept = not isinstance(fields.get("required"), list)
        make = self._solver if is_kept else functools.partial(Solver, threads=1)
        return make(options.load(options.list_options), options.game_for())

    def _searcher_for(self, table: WordTable, game: Game, engine: str, threads: int) -> Searcher:
        is_kept = self._games.get(game.name) is game
        return (self._searcher if is_kept else Searcher)(table, game, engine, threads)

    def _lexicon(self, fields: Fields, wanted: Mapping[str, Any]) -> Lexicon:
        """The list for the `wanted` options, which are the request's and any saved puzzle's."""
        offers = list(self._offers.values())
        if "words" in fields:
            one_of("words", fields["words"], self._offers, "word list")
            offers = [self._offers[fields["words"]]]
        elif "name" in wanted or "digest" in wanted:
            for offer in (one for one in offers if one.language == wanted.get("language")):
                if description_of(whole := self._narrowed(offer, {})) == wanted:
                    return whole
                if description_of(whole).get("name") == wanted.get("name"):
                    offers = [offer]
        if code := (fields if "words" in fields else wanted).get("language"):
            by_language = {
                offer.language or ("en" if offer.name == ENGLISH else "none"): offer
                for offer in reversed(offers)
            }
            one_of("language", code, by_language, "word list here in the language")
            offers = [by_language[code]]
        return self._narrowed(offers[0], wanted)

    def _narrowed(self, offer: Offer, wanted: Mapping[str, Any]) -> Lexicon:
        level, clean = wanted.get("level", "all"), bool(wanted.get("clean"))
        one_of("level", level, LEVELS)
        level, required = level if offer.has_levels else "all", wanted.get("required")
        if isinstance(required, list):  # Such a list is for one request, and is not kept.
            whole = self._narrowed(offer, {"level": level, "clean": clean})
            words = tidy_entries(
                "required",
                as_word_list("required", required, Use()).words,
                table_of(whole).language,
            )
            return narrowed(whole, "all", clean, words)
        required = None if required is True else required  # True stands for a file of the user's.
        if required is not None:
            one_of("required", required, LEVELS, "level")
        key, is_whole = (
            (offer.name, level, clean, required),
            level == "all" and not (clean or required),
        )
        if offer.size is not None and is_whole:
            return offer.load()
        if key not in self._loaded:
            with self.loading:
                if key not in self._loaded:
                    whole = offer.load()
                    self._loaded[key] = whole if is_whole else narrowed(whole, *key[1:])
        return self._loaded[key]
