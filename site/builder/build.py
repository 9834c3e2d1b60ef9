"""Builds the site. It runs on the tools' Python, with gridwords from src/ and no kernel."""

from __future__ import annotations

import shlex
import sys
from argparse import Namespace
from typing import Any

from gridwords.base import resources
from gridwords.base.errors import InputError
from gridwords.base.wording import printable, worded
from gridwords.cli.console import flag
from gridwords.game import Game, rules_of
from gridwords.lexicon.bundled import LANGUAGES
from gridwords.model.language import language_for
from gridwords.service.catalogue import rules_in

from . import options, puzzles
from .licences import licences_html
from .lists import SiteList, site_lists
from .output import Files, hash_of, write_site
from .pages import Pages, script_files, service_worker
from .parts import NEEDS, Part, engine_parts, part_of


def _placed(lists: list[SiteList], parts: dict[str, Part]) -> list[dict[str, Any]]:
    """The lists as the page takes them. A part with each one's files is added to `parts`."""
    entries = []
    for number, (entry, files, _) in enumerate(lists):
        name = f"list{number}" if files else entry["path"]
        if files:
            parts[name] = part_of(name, f"the word list “{entry['title']}”", files)
        # A compiled copy is good for only the same files, read in the same way by the same code.
        recipe = [entry, parts[name].url, parts["gridwords"].url]
        compiled = f"files/compiled-{hash_of({'recipe': repr(recipe).encode()})}"
        entries.append(entry | {"part": name, "compiled": compiled})
    return entries


def site_files(args: Namespace) -> Files:
    # Bytecode depends a little on what has run before, so this comes first, and is always the same.
    parts = engine_parts()
    games: dict[str, Game] = {}
    for game in map(Game.load, [*args.game, "boggle", *Game.names()]):
        games.setdefault(game.name, game)
    lists = site_lists(args)
    given = puzzles.read_puzzles(args.puzzles, lists) if args.puzzles else []
    days = puzzles.schedule(given, args.first_day, lists, games)

    entries = _placed(lists, parts)
    for entry in entries:
        entry["rules"] = rules_in(entry["language"], games.values())
    contents = {
        "games": list(map(rules_of, games.values())),
        "lists": entries,
        "parts": {
            name: {"url": part.url, "size": len(part.packed), "title": part.title}
            for name, part in parts.items()
        },
        "needs": NEEDS,
        "languages": [(code, language_for(code).own_name) for code in resources.names("languages")],
        "puzzles": days,
    }
    folder, scripts = script_files()
    writer = Pages(folder, scripts, contents)
    packages = [one.debian_package for one in lists if one.debian_package]
    pages = {
        "licences.html": writer.licences(licences_html(packages, args.licence)),
        "manifest.webmanifest": writer.manifest(),
        "worksheet.html": writer.worksheet(),
        "index.html": writer.index(),
    }
    files = scripts | {part.url: part.packed for part in parts.values()}
    # A new version must be able to open the first list, and every day's puzzle.
    first = [entries[0], *(entry for entry in entries if "drawnFrom" in entry)]
    vital = {"python", "gridwords", *(entry["part"] for entry in first)}
    vital |= set(NEEDS["list"]) if vital - {"python", "gridwords", *LANGUAGES} else set()
    urls = [*scripts, *(parts[name].url for name in sorted(vital))]
    compiled = [entry["compiled"] for entry in entries]
    pages["service-worker.js"] = service_worker(pages, files, urls, compiled)
    return files | {name: text.encode() for name, text in pages.items()}


def main() -> None:
    args = options.parsed()
    try:
        files = site_files(args)
        write_site(args.folder, files)
    except (InputError, OSError) as error:
        sys.exit(f"build-site: {printable(worded(error, flag))}")
    except KeyboardInterrupt:
        sys.exit(130)
    print(f"The site is in {args.folder}, {sum(map(len, files.values())) / 1e6:.0f} MB. To try it:")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(args.folder))}")


if __name__ == "__main__":
    main()
