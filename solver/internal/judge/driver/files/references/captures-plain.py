def num_rook_captures(board: List[List[str]]) -> int:
    """Find the rook, and walk out from it."""
    n = len(board)
    row, col = next((r, c) for r in range(n) for c in range(n) if board[r][c] == "R")
    captures = 0
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        r, c = row + dr, col + dc
        while 0 <= r < n and 0 <= c < n:
            if board[r][c] == "p":
                captures += 1
            if board[r][c] != ".":
                break
            r, c = r + dr, c + dc
    return captures
