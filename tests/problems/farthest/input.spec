# The largest Manhattan distance between two of k points. The input has the form of k cases.
k in 2..1e5
repeat k: x y in -1e9..1e9
