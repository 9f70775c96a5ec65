n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]
top, bottom, north, south, east, west = 1, 6, 2, 5, 3, 4


def region(x, y):
    cells, seen = [(x, y)], {(x, y)}
    for a, b in cells:
        for i in range(4):
            p, q = a + dx[i], b + dy[i]
            if 0 <= p < n and 0 <= q < m and board[p][q] == board[x][y]:
                if (p, q) not in seen:
                    seen.add((p, q))
                    cells.append((p, q))
    return len(cells)


x = y = d = total = 0
for _ in range(k):
    if not (0 <= x + dx[d] < n and 0 <= y + dy[d] < m):
        d = (d + 2) % 4
    x, y = x + dx[d], y + dy[d]
    if d == 0:
        top, east, bottom, west = west, top, east, bottom
    elif d == 1:
        top, south, bottom, north = north, top, south, bottom
    elif d == 2:
        top, west, bottom, east = east, top, west, bottom
    else:
        top, north, bottom, south = north, top, south, bottom
    total += board[x][y] + region(x, y)
    if bottom > board[x][y]:
        d = (d + 1) % 4
    elif bottom < board[x][y]:
        d = (d + 3) % 4
print(total)
