# A wrong solution of 14499. 14499번의 틀린 풀이입니다.
n, m, x, y, k = map(int, input().split())
board = [[0] * 20 for _ in range(20)]
for row in range(n):
    board[row][:m] = map(int, input().split())
dx = [0, 0, 0, -1, 1]
dy = [0, 1, -1, 0, 0]
top = bottom = north = south = east = west = 0

for d in map(int, input().split()):
    nx, ny = x + dx[d], y + dy[d]
    if not (0 <= nx < n and 0 <= ny < m):
        continue
    x = nx
    y = nx
    if d == 1:
        top, east, bottom, west = west, top, east, bottom
    elif d == 2:
        top, west, bottom, east = east, top, west, bottom
    elif d == 3:
        top, north, bottom, south = south, top, north, bottom
    else:
        top, south, bottom, north = north, top, south, bottom
    if board[x][y] == 0:
        board[x][y] = bottom
    else:
        bottom, board[x][y] = board[x][y], 0
    print(top)
