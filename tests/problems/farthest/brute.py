points = [[int(word) for word in input().split()] for _ in range(int(input()))]
print(max(abs(x - u) + abs(y - v) for x, y in points for u, v in points))
