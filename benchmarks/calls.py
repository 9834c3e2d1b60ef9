"""Time the calls that most programs make, on one board at a time, beside another install."""

import json
import random
import sys
import time
from importlib.util import find_spec

from boards import dice

import gridwords

EXAMPLE = ["bys", "rte", "ain"], ["byte", "bytes", "rat", "rain", "trait", "train"]


def jobs(words_file):
    """By title: a call, and the inputs on each of which it is timed. Only public names are used."""
    rng, lexicon = random.Random(28), gridwords.Lexicon.load(words_file)
    solver, words = gridwords.Solver(lexicon, threads=1), list(lexicon)
    rolls = ["".join(dice(rng, 16)) for _ in range(1000)]
    in_rows = [[roll[at : at + 4] for at in range(0, 16, 4)] for roll in rolls]
    solved = ((roll, list(solver.solve(roll))) for roll in rolls)
    plays = [(roll, rng.choice(matches)) for roll, matches in solved if matches]
    bare = [(roll, match.word) for roll, match in plays]
    with_paths = [(roll, match.word, match.path) for roll, match in plays]
    find_all = gridwords.find_all_words_on_a_board
    return {
        "`solver.solve(board).score`": (lambda board: solver.solve(board).score, rolls),
        "`solver.solve(board).words`": (lambda board: solver.solve(board).words, rolls),
        "`solver.check(board, word)`": (lambda play: solver.check(*play).score, bare),
        "The same with a path": (lambda play: solver.check(*play).score, with_paths),
        "`find_all_words_on_a_board`, with a `Lexicon`": (
            lambda rows: find_all(rows, lexicon, diagonal=True),
            in_rows,
        ),
        "The same, on its example of six words": (lambda both: find_all(*both), [EXAMPLE] * 1000),
        "`solve(board, words)`, with a plain list": (
            lambda board: gridwords.solve(board, words).words,
            rolls[:2],
        ),
        "`Lexicon(words)`": (lambda listed: len(gridwords.Lexicon(listed)), [words]),
        "`generate` of one board, with `clean=False`": (
            lambda seed: gridwords.generate(solver, seed=seed, clean=False)[0].score,
            range(20),
        ),
        # Releases differ in whether such a board is clean, so only its size is compared.
        "`generate` of one board, with no options": (
            lambda seed: gridwords.generate(solver, seed=seed)[0].board.size,
            range(20),
        ),
    }


def beside_hybrid_boggle(words_file):
    """One board's score is what hybrid-boggle's module gives. This needs it to be importable."""
    import common
    import cpp_boggle

    trie = cpp_boggle.Trie.create_from_file(str(words_file))
    boggler = cpp_boggle.Boggler44(trie)
    ours, rolls = jobs(words_file)["`solver.solve(board).score`"]

    def timed(score):
        start = time.perf_counter()
        scores = list(map(score, rolls))
        return (time.perf_counter() - start) / len(rolls), scores

    runners = {"gridwords": lambda: timed(ours), "hybrid-boggle": lambda: timed(boggler.score)}
    times, _ = common.race(runners, 15)
    common.heading("One board's score", *times, "Times as fast")
    ratio = times["hybrid-boggle"] / times["gridwords"]
    common.row("4x4 dice", *map(common.duration, times.values()), f"{ratio:.1f}")


def serve(words_file):
    """A rival: for each job named on standard input, the seconds for one call, and the answers."""
    all_jobs = jobs(words_file)
    print(json.dumps(list(all_jobs)), flush=True)
    for title in sys.stdin:
        call, inputs = all_jobs[title.strip()]
        start = time.perf_counter()
        for one in inputs:
            call(one)
        seconds = (time.perf_counter() - start) / len(inputs)
        print(json.dumps([seconds, list(map(call, inputs[:100]))]), flush=True)


def main():
    import common  # A rival does not import this, since its gridwords may be laid out otherwise.

    parser = common.parser(__doc__)
    parser.add_argument("--beside", metavar="PYTHON", help="a Python with another gridwords in it")
    parser.add_argument("--rounds", type=int, default=5, help="the best of this many (default: 5)")
    args = parser.parse_args()
    common.load(args.words)
    pythons = {"ours": sys.executable} | ({"other": args.beside} if args.beside else {})
    commands = {
        name: [one, __file__, "--rival", args.words or "english"] for name, one in pythons.items()
    }
    with common.rivals(commands) as rivals:
        titles, *_ = [rival.hear() for rival in rivals.values()]
        common.heading("Call", "Time", *["The other", "Times as fast"] * bool(args.beside))
        for title in titles:
            runners = {name: lambda r=rival, t=title: r.ask(t) for name, rival in rivals.items()}
            best, _ = common.race(runners, args.rounds)
            ratios = [f"{best['other'] / best['ours']:.1f}"] if args.beside else []
            common.row(title, *map(common.duration, best.values()), *ratios)
    if args.words and find_spec("cpp_boggle"):
        beside_hybrid_boggle(args.words)


if __name__ == "__main__":
    serve(sys.argv[2]) if sys.argv[1:2] == ["--rival"] else main()
