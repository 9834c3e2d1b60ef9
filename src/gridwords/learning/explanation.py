"""`explain`: a search, step by step."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from ..base.arguments import one_of, whole_number
from ..base.deadline import Deadline
from ..base.errors import InputError, blaming
from ..board import BoardLike
from ..game import GameLike
from ..lexicon import WordsLike
from ..model.geometry import check_cells
from ..problem import Problem
from ..shortcuts import posed
from ..write.json_fields import as_json, as_plain
from ..write.terminal import PLAIN, Screen
from . import showing
from .watching import Recording, Step, prefixes

ENGINES, FORMATS = ("dfs", "trie"), ("table", "json", "html")
USUAL_STEPS, USUAL_SECONDS = 500, 5.0
_MOST_STEPS, _MOST_CELLS, _LONGEST_WORD = 100_000, 400, 100
_WHOLE_TRIE = 150  # A larger trie is shown only where the steps go.


@dataclass(frozen=True)
class Explanation:
    """What one engine did. docs/learn.md describes the fields."""

    __module__ = "gridwords"

    engine: str
    board: list[list[str]]
    words: list[str]
    building: dict[str, int]
    counts: dict[str, int]
    complete: bool
    steps: list[Step] = field(repr=False)
    trie: dict[str, bool] = field(repr=False)
    beside: Explanation | None = field(default=None, repr=False)

    def to_dict(self) -> dict[str, Any]:
        steps = [step._asdict() for step in self.steps]
        beside = self.beside and self.beside.to_dict()
        return as_plain(vars(self) | {"steps": steps, "beside": beside})

    def format(self, format: Literal["table", "json", "html"] = "table") -> str:
        return written(self, format, PLAIN)

    __str__ = format


def written(explanation: Explanation, format: str, screen: Screen) -> str:
    one_of("format", format, FORMATS)
    fields = explanation.to_dict()
    if format == "table":
        return showing.as_table(fields, screen)
    return as_json(fields) if format == "json" else showing.as_html(fields)


def explain(
    board: BoardLike,
    words: WordsLike = None,
    *,
    game: GameLike | None = None,
    find: str | Iterable[str] | None = None,
    engine: Literal["dfs", "trie"] | None = None,
    steps: int = USUAL_STEPS,
    timeout: float | None = USUAL_SECONDS,
) -> Explanation:
    """How an engine searches a board. The first four arguments are those of `solve`.

    With no `engine`, it is the trie walk, with plain search `beside` it. Only the first `steps` are
    kept, but all are counted, until the time is up.
    """
    return explained(posed(board, words, game, find), engine, steps, timeout)


def explained(
    problem: Problem, engine: str | None, steps: int = USUAL_STEPS, timeout: float | None = None
) -> Explanation:
    if engine is not None:
        one_of("engine", engine, ENGINES, "engine to watch")
    whole_number("steps", steps, 1, _MOST_STEPS)
    seconds, searcher, layout = Deadline(timeout).seconds, problem.searcher, problem.layout
    with blaming("board"):
        check_cells(len(layout.cells), _MOST_CELLS, " to watch")
    pairs = zip(searcher.table.all_keys(), searcher.table.words(), strict=True)
    listed = {key: word for key, word in pairs if len(key) >= searcher.min_length}
    keys, grid = list(listed), searcher.rules.grid(layout)
    possible = [key for _, key in grid.possible(keys)]
    if max(map(len, possible), default=0) > _LONGEST_WORD:
        raise InputError(f"a word may have {_LONGEST_WORD} letters in a search to watch")

    def watched(name: str, beside: Explanation | None) -> Explanation:
        recording = Recording(keys, list(listed.values()), steps)
        recording.run(name, grid, Deadline(seconds if engine else seconds / 2))
        nodes = dict(prefixes(recording.trie))
        building = {"listed": len(keys), "possible": len(possible), "nodes": len(nodes)}
        building["steps"] = sum(map(len, possible)) if name == "trie" else 0
        if len(nodes) > _WHOLE_TRIE:
            spelled = {step.letters for step in recording.steps}
            met = {letters[:end] for letters in spelled for end in range(len(letters) + 1)}
            nodes = {prefix: nodes[prefix] for prefix in nodes if prefix in met}
        counts = {"steps": sum(recording.counts.values()), **recording.counts}
        board = searcher.rules.played(layout).tiles()
        facts = building, counts, recording.is_complete, recording.steps, nodes
        return Explanation(name, board, recording.found, *facts, beside)

    return watched(engine, None) if engine else watched("trie", watched("dfs", None))
