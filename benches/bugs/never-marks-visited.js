/**
 * @param {string[]} deadends
 * @param {string} target
 * @return {number}
 */
var openLock = function(deadends, target) {
    let deadSet = new Set(deadends);
    let visited = new Set();
    let toCheck = [];

    if (deadSet.has("0000")) return -1;
    toCheck.push({ value: "0000", moves: 0 });
    visited.add("0000");

    for (let k = 0; k < toCheck.length; k++) {
        let item = toCheck[k];
        if (item.value === target) {
            return item.moves;
        }

        // try all 8 turns
        for (let wheel = 0; wheel < 4; wheel++) {
            for (let offset of [-1, 1]) {
                let digits = [...item.value].map(Number);
                digits[wheel] = (digits[wheel] + offset + 10) % 10;
                let str = digits.join("");
                if (!deadSet.has(str) && !visited.has(str)) {
                    toCheck.push({ value: str, moves: item.moves + 1 });
                }
            }
        }
    }

    return -1;
};
