"""Time the calls that give more than bare words, beside a textbook solver and another install."""

import json
import random
import sys
import timeit
from functools import partial

import textbook
from boards import dice

import gridwords

BEST = "pers latg sine ters"
BONUS = {(0, 0): "dl", (1, 2): "tl", (2, 1): "tw"}


def batches():
    rng = random.Random(1)
    rolls = [dice(rng, 16) for _ in range(4000)]
    nested = [[roll[at : at + 4] for at in range(0, 16, 4)] for roll in rolls]
    blanks = []
    for roll in rolls[:1000]:
        roll[rng.randrange(16)] = "?"
        blanks.append("".join(roll))
    return nested, blanks


def our_calls(lexicon):
    """Only the public surface is used."""
    boggle, ruzzle = (gridwords.Solver(lexicon, game, threads=1) for game in ("boggle", "ruzzle"))
    nested, blanks = batches()
    return {
        "paths": lambda: [match.path for match in boggle.solve(BEST)],
        "json": lambda: boggle.solve(BEST).format("json"),
        "all paths": lambda: [match.paths for match in boggle.solve(BEST, all_paths=True)],
        "hints": lambda: boggle.hints(BEST).through,
        "ruzzle": lambda: ruzzle.solve(gridwords.Board(BEST, bonus=BONUS)).score,
        "nested": lambda: sum(boggle.score_many(nested).scores),
        "blanks": lambda: sum(boggle.score_many(blanks).scores),
    }


def textbook_calls(lexicon):
    boggle = textbook.build(word for word in lexicon if len(word) > 2)
    ruzzle, values = textbook.build(lexicon), gridwords.Game.load("ruzzle").letter_values
    rows = BEST.split()
    nested, blanks = batches()
    squares = [[board[at : at + 4] for at in range(0, 16, 4)] for board in blanks]
    return {
        "paths": lambda: [paths[0] for paths in textbook.all_paths(rows, boggle).values()],
        "json": lambda: textbook.as_json(rows, boggle),
        "all paths": lambda: [
            sorted(paths) for _, paths in sorted(textbook.all_paths(rows, boggle).items())
        ],
        "hints": lambda: textbook.hints(rows, boggle)[2],
        "ruzzle": lambda: textbook.ruzzle(rows, ruzzle, values, BONUS),
        "nested": lambda: sum(textbook.score(board, boggle) for board in nested),
        "blanks": lambda: sum(textbook.score(board, boggle) for board in squares),
    }


JOBS = {
    "paths": "The best 4x4 board, reading every match's path",
    "json": "The same as JSON",
    "all paths": "The same with `all_paths=True`",
    "hints": "`hints`",
    "ruzzle": "Ruzzle with three bonus cells, its score read",
    "nested": "`score_many`, 4,000 dice boards as nested lists",
    "blanks": "`score_many`, 1,000 dice boards with a blank",
}


def comparable(job, answer):
    """A word may be shown with any of its paths."""
    if job == "paths":
        return sorted(map(len, answer))
    if job == "json":
        return [[entry["word"], entry["score"]] for entry in json.loads(answer)["words"]]
    return answer


def serve(kind, words):
    """A rival: for each job named on standard input, its best time and its answer."""
    calls = (textbook_calls if kind == "textbook" else our_calls)(gridwords.Lexicon.load(words))
    for line in sys.stdin:
        job = line.strip()
        start = timeit.default_timer()
        answer = calls[job]()
        once = timeit.default_timer() - start
        repeats = [
            timeit.timeit(calls[job], "import gc; gc.enable()", number=1)
            for _ in range(min(30, int(0.3 / once)))
        ]
        print(json.dumps([min([once, *repeats]), comparable(job, answer)]), flush=True)


def main():
    import common  # not for a rival, whose gridwords may be laid out otherwise

    parser = common.parser(__doc__)
    parser.add_argument("--beside", metavar="PYTHON", help="a Python with another gridwords in it")
    parser.add_argument("--rounds", type=int, default=5, help="the best of this many (default: 5)")
    args = parser.parse_args()
    common.load(args.words)
    rivals = {"ours": sys.executable, "textbook": sys.executable} | (
        {"other": args.beside} if args.beside else {}
    )
    words = args.words or "english"
    commands = {kind: [python, __file__, "--rival", kind, words] for kind, python in rivals.items()}
    with common.rivals(commands) as processes:
        common.heading(
            "Call",
            "Time",
            "Times the textbook Python solver",
            *["Times the other"][: bool(args.beside)],
        )
        for job, title in JOBS.items():
            best, _ = common.race(
                {kind: partial(process.ask, job) for kind, process in processes.items()},
                args.rounds,
            )
            ratios = [f"{best[kind] / best['ours']:.2f}" for kind in list(rivals)[1:]]
            common.row(title, f"{best['ours'] * 1000:.2f} ms", *ratios)


if __name__ == "__main__":
    serve(*sys.argv[2:]) if sys.argv[1:2] == ["--rival"] else main()
