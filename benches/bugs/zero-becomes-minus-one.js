var openLock = function(deadends, target) {
    const traps = new Set(deadends);
    if (traps.has("0000")) {
        return -1;
    }
    const distances = new Map();
    distances.set("0000", 0);
    const waiting = ["0000"];

    function visit(from, i, value) {
        const to = `${from.slice(0, i)}${value}${from.slice(i + 1)}`;
        if (!traps.has(to) && !distances.has(to)) {
            distances.set(to, distances.get(from) + 1);
            waiting.push(to);
        }
    }

    while (waiting.length > 0 && !distances.has(target)) {
        const current = waiting.shift();
        for (let i = 0; i < 4; i++) {
            const n = Number(current.charAt(i));
            visit(current, i, (n + 1) % 10);
            visit(current, i, (n + 9) % 10);
        }
    }

    return distances.get(target) || -1;
};
