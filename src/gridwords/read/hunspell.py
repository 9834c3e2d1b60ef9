"""Hunspell's dictionaries: a .dic of stems and their flags, and an .aff of the flags' affixes.

The rules are those of the manual page hunspell(5). Compounds have no end, so they are not made.
"""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..base import limits
from ..base.errors import InputError
from ..base.files import read_bytes
from ..base.text import codec_name

Flags = frozenset[str]


def affix_file(name: str) -> str | None:
    """The path of the .aff file beside a .dic file, if there is one."""
    stem, extension = os.path.splitext(name.removesuffix(".gz"))
    names = [f"{stem}.aff", f"{stem}.AFF", f"{stem}.aff.gz"] if extension.lower() == ".dic" else []
    return next(filter(os.path.isfile, names), None)


class _Affix(NamedTuple):
    stripped: int  # how many letters it takes off the stem
    added: str
    flags: Flags  # those that the word has once this is added
    combines: bool  # whether it may go with an affix at the word's other end
    fits: Callable[[str], object]


class Hunspell:
    """Both files are read as Latin-1, since by default a flag is one byte in any encoding."""

    def __init__(self, path: str, has_prefixes: bool) -> None:
        data = read_bytes(path, limits.LIST_BYTES)
        split = (re.findall(r"[^ \t]+", line) for line in _lines(data))
        lines = [fields for fields in split if len(fields) > 1]
        self._options = {fields[0]: fields[1] for fields in reversed(lines)}
        # A number may stand for a set of flags. The first of these lines is only their count.
        self._aliases = [fields[1] for fields in lines if fields[0] == "AF"]
        named = self._options.get("SET", "latin-1").removeprefix("microsoft-")
        self._encoding = codec_name(named.removesuffix("-2533"))
        self._affixes: defaultdict[tuple[str, ...], list[_Affix]] = defaultdict(list)
        combines: dict[tuple[str, ...], bool] = {}  # A flag's first line says this, and no affix.
        for kind, flag, *rule in lines:
            if (kind == "SFX" or (kind == "PFX" and has_prefixes)) and len(rule) > 1:
                key = kind, *self._split(flag)[:1]
                # No tile could spell an affix with a sign in it, such as the French "l'".
                if key in combines and not re.match(r"[^/]*[-'.]", rule[1]):
                    self._affixes[key].append(self._affix(kind, combines[key], *rule[:3]))
                combines.setdefault(key, rule[0] == "Y")

    def _text(self, raw: str) -> str:
        return raw.encode("latin-1").decode(self._encoding, "replace")

    def _split(self, flags: str) -> list[str]:
        one = {"num": "[1-9][0-9]*", "long": "..", "UTF-8": ".[\x80-\xbf]*"}
        return re.findall(one.get(self._options.get("FLAG", ""), "."), flags)

    def _flags(self, written: str) -> Flags:
        is_alias = written[:9].isdecimal() and int(written[:9]) < len(self._aliases)
        return frozenset(self._split(self._aliases[int(written[:9])] if is_alias else written))

    def _flags_for(self, *options: str) -> Flags:
        return frozenset(f for name in options for f in self._split(self._options.get(name, "")))

    def _affix(self, kind: str, combines: bool, lost: str, added: str, rule: str = ".") -> _Affix:
        added, _, flags = added.partition("/")
        lost, added = ("" if text == "0" else self._text(text) for text in (lost, added))
        # A condition has letters, "." for any letter, and sets such as [^aeiou].
        fitting = "".join(
            "." if one == "." else f"[{negation}{re.escape(letters or one)}]"
            for negation, letters, one in re.findall(r"\[(\^?)([^\]]+)\]|(.)", self._text(rule))
        )
        edge = re.escape(lost)
        pattern = f"^(?={edge}){fitting}" if kind == "PFX" else f"{fitting}$(?<={edge})"
        return _Affix(len(lost), added, self._flags(flags), combines, re.compile(pattern).search)

    def _fitting(self, kind: str, word: str, flags: Flags) -> list[_Affix]:
        return [
            a for flag in sorted(flags) for a in self._affixes.get((kind, flag), ()) if a.fits(word)
        ]

    def _forms(self, stem: str, flags: Flags) -> Iterator[tuple[str, list[Flags]]]:
        """The stem with up to two suffixes and then a prefix, and the flags of each part of it."""
        forms = [(stem, [flags], True)]
        for word, parts, combines in forms:  # The list grows as it is walked.
            yield word, parts
            for suffix in self._fitting("SFX", word, parts[-1]) if len(parts) < 3 else ():
                longer = word[: len(word) - suffix.stripped] + suffix.added
                forms.append((longer, [*parts, suffix.flags], combines and suffix.combines))
            for prefix in self._fitting("PFX", word, flags.union(*parts)) if combines else ():
                if prefix.combines or len(parts) == 1:
                    yield prefix.added + word[prefix.stripped :], [*parts, prefix.flags]

    def words(self, data: bytes) -> list[str]:
        """Every word that the stems of a .dic file give."""
        forbidden, paired = self._flags_for("FORBIDDENWORD"), self._flags_for("CIRCUMFIX")
        never = forbidden | self._flags_for("ONLYINCOMPOUND")
        not_last = self._flags_for("NEEDAFFIX", "PSEUDOROOT")
        words, banned = list[str](), set[str]()
        for line in _lines(data)[1:]:
            stem, _, written = re.split(r"\t| +[a-z]{2}:", line, maxsplit=1)[0].partition("/")
            flags = self._flags(written.partition(" ")[0])
            for word, parts in self._forms(self._text(stem).strip(), flags):
                is_whole = not parts[-1] & not_last and sum(bool(p & paired) for p in parts) != 1
                if flags & forbidden:
                    banned.add(word)
                elif is_whole and all(map(never.isdisjoint, parts)):
                    words.append(word)
            if len(words) > limits.WORDS:
                raise InputError(f"its stems give more than the limit of {limits.WORDS:,} words")
        ignored = str.maketrans("", "", self._text(self._options.get("IGNORE", "")))
        return [word.translate(ignored) for word in words if word not in banned]


def _lines(data: bytes) -> list[str]:
    return [line.decode("latin-1") for line in data.removeprefix(b"\xef\xbb\xbf").splitlines()]
