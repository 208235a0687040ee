/**
 * For each pawn, tests every square of the rectangle between it and the rook.
 * @param {string[][]} board
 */
function numRookCaptures(board) {
  const row = board.findIndex((cells) => cells.includes("R"));
  const col = board[row].indexOf("R");
  let captures = 0;
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < board.length; c++) {
      if (board[r][c] !== "p") continue;
      let pieces = 0;
      for (let y = Math.min(r, row); y <= Math.max(r, row); y++) {
        for (let x = Math.min(c, col); x <= Math.max(c, col); x++) if (board[y][x] !== ".") pieces++;
      }
      if (pieces === 2 && (r === row || c === col)) captures++;
    }
  }
  return captures;
}
