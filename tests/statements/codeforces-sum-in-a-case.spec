t in 1..9
repeat t:
    n in 1..50
    require sum(n) <= 100
    w[n] in 1..99
    require case_sum(w) <= 500
