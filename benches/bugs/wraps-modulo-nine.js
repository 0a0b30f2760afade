var openLock = function(deadends, target) {
	const off = {};
	for (const d of deadends) off[d] = true;
	if (off["0000"]) return -1;

	let bfs = ["0000"];
	off["0000"] = true;
	let result = 0;

	function visit(s, i, digit) {
		const key = s.substr(0, i) + digit + s.substr(i + 1);
		if (off[key]) return;
		off[key] = true;
		bfs.push(key);
	}

	while (bfs.length) {
		let remaining = bfs.length;
		while (remaining--) {
			const s = bfs.shift();
			if (s === target) return result;
			for (let i = 0; i < 4; i++) {
				const x = parseInt(s[i], 10);
				visit(s, i, (x + 1) % 9);
				visit(s, i, x > 0 ? x - 1 : 9);
			}
		}
		result += 1;
	}
	return -1;
};
