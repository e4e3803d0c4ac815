n = int(input())
parent = [0, 0, *map(int, input().split())]
level, height = {1}, 0
while level := {vertex for vertex in range(2, n + 1) if parent[vertex] in level}:
    height += 1
print(height)
