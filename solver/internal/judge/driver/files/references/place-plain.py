def place_rooks(board: List[List[int]], k: int) -> List[List[Tuple[int, int]]]:
    """Backtrack square by square."""
    n = len(board)
    found: List[List[Tuple[int, int]]] = []
    placed: List[Tuple[int, int]] = []
    taken = [[False] * n for _ in range(n)]

    def is_attacked(r: int, c: int) -> bool:
        for dr, dc in ((-1, 0), (0, -1)):
            y, x = r + dr, c + dc
            while 0 <= y and 0 <= x and board[y][x] == 0:
                if taken[y][x]:
                    return True
                y, x = y + dr, x + dc
        return False

    def extend(start: int) -> None:
        if len(placed) == k:
            found.append(placed[:])
            return
        for i in range(start, n * n):
            r, c = divmod(i, n)
            if board[r][c] == 0 and not is_attacked(r, c):
                taken[r][c] = True
                placed.append((r, c))
                extend(i + 1)
                placed.pop()
                taken[r][c] = False

    extend(0)
    return found
