t in 1..1e4
repeat t:
    n in 1..2e5, k in 1..n
    require sum(n) <= 2e5
    w[n] in 0..1e15
