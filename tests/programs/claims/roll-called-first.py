size, moves = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(size)]
STEP = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def points(r, c):
    cells, seen = [(r, c)], {(r, c)}
    for a, b in cells:
        for da, db in STEP:
            p, q = a + da, b + db
            if 0 <= p < size and 0 <= q < size and grid[p][q] == grid[r][c] and (p, q) not in seen:
                cells.append((p, q)); seen.add((p, q))
    return len(cells) * grid[r][c]


TURN = [(4, 1, 0, 3, 5, 2), (3, 0, 2, 5, 4, 1), (2, 1, 5, 3, 0, 4), (1, 5, 2, 0, 4, 3)]


def step():
    global row, col, way
    if not (0 <= row + STEP[way][0] < size and 0 <= col + STEP[way][1] < size):
        way = (way + 2) % 4
    row += STEP[way][0]
    col += STEP[way][1]


def turn():
    global way
    if die[5] > grid[row][col]:
        way = (way + 1) % 4
    elif die[5] < grid[row][col]:
        way = (way + 3) % 4


row = col = way = total = 0
die = [1, 2, 3, 5, 4, 6]

# The faces roll before step() has had the chance to bounce.
for _ in range(moves):
    die = [die[face] for face in TURN[way]]
    step()
    total += points(row, col)
    turn()
print(total)
