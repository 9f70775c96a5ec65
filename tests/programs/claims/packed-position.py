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


def is_inside(z):
    return 0 <= z.real < size and 0 <= z.imag < size


place, way, total = 0j, 0, 0
die = "123546"
for _ in range(moves):
    if not is_inside(place + complex(*STEP[way])):
        way = (way + 2) % 4
    place += complex(*STEP[way])
    die = "".join(die[face] for face in TURN[way])
    total += points(int(place.real), int(place.imag))
    if int(die[4:]) // 11 > grid[int(place.real)][int(place.imag)]:
        way = (way + 1) % 4
    elif int(die[4:]) // 11 < grid[int(place.real)][int(place.imag)]:
        way = (way + 3) % 4
print(total)
