// Reports each line that the solution runs. Its probes call these functions.
"use strict";
const fs = require("fs");

const MOST_ITEMS = 10;

/**
 * A value as console.log shows it, but without the middle of a long collection. It is empty for a function.
 * @param {any} value @returns {string}
 */
function printed(value, depth = 3) {
  if (typeof value === "string") return `'${JSON.stringify(value.slice(0, 60)).slice(1, -1)}'`;
  if (typeof value === "function") return "";
  if (typeof value !== "object" || value === null) return String(value);
  if (depth === 0) return "...";
  const inner = (/** @type {unknown} */ item) => printed(item, depth - 1);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = /** @type {unknown[]} */ (value);
    const at = (/** @type {number} */ start, /** @type {number} */ end) => Array.from(items.slice(start, end), inner);
    const count = items.length;
    return within("[", count <= MOST_ITEMS ? at(0, count) : shortened(at(0, 6), count, at(-2, count)), "]");
  }
  if (value instanceof Set || value instanceof Map) {
    const entries = first(value.entries(), value.size <= MOST_ITEMS ? value.size : 6);
    const isSet = value instanceof Set;
    const parts = entries.map((entry) => (isSet ? inner(entry[0]) : `${inner(entry[0])} => ${inner(entry[1])}`));
    return within(`${isSet ? "Set" : "Map"}(${value.size}) {`, shortened(parts, value.size, []), "}");
  }
  const keys = Object.keys(value);
  const field = (/** @type {string} */ key) => `${/^[A-Za-z_]\w*$/.test(key) ? key : inner(key)}: ${inner(value[key])}`;
  const fields = keys.slice(0, keys.length <= MOST_ITEMS ? keys.length : 6).map(field);
  const name = value.constructor && value.constructor !== Object ? `${value.constructor.name} ` : "";
  return within(`${name}{`, shortened(fields, keys.length, []), "}");
}

/** @template T @param {Iterator<T>} items @param {number} count @returns {T[]} */
function first(items, count) {
  return Array.from({ length: count }, () => items.next().value);
}

/** @param {string[]} front @param {number} count @param {string[]} back */
function shortened(front, count, back) {
  const missing = count - front.length - back.length;
  return missing > 0 ? front.concat(`... ${missing} more`, back) : front;
}

/** @param {string} opening @param {string[]} parts @param {string} closing */
function within(opening, parts, closing) {
  return parts.length > 0 ? `${opening} ${parts.join(", ")} ${closing}` : opening + closing;
}

/** @param {(line: string) => void} send @param {(work: () => void) => void} unwatched */
module.exports = function recorder(send, unwatched) {
  const limit = Number(fs.readFileSync(`${process.env.LOCKSTEP_RUN}/limit`, "utf8"));
  const reached = Object.create(null);
  let left = limit;
  let calls = 0;

  /** @param {number} site @param {number} call @param {unknown[]} result @param {unknown[]} values */
  function report(site, call, result, values) {
    if (!reached[site]) {
      reached[site] = true;
      left ||= limit;
    }
    if (left === 0) return;
    left--;
    const texts = (/** @type {unknown[]} */ all) => all.map((value) => printed(value)).join("\t");
    unwatched(() => send(`> ${site} ${call}\t${texts(result)}\t${texts(values)}`));
  }

  return {
    /** @param {number} site @param {unknown[]} values */
    enter(site, ...values) {
      report(site, ++calls, [], values);
      return calls;
    },
    /** @param {number} site @param {number} call @param {unknown[]} values */
    line(site, call, ...values) {
      report(site, call, [], values);
    },
    /** @param {number} site @param {number} call @param {boolean} outcome @param {unknown[]} values */
    test(site, call, outcome, ...values) {
      report(site, call, [outcome], values);
      return outcome;
    },
    /** @template T @param {number} site @param {number} call @param {T} value */
    result(site, call, value) {
      report(site, call, [value], []);
      return value;
    },
  };
};
