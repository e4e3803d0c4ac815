n in 1..1e5
p[n] in 1..n distinct
c[n] in 1..9 descending
