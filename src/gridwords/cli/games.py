"""List the games that --game knows."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..game import Game, by_length, rules_of
from ..write.json_fields import as_json
from ..write.terminal import as_text, wrap
from . import options
from .console import Exit, screen, show

EXAMPLES = """\
  gridwords games
  gridwords games --format json"""


def configure(parser: ArgumentParser) -> None:
    options.add_format(parser, ("table", "json"))


def _scoring(game: Game) -> str:
    longest = max(game.points, default=0)
    if game.letter_values:
        return f"letter values, {'multiplied by' if game.percent else 'and points for'} length"
    if len(game.points) == 1:
        text = f"{game.points[longest]} a word"
    else:
        listed = " ".join(map(str, by_length(game.points, 0)[game.min_length :]))
        text = f"{listed} for {game.min_length} to {longest} letters"
    extra = f", then {game.points_per_extra_letter} for each letter past {longest}"
    return text + (extra if game.points_per_extra_letter else "")


def run(args: Namespace) -> Exit:
    games = [Game.load(name) for name in Game.names()]
    if args.format == "json":
        show(as_json({"games": list(map(rules_of, games))}))
        return Exit.DONE
    look, lines, indent = screen(), [], max(map(len, Game.names())) + 2
    for game in games:
        lines.append(f"{look.paint(game.name.ljust(indent), 'bold')}{game.description}")
        facts = f"{game.shapes[0]}; {game.min_length}+ letters; scores {_scoring(game)}"
        lines += [
            " " * indent + look.paint(line, "dim")
            for line in wrap(facts.split(), max(20, look.width - indent))
        ]
    show(as_text(lines))
    return Exit.DONE
