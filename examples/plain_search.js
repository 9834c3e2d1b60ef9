// Word Search II by plain search: try to trace each word from each cell.

/**
 * @param {string[][]} board
 * @param {string[]} words
 */
export function findWords(board, words, diagonal = false) {
  const used = board.map((row) => row.map(() => false));

  /** @type {(word: string, row: number, column: number) => boolean} */
  const canTrace = (word, row, column) => {
    if (board[row]?.[column] !== word[0] || used[row][column]) return false;
    if (word.length === 1) return true;
    used[row][column] = true;
    let found = false;
    for (const down of [-1, 0, 1])
      for (const right of [-1, 0, 1])
        if (diagonal || down === 0 || right === 0)
          found ||= canTrace(word.slice(1), row + down, column + right);
    used[row][column] = false; // Another path may need this cell.
    return found;
  };

  return words.filter((word) =>
    board.some((cells, row) => cells.some((_, column) => canTrace(word, row, column))),
  );
}
