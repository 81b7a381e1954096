// Reads a board cell by cell, and draws it as SVG.
/* exported BoardView, cellsOf, differingCells, tokenText */
"use strict";

/**
 * @typedef {"plain" | "grey" | "red" | "yellow" | "green" | "blue"} Tone
 * @typedef {keyof typeof ARROWS} Heading
 * @typedef {Record<"top" | "left" | "rows" | "cols", number>} Bounds
 * @typedef {[row: number, col: number, tone: Tone, mark: string]} Tile
 * @typedef {[id: number, row: number, col: number, tone: Tone, label: string, heading: Heading | null, detail: string | null]} Token
 */

/**
 * @typedef {object} Board
 * @property {Bounds} whole
 * @property {Bounds} shown
 * @property {number | null} pointer A column to point at.
 * @property {Tile[] | null} tiles In the data, null stands for the previous frame's.
 * @property {Token[]} tokens
 */

/**
 * @typedef {object} Cell
 * @property {number} row
 * @property {number} col
 * @property {Tone} tone
 * @property {string} mark
 * @property {Token[]} pile From the bottom up.
 */

/** @typedef {Map<string, Cell>} Cells Keyed by "(row,col)", as the narration writes it. */

/** Clockwise from up. */
const ARROWS = {
  up: "↑", "up-right": "↗", right: "→", "down-right": "↘", down: "↓", "down-left": "↙", left: "←", "up-left": "↖",
};
/** Follows an arrow, which phones would otherwise draw as an emoji. */
const AS_TEXT = "\uFE0E";
/** The side of a cell, in the drawing's units. Every other length here is in those units too. */
const CELL = 100;
/** A disc with a nose that points up. */
const DISC_WITH_NOSE = "M0 -50L21 -31.7A38 38 0 1 1 -21 -31.7Z";
/** A taller pile goes on in a second column, to stay legible. */
const SLABS_PER_COLUMN = 5;

/**
 * The cells that hold anything.
 * @param {Board} board
 */
function cellsOf(board) {
  /** @type {Cells} */
  const cells = new Map();
  /** @type {(row: number, col: number) => Cell} */
  const cellAt = (row, col) => {
    const name = `(${row},${col})`;
    const cell = cells.get(name) ?? { row, col, tone: "plain", mark: "", pile: [] };
    cells.set(name, cell);
    return cell;
  };
  for (const [row, col, tone, mark] of board.tiles ?? []) Object.assign(cellAt(row, col), { tone, mark });
  for (const token of board.tokens) cellAt(token[1], token[2]).pile.push(token);
  return cells;
}

/**
 * The cells that look different on the other board, in reading order. What either window hides is unknown.
 * @param {Board} board
 * @param {Board} other
 * @returns {Cells}
 */
function differingCells(board, other) {
  /** @type {(bounds: Bounds, cell: Cell) => boolean} */
  const contains = ({ top, left, rows, cols }, { row, col }) =>
    row >= top && row < top + rows && col >= left && col < left + cols;
  /** @type {(cell?: Cell) => string} */
  const look = (cell) =>
    JSON.stringify([cell?.tone ?? "plain", cell?.mark ?? "", cell?.pile.map(([, , , ...face]) => face) ?? []]);

  const [ours, theirs] = [cellsOf(board), cellsOf(other)];
  const differing = [...new Map([...theirs, ...ours])]
    .filter(([, cell]) => contains(board.shown, cell) && contains(other.shown, cell))
    .filter(([name]) => look(ours.get(name)) !== look(theirs.get(name)))
    .sort(([, a], [, b]) => a.row - b.row || a.col - b.col);
  return new Map(differing);
}

/** @param {Heading | null} heading */
function arrowOf(heading) {
  return heading ? ARROWS[heading] + AS_TEXT : "";
}

/**
 * A token as the legend writes it, such as "A→5".
 * @param {Token} token
 */
function tokenText([, , , , label, heading, detail]) {
  return [label, detail ?? ""].join(arrowOf(heading) || " ").trim();
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children Strings become text, never markup.
 */
function shape(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * Centred text, shrunk to fit `width`. Its length is estimated, since measuring would force a layout for each.
 * @param {string} text
 * @param {Record<"x" | "y" | "size" | "width", number>} box
 */
function fittedText(text, { x, y, size, width }) {
  const ems = [...text.replaceAll(AS_TEXT, "")].reduce((sum, letter) => sum + (letter > "~" ? 0.9 : 0.64), 0);
  return shape("text", { x, y, "font-size": Math.min(size, width / ems).toFixed(1) }, text);
}

/**
 * @param {Cell} cell
 * @param {number} inset
 */
function square({ row, col }, inset) {
  const side = CELL - 2 * inset;
  return shape("rect", { x: col * CELL + inset, y: row * CELL + inset, width: side, height: side, rx: 8 });
}

/** @param {Cell} cell */
function drawTile(cell) {
  const [x, y] = [cell.col * CELL, cell.row * CELL];
  // Under a token, the mark moves to a corner so that it can still be read.
  const box = cell.pile.length
    ? { x: x + 6 + 7 * cell.mark.length, y: y + 17, size: 22, width: 60 }
    : { x: x + CELL / 2, y: y + CELL / 2, size: 40, width: 84 };
  return shape("g", { class: `tile ${cell.tone}` }, square(cell, 2), fittedText(cell.mark, box));
}

/**
 * A token that has its cell to itself.
 * @param {Token} token
 */
function drawDisc([, , , , label, heading, detail]) {
  const body = heading
    ? shape("path", { d: DISC_WITH_NOSE, transform: `rotate(${45 * Object.keys(ARROWS).indexOf(heading)})` })
    : shape("circle", { r: 38 });
  const name = label + arrowOf(heading);
  if (!detail) return [body, fittedText(name, { x: 0, y: 0, size: 36, width: 62 })];
  return [
    body,
    fittedText(name, { x: 0, y: -13, size: 28, width: 56 }),
    fittedText(detail, { x: 0, y: 16, size: 26, width: 58 }),
  ];
}

/**
 * A token in a pile, which is seen from the side, and its offset from the middle of the cell.
 * @param {Token[]} pile
 * @param {number} level
 */
function drawSlab(pile, level) {
  const columns = pile.length > SLABS_PER_COLUMN ? 2 : 1;
  const levels = Math.ceil(pile.length / columns);
  const isWide = columns > 1 || pile.some(([, , , , , , detail]) => detail);
  const [width, height] = [isWide ? 88 / columns : 58, Math.min(32, 88 / levels)];
  const body = { x: 1 - width / 2, y: 1 - height / 2, width: width - 2, height: Math.max(1, height - 2), rx: 6 };
  const text = { x: 0, y: 0, size: height * 0.8, width: width - 6 };
  return {
    parts: [shape("rect", body), fittedText(tokenText(pile[level]), text)],
    dx: (Math.floor(level / levels) - (columns - 1) / 2) * width,
    dy: 44 - ((level % levels) + 0.5) * height,
  };
}

/** @param {[string, Cell]} entry */
function drawDifference([name, cell]) {
  const [x, y] = [(cell.col + 1) * CELL - 14, cell.row * CELL + 14];
  const badge = [shape("circle", { cx: x, cy: y, r: 13 }), fittedText("≠", { x, y, size: 22, width: 22 })];
  return shape("g", { class: "difference", "data-cell": name }, square(cell, 3), ...badge);
}

/**
 * The lines between cells. They overshoot the window by a cell, which shows while the window slides.
 * @param {Bounds} shown
 */
function gridLines({ top, left, rows, cols }) {
  let path = "";
  for (let row = top; row <= top + rows; row++) path += `M${(left - 1) * CELL} ${row * CELL}h${(cols + 2) * CELL}`;
  for (let col = left; col <= left + cols; col++) path += `M${col * CELL} ${(top - 1) * CELL}v${(rows + 2) * CELL}`;
  return path;
}

class BoardView {
  #axes = shape("g", { class: "axes" });
  #pointer = shape("path", { class: "pointer" });
  #grid = shape("path", { class: "grid" });
  #tiles = shape("g");
  #tokens = shape("g");
  #differences = shape("g");
  /** Drawn in the whole board's coordinates, and slid under the window. */
  #world = shape("g", { class: "world" }, this.#grid, this.#tiles, this.#differences, this.#tokens);
  #paper = shape("rect", { class: "paper", width: "100%", height: "100%" });
  #window = shape("svg", {}, this.#paper, this.#world);
  #border = shape("rect", { class: "border" });
  /** @type {Map<number, SVGElement>} A token keeps its node from frame to frame, so that CSS glides it. */
  #tokenNodes = new Map();
  node = shape("svg", { class: "board", role: "img" }, this.#axes, this.#pointer, this.#window, this.#border);

  /** @param {boolean} hasPointer Whether any frame has one: its room is kept in all, so the board stays put. */
  constructor(hasPointer) {
    this.hasPointer = hasPointer;
  }

  /**
   * @param {Board} board
   * @param {Cells} cells
   * @param {Cells} differing
   */
  show(board, cells, differing) {
    this.#drawSurround(board);
    this.#world.style.transform = `translate(${-board.shown.left * CELL}px, ${-board.shown.top * CELL}px)`;
    this.#grid.setAttribute("d", gridLines(board.shown));
    this.#tiles.replaceChildren(...[...cells.values()].filter((cell) => cell.mark || cell.tone !== "plain").map(drawTile));
    this.#differences.replaceChildren(...[...differing].map(drawDifference));
    this.#placeTokens(cells);
  }

  /**
   * Sizes the drawing, and draws the numbers and the pointer around it.
   * @param {Board} board
   */
  #drawSurround({ whole, shown: { top, left, rows, cols }, pointer }) {
    // A board of many cells is scaled down more, so its numbers start out larger.
    const size = Math.min(54, 14 + 1.7 * Math.max(rows, cols));
    const gutter = size * (0.9 + 0.64 * String(whole.top + whole.rows - 1).length);
    const header = size * (this.hasPointer ? 2.8 : 1.7);
    const [width, height] = [gutter + cols * CELL + 4, header + rows * CELL + 4];
    this.node.setAttribute("viewBox", `${-gutter} ${-header} ${width} ${height}`);
    this.node.style.setProperty("--cells-wide", String(width / CELL));
    this.node.style.setProperty("--aspect", String(width / height));
    for (const node of [this.#window, this.#border]) {
      node.setAttribute("width", String(cols * CELL));
      node.setAttribute("height", String(rows * CELL));
    }

    /** @type {(at: number) => number} */
    const middle = (at) => (at + 0.5) * CELL;
    /** @type {(number: number, x: number, y: number, width: number) => SVGElement} */
    const numeral = (number, x, y, width) => fittedText(String(number), { x, y, size, width });
    this.#axes.replaceChildren(
      ...Array.from({ length: rows }, (_, at) => numeral(top + at, -gutter / 2, middle(at), gutter)),
      ...Array.from({ length: cols }, (_, at) => numeral(left + at, middle(at), -0.85 * size, 88)),
    );

    const pointed = pointer === null ? -1 : pointer - left;
    this.#pointer.setAttribute("d", `M0 ${-1.6 * size}l${0.65 * size} ${-size}h${-1.3 * size}z`);
    this.#pointer.style.transform = `translateX(${middle(pointed)}px)`;
    this.#pointer.style.visibility = pointed >= 0 && pointed < cols ? "" : "hidden";
  }

  /** @param {Cells} cells */
  #placeTokens(cells) {
    const gone = this.#tokenNodes;
    this.#tokenNodes = new Map();
    for (const [name, { pile }] of cells) {
      pile.forEach((token, level) => {
        const [id, row, col, tone] = token;
        const { parts, dx, dy } = pile.length > 1 ? drawSlab(pile, level) : { parts: drawDisc(token), dx: 0, dy: 0 };
        const node = gone.get(id) ?? this.#tokens.appendChild(shape("g"));
        gone.delete(id);
        this.#tokenNodes.set(id, node);
        node.setAttribute("class", `token ${tone}`);
        node.style.transform = `translate(${(col + 0.5) * CELL + dx}px, ${(row + 0.5) * CELL + dy}px)`;
        node.replaceChildren(...parts, shape("title", {}, `${name} ${tokenText(token)}`));
      });
    }
    for (const node of gone.values()) node.remove();
  }
}
