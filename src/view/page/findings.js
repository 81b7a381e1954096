// All that stays the same from step to step: the verdict, the outputs, the mistakes, the lines and the input.
/* global words, byId, element, outputNode, prose, revealDifference */
/* exported showSurroundings */
"use strict";

const MOST_INPUT_ROWS = 14;
const LONG_INPUT = 5000;

/** @param {Mistake} mistake */
function mistakeCard({ id, lead, cause, rule, hint }) {
  const list = element("dl");
  for (const [label, text] of [[`${lead}:`, cause], [words.rule, rule], [words.hint, hint]]) {
    if (text) list.append(element("dt", "", label), element("dd", "", ...prose(text)));
  }
  return element("section", "mistake card", list, element("p", "id aside", id));
}

/** @param {Output} output */
function outputCard(output) {
  return element("div", "card", element("dt", "", output.title), element("dd", "", outputNode(output)));
}

/** @param {Labelled} log */
function logCard({ label, value }) {
  return element("div", "card", element("dt", "", label), element("dd", "log", value));
}

/** @param {SourceLine} line */
function sourceLineItem({ place, why, code }) {
  return element("li", "", element("p", "", element("b", "place", place), " ", why), element("pre", "", code));
}

/** @param {string} line */
function diffLine(line) {
  if (line.startsWith("+")) return element("ins", "", line);
  if (line.startsWith("-")) return element("del", "", line);
  return element("span", line.startsWith("@") ? "aside" : "", line);
}

/** @param {string} note */
function noteItem(note) {
  return element("li", "", ...prose(note));
}

/** @param {Findings} findings */
function showFindings({ verdict, outputs, mistakes, lines, edit, notes, logs }) {
  byId("verdict").textContent = verdict;
  byId("outputs").append(...outputs.map(outputCard));
  byId("mistakes").append(...mistakes.map(mistakeCard));
  byId("source").hidden = lines.length === 0;
  byId("lines").append(...lines.map(sourceLineItem));
  byId("fix").hidden = edit.length === 0;
  byId("edit").append(...edit.map(diffLine));
  byId("notes").append(...notes.map(noteItem));
  byId("logs").append(...logs.map(logCard));
  for (const output of byId("outputs").querySelectorAll(".output")) revealDifference(output);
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

/** @param {Page} page */
function showInput({ input, inputIsCut }) {
  const field = /** @type {HTMLTextAreaElement} */ (byId("input"));
  field.value = input;
  byId("given").classList.toggle("long", input.length > LONG_INPUT);
  field.rows = input.split("\n", MOST_INPUT_ROWS).length;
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

/** @param {Page} page */
function showSurroundings(page) {
  showWords();
  document.title = `${page.title} · banrye`;
  byId("title").textContent = page.title;
  byId("subtitle").textContent = page.subtitle;
  byId("legend").textContent = page.legend;
  byId("difference-legend").hidden = page.firstDifference === null;
  byId("step-notes").append(...page.stepNotes.map(noteItem));
  showFindings(page.findings);
  showInput(page);
}
