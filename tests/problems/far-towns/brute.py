n, m, q = map(int, input().split())
roads = [[int(word) for word in input().split()] for _ in range(m)]
for _ in range(q):
    a, b = map(int, input().split())
    distance = [10**18] * (n + 1)
    distance[a], before = 0, None
    while distance != before:
        before = distance[:]
        for u, v, w in roads:
            distance[u] = min(distance[u], distance[v] + w)
            distance[v] = min(distance[v], distance[u] + w)
    print(distance[b] if distance[b] < 10**18 else -1)
