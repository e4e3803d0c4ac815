# The largest Manhattan distance between two of p points. joust takes the input for p cases.
p in 2..1e5
repeat p: x y in -1e9..1e9
