n in 1..50, m in 1..50
x[n][m] of ".#"
