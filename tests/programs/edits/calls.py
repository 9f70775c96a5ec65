def turn(d):
    return d + 1
d = 0
turn(d)
print(d)
