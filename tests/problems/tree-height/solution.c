/* The mistake: a parent is taken to come before its children. */
#include "../contest.h"

static long long parent[200001], depth[200001];

static long long depth_of(long long vertex) {
    if (vertex > 1 && !depth[vertex])
        depth[vertex] = 1 + (MISTAKE ? depth[parent[vertex]] : depth_of(parent[vertex]));
    return depth[vertex];
}

int main(void) {
    long long n = next(), height = 0;
    for (long long vertex = 2; vertex <= n; vertex++)
        parent[vertex] = next();
    for (long long vertex = 2; vertex <= n; vertex++)
        height = depth_of(vertex) > height ? depth[vertex] : height;
    printf("%lld\n", height);
}
