import sys

n, m, x, y, k = map(int, sys.stdin.readline().split(" "))
board = [list(map(int, sys.stdin.readline().split(" "))) for _ in range(n)]
commands = list(map(int, sys.stdin.readline().split(" ")))
step = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
top = bottom = north = south = east = west = 0


def roll(d):
    global top, bottom, north, south, east, west
    if d == 1:
        top, east, bottom, west = west, top, east, bottom
    elif d == 2:
        top, west, bottom, east = east, top, west, bottom
    elif d == 3:
        top, north, bottom, south = south, top, north, bottom
    else:
        top, south, bottom, north = north, top, south, bottom


for i in range(k):
    d = commands[i]
    nx, ny = x + step[d][0], y + step[d][1]
    if not (0 <= nx < n and 0 <= ny < m):
        continue
    x, y = nx, ny
    roll(d)
    if board[x][y] == 0:
        board[x][y] = bottom
    else:
        bottom = board[x][y]
        board[x][y] = 0
    print(top)
