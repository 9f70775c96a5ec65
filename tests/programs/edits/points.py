board, bottom, total, moves = [[1]], 6, 0, []
for r, c, size in moves:
    total += bottom * size
    if bottom > board[r][c]:
        turn()
