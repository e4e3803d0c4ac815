rows, columns = map(int, input().split())
paths = [1] + [0] * columns
for _ in range(rows):
    for x, square in enumerate(input()):
        paths[x] = (square == ".") * (paths[x] + paths[x - 1])
print(paths[columns - 1] % (10**9 + 7))
