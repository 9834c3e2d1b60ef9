// A word's path, drawn over the board. A cell is one unit wide.

import { drawing } from "./dom.js";

// An arrow across the gap between two tiles. A diagonal one has its head past the middle, so two
// that cross can be told apart.
function arrow([row, column], [nextRow, nextColumn]) {
  const length = Math.hypot(nextRow - row, nextColumn - column);
  const angle = (Math.atan2(nextRow - row, nextColumn - column) * 180) / Math.PI;
  const tail = length > 1 ? 0.36 : 0.31;
  const tip = length - tail + 0.03;
  return drawing("path", {
    d: `M${tail} -.035H${tip - 0.18}V-.115L${tip} 0L${tip - 0.18} .115V.035H${tail}z`,
    transform: `translate(${column + 0.5} ${row + 0.5}) rotate(${angle})`,
  });
}

export const arrows = (path) => path.slice(1).map((cell, step) => arrow(path[step], cell));
