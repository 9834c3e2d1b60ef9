// The link that opens a word search as a sheet to print.

import { WORKSHEET } from "./backend.js";
import { tilesOf } from "./entry.js";
import { writeTiles } from "./link.js";
import { part } from "./types.js";

/**
 * @import { Rules } from "./rules.js"
 * @import { Entry, Inquiry } from "./types.js"
 */

/**
 * The fields of a request for the puzzle's sheet and its key.
 * @param {Entry} entry
 * @param {Rules} rules
 * @returns {Record<string, string>}
 */
export function sheetOf(entry, rules) {
  const { game, words } = rules.settings(entry);
  const find = rules.question(entry).find ? entry.find : "";
  return { board: writeTiles(tilesOf(entry)), find, title: entry.title, game, words };
}

/**
 * The further fields for the choices in Make. Those that are as usual are left out.
 * @param {Entry} entry
 * @returns {Record<string, string>}
 */
export function choicesOf(entry) {
  const count = entry.sheets === "1" ? "" : entry.sheets;
  const forMore = { directions: entry.directions, shape: entry.figure, pick: entry.pick };
  const fields = {
    clues: entry.clues,
    large_print: entry.large,
    lower_case: entry.lower,
    include: count || entry.clues ? entry.pool : "",
    ...(count && { count, ...forMore }),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

/**
 * Shows the link once `tried` has an answer, since the sheet is refused whenever that is.
 * @param {string} id The link's.
 * @param {Entry} entry
 * @param {Rules} rules
 * @param {Inquiry} tried
 * @param {Record<string, string>} [choices]
 */
export function offerToPrint(id, entry, rules, tried, choices = {}) {
  const link = part(id, HTMLAnchorElement);
  const sheet = sheetOf(entry, rules);
  link.hidden = !(sheet.find && tried.answer);
  link.inert = tried.isWaiting;
  link.href = WORKSHEET + new URLSearchParams({ ...sheet, ...choices });
}
