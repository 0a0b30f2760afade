/**
 * @param {string[]} deadends
 * @param {string} target
 * @return {number}
 */
var openLock = function(deadends, target) {
    const ends = new Set(deadends)
    const tried = new Set()
    const q = [{ combo: '0000', depth: 0 }]
    tried.add('0000')

    for (let k = 0; k < q.length; k++) {
        const { combo, depth } = q[k]
        if (combo in ends) continue
        if (combo === target) return depth

        for (let slot = 0; slot < 4; slot++) {
            for (let d = -1; d < 1; d += 2) {
                const chars = [...combo]
                chars[slot] = (+chars[slot] + d + 10) % 10
                const joined = chars.join('')
                if (tried.has(joined)) continue
                tried.add(joined)
                q.push({ combo: joined, depth: depth + 1 })
            }
        }
    }
    return -1
};
