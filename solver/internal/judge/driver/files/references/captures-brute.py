def num_rook_captures(board: List[List[str]]) -> int:
    """For each pawn, test every square of the rectangle between it and the rook."""
    n = len(board)
    row, col = next((r, c) for r in range(n) for c in range(n) if board[r][c] == "R")
    captures = 0
    for r, c in product(range(n), repeat=2):
        if board[r][c] == "p":
            rows, cols = range(min(r, row), max(r, row) + 1), range(min(c, col), max(c, col) + 1)
            pieces = sum(board[y][x] != "." for y in rows for x in cols)
            if pieces == 2 and (r == row or c == col):
                captures += 1
    return captures
