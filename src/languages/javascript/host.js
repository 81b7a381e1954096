// Runs a script once per order, each time in a fresh context with its own globals and prototypes. The argument is the
// script. src/program/host.rs describes the protocol.
//
// A script gets stand-ins for `process`, `console` and `fs`, which know the usual ways to read, write and exit.
// When it asks for anything else, the host ends, and the script runs cold from then on.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const path = require("path");
const { Writable } = require("stream");
const vm = require("vm");
const { Worker } = require("worker_threads");

/** Modules that keep nothing from one run for the next. */
const PLAIN_MODULES = ["assert", "events", "os", "path", "readline", "readline/promises", "util"];
const PLAIN_PROCESS = ["cwd", "hrtime", "memoryUsage", "nextTick", "platform", "uptime", "version", "versions"];
const TIMERS = ["setImmediate", "setInterval", "setTimeout"];
/** Unwinds a script that has called `process.exit`. */
const EXIT = Symbol("exit");

const file = path.resolve(process.argv[2]);
const text = fs.readFileSync(file, "utf8").replace(/^#!.*/, "");
const inputPath = String(process.env.BANRYE_STDIN);
const stdout = fs.openSync(String(process.env.BANRYE_STDOUT), "a");
const stderr = fs.openSync(String(process.env.BANRYE_STDERR), "a");

/** @returns {never} */
function giveUp() {
  process.exit(1);
}

/**
 * @param {Record<string, unknown>} members
 * @returns {Record<string, unknown>} an object that gives up when it is asked for any other member
 */
function only(members) {
  return new Proxy(members, { get: (_, name) => (name in members ? Reflect.get(members, name) : giveUp()) });
}

/**
 * @param {object} source
 * @param {string[]} names
 * @returns {Record<string, unknown>}
 */
function picked(source, names) {
  return Object.fromEntries(names.map((name) => [name, Reflect.get(source, name)]));
}

/** @returns {vm.Context} */
function newContext() {
  // Without this constant, which older versions lack, each use of a global is slow.
  return vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {});
}

/** @returns {string[]} the globals that Node adds to the language's own, as far as the script names them */
function nodeGlobals() {
  const builtIn = vm.runInContext("Object.getOwnPropertyNames(globalThis)", newContext());
  const words = new Set(text.match(/\w+/g));
  return Object.getOwnPropertyNames(globalThis).filter((name) => words.has(name) && !builtIn.includes(name));
}

const script = new vm.Script(`(function (exports, require, module, __filename, __dirname) {${text}\n})`, file);
const borrowedGlobals = nodeGlobals();

class Run {
  constructor() {
    this.input = fs.openSync(inputPath, "r");
    /** @type {fs.ReadStream | undefined} */
    this.stdin = undefined;
    /** @type {Disposable[]} */
    this.timers = [];
    /**
     * Set once the script has exited or thrown. Nothing that it prints afterwards counts.
     * @type {number | undefined}
     */
    this.status = undefined;
    this.process = this.makeProcess();
    this.fs = this.makeFs();
  }

  start() {
    const context = newContext();
    Object.assign(context, picked(globalThis, borrowedGlobals));
    for (const name of TIMERS) {
      context[name] = (/** @type {unknown[]} */ ...values) => this.startTimer(name, values);
    }
    context.global = vm.runInContext("globalThis", context);
    context.process = this.process;
    context.console = new Console({
      stdout: /** @type {Writable} */ (this.process.stdout),
      stderr: /** @type {Writable} */ (this.process.stderr),
      ignoreErrors: false,
    });
    const module = { exports: {} };
    const load = Object.assign((/** @type {string} */ name) => this.load(name), { main: module });
    script.runInContext(context).call(module.exports, module.exports, load, module, file, path.dirname(file));
  }

  /** @param {number} status */
  end(status) {
    this.status ??= status;
    this.stdin?.destroy();
    for (const timer of this.timers) {
      timer[Symbol.dispose]();
    }
  }

  /** @returns {number} the exit code */
  finish() {
    this.end(Number(this.process.exitCode ?? 0));
    fs.closeSync(this.input);
    return Number(this.status);
  }

  /**
   * @param {string} name
   * @param {unknown[]} values
   * @returns {unknown}
   */
  startTimer(name, values) {
    const timer = Reflect.get(globalThis, name)(...values);
    this.timers.push(timer);
    return timer;
  }

  /**
   * @param {string} request
   * @returns {unknown}
   */
  load(request) {
    const name = request.replace(/^node:/, "");
    if (name === "fs" || name === "process") {
      return this[name];
    }
    if (!PLAIN_MODULES.includes(name)) {
      giveUp();
    }
    const module = require(name);
    return typeof module === "function" ? module : { ...module };
  }

  /** @returns {Record<string, unknown>} */
  makeProcess() {
    const openStdin = () => this.openStdin();
    return only({
      ...picked(process, PLAIN_PROCESS),
      argv: [process.argv[0], file],
      env: { ...process.env },
      exitCode: undefined,
      exit: (/** @type {unknown} */ code) => {
        this.end(Number(code ?? this.process.exitCode ?? 0));
        throw EXIT;
      },
      get stdin() {
        return openStdin();
      },
      stdout: this.writer(1),
      stderr: this.writer(2),
    });
  }

  /** @returns {fs.ReadStream} */
  openStdin() {
    // The stream closes nothing: `finish` does that once every read has ended.
    const calls = { read: fs.read, close: (/** @type {number} */ _, /** @type {() => void} */ done) => done() };
    this.stdin ??= fs.createReadStream("", { fd: this.input, fs: calls });
    return this.stdin;
  }

  /**
   * @param {number} descriptor
   * @returns {Writable}
   */
  writer(descriptor) {
    const stream = new Writable({
      write: (bytes, _, done) => {
        this.write(fs.writeSync, descriptor, [bytes]);
        done();
      },
    });
    return Object.assign(stream, { fd: descriptor });
  }

  /**
   * @param {Function} call
   * @param {unknown} target
   * @param {unknown[]} rest
   * @returns {unknown}
   */
  write(call, target, rest) {
    if (target !== 1 && target !== 2) {
      giveUp();
    }
    return this.status === undefined ? call(target === 1 ? stdout : stderr, ...rest) : 0;
  }

  /**
   * @param {unknown} source a path or a descriptor, as the script gave it
   * @returns {unknown} the same for the host
   */
  readable(source) {
    if (source === 0 || source === this.input) {
      return this.input;
    }
    if (source === "/dev/stdin") {
      return inputPath;
    }
    return typeof source === "string" && !/^\/(dev|proc)\//.test(source) ? source : giveUp();
  }

  /** @returns {Record<string, unknown>} */
  makeFs() {
    /** @type {(call: Function) => (source: unknown, ...rest: unknown[]) => unknown} */
    const reading = (call) => (source, ...rest) => call(this.readable(source), ...rest);
    /** @type {(call: Function) => (target: unknown, ...rest: unknown[]) => unknown} */
    const writing = (call) => (target, ...rest) => this.write(call, target, rest);
    return only({
      existsSync: fs.existsSync,
      fstatSync: reading(fs.fstatSync),
      readFile: reading(fs.readFile),
      readFileSync: reading(fs.readFileSync),
      readSync: reading(fs.readSync),
      writeFileSync: writing(fs.writeFileSync),
      writeSync: writing(fs.writeSync),
    });
  }
}

/** @type {Run | undefined} */
let run;

/** Replies for the last run, and starts the next. */
function serve() {
  fs.writeSync(1, Buffer.of(run?.finish() ?? 0));
  const argumentBytes = Buffer.alloc(1);
  if (fs.readSync(0, argumentBytes) === 0 || argumentBytes[0] > 0) {
    giveUp();
  }
  const next = new Run();
  run = next;
  setImmediate(() => next.start());
}

/** @param {unknown} error */
function report(error) {
  if (run === undefined) {
    giveUp();
  }
  if (run.status === undefined) {
    fs.writeSync(stderr, `${require("util").inspect(error)}\n`);
  }
  run.end(1);
}

/** Ends a spinning host if banrye is killed before it can. On Windows the job does that. */
function endWithParent() {
  const watch = `setInterval(() => process.ppid === ${process.ppid} || process.kill(process.pid, "SIGKILL"), 1000)`;
  new Worker(watch, { eval: true }).unref();
}

if (path.sep === "/") {
  endWithParent();
}
process.on("uncaughtException", report);
// A run is over when it has left nothing to wait for.
process.on("beforeExit", serve);
