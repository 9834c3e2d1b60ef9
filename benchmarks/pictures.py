"""How rightly and how fast real pictures are read.

FOLDER has the pictures, and labels.tsv with the columns file, kind, game, board and bonus.
"""

import argparse
import csv
import os
import statistics
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter, defaultdict
from pathlib import Path

from common import heading, machine, row, timed
from PIL import Image

from gridwords import Board, InputError

GAMES = {
    "wordhunt": "word-hunt",
    "wordblitz": "word-blitz",
    "strands": "squaredle",
    "wordsearch": "word-search",
}
MORE = tomllib.loads(Path(__file__).with_name("picture_labels.toml").read_text("utf-8"))


def tiles_of(rows):
    return {(r, c): tile.lower() for r, own in enumerate(rows) for c, tile in enumerate(own)}


def sides_of(rows):
    """A tray may be read from any of its four sides."""
    for _ in range(4):
        yield rows
        rows = list(zip(*rows[::-1], strict=True))


def judge(folder, label):
    """Counts of what was right, and a line for each thing that was not."""
    game = GAMES.get(label["game"], label["game"])
    values = MORE["values"].get(label["file"])
    truth = Board(label["board"], bonus=label["bonus"], values=values, game="plain")
    listed = set(MORE["words"].get(label["file"], "").replace("-", "").split())
    counts = Counter(boards=1, cells=len(tiles_of(truth.rows)), bonuses=len(truth.bonus))
    counts.update(words=len(listed), values=len(truth.values))
    try:
        board = Board.load(folder / label["file"], game=game)
    except InputError as error:
        return counts, [str(error)]
    read = tiles_of(board.rows)
    sides = sides_of(truth.rows) if label["kind"] == "dice" else [truth.rows]
    fitting = [tiles for tiles in map(tiles_of, sides) if tiles.keys() == read.keys()]
    if not fitting:
        return counts, ["read as {}x{}".format(*board.size)]
    true = max(fitting, key=lambda tiles: len(tiles.items() & read.items()))
    wrong = {cell for cell in true if true[cell] != read[cell]}
    words = {"".join(filter(str.isalpha, word)) for word in board.words}
    counts.update(
        grids=1,
        right_boards=not wrong,
        right_cells=len(true) - len(wrong),
        right_bonuses=len(truth.bonus.items() & board.bonus.items()),
        extra_bonuses=len(board.bonus.keys() - truth.bonus.keys()),
        right_values=len(truth.values.items() & board.values.items()),
        right_words=len(words & listed),
        extra_words=len(words - listed),
        wrong=len(wrong),
        wrong_doubted=len(wrong & set(board.unsure)),
        right_doubted=len(set(board.unsure) - wrong),
    )
    faults = [
        f"{r + 1},{c + 1} is {true[r, c]}, read as {read[r, c]}" + "?" * ((r, c) in board.unsure)
        for r, c in sorted(wrong)
    ]
    faults += map(str, [*truth.bonus.items() ^ board.bonus.items(), *words ^ listed])
    faults += (f"value {pair}" for pair in board.values.items() - truth.values.items())
    return counts, faults


def share(counts, part, whole):
    if not counts[whole]:
        return ""
    return f"{counts[part]} of {counts[whole]} ({counts[part] / counts[whole]:.1%})"


def accuracy(folder, labels):
    kinds, faults = defaultdict(Counter), {}
    for label in labels:
        counts, faults[label["file"]] = judge(folder, label)
        kinds[label["kind"]].update(counts)
    heading(
        "Kind",
        "Grids found",
        "Boards wholly right",
        "Cells",
        "Bonus cells",
        "Values",
        "Listed words",
    )
    pairs = [("grids", "boards")]
    pairs += [(f"right_{what}", what) for what in ("boards", "cells", "bonuses", "values", "words")]
    for kind, counts in kinds.items():
        row(kind, *(share(counts, *pair) for pair in pairs))
    total = Counter()
    for counts in kinds.values():
        total.update(counts)
    heading("Wrong cells doubted", "Right cells doubted", "Bonuses made up", "Words made up")
    doubts = share(total, "wrong_doubted", "wrong"), share(total, "right_doubted", "right_cells")
    row(*doubts, total["extra_bonuses"], total["extra_words"])
    print("", *(f"{name}: {'; '.join(own)}" for name, own in faults.items() if own), sep="\n")


def whole_process(path, game):
    """Seconds and megabytes."""
    command = [sys.executable, "-m", "gridwords", "solve", path, "--game", game]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    seconds, (_, status, usage) = timed(lambda: os.wait4(process.pid, 0))
    assert status == 0, command
    return seconds, usage.ru_maxrss / 1024


def speed(folder, labels):
    """Each picture is enlarged to the size that a phone would have saved."""
    heading("`gridwords solve`", "Median", "Slowest", "Most memory")
    for title, kind, pixels, suffix in [
        ("Screenshots, 3 megapixels, PNG", "screenshot", 3e6, "png"),
        ("Dice, 12 megapixels, JPEG", "dice", 12e6, "jpg"),
        ("Printed puzzles, 12 megapixels, JPEG", "print", 12e6, "jpg"),
    ]:
        runs = []
        for label in (label for label in labels if label["kind"] == kind):
            image = Image.open(folder / label["file"]).convert("RGB")
            scale = (pixels / image.width / image.height) ** 0.5
            with tempfile.TemporaryDirectory() as scratch:
                path = os.path.join(scratch, f"picture.{suffix}")
                image.resize([round(side * scale) for side in image.size]).save(path)
                game = GAMES.get(label["game"], label["game"])
                runs.append(min(whole_process(path, game) for _ in range(2)))
        seconds, memory = zip(*runs, strict=True)
        times = (f"{figure(seconds):.2f} s" for figure in (statistics.median, max))
        row(title, *times, f"{max(memory):.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    parser.add_argument("--only", choices=("accuracy", "speed"))
    args = parser.parse_args()
    with open(args.folder / "labels.tsv", encoding="utf-8") as file:
        labels = list(csv.DictReader(file, delimiter="\t"))
    print(machine())
    for part in (speed, accuracy):  # in this order, or a child's memory would count this process's
        if args.only in (None, part.__name__):
            part(args.folder, labels)


if __name__ == "__main__":
    main()
