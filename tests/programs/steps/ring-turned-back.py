from collections import deque


def roll(d, row, column):
    if d == 1:
        row.rotate(1)
    elif d == 2:
        row.rotate(1)
    elif d == 3:
        column.rotate(1)
    else:
        column.rotate(-1)
    if d <= 2:
        column[0], column[2] = row[0], row[2]
    else:
        row[0], row[2] = column[0], column[2]


def main():
    n, m, x, y, k = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    row, column = deque([0] * 4), deque([0] * 4)
    for d in map(int, input().split()):
        nx, ny = x + (0, 0, 0, -1, 1)[d], y + (0, 1, -1, 0, 0)[d]
        if not (0 <= nx < n and 0 <= ny < m):
            continue
        x, y = nx, ny
        roll(d, row, column)
        if board[x][y] == 0:
            board[x][y] = row[2]
        else:
            row[2] = column[2] = board[x][y]
            board[x][y] = 0
        print(row[0])


main()
