input()
values = [int(word) for word in input().split()]
print(sorted(values)[-2])
