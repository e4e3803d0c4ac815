n, m = map(int, input().split())
roads = [[int(word) for word in input().split()] for _ in range(m)]
distance = [0, 0] + [10**18] * n
for u, v, w in roads * n:
    distance[v] = min(distance[v], distance[u] + w)
print(distance[n])
