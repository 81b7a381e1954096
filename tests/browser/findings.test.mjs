// What a page says above the replay.
import assert from "node:assert/strict";
import { test } from "node:test";
import { casePath, dataOf, isInSight, makePage, open, pageWith, replayPage, scratchFile, texts } from "./harness.mjs";

/** Right for Rolling Dice, until `edit` changes its list `out`, or `rolls` its four rolls. */
function diceProgram(name, { rolls = "", edit = "" }) {
  const source = `import sys
n, m, r, c, k, *rest = map(int, sys.stdin.read().split())
cells, die, out = rest[:n * m], [0] * 6, []
rolls = {1: (0, 1, "320145"), 2: (0, -1, "231045"), 3: (-1, 0, "542301"), 4: (1, 0, "452310")}
${rolls}
for command in rest[n * m:]:
    down, right, order = rolls[command]
    if 0 <= r + down < n and 0 <= c + right < m:
        r, c, die = r + down, c + right, [die[int(face)] for face in order]
        if cells[r * m + c]: die[1], cells[r * m + c] = cells[r * m + c], 0
        else: cells[r * m + c] = die[1]
        out.append(die[0])
${edit}
for top in out: print(top)
`;
  return scratchFile(name, source);
}

const checkPage = (source, ...options) => makePage(["check", "rolling-dice", source, ...options], { status: 1 });

test("a late line that differs is marked and in sight, under the verdict", async () => {
  const page = await open(await checkPage(diceProgram("late.py", { edit: "if len(out) > 14: out[14] = 77" })));
  assert.deepEqual(await texts(page, "#verdict"), ["Wrong answer"]);
  assert.match((await texts(page, "#notes")).join(), /No known mistake explains this/);
  const marks = await page.locator("#outputs li[data-line='15'] .differs").all();
  assert.equal(marks.length, 2);
  assert.equal(await marks[1].textContent(), "77≠");
  for (const mark of marks) assert.ok(await isInSight(mark, ".output"));
});

test("only an exact match is called the cause", async () => {
  const rolls = "rolls[1], rolls[2] = rolls[2], rolls[1]";
  const exact = await checkPage(diceProgram("exact.py", { rolls }));
  assert.deepEqual(await texts(await open(exact), ".mistake dt:first-child"), ["Cause:"]);
  const closest = await checkPage(diceProgram("closest.py", { rolls, edit: "if k % 5 == 0: out.append(77)" }));
  assert.deepEqual(await texts(await open(closest), ".mistake dt:first-child"), ["Closest known mistake:"]);
});

test("the line is shown as text, and its edit only once unfolded", async () => {
  const source = diceProgram("line.py", { edit: "if len(out) > 14: out[14] = 77  # <b>" });
  const page = await open(await checkPage(source, "--fix-time", "600"));
  assert.match((await texts(page, "#lines p"))[0], /line\.py:13: a small change here passes all/);
  assert.match((await texts(page, "#lines pre"))[0], /= 77 +# <b>$/);
  assert.equal(await page.locator("#edit").isVisible(), false);
  await page.locator("#fix summary").click();
  assert.ok(await page.locator("#edit del").isVisible());
});

test("a crash shows its verdict and its stderr", async () => {
  const page = await open(await checkPage(scratchFile("crash.py", "input()\n1 / 0\n"), "--no-explain"));
  assert.deepEqual(await texts(page, "#verdict"), ["Runtime error"]);
  assert.match((await texts(page, ".log")).join(), /ZeroDivisionError/);
});

test("a check's page advises no option that check lacks", async () => {
  const input = scratchFile("endless.in", `4 4\n${"2 2 2 2\n".repeat(4)}1 1 1\n2 2 1\n3 3 1\n4 4 1\n`);
  const source = scratchFile("zero.py", "input()\nprint(0)\n");
  const options = ["--input", input, "--no-explain", "--shrink-time", "0"];
  const page = await open(await makePage(["check", "new-game-2", source, ...options], { status: 1 }));
  const [note] = await texts(page, "#step-notes li");
  assert.match(note, /left out.*banrye replay new-game-2/);
  assert.doesNotMatch(note, /--from/);
});

test("backticks become code", async () => {
  const { findings } = dataOf(await replayPage("fishing-king", "land-on-unmoved", { mistake: "eat-before-all-moved" }));
  findings.mistakes[0].hint = "Try `a < b`, not `a <= b`.";
  const page = await open(await pageWith({ findings }));
  assert.deepEqual(await texts(page, ".mistake dd code"), ["a < b", "a <= b"]);
  assert.doesNotMatch((await texts(page, ".mistake")).join(), /`/);
});

test("steps chosen past the first difference are marked, and the answer still comes", async () => {
  const args = ["replay", "fishing-king", casePath("fishing-king", "dense-6x9"), "--mistake", "up-down-swapped"];
  const page = await open(await makePage([...args, "--from", "2", "--to", "3"]));
  assert.ok((await page.locator(".difference").count()) > 0);
  assert.match((await texts(page, "#step-notes")).join(), /first differ at step 0/);
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, "#position"), ["3 / 9"]);
  assert.deepEqual(await texts(page, ".ending b"), ["Later ends with", "Later ends with"]);
  assert.deepEqual(await texts(page, ".ending .output"), await texts(page, "#outputs .output"));
});
