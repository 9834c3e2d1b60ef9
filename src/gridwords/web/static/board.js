// The grid of tiles: typing into it, moving about it, and showing a path on it.

import { characters, drawing, element } from "./dom.js";
import { arrows } from "./path.js";
import { cellName } from "./state.js";

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const BONUS_KEYS = { 1: "dl", 2: "tl", 3: "dw", 4: "tw" };
const ALSO_WRITTEN = { _: ".", "-": ".", "*": "?" };
// Android's keyboards hold every letter back as a composition, even where none is needed.
const EAGER = /Android/.test(navigator.userAgent) && /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]$/u;

const graphemes = (text) => text.normalize("NFC").match(/\P{M}\p{M}*/gu) ?? [];

function tidyLongTile(text) {
  const inner = text.replace(/[[\]\s]/g, "").replaceAll("/", "|");
  return /[|-]/.test(inner) || /^q$/i.test(inner) ? `[${inner}]` : inner;
}

export class BoardView {
  #root;
  #on; // setTile, toggleBonus, pick, leave
  #cells = [];
  #overlay;
  #view = null;
  #editing = null; // the cell whose long tile is being typed
  #afterQu = false;

  constructor(root, on) {
    this.#root = root;
    this.#on = on;
  }

  // view: tiles, bonus, game, language, current, picking, path, counts, faulty
  show(view) {
    const resized =
      this.#view?.tiles.length !== view.tiles.length || this.#columns !== view.tiles[0].length;
    this.#view = view;
    if (resized) this.#build();
    const steps = new Map(view.path.map((cell, step) => [cellName(cell), step + 1]));
    this.#root.classList.toggle("tracing", steps.size > 0);
    for (const cell of this.#cells) this.#showCell(cell, steps.get(cell.name));
    this.#overlay.replaceChildren(...arrows(view.path));
  }

  focus() {
    this.#current.input.focus();
  }

  editLongTile() {
    const cell = (this.#editing = this.#current);
    cell.input.value = `[${this.#tile(cell).replace(/[[\].?]/g, "")}`;
    cell.input.focus();
    cell.input.setSelectionRange(cell.input.value.length, cell.input.value.length);
    this.#fit(cell);
  }

  get #columns() {
    return this.#view?.tiles[0].length;
  }

  get #current() {
    return this.#cells.find((cell) => cell.name === this.#view.current) ?? this.#cells[0];
  }

  #tile(cell) {
    return this.#view.tiles[cell.row][cell.column];
  }

  #build() {
    const rows = this.#view.tiles.length;
    const hadFocus = this.#root.contains(document.activeElement);
    this.#editing = null;
    this.#cells = this.#view.tiles.flat().map((_, index) => this.#makeCell(index));
    this.#overlay = drawing("svg", {
      viewBox: `0 0 ${this.#columns} ${rows}`,
      "aria-hidden": true,
    });
    this.#root.parentElement.style.setProperty("--rows", rows);
    this.#root.parentElement.style.setProperty("--columns", this.#columns);
    this.#root.replaceChildren(...this.#cells.map((cell) => cell.box), this.#overlay);
    if (hadFocus) queueMicrotask(() => this.focus());
  }

  #makeCell(index) {
    const [row, column] = [Math.floor(index / this.#columns), index % this.#columns];
    const input = element("input", {
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "off",
      spellcheck: false,
    });
    const [step, bonus, count] = ["step", "bonus", "count"].map((name) =>
      element("span", { class: name, "aria-hidden": true }),
    );
    const box = element("div", { class: "cell" }, input, step, bonus, count);
    const cell = {
      index,
      row,
      column,
      name: cellName([row, column]),
      box,
      input,
      step,
      bonus,
      count,
    };

    const selectAll = () => this.#editing !== cell && input.select();
    input.addEventListener("focus", () => {
      selectAll();
      this.#on.pick(cell.name);
    });
    input.addEventListener("click", () => {
      this.#afterQu = false;
      selectAll();
    });
    input.addEventListener("blur", () => this.#editing === cell && this.#finishLongTile(cell));
    input.addEventListener("keydown", (event) => this.#onKey(cell, event));
    input.addEventListener("input", (event) => this.#onInput(cell, event));
    input.addEventListener("compositionstart", () => (cell.composing = true));
    input.addEventListener("compositionend", (event) => {
      if (!cell.composing) return;
      cell.composing = false;
      this.#onInput(cell, event);
    });
    return cell;
  }

  #label(tile) {
    const { game, language } = this.#view;
    if (tile === ".") return "";
    if (game.qu && /^q$/i.test(tile)) return "Qu";
    const capital = (text) => {
      const [first = "", ...rest] = characters(text.toLocaleLowerCase(language));
      return (first === "ß" ? first : first.toLocaleUpperCase(language)) + rest.join("");
    };
    return tile
      .replace(/^\[|\]$/g, "")
      .split("|")
      .map(capital)
      .join("/");
  }

  #showCell(cell, step) {
    const { bonus, picking, counts, faulty } = this.#view;
    const tile = this.#tile(cell);
    const kind = bonus.get(cell.name) ?? "";
    const count =
      counts && tile && tile !== "."
        ? [counts.starts, counts.through].map((all) => all[cell.row]?.[cell.column] ?? 0)
        : null;
    const isCurrent = cell === this.#current;

    const label = this.#label(tile);
    if (this.#editing !== cell && !cell.composing && cell.input.value !== label) {
      cell.input.value = label;
      if (document.activeElement === cell.input) cell.input.select();
    }
    this.#fit(cell);
    cell.step.textContent = step ?? "";
    cell.bonus.textContent = kind.toUpperCase();
    cell.count.textContent = count?.join(" · ") ?? "";
    cell.box.dataset.bonus = kind;
    const looks = {
      hole: tile === ".",
      empty: !tile,
      current: isCurrent,
      picked: isCurrent && picking,
      used: step > 0,
      start: step === 1,
    };
    for (const [name, on] of Object.entries(looks)) cell.box.classList.toggle(name, on);

    const facts = [
      `Row ${cell.row + 1}, column ${cell.column + 1}`,
      tile === "." && "a hole",
      kind.toUpperCase(),
      step && `step ${step}`,
      count && `${count[0]} words start here, ${count[1]} use it`,
    ];
    cell.input.setAttribute("aria-label", facts.filter(Boolean).join(", "));
    cell.input.setAttribute("aria-invalid", faulty?.[0] === cell.row && faulty[1] === cell.column);
    cell.input.tabIndex = isCurrent ? 0 : -1;
    cell.input.inputMode = picking ? "none" : "text"; // picking a cell should raise no keyboard
  }

  #fit(cell) {
    cell.box.style.setProperty("--letters", Math.max(1, characters(cell.input.value).length));
  }

  #set(cell, tile) {
    this.#on.setTile(cell.row, cell.column, tile);
  }

  // The next cell in reading order that is not a hole, or this one at the end of the board.
  #beside(cell, direction) {
    const ahead =
      direction > 0
        ? this.#cells.slice(cell.index + 1)
        : this.#cells.slice(0, cell.index).reverse();
    return ahead.find((other) => this.#tile(other) !== ".") ?? cell;
  }

  #goTo(cell) {
    cell.input.focus();
    cell.input.select();
    return cell;
  }

  #finishLongTile(cell) {
    this.#editing = null;
    this.#set(cell, tidyLongTile(cell.input.value));
  }

  #onInput(cell, event) {
    if (cell.composing && !(EAGER && EAGER.test(event.data ?? ""))) return;
    cell.composing = false;
    if (this.#editing === cell) {
      this.#fit(cell);
      if (!cell.input.value.includes("]")) return;
      this.#finishLongTile(cell);
      this.#goTo(this.#beside(cell, 1));
    } else if (event.inputType?.startsWith("delete")) {
      this.#set(cell, "");
    } else {
      this.#type(cell, event.data ?? cell.input.value);
    }
  }

  #type(cell, text) {
    const { game } = this.#view;
    for (const typed of graphemes(text)) {
      // Someone who sees Qu on a tile types both letters.
      const skip = this.#afterQu && /^u$/i.test(typed);
      this.#afterQu = game.qu && /^q$/i.test(typed);
      if (typed === "[") {
        this.#set(cell, "");
        return this.editLongTile();
      }
      if (BONUS_KEYS[typed] && Object.keys(game.letter_values).length && !game.digits) {
        this.#on.toggleBonus(BONUS_KEYS[typed]);
      } else if (!skip && !/[\s,;/|\]]/.test(typed)) {
        this.#set(cell, ALSO_WRITTEN[typed] ?? typed);
        cell = this.#goTo(this.#beside(cell, 1));
      }
    }
    this.show(this.#view);
    this.#goTo(cell);
  }

  #onKey(cell, event) {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.#editing === cell) {
      if (event.key !== "Enter" && event.key !== "Escape") return;
      this.#finishLongTile(cell);
      if (event.key === "Enter") this.#goTo(this.#beside(cell, 1));
    } else if (MOVES[event.key]) {
      const [row, column] = [cell.row + MOVES[event.key][0], cell.column + MOVES[event.key][1]];
      // Left and right run on from one row to the next.
      this.#goTo(this.#cells[row * this.#columns + column] ?? cell);
    } else if (event.key === "Backspace") {
      this.#set(this.#tile(cell) ? cell : this.#goTo(this.#beside(cell, -1)), "");
    } else if (event.key === "Delete") {
      this.#set(cell, "");
    } else if (event.key === "Enter") {
      this.#on.leave();
    } else {
      return;
    }
    this.#afterQu = false;
    event.preventDefault();
    event.stopPropagation();
  }
}
