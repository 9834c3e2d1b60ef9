"""The options of scripts/build-site. They are checked before any tool is fetched."""

from __future__ import annotations

import argparse
import datetime
import os
from pathlib import Path

from . import MARK

_ABOUT = "Builds the page as a static site, which needs no server. docs/site.md has more."
_EXAMPLES = """examples:
  scripts/build-site public
  scripts/build-site public --language sv --language pl
  scripts/build-site public --puzzles may.jsonl --from 2027-05-01"""


def _day(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2027-05-01") from None


def _is_free(folder: Path) -> bool:
    """Whether the site would overwrite no page but its own."""
    page = folder / "index.html"
    return not page.exists() or MARK.encode() in page.read_bytes()


def parsed() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "scripts/build-site",
        description=_ABOUT,
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write the site")
    for flag, kind, about in [
        ("--words", "FILE", "a further word list"),
        ("--language", "CODE", "the spelling rules of those lists, or else a further language"),
        ("--licence", "FILE", "a text for the page of licences, such as a list's"),
        ("--game", "NAME|FILE", "the game to start with, or one more to offer"),
    ]:
        about += "; may be repeated"
        parser.add_argument(flag, action="append", default=[], metavar=kind, help=about)
    parser.add_argument("--encoding", help="of lists that are not UTF-8 or UTF-16")
    about = 'daily puzzles, from "gridwords generate --format json"'
    parser.add_argument("--puzzles", metavar="FILE", help=about)
    about = "the day of the first puzzle, such as 2027-05-01"
    parser.add_argument("--from", dest="first_day", type=_day, metavar="DATE", help=about)

    args = parser.parse_args()
    if bool(args.puzzles) != bool(args.first_day):
        parser.error("--puzzles and --from go together")
    for file in [*args.words, *args.licence, args.puzzles]:
        if file not in (None, "english") and not os.path.isfile(file):
            parser.error(f"there is no file {file}")
    if args.folder.exists() and not args.folder.is_dir():
        parser.error(f"{args.folder} is a file. Name a folder")
    if not _is_free(args.folder):
        parser.error(f"{args.folder} has another site's index.html. Name an empty or a new folder")
    return args
