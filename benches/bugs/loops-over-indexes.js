var openLock = function(deadends, target) {
    let blocked = {};
    for (let d in deadends) {
        blocked[d] = true;
    }
    if (blocked["0000"]) return -1;

    let dist = { "0000": 0 };
    let q = ["0000"];
    let head = 0;
    while (head < q.length) {
        let cur = q[head++];
        if (cur == target) return dist[cur];
        for (let n of neighbors(cur)) {
            if (blocked[n] || dist[n] !== undefined) continue;
            dist[n] = dist[cur] + 1;
            q.push(n);
        }
    }
    return -1;
};

function neighbors(str) {
    let list = [];
    for (let i = 0; i < str.length; i++) {
        let num = parseInt(str[i]);
        let left = str.substring(0, i);
        let right = str.substring(i + 1);
        list.push(left + (num == 9 ? 0 : num + 1) + right);
        list.push(left + (num == 0 ? 9 : num - 1) + right);
    }
    return list;
}
