// The queues that the judge offers without an import.
"use strict";

/** @template T */
class Queue {
  /** @param {T[]} items */
  constructor(items = []) {
    this.items = items;
  }
  /** @param {T} item */
  enqueue(item) {
    this.items.push(item);
    return this;
  }
  /** @param {T} item */
  push(item) {
    return this.enqueue(item);
  }
  dequeue() {
    return this.items.shift() ?? null;
  }
  pop() {
    return this.dequeue();
  }
  front() {
    return this.items[0] ?? null;
  }
  size() {
    return this.items.length;
  }
  isEmpty() {
    return this.items.length === 0;
  }
}

/** @template T @extends {Queue<T>} */
class PriorityQueue extends Queue {
  /** @param {(a: T, b: T) => number} compare */
  constructor(compare) {
    super();
    this.compare = compare;
  }
  /** The items stay sorted. @param {T} item */
  enqueue(item) {
    let [low, high] = [0, this.items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.compare(this.items[middle], item) > 0) high = middle;
      else low = middle + 1;
    }
    this.items.splice(low, 0, item);
    return this;
  }
}

/** @template T @extends {PriorityQueue<T>} */
class MinPriorityQueue extends PriorityQueue {
  /** @param {(item: T) => number} priority */
  constructor(priority = Number) {
    super((a, b) => priority(a) - priority(b));
  }
}

module.exports = { Queue, PriorityQueue, MinPriorityQueue };
