// What Play says: the clock, the verdict on a guess, and the card at each stage of a round.

import { counted, figure } from "../dom.js";
import { reasonsFor, shapeName, titled } from "../names.js";
import { puzzleOf } from "./challenge.js";
import { areRivals, bestResults } from "./device.js";

/**
 * @import { Rules } from "../rules.js"
 * @import { Match, Shown, Verdict } from "../types.js"
 * @import { Result, SavedRound } from "./device.js"
 * @import { Round } from "./round.js"
 * @typedef {{count: number, score: number, missed: Match[], rare_left_out: number}} Tally
 */

/** @param {number} seconds */
export const clockText = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * The verdict as a word to colour it by, and a few words to say.
 * @param {Verdict} verdict
 * @param {{level: string, find: string | null}} question
 */
export function verdictText({ word, counts, score, rare, reason, message }, question) {
  if (counts && question.find) return { kind: "counts", text: `${word}: found` };
  if (counts && rare) return { kind: "bonus", text: `${word} +${figure(score)}, a bonus word` };
  if (counts) return { kind: "counts", text: `${word} +${figure(score)}` };
  if (reason === "repeat") return { kind: "repeat", text: `${word}: found already` };
  const why = reasonsFor(question)[reason ?? ""]?.toLowerCase() ?? message.split(": ").at(-1);
  return { kind: "refused", text: `${word}: ${why}` };
}

/** @param {Result} result */
const resultText = ({ time, score, count }) =>
  time ? clockText(time) : `${counted(score, "point")} from ${counted(count, "word")}`;

/**
 * A line for each best result in a game.
 * @param {string} name
 * @param {Rules} rules
 */
export function bestLines(name, rules) {
  return bestResults()
    .filter(({ game }) => game === name)
    .map((result) => {
      const terms = [
        shapeName(result.shape, rules.game(result)),
        result.seconds ? clockText(result.seconds) : "no clock",
        result.words !== rules.lists[0].name && titled(result.words),
      ];
      return `Your best at ${terms.filter(Boolean).join(", ")}: ${resultText(result)}.`;
    });
}

/**
 * A round's name in the menu of them all.
 * @param {SavedRound} round
 * @param {Rules} rules
 */
export function roundTitle({ code, stage, found }, rules) {
  const puzzle = puzzleOf(code);
  const name = puzzle?.title || titled(rules.game(puzzle ?? {}).name);
  const score = found.reduce((sum, match) => sum + (match.score ?? 0), 0);
  const won = `${counted(score, "point")} from ${counted(found.length, "word")}`;
  return `${name}: ${puzzle?.find ? counted(found.length, "word") : won}${stage === "paused" ? ", paused" : ""}`;
}

/** @type {(heading: string, matches: Match[]) => Match[]} */
const under = (heading, matches) => matches.map((match) => ({ ...match, heading }));

/** @type {(matches: Match[]) => Match[]} */
const unscored = (matches) => matches.map((match) => ({ ...match, score: null }));

/**
 * @param {Round} round
 * @param {Match[]} hidden The puzzle's own words, if it has any.
 * @returns {Shown}
 */
export function duringPlay({ saved: { found }, score, puzzle }, hidden) {
  const totals = /** @type {[string, string]} */ ([
    counted(score, "point"),
    counted(found.length, "word"),
  ]);
  if (!puzzle.find) return { totals, matches: under("Found", found.toReversed()) };
  const left = hidden.filter(({ word }) => !found.some((match) => match.word === word));
  const toFind = left.map(({ word }) => ({ word, score: null }));
  return {
    totals: [`${found.length} of ${hidden.length}`, puzzle.title || "words found"],
    matches: [...under("To find", toFind), ...under("Found", unscored(found))],
  };
}

/**
 * @param {Round} round
 * @param {Tally} tally
 * @param {number} toBeat A friend's score, or 0.
 * @returns {Shown}
 */
export function atTheEnd({ saved, score, puzzle, result }, tally, toBeat) {
  const found = saved.found.toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const best = bestResults().find((other) => areRivals(other, result));
  const isBest = JSON.stringify(best) === JSON.stringify(result);
  const record = isBest ? "That is your best." : best && `Your best is ${resultText(best)}.`;
  if (puzzle.find)
    return {
      totals: [`${found.length} of ${tally.count}`, `words in ${clockText(result.time ?? 0)}`],
      matches: unscored([...under("Missed", tally.missed), ...under("Found", found)]),
      lines: record ? [record] : [],
    };
  const duel = ["lost to", "tied with", "beat"][Math.sign(score - toBeat) + 1];
  const sentences = [
    `You found ${figure(found.length)} of ${counted(tally.count, "word")}.`,
    toBeat && `You ${duel} your friend’s ${figure(toBeat)}.`,
    record,
    tally.rare_left_out &&
      `The missed words leave out ${counted(tally.rare_left_out, "rare one")}.`,
  ];
  return {
    totals: [counted(score, "point"), `of ${figure(tally.score)}`],
    matches: [...under("Found", found), ...under("The best that you missed", tally.missed)],
    lines: [sentences.filter(Boolean).join(" ")],
  };
}
