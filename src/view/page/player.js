// Keeps the time: which step is shown, and the controls and keys that change it.
/* global words, SideView, byId, showSurroundings */
"use strict";

const STEP_MS = 1100;
const LONGEST_GLIDE_MS = 550;
/** Up to this many columns, two boards fit side by side even on a phone. */
const NARROW_BOARD = 4;
/** Up to this many rows and columns, cells are large enough as they are. */
const SMALL_BOARD = 7;

class Player {
  #scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  #speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  /** Counts frames, which need not start at step 0. */
  #index = 0;
  /** @type {number | undefined} Set while playing. */
  #timer;

  /** @param {Replay} replay */
  constructor({ sides, firstDifference }) {
    this.sides = sides;
    this.views = sides.map((side) => new SideView(side));
    this.firstStep = sides[0].frames[0].step;
    this.lastIndex = Math.max(...sides.map(({ frames }) => frames.length - 1));
    this.differenceIndex = firstDifference === null ? Infinity : firstDifference - this.firstStep;
    this.canJump = this.differenceIndex >= 0 && this.differenceIndex <= this.lastIndex;

    byId("sides").append(...this.views.map((view) => view.node));
    this.#scrubber.max = String(this.lastIndex);
    byId("position").style.minWidth = `${2 * String(this.firstStep + this.lastIndex).length + 2}ch`;
    byId("jump").hidden = byId("jump-key").hidden = !this.canJump;
    if (this.canJump) {
      byId("timeline").classList.add("parted");
      byId("timeline").style.setProperty("--parting", String(this.differenceIndex / (this.lastIndex || 1)));
    }
    this.seek(0);
  }

  /** @param {number} index */
  seek(index) {
    this.#setTimer(undefined);
    this.#show(Math.max(0, Math.min(index, this.lastIndex)));
  }

  /** @param {number} steps */
  stepBy(steps) {
    this.seek(this.#index + steps);
  }

  jumpToDifference() {
    if (!this.canJump) return;
    this.seek(this.differenceIndex);
    document.querySelector(".difference, .differs")?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  togglePlay() {
    if (this.#timer !== undefined) this.#setTimer(undefined);
    else this.#playFrom(this.#index < this.lastIndex ? this.#index + 1 : 0);
  }

  /** @param {number} notches */
  changeSpeed(notches) {
    this.#speed.selectedIndex = Math.max(0, Math.min(this.#speed.selectedIndex + notches, this.#speed.length - 1));
  }

  get #stepMs() {
    return STEP_MS / Number(this.#speed.value);
  }

  /** @param {number} index */
  #playFrom(index) {
    this.#setTimer(index < this.lastIndex ? setTimeout(() => this.#playFrom(index + 1), this.#stepMs) : undefined);
    this.#show(index);
  }

  /** @param {number | undefined} timer */
  #setTimer(timer) {
    clearTimeout(this.#timer);
    this.#timer = timer;
    const [button, isPlaying] = [byId("play"), timer !== undefined];
    button.classList.toggle("playing", isPlaying);
    button.title = isPlaying ? words.pause : words.play;
    button.setAttribute("aria-label", button.title);
    // A screen reader tells each step taken by hand, but could not keep up with playback.
    for (const story of document.querySelectorAll(".story")) story.setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  /** @param {number} index */
  #show(index) {
    // Gliding over several steps would show moves that nobody made.
    const glideMs = Math.abs(index - this.#index) === 1 ? Math.min(LONGEST_GLIDE_MS, 0.7 * this.#stepMs) : 0;
    byId("sides").style.setProperty("--glide", `${glideMs}ms`);
    this.#index = index;

    const frames = this.sides.map((side) => side.frames[Math.min(index, side.frames.length - 1)]);
    const step = this.firstStep + index;
    this.views.forEach((view, at) => {
      const other = index >= this.differenceIndex ? frames[1 - at] : undefined;
      view.show(frames[at], other, frames[at].step < step);
    });

    this.#scrubber.value = String(index);
    this.#scrubber.setAttribute("aria-valuetext", frames.find((frame) => frame.step === step)?.moment ?? "");
    byId("timeline").style.setProperty("--played", String(index / (this.lastIndex || 1)));
    byId("position").textContent = `${step} / ${this.firstStep + this.lastIndex}`;
    // A button that is really disabled would drop the keyboard's focus.
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", String(index === 0));
    for (const id of ["forward", "last"]) byId(id).setAttribute("aria-disabled", String(index === this.lastIndex));
  }
}

/**
 * Gives every board its tiles, which the data leaves out while they stay the same.
 * @param {Side} side
 */
function restoreTiles({ frames }) {
  /** @type {Tile[]} */
  let tiles = [];
  for (const { board } of frames) {
    if (board) tiles = board.tiles ??= tiles;
  }
}

/**
 * Whether the focused control has its own use for a key.
 * @param {KeyboardEvent} event
 */
function isTaken({ target, key }) {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches("select, textarea")) return true;
  if (target.matches("button")) return key === " ";
  return target.matches(".viewport, .table") && key.startsWith("Arrow");
}

/** @param {Player} player */
function connectControls(player) {
  const buttons = {
    first: () => player.seek(0),
    back: () => player.stepBy(-1),
    play: () => player.togglePlay(),
    forward: () => player.stepBy(1),
    last: () => player.seek(Infinity),
    jump: () => player.jumpToDifference(),
  };
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);

  const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber));

  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    Home: buttons.first,
    ArrowLeft: buttons.back,
    " ": buttons.play,
    ArrowRight: buttons.forward,
    End: buttons.last,
    d: buttons.jump,
    // A Korean layout types ㅇ here, so the key is also known by its place.
    KeyD: buttons.jump,
    "-": () => player.changeSpeed(-1),
    "+": () => player.changeSpeed(1),
    "=": () => player.changeSpeed(1),
  };
  document.addEventListener("keydown", (event) => {
    const action = keys[event.key] ?? keys[event.code];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    event.preventDefault();
    action();
  });
}

/**
 * Lays the sides out for the board's size, and lets a large board be enlarged and scrolled.
 * @param {Player} player
 */
function arrangeBoards({ sides, views }) {
  const { rows = 0, cols = Infinity } = sides[0].frames[0].board?.shown ?? {};
  byId("sides").classList.toggle("pair", sides.length > 1);
  byId("sides").classList.toggle("narrow", cols <= NARROW_BOARD);
  byId("zoom").hidden = rows === 0 || Math.max(rows, cols) <= SMALL_BOARD;
  byId("zoom").addEventListener("click", () => {
    byId("zoom").setAttribute("aria-pressed", String(byId("sides").classList.toggle("zoomed")));
  });
  for (const { viewport } of views) {
    viewport.addEventListener("scroll", () => {
      for (const view of views) {
        if (Math.abs(view.viewport.scrollLeft - viewport.scrollLeft) >= 1) view.viewport.scrollLeft = viewport.scrollLeft;
      }
    });
  }
}

function start() {
  /** @type {Replay} */
  const replay = JSON.parse(byId("data").textContent);
  replay.sides.forEach(restoreTiles);
  showSurroundings(replay);
  const player = new Player(replay);
  arrangeBoards(player);
  connectControls(player);
}

start();
