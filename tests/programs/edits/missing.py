x, y = 0, 0
for t in range(3):
    nx, ny = x + 1, y + 1
    x = nx
