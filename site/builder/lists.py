"""The word lists of a site. Each is carried as its files, and compiled on the device."""

from __future__ import annotations

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any, NamedTuple

from gridwords.base import spreadsheet
from gridwords.base.errors import InputError
from gridwords.base.files import opened
from gridwords.cli.console import note
from gridwords.lexicon import Lexicon
from gridwords.lexicon.bundled import ENGLISH, LANGUAGES, is_bundled_name, read
from gridwords.lexicon.compiled_file import is_compiled
from gridwords.lexicon.sources import default_source
from gridwords.lexicon.word_table import LEVELS
from gridwords.model.language import language_for
from gridwords.read.hunspell import affix_file
from gridwords.service.catalogue import NamedList, Offer, named_lists

from .output import Files

_HEAVY_FOR_A_PHONE = 1_000_000  # words


class SiteList(NamedTuple):
    entry: dict[str, Any]  # site/browser/contents.js describes its fields.
    files: Files  # A bundled list has none, since it is in the package.
    debian_package: str | None = None  # where a system's list came from


def _check_form(source: str) -> None:
    with opened(source) as file:
        start = file.content.read(8)
    if start.startswith(spreadsheet.MAGIC):
        raise InputError(f"{source} is a spreadsheet or a document. Save it as plain text or CSV")
    if is_compiled(start):
        raise InputError(f"{source} is compiled. Give its text, which is a smaller download")


def _bundled_list(wanted: NamedList, source: str) -> SiteList:
    language = wanted.language or LANGUAGES[source]
    entry = {"name": wanted.name, "title": wanted.title, "language": language, "path": source}
    return SiteList(entry | {"count": len(read(source)[0]), "levels": list(LEVELS)}, {})


def _site_list(wanted: NamedList, folder: str, encoding: str | None) -> SiteList:
    language = language_for(wanted.language)
    [source] = wanted.files or [default_source(language)]
    if is_bundled_name(source):
        return _bundled_list(wanted, source)
    _check_form(source)
    lexicon = Lexicon.load(source, language=wanted.language, encoding=encoding)
    note(lexicon.notes)
    if len(lexicon) > _HEAVY_FOR_A_PHONE:
        cause = (
            f"{wanted.title} has {len(lexicon):,} words, which is more than most phones can hold"
        )
        print(f"build-site: {cause}", file=sys.stderr)

    offer = Offer.ready(wanted.name, lexicon, wanted.title)
    entry = {
        "name": offer.name,
        "title": offer.title,
        "language": offer.language,
        "count": offer.size,
        "levels": list(LEVELS) if offer.has_levels else [],
        "encoding": encoding,
    }
    paths = map(Path, filter(None, [source, affix_file(source)]))
    files = {f"{folder}/{path.name}": path.read_bytes() for path in paths}
    package = None if wanted.files else language.package
    return SiteList(entry | {"path": next(iter(files))}, files, package)


def site_lists(args: Namespace) -> list[SiteList]:
    """The lists that were asked for, after English and before the other bundled ones."""
    wanted = named_lists(args.words, args.language)
    if all(one.name != ENGLISH for one in wanted):
        wanted = named_lists([], []) + wanted
    lists = [_site_list(one, f"/lists/{at}", args.encoding) for at, one in enumerate(wanted)]
    for other in named_lists([], [code for code in LANGUAGES.values() if code]):
        if all(one.name != other.name for one in wanted):
            lists.append(_bundled_list(other, other.name))
            lists[-1].entry["givesWay"] = True
    return lists
