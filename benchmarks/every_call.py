"""Time every public call, command and route, on a small input and on a large one."""

import json
import random
import subprocess
import sys
import tempfile
import timeit
from pathlib import Path

import common
from boards import dice

import gridwords
from gridwords import Board, Game, Lexicon, Solver
from gridwords.service import Service
from gridwords.service.catalogue import Catalogue, Offer

PARTS = "calls", "routes", "commands"
rng = random.Random(2027)


def board(rows, columns=None):
    columns = columns or rows
    cells = "".join(dice(rng, rows * columns)).replace("q", "e")
    return "/".join(cells[at : at + columns] for at in range(0, len(cells), columns))


def best_time(work):
    first = timeit.timeit(work, number=1)
    return min([first, *timeit.repeat(work, number=1, repeat=min(200, max(1, int(0.2 / first))))])


def calls(lexicon):
    """By title: a call, and its argument for the small and for the large input."""
    solver, maker, words = Solver(lexicon), Solver(lexicon, "word-search"), list(lexicon)
    boards, lists = (board(4), board(100)), (rng.sample(words, 20), rng.sample(words, 100_000))
    longest = [(one, max(solver.solve(one).words, key=len)) for one in boards]
    played = [(one, {name: solver.solve(one).words[:200] for name in "AB"}) for one in boards]
    short = [word for word in Lexicon.load(level="common", clean=True) if 4 < len(word) < 10]
    hidden = rng.sample(short, 10), rng.sample(short, 80)
    puzzles = [gridwords.generate(maker, include=hidden[0], count=count) for count in (1, 50)]
    batches = [[board(4) for _ in range(count)] for count in (10, 20_000)]
    return {
        "`Board`": (Board, boards),
        "`Lexicon`": (Lexicon, lists),
        "`Lexicon.load`, the whole list and a level": (
            lambda level: Lexicon.load(level=level),
            ("all", "common"),
        ),
        "`in` a `Lexicon`, and iterating it": (
            lambda call: call(lexicon),
            (lambda x: "cat" in x, list),
        ),
        "`Solver`": (Solver, [Lexicon(some) for some in lists]),
        "`solve`": (lambda one: gridwords.solve(one).words, boards),
        "`solve` with `find`": (lambda one: gridwords.solve(one, find=lists[0]).words, boards),
        "`solve` with a plain list": (lambda some: gridwords.solve(boards[0], some).words, lists),
        "`solve`, Ruzzle": (lambda one: gridwords.solve(one, game="ruzzle").score, boards),
        "`find_all_words_on_a_board`": (
            lambda both: gridwords.find_all_words_on_a_board(both[0].split("/"), both[1]),
            list(zip(boards, lists, strict=True)),
        ),
        "`trace`": (lambda both: gridwords.trace(*both), longest),
        "`Solver.check`": (lambda both: solver.check(*both), longest),
        "`Solver.tally`": (lambda both: solver.tally(*both), played),
        "`Solver.hints`": (solver.hints, boards),
        "`Solver.score_many`": (solver.score_many, batches),
        "`score_many`": (gridwords.score_many, batches),
        "Every match": (lambda one: list(solver.solve(one)), boards),
        "`format`, table": (lambda one: solver.solve(one).format(), boards),
        "`format`, JSON": (lambda one: solver.solve(one).format("json"), boards),
        "`format`, CSV": (lambda one: solver.solve(one).format("csv"), boards),
        "`format`, SVG": (lambda one: solver.solve(one).format("svg"), boards),
        "`generate`": (lambda count: gridwords.generate(count=count), (1, 1000)),
        "`generate`, 300 words": (
            lambda count: gridwords.generate(count=count, min_words=300),
            (1, 100),
        ),
        "`generate`, clean": (lambda count: gridwords.generate(count=count, clean=True), (1, 100)),
        "`generate`, a word search": (lambda some: gridwords.generate(maker, include=some), hidden),
        "`worksheets`, HTML": (gridwords.worksheets, puzzles),
        "`worksheets`, PDF": (lambda some: gridwords.worksheets(some, "pdf"), puzzles),
        "`stats`": (lambda count: gridwords.stats(solver, count=count), (100, 200_000)),
        "`optimize`": (lambda size: gridwords.optimize(solver, size=size, runs=1), ("2x2", "4x4")),
        "`prove`": (lambda size: gridwords.prove(solver, size=size), ("2x2", "2x3")),
        "`strands`": (gridwords.strands, (board(4), board(8, 6))),
    }


def routes(lexicon):
    service = Service(Catalogue([Offer.ready("list", lexicon)], map(Game.load, Game.names())), 20)
    boards, solver = (board(4), board(20)), Solver(lexicon)
    words = [solver.solve(one).words[:200] for one in boards]
    on_boards = [{"board": one, "game": "boggle"} for one in boards]

    def also(name, values):
        return [fields | {name: value} for fields, value in zip(on_boards, values, strict=True)]

    hidden = [[word for word in words[1] if len(word) > 4][:count] for count in (8, 30)]
    searches = [{"game": "word-search", "include": some} for some in hidden]
    made = [json.loads(service.answer("generate", fields)) for fields in searches]
    requests = {
        "solve": on_boards,
        "check": also("word", [some[0] for some in words]),
        "tally": also("played", words),
        "guess": also("typed", [some[0] for some in words]),
        "read": on_boards,
        "deal": [{"game": "boggle"}, {"game": "super-big-boggle"}],
        "generate": searches,
        "strands": [{"board": board(4)}, {"board": board(8, 6)}],
        "sheets": [
            {
                "board": "/".join(map("".join, one["board"])),
                "find": ",".join(some),
                "game": "word-search",
            }
            for one, some in zip(made, hidden, strict=True)
        ],
    }
    return {
        f"`/api/{name}`": (lambda fields, name=name: service.answer(name, fields), both)
        for name, both in requests.items()
    }


def commands(folder):
    def saved(name, lines):
        Path(folder, name).write_text("\n".join(lines))
        return name

    def run(arguments):
        command = [sys.executable, "-m", "gridwords", *arguments.split()]
        subprocess.run(command, cwd=folder, capture_output=True)

    words, large = list(Lexicon.load()), saved("large.txt", board(300).split("/"))
    lists = saved("few.txt", rng.sample(words, 20)), saved("many.txt", rng.sample(words, 200_000))
    many = [saved(f"{count}.txt", [board(4) for _ in range(count)]) for count in (10, 100_000)]
    lines = {
        "solve": [board(4), large],
        "check": [f"tea {board(4)}", f"tea {large}"],
        "score": many,
        "generate": ["", "--count 1000"],
        "stats": ["--count 100", "--count 200000"],
        "optimize": ["--size 2x2 --runs 1", "--runs 1"],
        "prove": ["--size 2x2", "--size 2x3"],
        "strands": [board(4), board(8, 6)],
        "compile": [f"{name} -o list.gwl" for name in lists],
        "games": ["", "boggle"],
    }
    return {
        f"`gridwords {name}`": (run, [f"{name} {rest}" for rest in both])
        for name, both in lines.items()
    }


def main():
    args = common.parser(__doc__, PARTS).parse_args()
    lexicon = common.load(args.words)
    common.heading("Work", "Small", "Large")
    with tempfile.TemporaryDirectory() as folder:
        parts = {
            "calls": (calls, lexicon),
            "routes": (routes, lexicon),
            "commands": (commands, folder),
        }
        for jobs_of, argument in map(parts.get, args.only):
            for title, (call, inputs) in jobs_of(argument).items():
                times = (best_time(lambda call=call, one=one: call(one)) for one in inputs)
                common.row(title, *map(common.duration, times))


if __name__ == "__main__":
    main()
