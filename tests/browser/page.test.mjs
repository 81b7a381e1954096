import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { button, dataOf, makePage, open, pageWith, replayPage, scratchFile, texts } from "./harness.mjs";

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };
const CASES = new URL("../cases/", import.meta.url);

function sidewaysScroll(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

for (const game of readdirSync(CASES)) {
  test(`${game}: a page is drawn from start to end on a phone`, async () => {
    const name = readdirSync(new URL(game, CASES)).sort().findLast((file) => file.endsWith(".in")).slice(0, -".in".length);
    const page = await open(replayPage(game, name), PHONE);
    for (const key of ["Home", "ArrowRight", "End"]) {
      await page.keyboard.press(key);
      // The die's faces are a table beside its map.
      assert.equal(await page.locator(".board:visible, table:visible").count(), game === "rolling-dice" ? 2 : 1, key);
      assert.equal(await sidewaysScroll(page), 0, key);
    }
  });
}

for (const lang of ["en", "ko"]) {
  test(`two sides fit a phone (${lang})`, async () => {
    for (const [game, name, mistake] of [
      ["fishing-king", "dense-6x9", "eat-before-all-moved"],
      ["new-game-2", "catches-white-reverses", "white-reverses"],
      ["ajou-survival", "bags-are-private", "shared-inventory"],
    ]) {
      const page = await open(replayPage(game, name, { mistake, lang }), PHONE);
      for (const id of ["#jump", "#last"]) {
        await page.locator(id).dispatchEvent("click");
        assert.equal(await sidewaysScroll(page), 0, game);
      }
    }
  });
}

test("enlarged boards scroll together, inside the page", async () => {
  const page = await open(replayPage("fishing-king", "dense-6x9", { mistake: "eat-before-all-moved" }), PHONE);
  await button(page, "Larger cells").tap();
  await page.locator(".viewport").first().evaluate((viewport) => viewport.scrollTo(120, 0));
  await page.waitForFunction(() => document.querySelectorAll(".viewport")[1].scrollLeft === 120);
  assert.equal(await sidewaysScroll(page), 0);
});

test("a Korean page names every control in Korean", async () => {
  const page = await open(replayPage("fishing-king", "dense-6x9", { mistake: "eat-before-all-moved", lang: "ko" }));
  const names = await page.locator("button, input, select, [data-word]").evaluateAll((nodes) => nodes.map((node) => node.ariaLabel ?? node.textContent));
  assert.ok(names.length > 0);
  for (const name of names) assert.match(name, /[가-힣]/);
});

test("the page follows the system's colour scheme", async () => {
  const page = await open(replayPage("fishing-king", "land-on-unmoved"));
  const backgroundRed = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
  assert.ok((await backgroundRed()) > 200);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.ok((await backgroundRed()) < 50);
});

test("the page's policy forbids requests", async () => {
  const page = await open(replayPage("fishing-king", "land-on-unmoved"));
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  assert.match(policy, /^default-src 'none';/);
  assert.doesNotMatch(policy, /'self'|\*|https?:|file:/);
});

async function assertNoMarkupGotIn(page) {
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.locator("script").count(), 2);
  assert.equal(await page.evaluate(() => window.injected), undefined);
}

test("a file's name and a program's output stay text", async () => {
  const name = "<img src=x onerror=injected=1>.py";
  const output = "</script><script>injected=1</script><!--{{script}}";
  const source = scratchFile(name, `print(${JSON.stringify(output)})\n`);
  const page = await open(makePage(["check", "fishing-king", source], { status: 1 }));
  const shown = await page.locator("body").innerText();
  assert.ok(shown.includes(name), shown);
  assert.ok(shown.includes(output), shown);
  await assertNoMarkupGotIn(page);
});

test("every other string in the data stays text too", async () => {
  const markup = "<img src=x onerror=injected=1>";
  const data = dataOf(replayPage("new-game-2", "catches-white-reverses", { mistake: "white-reverses" }));
  const isKeyword = (text) => /^(plain|grey|red|yellow|green|blue|up|down|left|right)$/.test(text);
  const marked = JSON.parse(JSON.stringify(data), (_, value) => (typeof value === "string" && !isKeyword(value) ? markup : value));
  const page = await open(pageWith(marked), PHONE);
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, "h1"), [markup]);
  await assertNoMarkupGotIn(page);
  assert.equal(await sidewaysScroll(page), 0);
});
