"""Results as JSON. The command and the web API give the same fields."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from ..model.packed_paths import PackedLists, PackedPaths
from ..model.played_board import PlayedBoard
from ..solving.findings import Findings

Fields = dict[str, Any]


def board_fields(board: PlayedBoard) -> Fields:
    fields: Fields = {"board": board.tiles(), "game": board.game}
    if board.changed:
        fields["rules"] = board.changed
    if bonus := board.layout.bonus:
        fields["bonus"] = [{"cell": cell, "kind": kind} for cell, kind in bonus.items()]
    if values := board.layout.values:
        fields["values"] = [{"cell": cell, "value": value} for cell, value in values.items()]
    if board.layout.unsure:
        fields["unsure"] = board.layout.unsure
    return fields


def _as_texts(paths: Sequence[object]) -> list[str]:
    import json

    if isinstance(paths, PackedPaths | PackedLists):
        return paths.as_json()
    return list(map(json.dumps, paths))


def _escaped(texts: list[str]) -> list[str]:
    """The texts as they stand between JSON's quotes. Hardly any word needs an escape."""
    joined = "".join(texts)
    if joined.isprintable() and '"' not in joined and "\\" not in joined:
        return texts
    return [as_json(text)[1:-2] for text in texts]


def _word_objects(findings: Findings) -> list[str]:
    """The JSON object of each word. Making dicts for the json module takes five times as long."""
    extras = [', "rare": true' if rare else "" for rare in findings.rare]
    if findings.keys != findings.words:
        pairs = zip(findings.words, _escaped(findings.keys), strict=True)
        for index, (word, key) in enumerate(pairs):
            if key != word.lower():
                extras[index] = f', "letters": "{key}"{extras[index]}'
    if findings.found.all_paths and findings.found.more_paths:
        for index, paths in enumerate(_as_texts(findings.found.all_paths)):
            if paths != "[]":
                more = "true" if findings.found.more_paths[index] else "false"
                extras[index] += f', "paths": {paths}, "more_paths": {more}'
    columns = _escaped(findings.words), findings.scores, _as_texts(findings.found.paths), extras
    return [
        f'{{"word": "{word}", "score": {score}, "path": {path}{extra}}}'
        for word, score, path, extra in zip(*columns, strict=True)
    ]


def totals_fields(findings: Findings) -> Fields:
    totals = {"count": len(findings.found.numbers), "score": findings.score}
    return board_fields(findings.board) | totals | {"complete": findings.found.complete}


def words_json(findings: Findings, order: Sequence[int], more_fields: Fields) -> str:
    """The board, its totals, any further fields, and last the words that have these indexes."""
    words = ", ".join(map(_word_objects(findings).__getitem__, order)) if order else ""
    start = as_json(totals_fields(findings) | more_fields).removesuffix("}\n")
    return f'{start}, "words": [{words}]}}\n'


def as_plain(fields: Fields) -> Fields:
    """The fields as they come back from JSON, with lists for tuples."""
    import json

    return dict(json.loads(as_json(fields)))


def as_json(fields: object) -> str:
    import json

    text = json.dumps(fields, ensure_ascii=False)
    # JSON lets these control characters stand, but a terminal would obey them.
    return re.sub("[\x7f-\x9f]", lambda found: f"\\u{ord(found[0]):04x}", text) + "\n"
