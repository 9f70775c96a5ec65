def f(d):
    if d == 1:
        d = 2
    if d == 2:
        d = 1
    else:
        d = 0
