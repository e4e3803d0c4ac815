n in 1..99
d[n][n] in 0..9 symmetric diagonal 0
p[n-1] in 1..n tree
