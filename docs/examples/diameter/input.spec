# For each weighted tree, the length of its longest path.
t in 1..1e4
repeat t:
    n in 2..2e5
    require sum(n) <= 2e5
    repeat n-1: u v in 1..n tree, w in 1..1e9
