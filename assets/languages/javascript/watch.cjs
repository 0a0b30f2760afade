// Reports what goes into and comes out of arrays and sets.
"use strict";

/** The numbers and short strings in an item. @param {unknown} item @returns {string[]} */
function atoms(item, depth = 2) {
  if (typeof item !== "object") return [String(item).slice(0, 20).replace(/[^!-~]/g, "?") || "?"];
  const parts = item && depth > 0 ? Object.values(item).slice(0, 8) : [];
  return parts.length > 0 ? parts.flatMap((part) => atoms(part, depth - 1)) : ["?"];
}

let isBusy = false;

/** Our own use of arrays is not reported. @param {() => void} work */
function unwatched(work) {
  if (isBusy) return;
  isBusy = true;
  try {
    work();
  } finally {
    isBusy = false;
  }
}

/** @param {string} file @param {(line: string) => void} send */
function watch(file, send) {
  /** @type {Map<object, number>} */
  const ids = new Map();

  /** The line and column of the call in the learner's file. */
  function site() {
    const usual = Error.prepareStackTrace;
    Error.prepareStackTrace = (_, frames) => frames.find((frame) => frame.getFileName() === file);
    try {
      const frame = /** @type {NodeJS.CallSite | undefined} */ (/** @type {unknown} */ (new Error().stack));
      return frame && `${frame.getLineNumber()}:${frame.getColumnNumber()}`;
    } finally {
      // A recursion that is too deep may overflow the stack just here, and its error must still have its usual text.
      Error.prepareStackTrace = usual;
    }
  }

  /** @param {string} sign @param {object} container @param {unknown} item */
  function note(sign, container, item) {
    unwatched(() => {
      if (!ids.has(container)) ids.set(container, ids.size);
      const at = site();
      if (at) send(`${sign} ${ids.get(container)} ${at} ${atoms(item).join(" ")}`);
    });
  }

  /**
   * @param {object} owner @param {PropertyKey} name
   * @param {(container: any, run: (given: any[]) => any, given: any[]) => unknown} around
   */
  function wrap(owner, name, around) {
    const original = Reflect.get(owner, name);
    /** @this {object} @param {unknown[]} given */
    function wrapped(...given) {
      return around(this, (all) => Reflect.apply(original, this, all), given);
    }
    Reflect.set(owner, name, wrapped);
  }

  /** @param {object} owner @param {string} name */
  const joins = (owner, name, first = 0) =>
    wrap(owner, name, (container, run, given) => {
      for (let i = first; i < given.length; i++) note("+", container, given[i]);
      return run(given);
    });
  joins(Array.prototype, "push");
  joins(Array.prototype, "unshift");
  joins(Array.prototype, "splice", 2);
  joins(Set.prototype, "add");
  for (const name of ["shift", "pop"]) {
    wrap(Array.prototype, name, (container, run, given) => {
      const item = run(given);
      note("-", container, item);
      return item;
    });
  }
  for (const owner of [Array.prototype, Set.prototype]) {
    wrap(owner, Symbol.iterator, function* (container, run, given) {
      for (const item of run(given)) {
        // Only what something has joined can be a queue, or a layer after the first.
        if (ids.has(container) || container.length === 1 || container.size === 1) note("-", container, item);
        yield item;
      }
    });
  }
}

module.exports = { watch, unwatched };
