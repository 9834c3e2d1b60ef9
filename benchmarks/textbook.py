"""The Python solver that textbooks give: a trie of dicts and a recursive search."""

import json
import math
from collections import Counter

BOGGLE = [0, 0, 0, 1, 1, 2, 3, 5, 11]
FOUR = [(-1, 0), (0, -1), (0, 1), (1, 0)]
EIGHT = [*FOUR, (-1, -1), (-1, 1), (1, -1), (1, 1)]


def build(words):
    root = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[None] = word
    return root


def search(rows, root, directions):
    board = [list(row) for row in rows]
    height, width, found = len(board), len(board[0]), set()

    def visit(r, c, node):
        if None in node:
            found.add(node[None])
        letter, board[r][c] = board[r][c], ""
        for down, right in directions:
            nr, nc = r + down, c + right
            if 0 <= nr < height and 0 <= nc < width and board[nr][nc] in node:
                visit(nr, nc, node[board[nr][nc]])
        board[r][c] = letter

    for r in range(height):
        for c in range(width):
            if board[r][c] in root:
                visit(r, c, root[board[r][c]])
    return found


def all_paths(rows, root):
    """Each word's paths, with eight neighbours. A q is Qu, and a ? is any letter."""
    board = [list(row) for row in rows]
    height, width, found, path = len(board), len(board[0]), {}, []

    def enter(r, c, node):
        letter = board[r][c]
        if letter == "?":
            for key, child in node.items():
                if key:
                    visit(r, c, child)
        elif letter != "q":
            visit(r, c, node[letter])
        elif "u" in node["q"]:
            visit(r, c, node["q"]["u"])

    def visit(r, c, node):
        path.append((r, c))
        if None in node:
            found.setdefault(node[None], []).append(tuple(path))
        letter, board[r][c] = board[r][c], ""
        for down, right in EIGHT:
            nr, nc = r + down, c + right
            if (
                0 <= nr < height
                and 0 <= nc < width
                and (board[nr][nc] in node or board[nr][nc] == "?")
            ):
                enter(nr, nc, node)
        board[r][c] = letter
        path.pop()

    for r in range(height):
        for c in range(width):
            enter(r, c, root)
    return found


def score(rows, root):
    return sum(BOGGLE[min(len(word), 8)] for word in all_paths(rows, root))


def as_json(rows, root):
    found = sorted(all_paths(rows, root).items())
    words = [{"word": w, "score": BOGGLE[min(len(w), 8)], "path": paths[0]} for w, paths in found]
    return json.dumps({"board": rows, "words": words})


def hints(rows, root):
    found = all_paths(rows, root)
    starts = Counter(cell for paths in found.values() for cell in {path[0] for path in paths})
    through = Counter(cell for paths in found.values() for cell in set().union(*paths))
    by_cell = [[through[r, c] for c in range(len(row))] for r, row in enumerate(rows)]
    return Counter((word[0], len(word)) for word in found), starts, by_cell


def ruzzle(rows, root, values, bonus):
    letter_times, word_times = {"dl": 2, "tl": 3}, {"dw": 2, "tw": 3}

    def points(path):
        letters = sum(values[rows[r][c]] * letter_times.get(bonus.get((r, c)), 1) for r, c in path)
        times = math.prod(word_times.get(bonus.get(cell), 1) for cell in path)
        return letters * times + 5 * max(0, len(path) - 4)

    return sum(
        max(map(points, paths)) for word, paths in all_paths(rows, root).items() if len(word) > 1
    )
