"""Print the board in a screenshot or a photo, to correct and give to another command."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..base.deadline import Deadline
from ..base.text import Encodings
from ..board import statement_in_file
from ..game import Game
from ..results.reading import write_reading
from . import options
from .console import Exit, note, screen, show

EXAMPLES = """\
  gridwords read IMG_2041.PNG
  gridwords read ruzzle.png --game ruzzle --output board.txt
  gridwords read page.jpg --game word-search --format json"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "picture", metavar="PICTURE", help="PNG, JPEG, WebP or HEIC, or - for standard input"
    )
    parser.add_argument(
        "--game",
        metavar="NAME|FILE",
        help="for its bonus cells, or a word search's words, to be read too",
    )
    options.add_format(parser, ("table", "json"))


def run(args: Namespace) -> Exit:
    given, plain = Game.load(args.game) if args.game else None, Game.load("plain")
    stated = statement_in_file(args.picture, given, plain, None, Encodings(), Deadline(None))
    note(stated.layout.notes)
    game = given or stated.game
    show(write_reading(stated._replace(game=game), bool(game and game.qu), args.format, screen()))
    return Exit.DONE
