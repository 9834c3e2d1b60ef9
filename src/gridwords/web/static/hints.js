// Hints mode: words counted by first letter and length. Choosing a count reveals its words.

import { counted, element } from "./dom.js";

export function hintTable(letters) {
  const lengths = [...new Set(Object.values(letters).flatMap(Object.keys))].sort((a, b) => a - b);
  const cell = (letter, length) => {
    const count = letters[letter][length];
    if (!count) return element("td");
    const label = `${counted(count, "word")} of ${length} letters, from ${letter.toUpperCase()}: reveal`;
    return element(
      "td",
      {},
      element("button", { "data-reveal": `${letter},${length}`, "aria-label": label }, count),
    );
  };
  const row = (letter) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, letter.toUpperCase()),
      ...lengths.map((length) => cell(letter, length)),
    );
  return element(
    "table",
    {},
    element(
      "caption",
      {},
      "By first letter and length: pick one to reveal. On a tile: words that start there · that use it.",
    ),
    element(
      "thead",
      {},
      element(
        "tr",
        {},
        element("td"),
        ...lengths.map((length) => element("th", { scope: "col" }, length)),
      ),
    ),
    element("tbody", {}, ...Object.keys(letters).map(row)),
  );
}
