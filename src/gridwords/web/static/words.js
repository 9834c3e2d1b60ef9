// The list of words. Only the rows in view exist, so thousands of words scroll like a dozen.

import { characters, counted, element, figure } from "./dom.js";
import { cellName } from "./state.js";

const ROW_HEIGHT = 36;
const SPARE_ROWS = 6;
const MOST_SCORES = 14;

export const lettersOf = (match) => match.letters ?? match.word.toLowerCase();
export const lengthOf = (match) => characters(lettersOf(match)).length;

const ORDERS = {
  length: { compare: (a, b) => b.length - a.length, heading: (m) => counted(m.length, "letter") },
  score: {
    compare: (a, b) => b.score - a.score || b.length - a.length,
    heading: (m) => counted(m.score, "point"),
  },
  alpha: { compare: () => 0, heading: (m) => characters(lettersOf(m))[0].toUpperCase() },
};

// The matches that the state asks for, in its order, each with a path that suits it.
export function arrange(matches, state) {
  const text = state.filter.trim().toLowerCase();
  const suits = (path) =>
    (state.where === "start" ? path.slice(0, 1) : path).some(
      (cell) => cellName(cell) === state.cell,
    );
  const order = ORDERS[state.sort] ?? ORDERS.length;
  const kept = [];
  for (const match of matches) {
    const length = lengthOf(match);
    let path = match.path;
    if (state.hints) {
      if (state.reveal !== `${characters(lettersOf(match))[0]},${length}`) continue;
    } else {
      if (!match.word.toLowerCase().includes(text) && !lettersOf(match).includes(text)) continue;
      if (state.where) path = [path, ...(match.paths ?? [])].find(suits);
    }
    if (path)
      kept.push({
        word: match.word,
        letters: match.letters,
        score: match.score,
        rare: match.rare,
        length,
        path,
      });
  }
  // Where nearly every word has a score of its own, a heading for each would crowd them out.
  const crowded =
    state.sort === "score" && new Set(kept.map((match) => match.score)).size > MOST_SCORES;
  for (const match of kept) match.heading = crowded ? "Best first" : order.heading(match);
  return kept.sort(order.compare);
}

export class WordList {
  #root;
  #sheet = element("div", { class: "sheet", role: "presentation" });
  #matches = [];
  #rows = []; // each a heading, or the places of some matches
  #chosen = -1;
  #drawn = {};

  constructor(root, onChoose) {
    this.#root = root;
    root.append(this.#sheet);
    root.addEventListener("scroll", () => this.#draw(), { passive: true });
    root.addEventListener("click", (event) => {
      const option = event.target.closest("[role=option]");
      if (option) onChoose(this.#matches[option.dataset.place].word);
    });
    new ResizeObserver(() => this.#layOut()).observe(root);
  }

  show(matches, word) {
    const chosen = matches.findIndex((match) => match.word === word);
    const changed = matches !== this.#matches;
    const moved = changed || chosen !== this.#chosen;
    [this.#matches, this.#chosen] = [matches, chosen];
    this.#root.hidden = !matches.length;
    if (changed) {
      this.#layOut();
      this.#root.scrollTop = 0;
    }
    if (moved && chosen >= 0) this.#scrollTo(chosen);
    if (moved) this.#draw();
  }

  #layOut() {
    const widest = this.#matches.reduce(
      (most, m) => Math.max(most, m.length + String(m.score).length),
      0,
    );
    const across = Math.max(1, Math.floor(this.#root.clientWidth / (widest * 8 + 28)));
    this.#rows = [];
    let heading;
    this.#matches.forEach((match, place) => {
      if (match.heading !== heading?.text)
        this.#rows.push((heading = { text: match.heading, count: 0 }));
      if (this.#rows.at(-1) === heading || this.#rows.at(-1).length === across) this.#rows.push([]);
      this.#rows.at(-1).push(place);
      heading.count += 1;
    });
    this.#sheet.style.setProperty("--across", across);
    this.#sheet.style.setProperty("--row", `${ROW_HEIGHT}px`);
    this.#sheet.style.height = `${this.#rows.length * ROW_HEIGHT}px`;
    this.#draw();
  }

  #scrollTo(place) {
    const top = this.#rows.findIndex((row) => row.includes?.(place)) * ROW_HEIGHT;
    const lowest = top + 2 * ROW_HEIGHT - this.#root.clientHeight;
    this.#root.scrollTop = Math.min(Math.max(this.#root.scrollTop, lowest), top - ROW_HEIGHT);
  }

  #option(place) {
    const { word, score, rare } = this.#matches[place];
    const attributes = {
      id: `word-${place}`,
      ...(rare && { class: "rare", title: "A rare word" }),
      role: "option",
      "aria-label": `${word}, ${counted(score, "point")}${rare ? ", rare" : ""}`,
      "aria-selected": false,
      "aria-posinset": place + 1,
      "aria-setsize": this.#matches.length,
      "data-place": place,
    };
    return element(
      "div",
      attributes,
      element("span", { class: "word" }, word),
      element("span", { class: "score" }, score),
    );
  }

  #draw() {
    const { scrollTop, clientHeight } = this.#root;
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const last = first + Math.ceil(clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS;
    const drawRow = (row) =>
      Array.isArray(row)
        ? element(
            "div",
            { class: "row", role: "presentation" },
            ...row.map((place) => this.#option(place)),
          )
        : element(
            "div",
            { class: "heading", "aria-hidden": true },
            row.text,
            element("span", {}, figure(row.count)),
          );
    if (this.#drawn.rows !== this.#rows || this.#drawn.first !== first) {
      this.#drawn = { rows: this.#rows, first };
      this.#sheet.style.paddingTop = `${first * ROW_HEIGHT}px`;
      this.#sheet.replaceChildren(...this.#rows.slice(first, last).map(drawRow));
    }
    this.#sheet.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", false);
    const active = this.#sheet.querySelector(`[data-place="${this.#chosen}"]`);
    active?.setAttribute("aria-selected", true);
    if (active) this.#root.setAttribute("aria-activedescendant", active.id);
    else this.#root.removeAttribute("aria-activedescendant");
  }
}
