input()
values = [int(word) for word in input().split()]
print(max(map(values.count, values)))
