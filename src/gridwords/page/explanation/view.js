// A search, step by step. "gridwords explain" writes this file into its HTML, so it imports nothing.

/**
 * @typedef {object} Step
 * @property {"enter" | "found" | "dead-end" | "back"} kind
 * @property {[row: number, column: number][]} path
 * @property {string} letters
 * @property {string | null} word
 * @property {string} sentence
 *
 * @typedef {object} Search The JSON of "gridwords explain".
 * @property {"dfs" | "trie"} engine
 * @property {string[][]} board
 * @property {Record<string, number>} building
 * @property {Record<string, number>} counts
 * @property {boolean} complete
 * @property {Step[]} steps
 * @property {Record<string, boolean>} trie For each prefix, whether it is a word.
 * @property {Search | null} beside
 */

const TITLES = { dfs: "Plain search", trie: "Trie walk" };
const PACE = 700; // milliseconds for a step

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
function make(tag, attributes, ...children) {
  const isDrawn = ["svg", "polyline"].includes(tag);
  const space = `http://www.w3.org/${isDrawn ? "2000/svg" : "1999/xhtml"}`;
  const node = /** @type {HTMLElement} */ (document.createElementNS(space, tag));
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const withCommas = (/** @type {number} */ count) => count.toLocaleString("en");

/** @param {Search} search */
function summaryOf({ engine, building, counts, steps, complete }) {
  const built = `Building put ${withCommas(building.steps)} letters into ${withCommas(building.nodes)} nodes.`;
  return [
    engine === "trie" ? built : "Nothing is built.",
    `Searching takes ${complete ? "" : "more than "}${withCommas(counts.steps)} steps.`,
    steps.length < counts.steps
      ? `That is too long to watch, so here are the first ${withCommas(steps.length)}.`
      : "",
  ].join(" ");
}

/** The board, and the path on it. */
class BoardPicture {
  /** @param {string[][]} board */
  constructor(board) {
    const [rows, columns] = [board.length, board[0].length];
    this.cells = board.map((row) => row.map((tile) => make("span", {}, tile)));
    this.line = make("polyline", {});
    const over = make("svg", { viewBox: `-0.5 -0.5 ${columns} ${rows}` }, this.line);
    const label = `The board: ${board.map((row) => row.join("")).join(", ")}`;
    this.root = make("div", { class: "tiles", role: "img", "aria-label": label }, over);
    this.root.append(...this.cells.flat());
    this.root.style.setProperty("--down", String(rows));
    this.root.style.setProperty("--across", String(columns));
  }

  /** @param {Step | undefined} step */
  show(step) {
    const path = step?.path ?? [];
    for (const cell of this.cells.flat()) cell.className = "";
    for (const [at, [row, column]] of path.entries())
      this.cells[row][column].className = at === path.length - 1 ? `${step?.kind}` : "on-path";
    const kept = step?.kind === "back" ? path.slice(0, -1) : path;
    this.line.setAttribute("points", kept.map(([row, column]) => `${column},${row}`).join(" "));
  }
}

/** The trie, as a list within a list, which the style lays out as a tree. */
class TriePicture {
  /** @param {Record<string, boolean>} trie */
  constructor(trie) {
    /** @type {Map<string, {node: HTMLElement, below: HTMLElement, isWord: boolean}>} */
    this.nodes = new Map();
    this.root = make("div", { class: "tree", role: "region", "aria-label": "Trie", tabindex: "0" });
    const top = this.root.appendChild(make("ul", {}));
    for (const prefix of ["", ...Object.keys(trie).sort()]) {
      const letters = [...prefix];
      const [node, below] = [make("span", {}, letters.pop() ?? "•"), make("ul", {})];
      (this.nodes.get(letters.join(""))?.below ?? top).append(make("li", {}, node, below));
      this.nodes.set(prefix, { node, below, isWord: trie[prefix] ?? false });
    }
  }

  /** @param {Step | undefined} step */
  show(step) {
    const letters = [...(step?.letters ?? "")];
    if (step?.kind === "back" || step?.kind === "dead-end") letters.pop();
    while (!this.nodes.has(letters.join(""))) letters.pop();
    const current = letters.join("");
    for (const [prefix, { node, isWord }] of this.nodes) {
      const state = prefix === current ? "enter" : current.startsWith(prefix) ? "on-path" : "";
      node.className = `${state} ${isWord ? "word" : ""}`;
      node.ariaCurrent = prefix === current ? "step" : null;
    }
    const [node, frame] = [this.nodes.get(current)?.node ?? this.root, this.root];
    const top = node.offsetTop - frame.clientHeight / 2;
    frame.scrollTo({ top, left: node.offsetLeft - frame.clientWidth / 2 });
  }
}

/** One engine's search, and the controls that move through it. */
class Player {
  at = 0;
  timer = 0;

  /** @param {Search} search */
  constructor(search) {
    this.steps = search.steps;
    this.board = new BoardPicture(search.board);
    this.trie = search.engine === "trie" ? new TriePicture(search.trie) : null;
    this.sought = make("p", { class: "sought" });
    this.sentence = make("p", { class: "sentence", role: "status" });
    this.words = make("p", {});
    this.count = make("span", {});
    const range = { type: "range", max: String(this.steps.length), "aria-label": "Step" };
    this.slider = /** @type {HTMLInputElement} */ (make("input", range));
    this.slider.addEventListener("input", () => this.step(Number(this.slider.value) - this.at));
    const actions = {
      Back: () => this.step(-1),
      Play: () => this.toggle(),
      Next: () => this.step(1),
    };
    const buttons = Object.entries(actions).map(([name, action]) => {
      const button = make("button", { type: "button" }, name);
      button.addEventListener("click", action);
      return button;
    });
    this.playButton = buttons[1];
    this.root = make(
      "div",
      { class: "player" },
      make("div", { class: "pictures" }, this.board.root, this.trie?.root ?? this.sought),
      this.sentence,
      make("div", { class: "row" }, ...buttons),
      make("div", { class: "row" }, this.slider, this.count),
      this.words,
      make("p", { class: "summary" }, summaryOf(search)),
    );
  }

  /** @param {number} by */
  step(by) {
    this.pause();
    this.show(this.at + by);
  }

  pause() {
    clearInterval(this.timer);
    [this.timer, this.playButton.textContent] = [0, "Play"];
  }

  toggle() {
    if (this.timer) return this.pause();
    this.timer = setInterval(() => this.show(this.at + 1), PACE);
    this.playButton.textContent = "Pause";
    this.show((this.at % this.steps.length || 0) + 1);
  }

  /** @param {number} wanted How many steps have been taken. */
  show(wanted) {
    this.at = Math.max(0, Math.min(wanted, this.steps.length));
    if (this.at === this.steps.length || !this.root.offsetParent) this.pause();
    const step = this.steps[this.at - 1];
    const found = this.steps.slice(0, this.at).filter(({ kind }) => kind === "found");
    this.board.show(step);
    this.trie?.show(step);
    this.sought.textContent = step ? `Looking for “${step.word}”` : "It takes one word at a time.";
    this.sentence.textContent = step?.sentence ?? "Press Play, or step with ← and →.";
    this.words.textContent = `Found: ${found.map(({ word }) => word).join(", ") || "nothing yet"}`;
    this.slider.value = String(this.at);
    this.count.textContent = `${withCommas(this.at)} of ${withCommas(this.steps.length)}`;
  }
}

/**
 * @param {HTMLElement} root It takes the focus, so that the keys work at once.
 * @param {Search} explanation
 * @param {"h1" | "h2"} heading
 */
export function showExplanation(root, explanation, heading) {
  const searches = explanation.beside ? [explanation, explanation.beside] : [explanation];
  const players = searches.map((search) => new Player(search));
  const tabs = searches.map(({ engine }) => make("button", { type: "button" }, TITLES[engine]));
  let [player] = players;
  const choose = (/** @type {number} */ chosen) => {
    player.pause();
    player = players[chosen];
    for (const [at, tab] of tabs.entries()) tab.ariaPressed = String(at === chosen);
    for (const one of players) one.root.hidden = one !== player;
    player.show(player.at);
  };
  for (const [at, tab] of tabs.entries()) tab.addEventListener("click", () => choose(at));
  const top = make("div", { class: "row" }, make(heading, {}, "The search"), ...tabs);
  const view = make("div", { class: "explanation", tabindex: "-1" }, top);
  view.append(...players.map((one) => one.root));
  view.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (by) player.step(by);
    else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) player.toggle();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  root.replaceChildren(view);
  choose(0);
  view.focus();
}
