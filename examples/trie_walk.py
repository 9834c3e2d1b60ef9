"""Word Search II by a trie: walk the board and a tree of the words together."""

from collections import Counter

SIDES = [(-1, 0), (0, -1), (0, 1), (1, 0)]
CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
WORD = "word"  # A node has this key if a word ends there. Its other keys are letters.


def find_all_words_on_a_board(board, words, diagonal=False):
    rows, columns = len(board), len(board[0])
    moves = SIDES + CORNERS if diagonal else SIDES
    letters = Counter(letter for row in board for letter in row)
    root, used, found = {}, set(), []

    for word in words:
        if Counter(word) <= letters:  # The board has enough of each letter.
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node[WORD] = word

    def walk(parent, row, column):
        if not (0 <= row < rows and 0 <= column < columns):
            return
        letter = board[row][column]
        if (row, column) in used or letter not in parent:
            return
        node = parent[letter]
        if WORD in node:
            found.append(node.pop(WORD))
        used.add((row, column))
        for down, right in moves:
            walk(node, row + down, column + right)
        used.remove((row, column))
        if not node:  # No word is left below it, so prune the branch.
            del parent[letter]

    for row in range(rows):
        for column in range(columns):
            walk(root, row, column)
    return found
