"""Random puzzles of every kind, for the tests that open them again."""

import functools
import tempfile
from pathlib import Path

from gridwords import Board, Game, Lexicon, Solver, generate

CLUB = Game("club", moves=4, digits=True, points={2: 3}, letter_values={"a": 5})
GAMES = [*map(Game.load, Game.names()), CLUB, Game("bare"), Game.load("boggle").replace(moves=4)]
# Each language with letters that its rules fold, or keep apart.
ALPHABETS = {
    None: "aestqu",
    "fr": "eéèstœ",
    "de": "aäesß",
    "es": "anñós",
    "tr": "iıaes",
    "el": "αάσε",
}


@functools.cache
def bundled(level, clean, required):
    return Lexicon.load(level=level, clean=clean, required=required)


def some_words(rng, letters, count, shortest=1):
    return ["".join(rng.choices(letters, k=rng.randint(shortest, 5))) for _ in range(count)]


def own_list(rng, language):
    words = some_words(rng, ALPHABETS[language], 150)
    if rng.random() < 0.5:
        return Lexicon(words, language=language)
    with tempfile.TemporaryDirectory() as folder:
        for name, some in {"all": words, "few": words[:40]}.items():
            Path(folder, name).write_text("\n".join(some), "utf-8")
        return Lexicon.load(Path(folder, "all"), required=Path(folder, "few"), language=language)


def some_puzzle(rng):
    """A made or a solved puzzle, in any game, language and list."""
    game, language = rng.choice(GAMES), rng.choice([None, *ALPHABETS])
    options = [("all", False, None), ("common", True, None), ("standard", False, "common")]
    is_bundled = language is None and rng.random() < 0.6
    solver = Solver(bundled(*rng.choice(options)) if is_bundled else own_list(rng, language), game)
    letters, seed = ALPHABETS[language], rng.randrange(2**32)
    if rng.random() < 0.5:
        tiles = [*letters, *letters, *letters.upper()[:2], "?", ".", "st"]
        rows = [rng.choices(tiles, k=3) for _ in range(rng.randint(1, 4))]
        rows[0][:2] = rng.choices(letters, k=2)  # These may get a bonus and a value.
        extra = rng.choice([None, None, "words", "include"])
        more = {extra: some_words(rng, letters, 6)} if extra else {}
        if game.letter_values and rng.random() < 0.5:
            more |= {"bonus": "1,1=tw", "values": "1,2=7"}
        return solver.solve(Board(rows, game=game, **more))
    words = ["".join(rng.choices(letters, k=4)) for _ in range(3)]
    orders = [{}, {"include": {words[0]: "A clue"}}, {"themes": {"A title": words[:1]}}]
    if game.moves == "line":
        orders += [
            {"include": words[:2], "secret": words[2], "directions": "easy", "size": "9x9"}
        ] * 3
    return generate(solver, seed=seed, timeout=600, **rng.choice(orders))[0]
