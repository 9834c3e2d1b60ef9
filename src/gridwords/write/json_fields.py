"""Results as JSON. The command and the web API give the same fields."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any

from ..model.packed_paths import PackedLists, PackedPaths
from .records import BoardRecord, HintsRecord, PuzzleRecord, SolutionRecord, VerdictRecord

Fields = dict[str, Any]


def board_fields(board: BoardRecord) -> Fields:
    fields: Fields = {"board": board.tiles(), "game": board.game}
    if bonus := board.layout.bonus:
        fields["bonus"] = [{"cell": cell, "kind": kind} for cell, kind in bonus.items()]
    if values := board.layout.values:
        fields["values"] = [{"cell": cell, "value": value} for cell, value in values.items()]
    if board.layout.unsure:
        fields["unsure"] = board.layout.unsure
    return fields


def reading_fields(board: BoardRecord) -> Fields:
    words = {"hidden": board.layout.words} if board.layout.words else {}
    return board_fields(board) | {"unsure": board.layout.unsure} | words


def _as_texts(paths: Sequence[object]) -> list[str]:
    import json

    return (
        paths.as_json()
        if isinstance(paths, PackedPaths | PackedLists)
        else list(map(json.dumps, paths))
    )


def _escaped(texts: list[str]) -> list[str]:
    """As they stand between quotes. Hardly any list has a word that needs a change."""
    joined = "".join(texts)
    if joined.isprintable() and '"' not in joined and "\\" not in joined:
        return texts
    return [as_json(text)[1:-2] for text in texts]


def _word_objects(solution: SolutionRecord) -> list[str]:
    """The object of each word. Making dicts for the json module takes five times as long."""
    extras = [', "rare": true' if rare else "" for rare in solution.rare]
    if solution.keys != solution.words:
        for index, (word, key) in enumerate(
            zip(solution.words, _escaped(solution.keys), strict=True)
        ):
            if key != word.lower():
                extras[index] = f', "letters": "{key}"{extras[index]}'
    if solution.all_paths and solution.more_paths:
        for index, paths in enumerate(_as_texts(solution.all_paths)):
            if paths != "[]":
                more = "true" if solution.more_paths[index] else "false"
                extras[index] += f', "paths": {paths}, "more_paths": {more}'
    columns = _escaped(solution.words), solution.scores, _as_texts(solution.paths), extras
    return [
        f'{{"word": "{word}", "score": {score}, "path": {path}{extra}}}'
        for word, score, path, extra in zip(*columns, strict=True)
    ]


def _puzzle_fields(puzzle: PuzzleRecord) -> Fields:
    fields: Fields = {"hidden": list(puzzle.words)} if puzzle.is_made else {}
    if puzzle.is_lines or not puzzle.is_made:
        fields |= {"missing": puzzle.missing, "leftover": puzzle.leftover}
    near_misses = [miss._asdict() for miss in puzzle.near_misses]
    more = {"secret": list(puzzle.secret), "message": puzzle.message, "near_misses": near_misses}
    return fields | {name: value for name, value in more.items() if value}


def totals_fields(solution: SolutionRecord) -> Fields:
    totals = {"count": len(solution.words), "score": sum(solution.scores)}
    return board_fields(solution.board) | totals | {"complete": solution.complete}


def solution_json(solution: SolutionRecord, order: Iterable[int]) -> str:
    words = ", ".join(map(_word_objects(solution).__getitem__, order))
    fields = totals_fields(solution) | (_puzzle_fields(solution.puzzle) if solution.puzzle else {})
    return f'{as_json(fields)[:-2]}, "words": [{words}]}}\n'


def verdict_fields(verdict: VerdictRecord) -> Fields:
    fields = board_fields(verdict.board) | {
        "word": verdict.word,
        "counts": verdict.reason is None,
        "reason": verdict.reason,
        "message": verdict.message,
        "score": verdict.score,
        "path": verdict.path,
        "definition": verdict.definition,
    }
    more = {"paths": verdict.paths, "rare": verdict.rare}
    return fields | {name: value for name, value in more.items() if value}


def hints_fields(hints: HintsRecord) -> Fields:
    return board_fields(hints.board) | {
        "count": hints.words,
        "score": hints.score,
        "complete": hints.complete,
        "hints": {"letters": hints.letters, "starts": hints.starts, "through": hints.through},
    }


def as_json(fields: object) -> str:
    import json

    text = json.dumps(fields, ensure_ascii=False)
    # JSON lets these control characters stand, but a terminal would obey them.
    return re.sub("[\x7f-\x9f]", lambda found: f"\\u{ord(found[0]):04x}", text) + "\n"
