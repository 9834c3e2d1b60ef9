"""Results as JSON. The command and the web API give the same fields."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from .records import BoardRecord, HintsRecord, SolutionRecord, VerdictRecord

Fields = dict[str, Any]


def _board_fields(board: BoardRecord) -> Fields:
    fields: Fields = {"board": board.tiles(), "game": board.game}
    if bonus := board.layout.bonus:
        fields["bonus"] = [{"cell": cell, "kind": kind} for cell, kind in bonus.items()]
    return fields


def _word_fields(solution: SolutionRecord, index: int) -> Fields:
    word, key = solution.words[index], solution.keys[index]
    fields: Fields = {"word": word, "score": solution.scores[index], "path": solution.paths[index]}
    if key != word.lower():
        fields["letters"] = key
    if solution.rare[index]:
        fields["rare"] = True
    if solution.all_paths and solution.more_paths and solution.all_paths[index]:
        fields |= {"paths": solution.all_paths[index], "more_paths": solution.more_paths[index]}
    return fields


def solution_fields(solution: SolutionRecord, order: Iterable[int]) -> Fields:
    return _board_fields(solution.board) | {
        "count": len(solution.words),
        "score": sum(solution.scores),
        "complete": solution.complete,
        "words": [_word_fields(solution, index) for index in order],
    }


def verdict_fields(verdict: VerdictRecord) -> Fields:
    fields = _board_fields(verdict.board) | {
        "word": verdict.word,
        "counts": verdict.reason is None,
        "reason": verdict.reason,
        "message": verdict.message,
        "score": verdict.score,
        "path": verdict.path,
    }
    return fields | {"paths": verdict.paths} if verdict.paths else fields


def hints_fields(hints: HintsRecord) -> Fields:
    return _board_fields(hints.board) | {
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
