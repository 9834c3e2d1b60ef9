// Everything that the page shows, and how the address holds it.
//
// A tile is written as in the command's JSON: "a", "th", "[a|b]", "." or "?". An empty string is
// a cell that is not filled in yet.

export const MOST_SIDE = 20;

const PLAIN = {
  game: "",
  words: "",
  level: "all",
  bonus: "", // as the command takes it: "1,1=dl 2,4=tw"
  sort: "length",
  filter: "",
  where: "", // "start" or "through": only the words of `cell`
  cell: "1,1",
  word: "",
  hints: "",
  reveal: "", // in hints mode, the first letter and length to show: "s,5"
};

export const emptyTiles = (rows, columns) =>
  Array.from({ length: rows }, () => Array(columns).fill(""));

// From "4x4", or a drawing such as ".xx./xxxx".
export function tilesOfShape(shape) {
  const size = shape.match(/^(\d+)x(\d+)$/);
  if (size) return emptyTiles(Number(size[1]), Number(size[2]));
  return shape.split("/").map((row) => [...row].map((mark) => (mark === "." ? "." : "")));
}

export const shapeOf = (tiles) =>
  tiles.flat().includes(".")
    ? tiles.map((row) => row.map((tile) => (tile === "." ? "." : "x")).join("")).join("/")
    : `${tiles.length}x${tiles[0].length}`;

export const cellName = ([row, column]) => `${row + 1},${column + 1}`;
export const parseCell = (name) => name.split(",").map((number) => Number(number) - 1);

export const parseBonus = (text) =>
  new Map([...text.matchAll(/(\d+,\d+)=([dt][lw])/g)].map((match) => [match[1], match[2]]));
export const writeBonus = (bonus) => [...bonus].map((pair) => pair.join("=")).join(" ");

function writeTile(tile) {
  if (!tile) return "_";
  return [...tile].length === 1 || tile.startsWith("[") ? tile : `[${tile}]`;
}

function readTile(text) {
  if (text === "_") return "";
  const inner = text.match(/^\[([^|-]{2,})\]$/u);
  return inner ? inner[1] : text;
}

function readTiles(text) {
  const rows = text.split("/").map((row) => (row.match(/\[[^\]]*\]|./gu) ?? []).map(readTile));
  const width = Math.max(...rows.map((row) => row.length));
  if (!width || width * rows.length > MOST_SIDE ** 2) return null;
  return rows.map((row) => [...row, ...Array(width - row.length).fill("")]);
}

export function fromAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const state = { ...PLAIN, tiles: readTiles(given.get("board") ?? "") };
  for (const name of Object.keys(PLAIN)) state[name] = given.get(name) ?? PLAIN[name];
  return state;
}

export function toAddress(state) {
  const given = new URLSearchParams();
  given.set("board", state.tiles.map((row) => row.map(writeTile).join("")).join("/"));
  for (const name of Object.keys(PLAIN)) {
    const matters = name !== "cell" || state.where;
    if (matters && state[name] !== PLAIN[name]) given.set(name, state[name]);
  }
  return `#${given.toString().replaceAll("%2F", "/").replaceAll("%2C", ",")}`;
}
