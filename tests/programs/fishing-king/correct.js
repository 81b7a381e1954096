const [rows, cols, count, ...rest] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

let sharks = [];
for (let i = 0; i < count; i++) {
  const [row, col, speed, heading, size] = rest.slice(5 * i, 5 * i + 5);
  sharks.push({ at: [row - 1, col - 1], axis: heading <= 2 ? 0 : 1, forward: heading === 2 || heading === 3, speed, size });
}

let total = 0;
for (let col = 0; col < cols; col++) {
  const caught = sharks.filter((shark) => shark.at[1] === col).sort((a, b) => a.at[0] - b.at[0])[0];
  total += caught ? caught.size : 0;
  const cells = new Map();
  for (const shark of sharks) {
    if (shark === caught) continue;
    const length = shark.axis === 0 ? rows : cols;
    const lap = 2 * length - 2;
    const phase = ((shark.forward ? shark.at[shark.axis] : lap - shark.at[shark.axis]) + shark.speed) % lap;
    shark.forward = phase < length;
    shark.at[shark.axis] = shark.forward ? phase : lap - phase;
    const cell = shark.at[0] * cols + shark.at[1];
    if (!cells.has(cell) || cells.get(cell).size < shark.size) cells.set(cell, shark);
  }
  sharks = [...cells.values()];
}
console.log(total);
