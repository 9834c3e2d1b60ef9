// Whole boards coming in: rolled, pasted, dropped, or read from a picture.

import { Inquiry } from "./api.js";
import { byId, graphemes, isTextBox, on } from "./dom.js";
import {
  cellName,
  HOLE,
  isEmpty,
  isSameBoard,
  NO_PUZZLE,
  openCells,
  shapeOf,
  withTiles,
} from "./entry.js";
import { placeFor } from "./pasting.js";
import { savedEntry } from "./saved.js";

const MOST_MEGABYTES = 25; // the server's limit, which may cut a longer upload off without a word

const FEWEST_IN_A_WORD_SEARCH = 64; // cells, if no list of words was seen beside them
const WORTH_A_NOTE = { find: "Your words", played: "the words to check", known: "Found so far" };

const hasAny = (facts) => Object.keys(facts).length > 0;

export function entryOf({ board, bonus = [], values = [], unsure = [], hidden }) {
  const facts = (items, field) =>
    Object.fromEntries(items.map((item) => [cellName(item.cell), String(item[field])]));
  return {
    ...withTiles(board),
    bonus: facts(bonus, "kind"),
    values: facts(values, "value"),
    unsure: unsure.map(cellName),
    ...(hidden?.length && { find: hidden.join(", ") }),
  };
}

export class Intake {
  notes = []; // the reader's, until the next change
  offered = ""; // text that was pasted while a filled board did not have the focus
  inquiry;
  #store;
  #rules;
  #typist;
  #redraw;

  constructor(store, rules, typist, redraw) {
    [this.#store, this.#rules, this.#typist, this.#redraw] = [store, rules, typist, redraw];
    this.inquiry = new Inquiry(redraw);
    store.addEventListener("change", () => {
      if (!this.inquiry.isWaiting) this.stop();
    });
    on("roll", "click", () => this.#roll());
    on("picture", "click", () => byId("file").click());
    on("file", "change", ({ target }) => {
      if (target.files[0]) this.#readFile(target.files[0]);
      target.value = "";
    });
    document.addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
    document.addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    document.addEventListener("dragover", (event) => event.preventDefault());
  }

  stop() {
    [this.notes, this.offered] = [[], ""];
    this.inquiry.cancel();
  }

  // Fills the board from one of the server's answers. `asked` is the entry when it was asked for.
  fill(answer, asked = this.#store.entry, more = {}) {
    const { entry } = this.#store;
    const { unsure = [], notes = [] } = answer;
    const board = { ...entryOf(answer), looksLike: "", saved: "" };
    if (answer.puzzle) {
      const { bonus, values } = board;
      more = { ...savedEntry(answer, this.#rules), bonus, values, ...more };
    }
    const isSame = isSameBoard(entry, board);
    const isAnother = !isSame && !isEmpty(entry);

    // What belonged to another board goes with it. What was entered for this one stays.
    const dropped = Object.keys(NO_PUZZLE).filter(
      (name) => isAnother && entry[name] === asked[name] && !(name in more),
    );
    const kept = { ...entry, ...Object.fromEntries(dropped.map((name) => [name, ""])) };
    const find = [kept.find, isSame && kept.find ? "" : board.find].filter(Boolean).join("\n");
    const facts = (name) => (isAnother ? board[name] : { ...entry[name], ...board[name] });
    const isUsualShape = entry.isUsualShape && shapeOf(entry) === shapeOf(board);
    const changes = { find, bonus: facts("bonus"), values: facts("values"), isUsualShape };
    const cell = board.unsure[0] ?? openCells(board)[0];
    this.#store.replace({ ...kept, ...board, ...changes, ...more }, { cell });

    const lost = [
      ...dropped.filter((name) => entry[name]).map((name) => WORTH_A_NOTE[name]),
      isAnother && hasAny(entry.bonus) && !hasAny(board.bonus) && "the bonus cells",
    ].filter(Boolean);
    // The last note names the doubted cells, which the board marks itself.
    this.notes = [
      ...(unsure.length ? notes.slice(0, -1) : notes),
      ...(lost.length ? [`Undo brings back the last board, with ${lost.join(" and ")}.`] : []),
    ];
    this.#redraw();
  }

  #ask(route, body) {
    const answer = this.inquiry.ask(route, body);
    this.notes = body instanceof Blob ? ["Reading the picture…"] : [];
    this.#redraw();
    return answer.then((own) => {
      if (this.inquiry.failure) this.notes = [];
      this.#redraw();
      return own;
    });
  }

  async #roll() {
    const { entry } = this.#store;
    // Where the dice have blank faces, holes are part of the roll.
    const keepsHoles =
      !this.#rules.game(entry).dice.join("").includes(HOLE) && openCells(entry).length;
    const shape = shapeOf(keepsHoles ? entry : { ...entry, holes: [] });
    const answer = await this.#ask("generate", { ...this.#rules.settings(entry), shape });
    if (answer) this.fill(answer);
  }

  #receive(event, data) {
    const [file] = data.files;
    const text = data.getData("text").trim();
    // A spreadsheet's cells come as text and as a picture of them.
    const isFile = file && (event.type === "drop" || !/[\t\n]/.test(text));
    if (!isFile && (isTextBox(event.target) || graphemes(text).length < 2)) return;
    event.preventDefault();
    const { state } = this.#store;
    if (isFile) {
      if (state.mode !== "solve") this.#store.go({ mode: "solve" });
      return this.#readFile(file);
    }
    const isAimed = event.type === "drop" || event.target.closest("#board");
    if (state.mode === "solve" && (isAimed || isEmpty(state))) return this.takeText(text);
    const box = [byId("played"), byId("maker-find")].find((own) => own.offsetParent);
    if (box) {
      box.value = [box.value.trim(), text].filter(Boolean).join("\n");
      box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
    } else if (state.mode === "solve") {
      this.offered = text;
      this.#redraw();
    }
  }

  takeText(text) {
    this.#typist.settle();
    const { state } = this.#store;
    const place = placeFor(text, state, Boolean(this.#rules.game(state).qu));
    if (place?.row) this.#typist.typeTiles(place.row);
    else if (place) this.fill(place);
    else this.#readText(text);
  }

  // A grid with a list of words is a word search, whichever game was chosen.
  async #readText(board) {
    const { entry } = this.#store;
    const { game } = this.#rules.settings(entry);
    const lines = this.#rules.wordSearch?.name;
    const puzzle =
      lines && board.includes("\n") && (await this.#ask("read", { board, game: lines }));
    if (puzzle?.hidden && !puzzle.puzzle && (game === lines || puzzle.board.length > 4))
      return this.fill(puzzle, entry, { game: lines });
    const answer = await this.#ask("read", { board, game });
    if (answer) this.fill(answer, entry);
  }

  async #readFile(file) {
    if (file.size > MOST_MEGABYTES << 20) {
      this.inquiry.cancel();
      this.inquiry.failure = { error: `A file may have ${MOST_MEGABYTES} MB here.` };
      return this.#redraw();
    }
    if (file.type.startsWith("text/")) return this.#readText(await file.text());
    const { entry } = this.#store;
    const { game } = this.#rules.settings(entry);
    const fields = new URLSearchParams({ ...(game && { game }), any_game: "1" });
    const answer = await this.#ask(`picture?${fields}`, file);
    if (answer) this.fill(answer, entry, { looksLike: this.#gameOf(answer)?.name ?? "" });
  }

  #gameOf({ board, hidden }) {
    const [rows, columns] = [board.length, board[0].length];
    const strands = this.#rules.games.find((game) => game.isStrands);
    if (!hidden && strands?.shapes.includes(`${rows}x${columns}`)) return strands;
    return hidden || rows * columns >= FEWEST_IN_A_WORD_SEARCH ? this.#rules.wordSearch : null;
  }
}
