"""What `stats` returns, and its table and its JSON."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from ...base.arguments import one_of
from ...base.wording import counted
from ...board import statement_of
from ...problem.saved import game_fields, list_fields
from ...results.solution import Solution, findings_of
from ...write import tables
from ...write.json_fields import Fields, as_json, totals_fields
from ...write.terminal import PLAIN, Screen, as_text
from .spread import Spread, histogram_lines

_PERCENTILES = (1, 5, 25, 50, 75, 95, 99)


@dataclass(frozen=True)
class Stats:
    count: int  # the boards that were rolled
    seed: int
    complete: bool
    words: Spread
    scores: Spread
    best: Solution  # the first board with the highest score
    top_words: dict[str, float] = field(repr=False)  # the share of the boards that have each
    shape: str
    dice: bool  # whether the game's dice were rolled, or letters were drawn from the list
    bonuses: tuple[str, ...]  # the bonus cells that each board had

    def format(self, format: Literal["table", "json"] = "table") -> str:
        """As the command prints it: "table" or "json"."""
        return write_stats(self, format)


def _spread_fields(spread: Spread) -> Fields:
    return {
        "mean": spread.mean,
        "deviation": spread.deviation,
        "min": spread.percentile(0),
        "max": spread.percentile(100),
        "percentiles": {percent: spread.percentile(percent) for percent in _PERCENTILES},
        "histogram": list(spread.histogram.items()),
    }


def write_stats(
    stats: Stats, format: str, screen: Screen = PLAIN, yours: Solution | None = None
) -> str:
    """What `Stats.format` gives. With `yours`, it also says how that board compares."""
    one_of("format", format, ("table", "json"), "format for stats called")
    best = findings_of(stats.best)
    if format == "json":
        fields: Fields = {
            **game_fields(stats.best.game),
            **list_fields(statement_of(stats.best.board)),
            "shape": stats.shape,
            "dice": stats.dice,
            "bonuses": stats.bonuses,
            "count": stats.count,
            "seed": stats.seed,
            "complete": stats.complete,
            "words": _spread_fields(stats.words),
            "scores": _spread_fields(stats.scores),
            "best": stats.best.to_dict(),
        }
        if stats.top_words:
            shares = stats.top_words.items()
            fields["top_words"] = [{"word": word, "share": share} for word, share in shares]
        if yours is not None:
            ranks = {
                "words": stats.words.rank(len(yours)),
                "scores": stats.scores.rank(yours.score),
            }
            fields["yours"] = totals_fields(findings_of(yours)) | {"words": [], "rank": ranks}
        return as_json(fields)

    title = f"{counted(stats.count, 'board')} of " + "{}x{}".format(*best.board.layout.size)
    title += f" with {counted(len(stats.bonuses), 'bonus cell')}" if stats.bonuses else ""
    table = [["", "mean", "min", *(f"{percent}%" for percent in _PERCENTILES[1:-1]), "max"]]
    for name, spread in (("words", stats.words), ("points", stats.scores)):
        values = map(spread.percentile, (0, *_PERCENTILES[1:-1], 100))
        table.append([name, f"{spread.mean:,.1f}", *(f"{value:,}" for value in values)])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    state = "" if stats.complete else ", incomplete"
    lines = [f"{screen.paint(title, 'bold')} (seed {stats.seed}{state})", ""]
    lines += ["  ".join(map(str.rjust, row, widths)) for row in table]
    lines += ["", screen.paint("Points", "bold"), *histogram_lines(stats.scores, screen)]
    if stats.top_words:
        lines += ["", screen.paint("Words on the most boards", "bold")]
        lines += [f"{share:7.2%}  {word}" for word, share in stats.top_words.items()]
    lines += ["", screen.paint("The best", "bold"), *tables.headline(best, screen)]
    if yours is not None:
        lines += ["", screen.paint("Yours", "bold"), *tables.headline(findings_of(yours), screen)]
        lines.append(
            f"More points than {stats.scores.rank(yours.score):.1f}% of the boards, "
            f"and more words than {stats.words.rank(len(yours)):.1f}%"
        )
    return as_text(lines)
