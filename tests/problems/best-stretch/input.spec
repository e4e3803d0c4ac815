# The largest sum of a non-empty stretch.
n in 1..2e5
a[n] in -1e9..1e9
