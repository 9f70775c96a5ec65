a = 1
b = 2
for t in range(a):
    b += t
print(b)
