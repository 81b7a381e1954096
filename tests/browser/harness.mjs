// Makes pages with the real binary, and opens them in a real Chromium.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, afterEach } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const DATA_BLOCK = /(?<=<script type="application\/json" id="data">).*?(?=<\/script>)/s;

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM || onPath.find(existsSync);
  assert.ok(found, "Put chromium on PATH, or name it in $CHROMIUM.");
  return found;
}

assert.ok(existsSync(process.env.BANRYE ?? ""), "Name the banrye binary in $BANRYE, such as target/debug/banrye.");
const BANRYE = resolve(process.env.BANRYE);
const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
const scratch = mkdtempSync(join(tmpdir(), "banrye-page-"));
const complaints = [];
let pagesMade = 0;

const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 } };

async function newTab() {
  const tab = await browser.newPage();
  tab.on("request", (request) => request.isNavigationRequest() || complaints.push(`request for ${request.url()}`));
  tab.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  tab.on("pageerror", (error) => complaints.push(error.message));
  return tab;
}

/** A new tab costs several times what a page does, so the tests share two. Time stands still in one. */
const usualTab = await newTab();
const stoppedTab = await newTab();
await stoppedTab.clock.install({ time: 0 });
await stoppedTab.clock.pauseAt(3_600_000);

// Whatever else a test checks, its pages must have made no request and logged no error.
afterEach(() => assert.deepEqual(complaints.splice(0), []));

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export function scratchPath(name) {
  return join(scratch, name);
}

export function scratchFile(name, text) {
  const file = scratchPath(name);
  writeFileSync(file, text);
  return file;
}

export function casePath(game, name) {
  return fileURLToPath(new URL(`../cases/${game}/${name}.in`, import.meta.url));
}

/** Runs banrye, away from the user's own files, and returns what it printed. */
export async function banrye(args, { lang = "en", status = 0 } = {}) {
  const env = { ...process.env, XDG_CACHE_HOME: scratch };
  const { code, stdout, stderr } = await new Promise((finish) => {
    const done = (error, stdout, stderr) => finish({ code: error ? error.code : 0, stdout, stderr });
    execFile(BANRYE, [...args, "--lang", lang], { cwd: scratch, env, maxBuffer: Infinity }, done);
  });
  assert.equal(code, status, stdout + stderr);
  return stdout;
}

/** Runs banrye with `--html`, and returns the page's path. */
export async function makePage(args, options) {
  const file = scratchPath(`${++pagesMade}.html`);
  // Looking for the line takes seconds, so only a test that asks for it gets it.
  const quick = args[0] === "check" && !args.includes("--fix-time") ? ["--fix-time", "0"] : [];
  await banrye([...args, ...quick, "--html", file], options);
  return file;
}

const replayPages = new Map();

/** The page of a stored case, made once. */
export function replayPage(game, name, { mistake, lang } = {}) {
  const args = ["replay", game, casePath(game, name), ...(mistake ? ["--mistake", mistake] : [])];
  const key = String([args, lang]);
  if (!replayPages.has(key)) replayPages.set(key, makePage(args, { lang }));
  return replayPages.get(key);
}

export function dataOf(file) {
  return JSON.parse(readFileSync(file, "utf8").match(DATA_BLOCK)[0]);
}

/** A real page with some of its data replaced, for situations that are easier to state than to find in a game. */
export async function pageWith(changes) {
  const file = await replayPage("fishing-king", "land-on-unmoved");
  const json = JSON.stringify({ ...dataOf(file), ...changes }).replaceAll("<", "\\u003c");
  return scratchFile(`${++pagesMade}.html`, readFileSync(file, "utf8").replace(DATA_BLOCK, () => json));
}

/** Loading from disk costs far more than handing a tab the file's text, so only some tests ask for it. */
export async function open(file, options = {}) {
  const { viewport = DESKTOP.viewport, reducedMotion = "reduce", stopClock = false, fromDisk = stopClock } = options;
  const tab = stopClock ? stoppedTab : usualTab;
  if (tab.viewportSize().width !== viewport.width) await tab.setViewportSize(viewport);
  await tab.emulateMedia({ reducedMotion, colorScheme: "light" });
  if (fromDisk) await tab.goto(pathToFileURL(file).href);
  else await tab.setContent(readFileSync(file, "utf8"));
  return tab;
}

export function sidewaysScroll(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

/** Whether the middle of `target` lies inside the `frame` that scrolls around it. */
export function isInSight(target, frame) {
  return target.evaluate((node, frame) => {
    const { left, right, top, bottom } = node.closest(frame).getBoundingClientRect();
    const box = node.getBoundingClientRect();
    const x = box.left + box.width / 2;
    const y = box.top + box.height / 2;
    return x > left && x < right && y > top && y < bottom;
  }, frame);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export async function shownStep(page) {
  return parseInt(await page.locator("#position").textContent());
}

/** The text of whatever matches, less the selector that keeps arrows from being emoji. */
export async function texts(scope, selector) {
  return (await scope.locator(selector).allTextContents()).map((text) => text.replaceAll("\uFE0E", ""));
}
