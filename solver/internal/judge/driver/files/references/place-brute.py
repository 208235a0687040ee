def attack(board: List[List[int]], first: Tuple[int, int], second: Tuple[int, int]) -> bool:
    (r1, c1), (r2, c2) = first, second
    if r1 == r2:
        return all(board[r1][c] == 0 for c in range(c1 + 1, c2))
    if c1 == c2:
        return all(board[r][c1] == 0 for r in range(r1 + 1, r2))
    return False


def place_rooks(board: List[List[int]], k: int) -> List[Tuple[Tuple[int, int], ...]]:
    """Try every choice of k open squares."""
    n = len(board)
    squares = [(r, c) for r in range(n) for c in range(n) if board[r][c] == 0]
    return [chosen for chosen in combinations(squares, k) if not any(attack(board, a, b) for a, b in combinations(chosen, 2))]
