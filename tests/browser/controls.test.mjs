import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, casePath, dataOf, open, pageWith, replayPage, shownStep, texts } from "./harness.mjs";

const file = await replayPage("fishing-king", "dense-6x9");
const { steps, lastStep } = dataOf(file);
const frames = steps.map((step) => step.frames[0]);
/** A little more than a step takes at normal speed. */
const ONE_STEP_MS = 1150;

/** Time passes on this page only when the test says so. */
const openWithStoppedClock = () => open(file, { stopClock: true });

test("the buttons step, and the story follows", async () => {
  const page = await open(file);
  for (const [name, step] of [["Next step", 1], ["Last step", lastStep], ["Previous step", lastStep - 1], ["First step", 0]]) {
    await button(page, name).click();
    assert.equal(await shownStep(page), step, name);
    assert.deepEqual(await texts(page, ".moment"), [frames[step].moment]);
    assert.deepEqual(await texts(page, ".narration li:not(.fold)"), frames[step].narration);
    assert.deepEqual(await texts(page, ".facts dd"), frames[step].facts.map((fact) => fact.value));
    assert.equal(await page.locator(".token").count(), frames[step].board.tokens.length);
    assert.equal(await page.locator(".ending").isVisible(), step === lastStep);
  }
});

test("the keys step, and stop at both ends", async () => {
  const page = await open(file);
  const presses = [["ArrowLeft", 0], ["ArrowRight", 1], ["End", lastStep], ["ArrowRight", lastStep], ["ArrowLeft", lastStep - 1], ["Home", 0]];
  for (const [key, step] of presses) {
    await page.keyboard.press(key);
    assert.equal(await shownStep(page), step, key);
  }
});

test("the slider can be dragged, and an arrow key moves it only once", async () => {
  const page = await open(file, { fromDisk: true });
  const slider = page.getByRole("slider", { name: "Step" });
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 4 });
  await page.mouse.up();
  assert.equal(await shownStep(page), lastStep);
  await slider.press("ArrowLeft");
  assert.equal(await shownStep(page), lastStep - 1);
  assert.equal(await slider.getAttribute("aria-valuetext"), frames.at(-2).moment);
});

test("by mouse: play, pause, speed up to the end, and play again from the start", async () => {
  const page = await openWithStoppedClock();
  await button(page, "Play").click();
  await page.clock.runFor(ONE_STEP_MS);
  await button(page, "Pause").click();
  await page.clock.runFor(5 * ONE_STEP_MS);
  assert.equal(await shownStep(page), 2);

  await page.getByRole("combobox", { name: "Speed" }).selectOption("16");
  await button(page, "Play").click();
  await page.clock.runFor(ONE_STEP_MS);
  assert.equal(await shownStep(page), lastStep);
  await button(page, "Play").click();
  assert.equal(await shownStep(page), 0);
});

test("by keyboard: change speed, play, and pause by stepping", async () => {
  const page = await openWithStoppedClock();
  for (const key of ["+", "+", "-", "Space"]) await page.keyboard.press(key);
  await page.clock.runFor(ONE_STEP_MS);
  assert.equal(await shownStep(page), 3);
  await page.keyboard.press("ArrowLeft");
  await page.clock.runFor(5 * ONE_STEP_MS);
  assert.equal(await shownStep(page), 2);
});

test("after a click on any control, Space plays", async () => {
  for (const control of ["#forward", "#zoom", "#copy", "#speed"]) {
    const page = await openWithStoppedClock();
    await page.locator(control).click();
    if (control === "#speed") await page.keyboard.press("Escape");
    const step = await shownStep(page);
    await page.keyboard.press("Space");
    await page.clock.runFor(ONE_STEP_MS);
    assert.equal(await shownStep(page), step + 2, control);
  }
});

test("a long story is folded, and opens to tell of every shark", async () => {
  const page = await open(file);
  await page.keyboard.press("ArrowRight");
  const told = page.locator(".narration li:not(.fold):visible");
  assert.ok((await told.count()) <= 12);
  await page.locator(".narration summary").click();
  const sharks = frames[0].board.tokens.length;
  assert.equal(await told.filter({ hasText: /swims|rests|catches/ }).count(), sharks);
});

test("a control that the keyboard reached keeps its own keys", async () => {
  const page = await openWithStoppedClock();
  await button(page, "Next step").press("Space");
  await page.getByRole("textbox", { name: "Input" }).press("End");
  await page.clock.runFor(5 * ONE_STEP_MS);
  assert.equal(await shownStep(page), 1);
});

test("tokens glide over one step, but not over several, nor when motion is reduced", async () => {
  const glidesAfter = async (id, reducedMotion) => {
    const page = await open(file, { reducedMotion });
    return page.evaluate((id) => {
      const isGliding = () => document.getAnimations().some(({ effect }) => effect.target.matches(".token"));
      const glidedBefore = isGliding();
      document.getElementById(id).click();
      return !glidedBefore && isGliding();
    }, id);
  };
  assert.equal(await glidesAfter("forward", "no-preference"), true);
  assert.equal(await glidesAfter("last", "no-preference"), false);
  assert.equal(await glidesAfter("forward", "reduce"), false);
});

for (const hasClipboard of [true, false]) {
  test(`the input is copied ${hasClipboard ? "with" : "without"} the clipboard API`, async () => {
    const page = await open(file, { fromDisk: true });
    if (!hasClipboard) await page.evaluate(() => delete Navigator.prototype.clipboard);
    await page.locator("h1").selectText();
    await page.keyboard.press("ControlOrMeta+C");
    await button(page, "Copy").click();
    await page.getByText("Copied", { exact: true }).waitFor();

    await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
    await page.keyboard.press("ControlOrMeta+V");
    assert.equal(await page.locator("body > textarea").inputValue(), readFileSync(casePath("fishing-king", "dense-6x9"), "utf8"));
  });
}

test("an input that is cut says so, and is not offered for copying", async () => {
  const page = await open(await pageWith({ inputIsCut: true }));
  assert.match(await page.getByRole("status").textContent(), /only the beginning/);
  assert.equal(await button(page, "Copy").count(), 0);
});
