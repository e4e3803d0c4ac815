input()
values = [int(word) for word in input().split()]
total = sum(values)
print(sum(value * len(values) > total for value in values))
