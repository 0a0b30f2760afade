// Loads solution.js once, and answers the puzzles. src/check/run/channel.rs has the protocol.
"use strict";
const fs = require("fs");
const util = require("util");
const vm = require("vm");
const provideLibraries = require("./libraries.cjs");
const recorder = require("./record.cjs");
const { watch, unwatched } = require("./watch.cjs");

const FILE = "solution.js";
const replies = fs.openSync(`${process.env.LOCKSTEP_RUN}/replies`, "a");
let unsent = "";

/** @param {string} line @param {boolean} isUrgent */
function send(line, isUrgent = true) {
  unsent += line + "\n";
  if (isUrgent || unsent.length > 4096) {
    fs.writeSync(replies, unsent);
    unsent = "";
  }
}

/** @param {unknown} error @returns {never} */
function fail(error) {
  const lines = String(error instanceof Error ? error.stack : `Uncaught ${util.inspect(error)}`).split("\n");
  const own = lines.filter((line) => !line.startsWith("    at ") || line.includes(FILE));
  own.slice(0, 9).forEach((line) => send(`! ${line}`));
  process.exit(1);
}

/** @returns {((deadends: string[], target: string) => unknown) | undefined} */
function findEntry() {
  for (const name of ["openLock", "open_lock", "openlock"]) {
    const places = [name, `new Solution().${name} && ((...all) => new Solution().${name}(...all))`];
    for (const place of [...places, `module.exports.${name}`]) {
      try {
        const found = vm.runInThisContext(place);
        if (typeof found === "function") return found;
      } catch {
        // It is not there.
      }
    }
  }
  return undefined;
}

// Output is written at once. Left to the event loop, which never gets a turn, it would pile up in memory.
for (const stream of [process.stdout, process.stderr]) Reflect.get(stream, "_handle")?.setBlocking?.(true);

provideLibraries();
const exported = {};
Object.assign(globalThis, { module: { exports: exported }, exports: exported });
const isWatched = process.argv.includes("watch");
if (isWatched) Object.assign(globalThis, { lockstep_record: recorder(send, unwatched) });
try {
  new vm.Script(fs.readFileSync(FILE, "utf8"), { filename: FILE }).runInThisContext();
} catch (error) {
  fail(error);
}
const solve = findEntry();
send(solve ? "ready" : "missing");

const puzzles = fs.readFileSync(`${process.env.LOCKSTEP_RUN}/puzzles`, "utf8").split("\n").filter(Boolean);
if (isWatched) watch(FILE, (line) => send(line, false));
for (const puzzle of solve ? puzzles : []) {
  const words = puzzle.split(" ");
  fs.writeSync(1, "\x1e");
  try {
    const answer = solve?.(words.slice(1), words[0]);
    send(`= ${typeof answer === "number" ? answer : util.inspect(answer).slice(0, 80).replaceAll("\n", " ")}`);
  } catch (error) {
    fail(error);
  }
}
process.exit(0);
