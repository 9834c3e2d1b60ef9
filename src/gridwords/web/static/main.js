// Ties the page together: every change goes through `update`, which redraws and asks the server.

import { ask, Latest } from "./api.js";
import { BoardView } from "./board.js";
import { byId, counted, element, figure } from "./dom.js";
import { hintTable } from "./hints.js";
import * as states from "./state.js";
import { arrange, WordList } from "./words.js";

const NOTHING = { words: [], count: 0 };
const SETTINGS = ["game", "words", "language", "level"];

let catalogue, state;
let answer = NOTHING; // the server's, with `hints` in hints mode
let error = null;
let asked = ""; // the question that `answer` is for, or soon will be
let shown = { key: "", matches: [] };
let lastChange = "";
const solving = new Latest();
const filling = new Latest(); // a roll or a paste

const game = () => catalogue.games.find(({ name }) => name === state.game) ?? catalogue.games[0];
const list = () => catalogue.lists.find(({ name }) => name === state.words) ?? catalogue.lists[0];
const hasBonuses = () => Object.keys(game().letter_values).length > 0;
const isEmpty = () => state.tiles.flat().every((tile) => !tile || tile === ".");
const settings = () => ({
  game: state.game || null,
  words: state.words || null,
  level: state.level,
});
const titled = (name) =>
  name.replaceAll("-", " ").replace(/(^| )\p{L}/gu, (letter) => letter.toUpperCase());

// Changes of one `kind` in a row, such as the letters of a board, make one step of history.
function update(changes, kind = "") {
  if (changes.tiles) filling.cancel();
  state = fitted({ ...state, ...changes });
  const address = states.toAddress(state);
  if (address !== location.hash) {
    const same = kind && (kind === lastChange || kind === "minor");
    try {
      history[same ? "replaceState" : "pushState"](null, "", address);
    } catch {
      // Safari limits how often the address may change; the next change catches up.
    }
    if (kind !== "minor") lastChange = kind;
  }
  solve();
  render();
}

// The state without cells that are off its board.
function fitted(wanted) {
  const isOnBoard = (name) => {
    const [row, column] = states.parseCell(name);
    return wanted.tiles[row]?.[column] !== undefined;
  };
  const bonus = states.writeBonus(
    [...states.parseBonus(wanted.bonus)].filter(([name]) => isOnBoard(name)),
  );
  return { ...wanted, bonus, cell: isOnBoard(wanted.cell) ? wanted.cell : "1,1" };
}

function solve() {
  const fields = {
    ...settings(),
    board: state.tiles,
    bonus: (hasBonuses() && state.bonus) || null,
  };
  const question = JSON.stringify([fields, Boolean(state.where), state.hints]);
  if (question === asked) return;
  asked = question;
  const settle = (result, failure = null) => {
    [answer, error] = [result, failure];
    if (failure && !failure.field) asked = ""; // worth asking again
    document.body.classList.remove("waiting");
    render();
  };
  if (isEmpty()) {
    solving.cancel();
    return settle(NOTHING);
  }
  document.body.classList.add("waiting");
  const both = async (signal) => {
    const words = ask("solve", { ...fields, all_paths: Boolean(state.where) }, signal);
    const hints = state.hints && ask("solve", { ...fields, hints: true }, signal);
    return Object.assign({}, ...(await Promise.all([words, hints])));
  };
  solving.run(both, settle, (failure) => settle(NOTHING, failure));
}

// Fills the board with what the server rolls, or reads from pasted text.
function fillBoard(route, fields) {
  const fill = ({ board, bonus = [] }) => {
    const cells = bonus.map(({ cell, kind }) => [states.cellName(cell), kind]);
    error = null;
    update({ tiles: board, bonus: states.writeBonus(cells), word: "", reveal: "" });
  };
  const fail = (failure) => {
    error = failure;
    render();
  };
  filling.run((signal) => ask(route, { ...settings(), ...fields }, signal), fill, fail);
}

function render() {
  const key = JSON.stringify([
    state.sort,
    state.filter,
    state.where && [state.where, state.cell],
    state.hints,
    state.reveal,
  ]);
  if (key !== shown.key || answer !== shown.answer) {
    if (answer !== shown.answer)
      byId("hint-table").replaceChildren(answer.hints ? hintTable(answer.hints.letters) : "");
    shown = { key, answer, matches: arrange(answer.words, state) };
  }
  const chosen = shown.matches.find(({ word }) => word === state.word);
  const inSettings = SETTINGS.includes(error?.field);
  byId("settings-error").textContent = inSettings ? error.message : "";
  byId("board-error").textContent = error && !inSettings ? error.message : "";
  renderControls();
  renderTotals(chosen);
  words.show(shown.matches, state.word);
  board.show({
    tiles: state.tiles,
    bonus: states.parseBonus(hasBonuses() ? state.bonus : ""),
    game: game(),
    language: list().language ?? "en",
    current: state.cell,
    picking: Boolean(state.where) && !state.hints,
    path: chosen?.path ?? [],
    counts: state.hints ? answer.hints : null,
    faulty: error?.field === "board" ? error.cell : null,
  });
}

function renderControls() {
  const shape = states.shapeOf(state.tiles);
  const shapes = [...new Set([...game().shapes, shape])];
  const shapeName = (drawn) => {
    const tiles = states.tilesOfShape(drawn);
    const size = `${tiles.length} × ${tiles[0].length}`;
    if (!drawn.includes(".")) return size;
    if (!game().shapes.includes(drawn)) return "Own shape";
    return drawn.startsWith(".") ? "Donut" : "Cross";
  };
  byId("shape").hidden = game().shapes.length < 2;
  byId("shape").replaceChildren(
    ...shapes.map((value) => element("option", { value }, shapeName(value))),
  );

  const { level, sort, where, filter } = state;
  const values = { game: game().name, list: list().name, shape, level, sort, where, filter };
  for (const [id, value] of Object.entries(values))
    if (byId(id).value !== value) byId(id).value = value;
  byId("rows").value = state.tiles.length;
  byId("columns").value = state.tiles[0].length;
  byId("level").hidden = !list().levels.length;
  byId("bonuses").hidden = !hasBonuses();
  byId("controls").hidden = Boolean(state.hints);
  byId("hint-table").hidden = !state.hints || !answer.hints || !answer.count;

  const [row, column] = states.parseCell(state.cell);
  const pressed = {
    tile: state.tiles[row][column],
    bonus: states.parseBonus(state.bonus).get(state.cell),
    reveal: state.reveal,
  };
  for (const [kind, value] of Object.entries(pressed)) {
    for (const button of document.querySelectorAll(`button[data-${kind}]`)) {
      button.setAttribute("aria-pressed", button.dataset[kind] === value);
    }
  }
  byId("hints").setAttribute("aria-pressed", Boolean(state.hints));
  byId("previous").disabled = byId("next").disabled = !shown.matches.length;
}

function renderTotals(chosen) {
  const totals =
    answer === NOTHING
      ? ["No words yet", ""]
      : [counted(answer.count, "word"), counted(answer.score, "point")];
  if (byId("totals").textContent !== totals.join(" ")) {
    byId("totals").replaceChildren(
      element("strong", {}, totals[0]),
      " ",
      element("span", {}, totals[1]),
    );
  }
  const [row, column] = states.parseCell(state.cell);
  const place =
    state.where &&
    ` ${state.where === "start" ? "start at" : "pass through"} row ${row + 1}, column ${column + 1}. Pick any tile`;
  let notice = "";
  if (isEmpty()) notice = "Type the letters of your board, paste them, or roll a new one.";
  else if (answer.complete === false) notice = "Time ran out, so some words may be missing.";
  else if (!state.hints && answer.count && (place || state.filter.trim()))
    notice = `${figure(shown.matches.length)} of them${place || " match"}.`;
  byId("notice").textContent = notice;
  document.title = chosen ? `${chosen.word} · gridwords` : "gridwords";
}

function setTile(row, column, tile) {
  const tiles = state.tiles.map((cells) => [...cells]);
  tiles[row][column] = tile;
  error = null;
  update({ tiles, word: "" }, "typing");
}

function toggleBonus(kind) {
  const bonus = states.parseBonus(state.bonus);
  if (bonus.get(state.cell) === kind) bonus.delete(state.cell);
  else bonus.set(state.cell, kind);
  update({ bonus: states.writeBonus(bonus) }, "typing");
}

// Keeps the letters that still fit. The old holes go when a whole `shape` is chosen.
function reshape(outline, keepHoles) {
  const kept = (tile = "") => (tile === "." && !keepHoles ? "" : tile);
  return outline.map((cells, row) =>
    cells.map((hole, column) => hole || kept(state.tiles[row]?.[column])),
  );
}

function resize() {
  const side = (id) => Math.min(states.MOST_SIDE, Math.max(1, Math.round(Number(byId(id).value))));
  update(
    { tiles: reshape(states.emptyTiles(side("rows"), side("columns")), true), word: "" },
    "size",
  );
}

function step(by) {
  const { matches } = shown;
  const place = matches.findIndex(({ word }) => word === state.word);
  const next =
    matches[
      Math.min(matches.length - 1, Math.max(0, place < 0 && by !== Infinity ? 0 : place + by))
    ];
  if (next) update({ word: next.word }, "minor");
}

function onKey(event) {
  const inList = event.target === byId("words");
  const steps = {
    ArrowDown: 1,
    ArrowUp: -1,
    ...(inList && {
      ArrowRight: 1,
      ArrowLeft: -1,
      PageDown: 20,
      PageUp: -20,
      Home: -Infinity,
      End: Infinity,
    }),
  };
  if (
    event.altKey ||
    event.ctrlKey ||
    event.metaKey ||
    event.target.matches("select, [type=number], #board *")
  )
    return;
  if (steps[event.key]) step(steps[event.key]);
  else if (event.key === "Escape" && inList) {
    update({ word: "" }, "minor");
    board.focus();
  } else return;
  event.preventDefault();
}

function onPaste(event) {
  if (event.target.matches?.("#filter, [type=number]")) return;
  const text = event.clipboardData.getData("text");
  if ([...text.trim()].length < 2) return; // one letter goes in as if typed
  event.preventDefault();
  // One string of letters that would fill this very board is for this board, square or not.
  const fits =
    /^\s*[\p{L}.?]+\s*$/u.test(text) && [...text.trim()].length === state.tiles.flat().length;
  fillBoard("solve", {
    board: text,
    top: 0,
    size: fits ? [state.tiles.length, state.tiles[0].length] : null,
  });
}

function listen() {
  const on = (id, type, action) => byId(id).addEventListener(type, (event) => action(event.target));
  on("game", "change", ({ value }) => {
    const { shapes } = catalogue.games.find(({ name }) => name === value);
    update({ game: value, ...(isEmpty() && { tiles: states.tilesOfShape(shapes[0]) }) });
  });
  on("shape", "change", ({ value }) =>
    update({ tiles: reshape(states.tilesOfShape(value), false), word: "" }),
  );
  on("rows", "change", resize);
  on("columns", "change", resize);
  on("list", "change", ({ value }) => update({ words: value }));
  for (const id of ["level", "sort", "where"])
    on(id, "change", ({ value }) => update({ [id]: value }));
  on("filter", "input", ({ value }) => update({ filter: value }, "filter"));
  on("roll", "click", () => fillBoard("generate", { shape: states.shapeOf(ownOutline()) }));
  on("clear", "click", () => {
    const tiles = ownOutline();
    const first = tiles.flat().indexOf("");
    const cell = states.cellName([Math.floor(first / tiles[0].length), first % tiles[0].length]);
    update({ tiles, cell, bonus: "", word: "", filter: "", where: "", reveal: "" });
    board.focus();
  });
  on("long", "click", () => board.editLongTile());
  on("hints", "click", () => update({ hints: state.hints ? "" : "1", reveal: "", word: "" }));
  on("previous", "click", () => step(-1));
  on("next", "click", () => step(1));
  document.addEventListener("click", ({ target }) => {
    const { tile, bonus, reveal } = target.closest("button")?.dataset ?? {};
    const [row, column] = states.parseCell(state.cell);
    if (tile) setTile(row, column, state.tiles[row][column] === tile ? "" : tile);
    if (bonus) toggleBonus(bonus);
    if (reveal) update({ reveal: reveal === state.reveal ? "" : reveal, word: "" }, "reveal");
  });
  document.addEventListener("keydown", onKey);
  document.addEventListener("paste", onPaste);
  addEventListener("popstate", load);
}

// The board without its letters. Where the dice have blank faces, holes are part of the roll.
function ownOutline() {
  const rolled =
    game().dice.join("").includes(".") || state.tiles.flat().every((tile) => tile === ".");
  return state.tiles.map((cells) => cells.map((tile) => (tile === "." && !rolled ? "." : "")));
}

function load() {
  filling.cancel();
  state = states.fromAddress();
  lastChange = "";
  update({ tiles: state.tiles ?? states.tilesOfShape(game().shapes[0]) }, "minor");
}

const words = new WordList(byId("words"), (word) => update({ word }, "minor"));
const board = new BoardView(byId("board"), {
  setTile,
  toggleBonus,
  pick: (cell) => update({ cell }, "minor"),
  leave() {
    if (!state.word) step(1);
    byId("words").focus();
  },
});

try {
  catalogue = await ask("games");
  const options = (items) =>
    items.map(({ name }) => element("option", { value: name }, titled(name)));
  byId("game").append(...options(catalogue.games));
  byId("list").append(...options(catalogue.lists));
  byId("list").hidden = catalogue.lists.length < 2;
  listen();
  load();
  if (isEmpty()) board.focus();
} catch (failure) {
  byId("board-error").textContent = failure.message;
}
