// Runs a script as Linux would, on another system. Arguments: the script, and its own arguments.
//
// The stack of Node's main thread is fixed when Node is linked, so the script runs in a worker, whose stack can be
// chosen. This file is loaded there too, before the script.
"use strict";

const fs = require("fs");
const os = require("os");
const path = require("path");
const { Writable } = require("stream");
const { Worker, isMainThread } = require("worker_threads");

const STACK_MEGABYTES = 64;

function startWorker() {
  const [script, ...argv] = process.argv.slice(2);
  const worker = new Worker(path.resolve(script), {
    argv,
    execArgv: ["--require", __filename],
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
    // With these, Node leaves the script's streams alone.
    stdin: true,
    stdout: true,
    stderr: true,
  });
  worker.on("error", (error) => console.error(error));
  worker.on("exit", (code) => {
    process.exitCode = code;
  });
}

/**
 * A worker's own streams go through the main thread, and lose what is left in them at an exit.
 * @param {number} fd
 * @returns {Writable}
 */
function writer(fd) {
  const stream = new Writable({
    write: (bytes, _, done) => {
      fs.writeFileSync(fd, bytes);
      done();
    },
  });
  return Object.assign(stream, { fd });
}

function imitateLinux() {
  /** @type {fs.ReadStream | undefined} */
  let stdin;
  Object.defineProperties(process, {
    // Scripts choose their input by it.
    platform: { value: "linux" },
    stdin: { get: () => (stdin ??= fs.createReadStream("", { fd: 0, autoClose: false })) },
    stdout: { value: writer(1) },
    stderr: { value: writer(2) },
  });
  Object.defineProperty(os, "EOL", { value: "\n" });
}

if (isMainThread) {
  startWorker();
} else {
  imitateLinux();
}
