/**
 * @param {string[]} deadends
 * @param {string} target
 * @return {number}
 */
var openLock = function(deadends, target) {
    const dead = new Set(deadends);
    const seen = new Set(["0000"]);
    const queue = [["0000", 0]];

    while (queue.length) {
        const [combo, turns] = queue.shift();
        if (dead.has(combo)) continue;
        if (combo === target) return turns;

        for (let i = 0; i < 4; i++) {
            const up = (combo[i] + 1) % 10;
            const down = (combo[i] - 1 + 10) % 10;
            for (const d of [up, down]) {
                const next = combo.slice(0, i) + d + combo.slice(i + 1);
                if (!seen.has(next)) {
                    seen.add(next);
                    queue.push([next, turns + 1]);
                }
            }
        }
    }
    return -1;
};
