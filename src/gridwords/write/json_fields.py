"""Results as JSON and CSV. The command and the web API give the same fields."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from ..board import Board
from ..game import Game
from ..model.language import Language
from ..solving.hints import Hints
from ..solving.results import Match, Solution, Verdict
from ..solving.rules import Rules
from .records import recorded

Record = dict[str, Any]
CSV_HEADER = "board,count,score\n"  # above a board a row


def board_record(board: Board, rules: Rules) -> Record:
    record: Record = {"board": recorded(board, rules.game, rules.language), "game": rules.game.name}
    if board.bonus:
        record["bonus"] = [{"cell": cell, "kind": kind} for cell, kind in board.bonus.items()]
    return record


def _match_record(match: Match, language: Language) -> Record:
    record: Record = {"word": match.word, "score": match.score, "path": match.path}
    if (letters := language.fold(match.word)) != match.word.lower():
        record["letters"] = letters
    if match.rare:
        record["rare"] = True
    if match.paths:
        record |= {"paths": match.paths, "more_paths": match.more_paths}
    return record


def solution_record(solution: Solution, matches: Iterable[Match]) -> Record:
    return board_record(solution.board, solution._rules) | {
        "count": len(solution),
        "score": solution.score,
        "complete": solution.complete,
        "words": [_match_record(match, solution._language) for match in matches],
    }


def verdict_record(verdict: Verdict) -> Record:
    record = board_record(verdict.board, verdict._rules) | {
        "word": verdict.word,
        "counts": bool(verdict),
        "reason": verdict.reason,
        "message": verdict.message,
        "score": verdict.score,
        "path": verdict.path,
    }
    return record | {"paths": verdict.paths} if verdict.paths else record


def hints_record(hints: Hints) -> Record:
    return board_record(hints.board, hints._rules) | {
        "count": hints.count,
        "score": hints.score,
        "complete": hints.complete,
        "hints": {"letters": hints.letters, "starts": hints.starts, "through": hints.through},
    }


def games_record(games: Iterable[Game]) -> Record:
    return {"games": [game._rules() for game in games]}


def as_json(record: object) -> str:
    import json

    text = json.dumps(record, ensure_ascii=False)
    # JSON lets these control characters stand, but a terminal would obey them.
    return re.sub("[\x7f-\x9f]", lambda found: f"\\u{ord(found[0]):04x}", text) + "\n"


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    import csv
    import io

    def inert(value: object) -> object:
        # A spreadsheet would run such text as a formula.
        return (
            f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@\t\r")) else value
        )

    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(inert, row) for row in rows)
    return text.getvalue()
