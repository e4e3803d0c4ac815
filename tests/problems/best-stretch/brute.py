input()
values = [int(word) for word in input().split()]
print(max(sum(values[i:j]) for j in range(len(values) + 1) for i in range(j)))
