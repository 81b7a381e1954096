// Makes pages with the real binary, and opens them from disk in a real Chromium.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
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
const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
const scratch = mkdtempSync(join(tmpdir(), "banrye-page-"));
const complaints = [];
let pagesMade = 0;

// Whatever else a test checks, its pages must have made no request and logged no error.
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(complaints.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export function scratchFile(name, text) {
  const file = join(scratch, name);
  writeFileSync(file, text);
  return file;
}

export function casePath(game, name) {
  return fileURLToPath(new URL(`../cases/${game}/${name}.in`, import.meta.url));
}

/** Runs banrye with `--html`, and returns the page's path. */
export function makePage(args, { lang = "en", status = 0 } = {}) {
  const file = join(scratch, `${++pagesMade}.html`);
  const run = spawnSync(process.env.BANRYE, [...args, "--lang", lang, "--html", file], { encoding: "utf8" });
  assert.ifError(run.error);
  assert.equal(run.status, status, run.stdout + run.stderr);
  return file;
}

export function replayPage(game, name, { mistake, lang } = {}) {
  return makePage(["replay", game, casePath(game, name), ...(mistake ? ["--mistake", mistake] : [])], { lang });
}

export function dataOf(file) {
  return JSON.parse(readFileSync(file, "utf8").match(DATA_BLOCK)[0]);
}

/** A real page with some of its data replaced, for situations that are easier to state than to find in a game. */
export function pageWith(changes) {
  const file = replayPage("fishing-king", "land-on-unmoved");
  const json = JSON.stringify({ ...dataOf(file), ...changes }).replaceAll("<", "\\u003c");
  writeFileSync(file, readFileSync(file, "utf8").replace(DATA_BLOCK, () => json));
  return file;
}

export async function open(file, options = {}) {
  const url = pathToFileURL(file).href;
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  page.on("request", (request) => request.url() === url || complaints.push(`request for ${request.url()}`));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.goto(url);
  return page;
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
