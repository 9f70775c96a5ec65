for k in range(count):
    x += dx[d]
    y += dy[d]
    if x < 0:
        x = 0
