var openLock = function(deadends, target) {
    var dead = new Set(deadends);
    var turns = new Array(10000).fill(-1);
    var places = [1000, 100, 10, 1];
    var queue = [0];
    turns[0] = 0;

    while (queue.length != 0) {
        var num = queue.shift();
        var text = String(num);
        if (dead.has(text)) {
            continue;
        }
        if (num === Number(target)) {
            return turns[num];
        }
        for (var i = 0; i < places.length; i++) {
            var p = places[i];
            var d = Math.floor(num / p) % 10;
            var higher = d === 9 ? num - 9 * p : num + p;
            var lower = d === 0 ? num + 9 * p : num - p;
            if (turns[higher] === -1) {
                turns[higher] = turns[num] + 1;
                queue.push(higher);
            }
            if (turns[lower] === -1) {
                turns[lower] = turns[num] + 1;
                queue.push(lower);
            }
        }
    }
    return -1;
};
