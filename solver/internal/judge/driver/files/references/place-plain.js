/**
 * Backtracks square by square.
 * @param {number[][]} board
 * @param {number} k
 */
function placeRooks(board, k) {
  const n = board.length;
  /** @type {number[][][]} */
  const found = [];
  /** @type {number[][]} */
  const placed = [];
  const taken = board.map((row) => row.map(() => false));

  /** @type {(r: number, c: number) => boolean} */
  const isAttacked = (r, c) => {
    for (let y = r - 1; y >= 0 && board[y][c] === 0; y--) if (taken[y][c]) return true;
    for (let x = c - 1; x >= 0 && board[r][x] === 0; x--) if (taken[r][x]) return true;
    return false;
  };
  /** @param {number} start */
  const extend = (start) => {
    if (placed.length === k) {
      found.push([...placed]);
      return;
    }
    for (let i = start; i < n * n; i++) {
      const r = Math.floor(i / n);
      const c = i % n;
      if (board[r][c] !== 0 || isAttacked(r, c)) continue;
      taken[r][c] = true;
      placed.push([r, c]);
      extend(i + 1);
      placed.pop();
      taken[r][c] = false;
    }
  };
  extend(0);
  return found;
}
