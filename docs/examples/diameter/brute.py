"""The distances between all pairs, by Floyd and Warshall."""
from itertools import product

for _ in range(int(input())):
    n = int(input())
    distance = [[0 if u == v else 10**18 for v in range(n)] for u in range(n)]
    for _ in range(n - 1):
        u, v, w = map(int, input().split())
        distance[u - 1][v - 1] = distance[v - 1][u - 1] = w
    for via, u, v in product(range(n), repeat=3):
        distance[u][v] = min(distance[u][v], distance[u][via] + distance[via][v])
    print(max(map(max, distance)))
