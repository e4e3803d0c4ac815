// Keeps the least value that ends a subsequence of each length.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n;
    std::scanf("%d", &n);
    std::vector<int> ends;
    for (int value; n-- && std::scanf("%d", &value) == 1;) {
        auto place = std::lower_bound(ends.begin(), ends.end(), value);
        if (place == ends.end())
            ends.push_back(value);
        else
            *place = value;
    }
    std::printf("%zu\n", ends.size());
}
