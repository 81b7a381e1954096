// Every game and every mistake that the binary lists, against what `solve` and `replay --json` print.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, banrye, dataOf, makePage, open, scratchFile, scratchPath, sidewaysScroll } from "./harness.mjs";

const games = (await banrye(["games"])).match(/^[a-z0-9-]+(?= +\d+ )/gm);
assert.ok(games.length >= 10);

async function mistakesOf(game) {
  const manual = await banrye(["games", game]);
  const mistakes = manual.split("Known mistakes")[1].match(/(?<=^ {2})[a-z0-9-]+$/gm);
  assert.ok(mistakes.length > 0);
  return mistakes;
}

const bySize = (a, b) => statSync(a).size - statSync(b).size;

/** Inputs that catch every mistake, and with `--full` the largest too. The smallest come first. */
async function suiteOf(game, ...options) {
  const folder = scratchPath(game + options);
  await banrye(["generate", game, "--out", folder, ...options]);
  const inputs = readdirSync(folder).filter((name) => name.endsWith(".in"));
  return inputs.map((name) => join(folder, name)).sort(bySize);
}

/** How each side ends: its last step, and its output, or null if it has none. */
async function endings(game, input, ...options) {
  const lines = await banrye(["replay", game, input, "--json", "--from", "1000000000", ...options]);
  return lines.trimEnd().split("\n").map(JSON.parse);
}

/** Runs in the page: what can be seen at the first difference, just before it, and at the end. */
function survey() {
  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
  const isInSight = (node) => {
    const box = node.getBoundingClientRect();
    const frame = (node.closest(".viewport, .table, .output") ?? document.body).getBoundingClientRect();
    const x = box.left + box.width / 2;
    const y = box.top + box.height / 2;
    return box.width > 0 && x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
  };
  const text = (node) => node.textContent.replaceAll("≠", "");
  const read = (output) => ({
    lines: all("li", output).map((line) => ({ number: Number(line.dataset.line), text: text(line) })),
    marked: all(".differs", output).filter(isInSight).map(text),
  });
  const place = (node) => [node.getAttribute("x"), node.getAttribute("y")];
  const look = (side) => ({
    marks: all(".difference, .differs", side).filter(isInSight).length,
    tokens: all(".token", side).map((token) => token.style.transform + text(token)).sort(),
    rest: all(".tile text, td, .facts dd, .ending", side).map((node) => [text(node), ...place(node)].join()),
  });
  const press = (id) => document.getElementById(id).click();

  const seen = { answers: all("#outputs .output").map(read) };
  if (!document.getElementById("jump").hidden) {
    press("jump");
    seen.atDifference = all(".side").map(look);
    if (document.getElementById("back").ariaDisabled === "false") {
      press("back");
      seen.beforeDifference = all(".side").map(look);
    }
  }
  press("last");
  seen.endings = all(".ending .output").map(read);
  seen.position = document.getElementById("position").textContent;
  seen.notes = document.getElementById("step-notes").textContent;
  return seen;
}

const wordsOf = (text) => text.match(/\S+/g) ?? [];

/** `shown` is all of `output`, or a part of a very long one, and is marked where `other` first differs. */
function assertShows(shown, output, other) {
  const words = wordsOf(output ?? "");
  const shownWords = wordsOf(shown.lines.map((line) => line.text.replace("(ends here)", "")).join(" "));
  if (shownWords.includes("…")) {
    assert.ok(shownWords.length > 1000);
    const lines = output.split("\n");
    for (const { number, text } of shown.lines) assert.ok(lines[number - 1].includes(text.replaceAll("…", "").trim()));
  } else {
    assert.deepEqual(shownWords, words);
  }
  if (other === undefined || other === output) {
    assert.deepEqual(shown.marked, []);
  } else if (output && other) {
    const others = wordsOf(other);
    assert.deepEqual(shown.marked, [words.find((word, at) => word !== others[at]) ?? "(ends here)"]);
  } else if (!output) {
    assert.equal(shown.marked.length, 1);
  }
}

async function assertPageIsRight({ file, outputs, lastStep }, options) {
  const page = await open(file, options);
  const seen = await page.evaluate(survey);
  for (const [side, output] of outputs.entries()) {
    assertShows(seen.answers[side], output, outputs[1 - side]);
    assertShows(seen.endings[side], output, outputs[1 - side]);
  }
  assert.equal(seen.position, `${lastStep} / ${lastStep}`);

  if (seen.atDifference) {
    const [official, mistaken] = seen.atDifference;
    assert.ok(official.marks > 0 || mistaken.marks > 0, "the first difference is not marked");
    assert.notDeepEqual([official.tokens, official.rest], [mistaken.tokens, mistaken.rest]);
  } else if (outputs.length > 1) {
    assert.equal(outputs[0], outputs[1]);
    assert.match(seen.notes, /makes no difference/);
  }
  if (seen.beforeDifference) {
    const [official, mistaken] = seen.beforeDifference;
    assert.equal(official.marks, 0);
    assert.deepEqual(official, mistaken);
  }
  return page;
}

/** A page, and what it must show. */
async function replayOf(game, input, answer, mistake) {
  const options = mistake ? ["--mistake", mistake] : [];
  const ends = await endings(game, input, ...options);
  return {
    outputs: [answer, ...ends.slice(1).map((end) => end.output)],
    lastStep: Math.max(...ends.map((end) => end.step)),
    args: ["replay", game, input, ...options],
  };
}

async function withPage(replay) {
  return { ...replay, file: await makePage(replay.args) };
}

/** Checks a page for each mistake, making the next while the browser is busy. */
async function assertEachMistake(mistakes, makeReplay, options) {
  let next = makeReplay(mistakes[0]);
  for (const [at, mistake] of mistakes.entries()) {
    const replay = await next;
    if (at + 1 < mistakes.length) next = makeReplay(mistakes[at + 1]);
    await assertPageIsRight(replay, options).catch((error) => {
      throw new Error(`${mistake}: ${error.message}`, { cause: error });
    });
  }
}

/** The smallest of the game's largest inputs that a page cannot hold whole, or else the largest of all. */
async function longGame(game) {
  const large = scratchFile(`${game}.in`, await banrye(["generate", game, "--size", "large"]));
  const suite = await suiteOf(game, "--full");
  const inputs = [large, ...suite.slice(-4)].sort(bySize);
  for (const input of inputs) {
    const replay = await withPage(await replayOf(game, input, await banrye(["solve", game, input])));
    if (dataOf(replay.file).steps.length <= replay.lastStep || input === inputs.at(-1)) return { input, ...replay };
  }
}

for (const game of games) {
  test(`${game}: each mistake is marked on a small game, on a phone`, async () => {
    const inputs = await suiteOf(game);
    const answers = await Promise.all(inputs.map((input) => banrye(["solve", game, input])));
    const exposed = async (mistake) => {
      for (const [at, input] of inputs.entries()) {
        const replay = await replayOf(game, input, answers[at], mistake);
        if (replay.outputs[0] !== replay.outputs[1]) return withPage(replay);
      }
      assert.fail(`no input exposes ${mistake}`);
    };
    await assertEachMistake(await mistakesOf(game), exposed, PHONE);
  });

  test(`${game}: a long game ends with its answer, alone and beside a mistake`, async () => {
    const long = await longGame(game);
    const page = await assertPageIsRight(long, PHONE);
    assert.equal(await sidewaysScroll(page), 0);
    assert.doesNotMatch(await page.locator("#legend").textContent(), /[←↑→↓]|(^|\s)\.[\s:]/, "the terminal's legend");

    const beside = async (mistake) => withPage(await replayOf(game, long.input, long.outputs[0], mistake));
    // Such a page takes seconds, and what is cut from it does not depend on the mistake.
    const mistakes = await mistakesOf(game);
    await assertEachMistake([mistakes[0], mistakes.at(-1)], beside);
  });
}
