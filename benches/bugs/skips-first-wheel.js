function adjacent(state) {
    let out = [];
    for (let pos = state.length - 1; pos > 0; pos--) {
        let n = Number(state.charAt(pos));
        let before = state.slice(0, pos);
        let after = state.slice(pos + 1);
        out.push(`${before}${n === 9 ? 0 : n + 1}${after}`);
        out.push(`${before}${n === 0 ? 9 : n - 1}${after}`);
    }
    return out;
}

var openLock = function(deadends, target) {
    let walls = new Set(deadends);
    if (walls.has("0000")) return -1;

    let dist = new Map();
    dist.set("0000", 0);
    let q = ["0000"];

    while (q.length !== 0) {
        let state = q.shift();
        for (let a of adjacent(state)) {
            if (!walls.has(a) && !dist.has(a)) {
                dist.set(a, dist.get(state) + 1);
                q.push(a);
            }
        }
    }

    return dist.has(target) ? dist.get(target) : -1;
};
