import assert from "node:assert/strict";
import { test } from "node:test";
import { button, dataOf, open, pageWith, replayPage, shownStep, texts } from "./harness.mjs";

const MARKS = ".difference, .differs, .unshared";
const WHOLE = { top: 1, left: 1, rows: 3, cols: 3 };

const piece = (id, row, col) => [id, row, col, "plain", String(id), "up", ""];
const board = (parts) => ({ whole: WHOLE, shown: WHOLE, pointer: null, tiles: [], tokens: [], ...parts });

/** Opens sides given as lists of partial frames, which differ from their first step on. */
function openSides(sides, firstStep = 0) {
  const frame = (parts, at) => {
    const step = firstStep + at;
    return { step, moment: `step ${step}`, narration: [], facts: [], ending: null, table: null, board: null, ...parts };
  };
  const firstDifference = sides.length > 1 ? firstStep : null;
  return open(pageWith({ firstDifference, sides: sides.map((frames) => ({ title: "Side", frames: frames.map(frame) })) }));
}

function markedCells(page) {
  return page.locator(".difference").evaluateAll((nodes) => nodes.map((node) => node.dataset.cell));
}

for (const [game, name, mistake] of [
  ["fishing-king", "land-on-unmoved", "eat-before-all-moved"],
  ["new-game-2", "catches-white-reverses", "white-reverses"],
  ["ajou-survival", "bags-are-private", "shared-inventory"],
]) {
  test(`${game}: the jump lands where both sides are first marked`, async () => {
    const file = replayPage(game, name, { mistake });
    const { firstDifference, lessons: [lesson] } = dataOf(file);
    const page = await open(file);
    assert.deepEqual(await texts(page, ".lesson dd"), [lesson.cause, lesson.rule, lesson.hint]);

    await button(page, "First difference").click();
    assert.equal(await shownStep(page), firstDifference);
    for (const side of [0, 1]) {
      assert.ok(await page.locator(".stage").nth(side).locator(MARKS).first().isVisible());
    }
    await page.keyboard.press("ArrowLeft");
    assert.equal(await page.locator(MARKS).count(), 0);
    await page.keyboard.press("d");
    assert.equal(await shownStep(page), firstDifference);
  });
}

test("a single side has nothing to jump to", async () => {
  const page = await open(replayPage("fishing-king", "land-on-unmoved"));
  await page.keyboard.press("d");
  assert.equal(await shownStep(page), 0);
  assert.equal(await button(page, "First difference").count(), 0);
});

test("a cell differs by its ground, by who is there, or by the order of its pile", async () => {
  const page = await openSides([
    [{ board: board({ tiles: [[1, 1, "red", "5"]], tokens: [piece(1, 2, 2), piece(2, 2, 2), piece(3, 3, 1), piece(4, 3, 3)] }) }],
    [{ board: board({ tiles: [[1, 1, "red", "6"]], tokens: [piece(2, 2, 2), piece(1, 2, 2), piece(4, 3, 3)] }) }],
  ]);
  assert.deepEqual(await markedCells(page), ["(1,1)", "(2,2)", "(3,1)", "(1,1)", "(2,2)", "(3,1)"]);
  assert.deepEqual(await texts(page.locator(".side").last(), ".cells li"), ["(1,1)≠6", "(2,2)≠2↑1↑bottom to top", "(3,1)≠empty"]);
});

test("a window is numbered as the whole board is, and what it hides is not called different", async () => {
  const page = await openSides([
    [{ board: board({ shown: { top: 1, left: 1, rows: 2, cols: 2 }, tokens: [piece(1, 1, 1)] }) }],
    [{ board: board({ shown: { top: 2, left: 2, rows: 2, cols: 2 }, tokens: [piece(2, 2, 2)] }) }],
  ]);
  assert.deepEqual(await markedCells(page), ["(2,2)", "(2,2)"]);
  const side = page.locator(".side").last();
  assert.deepEqual(await texts(side, ".axes text"), ["2", "3", "2", "3"]);
  assert.deepEqual(await texts(side, ".caption"), ["Rows 2–3 and columns 2–3 of the 3×3 board"]);
});

test("only the facts and table cells that differ are marked", async () => {
  const frame = (score, bag) => ({ facts: [["turn", "1"], ["score", score]], table: { columns: ["who", "bag"], rows: [["1", bag]] } });
  const page = await openSides([[frame("10", "a")], [frame("11", "b")]]);
  assert.deepEqual(await texts(page, ".differs"), ["a≠", "10≠", "b≠", "11≠"]);
});

test("a side that ends first holds its last frame, without telling it again", async () => {
  const page = await openSides([[{}, { narration: ["It ends."], ending: "7" }], [{}, {}, {}, { ending: "9" }]], 40);
  assert.equal(await shownStep(page), 40);
  await page.keyboard.press("End");
  assert.equal(await shownStep(page), 43);
  assert.deepEqual(await texts(page, ".moment"), ["step 41", "step 43"]);
  assert.deepEqual(await texts(page, ".ending b"), ["Already ended", "Ended"]);
  assert.deepEqual(await texts(page, ".narration li"), []);
});

test("tiles left out of a frame are those before it, however the frame is reached", async () => {
  const tiles = [[[1, 1, "red", "old"]], null, [[1, 1, "red", "new"]], null];
  const page = await openSides([tiles.map((tiles) => ({ board: board({ tiles }) }))]);
  for (const [key, mark] of [["End", "new"], ["ArrowLeft", "new"], ["ArrowLeft", "old"]]) {
    await page.keyboard.press(key);
    assert.deepEqual(await texts(page, ".tile"), [mark]);
  }
});

test("a pile of ten is drawn upwards in two columns, and no piece hides another", async () => {
  const tokens = Array.from({ length: 10 }, (_, at) => piece(10 - at, 2, 2));
  const page = await openSides([[{ board: board({ tokens }) }]]);
  const boxes = await page.locator(".token rect").evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
  assert.equal(boxes.length, 10);
  boxes.slice(1).forEach((box, below) => {
    assert.ok(below === 4 ? box.left >= boxes[below].right - 1 : box.bottom <= boxes[below].top + 1, `above ${below}`);
  });
});
