var openLock = function(deadends, target) {
    const turn = (code, i, by) =>
        code.substring(0, i) + ((+code[i] + by + 10) % 10) + code.substring(i + 1)

    const visited = new Set(deadends)
    let frontier = ['0000']
    let depth = 0

    while (frontier.length > 0) {
        const nextFrontier = []
        frontier.forEach(code => {
            if (!visited.has(code)) {
                if (code === target) return depth
                visited.add(code)
                for (let i = 0; i < 4; i++) {
                    nextFrontier.push(turn(code, i, 1), turn(code, i, -1))
                }
            }
        })
        frontier = nextFrontier
        depth++
    }

    return -1
};
