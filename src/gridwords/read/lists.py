"""A list with no header: its rows become lines, and those become blocks of entries.

docs/input.md states the rules.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..base.errors import InputError
from ..base.wording import Term, quoted
from .columns import Kind, kind_of
from .entries import PADDING, entries_in, has_bullet, heading_in, is_figures, split_clue
from .rows import SAMPLE, Row, Table, filled

_MOST_IN_A_NAME = 4  # words


class Use(NamedTuple):
    """What a list is for. This settles what its text alone cannot."""

    has_phrases: bool = True  # It is for a word search.
    is_dictionary: bool = False
    has_clues: bool = False  # The user asked for clues.
    wants_definitions: bool = False  # A dictionary's are to be read too.
    has_titles: bool = False  # It may be several puzzles, each under its title.
    has_grid: bool = False  # It came with a grid, so each of its cells is a word to find.


class Line(NamedTuple):
    """A row's cells that hold anything. A heading has its title as its one cell."""

    cells: list[str]
    clue: str = ""
    is_heading: bool = False
    is_bulleted: bool = False


class Block(NamedTuple):
    """The entries under one heading, in their order. `clues` has those that were given one."""

    title: str
    words: list[str]
    clues: dict[str, str]

    def add(self, words: list[str], clue: str, use: Use) -> None:
        self.words.extend(words)
        for word in words if clue else ():
            if self.clues.setdefault(word, clue) != clue and not use.is_dictionary:
                raise InputError(f"{quoted(word)} has two clues. Keep one")


def two_readings(text: str, one: str, other: str, *change: object) -> InputError:
    return InputError(f"{quoted(text.strip())} may be {one}, or {other}. ", *change)


def lines_in(table: Table, use: Use, notes: list[str]) -> list[Line]:
    lines = [line for row in table.rows for line in _lines_of(row, table.delimiter)]
    lines = _without_figures(_with_labels(lines, use), notes)
    return _with_pairs(lines if use.is_dictionary else _with_title(lines, notes), table, use)


def blocks_in(lines: list[Line], table: Table, use: Use, notes: list[str]) -> list[Block]:
    blocks, by_spaces = [Block("", [], {})], table.delimiter and _spaces_part(lines, use)
    for above, line in itertools.pairwise([Line([]), *lines]):
        if not line.is_heading:
            words = [word for cell in line.cells for word in table.words_in(cell)]
            blocks[-1].add(" ".join(words).split() if by_spaces else words, line.clue, use)
        elif above.clue and line.cells[0].islower() and not use.is_dictionary:
            change = "Put an empty line above a heading, or drop a word's colon"
            raise two_readings(line.cells[0], "a heading", "a word with no clue", change)
        else:
            blocks.append(Block(line.cells[0], [], {}))
    if by_spaces and not use.is_dictionary:
        notes.append("took the spaces to part the words. For phrases, put commas between them")
    return blocks


def _lines_of(row: Row, delimiter: str) -> Iterator[Line]:
    """A clue runs to the end of its line, unless another word with a clue follows it."""
    cells = filled(row)
    text = delimiter.join(cells)
    if delimiter and re.search(rf"\([^()]*{re.escape(delimiter)}", text):  # élève (m, f)
        cells = re.split(rf"{re.escape(delimiter)}(?![^()]*\))", text)
    title = heading_in(text) if len(cells) == 1 or text.startswith(("#", "//")) else None
    if not delimiter:  # In JSON, only the name of a list is a heading.
        is_name = row[1:] == [""] and text.endswith(":")
        yield Line([text[:-1]], is_heading=True) if is_name else Line(cells)
    elif title is not None:
        yield Line([title], is_heading=True)
    elif clued := [pair for pair in map(split_clue, cells) if pair[1]]:
        is_one = len(clued) == 1 and split_clue(cells[0])[1]
        for word, clue in map(split_clue, [text] if is_one else cells):
            yield Line([word], clue, is_bulleted=has_bullet(text))
    else:
        yield Line(cells, is_bulleted=has_bullet(text))


def _with_labels(lines: list[Line], use: Use) -> list[Line]:
    """Tells "Title: Pond", "Words: otter, newt" and "Pond: otter, newt" from words with clues."""

    def kind(label: str) -> Kind | None:
        last = label.split()[-1]
        return Kind.WORD if label.lower() == "find" else kind_of(label) or kind_of(last)

    labels = [line.cells[0] for line in lines[:SAMPLE] if line.clue]
    named = [label for label in labels if kind(label) in (Kind.TITLE, Kind.GROUP, Kind.WORD)]
    # Among other words with clues, "Theme" is one more, unless it comes again.
    are_labels = (named == labels and not use.has_clues) or len(set(named)) < len(named)
    top = _listed(lines)[0] if named and not (are_labels or use.is_dictionary) else Line([""])
    if top.cells[0] in named and top.cells[0].istitle() and top.clue.istitle():
        change = f'Write a heading as "# {top.clue}", or move an entry lower'
        raise two_readings(f"{top.cells[0]}: {top.clue}", "a heading", "an entry", change)
    result = []
    for line in lines:
        label = line.cells[0] if line.clue else ""
        if label and (kind(label), kind_of(line.clue)) == (Kind.WORD, Kind.CLUE):
            continue  # "word: clue" is a header.
        as_list = Line([line.clue.replace(",", "\n")]) if label else line
        if are_labels and label in named and (label.endswith("s") or not label.islower()):
            is_title = kind(label) is not Kind.WORD
            result.append(Line([line.clue], is_heading=True) if is_title else as_list)
        elif label and not (use.has_clues or use.is_dictionary) and _may_be_list(label, line.clue):
            if not use.has_titles:
                text, readings = f"{label}: {line.clue}", ("a list", "a word and its clue")
                change = "Start a list on the line after its title. For a clue, give "
                raise two_readings(text, *readings, change, Term("clues"))
            result += [Line([label], is_heading=True), as_list]
        else:
            result.append(line)
    return result


def _may_be_list(label: str, clue: str) -> bool:
    pieces = re.split(r"[,;]| [-–—] ", clue)
    is_sentence = re.match(r"(?i)(?:an?|it|its|to) ", clue) or clue.endswith(".")
    are_short = len(pieces) > 1 and all(len(piece.split()) <= _MOST_IN_A_NAME for piece in pieces)
    return are_short and not is_sentence and (" - " in clue or not label.islower())


def _listed(lines: list[Line]) -> list[Line]:
    return [line for line in lines[:SAMPLE] if line.cells and not line.is_heading]


def _with_title(lines: list[Line], notes: list[str]) -> list[Line]:
    """A first line with no bullet, above lines that all have one, is their heading."""
    first, *others = _listed(lines) or [Line([""])]
    title = ",".join(first.cells).strip()
    are_bulleted = others and all(line.is_bulleted for line in others)
    if are_bulleted and not (first.clue or first.is_bulleted):
        notes.append(f"left out the title, {quoted(title)}")
        return [Line([title], is_heading=True) if line is first else line for line in lines]
    return lines


def _without_figures(lines: list[Line], notes: list[str]) -> list[Line]:
    """The lines without a count of them, their numbers, or a column of figures."""
    listed = _listed(lines)
    count = str(sum(bool(line.cells) and not line.is_heading for line in lines) - 1)
    if len(listed) > 1 and [cell.strip() for cell in listed[0].cells] == [count]:
        notes.append(f"left out the count, {quoted(count)}")
        lines = [line for line in lines if line is not listed[0]]
        del listed[0]
    if len(listed) < 2:
        return lines
    if all(line.cells[0].lstrip().startswith(f"{n} ") for n, line in enumerate(listed, 1)):
        return [
            line._replace(cells=[re.sub(r"^\s*\d+ ", "", c) for c in line.cells]) for line in lines
        ]
    wide = [line.cells for line in listed if len(line.cells) > 1]
    has_figures = any(all(map(is_figures, column)) for column in zip(*wide, strict=False))
    if 2 * len(wide) > len(listed) and has_figures:
        notes.append("read the words, and left out the figures beside them")
        return [
            line._replace(cells=[c for c in line.cells if line.is_heading or not is_figures(c)])
            for line in lines
        ]
    return lines


def _with_pairs(lines: list[Line], table: Table, use: Use) -> list[Line]:
    """Takes each row for a word and its clue where that is sure, and refuses where it may be so."""
    listed = _listed(lines)
    wide = [line.cells for line in listed if len(line.cells) > 1]
    least = 1 if use.has_clues and table.delimiter == "\t" else 2  # rows that make a table
    if len(wide) < least or 2 * len(wide) <= len(listed) or use.has_grid:
        return lines
    are_two = all(len(cells) == 2 for cells in wide)
    second = sorted(len(cells[1].split()) for cells in wide)[len(wide) // 2]  # words, in the middle
    is_defined = use.is_dictionary and not use.has_phrases and second > 1
    if is_defined or (use.has_clues and (are_two or second > 2)):
        clues = ((table.delimiter or " ").join(line.cells[1:]).strip(PADDING) for line in lines)
        return [
            Line(one.cells[:1], one.clue or clue, one.is_heading)
            for one, clue in zip(lines, clues, strict=True)
        ]
    repeats = any(2 * len(set(column)) <= len(column) for column in zip(*wide, strict=False))
    if are_two or repeats or second > _MOST_IN_A_NAME:
        header = "theme,word" if use.has_titles else "word,clue"
        change = f'Put one entry on each line, or add a header such as "{header}"'
        first = ", ".join(map(str.strip, wide[0]))
        raise two_readings(first, "several entries", "one with facts about it", change)
    return lines


def _spaces_part(lines: list[Line], use: Use) -> bool:
    """Whether spaces part the entries. They never do beside a delimiter, a bullet or a clue."""
    listed = _listed(lines)
    texts = [line.cells[0].strip() for line in listed if len(line.cells) == 1 and not line.clue]
    if not texts or len(texts) < len(listed) or any(entries_in(text) != [text] for text in texts):
        return False
    counts, words = [len(text.split()) for text in texts], " ".join(texts).split()
    if use.is_dictionary and not use.has_phrases and min(counts) > 1:  # No line is a word as it is.
        if len(texts) > 1 and len(set(words)) < len(words):
            change = "Put commas between words, or a colon before a definition"
            raise two_readings(texts[0], "several words", "one with its definition", change)
        return True
    if len(texts) > 1:
        return not use.has_phrases and min(counts[:-1]) >= _MOST_IN_A_NAME and counts[-1] > 1
    is_name = len(words) <= _MOST_IN_A_NAME and any(word.istitle() for word in words[1:])
    return len(words) > 2 and not is_name and not any(map(is_figures, words))
