cell = [0]
cell[0] == 1
old = cell
rows = [[0] * 2] * 3
