"""Scoring several players' lists against one board."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..base.arguments import all_strings, as_list, of_type
from ..base.deadline import Deadline
from ..base.errors import blaming
from ..base.wording import printable
from ..game import Game, is_word_search
from ..model.geometry import Path
from ..problem import Problem
from ..read.coordinates import parse_path
from ..read.played_lists import words_played
from ..results.tally import Tally
from ..results.verdict import Reason, Verdict
from ..solving.findings import Match
from .checking import check

WithPath = tuple[str, str | Iterable[Sequence[int]] | None] | Mapping[str, Any] | Match | Verdict
Played = Mapping[str, str | Iterable[str | WithPath]]
Move = tuple[str, Path | None] | Verdict  # a word with any path, or a verdict that refused it


def lists_in(played: Played, game: Game) -> dict[str, list[Move]]:
    """The argument `played` with each player's words as a list."""
    of_type("played", played, Mapping, "a dict of names and lists of words")
    all_strings("played", list(played))
    lists = {}
    for name, given in played.items():
        items = words_played(given, is_word_search(game)) if isinstance(given, str) else given
        lists[name] = list(
            map(_move, as_list("played", items, "a dict of names and lists of words"))
        )
    return lists


def _move(item: Any) -> Move:
    if isinstance(item, Verdict) and item.reason == "bad-path":
        return item  # It does not keep its path, and the word must not count on a better one.
    if isinstance(item, Verdict | Match):
        item = item.word, item.path
    elif isinstance(item, Mapping):
        item = item.get("word"), item.get("path")
    word, path = item if isinstance(item, tuple | list) and len(item) == 2 else (item, None)
    of_type("played", word, str, "lists of words, of words with their paths, or of verdicts")
    with blaming("played"):
        return word, None if path is None else parse_path(path)


def tally(problem: Problem, lists: Mapping[str, Sequence[Move]], deadline: Deadline) -> Tally:
    judge = functools.cache(lambda word, path: check(problem, word, path, deadline))
    judged = {
        name: [move if isinstance(move, Verdict) else judge(*move) for move in moves]
        for name, moves in lists.items()
    }
    verdicts = {name: _without_repeats(some) for name, some in judged.items()}
    holders: dict[str, list[str]] = {}
    for name in verdicts if problem.game.strikes_shared_words else ():
        for verdict in filter(None, verdicts[name]):
            holders.setdefault(verdict.word, []).append(name)

    def struck_if_shared(verdict: Verdict, name: str) -> Verdict:
        others = [other for other in holders.get(verdict.word, ()) if other != name]
        if not (verdict and others):
            return verdict
        verb = "has" if len(others) == 1 else "have"
        return _refused(verdict, "shared", f"{printable(' and '.join(others))} {verb} it too")

    final = {name: tuple(struck_if_shared(v, name) for v in verdicts[name]) for name in verdicts}
    return Tally({name: sum(verdict.score for verdict in final[name]) for name in final}, final)


def _without_repeats(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """Refuses each word that has counted already. A verdict has the list's own spelling."""
    counted, judged = set(), []
    for verdict in verdicts:
        is_repeat = verdict and verdict.word in counted
        judged.append(as_repeat(verdict) if is_repeat else verdict)
        if verdict:
            counted.add(verdict.word)
    return judged


def as_repeat(verdict: Verdict) -> Verdict:
    return _refused(verdict, "repeat", "it was found already")


def _refused(verdict: Verdict, reason: Reason, why: str) -> Verdict:
    """The verdict on a good word that scores nothing. It keeps its path."""
    message = f"{printable(verdict.word)} does not count: {why}"
    return dataclasses.replace(verdict, reason=reason, message=message, score=0)
