"""The spread of many boards' words and scores, for a terminal or as JSON."""

from __future__ import annotations

import json
from collections import Counter
from typing import NamedTuple

from ..base.arguments import one_of
from ..base.wording import counted
from ..model.spread import Spread
from . import tables
from .json_fields import Fields, as_json, solution_json, totals_fields
from .records import SolutionRecord
from .terminal import PLAIN, Screen, as_text

_PERCENTILES = (1, 5, 25, 50, 75, 95, 99)
_BARS = 16


class StatsRecord(NamedTuple):
    boards: int
    seed: int
    complete: bool
    words: Spread
    scores: Spread
    best: SolutionRecord
    top_words: dict[str, float]


def _spread_fields(spread: Spread) -> Fields:
    return {
        "mean": spread.mean,
        "deviation": spread.deviation,
        "min": spread.percentile(0),
        "max": spread.percentile(100),
        "percentiles": {percent: spread.percentile(percent) for percent in _PERCENTILES},
        "histogram": list(spread.histogram.items()),
    }


def _band(low: int, step: int) -> str:
    return f"{low:,}-{low + step - 1:,}" if step > 1 else f"{low:,}"


def _histogram(spread: Spread, screen: Screen) -> list[str]:
    """Bars of a round width, up to the 99th percentile; the last takes all the rest."""
    low, high = spread.percentile(0), spread.percentile(99)
    steps = (unit * 10**power for power in range(19) for unit in (1, 2, 5))
    step = next(step for step in steps if high - low < step * _BARS)
    bars: Counter[int] = Counter()
    for value, times in spread.histogram.items():
        bars[min(value // step, high // step + 1)] += times
    labels = {
        bar: f"{bar * step:,}+" if bar > high // step else _band(bar * step, step)
        for bar in range(low // step, max(bars) + 1)
    }
    margin = max(map(len, labels.values()))
    scale = min(50, screen.width - margin - 9) / max(bars.values())
    block = "█" if screen.unicode else "#"
    return [
        f"{label:>{margin}} {bars[bar] / bars.total():6.1%} ".rstrip()
        + f" {block * round(scale * bars[bar])}".rstrip()
        for bar, label in labels.items()
    ]


def write_stats(
    stats: StatsRecord, format: str, screen: Screen = PLAIN, yours: SolutionRecord | None = None
) -> str:
    """With `yours`, also how that board compares."""
    one_of("format", format, ("table", "json"), "format for stats called")
    best = stats.best
    if format == "json":
        fields: Fields = {
            "game": best.board.game,
            "count": stats.boards,
            "seed": stats.seed,
            "complete": stats.complete,
            "words": _spread_fields(stats.words),
            "scores": _spread_fields(stats.scores),
            "best": json.loads(solution_json(best, range(len(best.words)))),
        }
        if stats.top_words:
            fields["top_words"] = [
                {"word": w, "share": share} for w, share in stats.top_words.items()
            ]
        if yours is not None:
            ranks = {
                "words": stats.words.rank(len(yours.words)),
                "scores": stats.scores.rank(sum(yours.scores)),
            }
            fields["yours"] = totals_fields(yours) | {"words": [], "rank": ranks}
        return as_json(fields)

    title = f"{counted(stats.boards, 'board')} of " + "{}x{}".format(*best.board.layout.size)
    table = [["", "mean", "min", *(f"{percent}%" for percent in _PERCENTILES[1:-1]), "max"]]
    for name, spread in (("words", stats.words), ("points", stats.scores)):
        values = map(spread.percentile, (0, *_PERCENTILES[1:-1], 100))
        table.append([name, f"{spread.mean:,.1f}", *(f"{value:,}" for value in values)])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = [
        screen.paint(title, "bold")
        + f" (seed {stats.seed}{'' if stats.complete else ', incomplete'})",
        "",
    ]
    lines += ["  ".join(map(str.rjust, row, widths)) for row in table]
    lines += ["", screen.paint("Points", "bold"), *_histogram(stats.scores, screen)]
    if stats.top_words:
        lines += ["", screen.paint("Words on the most boards", "bold")]
        lines += [f"{share:7.2%}  {word}" for word, share in stats.top_words.items()]
    lines += ["", screen.paint("The best", "bold"), *tables.headline(best, screen)]
    if yours is not None:
        lines += ["", screen.paint("Yours", "bold"), *tables.headline(yours, screen)]
        lines.append(
            f"More points than {stats.scores.rank(sum(yours.scores)):.1f}% of the boards, "
            f"and more words than {stats.words.rank(len(yours.words)):.1f}%"
        )
    return as_text(lines)
