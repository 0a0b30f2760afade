/**
 * @param {string[]} deadends
 * @param {string} target
 * @return {number}
 */
var openLock = function(deadends, target) {
    const seen = new Set(deadends);
    if (seen.has("0000")) return -1;
    seen.add("0000");
    const queue = [["0000", 0]];
    while (queue.length > 0) {
        const [code, moves] = queue.shift();
        if (code === target) return moves;
        for (let i = 0; i < 4; i++) {
            const digit = code[i];
            for (const step of [1, 9]) {
                const next = code.slice(0, i) + ((digit + step) % 10) + code.slice(i + 1);
                if (!seen.has(next)) {
                    seen.add(next);
                    queue.push([next, moves + 1]);
                }
            }
        }
    }
    return -1;
};
