input()
values = [int(word) for word in input().split()]
print(sorted(values)[(len(values) - 1) // 2])
