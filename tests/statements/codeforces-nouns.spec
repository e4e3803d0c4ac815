t in 1..100
repeat t:
    n in 1..5000, m in 1..5000
    require sum(m) <= 5000
    x[n] in 10..99
    y[m] in 1..9
