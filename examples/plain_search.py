"""Word Search II by plain search: try to trace each word from each cell."""

SIDES = [(-1, 0), (0, -1), (0, 1), (1, 0)]
CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def find_all_words_on_a_board(board, words, diagonal=False):
    rows, columns = len(board), len(board[0])
    moves = SIDES + CORNERS if diagonal else SIDES
    used = set()

    def can_trace(word, row, column):
        if not (0 <= row < rows and 0 <= column < columns):
            return False
        if (row, column) in used or board[row][column] != word[0]:
            return False
        if len(word) == 1:
            return True
        used.add((row, column))
        found = any(can_trace(word[1:], row + down, column + right) for down, right in moves)
        used.remove((row, column))  # Another path may need this cell.
        return found

    cells = [(row, column) for row in range(rows) for column in range(columns)]
    return [word for word in words if any(can_trace(word, *cell) for cell in cells)]
