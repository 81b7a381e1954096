// Everything that is told in words: each side's card, the lessons, the results and the input.
/* global words, BoardView, cellsOf, differingCells, tokenText */
/* exported SideView, byId, showSurroundings */
"use strict";

/** @typedef {[label: string, value: string]} Fact */
/** @typedef {Record<"id" | "cause" | "rule" | "hint", string>} Lesson */

/**
 * @typedef {object} Table
 * @property {string[]} columns
 * @property {string[][]} rows
 */

/**
 * @typedef {object} Frame
 * @property {number} step
 * @property {string} moment
 * @property {string[]} narration
 * @property {Fact[]} facts
 * @property {string | null} ending
 * @property {Table | null} table
 * @property {Board | null} board
 */

/**
 * @typedef {object} Side
 * @property {string} title
 * @property {Frame[]} frames Consecutive steps. Both sides start at the same one, but either may end first.
 */

/**
 * @typedef {object} Replay
 * @property {string} title
 * @property {string} subtitle
 * @property {string} legend
 * @property {string} input
 * @property {boolean} inputIsCut
 * @property {Fact[]} results
 * @property {Lesson[]} lessons
 * @property {string[]} notes
 * @property {number | null} firstDifference A step.
 * @property {Side[]} sides The official rules, then perhaps the mistaken ones.
 */

const MOST_LISTED_CELLS = 6;
const MOST_INPUT_ROWS = 14;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children Strings become text, never markup.
 */
function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/**
 * Marks a difference by colour, by a sign, and in words for screen readers.
 * @param {HTMLElement} node
 * @param {boolean} differs
 */
function markedIf(differs, node) {
  if (!differs) return node;
  const sign = element("span", "sign", "≠");
  sign.setAttribute("role", "img");
  sign.setAttribute("aria-label", words.differs);
  node.classList.add("differs");
  // Before a value, the sign would read as "is not".
  node.append(sign);
  return node;
}

/**
 * @param {Fact[]} facts
 * @param {Fact[]} [others]
 */
function factItems(facts, others) {
  const theirs = new Map(others ?? facts);
  return facts.map(([label, value]) =>
    element("div", "", element("dt", "", label), markedIf(theirs.get(label) !== value, element("dd", "", value))),
  );
}

/**
 * @param {Table} table
 * @param {Table | null} [other]
 */
function tableNode({ columns, rows }, other) {
  const theirs = other?.rows ?? rows;
  const head = element("tr", "", ...columns.map((column) => element("th", "", column)));
  const body = rows.map((values, row) =>
    element("tr", "", ...values.map((value, col) => markedIf(theirs[row]?.[col] !== value, element("td", "", value)))),
  );
  return element("table", "", element("thead", "", head), element("tbody", "", ...body));
}

/**
 * Spells out what is hardest to read off a small drawing: the cells that differ, then the piles.
 * @param {Cells} cells
 * @param {Cells} differing
 */
function cellItems(cells, differing) {
  const piles = [...cells].filter(([, cell]) => cell.pile.length > 1);
  const names = [...new Map([...differing, ...piles]).keys()];
  const items = names.slice(0, MOST_LISTED_CELLS).map((name) => {
    const { mark = "", tone = "plain", pile = [] } = cells.get(name) ?? {};
    const contents = pile.map((token) => element("span", `chip ${token[3]}`, tokenText(token)));
    if (mark) contents.unshift(element("span", `chip ground ${tone}`, mark));
    if (pile.length > 1) contents.push(element("small", "", words.bottomUp));
    if (!contents.length) contents.push(element("small", "", words.empty));
    return element("li", "", markedIf(differing.has(name), element("span", "place", name)), ...contents);
  });
  const unlisted = names.length - items.length;
  return unlisted ? [...items, element("li", "", element("small", "", words.moreCells(unlisted)))] : items;
}

/**
 * Says which part is shown, if not all of the board is.
 * @param {Board} board
 */
function windowCaption({ whole, shown: { top, left, rows, cols } }) {
  if (rows === whole.rows && cols === whole.cols) return "";
  return words.window(`${top}–${top + rows - 1}`, `${left}–${left + cols - 1}`, words.board(whole.rows, whole.cols));
}

/** One side's card: its board or table, and the story of the step. */
class SideView {
  #moment = element("span", "moment");
  #caption = element("p", "aside caption");
  #table = element("div", "table");
  #facts = element("dl", "facts");
  #narration = element("ol", "narration");
  #cells = element("ul", "cells");
  #ending = element("p", "ending");
  #board;
  /** Scrolls sideways when the board is enlarged. */
  viewport = element("div", "viewport");

  /** @param {Side} side */
  constructor({ title, frames }) {
    this.#board = new BoardView(frames.some(({ board }) => board && board.pointer !== null));
    this.viewport.append(this.#board.node);
    this.node = element(
      "article",
      "side card",
      element("header", "", element("h2", "", title), this.#moment),
      element("div", "stage", this.viewport, this.#caption, this.#table),
      element("div", "story", this.#facts, this.#ending, this.#narration, this.#cells),
    );
  }

  /**
   * @param {Frame} frame
   * @param {Frame | undefined} other The other side's frame, if differences are to be marked.
   * @param {boolean} isHeld Whether this side is over, and only waits for the other.
   */
  show(frame, other, isHeld) {
    this.#moment.textContent = frame.moment;
    this.#facts.replaceChildren(...factItems(frame.facts, other?.facts));
    this.#table.replaceChildren(...(frame.table ? [tableNode(frame.table, other?.table)] : []));
    this.#showBoard(frame.board, other?.board);

    const shared = new Set((other ?? frame).narration);
    const sentences = isHeld ? [] : frame.narration;
    this.#narration.replaceChildren(...sentences.map((text) => element("li", shared.has(text) ? "" : "unshared", text)));

    this.#ending.hidden = frame.ending === null;
    const outcome = markedIf(other !== undefined && other.ending !== frame.ending, element("span", "", frame.ending ?? ""));
    this.#ending.replaceChildren(element("b", "", isHeld ? words.endedEarlier : words.ended), outcome);
  }

  /**
   * @param {Board | null} board
   * @param {Board | null} [other]
   */
  #showBoard(board, other) {
    this.viewport.hidden = !board;
    this.#caption.textContent = board && windowCaption(board);
    this.#cells.replaceChildren();
    if (!board) return;
    const [cells, differing] = [cellsOf(board), other ? differingCells(board, other) : new Map()];
    this.#board.show(board, cells, differing);
    this.#board.node.setAttribute("aria-label", words.board(board.whole.rows, board.whole.cols));
    this.#cells.append(...cellItems(cells, differing));
  }
}

/** @param {Lesson} lesson */
function lessonNode({ id, cause, rule, hint }) {
  const parts = [[words.cause, cause], [words.rule, rule], [words.hint, hint]].filter(([, text]) => text);
  const list = element("dl", "", ...parts.flatMap(([label, text]) => [element("dt", "", label), element("dd", "", text)]));
  return element("section", "lesson card", list, element("code", "aside", id));
}

/** @param {Fact} result */
function resultNode([label, value]) {
  const isBlank = value.trim() === "";
  const shown = isBlank ? element("dd", "aside", words.nothing) : element("dd", value.includes("\n") ? "lines" : "", value);
  return element("div", "card", element("dt", "", label), shown);
}

/** @param {HTMLTextAreaElement} field */
async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Some browsers keep the clipboard from file:// pages, yet let them copy a selection.
    field.select();
    return document.execCommand("copy");
  }
}

/** @param {Replay} replay */
function showInput({ input, inputIsCut }) {
  const field = /** @type {HTMLTextAreaElement} */ (byId("input"));
  field.value = input;
  field.rows = Math.min(input.split("\n").length, MOST_INPUT_ROWS);
  // Part of an input is not an input: a program fed with it would fail for the wrong reason.
  byId("copy").hidden = inputIsCut;
  byId("copy-status").textContent = inputIsCut ? words.inputIsCut : "";
  byId("copy").addEventListener("click", async () => {
    byId("copy-status").textContent = (await copyFrom(field)) ? words.copied : words.copyByHand;
  });
}

/** Fills in the words that the markup names: `data-word` as text, `data-label` as a control's name. */
function showWords() {
  /** @type {(key?: string) => string} */
  const word = (key) => String(words[/** @type {keyof typeof words} */ (key)]);
  for (const node of document.body.querySelectorAll("*")) {
    if (!(node instanceof HTMLElement)) continue;
    if (node.dataset.word) node.textContent = word(node.dataset.word);
    if (node.dataset.label) node.setAttribute("aria-label", word(node.dataset.label));
    if (node.dataset.label && node.matches("button, select")) node.title = word(node.dataset.label);
  }
}

/**
 * Shows all that stays the same from step to step.
 * @param {Replay} replay
 */
function showSurroundings(replay) {
  showWords();
  document.title = `${replay.title} · banrye`;
  byId("title").textContent = replay.title;
  byId("subtitle").textContent = replay.subtitle;
  byId("legend").textContent = replay.legend;
  byId("difference-legend").hidden = replay.firstDifference === null;
  byId("lessons").append(...replay.lessons.map(lessonNode));
  byId("results").append(...replay.results.map(resultNode));
  byId("notes").append(...replay.notes.map((note) => element("li", "", note)));
  showInput(replay);
}
