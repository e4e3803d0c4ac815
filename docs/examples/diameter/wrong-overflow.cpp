// fast.cpp with a common mistake: a long path does not fit in 32 bits.
#include <algorithm>
#include <cstdio>
#include <vector>

using Length = int;

std::vector<std::pair<int, int>> edges[200001];

std::pair<Length, int> farthest(int vertex, int parent) {
    std::pair<Length, int> best = {0, vertex};
    for (auto [next, weight] : edges[vertex]) {
        if (next != parent) {
            auto [length, end] = farthest(next, vertex);
            best = std::max(best, {length + weight, end});
        }
    }
    return best;
}

int main() {
    int cases, n;
    std::scanf("%d", &cases);
    while (cases-- && std::scanf("%d", &n) == 1) {
        for (int vertex = 1; vertex <= n; vertex++)
            edges[vertex].clear();
        for (int i = 1, u, v, w; i < n && std::scanf("%d %d %d", &u, &v, &w) == 3; i++) {
            edges[u].push_back({v, w});
            edges[v].push_back({u, w});
        }
        std::printf("%lld\n", (long long)farthest(farthest(1, 0).second, 0).first);
    }
}
