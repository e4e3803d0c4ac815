queries = int(input().split()[1])
values = [int(word) for word in input().split()]
for _ in range(queries):
    kind, a, b = map(int, input().split())
    if kind == 1:
        values[a - 1] = b
    else:
        print(sum(values[a - 1 : b]))
