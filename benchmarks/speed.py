"""Measure gridwords beside the yardstick, pointer_trie.c, for docs/performance.md."""

import contextlib
import os
import random
import string
import subprocess
import sys
import tempfile
import time
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from unittest import mock

import boards
import common
import textbook
from common import heading, race, row, timed

from gridwords import Game, InputError, Lexicon, Solver, find_all_words_on_a_board, stats
from gridwords.base.extension import native

KERNELS = [name for name in native.kernels() if "emulated" not in name]

PARTS = ("kernels", "sizes", "tiles", "threads", "calls", "command", "growth", "hostile")
BEST = "pers latg sine ters"
COMMAND = [str(Path(sys.executable).with_name("gridwords"))]
sys.path.append(str(Path(__file__).parent.parent / "tests"))


def make_boards(kind, count, rows, columns):
    rng = random.Random(1)
    return ["".join(getattr(boards, kind)(rng, rows * columns)) for _ in range(count)]


def as_text(board, side):
    return "\n".join(board[start : start + side] for start in range(0, len(board), side))


def whole_process(command):
    """Seconds and peak memory in MB. A small launcher starts it, as a child inherits our peak."""
    launcher = (
        "import os, sys, time; start = time.perf_counter(); "
        "_, status, used = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0); "
        "print(time.perf_counter() - start, used.ru_maxrss, file=sys.stderr); "
        "sys.exit(bool(status))"
    )
    done = subprocess.run(
        [sys.executable, "-S", "-c", launcher, *command],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    seconds, kilobytes = done.stderr.split()[-2:]
    return float(seconds), int(kilobytes) / 1024


class Bench:
    def __init__(self, args, folder):
        self.args, self.folder, self.rounds = args, Path(folder), args.rounds
        self.lexicon = common.load(args.words)
        self.words = self.folder / "words.txt"
        self.words.write_text("\n".join(self.lexicon))
        self.program = self.folder / "pointer_trie"
        source = Path(__file__).with_name("pointer_trie.c")
        subprocess.run(["cc", "-O3", "-march=native", "-o", self.program, source], check=True)

    def solver(self, kernel=None, threads=1, moves=8):
        with mock.patch.dict(os.environ, {"GRIDWORDS_KERNEL": kernel} if kernel else {}):
            return Solver(self.lexicon, Game.load("boggle").replace(moves=moves), threads=threads)

    def save(self, many):
        path = self.folder / "boards.txt"
        path.write_text("".join(f"{board}\n" for board in many))
        return path

    def yardstick(self, many, size, moves=8):
        command = [self.program, self.words, self.save(many), *map(str, (*size, moves))]

        def run():
            _, words, points, seconds = subprocess.check_output(command).split()
            return float(seconds), (int(words), int(points))

        return run

    @staticmethod
    def batch(solver, many, size):
        seconds, batch = timed(lambda: solver.score_many(many, size=size))
        return seconds, (sum(batch.counts), sum(batch.scores))

    @staticmethod
    def solve(solver, text):
        def work():
            solution = solver.solve(text)
            return solution, solution.words

        seconds, (solution, words) = timed(work)
        return seconds, (len(words), solution.score)

    def peer(self, many, side, count):
        """hybrid-boggle gives scores alone, so the count of words in its checksum is ours."""
        import cpp_boggle

        trie = cpp_boggle.Trie.create_from_file(str(self.words))
        boggler = getattr(cpp_boggle, f"Boggler{side}{side}")(trie)

        def run(trie=trie):  # the boggler does not keep its trie alive
            seconds, points = timed(lambda: sum(map(boggler.score, many)))
            return seconds, (count, points)

        return run

    def kernels(self):
        names = KERNELS + ["hybrid-boggle"] * bool(find_spec("cpp_boggle"))
        heading("Work", *names, "Fastest", "Words, points")
        chart = {}
        batches = [
            ("dice", 40_000, 4),
            ("uniform", 100_000, 4),
            ("dense", 15_000, 4),
            ("dice", 15_000, 5),
        ]
        for kind, count, side in [*batches, ("uniform", 1, 1000), ("dice", 1, 1000)]:
            many, size = make_boards(kind, count, side, side), (side, side)
            runners = {"yardstick": self.yardstick(many, size)}
            for name in KERNELS:
                if count > 1:
                    runners[name] = partial(self.batch, self.solver(name), many, size)
                else:
                    runners[name] = partial(self.solve, self.solver(name), as_text(many[0], side))
            if "hybrid-boggle" in names and count > 1:
                runners["hybrid-boggle"] = self.peer(many, side, runners["portable"]()[1][0])
            best, totals = race(runners, self.rounds if count > 1 else (self.rounds + 1) // 2)
            work = f"`{'score_many' if count > 1 else 'solve'}`, {side}x{side} {kind}"
            chart[work] = {name: best["yardstick"] / best[name] for name in names if name in best}
            least = min(best.values())
            pace = f"{count / least:,.0f} boards/s" if count > 1 else f"{least:.2f} s"
            ratios = [f"{chart[work][name]:.1f}" if name in best else "" for name in names]
            row(work, *ratios, pace, "{}, {}".format(*totals))
        if self.args.chart:
            draw_chart(chart, names, self.args.chart)

    def sizes(self):
        sizes = [
            (3, 3),
            (3, 4),
            (3, 20),
            (4, 4),
            (6, 6),
            (8, 8),
            (9, 9),
            (16, 17),
            (40, 3),
            (30, 30),
            (100, 100),
        ]
        heading("Neighbours", *("{}x{}".format(*size) for size in sizes))
        for moves, cells in ((4, 1_500_000), (8, 150_000)):
            ratios, solver = [], self.solver(moves=moves)
            for size in sizes:
                many = make_boards("dice", cells // (size[0] * size[1]), *size)
                runners = {
                    "yardstick": self.yardstick(many, size, moves),
                    "ours": partial(self.batch, solver, many, size),
                }
                best, _ = race(runners, self.rounds)
                ratios.append(f"{best['yardstick'] / best['ours']:.1f}")
            row(moves, *ratios)

    def tiles(self):
        """Holes, long tiles and escaped letters must not push a board off the vector kernel."""
        heading("Rolled boards", "The fastest kernel over the portable one")
        english, donut = self.lexicon, ".xxx./xxxxx/xx.xx/xxxxx/.xxx."
        cases = {
            "Word Hunt donut": (english, "word-hunt", donut),
            "Super Big Boggle": (english, "super-big-boggle", None),
        }
        for code, name in (("fr", "French"), ("pl", "Polish")):
            with contextlib.suppress(InputError):
                cases[f"{name} 4x4"] = Lexicon.load(language=code), "boggle", None

        def roll(kernel, lexicon, game, shape):
            with mock.patch.dict(os.environ, GRIDWORDS_KERNEL=kernel):
                solver = Solver(lexicon, game, threads=1)
                seconds, result = timed(lambda: stats(solver, count=50_000, shape=shape, seed=1))
            return seconds, result.scores.histogram

        for name, case in cases.items():
            best, _ = race({kernel: partial(roll, kernel, *case) for kernel in KERNELS}, 2)
            row(name, f"{best['portable'] / min(best.values()):.1f}")

    def threads(self):
        heading("Work", "Two threads over one")
        many, text = (
            make_boards("dice", 200_000, 4, 4),
            as_text(make_boards("dice", 1, 1000, 1000)[0], 1000),
        )
        for work, run in [
            ("`score_many`, 4x4 dice", lambda solver: self.batch(solver, many, (4, 4))),
            ("`solve`, 1000x1000 dice", lambda solver: self.solve(solver, text)),
        ]:
            best, _ = race(
                {n: partial(run, self.solver(threads=n)) for n in (1, 2)}, 2 * self.rounds
            )
            row(work, f"{best[1] / best[2]:.2f}")

    def calls(self):
        heading("Call", "Time", "Times the textbook Python solver", "Words")

        def compare(title, runners):
            def clocked(work):
                words = set(work())  # and now its data is in the cache, not its rival's
                return min(timed(work)[0] for _ in range(3)), words

            best, words = race(
                {name: partial(clocked, work) for name, work in runners.items()}, 5 * self.rounds
            )
            for name in list(runners)[1:]:
                row(
                    title.format(name),
                    f"{best[name] * 1000:.2f} ms",
                    f"{best['textbook'] / best[name]:.1f}",
                    len(words),
                )

        solver, long_enough = self.solver(), [word for word in self.lexicon if len(word) > 2]
        trie = textbook.build(long_enough)
        runners = {
            "textbook": lambda: textbook.search(BEST.split(), trie, textbook.EIGHT),
            "`Solver.solve`": lambda: solver.solve(BEST).words,
        }
        if find_spec("pyggle"):
            import pyggle

            runners["pyggle"] = pyggle.Boggle([list(r) for r in BEST.split()], long_enough).solve
        compare("{}, the best 4x4 board", runners)

        rng = random.Random(1)
        board = [rng.choices(string.ascii_lowercase, k=12) for _ in range(12)]
        lists = {
            "random": [
                "".join(rng.choices(string.ascii_lowercase, k=rng.randint(1, 10)))
                for _ in range(30_000)
            ],
            "English": rng.sample([word for word in self.lexicon if len(word) <= 10], 30_000),
        }
        for kind, words in lists.items():
            runners = {
                "textbook": lambda words=words: textbook.search(
                    board, textbook.build(words), textbook.FOUR
                ),
                "`find_all_words_on_a_board`": partial(find_all_words_on_a_board, board, words),
            }
            compare(f"{{}}, 12x12, 30,000 {kind} words", runners)

    def command(self):
        heading("Command", "Time", "Ratio", "Memory")
        commands = {
            "bare": [sys.executable, "-c", "pass"],
            "english": [*COMMAND, "solve", *BEST.split()],
        }
        if os.path.exists("/usr/share/dict/polish"):
            commands["polish"] = [
                *COMMAND,
                "solve",
                "kots",
                "aire",
                "łanw",
                "ośćy",
                "--language",
                "pl",
            ]
        runs = [
            {name: whole_process(c) for name, c in commands.items()} for _ in range(6 * self.rounds)
        ]
        best = {name: min(run[name] for run in runs) for name in commands}
        for name, base, title in [
            ("english", "bare", "`python -c pass`"),
            ("polish", "english", "English"),
        ]:
            if name in best:
                seconds, megabytes = best[name]
                ratio = f"{seconds / best[base][0]:.1f} times {title}"
                row(
                    f"`gridwords solve`, {name.title()}",
                    f"{seconds * 1000:.0f} ms",
                    ratio,
                    f"{megabytes:.0f} MB",
                )

        if "polish" in commands:
            with mock.patch.dict(os.environ, GRIDWORDS_CACHE=str(self.folder / "cache")):
                seconds, megabytes = whole_process(commands["polish"])
            row("The same, compiling the list first", f"{seconds:.0f} s", "", f"{megabytes:.0f} MB")

        many = make_boards("dice", 100_000, 4, 4) * 10
        command = [
            *COMMAND,
            "score",
            str(self.save(many)),
            "--words",
            str(self.words),
            "--threads",
            "1",
        ]
        solver = self.solver()
        runs = [(whole_process(command), self.batch(solver, many, (4, 4))[0]) for _ in range(3)]
        (seconds, megabytes), library = min(run[0] for run in runs), min(run[1] for run in runs)
        ratio = f"{library / seconds:.0%} of the rate of `score_many`"
        row("`gridwords score`, a million boards", f"{seconds:.1f} s", ratio, f"{megabytes:.0f} MB")

    def growth(self):
        heading("`gridwords solve`, dice", "Time", "Over the row above", "Memory", "Bytes a cell")
        rng, faces, before = random.Random(1), "".join(boards.DICE), None
        for side in (316, 1000, 3162, 10_000):
            path = self.save("".join(rng.choices(faces, k=side)) for _ in range(side))
            command = [
                *COMMAND,
                "solve",
                str(path),
                "--words",
                str(self.words),
                "--threads",
                "1",
                "--format",
                "words",
            ]
            seconds, megabytes = whole_process(command)
            ratio = f"{seconds / before:.1f}" if before else ""
            per_cell = f"{megabytes * 2**20 / side**2:.1f}" if side > 1000 else ""
            row(f"{side}x{side}", f"{seconds:.2f} s", ratio, f"{megabytes:.0f} MB", per_cell)
            before = seconds

    def hostile(self):
        from hostile import HOSTILE

        heading("Hostile board", "Four neighbours", "Eight")
        for case in HOSTILE:
            cells = []
            for moves in (4, 8):
                start = time.perf_counter()
                found = (
                    Solver(case.words, Game.load(case.game).replace(moves=moves, min_length=1))
                    .solve(case.rows)
                    .words
                )
                cells.append(f"{(time.perf_counter() - start) * 1000:.0f} ms")
                if set(found) != case.found[moves]:
                    raise SystemExit(f"wrong answer: {case.name}")
            row(case.name, *cells)


def draw_chart(ratios, names, path):
    from matplotlib import pyplot

    pyplot.rcParams.update(
        {"svg.fonttype": "none", "svg.hashsalt": "gridwords", "font.family": "sans-serif"}
    )
    figure, axes = pyplot.subplots(figsize=(7.5, 5.6), layout="constrained")
    colours = {
        "avx512": "#0b2a73",
        "avx2": "#2456c8",
        "sse4": "#5c8ae8",
        "neon": "#5c8ae8",
        "portable": "#a9c4ff",
        "hybrid-boggle": "#b9b3a3",
    }
    height = 0.84 / len(names)
    for place, name in enumerate(sorted(names, key=list(colours).index)):
        places = [at + place * height for at, found in enumerate(ratios.values()) if name in found]
        values = [found[name] for found in ratios.values() if name in found]
        axes.bar_label(
            axes.barh(places, values, 0.93 * height, label=name, color=colours[name]),
            fmt="%.1f",
            padding=3,
        )
    axes.set_yticks(
        [at + height * (len(names) - 1) / 2 for at in range(len(ratios))],
        [work.replace("`", "") for work in ratios],
    )
    axes.invert_yaxis()
    axes.set_xlabel("times the speed of the textbook solver in C, on one thread")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def main():
    parser = common.parser(__doc__, PARTS)
    parser.add_argument("--rounds", type=int, default=5, help="the best of this many (default: 5)")
    parser.add_argument("--chart", metavar="FILE", help="draw the first table; needs matplotlib")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(args, folder)
        for part in args.only:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
