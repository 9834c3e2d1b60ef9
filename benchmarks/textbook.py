"""The Python solver that textbooks give: a trie of dicts and a recursive search."""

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
