"""A player's list against a board: what counts, their total, and the best that they missed."""

from __future__ import annotations

import heapq
import re

from ..base.arguments import all_strings
from ..base.deadline import Deadline
from ..base.errors import SearchTimeout
from ..read.phrases import split_entries
from ..solver import Solver, searcher_of
from ..write.json_fields import as_json, totals_fields
from .answers import board_of, search
from .fields import Fields
from .lanes import Allowance
from .refusals import Refusal

_MOST_PLAYED, _QUICK_PLAYED, _MOST_MISSED = 1_000, 20, 12


def _entries(played: str | list[str], has_phrases: bool) -> list[str]:
    """Less any bullets, and any scores that were written beside the words."""
    if isinstance(played, list):
        all_strings("played", played)
        return played
    entries = split_entries(played)
    if not has_phrases:
        entries = [word for entry in entries for word in re.split(r"[\s:=]+", entry)]
    return [entry.strip(".!()") for entry in entries if any(map(str.isalpha, entry))]


def tally(solver: Solver, fields: Fields, allowance: Allowance) -> str:
    searcher, board = searcher_of(solver), board_of(solver, fields)
    entries = _entries(fields["played"], solver.game.moves == "line")
    if len(entries) > _MOST_PLAYED:
        raise Refusal(400, f"a list may have {_MOST_PLAYED:,} words here", "played")
    if len(entries) > _QUICK_PLAYED:
        allowance.for_slow_work()
    deadline, key = Deadline(allowance.seconds), searcher.table.language.key
    findings = search(solver, board, allowance)
    unplayed = {own: index for index, own in enumerate(findings.keys)}

    verdicts: dict[str, Fields] = {}
    for entry in entries:
        if key(entry) not in verdicts:
            try:
                verdict = solver.check(board, entry, timeout=deadline.left())
            except SearchTimeout as error:
                allowance.for_slow_work()
                raise Refusal(422, error, "played") from None
            facts = ("word", "reason", "message", "score", "path")
            own = {"counts": bool(verdict)} | {fact: getattr(verdict, fact) for fact in facts}
            verdicts[key(entry)] = own
            unplayed.pop(key(entry) if verdict else "", None)

    def worth(index: int) -> tuple[bool, int, int]:
        match = findings.match(index)
        return not match.rare, match.score, len(match.word)

    missed = map(findings.match, heapq.nlargest(_MOST_MISSED, unplayed.values(), key=worth))
    counting = [own for own in verdicts.values() if own["counts"]]
    return as_json(
        totals_fields(findings.record())
        | {
            "yours": {"count": len(counting), "score": sum(own["score"] for own in counting)},
            "played": list(verdicts.values()),
            "missed": [{"word": m.word, "score": m.score, "path": m.path} for m in missed],
        }
    )
