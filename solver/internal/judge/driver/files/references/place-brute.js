/**
 * Tries every choice of k open squares.
 * @param {number[][]} board
 * @param {number} k
 */
function placeRooks(board, k) {
  const squares = board.flatMap((row, r) => row.flatMap((cell, c) => (cell === 0 ? [[r, c]] : [])));
  /** @type {(first: number[], second: number[]) => boolean} */
  const attack = ([r1, c1], [r2, c2]) => {
    if (r1 === r2) return board[r1].slice(c1, c2).every((cell) => cell === 0);
    return c1 === c2 && board.slice(r1, r2).every((row) => row[c1] === 0);
  };
  /** @type {number[][][]} */
  const found = [];
  /** @type {(start: number, chosen: number[][]) => void} */
  const choose = (start, chosen) => {
    if (chosen.length < k) {
      for (let i = start; i < squares.length; i++) choose(i + 1, [...chosen, squares[i]]);
    } else if (!chosen.some((a, i) => chosen.slice(i + 1).some((b) => attack(a, b)))) {
      found.push(chosen);
    }
  };
  choose(0, []);
  return found;
}
