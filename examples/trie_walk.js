// Word Search II by a trie: walk the board and a tree of the words together.

/** @typedef {{next: Map<string, Trie>, word?: string}} Trie */

/**
 * @param {string[][]} board
 * @param {string[]} words
 */
export function findWords(board, words, diagonal = false) {
  const letters = new Set(board.flat());
  const used = board.map((row) => row.map(() => false));
  /** @type {Trie} */
  const root = { next: new Map() };
  /** @type {string[]} */
  const found = [];

  for (const word of words.filter((word) => [...word].every((letter) => letters.has(letter)))) {
    let node = root;
    for (const letter of word) {
      const child = node.next.get(letter) ?? { next: new Map() };
      node.next.set(letter, child);
      node = child;
    }
    node.word = word;
  }

  /** @type {(parent: Trie, row: number, column: number) => void} */
  const walk = (parent, row, column) => {
    const letter = board[row]?.[column];
    const node = parent.next.get(letter);
    if (!node || used[row][column]) return;
    if (node.word) found.push(node.word);
    node.word = undefined;
    used[row][column] = true;
    for (const down of [-1, 0, 1])
      for (const right of [-1, 0, 1])
        if (diagonal || down === 0 || right === 0) walk(node, row + down, column + right);
    used[row][column] = false;
    if (node.next.size === 0) parent.next.delete(letter); // No word is left, so prune the branch.
  };

  for (let row = 0; row < board.length; row++)
    for (let column = 0; column < board[0].length; column++) walk(root, row, column);
  return found;
}
