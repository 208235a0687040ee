/**
 * Finds the rook, and walks out from it.
 * @param {string[][]} board
 */
function numRookCaptures(board) {
  const n = board.length;
  const row = board.findIndex((cells) => cells.includes("R"));
  const col = board[row].indexOf("R");
  let captures = 0;
  for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
    for (let r = row + dr, c = col + dc; 0 <= r && r < n && 0 <= c && c < n; r += dr, c += dc) {
      if (board[r][c] === "p") captures++;
      if (board[r][c] !== ".") break;
    }
  }
  return captures;
}
