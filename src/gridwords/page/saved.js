// A puzzle that came with its own game or words, such as a saved one or a pasted problem.
//
// An entry's `saved` is the JSON text of all that the service read besides the tiles. It is sent back
// with every question, so the puzzle stays the same one even where no control could describe it.

import { tilesOf } from "./entry.js";
import { writeTiles } from "./link.js";

/**
 * @import { Rules } from "./rules.js"
 * @import { Entry } from "./types.js"
 * @typedef {Record<string, any>} Saved The fields of a saved puzzle, in their short form.
 */

/** @type {{text: string, saved: Saved | null}} */
let last = { text: "", saved: null };

/**
 * The entry's saved puzzle. A link that was cut short has none.
 * @param {{saved?: string}} entry
 */
export function savedOf({ saved: text = "" }) {
  if (text !== last.text) {
    try {
      last = { text, saved: Object(JSON.parse(text)) };
    } catch {
      last = { text, saved: null };
    }
  }
  return last.saved;
}

/**
 * The only words that count in a saved puzzle, if it has such a list.
 * @param {Saved | null} saved
 * @returns {string[] | null}
 */
export function ownWordsOf(saved) {
  const words = saved?.find ?? saved?.words;
  return Array.isArray(words) ? words : null;
}

/**
 * The fields of an entry for what the service has read. The controls come as near as they can.
 * @param {{board: string[][], puzzle: Saved}} answer
 * @param {Rules} rules
 */
export function savedEntry({ board, puzzle }, rules) {
  /** @type {{name: string, language: string | null}[]} */
  const lists = rules.lists;
  const list = lists.find(({ language }) => (language ?? undefined) === puzzle.language);
  /** @type {{name: string}[]} */
  const games = rules.games;
  const game = [puzzle.game, "plain"].find((name) => games.some((own) => own.name === name));
  return {
    saved: JSON.stringify({ ...puzzle, board: writeTiles(board) }),
    find: ownWordsOf(puzzle)?.join(", ") ?? "",
    title: puzzle.title ?? "",
    ...(puzzle.game && game && { game }),
    ...(list && (puzzle.list || puzzle.language) && { words: list.name }),
    ...(puzzle.list && { level: puzzle.list.level ?? "all" }),
  };
}

/**
 * A question as it is asked of a saved puzzle. What the puzzle states is not given again.
 * @param {Record<string, any>} question
 * @param {Entry} entry
 * @param {Saved} saved
 */
export function asSaved(question, entry, saved) {
  const board = tilesOf(entry);
  const own = ownWordsOf(saved);
  // The saved answers hold only for the saved tiles.
  const stale = writeTiles(board) === saved.board ? {} : { answers: null, rare: null };
  const emptied = own?.length && !question.find ? { find: null, words: null, secret: null } : {};
  const isUnchanged = question.find && question.find === own?.join(", ");
  return {
    ...question,
    board: { ...saved, ...stale, ...emptied, board },
    ...(isUnchanged && { find: own }),
    ...(saved.game && { game: null }),
    ...((saved.list || saved.language || own?.length === 0) && { words: null, level: null }),
  };
}
