# The number of components of each graph.
t in 1..1e4
repeat t:
    n in 1..1e5, m in 0..1e5
    require sum(n) <= 1e5 and sum(m) <= 1e5
    repeat m: u v in 1..n graph simple
