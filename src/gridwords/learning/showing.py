"""An explanation's fields, for the terminal or as a page that stands alone."""

from __future__ import annotations

import itertools
import json
from importlib.resources import files

from ..base.wording import counted, printable
from ..write.json_fields import Fields
from ..write.terminal import Screen, as_text, pad, width_of, wrap

_TITLES = {"dfs": "Plain search (dfs)", "trie": "The trie walk (trie)"}
_ACTIONS = {"enter": "enter", "found": "found", "dead-end": "dead end", "back": "back"}
_STYLES = {"found": "start", "dead-end": "dim", "back": "dim"}
_FIGURES = {
    "Building": {
        "listed": "Words in the list",
        "possible": "With only the board's letters",
        "steps": "Letters put into the trie",
        "nodes": "Nodes of the trie",
    },
    "Searching": {
        "enter": "Cells entered",
        "found": "Words found",
        "dead-end": "Dead ends",
        "back": "Goings back",
        "steps": "Steps in all",
    },
}
_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>A search, step by step</title>
<style>
body {{ margin: 0; background: light-dark(#fffefb, #1c1f27); font: 15px/1.4 system-ui, sans-serif }}
{style}</style>
</head>
<body>
<main></main>
<script type="module">
{script}
showExplanation(document.querySelector("main"), {fields}, "h1");
</script>
</body>
</html>
"""


def as_html(fields: Fields) -> str:
    """The view is the page's own. Escaping "<" keeps any word from ending the script."""
    view = files("gridwords") / "page" / "explanation"
    script, style = ((view / name).read_text("utf-8") for name in ("view.js", "view.css"))
    data = json.dumps(fields).replace("<", "\\u003c")
    return _PAGE.format(style=style, script=script, fields=data)


def _step_lines(search: Fields) -> list[tuple[str, str | None]]:
    """Each line with its style. Plain search has a heading for each word that it looks for."""
    lines: list[tuple[str, str | None]] = []
    sought = None
    for step in search["steps"]:
        if search["engine"] == "dfs" and step["word"] != sought:
            lines.append((f"Looking for {printable(sought := step['word'])}", "bold"))
        row, column = step["path"][-1]
        indent, kind = " " * min(len(step["path"]), 12), step["kind"]
        what = step["word"] if kind == "found" else f"{row + 1},{column + 1} {step['letters']}"
        lines.append((f"{indent}{_ACTIONS[kind]} {printable(what)}", _STYLES.get(kind)))
    return lines


def _side_by_side(searches: list[Fields], screen: Screen) -> list[str]:
    columns = [[(_TITLES[one["engine"]], "bold"), *_step_lines(one)] for one in searches]
    width = max(width_of(text) for text, _ in columns[0]) + 4
    rows = itertools.zip_longest(*columns, fillvalue=("", None))
    return [
        "".join(screen.paint(pad(text, width), style) for text, style in row).rstrip()
        for row in rows
    ]


def _figures(searches: list[Fields], screen: Screen) -> list[str]:
    lines = []
    for (title, labels), field in zip(_FIGURES.items(), ("building", "counts"), strict=True):
        names = "".join(f"{one['engine']:>12}" for one in searches)
        lines += ["", screen.paint(f"{title:32}{names}", "bold")]
        for key, label in labels.items():
            lines.append(f"  {label:30}" + "".join(f"{one[field][key]:12,}" for one in searches))
    return lines


def _remarks(search: Fields) -> list[str]:
    name, shown, total = search["engine"], len(search["steps"]), search["counts"]["steps"]
    remarks = []
    if shown < total:
        remarks.append(f"{name} is too long to watch, so only its first {shown:,} steps are shown.")
    if not search["complete"]:
        remarks.append(f"{name} ran out of time, so its counts are of the steps up to then.")
    return remarks


def as_table(fields: Fields, screen: Screen) -> str:
    searches = [fields["beside"], fields] if fields["beside"] else [fields]
    width = max(width_of(tile) for row in fields["board"] for tile in row)
    rows = [" ".join(pad(tile, width) for tile in row) for row in fields["board"]]
    words = f"{counted(len(fields['words']), 'word')} found:"
    found = wrap([words, *map(printable, fields["words"][:100])], screen.width)
    found[-1] += " ..." * (len(fields["words"]) > 100)
    lines = [*screen.frame(rows, width_of(rows[0])), "", *_side_by_side(searches, screen)]
    lines += [*_figures(searches, screen), "", *found]
    return as_text([*lines, *itertools.chain.from_iterable(map(_remarks, searches))])
