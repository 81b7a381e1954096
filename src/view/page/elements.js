// Small parts that the rest of the page is built from.
/* global words */
/* exported byId, element, markedIf, prose, outputNode, revealDifference */
"use strict";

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
 * @param {boolean} differs
 * @param {HTMLElement} node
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
 * A sentence, with whatever it has between backticks set as code.
 * @param {string} text
 */
function prose(text) {
  return text.split(/`([^`]+)`/).map((part, at) => (at % 2 === 1 ? element("code", "", part) : part));
}

/** @param {OutputLine} line */
function outputLine({ number, words: lineWords }) {
  const node = element("span", "words");
  for (const { text, isFirstDifference } of lineWords) {
    if (node.hasChildNodes()) node.append(" ");
    node.append(isFirstDifference ? markedIf(true, element("span", "", text)) : text);
  }
  const item = element("li", "", node);
  item.dataset.line = String(number);
  return item;
}

/**
 * An output in a box that scrolls. Its first differing word is marked or, failing that, the whole.
 * @param {Output} output
 */
function outputNode({ lines, remark, differs }) {
  if (remark !== null) return element("div", "output", markedIf(differs, element("span", "remark", remark)));
  const list = element("ol", lines.length > 1 ? "numbered" : "", ...lines.map(outputLine));
  return element("div", "output", list);
}

/**
 * Scrolls an output, and nothing around it, to its mark.
 * @param {Element} output
 */
function revealDifference(output) {
  const mark = output.querySelector(".differs");
  if (mark instanceof HTMLElement) output.scrollTop = mark.offsetTop - (output.clientHeight - mark.offsetHeight) / 2;
}
